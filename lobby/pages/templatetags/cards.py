"""Playing cards in templates. A card is one empty element; static/cards/cards.css draws it from `data-card`."""

import re
from collections.abc import Iterable
from functools import lru_cache

from django import template
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext, gettext_noop

register = template.Library()

RANKS = "AKQJT98765432"
SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
SUIT_NAMES = {
    "S": gettext_noop("spades"),
    "H": gettext_noop("hearts"),
    "D": gettext_noop("diamonds"),
    "C": gettext_noop("clubs"),
}
RANK_NAMES = {
    "A": gettext_noop("ace"),
    "K": gettext_noop("king"),
    "Q": gettext_noop("queen"),
    "J": gettext_noop("jack"),
    "T": "10",
}
# Trumps come first, and the colours alternate.
SUIT_ORDERS = {"S": "SHCD", "H": "HSDC", "D": "DSHC", "C": "CHSD"}
SUIT_OF_SIGN = {sign: letter for letter, sign in SIGNS.items()}
ANY_SIGN = re.compile(f"[{''.join(SUIT_OF_SIGN)}]")


@register.filter
def spoken(code: str) -> str:
    """A card's name in the active language: "ace of spades"."""
    rank = gettext(RANK_NAMES.get(code[1], code[1]))
    return gettext("%(rank)s of %(suit)s") % {"rank": rank, "suit": gettext(SUIT_NAMES[code[0]])}


@lru_cache(maxsize=1024)
def _face(code: str, playable: bool, language: str) -> str:
    if playable:
        markup = '<button class="card" data-card="{}" aria-label="{}"></button>'
    else:
        markup = '<span class="card" data-card="{}" role="img" aria-label="{}"></span>'
    return format_html(markup, code, spoken(code))


def _faces(codes: Iterable[str], playable: bool) -> SafeString:
    language = get_language()
    return mark_safe("".join(_face(code, playable, language) for code in codes))


@register.simple_tag
def card(code: str) -> SafeString:
    """One card to look at. Its width is the CSS property --card."""
    return _faces([code], playable=False)


@register.simple_tag
def cards(codes: Iterable[str]) -> SafeString:
    """Cards to look at, in the order given. Inside an element of class `fan` they overlap to fit."""
    return _faces(codes, playable=False)


@register.simple_tag
def card_buttons(codes: Iterable[str]) -> SafeString:
    """Cards that the viewer may choose from, in the order given."""
    return _faces(codes, playable=True)


@register.filter
def by_suit(codes: Iterable[str], trumps: str | None = None) -> list[tuple[str, list[str]]]:
    """All four suits, each with its cards from high to low: trumps first, colours alternating."""
    ranked = sorted(codes, key=lambda code: RANKS.index(code[1]))
    order = SUIT_ORDERS.get(trumps or "S", SUIT_ORDERS["S"])
    return [(letter, [code for code in ranked if code[0] == letter]) for letter in order]


@register.filter
def arranged(codes: Iterable[str], trumps: str | None = None) -> list[str]:
    """A hand in the order of `by_suit`."""
    return [code for _, held in by_suit(codes, trumps) for code in held]


@register.simple_tag
def suit(letter: str) -> SafeString:
    """A suit's sign, in its colour and the size of the text around it."""
    name = gettext(SUIT_NAMES[letter])
    return format_html('<span class="pip" data-suit="{}" role="img" aria-label="{}"></span>', letter, name)


@register.filter
def pips(text: object) -> SafeString:
    """Text with each ♠ ♥ ♦ ♣ drawn by `suit`, which phones cannot turn into emoji. The rest is escaped."""
    return mark_safe(ANY_SIGN.sub(lambda sign: suit(SUIT_OF_SIGN[sign[0]]), conditional_escape(str(text))))
