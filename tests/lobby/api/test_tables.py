import json
import re
from datetime import datetime, timedelta

import pytest

from games import records
from lobby.tables.models import Deal
from tests.harness.programs import Program
from tests.harness.tables import Party

pytestmark = pytest.mark.django_db
KEYS = "id url game status version seat hand turn legal choices deadline totals winners"
KEYS += " challenge taking_back view"


def seated(four, game="bridge", public=True, **options):
    made = four[0].post("/tables", {"game": game, "public": public, "options": options})
    for program in four[1:]:
        program.post(f"/tables/{made['id']}/join")
    return f"/tables/{made['id']}"


def modest_move(table):
    """Opens one club, passes otherwise, and never claims."""
    legal = [token for token in table["legal"] if token != "claim"]
    return next((token for token in ("1C", "P") if token in legal), legal[0])


def cards_in(value):
    return set(re.findall(r'"([SHDC][2-9TJQKA])"', json.dumps(value)))


def test_a_table_has_the_published_shape_and_starts_when_the_fourth_sits_down(four, time):
    table = four[0].post("/tables", {"game": "bridge"})
    path = f"/tables/{table['id']}"
    assert list(table) == KEYS.split()
    assert table["url"] == f"http://testserver/t/{table['id']}/"
    assert list(table.values())[2:-3] == ["bridge", "waiting", 0, 0, [], [], [], [], None, [0] * 4, []]
    assert table["view"]["options"] == {"deals": 4, "scoring": "house", "clock": 60, "bots": "normal"}
    assert four[1].post(f"{path}/join", {"seat": 3})["seat"] == 3
    four[2].post(f"{path}/join", {"seat": 3}, 409)
    four[2].post(f"{path}/join", {"seat": 4}, 422)
    assert four[2].post(f"{path}/join", b"null")["seat"] == 1
    four[2].post(f"{path}/start", status=403)
    table = four[3].post(f"{path}/join")
    assert (table["status"], table["turn"], len(table["hand"])) == ("playing", [0], 13)
    assert [seat["name"] for seat in table["view"]["seats"]] == ["Asha", "Chandra", "Dee", "Ben"]
    assert table["deadline"].endswith("Z")
    assert abs(datetime.fromisoformat(table["deadline"]) - time.now - timedelta(seconds=60)).seconds == 0


def test_computers_of_the_chosen_level_take_the_empty_seats(four):
    table = four[0].post("/tables", {"game": "callbreak", "options": {"bots": "hard", "clock": None}})
    table = four[0].post(f"/tables/{table['id']}/start")
    assert [seat["computer"] for seat in table["view"]["seats"]] == [None, "hard", "hard", "hard"]
    assert (len(table["hand"]), table["deadline"]) == (13, None)


def test_a_move_is_taken_once_in_any_spelling_and_only_from_its_seat(four):
    moves = f"{seated(four)}/moves"
    four[0].post(moves, {"version": 1, "action": "XX"}, 422)
    four[1].post(moves, {"version": 1, "action": "P"}, 422)
    Program.named("Eve").post(moves, {"version": 1, "action": "P"}, 403)
    table = four[0].post(moves, {"version": 1, "action": "1nt"})
    assert (table["version"], table["view"]["calls"]) == (2, [{"seat": 0, "token": "1N"}])
    four[0].post(moves, {"version": 1, "action": "1nt"}, 409)


@pytest.mark.parametrize(("game", "deals"), [("bridge", 2), ("callbreak", 3)])
@pytest.mark.sqlite_only
def test_nobody_is_shown_a_hidden_card_in_a_whole_match_and_its_records_replay(four, game, deals):
    path = seated(four, game, deals=deals)
    table, watcher = four[0].get(path), Program()
    while table["status"] == "playing":
        mover = four[table["turn"][0]]
        table = mover.get(path)
        *before, deal = Deal.objects.filter(table=table["id"])
        actions = list(deal.actions.values_list("token", flat=True))
        public = cards_in(actions)
        if public and game == "bridge":
            public |= set(deal.hands[(table["view"]["declarer"] + 2) % 4])
        for seen, own in ((table, deal.hands[table["seat"]]), (watcher.get(path), [])):
            previous = seen["view"].pop("previous")
            assert cards_in(seen) == public | set(own)
            dealt = previous["dealt"] if previous else []
            assert list(map(set, dealt)) == [set(hand) for each in before[-1:] for hand in each.hands]
        if len(actions) == 1:
            assert len(watcher.get(f"{path}/deals")["items"]) == len(before)
        action = modest_move(table)
        table = mover.post(f"{path}/moves", {"version": table["version"], "action": action})

    items = watcher.get(f"{path}/deals")["items"]
    assert len(items) == deals and [item["scores"] for item in items] == table["view"]["score_sheet"]
    for item in items:
        rules, setup, actions = records.from_record(item)
        assert [rules.points(units) for units in rules.scores(records.replay(rules, setup, actions))] == item[
            "scores"
        ]
    assert table["totals"] == pytest.approx(
        [sum(row) for row in zip(*table["view"]["score_sheet"], strict=True)]
    )


def test_a_forfeit_shows_no_other_hand_and_play_again_makes_one_new_table(four):
    path = seated(four)
    table = four[0].post(f"{path}/leave")
    assert (table["status"], table["winners"], table["legal"], table["turn"]) == ("finished", [1, 3], [], [])
    assert cards_in(table) == set(table["hand"])
    assert four[0].get(f"{path}/deals") == {"items": []}
    again = [program.post(f"{path}/again") for program in four]
    assert {each["id"] for each in again} == {four[0].get(path)["view"]["rematch"]}
    assert [each["status"] for each in again] == ["waiting"] * 3 + ["playing"]


def test_the_list_is_paged_and_leaves_out_unlisted_tables_and_other_games(four, time):
    made = []
    for game, public in (("bridge", True), ("bridge", False), ("callbreak", True), ("bridge", True)):
        made.append(four[0].post("/tables", {"game": game, "public": public})["id"])
        time.passes(seconds=1)

    def ids(query):
        return [table["id"] for table in four[0].get(f"/tables{query}")["items"]]

    assert ids("") == ids("?game=") == [made[3], made[2], made[0]]
    assert ids("?game=bridge") == [made[3], made[0]]
    assert ids("?limit=1&offset=1") == [made[2]]
    assert Program().get("/tables?limit=1")["count"] == 3
    assert set(four[0].get("/me")["tables"]) == set(made)


def test_with_spectators_off_outsiders_see_neither_the_table_nor_its_deals():
    party = Party().start().play("P", "P", "P", "P", "1C")
    host, path = Program.of(party[0]), f"/tables/{party.id}"
    host.post(f"{path}/spectators", {"on": False})
    for outsider in (Program(), Program.named("Eve")):
        outsider.get(path, 403)
        outsider.get(f"{path}/deals", 403)
        [entry] = outsider.get("/tables")["items"]
        assert (entry["status"], entry["totals"], entry["view"]["previous"]) == ("playing", [], None)
        assert "calls" not in entry["view"] and entry["view"]["seats"][0]["name"] == "Asha"
    assert len(host.get(f"{path}/deals")["items"]) == 1


def test_an_alert_reaches_the_opponents_and_not_the_partner(four):
    path = seated(four)
    four[0].post(f"{path}/moves", {"version": 1, "action": "2C", "alert": "Strong"})
    assert four[1].get(path)["view"]["alerts"] == [{"position": 0, "seat": 0, "text": "Strong"}]
    four[0].post(f"{path}/alert", {"deal": 1, "position": 0, "text": "22+"})
    assert four[3].get(path)["view"]["alerts"][0]["text"] == "22+"
    assert four[2].get(path)["view"]["alerts"] == Program().get(path)["view"]["alerts"] == []


def test_the_other_buttons_do_what_they_do_on_the_page(four):
    host, friend = four[:2]
    path = seated(four[:2], "callbreak", public=False)
    assert not friend.post(f"{path}/ready", {"on": False})["view"]["seats"][1]["ready"]
    friend.post(f"{path}/free", {"seat": 0}, 403)
    assert host.post(f"{path}/free", {"seat": 1})["view"]["seats"][1]["name"] is None
    assert host.post(f"{path}/stand-in")["view"]["stands_in"]
    host.post(f"{path}/start")
    assert host.post(f"{path}/pause")["view"]["paused"]
    assert not host.post(f"{path}/play-on")["view"]["paused"]
    friend.post(f"{path}/join", status=409)
    host.post(f"{path}/latecomers")
    assert len(friend.post(f"{path}/join")["hand"]) == 13
    assert friend.post(f"{path}/leave")["view"]["seats"][1]["covered"]
    friend.post("/me", {"name": "बिनोद"})
    seat = friend.post(f"{path}/return")["view"]["seats"][1]
    assert (seat["covered"], seat["name"]) == (False, "बिनोद")
