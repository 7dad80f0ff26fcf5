"""What is stored of a series. Rows change only inside `locking.changing`, but for a fixture's placings."""

from django.db import models
from django.urls import reverse
from django.utils import timezone

from lobby import ids
from lobby.accounts.models import Player
from lobby.rooms.models import Room
from lobby.series.calendars import Weekly
from lobby.tournaments.models import Tournament


class Stop(models.TextChoices):
    """Why a weekly repeat ended by itself."""

    NONE = ""
    UNATTENDED = "unattended"
    NO_ORGANISER = "no-organiser"
    REFUSED = "refused"


class Measure(models.TextChoices):
    """What a tournament is worth on the ladder."""

    PERCENTAGES = "percentages"
    PLACES = "places"


class Series(models.Model):
    id = models.CharField(primary_key=True, max_length=ids.LENGTH, default=ids.new_id, editable=False)
    room = models.ForeignKey(Room, models.PROTECT, related_name="series")
    name = models.CharField(max_length=80)
    public = models.BooleanField(default=True)
    # The secret in an organiser's invitation, while one is out.
    code = models.CharField(max_length=ids.LENGTH, blank=True)
    # These outlast a stop, so that the form can offer them again. Monday is 0.
    weekday = models.PositiveSmallIntegerField(null=True)
    time = models.TimeField(null=True)
    zone = models.CharField(max_length=64, blank=True)
    # While it repeats: the slot of the latest weekly tournament, which is when the following one is made.
    repeats_at = models.DateTimeField(null=True)
    stopped = models.CharField(max_length=12, choices=Stop, blank=True)
    due_at = models.DateTimeField(null=True, db_index=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "series"

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("series:series", args=[self.id])

    @property
    def weekly(self) -> Weekly | None:
        """None unless it is repeating."""
        if self.repeats_at is None or self.weekday is None or self.time is None:
            return None
        return Weekly(self.weekday, self.time, self.zone)

    @property
    def season(self) -> "Season":
        """The present one."""
        return self.seasons.latest("number")

    def stop(self, why: Stop = Stop.NONE) -> None:
        """End the weekly repeat. A tournament that is already open for entries stays."""
        self.due_at, self.repeats_at, self.stopped = None, None, why


class Organiser(models.Model):
    """The longest-serving is the series' owner."""

    series = models.ForeignKey(Series, models.CASCADE, related_name="organisers", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="series_posts")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["series", "player"], name="one_post_in_a_series")]

    def __str__(self) -> str:
        return f"{self.player_id} organises {self.series_id}"


class Season(models.Model):
    series = models.ForeignKey(Series, models.CASCADE, related_name="seasons", db_index=False)
    number = models.PositiveIntegerField()
    # How many of each player's results count.
    best = models.PositiveSmallIntegerField()
    measure = models.CharField(max_length=12, choices=Measure)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["series", "number"], name="one_season_per_number")]

    def __str__(self) -> str:
        return f"season {self.number} of {self.series_id}"


class Fixture(models.Model):
    """A tournament's place in a series."""

    tournament = models.OneToOneField(Tournament, models.CASCADE, primary_key=True, related_name="fixture")
    series = models.ForeignKey(Series, models.CASCADE, related_name="fixtures", db_index=False)
    season = models.ForeignKey(Season, models.CASCADE, related_name="fixtures")
    number = models.PositiveIntegerField()
    # The time for which the present weekly repeat made it.
    slot = models.DateTimeField(null=True)
    counts = models.BooleanField(default=True)
    # A copy of the final standings, and the tournament's revision when it was taken. See `ladders`.
    placings = models.JSONField(default=list)
    revision = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["series", "number"], name="one_fixture_per_number"),
            models.UniqueConstraint(fields=["series", "slot"], name="a_week_is_made_once"),
        ]

    def __str__(self) -> str:
        return f"number {self.number} of {self.series_id}"
