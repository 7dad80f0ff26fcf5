import pytest

from lobby.accounts.models import Player
from lobby.chat import visits
from lobby.chat.models import Visit
from lobby.chat.visits import Attendance, Visitor
from lobby.guards import leases
from lobby.tables.seats import presence
from tests.harness.tables import Party

pytestmark = pytest.mark.django_db


def test_a_room_counts_each_person_once_across_processes_and_nobody_at_an_unlisted_table():
    listed, hidden = Party(), Party(public=False)
    room, fan = listed.row.room_id, Player.objects.create(name="Fan")
    presence.arrive(listed.id, listed[0].id)
    presence.arrive(hidden.id, hidden[1].id)
    visits.store("one", [Visitor(room, None, listed[0].id), *[Visitor(room, None, None)] * 2])
    visits.store("two", [Visitor(None, listed.id, fan.id), Visitor(None, listed.id, None)])
    visits.store("three", [Visitor(None, listed.id, fan.id), Visitor(None, hidden.id, hidden[2].id)])
    assert visits.attendance(room) == Attendance(("Asha", "Fan"), 0, 3)
    assert visits.watching([listed.id, hidden.id]) == {listed.id: 2, hidden.id: 1}
    visits.store("one", [Visitor(room, None, None)])
    assert visits.attendance(room).nameless == 2


def test_a_dead_process_leaves_no_ghost_and_a_stalled_one_gets_its_people_back(time):
    party = Party()
    room = party.row.room_id
    dead, alive = ([Visitor(room, None, party[seat].id)] for seat in (0, 1))
    visits.store("dead", dead)
    visits.store("alive", alive)
    time.passes(seconds=36)
    leases.renew("alive")
    assert visits.attendance(room).names == ("Ben",)
    visits.sweep()
    assert Visit.objects.count() == 1
    visits.store("dead", dead)
    assert visits.attendance(room).names == ("Asha", "Ben")


def test_a_thousand_people_make_a_short_list_in_three_queries(django_assert_num_queries):
    room = Party().row.room_id
    crowd = Player.objects.bulk_create(Player(name=f"Guest {number}") for number in range(1000))
    visits.store("one", [Visitor(room, None, player.id) for player in crowd])
    with django_assert_num_queries(3):
        people = visits.attendance(room)
    assert (len(people.names), people.more, people.total) == (40, 960, 1000)
