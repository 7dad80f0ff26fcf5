from lobby.rooms.models import Room
from tests.harness.tables import Party
from tests.harness.visitors import words

ROOM = {"name": "Beginners", "slug": "beginners", "game": "bridge", "position": 5}


def test_an_operator_adds_a_room_and_it_is_on_the_first_page(admin_client, client):
    assert admin_client.post("/admin/rooms/room/add/", ROOM).status_code == 302
    assert "Beginners" in words(client.get("/"))
    assert "The auction" in words(client.get("/rooms/beginners/"))


def test_a_room_needs_a_registered_game(admin_client):
    response = admin_client.post("/admin/rooms/room/add/", ROOM | {"game": "whist"})
    assert "whist is not one of the available choices" in words(response)


def test_a_room_with_tables_keeps_its_game(admin_client):
    room = Party(people=1).row.room
    admin_client.post(f"/admin/rooms/room/{room.pk}/change/", ROOM | {"game": "callbreak"})
    assert Room.objects.values_list("name", "game").get(pk=room.pk) == ("Beginners", "bridge")
