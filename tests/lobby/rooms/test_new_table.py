import pytest

from games import registry
from lobby.accounts.models import Player
from lobby.rooms.models import Room
from lobby.tables.models import Table
from tests.harness.visitors import words

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("game", list(registry.GAMES))
def test_one_post_seats_a_newcomer_against_computers_with_no_clock(client, game):
    response = client.post(f"/rooms/{Room.objects.get(game=game).slug}/new/computer/")
    table = Table.objects.get()
    assert response.url == table.get_absolute_url()
    assert (table.status, table.public, table.options["clock"]) == ("playing", False, None)
    assert table.host == Player.objects.get()


@pytest.mark.parametrize(("way", "public"), [("friends", False), ("listed", True)])
def test_the_host_chooses_length_clock_scoring_and_level(client, way, public):
    chosen = {"deals": "8", "clock": "none", "scoring": "duplicate", "bots": "hard", "name": " आशा "}
    client.post(f"/rooms/bridge/new/{way}/", chosen)
    table = Table.objects.get()
    assert (table.status, table.public, table.host.name) == ("waiting", public, "आशा")
    assert table.options == {"deals": 8, "clock": None, "scoring": "duplicate", "bots": "hard"}


@pytest.mark.parametrize(
    ("given", "reason"),
    [({"deals": "3"}, "3 is not one of the available choices"), ({"name": "a\0"}, "U+0000")],
)
def test_a_bad_choice_is_named_and_stores_nothing(client, given, reason):
    response = client.post("/rooms/bridge/new/listed/", {"clock": "120", **given})
    assert response.status_code == 422
    assert reason in words(response)
    assert 'value="120" id="id_clock_3" required checked' in response.text
    assert not Table.objects.exists()
    assert not Player.objects.exists()


def test_a_room_whose_game_is_gone_is_left_out(client):
    Room.objects.create(slug="whist", name="Whist", game="whist")
    assert "Whist" not in words(client.get("/"))
    assert client.get("/rooms/whist/").status_code == 404
    assert client.post("/rooms/whist/new/computer/").status_code == 404
