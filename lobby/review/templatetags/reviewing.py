"""For the templates of a game's review."""

from collections.abc import Sequence

from django import template
from django.utils.formats import number_format
from django.utils.html import format_html
from django.utils.translation import gettext

from games.kit.cards import RANK, SUIT_SIGNS, card_name
from lobby.review.positions import ReviewPosition, Step
from lobby.review.tabletop import Line

register = template.Library()


@register.filter
def step_of(steps: Sequence[Step], token: str) -> Step | None:
    """The step at which a card was played."""
    return next((step for step in steps if step.token == token), None)


@register.filter
def spoken(cards: Sequence[str]) -> str:
    return ", ".join(card_name(card).render(gettext) if card in RANK else card for card in cards)


@register.filter
def call_label(token: str) -> str:
    """A call of Bridge's, as on the auction's sheet."""
    if token[0].isdigit():
        return token[0] + SUIT_SIGNS.get(token[1], "NT")
    return gettext("Pass") if token == "P" else token


@register.filter
def signed(number: float) -> str:
    """With a plus or a true minus sign."""
    return "+" * (number > 0) + number_format(number).replace("-", "−")


register.filter("link", ReviewPosition.link)


@register.simple_tag
def goes_to(position: ReviewPosition, at: int) -> str:
    """The attributes of a link to another position."""
    return format_html('href="{}" data-at="{}"', position.link(at), at)


@register.simple_tag
def lists(position: ReviewPosition, step: Step | Line) -> str:
    """The attributes of an action in a list of them all."""
    state = "now" if step.at == position.at else "later" if step.at > position.at else "made"
    return format_html('{} data-step="{}"', goes_to(position, step.at), state)
