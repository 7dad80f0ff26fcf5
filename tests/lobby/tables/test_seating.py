import pytest

from lobby.accounts.models import Player
from lobby.core.refusals import Conflict, Forbidden, Invalid
from lobby.guards import leases
from lobby.rooms.models import Room
from lobby.tables.models import Connection, Table
from lobby.tables.seats import presence, seating
from tests.harness.tables import Party, work

pytestmark = pytest.mark.django_db


def names(party):
    return [tile.name for tile in party.screen().seats]


def test_a_full_table_starts_when_the_last_person_is_ready():
    party = Party()
    for seat in range(3):
        seating.set_ready(party.id, party[seat].id, ready=True)
    assert party.row.status == "waiting"
    seating.set_ready(party.id, party[3].id, ready=True)
    assert party.row.status == "playing"
    assert len(party.screen(2).view.hand) == 13


def test_a_table_with_a_free_seat_waits_however_ready_its_people_are():
    party = Party(people=3)
    for player in party.players:
        seating.set_ready(party.id, player.id, ready=True)
    assert party.row.status == "waiting"


def test_players_swap_seats_and_move_to_free_ones():
    party = Party(people=3)
    seating.sit(party.id, party[1], 2)
    assert names(party) == ["Asha", "Chandra", "Ben", ""]
    seating.sit(party.id, party[0], 3)
    assert names(party) == ["", "Chandra", "Ben", "Asha"]
    assert party.screen(0).me.host


def test_only_the_host_may_swap_with_someone_who_is_ready():
    party = Party(people=3)
    seating.set_ready(party.id, party[2].id, ready=True)
    with pytest.raises(Conflict, match="ready in that seat"):
        seating.sit(party.id, party[1], 2)
    seating.sit(party.id, party[0], 2)
    assert names(party) == ["Chandra", "Ben", "Asha", ""]
    assert not party.screen(2).me.ready


@pytest.mark.parametrize(
    ("people", "seat", "refusal", "reason"),
    [
        (4, None, Conflict, "full"),
        (2, 1, Conflict, "taken"),
        (2, 4, Invalid, "0 to 3"),
        (2, -1, Invalid, "0 to 3"),
    ],
)
def test_a_newcomer_is_told_why_a_seat_cannot_be_had(people, seat, refusal, reason):
    party = Party(people=people)
    with pytest.raises(refusal, match=reason):
        seating.sit(party.id, Player.objects.create(name="Late"), seat)
    assert "Late" not in names(party)


def test_only_the_host_frees_a_seat_or_starts():
    party = Party(people=3, bots="hard")
    with pytest.raises(Forbidden):
        seating.free_seat(party.id, party[1].id, 2)
    with pytest.raises(Forbidden):
        seating.start(party.id, party[1].id)
    seating.free_seat(party.id, party[0].id, 2)
    party.start()
    assert [seat.computer for seat in party.row.seats.all()] == ["", "", "hard", "hard"]
    with pytest.raises(Conflict, match="already started"):
        party.start()


def test_another_player_becomes_host_and_the_last_to_leave_closes_the_table():
    party = Party(people=2)
    seating.leave(party.id, party[0].id)
    assert party.row.host == party[1]
    seating.leave(party.id, party[1].id)
    assert (party.row.status, party.row.due_at) == ("abandoned", None)


def test_a_host_who_stays_away_makes_way_but_not_one_who_is_soon_back(time):
    party = Party(people=2)
    presence.depart(party.id, party[0].id, presence.arrive(party.id, party[0].id))
    time.passes(seconds=100)
    work()
    assert party.row.host == party[0]
    time.passes(seconds=30)
    work()
    assert party.row.host == party[1]


def test_closing_one_of_two_tabs_is_not_being_away():
    party = Party()
    first, second = (presence.arrive(party.id, party[1].id) for _ in range(2))
    presence.depart(party.id, party[1].id, first)
    assert not party.screen(1).me.away
    presence.depart(party.id, party[1].id, second)
    assert party.screen(1).me.away


def test_the_sockets_of_a_dead_process_leave_no_ghost(time):
    party = Party()
    dead, alive = presence.arrive(party.id, party[1].id), presence.arrive(party.id, party[2].id)
    Connection.objects.filter(pk=dead).update(process="dead")
    leases.renew("dead")
    time.passes(seconds=60)
    leases.renew()
    presence.sweep()
    assert [tile.away for tile in party.screen().seats] == [False, True, False, False]
    assert presence.reconcile([dead, alive]) == {dead}
    assert Connection.objects.count() == 1


def test_a_socket_whose_closing_could_not_be_stored_is_closed_later(time):
    party = Party()
    presence.arrive(party.id, party[1].id)
    presence.reconcile([])
    assert not party.screen(1).me.away, "It may still be opening"
    time.passes(seconds=60)
    presence.reconcile([])
    assert party.screen(1).me.away


@pytest.mark.parametrize(("public", "hours"), [(True, 2), (False, 24)])
def test_an_idle_waiting_table_closes_by_itself(time, public, hours):
    party = Party(people=1, public=public)
    time.passes(hours=hours, seconds=-5)
    work()
    assert party.row.status == "waiting"
    time.passes(seconds=10)
    work()
    assert (party.row.status, party.row.ending) == ("abandoned", "idle")


def test_a_listed_table_that_nobody_has_open_closes_sooner(time):
    party = Party(people=1)
    presence.depart(party.id, party[0].id, presence.arrive(party.id, party[0].id))
    time.passes(minutes=11)
    work()
    assert party.row.status == "abandoned"


@pytest.mark.parametrize(("game", "deals", "clock"), [("bridge", 4, 60), ("callbreak", 5, 30)])
def test_the_defaults_and_no_clock_for_someone_alone(game, deals, clock):
    options = Party(game).row.options
    assert (options["deals"], options["clock"]) == (deals, clock)
    alone = seating.play_computer(Room.objects.get(game=game), Player.objects.create(name="Solo"))
    assert (alone.status, alone.public, alone.options["clock"]) == ("playing", False, None)


@pytest.mark.parametrize(
    "options", [{"deals": 2}, {"deals": True}, {"clock": 0}, {"bots": "expert"}, {"scoring": "house"}]
)
def test_a_wrong_option_is_named_and_makes_no_table(options):
    with pytest.raises(Invalid, match=next(iter(options))):
        Party("callbreak", **options)
    assert not Table.objects.exists()
