import re
from collections import defaultdict

import pytest
from channels.testing import WebsocketCommunicator
from django.contrib import admin
from django.db import transaction
from django.test import Client
from django.urls import get_resolver, resolve

from cardsite.asgi import sockets
from lobby import ids
from lobby.core.database import in_db
from lobby.routing import websocket_urlpatterns
from lobby.series import buttons
from lobby.tables.models import Deal, Table
from lobby.tables.seats import presence
from lobby.tables.views import COMMANDS
from tests.harness.files import body_of
from tests.harness.processes import PATIENCE
from tests.harness.sockets import running
from tests.lobby.guards import routes
from tests.lobby.guards.cast import ROLES, Cast, stored

# A CSRF token or a hash, and the offer of a first shuffle.
FRESH_EACH_TIME = re.compile(r'\b[A-Za-z0-9]{64}\b|name="offer" value="[^"]*"')


def each_entry(entries):
    return pytest.mark.parametrize("entry", entries, ids=lambda entry: entry.request)


def all_routes(patterns, prefix=""):
    for each in patterns:
        route = prefix + (str(each.pattern).removeprefix("^") if prefix else str(each.pattern))
        if hasattr(each, "url_patterns"):
            yield from all_routes(each.url_patterns, route)
        else:
            yield route


def sample_path(entry):
    return entry.request.split()[1].format_map(defaultdict(ids.new_id))


def test_every_route_command_and_socket_has_an_entry():
    matches = [resolve(sample_path(entry)) for entry in routes.HTTP]
    # Ninja's own index is shadowed by ours, and the admin has a test of its own below.
    ours = {route for route in all_routes(get_resolver().url_patterns) if not route.startswith("admin/")}
    assert ours - {match.route for match in matches} - {"api/v1/"} == set()
    for view, commands in (("tables:command", COMMANDS), ("series:command", buttons.COMMANDS)):
        assert {match.kwargs["verb"] for match in matches if match.view_name == view} == set(commands)
    for socket in websocket_urlpatterns:
        assert any(socket.resolve(sample_path(entry)[1:]) for entry in routes.SOCKETS), socket


def ask(client, entry, path):
    if entry.request.startswith("GET"):
        return client.get(path)
    if path.startswith("/api/"):
        return client.post(path, entry.body or "", content_type="application/json")
    return client.post(path, entry.body)


def assert_no_secret(text):
    """Of a deal that is in play or still to come."""
    in_play = Deal.objects.filter(scores__isnull=True, table__status="playing").values_list("secret")
    secrets = [secret for (secret,) in (*in_play, *Table.objects.values_list("next_secret")) if secret]
    assert not any(secret in text for secret in secrets)


def content(response):
    body = body_of(response)
    assert_no_secret(text := body.decode(errors="replace"))
    return FRESH_EACH_TIME.sub("", text)


@pytest.fixture(scope="class")
def cast(django_db_setup, django_db_blocker):
    """Made once for a class, each of whose tests is rolled back to this point."""
    with django_db_blocker.unblock(), transaction.atomic():
        yield Cast()
        transaction.set_rollback(True)


@pytest.mark.django_db
@pytest.mark.sqlite_only
class TestEveryEntry:
    @each_entry(routes.HTTP)
    def test_a_route_gives_each_kind_of_visitor_only_their_due(self, cast, entry, time):
        path, before = cast.path(entry), stored()
        for role, status in zip(ROLES, entry.statuses, strict=True):
            with transaction.atomic():
                client = cast.client(role, path)
                response = ask(client, entry, path)
                seen = content(response)
                assert response.status_code == status, (role, seen[:300])
                if status >= 400 or entry.request.startswith("GET"):
                    assert stored() == before, role
                if role != "another seat":
                    assert [place for place in cast.unlisted if place in seen and place not in path] == [], (
                        role
                    )
                if entry.request.startswith("GET"):
                    cast.move_hidden_cards()
                    assert content(ask(client, entry, path)) == seen, role
                transaction.set_rollback(True)

    @each_entry([entry for entry in routes.PAGES if entry.request.startswith("POST")])
    def test_no_form_is_taken_without_its_csrf_token(self, cast, entry):
        client = Client(enforce_csrf_checks=True)
        client.cookies, before = cast.client("another seat", "/").cookies, stored()
        assert ask(client, entry, cast.path(entry)).status_code == 403
        assert stored() == before


@pytest.mark.django_db
def test_moving_hidden_cards_does_show_to_the_one_who_holds_them(time):
    cast = Cast()
    cast.players["holder"] = cast.party[0]
    path = f"/t/{cast.party.id}/"
    client = cast.client("holder", path)
    seen = content(client.get(path))
    cast.move_hidden_cards()
    assert content(client.get(path)) != seen


@pytest.mark.django_db
def test_a_secret_that_leaked_would_be_noticed():
    table = Cast().party.row
    assert_no_secret(table.deals.first().secret)
    for secret in (table.deals.last().secret, table.next_secret):
        with pytest.raises(AssertionError):
            assert_no_secret(f"<p>{secret}</p>")


@pytest.mark.django_db
def test_the_admin_sends_every_player_to_its_sign_in_page():
    cast = Cast()
    pages = [f"/admin/{model._meta.app_label}/{model._meta.model_name}/" for model in admin.site._registry]
    for role in ROLES:
        client = cast.client(role, "/")
        for path in ("/admin/", *pages, *(f"{page}{cast.party.id}/change/" for page in pages)):
            assert client.get(path).url.startswith("/admin/login/"), (role, path)


async def first_frame(path, client, origin="http://localhost"):
    headers = {
        "host": "localhost",
        "origin": origin,
        "cookie": client.cookies.output(attrs=[], header="", sep=";").strip(),
        "authorization": client.defaults.get("HTTP_AUTHORIZATION"),
    }
    socket = WebsocketCommunicator(sockets, path, [(k.encode(), v.encode()) for k, v in headers.items() if v])
    try:
        if not (await socket.connect(PATIENCE))[0]:
            return None
        while (frame := (await socket.receive_output(PATIENCE)).get("text", "")).startswith('{"now"'):
            pass
        return frame or None
    finally:
        await socket.disconnect(timeout=PATIENCE)


def view_in(frame):
    """Without what connecting itself changes: the revision, and who is present."""
    return re.sub(r'data-revision="\d+"', "", re.split(r'<[^<]*id="chat', frame)[0])


@pytest.mark.asyncio
@pytest.mark.django_db(transaction=True)
@each_entry(routes.SOCKETS)
@pytest.mark.sqlite_only
async def test_a_socket_gives_each_kind_of_visitor_only_their_due(entry):
    cast = await in_db(Cast)
    path = cast.path(entry)
    # With a second tab open, the seat is not marked as away between its sockets.
    await in_db(presence.arrive, cast.party.id, cast.party[3].id)
    async with running():
        for role, status in zip(ROLES, entry.statuses, strict=True):
            client = await in_db(cast.client, role, path)
            assert await first_frame(path, client, origin="http://elsewhere.example") is None
            frame = await first_frame(path, client)
            assert (101 if frame else 403) == status, role
            await in_db(assert_no_secret, frame or "")
            if frame and role != "another seat":
                assert [place for place in cast.unlisted if place in frame and place not in path] == [], role
            if frame and cast.party.id in path:
                await in_db(cast.move_hidden_cards)
                assert view_in(await first_frame(path, client)) == view_in(frame), role
