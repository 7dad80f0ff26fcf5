import json
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from lobby.accounts.models import Player
from lobby.core.database import in_db
from lobby.core.refusals import Conflict, Forbidden
from lobby.rooms.models import Room
from lobby.tables.play import locking, moves
from lobby.tournaments import entering, organisers, organising, pairing
from lobby.tournaments.directing import floor, interventions, messages
from tests.harness.programs import Program
from tests.harness.sockets import page, running
from tests.harness.tournaments import Event, north_south, seated
from tests.harness.visitors import visitor, words

pytestmark = pytest.mark.django_db


class Club(Event):
    def __init__(self, time, people=8, **plan):
        super().__init__(time, **{"format": "duplicate", "organisers_watch": True} | plan, people=people)
        self.api, self.url = f"/tournaments/{self.id}", f"/tournaments/{self.id}/"
        self.director = Program.of(self.organiser)

    def ask(self, verb, status=200, **body):
        return self.director.post(f"{self.api}/{verb}", body, status)

    def member(self, player):
        return self.row.members.get(player=player).pk

    def finish(self, *scores):
        for table, each in zip(self.tables, scores, strict=True):
            north_south(table.id, each, 0)
        self.direct()


def test_the_organiser_pairs_players_and_seats_them_in_order(time):
    club = Club(time, 5, format="swiss")
    numbers = {f"number-{club.member(player)}": n for player, n in zip(club.players, "21213", strict=True)}
    client = visitor(club.organiser)
    crowded = client.post(f"{club.url}arrange/", numbers | {f"number-{club.member(club[4])}": "1"})
    assert (crowded.status_code, "Number 1 has 3 players" in words(crowded)) == (422, True)
    assert client.post(f"{club.url}arrange/", numbers).status_code == 302
    first, second = club.start().tables
    assert seated(first) + seated(second) == [club[1], club[0], club[3], club[2], club[4], None, None, None]
    club.ask("arrange", 404, places=[{"member": club.member(club[0]), "number": 4}])


def test_a_ruling_waits_for_the_end_of_the_round_and_can_be_changed_and_undone(time):
    club = Club(time).start()
    board = {"board": 1, "table": 1, "reason": "Four spades was making"}
    club.ask("adjust-board", result={"contract": "4SX", "declarer": 1, "tricks": 8}, **board)
    for seen in (
        Client().get(club.url).text,
        str(club.director.get(club.api)),
        str(club.director.get(f"{club.api}/live")),
    ):
        assert "spades" not in seen
    club.finish(-50, 140)

    def line():
        shown = club.director.get(f"{club.api}/boards/1")["items"][0]
        return shown["status"], shown["results"], shown["awards"]

    assert line() == ("assigned", [300, -300], [2, 0])
    assert "Four spades was making" in words(Client().get(club.url))
    form = board | {"kind": "averages", "average-0": "average-plus", "average-1": "average-minus"}
    assert visitor(club.organiser).post(f"{club.url}ruling/", form).status_code == 302
    assert line() == ("averaged", None, [1.2, 0.8])
    assert [each.score for each in club.standings] == [55, 50, 50, 45]
    assert club.ask("adjust-board", as_played=True, **board)["rulings"] == []
    assert line() == ("played", [-50, 50], [0, 2])


def test_an_impossible_ruling_is_refused(time):
    club = Club(time).start()
    fair = {"board": 1, "table": 1, "reason": "Why", "averages": ["average"] * 2}
    for status, wrong in (
        (404, {"board": 3}),
        (404, {"table": 10**30}),
        (422, {"reason": " "}),
        (422, {"averages": ["average"]}),
        (422, {"averages": []}),
        (422, {"points": [1, 1]}),
        (422, {"averages": [], "points": [0.5, 1]}),
        (422, {"averages": [], "result": {"contract": "4S", "declarer": 0}}),
        (422, {"averages": [], "result": {"contract": "4S", "declarer": 0, "tricks": 14}}),
    ):
        club.ask("adjust-board", status, **fair | wrong)
    assert not club.row.rulings.exists()


def test_an_organiser_watches_as_a_spectator_and_then_cannot_sit_in_that_round(time):
    club = Club(time).start()
    watched, other = club.tables
    club.director.get(f"/tables/{watched.id}", 403)
    assert club.ask("watch", table=1) == {"table": watched.id}
    assert club.director.get(f"/tables/{watched.id}")["hand"] == []
    for path in (f"/tables/{other.id}", f"/tables/{watched.id}/deals"):
        club.director.get(path, 403)
    Program().get(f"/tables/{watched.id}", 403)
    code = club.do(organising.offer_place, club.member(seated(other)[0]))
    with pytest.raises(Conflict, match="seen boards"):
        entering.accept(club.id, club.organiser, code)
    club.finish(0, 0)
    entering.accept(club.id, club.organiser, code)
    club.wait(seconds=11)
    assert club.table_of(club.organiser)
    club.ask("watch", 403, table=1)


def test_watching_needs_notice_and_is_not_for_anyone_who_has_a_seat(time):
    Club(time, organisers_watch=False).start().ask("watch", 403, table=1)
    club, helper = Club(time).start(), Player.objects.create(name="Helper")
    playing, table = seated(club.tables[1])[0], club.tables[0]
    organisers.appoint(club.id, [playing.id, helper.id])
    entering.withdraw(club.id, playing.id)
    with pytest.raises(Forbidden):
        interventions.watch(club.id, playing.id, 1)
    interventions.watch(club.id, helper.id, 1)
    Program.of(helper).get(f"/tables/{table.id}")
    organisers.dismiss(club.id, helper.id)
    Program.of(helper).get(f"/tables/{table.id}", 403)


def test_one_who_watches_while_a_large_round_is_being_seated_gets_no_seat_in_it(time, monkeypatch):
    monkeypatch.setattr(organising, "TABLES_AT_THE_START", 1)
    club = Club(time)
    organising.start(club.id, club.organiser.id)
    peeker = next(player for player in club.players if not player.seats.exists())
    organisers.appoint(club.id, [peeker.id])
    entering.withdraw(club.id, peeker.id)
    interventions.watch(club.id, peeker.id, 1)
    entering.join(club.id, peeker)
    pairing.seat(club.row, list(club.row.meetings.filter(table=None)))
    assert (len(club.tables), peeker.seats.count()) == (2, 0)


def test_the_live_page_names_who_is_holding_up_but_not_to_someone_playing_the_same_boards(time):
    club = Club(time, timing="gentle").start()
    table, rival = club.tables[0], seated(club.tables[1])[0]
    organisers.appoint(club.id, [rival.id])
    moves.move(table.id, seated(table)[0].id, table.version, "P")

    def holding(player):
        return [seat.seat for seat in floor.read(club.id, player.id).tables[0].seats if seat.holding_up]

    assert holding(club.organiser) == []
    time.passes(seconds=20)
    assert (holding(club.organiser), holding(rival)) == ([1], [])
    seats = club.director.get(f"{club.api}/live")["tables"][0]["seats"]
    assert [seat["presence"] for seat in seats] == ["here", "not-come", "not-come", "not-come"]
    assert "Board 1 (1 of 2)" in words(visitor(club.organiser).get(f"{club.url}live/"))


def test_the_live_page_takes_the_same_queries_for_any_field(time):
    def queries(people):
        club = Club(time, people).start()
        for table in club.tables:
            messages.call(club.id, seated(table)[0].id, "other")
        with CaptureQueriesContext(connection) as made:
            floor.read(club.id, club.organiser.id)
        return len(made)

    assert queries(8) == queries(16)


def test_a_call_stands_until_it_is_answered_and_a_reply_reaches_only_its_table(time):
    club = Club(time).start()
    caller, other = (Program.of(seated(table)[1]) for table in club.tables)
    assert caller.post(f"{club.api}/call", {"reason": "score"})["my_seat"]["called"]
    club.ask("call", 403)
    club.ask("announce", text="Tea at nine")
    club.ask("announce", text="Your lead stands", table=1)
    heard = [
        [each["text"] for each in who.get(club.api)["announcements"]]
        for who in (caller, other, club.director)
    ]
    assert heard == [["Your lead stands", "Tea at nine"], ["Tea at nine"], ["Tea at nine"]]
    club.finish(0, 0)
    club.wait(seconds=11)
    [call] = club.director.get(f"{club.api}/live")["calls"]
    assert (call["round"], call["table"], call["reason"]) == (1, 1, "score")
    club.ask("answer", table=1, round=1)
    assert club.director.get(f"{club.api}/live")["calls"] == []


def test_under_a_strict_clock_added_time_goes_to_the_move(time):
    club = Club(time).start()
    before = club.tables
    club.ask("add-time", 422, minutes=61)
    club.ask("add-time", minutes=5)
    assert {locking.read_row(each.id).deadline - each.deadline for each in before} == {timedelta(minutes=5)}
    club.finish(0, 0)
    club.ask("add-time", 409, minutes=5)


@pytest.mark.asyncio
@pytest.mark.django_db(transaction=True)
async def test_an_announcement_reaches_an_open_table_and_a_reply_is_kept_from_an_onlooker(time):
    def scene():
        Room.objects.get_or_create(slug="bridge", defaults={"name": "Bridge", "game": "bridge"})
        club = Club(time).start()
        club.do(interventions.watch, 1)
        return club, club.tables[0].id, seated(club.tables[0])[0]

    async def heard(at):
        while True:
            frame = await at.socket.receive_from(30)
            if frame.startswith('{"director"') and "Tea" in frame:
                return [each["text"] for each in json.loads(frame)["director"]["announcements"]]

    club, table_id, north = await in_db(scene)
    async with running(), page(table_id, north) as player, page(table_id, club.organiser) as onlooker:
        await in_db(messages.announce, club.id, club.organiser.id, "Your lead stands", 1)
        await in_db(messages.announce, club.id, club.organiser.id, "Tea")
        assert (await heard(player), await heard(onlooker)) == (["Your lead stands", "Tea"], ["Tea"])
