"""Reading tokens of several words, such as `throw S5 H5` and `raise 120`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum

from games.kit.cards import RANKS, SUITS, in_order, parse_card
from games.protocol import MalformedMove
from games.text import Text, phrase


class Part(Enum):
    """What may follow a verb. CARDS, which is one or more, comes last."""

    CARD = "card"
    CARDS = "cards"
    RANK = "rank"
    SUIT = "suit"
    NUMBER = "number"


@dataclass(frozen=True)
class Maybe:
    """A part, or a fixed word in lower case, that may be left out."""

    part: Part | str


BARE_CARD = ""
"""In a grammar, with no parts: a card alone is a token."""

Grammar = Mapping[str, tuple[Part | Maybe, ...]]
"""Each verb, and what follows it."""


def token_of(verb: str, cards: Iterable[str]) -> str:
    return " ".join((verb, *in_order(cards)))


def parse(typed: str, grammar: Grammar) -> str:
    """The standard spelling, from any letter case, spacing and order of cards. Raises MalformedMove."""
    if BARE_CARD in grammar and (card := parse_card(typed)):
        return card
    verb, *words = typed.lower().split() or [""]
    if not verb or verb not in grammar:
        raise MalformedMove(_no_move(typed, grammar))
    spelled = [verb]
    for wanted in grammar[verb]:
        part = wanted.part if isinstance(wanted, Maybe) else wanted
        taken = words if part is Part.CARDS else words[:1]
        read = [spelling for word in taken if (spelling := _spelling(part, word))]
        if taken and len(read) == len(taken):
            spelled += in_order(read) if part is Part.CARDS else read
            words = words[len(taken) :]
        elif isinstance(part, Part) and (part is wanted or (part is Part.CARDS and taken)):
            raise MalformedMove(_lacking(verb, part))
    if words:
        raise MalformedMove(
            phrase("“%(word)s” is one word too many after “%(verb)s”", word=words[0][:20], verb=verb)
        )
    return " ".join(spelled)


def _no_move(typed: str, grammar: Grammar) -> Text:
    verbs = [verb or "SA, H7…" for verb in grammar]
    return phrase(
        "“%(token)s” is not a move here. The moves are: %(verbs)s", token=typed[:20], verbs=", ".join(verbs)
    )


def _spelling(part: Part | str, word: str) -> str | None:
    if isinstance(part, str):
        return word if word == part else None
    if part is Part.SUIT:
        return word.upper() if word.upper() in tuple(SUITS) else None
    if part is Part.NUMBER:
        return str(int(word)) if word.isascii() and word.isdigit() and len(word) < 10 else None
    if part is Part.RANK:
        rank = word.upper().replace("10", "T")
        return rank if rank in tuple(RANKS) else None
    return parse_card(word)


def _lacking(verb: str, part: Part) -> Text:
    return {
        Part.CARD: phrase("“%(verb)s” needs a card, such as H6", verb=verb),
        Part.CARDS: phrase("“%(verb)s” needs cards, such as S5 H5", verb=verb),
        Part.RANK: phrase("“%(verb)s” needs a rank, such as K", verb=verb),
        Part.SUIT: phrase("“%(verb)s” needs a suit: S, H, D or C", verb=verb),
        Part.NUMBER: phrase("“%(verb)s” needs a whole number", verb=verb),
    }[part]
