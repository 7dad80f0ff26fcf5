"""While a duplicate's round is in play, what is secret from a person changes nothing that they are sent."""

import json
import re
from types import SimpleNamespace

import pytest
from django.db import transaction
from django.test import Client

from lobby.api import tokens
from lobby.chat import messages
from lobby.core.database import in_db
from lobby.rooms.models import Room
from lobby.tables.models import Action, Deal, Table
from lobby.tables.seats import seating
from lobby.tournaments import reports
from lobby.tournaments.models import Meeting
from tests.harness.files import records_in
from tests.harness.sockets import running
from tests.harness.tournaments import Event, play
from tests.harness.visitors import visitor
from tests.lobby.guards.test_every_route import content, first_frame

GOSSIP = "The queen is onside"


@pytest.fixture
def scene(time):
    """Of three tables, one has played its boards out, one has forfeited the first, and one is still on it."""
    if not Room.objects.filter(game="bridge").exists():
        Room.objects.create(slug="bridge", name="Bridge", game="bridge")
    event = Event(time, "bridge", "duplicate", 12).start()
    done, forfeited, playing = event.tables
    finisher, forfeiter, rival = (table.seats.first().player for table in event.tables)
    play(done.id, choose=lambda legal: "7N" if "7N" in legal else legal[0])
    seating.leave(forfeited.id, forfeiter.id)
    for table, player in ((done, finisher), (forfeited, forfeiter), (playing, rival)):
        messages.say(table.id, player.id, text=GOSSIP)
    event.direct()
    own = {None: None, event.organiser: None, finisher: done, forfeiter: forfeited, rival: playing}
    tables = (done, forfeited, playing)
    return SimpleNamespace(
        event=event, tables=tables, own=own, finisher=finisher, forfeiter=forfeiter, rival=rival
    )


def client_of(player):
    """With both a cookie and a token."""
    client = visitor(player) if player else Client()
    if player:
        client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {tokens.issue(player)}"
    return client


def paths_of(table):
    pages = ["/t/{}/", "/t/{}/sums/", "/matches/{}/", "/matches/{}/1/"]
    return [path.format(table.id) for path in (*pages, "/api/v1/tables/{}", "/api/v1/tables/{}/deals")]


def sent(client, paths):
    answers = {path: client.get(path) for path in paths}
    assert max(answer.status_code for answer in answers.values()) < 500
    return {path: content(answer) for path, answer in answers.items()}


def change_the_secrets(scene, own):
    """Other cards, calls and results elsewhere, and other hands around the one dealt to North here."""
    others = [table.id for table in scene.tables if table != own]
    for deal in Deal.objects.filter(table__in=others) | Deal.objects.filter(scores__isnull=True):
        deal.hands[1], deal.hands[3] = deal.hands[3], deal.hands[1]
        if deal.table_id in others and deal.scores:
            deal.scores, deal.facts = [990, 0, 990, 0], {}
        deal.save()
    Action.objects.filter(deal__table__in=others).delete()
    Table.objects.filter(pk__in=others).update(totals=[1980, 0, 1980, 0])
    ended = Meeting.objects.filter(table__in=others, results__isnull=False)
    assert ended.update(totals=[1980, 0], results=[[990, -990]] * 2, offender=None)
    # Standings are remembered by revision.
    reports.ranking._standings.cache_clear()


@pytest.mark.sqlite_only
def test_no_page_or_call_depends_on_what_its_reader_may_not_know(scene):
    api = f"/api/v1/tournaments/{scene.event.id}"
    paths = [path for table in scene.tables for path in paths_of(table)]
    paths += [api, f"{api}/rounds/1", f"{api}/boards/1", "/api/v1/tournaments", "/api/v1/tables"]
    paths += ["/matches/", "/tables/", "/rooms/bridge/", scene.event.row.get_absolute_url()]
    paths += [f"/matches/{table.id}/{file}.jsonl" for table in scene.tables for file in ("deals", "1/deal")]
    paths += [f"/tournaments/{scene.event.id}/deals.{extension}" for extension in ("jsonl", "pbn", "lin")]
    for player, own in scene.own.items():
        client = client_of(player)
        before = sent(client, paths)
        assert [path for path in paths if GOSSIP in before[path] and not (own and own.id in path)] == []
        with transaction.atomic():
            change_the_secrets(scene, own)
            assert sent(client, paths) == before, player
            transaction.set_rollback(True)
        for table in scene.tables:
            assert client.post(f"/chat/{table.id}/", {"say": "Hi"}).status_code == (
                204 if table == own else 403
            )


def test_those_who_finished_a_board_see_their_own_and_after_the_round_everyone_sees_all(scene):
    done, forfeited, _playing = scene.tables

    def statuses(player, table):
        client = client_of(player)
        return [client.get(path).status_code for path in paths_of(table)]

    def hands(player, table):
        records = client_of(player).get(f"/api/v1/tables/{table.id}/deals").json()["items"]
        return [record["hands"] for record in records]

    dealt = [deal.hands for deal in done.deals.all()]
    assert statuses(scene.finisher, done) == [200] * 6 and hands(scene.finisher, done) == dealt
    assert statuses(scene.forfeiter, forfeited) == [200, 200, 200, 404, 200, 200]
    view = client_of(scene.forfeiter).get(f"/api/v1/tables/{forfeited.id}").json()
    assert set(re.findall(r'"([SHDC][2-9TJQKA])"', json.dumps(view))) == set(dealt[0][0])
    assert statuses(None, done) == statuses(scene.rival, done) == [403, 404, 403, 403, 403, 403]

    scene.event.forfeit(scene.rival)
    scene.event.direct()
    assert [statuses(None, table) for table in scene.tables] == [[200] * 6] * 3
    assert hands(None, done) == dealt


def test_a_tournaments_file_holds_only_ones_own_finished_boards_until_the_round_is_over(scene):
    def hands(player):
        answer = client_of(player).get(f"/tournaments/{scene.event.id}/deals.jsonl")
        return [each["hands"] for each in records_in(answer)] if answer.status_code != 404 else []

    dealt = [deal.hands for deal in scene.tables[0].deals.all()]
    assert {player: hands(player) for player in scene.own if hands(player)} == {scene.finisher: dealt}
    scene.event.forfeit(scene.rival)
    scene.event.direct()
    assert hands(None) == [*dealt, dealt[0], dealt[0]]


@pytest.mark.asyncio
@pytest.mark.django_db(transaction=True)
@pytest.mark.sqlite_only
async def test_a_tables_sockets_and_chat_open_only_to_those_seated_there_until_the_round_is_over(scene):
    async def frames(client, table):
        paths = (f"/t/{table.id}/socket/", f"/api/v1/tables/{table.id}/socket")
        return [await first_frame(path, client) for path in paths]

    async with running():
        for player, own in scene.own.items():
            client = await in_db(client_of, player)
            for table in scene.tables:
                page, program = await frames(client, table)
                assert (bool(page), bool(program)) == (table == own,) * 2, player
                if table == own and player != scene.finisher:
                    [dealt] = await in_db(list, table.deals.values_list("hands", flat=True))
                    assert set(re.findall(r'"([SHDC][2-9TJQKA])"', page + program)) == set(dealt[0])
        await in_db(scene.event.forfeit, scene.rival)
        await in_db(scene.event.direct)
        page, program = await frames(Client(), scene.tables[0])
        assert GOSSIP in page and json.loads(program)["view"]["dealt"]
