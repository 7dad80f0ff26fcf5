"""A game's words in the reader's language."""

from django import template
from django.utils.translation import gettext

from games import registry
from games.text import Text

register = template.Library()


@register.filter
def say(text: Text | str | None) -> str:
    return text.render(gettext) if isinstance(text, Text) else text or ""


@register.filter
def room_title(name: str) -> str:
    """A room named after a game is translated with it. A name that the operator chose stays as typed."""
    return next((say(game.name) for game in registry.GAMES.values() if str(game.name) == name), name)
