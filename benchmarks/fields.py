"""Large tournaments, written straight into the database up to the round that is to be measured."""

from datetime import timedelta
from random import Random

from django.db.models import Count
from django.utils import timezone

from lobby.accounts.models import Player
from lobby.api import tokens
from lobby.rooms.models import Room
from lobby.tables.models import Status, Table
from lobby.tournaments import field, organising, plans
from lobby.tournaments.formats import swiss
from lobby.tournaments.models import Entrant, Meeting, Member, Tournament

LAST_ROUND = plans.MOST_ROUNDS


class Field:
    """Waits for its start or, with `round` above 1, is a Swiss that is paused before that round."""

    def __init__(
        self, game: str, format: str, entrants: int, round: int, organiser: Player | None = None
    ) -> None:
        organiser = organiser or Player.objects.create(name="Organiser")
        plan = plans.Plan("Open", format, LAST_ROUND)
        row = organising.create(Room.objects.filter(game=game)[0], organiser, plan)
        self.id, self.round = row.id, round
        self.organiser = {"Authorization": f"Bearer {tokens.issue(organiser)}"}
        sides = Entrant.objects.bulk_create(Entrant(tournament=row) for _ in range(entrants))
        places = sides * len(row.sides[0])
        players = Player.objects.bulk_create(Player(name=f"Player {n}") for n in range(len(places)))
        Member.objects.bulk_create(
            Member(tournament=row, entrant=side, player=player)
            for side, player in zip(places, players, strict=True)
        )
        if round > 1:
            _play_rounds(row, round - 1)

    def seated(self) -> int:
        """The number of the round's tables once all are dealt, and until then 0."""
        meetings = Meeting.objects.filter(tournament=self.id, round=self.round)
        paired, seated = meetings.aggregate(paired=Count("pk"), seated=Count("table")).values()
        return int(seated) if seated == paired else 0

    def stop(self) -> None:
        """So that its clocks and computers are no part of the next measurement."""
        stopped = {"status": Status.ABANDONED, "due_at": None}
        Tournament.objects.filter(pk=self.id).update(**stopped)
        Table.objects.filter(event=self.id).update(**stopped, deadline=None, computer_at=None)


def _play_rounds(row: Tournament, rounds: int) -> None:
    """With the real pairing, and results drawn by lot."""
    rng, sides, played = Random(0), len(row.sides), list[Meeting]()
    field.settle_partners(row, rng)
    playing = [*field.still_in(row)]
    playing += field.add_computers(row, -len(playing) % sides)
    for round in range(1, rounds + 1):
        tallies = swiss.tally(playing, (each.outcome for each in played), {})
        for number, lineup in enumerate(swiss.pair(tallies, sides, [each.lineup for each in played], rng), 1):
            results = [[rng.randrange(-50, 50) for _ in lineup] for _ in range(row.options["deals"])]
            played.append(Meeting(tournament=row, round=round, number=number, lineup=lineup, results=results))
    Meeting.objects.bulk_create(played)
    row.status, row.round, row.paused = Status.PLAYING, rounds, True
    row.round_ended_at = timezone.now() - timedelta(minutes=1)
    row.save()
