"""What is stored of a tournament. Rows change only inside `locking.changing`."""

from math import ceil

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games import registry
from games.comparisons import Comparison
from games.protocol import AnyGame
from lobby import ids
from lobby.accounts.models import Player
from lobby.rooms.models import Room
from lobby.tables.models import BoardSet, Status, Table
from lobby.tournaments.formats.table_results import COLUMNS, TableResult


class Format(models.TextChoices):
    SWISS = "swiss"
    KNOCKOUT = "knockout"
    DUPLICATE = "duplicate"
    TEAMS = "teams"


ON_SET_BOARDS = (Format.DUPLICATE, Format.TEAMS)
"""Every table plays the same cards, so a round is sealed until it ends."""


class Timing(models.TextChoices):
    STRICT = "strict"
    GENTLE = "gentle"


class Trouble(models.TextChoices):
    """Why the director is called. There is no free text, which could give a board away."""

    WAITING = "waiting"
    MISTAKE = "mistake"
    SCORE = "score"
    OTHER = "other"


class Exit(models.TextChoices):
    """Why a member is no longer playing."""

    NONE = ""
    WITHDREW = "withdrew"
    NO_SHOW = "no-show"
    # Stayed away from most of a knockout's match, or of the last round's.
    LEFT = "left"
    REMOVED = "removed"
    REPLACED = "replaced"


PUT_OUT = (Exit.REMOVED, Exit.REPLACED)
"""These are not counted as players. One who has no place in the draw is in no list, and is only kept out."""


class Tournament(models.Model):
    id = models.CharField(primary_key=True, max_length=ids.LENGTH, default=ids.new_id, editable=False)
    room = models.ForeignKey(Room, models.PROTECT, related_name="tournaments")
    game = models.CharField(max_length=32)
    organiser = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="organised")
    name = models.CharField(max_length=80)
    format = models.CharField(max_length=10, choices=Format)
    # A knockout's is set by its draw.
    rounds = models.PositiveSmallIntegerField()
    # Those of each table.
    options = models.JSONField()
    # A duplicate's: the key of one of the game's comparisons, and the movement chosen at the start.
    scored_by = models.CharField(max_length=16, blank=True)
    movement = models.CharField(max_length=16, blank=True)
    # A duplicate that is not shuffled plays these, in order.
    set_boards = models.ForeignKey(BoardSet, models.PROTECT, null=True, related_name="+")
    # Teams all meet, in as many rounds as that takes.
    round_robin = models.BooleanField(default=False, db_default=False)
    timing = models.CharField(max_length=8, choices=Timing, default=Timing.STRICT, db_default=Timing.STRICT)
    # A gentle clock's. Read it through `minutes_a_round`.
    round_minutes = models.PositiveSmallIntegerField(null=True)
    # Organisers who are not playing may watch its sealed tables.
    organisers_watch = models.BooleanField(default=False, db_default=False)
    public = models.BooleanField(default=True)
    starts_at = models.DateTimeField(null=True)

    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    # The latest round to have been paired.
    round = models.PositiveSmallIntegerField(default=0)
    # Set from the end of a round until the next is paired.
    round_ended_at = models.DateTimeField(null=True)
    paused = models.BooleanField(default=False)
    # The highest number that a computer has been given. See `field.number_computers`.
    last_computer = models.PositiveIntegerField(default=0, db_default=0)
    revision = models.PositiveIntegerField(default=0)
    due_at = models.DateTimeField(null=True, db_index=True)
    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [models.Index(fields=["room", "public", "status"], name="tournaments_by_status")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournaments:tournament", args=[self.id])

    @property
    def rules(self) -> AnyGame:
        return registry.get(self.game)

    @property
    def sides(self) -> list[list[int]]:
        """The seats of each side of a table. An entrant fills one side."""
        sides: dict[int, list[int]] = {}
        for seat, position in enumerate(self.rules.positions(self.options)):
            sides.setdefault(position.side, []).append(seat)
        return list(sides.values())

    @property
    def by_teams(self) -> bool:
        return self.format == Format.TEAMS

    @property
    def entrant_size(self) -> int:
        """A team fills every side, each at another table."""
        return sum(map(len, self.sides)) if self.by_teams else len(self.sides[0])

    @property
    def draws_each_round(self) -> bool:
        """Whether the field may change, and so takes late entries."""
        return self.format == Format.SWISS or (self.by_teams and not self.round_robin)

    @property
    def gentle(self) -> bool:
        return self.timing == Timing.GENTLE

    @property
    def forgives_a_round(self) -> bool:
        """Whether it takes two missed rounds in a row to be withdrawn."""
        return self.gentle and self.format != Format.KNOCKOUT and self.rounds > 1

    @property
    def minutes_a_round(self) -> int:
        return self.round_minutes or ceil(float(self.options["deals"] * self.rules.minutes_per_deal))

    @property
    def organiser_ids(self) -> frozenset[str]:
        further = (each.player_id for each in self.co_organisers.all())
        return frozenset(filter(None, (self.organiser_id, *further)))

    def is_organised_by(self, player_id: str | None) -> bool:
        return player_id is not None and (player_id == self.organiser_id or player_id in self.organiser_ids)

    @property
    def comparison(self) -> Comparison | None:
        return next((each for each in self.rules.comparisons if each.key == self.scored_by), None)

    @property
    def sign(self) -> int:
        """Turns a result, of which more is better, into the game's own points, and back."""
        return -1 if self.rules.course.lowest_wins else 1

    def points(self, result: int) -> int | float:
        return self.rules.points(self.sign * result)

    @property
    def boards_available(self) -> int | None:
        """None if the cards are shuffled."""
        return len(self.set_boards.boards) if self.set_boards else None

    @property
    def rounds_ended(self) -> int:
        return self.round if self.round_ended_at else max(0, self.round - 1)

    def boards_of(self, round_number: int) -> range:
        """A duplicate's board numbers run on from round to round."""
        deals = self.options["deals"]
        return range((round_number - 1) * deals + 1, round_number * deals + 1)

    def round_of(self, board: int) -> tuple[int, int]:
        """The round's number, and the board's index in it."""
        before, index = divmod(board - 1, self.options["deals"])
        return before + 1, index


class CoOrganiser(models.Model):
    """Has every power of the organiser. Merging two players may leave one with two rows."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="co_organisers")
    player = models.ForeignKey(Player, models.CASCADE, related_name="co_organised")

    def __str__(self) -> str:
        return f"{self.player_id} organises {self.tournament_id}"


class Entrant(models.Model):
    """A player, a pair or a team. Computers take the seats that it has no member for."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entrants")
    # From 1, for an entrant made to fill a gap.
    computer = models.PositiveSmallIntegerField(null=True)
    # The numbers in the names of the computers that have sat for it.
    computer_numbers = models.JSONField(null=True)
    # The place in the draw. Once there is one, partners are settled.
    slot = models.PositiveSmallIntegerField(null=True)
    # A team's own name.
    title = models.CharField(max_length=80, blank=True, default="", db_default="")
    # The place that the organiser has chosen for it, from 1, until the draw.
    number = models.PositiveSmallIntegerField(null=True)
    # The secret in a partner's invitation.
    code = models.CharField(max_length=ids.LENGTH, default=ids.new_id)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"entrant {self.pk} of {self.tournament_id}"


class Member(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="members")
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="members")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="memberships")
    # Entered through the API.
    scripted = models.BooleanField(default=False)
    exit = models.CharField(max_length=10, choices=Exit, blank=True)
    # In a team, the side of the table that this member sits on. The draw settles any not chosen.
    side = models.PositiveSmallIntegerField(null=True)
    # The secret in a substitute's invitation, while the organiser has one out.
    code = models.CharField(max_length=ids.LENGTH, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["tournament", "player"], name="one_entry_per_player")]

    def __str__(self) -> str:
        return f"{self.player_id} in {self.tournament_id}"


class Meeting(models.Model):
    """One table of one round: paired, then seated, then finished."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="meetings", db_index=False)
    round = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    # Entrants' ids, side by side.
    lineup = models.JSONField()
    boards = models.ForeignKey(BoardSet, models.PROTECT, null=True, related_name="+")
    table = models.OneToOneField(Table, models.PROTECT, null=True, related_name="meeting")
    # By side, the numbers of the computers that play for nobody.
    computer_numbers = models.JSONField(null=True)
    # The rest are set when the table has finished. See `TableResult`.
    totals = models.JSONField(null=True)
    results = models.JSONField(null=True)
    places = models.JSONField(null=True)
    offender = models.PositiveSmallIntegerField(null=True)
    absent = models.JSONField(null=True)
    void = models.BooleanField(default=False, db_default=False)
    covered = models.JSONField(null=True)
    slow = models.JSONField(null=True)
    unmanned = models.JSONField(null=True)
    # While a call for the director is unanswered: when, why, and from which seat.
    called_at = models.DateTimeField(null=True)
    called_for = models.CharField(max_length=10, choices=Trouble, blank=True, default="", db_default="")
    called_by = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["round", "number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "round", "number"], name="a_round_is_paired_once")
        ]

    def __str__(self) -> str:
        return f"round {self.round}, table {self.number} of {self.tournament_id}"

    @property
    def outcome(self) -> TableResult:
        return TableResult.stored([getattr(self, column) for column in COLUMNS])


class Adjustment(models.Model):
    """Added to the score in the standings or, in a knockout, to the points at the table in its round."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="adjustments")
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="+")
    round = models.PositiveSmallIntegerField()
    amount = models.FloatField()
    reason = models.CharField(max_length=200)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.amount:+g} for entrant {self.entrant_id}"


class Ruling(models.Model):
    """A director's score for one board at one table: averages or results, by side. The latest stands.

    With neither, it puts back what happened at the table.
    """

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="rulings")
    board = models.PositiveSmallIntegerField()
    table = models.PositiveSmallIntegerField()
    averages = models.JSONField(null=True)
    results = models.JSONField(null=True)
    facts = models.JSONField(default=dict)
    reason = models.CharField(max_length=200)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"board {self.board} at table {self.table} of {self.tournament_id}"


class Announcement(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="announcements")
    # For one table's players only.
    meeting = models.ForeignKey(Meeting, models.CASCADE, null=True, related_name="+")
    text = models.CharField(max_length=200)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.text


class Sighting(models.Model):
    """Someone with no seat in a sealed round has seen some of its boards, and so cannot be given one."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="sightings")
    round = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.CASCADE, related_name="sightings")

    def __str__(self) -> str:
        return f"{self.player_id} saw round {self.round} of {self.tournament_id}"
