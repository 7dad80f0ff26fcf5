import pytest
from django.test import Client

from lobby.accounts import handovers
from lobby.accounts.models import Player
from lobby.api import tokens
from lobby.challenges import attempts, making
from lobby.chat.models import Message
from lobby.core.refusals import Conflict, Forbidden
from lobby.files.models import Import
from lobby.profile import merging
from lobby.records.models import Result
from lobby.tables.models import Seat, Table
from lobby.tables.play import moves
from lobby.tables.seats import rematches, seating
from lobby.tournaments import entering, organising
from lobby.tournaments.models import Member
from tests.harness.accounts import member, sign_in, who
from tests.harness.files import shuffled
from tests.harness.series import series_of
from tests.harness.tables import Party
from tests.harness.tournaments import Event
from tests.harness.visitors import visitor, words

pytestmark = pytest.mark.usefixtures("time")

MOVED = {
    "series.Organiser.player",
    "tournaments.CoOrganiser.player",
    "tournaments.Sighting.player",
    "accounts.Handover.player",
    "api.Token.player",
    "challenges.Attempt.player",
    "challenges.Challenge.maker",
    "chat.Message.author",
    "files.Import.owner",
    "tables.Seat.kept_for",
    "tables.Seat.player",
    "tables.Table.host",
    "tournaments.Member.player",
    "tournaments.Tournament.organiser",
}


def seated(table_id):
    return [seat.player for seat in Seat.objects.filter(table=table_id)]


def test_every_relation_to_a_player_has_been_thought_about():
    """For a new one, check its unique constraints in `merging`, its `on_delete`, and `exporting`."""
    assert set(merging.relations()) == MOVED | merging.LEFT_BEHIND | merging.BY_RECORDS


def test_signing_in_carries_everything_over():
    over, owner = Party().start(), member()
    guest = over[0]
    seating.leave(over.id, guest.id)
    again = rematches.play_again(over.id, over[1].id)
    live = seating.play_computer(over.row.room, guest).id
    Table.objects.filter(pk=over.id).update(next_randomness=[[guest.id, "b" * 32]])
    moves.add_randomness(live, guest.id, seating.sit(live, guest).next_hash, "a" * 32)
    event = Event(None, people=0)
    entering.join(event.id, guest)
    guest.organised.add(event.row)
    guest.co_organised.create(tournament=event.row)
    guest.sightings.create(tournament=event.row, round=1)
    series_of(event, guest)
    attempts.begin(making.lesson(over.row.room, guest, [(1, shuffled(1)[0].setup)], [[]], 0, ""), guest)
    Message.objects.create(table_id=live, author=guest, spectator=False, text="Hi")
    Import.objects.create(owner=guest, size=1)
    token, link = tokens.issue(guest), handovers.offer(guest, "/")
    phone, other_device, before = visitor(guest), visitor(guest), Table.objects.get(pk=live)
    sign_in(phone, address="192.0.2.20")
    for label in MOVED:
        field = merging.relations()[label]
        assert field.model.objects.filter(**{field.name: owner}).exists(), label
    table = Table.objects.get(pk=live)
    assert (table.host, table.next_randomness) == (owner, [[owner.id, "a" * 32]])
    assert table.revision > before.revision and over.row.next_randomness == [[owner.id, "b" * 32]]
    assert seated(over.id)[0] == seated(live)[2] == again.seats.get(number=0).kept_for == owner
    assert Result.objects.get(player=owner).outcome == "lost"
    assert who(phone) == tokens.holder(f"Bearer {token}") == owner
    assert who(other_device) is None and Client().post(f"/continue/{link}/").status_code == 410
    assert not Player.objects.filter(pk=guest.pk).exists()


def test_at_one_waiting_table_the_account_keeps_its_seat_and_becomes_host():
    party = Party(people=3)
    merging.merge(party[0], party[2])
    assert (seated(party.id), party.row.host) == ([None, party[1], party[2], None], party[2])


@pytest.mark.parametrize("game", ["bridge", "callbreak"])
def test_two_hands_of_one_match_are_not_merged_until_the_guest_has_left(game):
    party = Party(game).start()
    member(party[1], game)
    phone = visitor(party[0])
    assert "playing at one table" in words(sign_in(phone, game))
    assert (who(phone), seated(party.id)) == (party[0], party.players)
    seating.leave(party.id, party[0].id)
    sign_in(phone, game)
    assert (who(phone), seated(party.id)) == (party[1], [None, *party.players[1:]])


def test_two_entries_become_one_before_the_draw(time):
    event = Event(time, people=2)
    merging.merge(event[0], event[1])
    assert [each.player for each in Member.objects.all()] == [event[1]]
    assert event.row.entrants.count() == 1


def test_a_duplicates_boards_do_not_reach_an_account_that_has_them_to_play(time):
    event = Event(time, format="duplicate", people=8).start()
    guest = event[0]
    owner = next(each for each in event.players if event.table_of(each) != event.table_of(guest))
    entering.withdraw(event.id, guest.id)
    for pair in ((guest, owner), (owner, guest)):
        with pytest.raises(Conflict, match="one tournament"):
            merging.merge(*pair)
    event.do(organising.cancel)
    places = len(event.standings)
    merging.merge(guest, owner)
    assert (owner.seats.count(), owner.memberships.count(), len(event.standings)) == (2, 1, places)


def test_an_organisers_removal_of_the_account_stands(time):
    event = Event(time, people=2)
    event.do(organising.remove, event[1].memberships.get().pk)
    merging.merge(event[0], event[1])
    assert Member.objects.get().exit == "removed"


@pytest.mark.parametrize("banned", [0, 1])
def test_a_ban_on_either_side_stops_the_sign_in(banned):
    guest, owner = both = Player.objects.create(name="Guest"), member(username=f"banned{banned}")
    Player.objects.filter(pk=both[banned].pk).update(banned=True)
    assert sign_in(visitor(guest), f"banned{banned}").status_code == 403
    with pytest.raises(Forbidden):
        merging.merge(guest, owner)
    assert Player.objects.count() == 2


@pytest.mark.parametrize("has_an_account", [True, False])
def test_another_account_or_a_guest_left_out_is_switched_and_not_merged(has_an_account):
    party, owner = Party(people=1), member(username="Dee")
    if has_an_account:
        member(party[0])
    browser = visitor(party[0])
    sign_in(browser, "Dee", apart="" if has_an_account else "on")
    assert (who(browser), seated(party.id)[0]) == (owner, party[0])


def test_a_fault_half_way_undoes_the_whole_merge(monkeypatch):
    party = Party(people=1)
    monkeypatch.setattr(merging.records, "merge", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        merging.merge(party[0], member())
    assert seated(party.id)[0] == party.row.host == party[0]
