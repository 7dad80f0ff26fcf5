from datetime import timedelta

import pytest
from django.db import connection

from lobby.core.refusals import Invalid
from lobby.tables.display.screen import screen_for
from lobby.tables.play import locking, moves, outages, timers
from lobby.tables.seats import events, presence, seating
from lobby.tournaments import reports
from lobby.tournaments.directing import interventions
from tests.harness.tables import work
from tests.harness.tournaments import Event, decide, north_south, seated

pytestmark = pytest.mark.django_db


@pytest.fixture
def club(time, settings):
    settings.BOT_DELAY = 0
    return Event(time, format="duplicate", people=8, timing="gentle", round_minutes=3, rounds=3).start()


def call(table, *tokens):
    for token in tokens:
        now = locking.read(table.id)
        moves.move(table.id, now.seats[now.turn[0]].player, now.version, token)


def wait(club, table, seconds):
    club.time.passes(seconds=seconds)
    return timers.attend(table.id)


def finish(club, *scores):
    for table in club.tables:
        north_south(table.id, *scores)
    club.direct()


def test_a_slow_player_is_warned_then_covered_and_has_the_seat_back_on_reconnecting(club):
    table = club.tables[0]
    north = seated(table)[0].id
    presence.arrive(table.id, north)
    wait(club, table, 71)
    screen = screen_for(locking.read(table.id), north)
    assert "The table is waiting for you" in str(next(told.text for told in screen.told if told.stays))
    assert (screen.clock.seconds, screen.me.covered) == (30, False)
    wait(club, table, 29)
    assert not locking.read(table.id).seats[0].cover
    wait(club, table, 1)
    timers.answer(timers.attend(table.id), "P")
    assert locking.read(table.id).turn == (1,)
    presence.arrive(table.id, north)
    assert not locking.read(table.id).seats[0].cover


def test_a_move_ends_a_warning_so_the_next_delay_is_warned_of_too(club):
    table = club.tables[0]
    wait(club, table, 71)
    call(table, "1C", "1D", "1H", "1S")
    wait(club, table, 61)
    north = locking.read(table.id).seats[0]
    assert (north.warned, north.cover) == (True, "")


def test_a_board_played_by_cover_is_at_most_average_minus_and_nobody_forfeits(club):
    table = club.tables[0]
    north = seated(table)[0]
    seating.leave(table.id, north.id)
    timers.answer(timers.attend(table.id), "P")
    call(table, "P", "P", "P")
    moves.come_back(table.id, north.id)
    call(table, "P", "P", "P", "P")
    finish(club, -50, -50)
    first, second = (reports.traveller(club.row, board)[0] for board in (1, 2))
    assert (first.covered, first.awards, second.covered, second.awards) == ((0,), (0.8, 0), (), (2, 0))
    assert not club.row.members.exclude(exit="").exists()


@pytest.mark.parametrize(
    ("thinks", "averages", "awards"),
    [
        ((50, 50, 50, 50), ("average",) * 2, (1, 1)),
        ((20, 80, 20, 80), ("average", "average-minus"), (1, 0.8)),
    ],
)
def test_a_board_not_begun_in_time_is_average_and_less_for_the_side_that_took_the_time(
    club, thinks, averages, awards
):
    table = club.tables[0]
    north_south(club.tables[1].id, 0, 0)
    for seconds in thinks:
        club.time.passes(seconds=seconds)
        call(table, "P")
    club.direct()
    line = reports.traveller(club.row, 2)[0]
    assert (table.deals.count(), line.status, line.averages, line.awards) == (
        1,
        "not-begun",
        averages,
        awards,
    )


def test_time_is_added_to_each_table_outside_any_transaction_of_the_rounds(club, monkeypatch):
    depths, add = [], events.add_time
    monkeypatch.setattr(
        events, "add_time", lambda *given: depths.append(len(connection.atomic_blocks)) or add(*given)
    )
    club.do(interventions.add_time, 2)
    assert depths == [len(connection.atomic_blocks)] * 2


def test_added_time_and_an_outage_each_put_off_the_end_and_are_charged_to_nobody(club):
    table, other = club.tables
    club.do(interventions.add_time, 2, 1)
    club.time.outage(minutes=10)
    outages.beat()
    club.time.passes(seconds=4)
    call(table, "P", "P", "P", "P")
    later = [locking.read_row(each.id).ends_at - each.ends_at for each in (table, other)]
    assert later == [timedelta(minutes=12, seconds=3), timedelta(minutes=10, seconds=3)]
    assert (table.deals.count(), locking.read_row(table.id).time_taken["0"]) == (2, 1)


def test_it_takes_two_missed_rounds_to_be_withdrawn(club):
    exits = []
    for _round in range(2):
        for table in club.tables:
            decide(club, table, [0, 1], away=[club[0]])
        club.direct()
        exits.append(club.row.members.get(player=club[0]).exit)
        club.wait(seconds=11)
    assert exits == ["", "no-show"]


def test_computers_keep_their_usual_pace_while_the_only_person_may_yet_return(time, settings):
    settings.BOT_DELAY = 1
    event = Event(time, format="duplicate", people=1, timing="gentle").start()
    table = event[0].seats.get().table
    seating.leave(table.id, event[0].id)
    work()
    assert table.deals.get().actions.count() <= 1


@pytest.mark.parametrize(
    "plan", [{"round_minutes": 0}, {"round_minutes": 601}, {"options": {"clock": 86_400}}]
)
def test_a_gentle_clock_has_limits(time, plan):
    with pytest.raises(Invalid):
        Event(time, timing="gentle", **plan)
