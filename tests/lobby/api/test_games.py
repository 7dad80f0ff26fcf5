"""What a program needs to play a game that it has never heard of."""

from dataclasses import dataclass
from enum import Enum
from random import Random

import pytest

from games import registry
from games.protocol import RESERVED_NAMES, places, seat_counts
from games.recorded import Recorded
from games.text import joined, phrase, who
from lobby.api.serialising import plain
from lobby.rooms.models import Room
from lobby.tables.play import match
from tests.harness.programs import Program
from tests.harness.sizes import LONG

pytestmark = pytest.mark.django_db


def seated(game, people, **options):
    programs = [Program.named(f"P{number}") for number in range(people)]
    table = programs[0].post("/tables", {"game": game, "public": False, "options": options})
    for program in programs[1:]:
        table = program.post(f"/tables/{table['id']}/join")
    return programs, f"/tables/{table['id']}", table


def test_the_games_are_listed_with_their_options_and_facts():
    games = {each["key"]: each for each in Program().get("/games")["items"]}
    assert list(games) == list(registry.catalogue())
    bridge, dhumbal, teenpatti = (games[key] for key in ("bridge", "dhumbal", "teenpatti"))
    assert {key: (each["values"], each["default"]) for key, each in bridge["options"].items()} == {
        "deals": ([2, 4, 8], 4),
        "scoring": (["house", "duplicate"], "house"),
        "clock": ([15, 30, 60, 120, 86400, None], 60),
        "bots": (["easy", "normal", "hard"], "normal"),
    }
    facts = ("name", "seats", "players", "kind", "secrecy", "lowest_wins")
    assert [bridge[key] for key in facts] == ["Bridge", [4], {"least": 4, "most": 4}, "tricks", "deal", False]
    assert [dhumbal[key] for key in facts[1:]] == [
        [2, 3, 4, 5, 6],
        {"least": 2, "most": 6},
        "melds",
        "deal",
        True,
    ]
    assert (teenpatti["secrecy"], teenpatti["tournament_formats"]) == ("match", ["swiss", "knockout"])


def test_a_game_with_no_open_room_is_not_listed():
    Room.objects.filter(game="bridge").delete()
    assert "bridge" not in [each["key"] for each in Program().get("/games")["items"]]


def test_the_listed_defaults_are_those_that_a_table_takes_and_gets():
    program = Program.named("Asha")
    for game in program.get("/games")["items"]:
        defaults = {key: option["default"] for key, option in game["options"].items()}
        for options in ({}, defaults):
            table = program.post("/tables", {"game": game["key"], "options": options})
            assert table["view"]["options"] == defaults
            program.post(f"/tables/{table['id']}/leave")


def test_the_openapi_description_has_every_games_options():
    fields = Program().get("/openapi.json")["components"]["schemas"]["NewTable"]["properties"]
    assert fields["game"]["enum"] == list(registry.GAMES)
    assert {2, 3, 4, 5, 6} <= set(fields["options"]["anyOf"][0]["properties"]["seats"]["enum"])


def test_the_reserved_names_are_exactly_those_written_over_a_view():
    _programs, _path, undealt = seated("bridge", 1)
    assert set(undealt["view"]) == RESERVED_NAMES


def test_a_table_can_start_with_those_who_are_there():
    programs, path, _table = seated("dhumbal", 3, seats=6)
    programs[0].post(f"{path}/start", {"computers": "no"}, 422)
    view = programs[0].post(f"{path}/start", {"computers": False})["view"]
    assert ([seat["name"] for seat in view["seats"]], view["options"]["seats"]) == (["P0", "P1", "P2"], 3)


@pytest.mark.parametrize(("game", "people"), [("dhumbal", 1), ("callbreak", 3)])
def test_too_few_cannot_start_without_computers(game, people):
    programs, path, _table = seated(game, people)
    assert "so few" in programs[0].post(f"{path}/start", {"computers": False}, 409)["detail"]
    assert len(programs[0].post(f"{path}/start", {})["view"]["seats"]) == 4


def test_choices_describe_the_moves_that_legal_does_not_list():
    programs, path, table = seated("bluff", 2, seats=2)
    [mover] = table["turn"]
    assert programs[1 - mover].get(path)["choices"] == Program().get(path)["choices"] == []
    table = programs[mover].get(path)
    [lead] = table["choices"]
    assert (lead["verb"], lead["complete"], lead["amounts"], len(lead["words"])) == ("lead", False, None, 13)
    assert sorted(lead["cards"]["among"]) == sorted(table["hand"])
    cards = lead["cards"]["among"][-lead["cards"]["most"] :]
    token = next(
        token
        for word in lead["words"]
        if (token := registry.get("bluff").parse(" ".join(["lead", word, *cards]))) not in table["legal"]
    )
    after = programs[mover].post(f"{path}/moves", {"version": table["version"], "action": token})
    assert set(table["hand"]) - set(after["hand"]) == set(cards)


def test_nothing_may_be_chosen_during_a_pause():
    programs, path, table = seated("dhumbal", 2, seats=2)
    mover = programs[table["turn"][0]]
    assert mover.get(path)["choices"]
    for program in programs:
        program.post(f"{path}/pause")
    assert mover.get(path)["choices"] == []


@pytest.mark.sqlite_only
@pytest.mark.parametrize("key", registry.GAMES if LONG else ["bridge", "dhumbal", "poker", "bluff"])
def test_a_client_that_picks_any_legal_token_plays_a_whole_match(key, monkeypatch):
    game, rng = registry.get(key), Random(3)
    monkeypatch.setattr(match, "Shuffler", lambda *_secret: Random(rng.random()))
    seats, [deals] = min(seat_counts(game)), (each for each in game.options if each.key == "deals")
    options = {"deals": min(dict(deals.choices))} | ({"seats": seats} if seat_counts(game)[1:] else {})
    programs, path, table = seated(key, seats, **options)
    while table["status"] == "playing":
        assert table["view"]["places"] == []
        if not table["legal"]:
            table = programs[table["turn"][0]].get(path)
        verbs = [choice["verb"] for choice in table["choices"]]
        token = rng.choice(table["legal"])
        assert "" in verbs or any(f"{token} ".startswith(f"{verb} ") for verb in verbs)
        table = programs[table["seat"]].post(f"{path}/moves", {"version": table["version"], "action": token})
    assert (table["status"], table["choices"]) == ("finished", [])
    assert table["view"]["places"] == list(places(game, table["totals"], table["view"]["options"]))
    dealt = programs[0].get(f"{path}/deals")["items"]
    # A match can end before its last deal, as when one player has all the chips.
    assert 1 <= len(dealt) == table["view"]["deal"]
    totals = map(sum, zip(*(record["scores"] for record in dealt), strict=True))
    assert list(totals) == pytest.approx(table["totals"])
    for record in dealt:
        assert list(map(game.points, Recorded.from_json(record).outcome.scores)) == record["scores"]


def test_a_views_ranges_enums_sets_and_sentences_become_json():
    class Phase(Enum):
        BETTING = "betting"

    @dataclass(frozen=True)
    class View:
        phase: Phase
        raises: tuple
        out: frozenset
        said: object

    said = joined([phrase("%(name)s bets %(chips)s.", name=who(1), chips=5), who(0)])
    view = View(Phase.BETTING, (range(20, 101, 10), range(0)), frozenset({10, 2}), {Phase.BETTING: [said]})
    assert plain(view, ["", "Ben"]) == {
        "phase": "betting",
        "raises": [{"least": 20, "most": 100, "step": 10}, None],
        "out": [2, 10],
        "said": {"betting": ["Ben bets 5. Seat 1"]},
    }
