from datetime import timedelta

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.utils import timezone

from lobby.accounts.models import Player
from tests.harness.tables import Party, Time
from tests.harness.visitors import visitor, words

pytestmark = pytest.mark.django_db
COOKIE = settings.SESSION_COOKIE_NAME


def test_viewing_pages_stores_no_player_and_no_session(client):
    for address in (
        "/",
        "/me/",
        "/matches/",
        "/tables/",
        "/rooms/bridge/",
        "/rooms/bridge/new/friends/",
        "/rules/bridge/",
    ):
        assert client.get(address).status_code == 200
    assert not Player.objects.exists()
    assert not Session.objects.exists()


def test_the_identity_lasts_a_year_from_the_latest_visit(client, monkeypatch):
    time = Time(monkeypatch)
    assert client.post("/me/", {"name": "Asha"}).cookies[COOKIE]["max-age"] == 365 * 86_400
    assert COOKIE not in client.get("/").cookies
    time.passes(days=364)
    assert COOKIE in client.get("/").cookies
    assert Session.objects.get().expire_date == timezone.now() + timedelta(days=365)
    time.passes(days=364)
    assert "Asha" in words(client.get("/"))
    time.passes(days=366)
    assert "Asha" not in words(client.get("/"))


def test_a_session_key_from_before_does_not_become_the_identity(client):
    before = client.session.session_key
    client.post("/me/", {"name": "Asha"})
    assert client.cookies[COOKIE].value != before


def test_someone_whose_player_was_deleted_starts_afresh(client):
    client.post("/me/", {"name": "Asha"})
    Player.objects.all().delete()
    assert "Guest" in words(client.get("/"))
    client.post("/me/", {"name": "Ben"})
    assert Player.objects.get().name == "Ben"


def test_a_new_name_shows_at_the_table_and_stays_text():
    party = Party(people=2)
    client, revision = visitor(party[0]), party.row.revision
    assert client.post("/me/", {"name": "<i>Asha</i>"}, headers={"HX-Request": "true"}).status_code == 204
    assert party.row.revision > revision
    assert party.screen(1).seats[0].name == "<i>Asha</i>"
    for address in ("/", "/me/", "/rooms/bridge/", f"/t/{party.id}/"):
        page = client.get(address).text
        assert "&lt;i&gt;Asha" in page
        assert "<i>" not in page


def test_a_name_typed_on_sitting_down_is_taken_by_a_returning_player_too():
    party, player = Party(people=1), Player.objects.create(name="Sunny Yak")
    visitor(player).post(f"/t/{party.id}/sit/", {"name": "Ben"})
    assert party.screen().seats[1].name == "Ben"


@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
def test_a_refused_name_says_why_and_stores_nothing(client, headers):
    response = client.post("/me/", {"name": "x" * 31}, headers=headers)
    assert response.status_code == 422
    assert "at most 30 characters" in response.text
    assert not Player.objects.exists()
