"""Changing a player's name or face."""

from django.dispatch import Signal
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from lobby.accounts.models import Player
from lobby.accounts.names import clean_name
from lobby.core.refusals import Invalid

FACES = {
    "tiger": gettext_lazy("Tiger"),
    "panda": gettext_lazy("Panda"),
    "fox": gettext_lazy("Fox"),
    "owl": gettext_lazy("Owl"),
    "lion": gettext_lazy("Lion"),
    "monkey": gettext_lazy("Monkey"),
    "cat": gettext_lazy("Cat"),
    "dog": gettext_lazy("Dog"),
    "rabbit": gettext_lazy("Rabbit"),
    "frog": gettext_lazy("Frog"),
    "bear": gettext_lazy("Bear"),
}
"""Each is a picture in static/faces/."""

renamed = Signal()
"""Sent with the `player` once a new name or face is saved, for the apps whose open pages show it."""


def rename(player: Player, text: str) -> None:
    """Raises Invalid."""
    name = clean_name(text)
    if name != player.name:
        player.name = name
        player.save(update_fields=["name"])
        renamed.send(None, player=player)


def set_face(player: Player, face: str) -> None:
    """With none, the name's first letter is shown. Raises Invalid."""
    if face and face not in FACES:
        raise Invalid(_("There is no such face."))
    if face != player.face:
        player.face = face
        player.save(update_fields=["face"])
        renamed.send(None, player=player)
