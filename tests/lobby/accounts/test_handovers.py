import re

import pytest
from django.test import Client

from lobby.accounts import handovers
from lobby.accounts.identity import SESSION_KEY
from lobby.accounts.models import Handover, Player
from tests.harness.tables import Party
from tests.harness.visitors import visitor, words

pytestmark = pytest.mark.django_db


def ask(player, table=""):
    return re.search(r"/continue/[\w-]+/", visitor(player).post("/me/continue/", {"table": table}).text)[0]


def test_a_link_carries_the_player_to_the_table_once(client):
    party = Party()
    link = ask(party[0], party.id)
    assert party.id not in link
    assert link.split("/")[2] not in str(Handover.objects.values())
    assert client.post(link).url == f"/t/{party.id}/"
    assert client.session[SESSION_KEY] == party[0].id
    assert client.get(link).url == f"/t/{party.id}/"
    late = Client()
    assert "already been used" in words(late.post(link))
    assert SESSION_KEY not in late.session


def test_neither_a_preview_nor_its_owner_spends_a_link(client):
    asha = Player.objects.create(name="Asha")
    link = ask(asha, "//elsewhere.example")
    assert "play here as Asha" in words(client.get(link))
    assert "cardsite_session" not in client.cookies
    assert "already Asha" in words(visitor(asha).get(link))
    assert visitor(asha).post(link).url == "/"
    assert not Handover.objects.get().used


def test_of_two_devices_that_both_found_a_link_unused_only_one_gets_it():
    secret = handovers.offer(Player.objects.create(name="Asha"), "/")
    first, second = handovers.find(secret), handovers.find(secret)
    handovers.spend(first)
    with pytest.raises(handovers.Gone, match="already been used"):
        handovers.spend(second)


def test_a_link_lasts_ten_minutes(client, time):
    link = ask(Player.objects.create(name="Asha"))
    time.passes(seconds=599)
    assert client.get(link).status_code == 200
    time.passes(seconds=1)
    assert "has expired" in words(client.post(link))
    assert "part of it is missing" in words(client.get(link[:-3] + "/"))


def test_a_player_with_games_is_replaced_only_after_a_warning():
    party = Party()
    link, bens = ask(party[0]), visitor(party[1])
    old_key = bens.session.session_key
    assert "now plays as Ben" in words(bens.post(link))
    assert bens.session[SESSION_KEY] == party[1].id
    bens.post(link, {"replace": "1"})
    assert bens.session[SESSION_KEY] == party[0].id
    assert bens.session.session_key != old_key


def test_links_do_not_pile_up(time):
    asha, ben = (Player.objects.create(name=name) for name in ("Asha", "Ben"))
    for _ in range(8):
        handovers.offer(asha, "/")
    assert Handover.objects.count() == 5
    time.passes(days=2)
    handovers.offer(ben, "/")
    assert Handover.objects.get().player == ben


def test_a_stranger_has_nothing_to_carry(client):
    assert client.post("/me/continue/").status_code == 403
    assert not Player.objects.exists()
