"""Becoming a player."""

from django.db import transaction
from django.http import HttpRequest
from ninja import Router

from lobby.accounts.identity import create_guest
from lobby.accounts.names import clean_name
from lobby.accounts.renaming import rename
from lobby.api import bodies, shapes, tokens
from lobby.api.auth import caller
from lobby.rooms.listings import my_tables

router = Router(tags=["Players"])


@router.post("/guests", auth=None, response=shapes.Guest)
def become_a_guest(request: HttpRequest, body: bodies.Name) -> shapes.Guest:
    """Makes a new player. Keep the token: it cannot be shown again."""
    with transaction.atomic():
        player = create_guest(clean_name(body.name), request.META["REMOTE_ADDR"])
        return shapes.Guest(id=player.id, token=tokens.issue(player))


@router.get("/me", response=shapes.Me)
def who_am_i(request: HttpRequest) -> shapes.Me:
    """The token's player and their open tables, those that wait on them first."""
    player = caller(request)
    return shapes.Me(id=player.id, name=player.name, tables=[table.id for table in my_tables(player.id)])


@router.post("/me", response=shapes.Me)
def change_name(request: HttpRequest, body: bodies.Name) -> shapes.Me:
    rename(caller(request), body.name)
    return who_am_i(request)
