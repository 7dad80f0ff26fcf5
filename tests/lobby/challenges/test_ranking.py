import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.callbreak.scoring import MARGINS
from games.comparisons import MATCHPOINTS
from lobby.challenges import ranking
from lobby.challenges.models import Attempt, Challenge
from lobby.challenges.ranking import COMPUTER, Ranking, worked_out
from lobby.tables.seats import seating
from lobby.worker.loop import claim
from tests.harness.challenges import Alone
from tests.harness.visitors import visitor, words


def test_each_deal_is_matchpointed_with_the_computer_among_the_field():
    results = {"a": [420, -50], "b": [420, 100], "c": [-50, 100], COMPUTER: [450, -100]}
    table = worked_out(MATCHPOINTS, results, ["d"])
    # Of a top of 6: a has 3 and 2, b 3 and 5, c 0 and 5, and the computer 6 and 0.
    assert table.leaders == [["b", 1, 66.7], ["a", 2, 41.7], ["c", 2, 41.7], ["d", 4, None]]
    assert (table.computer, table.entrants) == (50.0, 4)
    assert table.tallies(1) == [(450, 1, 100, COMPUTER), (420, 2, 50, "a"), (-50, 1, 0, "c")]


def test_call_break_counts_points_above_the_others_average():
    table = worked_out(MARGINS, {"a": [42, -30], "b": [30, 30], "c": [-30, 21]}, [])
    assert table.leaders == [["b", 1, 5.8], ["a", 2, -1.3], ["c", 3, -4.5]]


def test_the_first_entrant_alone_is_average():
    assert worked_out(MATCHPOINTS, {"a": [420]}, []).leaders == [["a", 1, 50.0]]
    assert worked_out(MATCHPOINTS, {}, []).leaders == []


@pytest.mark.django_db
def test_a_large_field_is_ranked_by_the_worker_and_no_page_costs_more(short_daily, time, monkeypatch):
    daily = short_daily()

    def queries_of_page(entrant):
        client = visitor(entrant.player)
        with CaptureQueriesContext(connection) as queries:
            client.get(daily.get_absolute_url())
            client.get(f"{daily.get_absolute_url()}me/")
        return len(queries)

    alone = queries_of_page(first := Alone.at(daily).play_deals())
    monkeypatch.setattr(ranking, "AT_ONCE", 4)
    for name in "BCD":
        seating.leave((other := Alone.at(daily, name)).id, other.player.id)
    last = Alone.at(daily, "Esha").play_deals()
    assert "Your place is being worked out" in words(visitor(last.player).get(daily.get_absolute_url()))
    time.passes(seconds=10)
    [due], _rest = claim(Challenge, 5)
    ranking.attend(due)
    daily.refresh_from_db()
    assert daily.due_at is None and not Attempt.objects.filter(unranked=True).exists()
    assert [rank for _id, rank, _score in Ranking.of(daily).leaders] == [1, 1, 3, 3, 3]
    assert queries_of_page(first) == queries_of_page(last) == alone
