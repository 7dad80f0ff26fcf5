"""What the site can say of a game without loading its code."""

from dataclasses import dataclass
from enum import Enum

from games.text import Text, phrase


class Kind(Enum):
    """The first page's groups of games."""

    TRICKS = "tricks"
    MELDS = "melds"
    CHIPS = "chips"
    FAMILY = "family"

    @property
    def label(self) -> Text:
        return {
            Kind.TRICKS: phrase("Tricks"),
            Kind.MELDS: phrase("Draw and throw"),
            Kind.CHIPS: phrase("Chips"),
            Kind.FAMILY: phrase("Family"),
        }[self]


@dataclass(frozen=True)
class Daily:
    """The site deals this game once a day, for everyone."""

    deals: int
    length: Text
    """The number of deals in words."""


@dataclass(frozen=True)
class About:
    key: str
    name: Text
    summary: Text
    players: range
    minutes: int
    """For a match of the default length."""
    kind: Kind | None = None
    other_names: tuple[str, ...] = ()
    """Further names to search by, in any script. The translations of `name` are searched too."""
    daily: Daily | None = None
