import re

import pytest
from django.test import Client

from games.shuffles import check, commitment
from lobby.core.refusals import Conflict, Forbidden, Invalid
from lobby.history import deals
from lobby.tables.models import Deal, Table
from lobby.tables.play import moves
from lobby.tables.seats import rematches, seating
from tests.harness.tables import Party

pytestmark = pytest.mark.django_db
PASSES = ("P",) * 4


def add(party, seat, digit):
    moves.add_randomness(party.id, party[seat].id, party.screen().next_hash, digit * 32)


def proven(table_id, number):
    deal = Deal.objects.get(table=table_id, number=number)
    check(deal.table.rules, deal.setup, proof := deals.proof_of(deal))
    return proof


def test_each_deal_follows_from_the_hash_shown_before_it_and_what_was_added_since():
    party = Party(deals=2)
    shown, revision = [party.screen().next_hash], party.row.revision
    for seat, digit in ((2, "a"), (0, "b"), (2, "a")):
        add(party, seat, digit)
    assert party.row.revision == revision
    party.start()
    assert party.screen().hash == shown[0]
    shown.append(party.screen().next_hash)
    party.play(*PASSES)
    first, second = proven(party.id, 1), proven(party.id, 2)
    assert [first.hash, second.hash] == shown and first.secret != second.secret
    assert (first.randomness, second.randomness) == (("a" * 32, "b" * 32), ())


def test_randomness_must_be_well_formed_timely_a_players_and_not_endless():
    party = Party(people=2)
    early = party.screen().next_hash
    party.start()
    with pytest.raises(Conflict, match="not the hash"):
        moves.add_randomness(party.id, party[0].id, early, "a" * 32)
    with pytest.raises(Forbidden):
        moves.add_randomness(party.id, None, party.screen().next_hash, "a" * 32)
    with pytest.raises(Invalid, match="hexadecimal"):
        add(party, 0, ":")
    for digit in "1234":
        add(party, 0, digit)
    with pytest.raises(Conflict, match="4 times"):
        add(party, 0, "5")
    add(party, 1, "5")


def test_play_again_deals_from_the_last_hash_and_that_secret_serves_once():
    party = Party(people=2).start()
    add(party, 1, "c")
    shown = party.screen().next_hash
    seating.leave(party.id, party[0].id)
    again = rematches.play_again(party.id, party[0].id)
    moves.add_randomness(again.id, party[0].id, shown, "d" * 32)
    rematches.play_again(party.id, party[1].id)
    assert (proven(again.id, 1).hash, proven(again.id, 1).randomness) == (shown, ("c" * 32, "d" * 32))
    assert party.row.next_secret == ""


def test_the_first_deal_against_the_computer_has_its_hash_in_the_form_and_an_offer_serves_once():
    client = Client()
    offer, shown = re.search(r'name="offer" value="(.*?)" data-hash="(.*?)"', client.get("/").text).groups()
    hashes = []
    for given in (offer, offer, f"x{offer}"):
        made = client.post("/rooms/callbreak/new/computer/", {"offer": given, "randomness": "e" * 32})
        hashes.append(proven(made.url.split("/")[2], 1).hash)
    assert hashes[0] == shown and len(set(hashes)) == 3
    assert Deal.objects.order_by("pk").first().randomness == ["e" * 32]
    assert not Table.objects.filter(next_secret__in=Deal.objects.values("secret"))


def test_a_snapshot_holds_hashes_and_no_secret():
    party = Party().start()
    sent, secret = str(seating.sit(party.id, party[0])), Deal.objects.get().secret
    assert commitment(secret) in sent and secret not in sent and party.row.next_secret not in sent


def test_randomness_that_is_sent_again_takes_one_read_and_no_lock(django_assert_num_queries):
    party = Party(people=2)
    sent = party.id, party[0].id, party.screen().next_hash, "a" * 32
    moves.add_randomness_once(*sent)
    with django_assert_num_queries(1):
        moves.add_randomness_once(*sent)
    assert party.row.next_randomness == [[party[0].id, "a" * 32]]
    with pytest.raises(Conflict):
        moves.add_randomness_once(party.id, party[0].id, "0" * 64, "a" * 32)
