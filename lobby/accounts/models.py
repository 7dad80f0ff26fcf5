from django.db import models

from lobby import ids


class Player(models.Model):
    """Someone who has acted on the site. Names need not be unique; the id tells players apart."""

    id = models.CharField(primary_key=True, max_length=ids.LENGTH, default=ids.new_id, editable=False)
    name = models.CharField(max_length=64)
    stands_in = models.BooleanField(
        default=True, help_text="Takes the place of a computer partner when their own seat has nothing to do."
    )
    banned = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name


class Handover(models.Model):
    """A link that makes another device this player. See `handovers`."""

    digest = models.CharField(max_length=64, unique=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="handovers")
    destination = models.CharField(max_length=200, help_text="The path at which the other device lands.")
    expires_at = models.DateTimeField(db_index=True)
    used = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"handover of {self.player_id}"
