"""The `say` filter: a game's sentence in the reader's language."""

from django import template
from django.utils.translation import gettext

from games.text import Text

register = template.Library()


@register.filter
def say(text: Text | str | None) -> str:
    return text.render(gettext) if isinstance(text, Text) else text or ""
