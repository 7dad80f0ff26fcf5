import hashlib

import pytest
from django.db import OperationalError

from lobby.api import tokens
from lobby.api.models import Token
from lobby.core import prepared
from lobby.core.refusals import TooMany
from lobby.guards import limits
from lobby.profile import bans
from lobby.tables.play import locking
from tests.harness.programs import Program, everything_stored
from tests.harness.tables import Party
from tests.harness.visitors import visitor

pytestmark = pytest.mark.django_db
PASS = {"version": 1, "action": "P"}


def raising(error):
    def fail(*args, **kwargs):
        raise error

    return fail


def test_only_a_tokens_hash_is_stored():
    token = Program.named("Asha").token
    [row] = Token.objects.values()
    assert row["digest"] == hashlib.sha256(token.encode()).hexdigest() and token not in str(row)


def test_a_cookie_is_no_token_a_wrong_token_is_no_spectator_and_a_ban_holds():
    party = Party().start()
    path, browser, north = f"/tables/{party.id}", Program(), Program.of(party[0])
    browser.client.cookies = visitor(party[0]).cookies
    assert browser.get(path)["hand"] == []
    browser.post(f"{path}/moves", PASS, 401)
    Program("wrong").get(path, 401)
    Program("two words").get(path, 401)
    assert browser.client.get("/api/v1/me")["WWW-Authenticate"] == "Bearer"
    assert "no-store" in north.client.get(f"/api/v1{path}")["Cache-Control"]
    bans.ban(party[0])
    north.get(path, 403)


def test_bad_requests_get_their_status_and_reason_and_change_nothing():
    party = Party().start()
    north, table = Program.of(party[0]), f"/tables/{party.id}"
    moves, before = f"{table}/moves", everything_stored()
    for method, path, body, status, reason in [
        ("GET", "", b"", 404, "no such call"),
        ("POST", "/", b"", 404, "no such call"),
        ("POST", "/nothing", b"", 404, "no such call"),
        ("GET", "/tables/%00", b"", 404, "no such table"),
        ("GET", f"/tables/{'a' * 16}/deals", b"", 404, "no such table"),
        ("DELETE", table, b"", 405, "Method"),
        ("GET", moves, b"", 405, "Method"),
        ("POST", "/openapi.json", b"", 405, "Method"),
        ("GET", "/tables?game=%00", b"", 422, "bridge"),
        ("GET", f"/tables?offset={10**30}", b"", 422, "offset"),
        ("POST", moves, b"", 422, "required"),
        ("POST", moves, b"{", 422, "JSON"),
        ("POST", moves, b"[]", 422, "JSON"),
        ("POST", moves, b"\xff", 422, "UTF-8"),
        ("POST", moves, b"[" * 4000, 422, "nested"),
        ("POST", moves, b"x" * 5000, 413, "at most"),
        ("POST", moves, b"x" * 3_000_000, 413, "at most"),
        ("POST", moves, PASS | {"version": True}, 422, "version"),
        ("POST", moves, PASS | {"version": "1"}, 422, "version"),
        ("POST", moves, PASS | {"version": 10**40}, 409, "moved on"),
        ("POST", moves, PASS | {"action": "P\0"}, 422, "printable"),
        ("POST", moves, PASS | {"action": "\ud800"}, 422, "action"),
        ("POST", moves, PASS | {"alert": "\0"}, 422, "U+0000"),
        ("POST", f"{table}/join", {"seat": True}, 422, "seat"),
        ("POST", "/guests", {"name": "A\0"}, 422, "U+0000"),
        ("POST", "/guests", {"name": "A\ud800"}, 422, "name"),
        ("POST", "/guests", {"name": " "}, 422, "name"),
        ("POST", "/tables", {"game": "chess"}, 422, "callbreak"),
        ("POST", "/tables", {"game": "bridge", "public": 1}, 422, "public"),
        ("POST", "/tables", {"game": "bridge", "options": {"\ud800": 1}}, 422, "option"),
        ("POST", "/tables", {"game": "callbreak", "options": {"deals": True}}, 422, "deals"),
    ]:
        assert reason in north.call(method, path, body, status)["detail"], (path, body)
    assert everything_stored() == before
    assert north.client.get(f"/api/v1{moves}")["Allow"] == "POST"
    assert north.post(moves, b'\xef\xbb\xbf{"version": 1,\r\n"action": "pass"}\r\n')["version"] == 2


@pytest.mark.parametrize("failing", [(prepared, "insert"), (tokens, "holder")])
def test_when_the_database_fails_the_caller_hears_that_the_move_was_not_made(monkeypatch, failing):
    party = Party().start()
    north = Program.of(party[0])
    monkeypatch.setattr(*failing, raising(OperationalError("disk full")))
    assert "move was not made" in north.post(f"/tables/{party.id}/moves", PASS, 503)["detail"]
    assert party.actions == []


def test_a_limit_says_how_long_to_wait_and_a_crash_is_json_too(monkeypatch):
    monkeypatch.setattr(limits, "spend", raising(TooMany("Slow down.", 7)))
    response = Program().client.post("/api/v1/guests", {"name": "Asha"}, "application/json")
    assert (response.status_code, response["Retry-After"]) == (429, "7")
    assert response.json() == {"detail": "Slow down."}
    monkeypatch.setattr(locking, "read", raising(ValueError("secret")))
    assert Program().get("/tables/any", 500) == {"detail": "Internal Server Error."}
