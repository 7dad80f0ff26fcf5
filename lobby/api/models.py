from django.db import models

from lobby.accounts.models import Player


class Token(models.Model):
    """What a program shows to be a player. Only its digest is kept."""

    digest = models.CharField(max_length=64, unique=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"token of {self.player_id}"
