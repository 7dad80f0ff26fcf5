from collections import Counter
from datetime import timedelta

import pytest

from lobby.core.refusals import Conflict, Forbidden
from lobby.history.deals import names_at
from lobby.pages.templatetags import tabletop
from lobby.tables.display.screen import screen_for
from lobby.tables.models import Deal, Seat, Table
from lobby.tables.play import locking, moves, pauses, timers
from lobby.tables.seats import presence, rematches, seating
from lobby.tournaments import director, entering, organising, reports
from tests.harness.tables import work
from tests.harness.tournaments import Event, play

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "people",
    [
        5,
        *(pytest.param(people, marks=pytest.mark.sqlite_only) for people in (2, 3, 9)),
        *(pytest.param(people, marks=pytest.mark.long) for people in (7, 33)),
    ],
)
@pytest.mark.parametrize("format", ["swiss", "knockout", "duplicate"])
@pytest.mark.parametrize("game", ["bridge", "callbreak"])
def test_every_format_runs_to_the_end_through_a_withdrawal_and_a_forfeit(time, game, format, people):
    event = Event(time, game, format, people).start()
    assert all(event.table_of(player) for player in event.players)
    event.forfeit(event[0])
    entering.withdraw(event.id, event[1].id)
    row, standings = event.play_out().row, event.standings

    assert (row.status, row.round, row.due_at) == ("finished", row.rounds, None)
    names = [person.name for each in standings for person in each.team.people]
    assert sorted(names) == sorted(player.name for player in event.players)
    assert standings[0].rank == 1
    for number in range(1, row.rounds + 1):
        pairings = reports.pairings(row, number)
        seated = Counter(team.id for pairing in pairings for team in pairing.teams if team.id)
        assert set(seated.values()) == {1} and all(pairing.totals for pairing in pairings)
    assert event[1].seats.count() == 1
    if format == "knockout":
        assert (standings[0].score, standings[1].rank) == (row.rounds, 2)
    else:
        assert event[0].seats.count() == 2
    met = list(Deal.objects.filter(table__seats__player=event[0]).values_list("hands", flat=True))
    assert len(set(map(str, met))) == len(met)


def test_a_duplicates_tables_play_the_same_boards_numbered_on_across_rounds(time):
    event = Event(time, "bridge", "duplicate", 16, {"deals": 3}).start().play_out()
    deals = Deal.objects.all()
    assert Counter(deal.board for deal in deals) == dict.fromkeys(range(1, 7), 4)
    assert len({(deal.board, str(deal.setup)) for deal in deals}) == 6
    assert {(deal.dealer, deal.extras["vulnerable"]) for deal in deals if deal.board == 4} == {(3, "both")}
    for side in (0, 1):
        section = [each for each in event.standings if each.section == side]
        assert (len(section), section[0].rank) == (4, 1)
        assert sum(each.score for each in section) == pytest.approx(200, abs=0.03)
    assert [sum(line.awards) for line in reports.traveller(event.row, 5)] == [6] * 4


def test_a_forfeit_loses_only_the_rest_of_that_round(time):
    event = Event(time, "bridge", "duplicate", 8, scored_by="imps").start()
    event.forfeit(event[0])
    event.play_round()
    assert event.standing_of(event[0]).score == -6
    event.wait(seconds=11)
    assert event.table_of(event[0])


def test_a_tied_knockout_match_gets_one_extra_deal_and_then_ends(time):
    event = Event(time, "bridge", "knockout").start()
    [table] = event.tables
    play(table.id, choose=lambda legal: "P")
    event.direct()
    assert table.deals.count() == 3
    assert [(each.rank, each.score) for each in event.standings] == [(1, 1), (2, 0)]


def test_no_shows_are_withdrawn_after_one_round_and_the_others_play_on(time):
    event = Event(time, "bridge", people=4).start()
    [table] = event.tables
    north, east, south, west = (seat.player for seat in table.seats.all())
    presence.arrive(table.id, east.id)
    presence.looked(locking.read(table.id), south.id)
    time.passes(seconds=69)
    timers.attend(table.id)
    assert event.tables == [table]
    time.passes(seconds=2)
    timers.attend(table.id)
    event.direct()
    event.wait(seconds=11)
    assert {seat.player for seat in event.tables[0].seats.all()} == {east, south, None}
    assert set(event.row.members.filter(exit="no-show").values_list("player", flat=True)) == {
        north.id,
        west.id,
    }


def test_a_match_given_up_at_once_makes_nobody_a_no_show(time):
    event = Event(time, "bridge", people=4).start()
    event.forfeit(event[0])
    event.direct()
    assert not event.row.members.exclude(exit="").exists()


def test_computers_finish_a_table_that_everyone_has_left_and_an_empty_event_ends(time):
    event = Event(time, "callbreak", people=2, rounds=5).start()
    for player in event.players:
        entering.withdraw(event.id, player.id)
    time.passes(seconds=1)
    work()
    event.direct()
    event.wait(seconds=11)
    assert Table.objects.get().status == "finished"
    assert (event.row.status, event.row.round) == ("finished", 1)


def test_a_finished_table_wakes_its_tournament(time, django_capture_on_commit_callbacks):
    event = Event(time).start()
    assert event.row.due_at > time.now
    with django_capture_on_commit_callbacks(execute=True):
        event.forfeit(event[0])
    assert event.row.due_at == time.now


def test_players_cannot_pause_or_replay_a_tournaments_table(time):
    event = Event(time).start()
    table = event.table_of(event[0])
    with pytest.raises(Forbidden):
        pauses.ask(table, event[0].id)
    seating.leave(table, event[0].id)
    with pytest.raises(Conflict):
        rematches.play_again(table, event[0].id)


def test_a_set_time_starts_it_but_not_while_the_site_is_down(time):
    event = Event(time, starts_at=time.now + timedelta(hours=1))
    event.wait(minutes=59)
    time.outage(minutes=5)
    event.direct()
    assert event.row.status == "waiting"
    event.wait(seconds=1)
    assert event.row.status == "playing" and event.tables


def test_one_that_nobody_enters_or_starts_lapses(time):
    timed, untimed = Event(time, people=0, starts_at=time.now + timedelta(hours=1)), Event(time)
    timed.wait(days=29)
    untimed.direct()
    assert (timed.row.status, untimed.row.status) == ("abandoned", "waiting")
    untimed.wait(days=2)
    assert untimed.row.status == "abandoned"


def test_a_pause_holds_the_next_round_for_an_hour_at_most(time):
    event = Event(time, rounds=3).start()
    for release in (lambda: event.do(organising.pause, on=False), lambda: event.wait(minutes=2)):
        event.do(organising.pause, on=True)
        event.play_round()
        event.wait(minutes=59)
        assert not event.tables
        release()
        assert event.tables and not event.row.paused


def test_a_step_that_dies_half_done_is_taken_again_and_seats_nobody_twice(time, monkeypatch):
    monkeypatch.setattr(director, "TABLES_A_STEP", 1)
    event = Event(time, "callbreak", people=12).start()
    event.play_round()
    time.passes(seconds=11)
    for _ in range(4):
        with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
            patch.setattr(director.locking, "announce", lambda _: 1 / 0)
            director.attend(event.id)
        director.attend(event.id)
    assert event.row.meetings.count() == Table.objects.count() == 6
    assert set(Counter(Seat.objects.values_list("player", flat=True)).values()) == {2}


def test_cancelling_closes_every_table_even_with_some_still_to_seat(time, monkeypatch):
    monkeypatch.setattr(director, "TABLES_A_STEP", 1)
    monkeypatch.setattr(organising, "TABLES_AT_THE_START", 1)
    event = Event(time, "callbreak", "duplicate", 12)
    organising.start(event.id, event.organiser.id)
    director.attend(event.id)
    table = event.tables[0]
    event.do(organising.cancel)
    assert list(Table.objects.values_list("status", "sealed")) == [("abandoned", False)] * 2
    assert (event.row.status, event.row.due_at) == ("abandoned", None)
    assert {each.score for each in event.standings} == {0}
    with pytest.raises(Conflict):
        moves.move(table.id, table.seats.first().player_id, table.version, "3")


@pytest.mark.parametrize("format", ["swiss", "knockout", "duplicate"])
def test_a_computer_has_the_same_name_at_its_table_as_in_the_standings(time, format):
    event = Event(time, "callbreak", format, people=5).start()
    for meeting in event.row.meetings.exclude(table=None):
        standings = {each.team.id: each.team.name for each in event.standings}
        screen = screen_for(
            locking.read(meeting.table_id), meeting.table.seats.exclude(player=None)[0].player_id
        )
        assert tabletop.names(screen) == names_at(meeting.table) == tuple(map(standings.get, meeting.lineup))
    assert Seat.objects.filter(computer_number__isnull=False).count() == 3
