"""Series, and duplicates whose every result the test chooses."""

from dataclasses import replace

from lobby.series import organising
from lobby.series.organising import Settings
from lobby.tables.models import Author
from lobby.tables.play import locking, match
from tests.harness.tournaments import Event


def series_of(event, owner=None, **settings):
    return organising.create(
        event.id, owner or event.organiser, replace(Settings.suiting(event.row), **settings)
    )


def following(event, tournament_id):
    """Another tournament of the same organiser's, as an Event with nobody entered."""
    other = Event.__new__(Event)
    other.time, other.organiser, other.id, other.players = event.time, event.organiser, tournament_id, []
    return other


def bid_and_play(table_id, *contracts):
    """On each board the dealer bids this, or "P", and the rest pass. All play their first legal card."""
    with locking.changing(table_id) as locked:
        for contract in contracts:
            board = len(locked.deals)
            while locked.table.status == "playing" and len(locked.deals) == board:
                seat, legal = next(iter(locked.game.legal(locked.state).items()))
                opening = not locked.played[-1].actions
                token = contract if opening else "P" if "P" in legal else legal[0]
                match.play(locked, seat, token, Author.PERSON)
            locked.save()
