"""The cards that the tiplu makes wild, and the points that they are worth."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from games.kit.cards import SUITS, Hand
from games.marriage.groups import COPIES, LADDER
from games.text import Text, phrase

POINTS = {
    "tiplu": (0, 3, 7),
    "poplu": (0, 2, 5, 10),
    "jhiplu": (0, 2, 5, 10),
    "alter": (0, 5, 10, 15),
    "marriage": (0, 10, 30),
}
"""By how many are held."""
TUNNELA_POINTS = {"poplu": 20, "jhiplu": 20, "alter": 20, "joker": 10, "": 5}
NAMES = {
    "tiplu": phrase("Tiplu"),
    "poplu": phrase("Poplu"),
    "jhiplu": phrase("Jhiplu"),
    "alter": phrase("Alter"),
    "joker": phrase("Joker"),
    "marriage": phrase("Marriage"),
    "tunnela": phrase("Tunnela"),
}
_SAME_COLOUR = {"S": "C", "C": "S", "H": "D", "D": "H"}


@dataclass(frozen=True, slots=True)
class Maal:
    """Cards that score together."""

    kind: str
    """A key of NAMES."""
    cards: Hand
    points: int

    @property
    def name(self) -> Text:
        return NAMES[self.kind]


@cache
def wild_cards(tiplu: str, alter: bool) -> Mapping[str, str]:
    """Each wild card and what it is. The three of a marriage come first, and the plain jokers last."""
    suit, rank, place = tiplu[0], tiplu[1], LADDER.index(tiplu[1])
    roles = {suit + LADDER[place - 1]: "jhiplu", tiplu: "tiplu", suit + LADDER[(place + 1) % 13]: "poplu"}
    if alter:
        roles[_SAME_COLOUR[suit] + rank] = "alter"
    return roles | {other + rank: "joker" for other in SUITS if other + rank not in roles}


def points_for(role: str, copy: int = 1) -> int:
    """What the first, second or third copy of a card adds."""
    points = POINTS.get(role, ())
    return points[copy] - points[copy - 1] if copy < len(points) else 0


def count(cards: Hand, tunnelas: Hand, wild: Mapping[str, str]) -> tuple[Maal, ...]:
    """`tunnelas` names those laid before the first draw, and `cards` are all the others, held or laid."""
    held, marriage = Counter(cards), tuple(wild)[:3]

    def with_marriages(marriages: int) -> list[Maal]:
        apart = held - Counter(marriage * marriages)
        found = [Maal("marriage", marriage * marriages, POINTS["marriage"][marriages])] if marriages else []
        return found + [
            Maal(role, (card,) * apart[card], POINTS[role][apart[card]])
            for card, role in wild.items()
            if apart[card] and role in POINTS
        ]

    best = max(map(with_marriages, range(min(held[card] for card in marriage), -1, -1)), key=total)
    return (
        *best,
        *(Maal("tunnela", (card,) * COPIES, TUNNELA_POINTS[wild.get(card, "")]) for card in tunnelas),
    )


def total(maal: tuple[Maal, ...] | list[Maal]) -> int:
    return sum(each.points for each in maal)
