"""What is stored of a table. Rows change only inside `locking.changing`."""

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games import protocol, registry
from games.protocol import Absence, AnyGame, Setup
from lobby import ids
from lobby.accounts.models import Player
from lobby.rooms.models import Room


class Status(models.TextChoices):
    WAITING = "waiting"
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"


OPEN = (Status.WAITING, Status.PLAYING)


class Ending(models.TextChoices):
    POINTS = "points"
    DRAW = "draw"
    LEFT = "left"
    TIMEOUT = "timeout"
    IDLE = "idle"
    CLOSED = "closed"


class Cover(models.TextChoices):
    """How much of a person's play the computer has taken on."""

    NONE = ""
    MOVE = "move"
    SEAT = "seat"


class Author(models.TextChoices):
    PERSON = "person"
    COMPUTER = "computer"
    CLOCK = "clock"
    # It came with a set board that starts in mid-deal.
    GIVEN = "given"


class BoardSet(models.Model):
    """Deals fixed in advance, for any number of tables to play in order. See `boards`."""

    boards = models.JSONField()

    def __str__(self) -> str:
        return f"{len(self.boards)} boards"


class Table(models.Model):
    """One match, from the first seat taken to the result."""

    id = models.CharField(primary_key=True, max_length=ids.LENGTH, default=ids.new_id, editable=False)
    room = models.ForeignKey(Room, models.PROTECT, related_name="tables")
    game = models.CharField(max_length=32)
    public = models.BooleanField()
    options = models.JSONField()
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    spectators = models.BooleanField(default=True)
    # A latecomer may take a computer's seat.
    open_seats = models.BooleanField(default=False)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    # The id of the table whose Play again made this one.
    follows = models.CharField(max_length=ids.LENGTH, blank=True, db_default="", default="")
    boards = models.ForeignKey(BoardSet, models.PROTECT, null=True, related_name="+")
    # The id of the tournament that seated this table.
    event = models.CharField(max_length=ids.LENGTH, blank=True)
    # The id of the challenge at which this table is one person's attempt.
    challenge = models.CharField(max_length=ids.LENGTH, blank=True, db_default="", default="")
    # Others have still to play the same cards, so only those seated here may look.
    sealed = models.BooleanField(default=False)
    # The ids of those who may watch although it is sealed.
    onlookers = models.JSONField(null=True)
    # So many sides go on from here. A tie across that line gets one extra deal.
    tie_cut = models.PositiveSmallIntegerField(null=True)
    extended = models.BooleanField(default=False, db_default=False)

    # For the next deal: the secret, and [player, value] for each addition to it. See `shuffling`.
    next_secret = models.CharField(max_length=64, blank=True)
    next_randomness = models.JSONField(default=list)

    # `version` rises with the game, and moves name it. `revision` rises with anything that a page shows.
    version = models.PositiveIntegerField(default=0)
    revision = models.PositiveIntegerField(default=0)
    # Each seat that may move (as a string, being a JSON key), and the version at which it was asked.
    asked = models.JSONField(default=dict)
    # The people's seats that the game is waiting for.
    waiting_on = models.JSONField(default=list)
    # Someone alone is still looking at the deal before, and the one just dealt waits for them.
    between_deals = models.BooleanField(default=False, db_default=False)
    # The version at which a take-back was asked for, the seat that asked, then those that agree.
    take_back = models.JSONField(null=True)
    # A hint or a take-back has been had. Tables from before this was noted count as aided.
    aided = models.BooleanField(default=False, db_default=True)
    # Nobody is left at a game that the computer would cover.
    set_aside = models.BooleanField(default=False)
    # What has lately happened to the people here. See `notices`.
    notices = models.TextField(blank=True, db_default="", default="")

    deadline = models.DateTimeField(null=True)
    clock_from = models.DateTimeField(null=True)
    # Seconds left on the move clock while it stands still for an answer window.
    clock_left = models.FloatField(null=True)
    paused = models.BooleanField(default=False)
    # Seconds that were left when the pause began.
    paused_left = models.FloatField(null=True)
    computer_at = models.DateTimeField(null=True)
    # Set for a gentle clock: no deal begins after this. See `round_clock`.
    ends_at = models.DateTimeField(null=True)
    # Its seconds spent waiting for each seat (as a string; "" for the computers), up to `timed_to`.
    time_taken = models.JSONField(null=True)
    timed_to = models.DateTimeField(null=True)
    # The round's time ended the match with deals still to play.
    out_of_time = models.BooleanField(default=False, db_default=False)
    # The next moment at which the worker has something to do here.
    due_at = models.DateTimeField(null=True, db_index=True)

    # Per seat, in the game's whole units.
    totals = models.JSONField(default=list)
    winners = models.JSONField(default=list)
    # Per seat, once the match is finished. Read it through `seat_places`.
    places = models.JSONField(default=list)
    ending = models.CharField(max_length=10, choices=Ending, blank=True)
    # The seat that left or ran out of time.
    ended_by = models.PositiveSmallIntegerField(null=True)

    created_at = models.DateTimeField(default=timezone.now)
    # When a person last did something here.
    active_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [models.Index(fields=["status", "room", "public"], name="tables_by_status")]

    def __str__(self) -> str:
        return f"{self.game} table {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("tables:table", args=[self.id])

    @property
    def rules(self) -> AnyGame:
        return registry.get(self.game)

    @property
    def seat_places(self) -> tuple[int, ...]:
        """Per seat, from 1, in the game's own order: as the match ended, or else as it stands."""
        return tuple(self.places) or protocol.places(self.rules, self.totals, self.options)

    @property
    def gentle(self) -> bool:
        return self.ends_at is not None

    @property
    def forfeits(self) -> bool:
        """Whether leaving or running out of time ends the match. Otherwise the computer covers."""
        return bool(self.challenge) or (self.rules.absence is Absence.FORFEIT and not self.gentle)

    @property
    def stands_as_a_score(self) -> bool:
        """Whether to offer one who played it alone a challenge from it. `challenges.making` decides."""
        fresh = not (self.boards_id or self.event or self.aided) and self.ending in (
            Ending.POINTS,
            Ending.DRAW,
        )
        return fresh and "duplicate" in self.rules.course.tournament_formats

    @property
    def pausable(self) -> bool:
        return not self.public and not self.event and not self.challenge


class Seat(models.Model):
    """A place at a table: a person's, a computer's, or (before the start) nobody's."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="seats")
    # The computer's level; empty for a person.
    computer = models.CharField(max_length=16, blank=True)
    # What a tournament's standings call this computer, or what it was called before a latecomer sat.
    computer_number = models.PositiveIntegerField(null=True)
    ready = models.BooleanField(default=False)
    # Taken by a program, which is always ready.
    scripted = models.BooleanField(default=False)
    stands_in = models.BooleanField(default=False)
    cover = models.CharField(max_length=4, choices=Cover, blank=True)
    # Clocks run out in a row.
    missed = models.PositiveSmallIntegerField(default=0)
    # A gentle clock has run out once since this person's last move.
    warned = models.BooleanField(default=False, db_default=False)
    away_since = models.DateTimeField(null=True)
    wants_pause = models.BooleanField(default=False)
    # Taken over from a computer in mid-match.
    joined_late = models.BooleanField(default=False)
    # The first deal in which this person held the cards. They look back on earlier ones as a spectator.
    first_deal = models.PositiveSmallIntegerField(default=1)
    # The person has been here, if only to look or to leave.
    attended = models.BooleanField(default=False)
    # "withdrew" or "removed": the person is out of the tournament, and cannot take the seat back.
    exit = models.CharField(max_length=10, blank=True, db_default="", default="")
    # After Play again, a free seat waits a while for the one who had it.
    kept_for = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_seat_per_number"),
            models.UniqueConstraint(fields=["table", "player"], name="one_seat_per_player"),
        ]

    def __str__(self) -> str:
        return f"seat {self.number} at {self.table_id}"


class Deal(models.Model):
    """The cards as dealt. With its actions, this is all that is stored of the play."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="deals")
    number = models.PositiveSmallIntegerField()
    # A set board's own number. A deal shuffled for this table has none.
    board = models.PositiveIntegerField(null=True)
    dealer = models.PositiveSmallIntegerField()
    hands = models.JSONField()
    options = models.JSONField(default=dict)
    extras = models.JSONField(default=dict)
    # What the shuffle was made from; empty for a set board. The secret gives away every hand.
    secret = models.CharField(max_length=64, blank=True)
    randomness = models.JSONField(default=list)
    # The position of each alerted action, and its explanation.
    alerts = models.JSONField(default=dict)
    # For each take-back: the actions that were left, the seat that asked, and the table's version then.
    take_backs = models.JSONField(default=list, db_default=[])
    # Set when the deal is played out. A deal cut short by a forfeit never gets them.
    scores = models.JSONField(null=True)
    facts = models.JSONField(default=dict)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_deal_per_number")]

    def __str__(self) -> str:
        return f"deal {self.number} at {self.table_id}"

    @property
    def setup(self) -> Setup:
        return Setup(self.dealer, tuple(map(tuple, self.hands)), self.options, self.extras)


class Action(models.Model):
    id = models.BigAutoField(primary_key=True)
    deal = models.ForeignKey(Deal, models.CASCADE, related_name="actions", db_index=False)
    position = models.PositiveSmallIntegerField()
    seat = models.PositiveSmallIntegerField()
    token = models.CharField(max_length=64)
    author = models.CharField(max_length=8, choices=Author)

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["deal", "position"], name="one_action_per_position")]

    def __str__(self) -> str:
        return f"action {self.position} of deal {self.deal_id}"


class ComputerMove(models.Model):
    """A computer's move at one position of a challenge, kept so that everyone gets it. See `answers`."""

    id = models.CharField(primary_key=True, max_length=64)
    token = models.CharField(max_length=64)

    def __str__(self) -> str:
        return f"move at {self.id[:8]}"


class Connection(models.Model):
    """A seated player's open socket. It goes with its process's lease, so a crash leaves no ghost."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    table = models.ForeignKey(Table, models.CASCADE, related_name="connections")
    process = models.CharField(max_length=ids.LENGTH, db_index=True)
    seen_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"{self.player_id} at {self.table_id}"


class Pulse(models.Model):
    """A single row: the last moment at which some web process could take a move."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"up at {self.at}"
