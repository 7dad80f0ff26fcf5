from django.contrib.auth.base_user import AbstractBaseUser
from django.db import models

from lobby import ids


class Player(models.Model):
    """Someone who has acted on the site. Names need not be unique; the id tells players apart."""

    id = models.CharField(primary_key=True, max_length=ids.LENGTH, default=ids.new_id, editable=False)
    name = models.CharField(max_length=64)
    stands_in = models.BooleanField(
        default=True, help_text="Takes the place of a computer partner when their own seat has nothing to do."
    )
    face = models.CharField(max_length=16, blank=True, default="", db_default="")
    banned = models.BooleanField(default=False)
    epoch = models.PositiveIntegerField(default=0, help_text="Sessions begun in an earlier one have ended.")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name


class Account(AbstractBaseUser):
    """A player's way back in. Operators are users of another model, so no account can open the admin."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="account")
    username = models.CharField(max_length=60)
    key = models.TextField(unique=True, help_text="The username with its letter case folded away.")
    # Not unique, since refusing an address would tell that it is known.
    email = models.EmailField(blank=True, db_index=True)
    created_at = models.DateTimeField(auto_now_add=True)

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.username


class Handover(models.Model):
    """A link that makes another device this player. See `handovers`."""

    digest = models.CharField(max_length=64, unique=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="handovers")
    destination = models.CharField(max_length=200, help_text="The path at which the other device lands.")
    expires_at = models.DateTimeField(db_index=True)
    used = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"handover of {self.player_id}"


class Arrival(models.Model):
    """A browser or page from which a guest has just been made. See `arrivals`."""

    digest = models.CharField(primary_key=True, max_length=64)
    player = models.ForeignKey(Player, models.CASCADE, related_name="arrivals")
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"arrival of {self.player_id}"
