import re
from dataclasses import replace
from random import Random

import pytest
from asgiref.sync import async_to_sync
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from endplay.parsers import pbn

from games.recorded import study
from lobby.results import travellers
from lobby.review import analyses
from lobby.review.models import Analysis
from lobby.rooms.models import Room
from lobby.tables.play import boards
from lobby.tournaments import reports
from lobby.tournaments.models import Tournament
from tests.harness.programs import Program
from tests.harness.series import bid_and_play
from tests.harness.tournaments import Event, decide
from tests.harness.visitors import visitor, words

# Each seat holds a whole suit: North the spades, East the hearts, South the diamonds and West the clubs.
SUITS = tuple(tuple(suit + rank for rank in "AKQJT98765432") for suit in "SHDC")


def on_whole_suits(time, format="duplicate", people=12, rounds=2):
    event, game = (
        Event(time, format=format, people=people, rounds=rounds),
        Room.objects.get(slug="bridge").rules,
    )
    options = {"scoring": "duplicate"}
    cards = [(n, replace(game.deal(n, options, None, Random(0)), hands=SUITS)) for n in range(1, 5)]
    Tournament.objects.filter(pk=event.id).update(set_boards=boards.store(cards))
    return event.start()


def play_round(event, *tables):
    for table, contracts in zip(event.tables, tables, strict=True):
        bid_and_play(table.id, *contracts.split())
    event.direct()


def solve():
    for key in Analysis.objects.values_list("pk", flat=True):
        analysis = analyses.next_part(key)
        analyses.store(analysis, study(analysis.record, analysis.done))


def page(event, path, client=None):
    return (client or Client()).get(f"/tournaments/{event.id}/{path}")


@pytest.fixture
def pairs(time):
    event = on_whole_suits(time)
    play_round(event, "1S 4H", "7S 4H", "1N P")
    event.wait(seconds=11)
    return event


def test_a_traveller_has_the_hands_and_a_row_for_each_table(pairs):
    one, two, three = (
        " ".join(f"{team.slot + 1} {team.name}" for team in line.teams)
        for line in reports.traveller(pairs.row, 1)
    )
    text = words(page(pairs, "boards/1/"))
    assert "Dealer North Nobody vulnerable A K Q J 10 9 8 7 6 5 4 3 2 – – –" in text
    rows = rf"{two} 7 N \w+ 13 \+1510 4 0 {one} 1 N \w+ 13 \+260 2 2 {three} 1NT N \w+ 0 −350 0 4 "
    assert re.search(rows, text)
    assert all(line.lead[0] == "H" for line in reports.traveller(pairs.row, 1))
    assert page(pairs, "boards/1/", visitor(pairs[0])).text.count('class="mine"') == 1


def test_par_is_queued_when_a_round_ends_and_shown_once_the_worker_has_it(pairs):
    assert Analysis.objects.count() == 2
    assert "Working out the makeable contracts" in words(page(pairs, "hands/"))
    solve()
    response = page(pairs, "hands/")
    assert "N – 7 – 7 – S – 7 – 7 – E 7 – 7 – – W 7 – 7 – – Par: 1510 to North–South 7 N/S" in words(response)
    assert "hx-trigger" not in response.text
    first, second = Program().get(f"/tournaments/{pairs.id}/hands")["items"]
    assert (first["analysis"]["par"], second["analysis"]["par"], second["pending"]) == (1510, 2210, False)
    Analysis.objects.all().delete()
    page(pairs, "boards/2/")
    assert Analysis.objects.count() == 1


def test_a_scorecard_adds_up_to_the_standing(pairs):
    team = reports.traveller(pairs.row, 1)[0].teams[1]
    text = words(page(pairs, f"scorecards/{team.id}/"))
    assert re.search(r"1 1 N \w+ 13 −260 2 50 2 4 E \w+ 13 \+510 3 75 Total, out of 8 5 ", text)
    card = Program().get(f"/tournaments/{pairs.id}/scorecards/{team.id}")
    assert (card["score"], [each["percentage"] for each in card["boards"]]) == (62.5, [50, 75])
    assert f"{team.name} 1 62.50" in words(page(pairs, "ranking/"))
    assert page(pairs, f"scorecards/{10**30}/").status_code == 404


def test_an_adjusted_board_is_explained_and_rescored_everywhere(pairs):
    director, path = Program.of(pairs.organiser), f"/tournaments/{pairs.id}/adjust-board"
    averages, result = ["average-plus", "average-minus"], {"contract": "4SX", "declarer": 2, "tricks": 9}
    director.post(path, {"board": 1, "table": 1, "averages": averages, "reason": "<i>Late</i>"})
    director.post(path, {"board": 1, "table": 2, "result": result, "reason": "Revoke"})
    text = words(page(pairs, "boards/1/"))
    assert "4 × S 9 −100 3.5 0.5 Adjusted by the director: Revoke" in text
    assert "Review – 2.4 1.6 Adjusted by the director: <i>Late</i> · Average-plus / Average-minus" in text
    assert "<i>Late</i>" in words(page(pairs, "ranking/"))
    assert re.search(r"\n1 1 +1 +2 +- - +- +- +- +- 2.40 1.60 60.00 40.00 ", download(pairs))


def test_nothing_of_the_round_in_play_is_published(pairs):
    def everything(client):
        paths = ("ranking/", "boards/", "hands/", f"scorecards/{pairs.standing_of(pairs[0]).team.id}/")
        return [words(page(pairs, path, client)) for path in paths]

    viewers = [visitor(pairs[0]), visitor(pairs.organiser)]
    before = list(map(everything, viewers))
    bid_and_play(pairs.table_of(pairs[0]), "1D", "1C")
    pairs.direct()
    assert list(map(everything, viewers)) == before and "Board 3" not in str(before)
    assert page(pairs, "boards/3/").status_code == 404 and Analysis.objects.count() == 2
    assert download(pairs, viewers[0]).count("[ScoreTable") == 2


def download(event, client=None):
    async def read(response):
        return b"".join([chunk async for chunk in response.streaming_content])

    return async_to_sync(read)(page(event, "deals.pbn", client)).decode()


def test_another_program_reads_the_score_tables_in_the_pbn(pairs):
    solve()
    games = pbn.loads(download(pairs))
    first, _second = (game.info for game in games if game.info.ScoreTable)
    names = [each["name"] for each in first.ScoreTable["headers"]]
    wanted = ("Table", "Contract", "Declarer", "Result", "Score_NS", "Score_EW", "MP_NS", "Percentage_EW")
    assert [[row[names.index(name)] for name in wanted] for row in first.ScoreTable["rows"]] == [
        ["2", "7S", "N", "13", "1510", "-", "4.00", "0.00"],
        ["1", "1S", "N", "13", "260", "-", "2.00", "50.00"],
        ["3", "1NT", "N", "0", "-", "350", "0.00", "100.00"],
    ]
    assert (first.Scoring, first.OptimumScore, first.ParContract) == ("MP", "NS 1510", "NS 7S=")
    assert ["E", "H", "13"] in first.OptimumResultTable["rows"] and len(first.TotalScoreTable["rows"]) == 6


def test_a_teams_scorecard_has_both_rooms_side_by_side(time):
    event = on_whole_suits(time, "teams", people=8, rounds=1)
    assert page(event, "matches/1/1/").status_code == 403
    play_round(event, "7S 4H", "1S P")
    text = words(page(event, "matches/1/1/"))
    assert re.search(r"1 7 N \w+ 13 \+1510 1 N \w+ 13 \+260 15 2 4 E \w+ 13 −510 Pass 0 11 Total 15 11", text)
    card = Program().get(f"/tournaments/{event.id}/rounds/1/matches/1")
    assert (card["imps"], card["victory_points"]) == ([15, 11], [13.12, 6.88])
    assert "15–11 IMPs" in words(page(event, f"scorecards/{event.standings[1].team.id}/"))
    assert [page(event, f"matches/{path}/").status_code for path in ("1/2", "2/1", "0/0")] == [404] * 3


def test_a_swiss_of_another_game_has_a_ranking_and_scorecards(time):
    event = Event(time, game="callbreak", rounds=1).start()
    decide(event, event.tables[0], range(4))
    event.direct()
    winner = event.standings[0].team
    assert f"1 {winner.slot + 1} {winner.name}" in words(page(event, "ranking/"))
    assert f"Round 1 Review {winner.slot + 1} {winner.name} 3 " in words(
        page(event, f"scorecards/{winner.id}/")
    )
    assert page(event, "hands/").status_code == page(event, "matches/1/1/").status_code == 404


def test_more_boards_cost_no_more_queries_and_a_large_field_is_paged(pairs, monkeypatch):
    def costs():
        for path in ("ranking/", "boards/", "hands/", f"scorecards/{pairs.standings[0].team.id}/"):
            with CaptureQueriesContext(connection) as made:
                assert page(pairs, path).status_code == 200
            yield len(made)

    list(costs())
    before = list(costs())
    play_round(pairs, "P P", "P P", "P P")
    list(costs())
    assert list(costs()) == before
    monkeypatch.setattr(travellers, "LINES_A_PAGE", 6)
    assert re.findall(r"Board (\d)", words(page(pairs, "boards/?page=2"))) == ["3", "4"]
