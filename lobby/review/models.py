from django.db import models


class Analysis(models.Model):
    """Of one deal and its play, shared by every table and file that holds the same. See `analyses`."""

    id = models.CharField(primary_key=True, max_length=64)
    # The deal record, with no names.
    record = models.JSONField()
    parts = models.PositiveSmallIntegerField()
    done = models.PositiveSmallIntegerField(default=0)
    findings = models.JSONField(default=dict)
    # At the current part.
    failures = models.PositiveSmallIntegerField(default=0)
    # Who asked: a player's id, or else their network. Both are cleared when it is finished or given up.
    asker = models.CharField(max_length=64, default="", db_default="")
    network = models.CharField(max_length=64, default="", db_default="")
    # Its place in the queue, as a time in the past. It is `due_at` between parts.
    turn = models.DateTimeField(null=True)
    due_at = models.DateTimeField(null=True, db_index=True)

    def __str__(self) -> str:
        return f"analysis {self.id[:8]}: {self.done} of {self.parts}"

    @property
    def finished(self) -> bool:
        return self.done == self.parts

    @property
    def failed(self) -> bool:
        return self.due_at is None and not self.finished


class ComputerPlay(models.Model):
    """A deal as computers play it in every seat, made a move at a time. See `computer_plays`."""

    id = models.CharField(primary_key=True, max_length=64)
    # The deal record so far.
    record = models.JSONField()
    # The seat that a person had, the level of the computer in it, and that of the others.
    seat = models.PositiveSmallIntegerField()
    level = models.CharField(max_length=16)
    others = models.CharField(max_length=16)
    # In a challenge the others answer as they do to people, so it needs the deal's number too.
    challenge = models.CharField(max_length=16, blank=True)
    number = models.PositiveSmallIntegerField()
    moves = models.PositiveSmallIntegerField(default=0)
    # At the current move.
    failures = models.PositiveSmallIntegerField(default=0)
    scores = models.JSONField(null=True)
    facts = models.JSONField(default=dict)
    # Its place in the queue, as a time in the past. It is `due_at` between moves.
    turn = models.DateTimeField()
    due_at = models.DateTimeField(null=True, db_index=True)

    def __str__(self) -> str:
        return f"computers' play {self.id[:8]}"
