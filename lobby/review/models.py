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
