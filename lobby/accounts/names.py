"""Players' names: the ones we make up, and what we accept instead."""

import secrets
from collections.abc import Iterable
from itertools import count
from zlib import crc32

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.plaintext import NAME_LIMIT as NAME_LIMIT
from games.plaintext import first_control, is_visible, tidy
from lobby.core.refusals import Invalid

# Each language has its own two lists of words, of any length, and its own eight names for computers.
_ADJECTIVES = gettext_noop(
    "Amber Bold Brave Breezy Bright Calm Canny Cheery Clever Cosy Dapper Daring Deft Eager Fleet Gentle "
    "Golden Happy Hardy Jolly Keen Kind Lively Lucky Mellow Merry Mighty Misty Nimble Noble Plucky Quick "
    "Quiet Rosy Silver Snowy Steady Sunny Swift Witty"
)
_ANIMALS = gettext_noop(
    "Badger Bear Bison Camel Crane Deer Dove Eagle Egret Falcon Finch Fox Gecko Hare Heron Ibex Ibis "
    "Koala Lark Lemur Lion Lynx Magpie Marten Monal Moose Myna Otter Owl Panda Puffin Raven Rhino Robin "
    "Seal Stork Swan Tiger Wren Yak"
)

_COMPUTERS = gettext_noop("Mira Hari Tara Omar Lila Ravi Nina Theo")
COMPUTER_FACES = 8


def generate_name() -> str:
    return f"{secrets.choice(_(_ADJECTIVES).split())} {secrets.choice(_(_ANIMALS).split())}"


def computer_name(number: int) -> str:
    return _("Computer %(number)s") % {"number": number}


def with_computers(names: Iterable[str | int | None]) -> tuple[str, ...]:
    """A table's names, given for each computer its number or None, so that scores tell them apart."""
    given = tuple(names)
    free = (number for number in count(1) if number not in given)
    return tuple(name if isinstance(name, str) else computer_name(name or next(free)) for name in given)


def character(table_key: str, seat: int) -> int:
    """Which of the computers sits in this seat. No two seats of a table have the same."""
    return (crc32(table_key.encode()) + 3 * seat) % COMPUTER_FACES


def shown_names(names: Iterable[str | int | None], table_key: str | None) -> tuple[str, ...]:
    """As `with_computers`, for a browser. A tournament's table gives no key: its standings use numbers."""
    if table_key is None:
        return with_computers(names)
    own = _(_COMPUTERS).split()
    return tuple(
        name if isinstance(name, str) else _("Bot %(name)s") % {"name": own[character(table_key, seat)]}
        for seat, name in enumerate(names)
    )


def clean_name(text: str) -> str:
    """The name as it will be stored: in any script, composed, with single spaces. Raises Invalid."""
    too_long = Invalid(_("A name can have at most %(limit)s characters.") % {"limit": NAME_LIMIT})
    if len(text) > 20 * NAME_LIMIT:
        raise too_long
    name = tidy(text)
    if code := first_control(name):
        raise Invalid(_("A name cannot hold the control character %(code)s.") % {"code": code})
    if not any(map(is_visible, name)):
        raise Invalid(_("A name needs at least one letter, digit or symbol."))
    if len(name) > NAME_LIMIT:
        raise too_long
    return name
