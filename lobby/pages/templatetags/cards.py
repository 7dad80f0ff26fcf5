"""Playing cards in templates. A card is one empty element, which static/cards/cards.css draws."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import ceil

from django import template
from django.utils.html import conditional_escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext

from games.kit.cards import RANK, SUIT_NAMES, SUIT_SIGNS, SUITS, card_label, card_name, of_suit, slots

register = template.Library()
register.filter("card_label", card_label)

CARDS_IN_A_ROW = 13
SUIT_OF_SIGN = {sign: letter for letter, sign in SUIT_SIGNS.items()}
ANY_SIGN = re.compile(f"([{''.join(SUIT_OF_SIGN)}])((?:10|[2-9AKQJ])(?![0-9A-Za-z]))?")


@lru_cache(maxsize=1024)
def _face(code: str, playable: bool, language: str) -> str:
    if playable:
        markup = '<button class="card" data-card="{}" aria-label="{}"></button>'
    else:
        markup = '<span class="card" data-card="{}" role="img" aria-label="{}"></span>'
    return format_html(markup, code, card_name(code).render(gettext))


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
def by_suit(codes: Sequence[str]) -> SafeString:
    """A hand's cards as the terms of a list, a suit to each, in the order in which they are held."""
    rows = ((SUIT_NAMES[letter].render(gettext), cards(of_suit(codes, letter))) for letter in SUITS)
    return format_html_join("", '<dt class="visually-hidden">{}</dt><dd>{}</dd>', rows)


@register.filter
def move_label(token: str) -> str:
    return " ".join(
        card_label(word) if word in RANK else SUIT_SIGNS.get(word, word) for word in token.split()
    )


@register.simple_tag
def card_buttons(codes: Iterable[str]) -> SafeString:
    """Cards that the viewer may choose from, in the order given."""
    return _faces(codes, playable=True)


@register.simple_tag
def card_picks(codes: Iterable[str]) -> SafeString:
    """Cards that are picked for the composer's verbs. Copies of one card are told apart by their slots."""
    markup = '<button id="slot-{0}" class="card" data-card="{1}" data-slot="{0}" aria-label="{2}"></button>'
    return format_html_join(
        "", markup, ((*slot, card_name(slot[1]).render(gettext)) for slot in slots(codes))
    )


@register.simple_tag
def card_moves(codes: Iterable[str], verb: str) -> SafeString:
    """Cards that each play the verb and that card."""
    markup = '<button class="card" data-card="{0}" data-action="{1} {0}" aria-label="{2}"></button>'
    return format_html_join("", markup, ((code, verb, card_name(code).render(gettext)) for code in codes))


@register.simple_tag
def hand_layout(codes: Sequence[str]) -> SafeString:
    """The attributes that share a large hand evenly among the rows that it needs on a phone."""
    rows = ceil(len(codes) / CARDS_IN_A_ROW)
    return (
        format_html('data-rows="{}" data-columns="{}"', rows, ceil(len(codes) / rows))
        if rows > 1
        else SafeString()
    )


@register.simple_tag
def word_face(word: str) -> str:
    """A word of a Choice on its button: a suit as its sign, and a ten as printed."""
    return suit(word) if word in SUIT_SIGNS else "10" if word == "T" else word


@register.filter
def up_to(count: int | None, most: int) -> range:
    return range(min(count or 0, most))


@register.simple_tag
def suit(letter: str) -> SafeString:
    """A suit's sign, in its colour and the size of the text around it."""
    name = SUIT_NAMES[letter].render(gettext)
    return format_html('<span class="pip" data-suit="{}" role="img" aria-label="{}"></span>', letter, name)


@register.filter
def pips(text: object) -> SafeString:
    """Text with each ♠ ♥ ♦ ♣ drawn by `suit`, which phones cannot turn into emoji. The rest is escaped."""
    return mark_safe(ANY_SIGN.sub(_drawn, conditional_escape(str(text))))


def _drawn(found: re.Match[str]) -> str:
    """No line breaks between a suit and its rank."""
    sign = suit(SUIT_OF_SIGN[found[1]])
    return f'<span class="card-label">{sign}{found[2]}</span>' if found[2] else sign
