import re

from django import template
from django.utils.translation import gettext

from games.kit.cards import RANK, card_label
from games.recorded import Recorded
from games.text import Text

register = template.Library()


@register.filter
def move_before(deal: Recorded, position: int) -> str:
    """The card or the call that led to a position, as a player writes it."""
    token = deal.actions[position - 1][1]
    if token in RANK:
        return card_label(token)
    calls = getattr(deal.outcome.view, "calls", ())[position - 1 :]
    label = getattr(calls[0], "label", token) if calls else token
    return label.render(gettext) if isinstance(label, Text) else label


@register.filter
def is_diagram(text: str) -> bool:
    """Lines that are laid out with spaces, as a deal's hands are."""
    return len(re.findall(r"(?m)^ {6}|\S {6}", text)) > 2
