"""Call Break's house rules, as far as the lobby has a part in them."""

import pytest
from django.test import Client

from games import registry
from games.protocol import Setup
from lobby.accounts.models import Player
from lobby.core.refusals import Invalid
from lobby.records.ratings import is_rated
from lobby.rooms.models import Room
from lobby.tables.models import Table
from lobby.tables.play import boards
from lobby.tables.seats import practice
from lobby.tournaments import plans
from lobby.tournaments.models import Tournament
from tests.harness.tables import ONE_SUIT_EACH, Party
from tests.harness.visitors import words

pytestmark = pytest.mark.django_db
CALLBREAK = registry.get("callbreak")


def thrown_in(**options):
    party = Party("callbreak", deals=1, redeal=True, **options).start(ONE_SUIT_EACH)
    if party.row.waiting_on == [0]:
        party.play("1")
    return party.play("redeal")


def test_a_deal_that_is_thrown_in_does_not_count_and_its_dealer_deals_again():
    party = thrown_in()
    first, second = party.row.deals.all()
    assert (first.scores, second.dealer, party.row.status) == ([0, 0, 0, 0], first.dealer, "playing")
    assert (party.screen().deal_number, party.screen().deal_counts_as) == (2, 1)
    party.play_out()
    assert party.row.deals.count() == 2
    sheet = words(Client().get(f"/matches/{party.id}/"))
    assert "Round 1 Dealt again" in sheet and "Round 2" not in sheet
    assert "had no spade" in words(Client().get(f"/matches/{party.id}/1/"))
    assert "Dealt again" in words(Client().get(party.row.get_absolute_url()))


def test_a_deal_that_is_thrown_in_is_not_a_tie_in_a_knockout():
    party = Party("callbreak", deals=1, redeal=True).start(ONE_SUIT_EACH)
    Table.objects.filter(pk=party.id).update(tie_cut=2)
    party.play(*["1"] * (party.row.waiting_on == [0]), "redeal")
    assert (party.row.options["deals"], party.row.tie_cut) == (1, 2)


@pytest.mark.parametrize(
    ("options", "rated"),
    [({"direction": "right"}, True), ({"eight": True}, False), ({"redeal": True}, False)],
)
def test_only_the_usual_rules_are_rated(options, rated):
    table = Party("callbreak", **options).row
    table.status = "finished"
    assert is_rated(table, list(table.seats.all())) == rated


@pytest.mark.parametrize("on", [True, False])
def test_the_table_the_room_and_the_invitation_mention_a_house_rule_only_when_it_is_on(client, on):
    table = client.get(Party("callbreak", people=1, eight=on).row.get_absolute_url())
    assert ("Eight, which scores 13" in words(table)) == ("Not rated" in words(table)) == on
    assert ('og:description" content="Highest call: Eight' in table.text) == on
    assert ("Not rated" in words(client.get("/rooms/callbreak/"))) == on


def test_house_rules_are_remembered_for_the_hosts_next_table(client):
    client.post("/rooms/callbreak/new/friends/", {"eight": "True", "redeal": "True", "direction": "right"})
    client.post("/rooms/callbreak/new/computer/")
    options = Table.objects.latest("created_at").options
    assert [options[key] for key in ("eight", "redeal", "direction")] == [True, True, "right"]


def test_a_duplicate_never_has_redeals_and_its_boards_take_its_other_house_rule():
    assert plans.checked(CALLBREAK, plans.Plan("Cup", "swiss", options={"redeal": True}))["options"]["redeal"]
    with pytest.raises(Invalid, match="redeal"):
        plans.checked(CALLBREAK, plans.Plan("Cup", "duplicate", options={"redeal": True}))
    columns = plans.checked(CALLBREAK, plans.Plan("Cup", "duplicate", options={"eight": True}))
    cards = boards.store([(1, Setup(3, ONE_SUIT_EACH, {"redeal": True}))])
    cup = Tournament(game="callbreak", set_boards=cards, **columns)
    assert plans.set_board(cup, 1).options == {"eight": True, "redeal": False}


def test_a_deal_that_is_played_again_cannot_be_thrown_in():
    cards = [(1, Setup(3, ONE_SUIT_EACH, {"eight": True, "redeal": True}))]
    room, host = Room.objects.get(game="callbreak"), Player.objects.create(name="Asha")
    table = practice.open_table(room, host, cards, alone=True, options={"redeal": True})
    assert (table.options["redeal"], table.deals.get().options) == (False, {"eight": True})
