from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.protocol import AnyGame
from lobby import ids
from lobby.accounts.models import Player
from lobby.rooms.models import Room
from lobby.tables.models import BoardSet, Table

TITLE_LIMIT = 60


class Use(models.TextChoices):
    DAILY = "daily"
    SCORE = "score"
    LESSON = "lesson"


class Progress(models.TextChoices):
    PLAYING = "playing"
    FINISHED = "finished"
    GIVEN_UP = "given-up"


class Challenge(models.Model):
    id = models.CharField(primary_key=True, max_length=ids.LENGTH, default=ids.new_id, editable=False)
    use = models.CharField(max_length=8, choices=Use)
    room = models.ForeignKey(Room, models.PROTECT, related_name="+")
    game = models.CharField(max_length=32)
    day = models.DateField(null=True)
    maker = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="challenges")
    title = models.CharField(max_length=TITLE_LIMIT, blank=True)
    boards = models.ForeignKey(BoardSet, models.PROTECT, related_name="+")
    # Of every attempt's table.
    options = models.JSONField()
    seat = models.PositiveSmallIntegerField()
    # A lesson's: for each deal, its paragraphs.
    commentary = models.JSONField(default=list)
    # See `ranking.Ranking`.
    ranking = models.JSONField(default=dict)
    # When a large field is next ranked.
    due_at = models.DateTimeField(null=True, db_index=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "game"], name="one_daily_per_game")]

    def __str__(self) -> str:
        return f"{self.use} challenge {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("challenges:challenge", args=[self.id])

    @property
    def rules(self) -> AnyGame:
        return self.room.rules

    @property
    def deals(self) -> int:
        return int(self.options["deals"])

    @property
    def name(self) -> str:
        values: dict[str, Any] = {"game": self.room.about.name.render(_)}
        if self.day:
            return _("Daily %(game)s, %(day)s") % (values | {"day": date_format(self.day, "j F")})
        if self.use == Use.LESSON:
            return self.title or _("A %(game)s lesson") % values
        return _("Beat %(name)s at %(game)s") % (values | {"name": self.maker or _("Former player")})

    @property
    def running(self) -> bool:
        """Only a daily ends, and it can still be played late."""
        return self.day is None or self.day >= timezone.localdate()


class Attempt(models.Model):
    id = models.CharField(primary_key=True, max_length=ids.LENGTH, default=ids.new_id, editable=False)
    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="attempts", db_index=False)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="attempts")
    table = models.OneToOneField(Table, models.CASCADE, related_name="+")
    # The table is the match from which the challenge was made, and no page may link to it.
    original = models.BooleanField(default=False)
    progress = models.CharField(max_length=8, choices=Progress, default=Progress.PLAYING)
    # A daily's, if this was begun on the day.
    day = models.DateField(null=True)
    # `Game.result` of each finished deal, once the attempt is over.
    results = models.JSONField(default=list)
    # It is over, and the challenge's `ranking` does not know yet.
    unranked = models.BooleanField(default=False)
    started_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["challenge", "player"], name="one_attempt_each")]

    def __str__(self) -> str:
        return f"attempt {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("challenges:attempt", args=[self.challenge_id, self.id])

    @property
    def name(self) -> str:
        return self.player.name if self.player else _("Former player")
