"""A game's words in the reader's language."""

from collections.abc import Sequence

from django import template
from django.utils.translation import gettext

from games import registry
from games.text import Text

register = template.Library()


@register.filter
def say(text: Text | str | None) -> str:
    return text.render(gettext) if isinstance(text, Text) else text or ""


@register.filter
def named(text: Text | None, names: Sequence[str]) -> str:
    """As `say`, with the players' names, by seat, wherever the sentence speaks of one."""
    return say(text and text.naming(names))


@register.filter
def caption(sentence: str) -> str:
    """A line on the table has no closing stop, though the same words have one in a paragraph."""
    return sentence.removesuffix(".").removesuffix("।")


@register.filter
def room_title(name: str) -> str:
    """A room named after a game is translated with it. A name that the operator chose stays as typed."""
    return next((say(game.name) for game in registry.catalogue().values() if str(game.name) == name), name)
