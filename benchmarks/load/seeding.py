"""Matches under way, made by the site's own functions in its database. It runs with the site's settings."""

import json
from itertools import count
from random import Random

from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction

from benchmarks.load.clients import choose
from lobby.accounts.identity import EPOCH_KEY, SESSION_KEY
from lobby.accounts.models import Player
from lobby.rooms.models import Room
from lobby.tables.models import Author
from lobby.tables.play import match
from lobby.tables.play.locking import changing
from lobby.tables.seats import seating

# Tables that wait for their turn in a benchmark must not run out of time.
CLOCK = 86_400
CARDS = 52


def session_of(player: Player) -> str:
    session = SessionStore()
    session.update({SESSION_KEY: player.pk, EPOCH_KEY: player.epoch})
    session.create()
    return str(session.session_key)


def _table(room: Room, rng: Random, at: tuple[int, int] | None, clock: int) -> tuple[str, list[str]]:
    players = [Player.objects.create(name=f"Guest {rng.randrange(10**6)}") for _ in range(4)]
    longest = max(
        value for option in room.rules.options if option.key == "deals" for value, _ in option.choices
    )
    table = seating.create_table(room, players[0], public=True, options={"clock": clock, "deals": longest})
    with changing(table.id) as locked:
        for seat, player in zip(locked.seats[1:], players[1:], strict=True):
            seating.occupy(locked, seat, player, False)
        match.begin(locked)
        head_start = rng.randrange(60)
        for made in count():
            locked.save()
            seat, legal = next(iter(locked.game.legal(locked.state).items()))
            view = locked.game.view(locked.state, seat) if at else None
            if view is None and made == head_start:
                break
            if view and view.phase == "play" and (len(locked.deals), CARDS + 1 - sum(view.cards_left)) == at:
                break
            match.play(locked, seat, choose(legal, rng), Author.PERSON)
    return table.id, list(map(session_of, players))


@transaction.atomic
def main(tables: int, games: list[str], at: tuple[int, int] | None, clock: int | None) -> None:
    """Prints each table's id and its four sessions. `at` is the deal, and the card to be played next."""
    rng, rooms = Random(tables), [Room.objects.filter(game=game)[0] for game in games]
    print(
        json.dumps([_table(rooms[number % len(rooms)], rng, at, clock or CLOCK) for number in range(tables)])
    )
