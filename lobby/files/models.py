"""What is stored of an import. Its boards are added only by `storing.store`."""

import json
from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games import registry
from games.exchange.formats import plain
from games.exchange.jsonlines import with_safe_text
from games.protocol import AnyGame
from games.recorded import Recorded
from games.text import Text
from lobby import ids
from lobby.accounts.models import Player
from lobby.files.reading import unpacked

NAME_LIMIT = 80


class Stage(models.TextChoices):
    READING = "reading"
    READ = "read"
    FAILED = "failed"
    DELETED = "deleted"


class Import(models.Model):
    id = models.CharField(primary_key=True, max_length=ids.LENGTH, default=ids.new_id, editable=False)
    owner = models.ForeignKey(Player, models.CASCADE, related_name="imports")
    # The file's; empty for pasted text.
    name = models.CharField(max_length=NAME_LIMIT, blank=True)
    size = models.PositiveIntegerField()
    # A keyed hash of the importer's network.
    network = models.CharField(max_length=64, db_index=True)
    created_at = models.DateTimeField(default=timezone.now)

    stage = models.CharField(max_length=8, choices=Stage, default=Stage.READING)
    progress = models.FloatField(default=0)
    # Boards stored so far: all of them, those with a deal, and those with an error or a warning.
    done = models.PositiveIntegerField(default=0)
    good = models.PositiveIntegerField(default=0)
    troubled = models.PositiveIntegerField(default=0)
    # The keys of its deals' games, in the order met.
    games = models.JSONField(default=list)
    # Its matches between teams, once it has been read. See `team_matches.Listed`.
    matches = models.JSONField(default=list, db_default=[])
    # Readings begun since a board was last stored.
    attempts = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(null=True, db_index=True)

    def __str__(self) -> str:
        return f"import {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("files:import", args=[self.id])

    @property
    def title(self) -> str:
        """Its name, which in an older import may hold a direction override."""
        return plain(self.name)

    @property
    def rules(self) -> list[AnyGame]:
        return [registry.get(key) for key in self.games]

    @cached_property
    def has_original(self) -> bool:
        return Upload.objects.filter(source=self).exists()

    @property
    def is_unreadable_paste(self) -> bool:
        """Its text may exist nowhere else, so it is kept for its owner to mend."""
        return not (self.name or self.good or self.stage == Stage.READING)


class Upload(models.Model):
    """The file or the pasted text, byte for byte. An import made by an earlier release may have none.

    It is apart so that saving progress does not write it again.
    """

    source = models.OneToOneField(Import, models.CASCADE, primary_key=True, related_name="+")
    compressed = models.BinaryField()

    def __str__(self) -> str:
        return f"upload of {self.source_id}"


class Board(models.Model):
    """One board of a file, good or bad. See `reading.Row`."""

    source = models.ForeignKey(Import, models.CASCADE, related_name="boards", db_index=False)
    ordinal = models.PositiveIntegerField()
    number = models.PositiveIntegerField(null=True)
    line = models.PositiveIntegerField()
    game = models.CharField(max_length=32, blank=True)
    fingerprint = models.CharField(max_length=32, blank=True)
    # Boards that were imported before this was kept all have the default, which files them together.
    seats = models.PositiveSmallIntegerField(default=4)
    # JSON kept as text, which the reading process makes and no database parses.
    notes = models.TextField(blank=True)
    record = models.TextField(blank=True)
    # Of a board from a match between teams: what its fellows share, and its `reading.AtTable` as JSON.
    match = models.CharField(max_length=32, blank=True, default="", db_default="")
    at_table = models.TextField(blank=True, default="", db_default="")

    class Meta:
        ordering = ["ordinal"]
        constraints = [models.UniqueConstraint(fields=["source", "ordinal"], name="a_board_is_imported_once")]

    def __str__(self) -> str:
        return f"board {self.ordinal} of {self.source_id}"

    def get_absolute_url(self) -> str:
        return reverse("files:board", args=[self.source_id, self.ordinal])

    @cached_property
    def deal(self) -> Recorded | None:
        """With its commentary. Older rows were stored under looser rules for text."""
        return with_safe_text(Recorded.from_json(json.loads(self.record))) if self.record else None

    @property
    def remarks(self) -> list[Text]:
        """A deal's warnings, or else the error."""
        return unpacked(self.notes)
