import pytest

from games import registry
from games.protocol import Course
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


@pytest.mark.parametrize(
    ("game", "asked", "seats"),
    [("dhumbal", "6", 6), ("dhumbal", "2", 2), ("dhumbal", "9", 4), ("dhumbal", "x", 4), ("bridge", "2", 4)],
)
def test_the_number_of_players_in_the_address_sizes_a_table_that_can_be_that_size(client, game, asked, seats):
    client.post(f"/rooms/{game}/new/computer/?seats={asked}")
    assert Table.objects.get().seats.count() == seats


def test_the_number_of_players_goes_through_the_room_to_the_form_where_it_can_be_changed(client):
    form = "/rooms/dhumbal/new/listed/?seats=5"
    assert f'href="{form}"' in client.get("/rooms/dhumbal/?seats=5").text
    assert client.get(form).context["form"]["seats"].value() == "5"
    client.post(form, {"seats": "3"})
    assert Table.objects.get().seats.count() == 3


@pytest.mark.parametrize(
    ("game", "chips", "secret"),
    [("teenpatti", True, True), ("bluff", False, True), ("dhumbal", False, False)],
)
def test_play_chips_and_secret_cards_are_told_of_beforehand(client, game, chips, secret):
    room, form = (words(client.get(f"/rooms/{game}/{page}")) for page in ("", "new/friends/"))
    banner = room.partition("Play the computer")[0]
    assert ["Chips are for play only and last one match" in page for page in (banner, form)] == [chips] * 2
    assert ("stay secret until the match ends" in form) == secret


def test_a_room_offers_no_tournament_of_a_game_that_has_no_format(client, monkeypatch):
    pages, new = ("/rooms/bridge/", "/rooms/bridge/tournaments/upcoming/"), "/rooms/bridge/tournaments/new/"
    assert all(new in client.get(page).text for page in pages)
    monkeypatch.setattr(registry.get("bridge"), "course", Course(tournament_formats=()))
    assert not any(new in client.get(page).text for page in pages)


def test_a_hosts_choices_are_remembered_for_their_next_table_of_that_game(client):
    chosen = {"deals": "3", "seats": "5", "direction": "right", "bots": "hard", "clock": "60"}
    client.post("/rooms/dhumbal/new/friends/", chosen)
    form = client.get("/rooms/dhumbal/new/listed/").context["form"]
    assert {key: form[key].value() for key in chosen} == chosen
    assert client.get("/rooms/dhumbal/new/listed/?seats=2").context["form"]["seats"].value() == "2"
    assert client.get("/rooms/bluff/new/listed/").context["form"]["direction"].value() == "left"
    assert type(client)().get("/rooms/dhumbal/new/listed/").context["form"]["direction"].value() == "left"
    client.post("/rooms/dhumbal/new/computer/")
    first, second = Table.objects.order_by("created_at")
    assert second.options == first.options


def test_having_no_clock_against_the_computer_does_not_carry_over_to_friends(client):
    client.post("/rooms/dhumbal/new/computer/")
    assert client.get("/rooms/dhumbal/new/friends/").context["form"]["clock"].value() == "30"
