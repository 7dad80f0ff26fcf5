"""The largest of each thing that a page can show, written straight into the site's database."""

import json
import zlib
from collections.abc import Sequence
from random import Random

from django.db import transaction
from django.utils import timezone

from benchmarks import challenges
from benchmarks.fields import LAST_ROUND, Field
from benchmarks.load.seeding import session_of
from games.exchange import files
from lobby.accounts.models import Player
from lobby.files import importing, reading, storing
from lobby.rooms.models import Room
from lobby.series import fixtures, organising
from lobby.tables.models import Author, Status, Table
from lobby.tables.play import match
from lobby.tables.play.locking import changing
from lobby.tables.seats import seating
from lobby.tournaments import director, pairing
from lobby.tournaments.models import Meeting, Tournament

ENTRIES, LISTED_TABLES, WEEKS, WEEKLY_PAIRS, DAILY_ENTRANTS = 1000, 1000, 200, 100, 10_000
ENDS_A_DEAL = ("claim", "fold", "pack", "show")


def waiting_tournament(host: Player, game: str, format: str, entries: int = ENTRIES) -> Tournament:
    return Tournament.objects.get(pk=Field(game, format, entries, 1, host).id)


def _play_rounds(row: Tournament, rounds: int) -> None:
    """With the real pairing, results drawn by lot, and no tables."""
    rng = Random(0)
    for _ in range(rounds):
        director.begin_round(row)
        played = list(row.meetings.filter(round=row.round))
        for meeting in played:
            scores = (10 * rng.randrange(-60, 60) for _ in range(row.options["deals"]))
            meeting.results = [[score, -score] for score in scores]
        Meeting.objects.bulk_update(played, ["results"])
        row.round_ended_at = timezone.now()


def last_round(host: Player, format: str) -> str:
    """A full field of Bridge in its last round. Its clocks are stopped."""
    row = waiting_tournament(host, "bridge", format)
    _play_rounds(row, LAST_ROUND - 1)
    director.begin_round(row)
    pairing.seat(row, list(row.meetings.filter(round=row.round)))
    row.due_at = None
    row.save()
    Table.objects.filter(event=row.id).update(due_at=None, deadline=None)
    return row.id


def _finished_week(host: Player) -> Tournament:
    week = waiting_tournament(host, "bridge", "duplicate", WEEKLY_PAIRS)
    _play_rounds(week, 2)
    week.status, week.finished_at, week.due_at = Status.FINISHED, timezone.now(), None
    week.revision += 1
    week.save()
    return week


def full_season(host: Player) -> str:
    """Nobody plays twice, which makes the longest ladder."""
    first = _finished_week(host)
    series = organising.create(first.id, host, organising.Settings.suiting(first))
    for _ in range(WEEKS - 1):
        fixtures.enrol(series, _finished_week(host))
    return series.id


def _dragging(game: str, tokens: Sequence[str], legal: Sequence[str], rng: Random) -> str:
    """In Bridge, the longest auction. Elsewhere, any move that keeps the deal going."""
    if game == "bridge" and "P" in legal:
        passes = len(tokens) - len(" ".join(tokens).rstrip("P ").split())
        others = sorted(set(legal) - {"P"}, key=lambda call: (call[0] != "X", legal.index(call)))
        return others[0] if others and passes >= 2 + (passes == len(tokens)) else "P"
    return rng.choice([token for token in legal if not token.startswith(ENDS_A_DEAL)] or legal)


def longest_match(host: Player, room: Room) -> str:
    """With the most seats and deals, played to its end."""
    most = {
        option.key: max(value for value, _ in option.choices if value)
        for option in room.rules.options
        if option.key in ("deals", "seats")
    }
    table, rng = seating.create_table(room, host, public=True, options=most), Random(0)
    with changing(table.id) as locked:
        for seat in locked.seats[1:]:
            seating.occupy(locked, seat, Player.objects.create(name="Guest"), False)
        match.begin(locked)
        while locked.table.status == Status.PLAYING:
            if not locked.deals[-1].pk:
                locked.save()
            seat, legal = next(iter(locked.game.legal(locked.state).items()))
            tokens = [token for _, token in locked.played[-1].actions]
            match.play(locked, seat, _dragging(room.game, tokens, legal, rng), Author.PERSON)
    return table.id


def full_room() -> None:
    room = Room.objects.filter(game="bridge")[0]
    for number in range(LISTED_TABLES):
        seating.create_table(room, Player.objects.create(name=f"Host {number}"), public=True)


def longest_import(host: Player, data: bytes) -> str:
    """The first batch of boards stands for each of the rest, which saves reading them."""
    source = importing.accept(host, importing.Offer(zlib.compress(data, 1), len(data), "club.pbn", "", None))
    first = reading.take(reading.boards_in(data, source.name), reading.BATCH).rows
    for done in range(0, files.MAX_BOARDS, reading.BATCH):
        rows = tuple(reading.Row(**vars(row) | {"ordinal": done + row.ordinal}) for row in first)
        storing.store(source.pk, reading.Batch(rows, 1.0, done + reading.BATCH == files.MAX_BOARDS))
    return source.pk


@transaction.atomic
def a_season() -> None:
    print(json.dumps(full_season(Player.objects.create(name="Secretary"))))


@transaction.atomic
def the_rest() -> None:
    """Prints the ids, and the session of the player whose things they are."""
    host = Player.objects.create(name="Organiser")
    full_room()
    made = {
        "tournament": last_round(host, "duplicate"),
        "waiting": waiting_tournament(host, "bridge", "swiss").id,
        "match": longest_match(host, Room.objects.filter(game="bridge")[0]),
        "daily": challenges.field(DAILY_ENTRANTS, 0).id,
        "session": session_of(host),
    }
    print(json.dumps(made))
