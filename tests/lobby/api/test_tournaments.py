from datetime import datetime, timedelta

import pytest

from lobby.tables.models import Seat
from lobby.tournaments.models import Tournament
from tests.harness.programs import Program
from tests.harness.tournaments import Event

pytestmark = pytest.mark.django_db


def made(organiser, **body):
    return f"/tournaments/{organiser.post('/tournaments', {'game': 'bridge', 'name': 'Cup'} | body)['id']}"


def names(tournament):
    return sorted(each["name"] for each in tournament["standings"])


def test_the_maker_is_not_entered_and_joining_twice_enters_once(four, time):
    body = {"game": "callbreak", "name": "Cup", "format": "duplicate", "rounds": 2, "options": {"deals": 1}}
    new = four[0].post("/tournaments", body)
    assert [new[key] for key in ("status", "tables", "my_table", "standings")] == ["waiting", [], None, []]
    path = f"/tournaments/{new['id']}"
    assert four[1].post(f"{path}/join") == four[1].post(f"{path}/join")
    four[1].post(f"{path}/start", status=403)
    started = four[0].post(f"{path}/start")
    assert (started["status"], len(started["tables"]), started["my_table"]) == ("playing", 2, None)
    four[0].post(f"{path}/start", status=409)
    four[2].post(f"{path}/join", status=409)

    table = four[1].get(f"/tables/{four[1].post(f'{path}/join')['my_table']}")
    assert (len(table["hand"]), table["view"]["tournament"], table["view"]["board"]) == (13, new["id"], 1)
    assert Seat.objects.get(player__name="Ben").scripted
    seen = Program().get(path)
    assert (seen["my_table"], seen["my_entry"], seen["organising"]) == (None, None, False)
    assert {(each["rank"], each["score"]) for each in seen["standings"]} == {(1, 0)}
    assert names(seen) == ["Ben", "Computer 1", "Computer 2", "Computer 3"]


@pytest.mark.parametrize("rounds", [0, -1, 10**30, None, "many", 2.5])
def test_a_knockout_ignores_its_rounds(four, rounds):
    assert four[0].get(made(four[0], format="knockout", rounds=rounds))["rounds"] == 0


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"rounds": 0}, "rounds"),
        ({"rounds": True}, "rounds"),
        ({"format": "league"}, "swiss, knockout, duplicate"),
        ({"game": "snap"}, "bridge"),
        ({"name": " "}, "name"),
        ({"options": {"clock": None}}, "clock"),
        ({"options": {"deals": 3}}, "deals"),
        ({"starts_at": "0001-01-01T00:00:00+14:00"}, "passed"),
        ({"starts_at": "2999-01-01T00:00:00"}, "timezone"),
        ({"format": "duplicate", "scored_by": "luck"}, "matchpoints, imps"),
    ],
)
def test_an_impossible_setting_is_named_and_makes_nothing(four, wrong, cause):
    assert cause in four[0].post("/tournaments", {"game": "bridge", "name": "Cup"} | wrong, 422)["detail"]
    assert not Tournament.objects.exists()


def test_an_edit_changes_only_what_it_names(four, time):
    start = time.now + timedelta(days=1)
    path = made(four[0], rounds=5, public=False, options={"deals": 2}, starts_at=start.isoformat())
    before = four[0].get(path)
    assert abs(datetime.fromisoformat(before["starts_at"]) - start) < timedelta(milliseconds=1)
    edited = four[0].post(f"{path}/edit", {"name": "Plate", "options": {"clock": 15}})
    assert edited == before | {"name": "Plate", "options": before["options"] | {"clock": 15}}
    assert four[0].post(f"{path}/edit", {"starts_at": None})["starts_at"] is None


def test_the_list_has_listed_ones_and_mine_has_my_unlisted_ones(four):
    made(four[0], name="Open")
    made(four[0], name="Other game", game="callbreak")
    four[0].post(f"{made(four[0], name='Cancelled')}/cancel")
    four[1].post(f"{made(four[0], name='Family', public=False)}/join")

    def listed(program, query):
        return sorted(each["name"] for each in program.get(f"/tournaments?{query}")["items"])

    assert listed(Program(), "") == ["Open", "Other game"]
    assert listed(four[1], "game=bridge") == ["Open"]
    assert listed(four[1], "mine=true") == ["Family"]
    assert four[0].get("/tournaments?mine=true&limit=1")["count"] == 4
    Program().get("/tournaments?mine=true", 401)


def test_a_partners_code_is_shown_only_to_its_owner_and_works_once(four):
    path = made(four[0])
    code = four[0].post(f"{path}/join")["my_entry"]["partner_code"]
    assert code not in str(four[1].get(path))
    paired = four[1].post(f"{path}/accept", {"code": code})
    assert (names(paired), paired["my_entry"]["partner_code"]) == (["Asha & Ben"], None)
    four[2].post(f"{path}/accept", {"code": code}, 409)
    assert names(four[1].post(f"{path}/withdraw")) == ["Asha"]


def test_the_organiser_substitutes_removes_adjusts_pauses_and_cancels(four):
    organiser, path = four[0], made(four[0], game="callbreak")
    for program in four[1:3]:
        program.post(f"{path}/join")
    organiser.post(f"{path}/start")
    ben, chandra = (program.get(path)["my_entry"] for program in four[1:3])
    organiser.post(f"{path}/adjust", {"entrant": ben["entrant"], "amount": 2, "reason": "Misdeal"})
    code = organiser.post(f"{path}/substitute", {"member": ben["member"]})
    seen = four[3].post(f"{path}/accept", code)
    assert [seen["standings"][0][key] for key in ("name", "rank", "score")] == ["Dee", 1, 2]
    assert seen["adjustments"] == [{"entrant": ben["entrant"], "round": 1, "amount": 2, "reason": "Misdeal"}]
    last = organiser.post(f"{path}/remove", {"member": chandra["member"]})["standings"][-1]
    assert (last["withdrawn"], last["members"][0]["exit"]) == (True, "removed")
    four[2].post(f"{path}/join", status=403)
    assert organiser.post(f"{path}/pause")["paused"]
    assert not organiser.post(f"{path}/pause", {"on": False})["paused"]
    cancelled = organiser.post(f"{path}/cancel")
    assert cancelled["status"] == organiser.get(f"/tables/{cancelled['tables'][0]}")["status"] == "abandoned"


def test_a_round_and_its_travellers_open_when_it_is_over(time):
    event = Event(time, "bridge", "duplicate", 8).start()
    anyone, path = Program(), f"/tournaments/{event.id}"
    anyone.get(f"{path}/boards/1", 403)
    event.forfeit(event[0])
    event.play_round()
    for missing in ("boards/0", "boards/3", "rounds/0", "rounds/2"):
        anyone.get(f"{path}/{missing}", 404)
    seen, tables = anyone.get(path), anyone.get(f"{path}/rounds/1")["items"]
    assert [each["table"] for each in tables] == seen["tables"] and all(each["totals"] for each in tables)
    assert seen["open_boards"] == 2 and seen["next_round_at"]
    lines = anyone.get(f"{path}/boards/2")["items"]
    assert sorted(sorted(each["awards"]) for each in lines) == [[0, 1.2], [1, 1]]


def test_a_new_name_shows_in_the_standings_at_once(four):
    path = made(four[0])
    assert names(four[1].post(f"{path}/join")) == ["Ben"]
    four[1].post("/me", {"name": "Bina"})
    assert names(four[0].get(path)) == ["Bina"]
