from django.db import models
from django.utils import timezone

from lobby import ids


class Allowance(models.Model):
    """How much of one rate somebody has used in the period that ends at `ends`, in seconds since 1970."""

    key = models.CharField(primary_key=True, max_length=100)
    ends = models.BigIntegerField()
    used = models.PositiveIntegerField()

    def __str__(self) -> str:
        return self.key


class Lease(models.Model):
    """When a web process was last alive."""

    process = models.CharField(primary_key=True, max_length=ids.LENGTH)
    seen_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"process {self.process} at {self.seen_at}"


class Socket(models.Model):
    """An open socket of any kind. It counts for as long as its process has a lease."""

    network = models.CharField(max_length=64, db_index=True)
    player = models.CharField(max_length=ids.LENGTH, blank=True, db_index=True)
    process = models.CharField(max_length=ids.LENGTH, db_index=True)
    seen_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"socket {self.pk}"
