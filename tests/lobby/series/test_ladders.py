from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from lobby.accounts.models import Player
from lobby.profile import deleting, merging
from lobby.series import ladders, organising
from lobby.tournaments import entering, plans
from lobby.tournaments import organising as tournaments
from tests.harness.series import bid_and_play, following, series_of
from tests.harness.tournaments import Event, decide, side_of
from tests.harness.visitors import words


def rungs(series, number=None):
    season = series.seasons.get(number=number) if number else series.season
    ladder = ladders.ladder(season, ladders.fixtures_of(season))
    return [(each.rank, each.name, each.total) for each in ladder]


def finish(event, order):
    """One table of Call Break, which these players finish in this order."""
    for player in order:
        entering.join(event.id, player)
    [table] = event.start().tables
    sides = [side_of(event, table, player) for player in order]
    decide(event, table, [*sides, *(side for side in range(4) if side not in sides)])
    event.direct()
    return event


def again(event):
    return following(event, organising.run_again(event.row, event.organiser, plans.plan_of(event.row)).id)


def family(time, **settings):
    first = Event(time, game="callbreak", rounds=1)
    return first, series_of(first, **settings), first.players


def test_each_players_best_results_are_added_up_at_a_fixed_cost(time):
    first, series, (a, b, c, d) = family(time, best=2)

    def queries():
        Client().get(series.get_absolute_url())
        with CaptureQueriesContext(connection) as made:
            page = words(Client().get(series.get_absolute_url()))
        return len(made), page

    finish(first, [a, b, c, d])
    few, _page = queries()
    finish(again(first), [b, a, d, c])
    finish(again(first), [c, d, a])
    assert rungs(series) == [(1, "P0", 175), (1, "P1", 175), (3, "P2", 150), (4, "P3", 125)]
    many, page = queries()
    assert many == few and "1 P0 #1 100.00 #2 75.00 #3 (50.00) 3 175.00" in page


def test_the_ladder_follows_late_adjustments_and_what_is_left_out(time):
    first, series, (a, b, c, d) = family(time)
    finish(first, [a, b, c, d])
    assert rungs(series)[0] == (1, "P0", 100)
    first.do(tournaments.adjust, first.standing_of(d).team.id, 4, "Scored wrongly")
    assert [name for _rank, name, _total in rungs(series)] == ["P3", "P0", "P1", "P2"]
    organising.count(series.id, first.organiser.id, first.id, on=False)
    assert rungs(series) == []


def test_merged_players_share_a_rung_and_deleted_ones_have_none(time):
    first, series, (a, b, c, d) = family(time)
    finish(first, [a, b, c, d])
    guest = Player.objects.create(name="New phone")
    finish(again(first), [guest, b])
    assert len(rungs(series)) == 5
    merging.merge(guest, d)
    deleting.delete(b)
    assert rungs(series) == [(1, "P3", 125), (2, "P0", 100), (3, "P2", 50)]


def test_a_new_season_starts_from_nothing_and_keeps_the_old_ladder(time):
    first, series, (a, b, c, d) = family(time)
    finish(first, [a, b, c, d])
    second = again(first)
    organising.new_season(series.id, first.organiser.id)
    finish(second, [d, c])
    assert rungs(series) == [(1, "P3", 100), (2, "P2", 75)] and rungs(series, 1)[0] == (1, "P0", 100)


def test_partners_each_get_their_percentage_and_nobody_gains_by_leaving(time):
    event = Event(time, format="duplicate", people=8, rounds=1)
    series = series_of(event)
    one, other = event.start().tables
    bid_and_play(one.id, "7N", "P")
    bid_and_play(other.id, "P")
    assert rungs(series) == []
    entering.withdraw(event.id, (leaver := other.seats.get(number=0).player).id)
    event.direct()
    totals = {name: total for _rank, name, total in rungs(series)}
    assert leaver.name not in totals and len(totals) == 7
    # One side had a top, and then the only result of a board, which is an average.
    by_side = [75, 25] if one.deals.first().scores[0] > 0 else [25, 75]
    assert [totals[seat.player.name] for seat in one.seats.all()] == by_side * 2
