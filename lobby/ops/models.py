from django.db import models

from lobby import ids


class Heartbeat(models.Model):
    """When a worker was last at work, by the database's clock."""

    process = models.CharField(primary_key=True, max_length=ids.LENGTH)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"worker {self.process} at {self.at}"
