import pytest
from django.utils import translation

from games import registry
from games.protocol import Kind
from lobby.rooms.models import Room
from tests.harness.client import elements
from tests.harness.searches import SEARCHES, most_found_by
from tests.harness.visitors import words

pytestmark = pytest.mark.django_db


def shown(response):
    """The ids of the elements that are not hidden."""
    return [each["id"] for each in elements(response.text) if "id" in each and "hidden" not in each]


def found(client, **query):
    tiles = (each for each in elements(client.get("/", query).text) if each.get("class") == "tile")
    return {tile["id"].removeprefix("room-") for tile in tiles if "hidden" not in tile}


@pytest.mark.parametrize(("typed", "game"), SEARCHES.items())
def test_a_game_is_found_in_either_script_however_it_is_spelt(client, typed, game):
    rooms = found(client, q=typed)
    assert game in rooms
    assert len(rooms) <= most_found_by(typed)


def test_a_search_does_not_run_from_one_name_into_the_next(client):
    assert found(client, q="cheat") == {"bluff"}
    assert found(client, q="challenge cheat") == set()


def test_a_room_is_found_by_the_name_that_its_operator_gave_it_and_by_its_games(client):
    Room.objects.create(slug="club", name="Клуб Café", game="bridge")
    assert found(client, q="клуб cafe") == {"club"}
    assert found(client, q="contract") == {"bridge", "club"}


def test_the_filters_and_the_search_narrow_together(client):
    assert found(client) == set(registry.GAMES)
    five = found(client, players=5)
    assert {"dhumbal", "teenpatti", "bluff"} <= five
    assert not {"bridge", "callbreak"} & five
    chips = {key for key, about in registry.catalogue().items() if about.kind is Kind.CHIPS}
    assert found(client, kind="chips") == chips
    assert found(client, kind="chips", players=5, q="patti") == {"teenpatti", "kitti"}
    assert found(client, kind="chips", players=6, q="patti") == {"teenpatti"}


def test_a_chosen_number_goes_with_every_way_into_a_game_that_has_a_choice(client):
    page = elements(client.get("/", {"players": 4}).text)
    ways = {each.get("href") or each.get("action") for each in page}
    assert {f"/rooms/bluff/{way}?seats=4" for way in ("", "new/computer/", "new/friends/")} <= ways
    assert {"/rooms/bridge/", "/rooms/bridge/new/computer/"} <= ways


@pytest.mark.parametrize(
    ("query", "advice"), [({"q": "<b>zzz"}, "no-such-name"), ({"q": "bridge", "players": 5}, "none-suits")]
)
def test_when_nothing_is_found_the_page_says_what_to_change(client, query, advice):
    response = client.get("/", query)
    assert {"no-games", "no-such-name", "none-suits"} & set(shown(response)) == {"no-games", advice}
    assert "<b>zzz" not in response.text
    assert "no-games" not in shown(client.get("/"))


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ({"players": "99"}, "99 is not one of the available choices"),
        ({"kind": "dice"}, "dice is not one of the available choices"),
        ({"q": "x" * 61}, "at most 60 characters"),
        ({"q": "a\0"}, "Null characters are not allowed"),
    ],
)
def test_a_bad_filter_is_named_and_hides_nothing(client, query, reason):
    response = client.get("/", query)
    assert reason in words(response)
    assert sum("checked" in each for each in elements(response.text)) == 2
    assert found(client, **query) == set(registry.GAMES)


def test_each_page_gives_a_games_name_in_the_other_language_with_its_players_and_minutes(client):
    english = client.get("/")
    assert '<span class="second-name" lang="ne">कल ब्रेक</span>' in english.text
    assert "4 players 30 min" in words(english)
    assert "2–6 players 15 min" in words(english)
    with translation.override("en"):
        nepali = client.get("/", headers={"Accept-Language": "ne"})
    assert '<span class="second-name" lang="en">Call Break</span>' in nepali.text
