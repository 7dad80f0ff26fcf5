"""What the table's templates derive from a Screen: the seats' places and names, and the score sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import TypeVar
from urllib.parse import quote

from django import template
from django.utils.formats import number_format

from games.protocol import AnyGame, Choice
from lobby.accounts.names import shown_names
from lobby.tables.display.screen import Screen, SeatTile, lasting

register = template.Library()

T = TypeVar("T")
EDGES = ("bottom", "left", "top", "right")
TURNS_WARNED = 20


@dataclass(frozen=True)
class Side:
    """A column of the score sheet: one player, or partners."""

    name: str
    mine: bool
    winner: bool
    scores: tuple[float, ...]
    total: float
    finish: int | None


@register.filter
def part(game: AnyGame, name: str) -> tuple[str, str]:
    """For {% include %}: the game's own template of this name, or else the frame's."""
    return f"{game.key}/{name}.html", f"tables/parts/{name}.html"


@register.filter
def tokens(legal: Sequence[str]) -> str:
    """With spaces between them, and so with their own spaces percent-encoded."""
    return " ".join([token if token.isalnum() else quote(token) for token in legal])


@register.filter
def buttons(choices: Sequence[Choice], skipped: str | None) -> tuple[Choice, ...]:
    return tuple(choice for choice in choices if choice.verb and choice.verb not in (skipped or "").split())


@register.filter
def at(values: Sequence[T], index: int | None) -> T | None:
    return values[index] if isinstance(index, int) else None


@register.filter
def if_few(turns: object) -> int | None:
    """The turns left in a deal, once they are few enough to matter."""
    return turns if isinstance(turns, int) and turns <= TURNS_WARNED else None


def edge_of(place: int, count: int) -> str:
    """The viewer has the bottom edge alone; the others go clockwise, as many on the left as on the right."""
    flank = 0 if count < 3 else 1 if count < 7 else 2
    if place == 0:
        return "bottom"
    if place <= flank:
        return "left"
    return "right" if place >= count - flank else "top"


@register.filter
@lasting
def places(screen: Screen) -> tuple[str, ...]:
    """Per seat, the edge at which it is drawn."""
    return tuple(edge_of(_drawn_place(screen, tile), len(screen.seats)) for tile in screen.seats)


def _drawn_place(screen: Screen, tile: SeatTile) -> int:
    """Clockwise from the viewer, whichever way play goes round."""
    return -tile.place % len(screen.seats) if screen.options.get("direction") == "right" else tile.place


@register.filter
@lasting
def edges(screen: Screen) -> list[tuple[str, list[SeatTile]]]:
    """Each edge with its seats, clockwise."""
    edge_by_seat, clockwise = (
        places(screen),
        sorted(screen.seats, key=lambda tile: _drawn_place(screen, tile)),
    )
    return [(edge, [tile for tile in clockwise if edge_by_seat[tile.number] == edge]) for edge in EDGES]


@register.filter
@lasting
def names(screen: Screen) -> tuple[str, ...]:
    """Per seat."""
    called = (tile.computer_number if tile.computer else tile.name for tile in screen.seats)
    return shown_names(called, None if screen.event else screen.challenge or screen.id)


@register.filter
@lasting
def sides(screen: Screen) -> tuple[Side, ...]:
    """In the order of the seats, the viewer's first."""
    called = names(screen)
    members: dict[int, list[SeatTile]] = {}
    for tile in screen.around:
        members.setdefault(tile.side, []).append(tile)
    return tuple(
        Side(
            name=" & ".join(called[tile.number] for tile in _named(tiles)),
            mine=any(tile.mine for tile in tiles),
            winner=tiles[0].winner,
            scores=tuple(row[tiles[0].number] for row in screen.scores),
            total=tiles[0].total,
            finish=tiles[0].finish,
        )
        for tiles in members.values()
    )


def _named(partners: list[SeatTile]) -> list[SeatTile]:
    """At tables that an earlier release seated, a tournament's pair of computers has one number."""
    numbers = {tile.computer_number for tile in partners}
    return partners[:1] if len(numbers) == 1 and None not in numbers else partners


@register.filter
def points(score: float) -> str:
    """A score in the reader's notation, with a true minus sign."""
    return number_format(score).replace("-", "−")


@register.filter
@lasting
def seat_order(screen: Screen) -> tuple[int, ...]:
    """The seats' numbers clockwise, the viewer's first."""
    return tuple(tile.number for tile in screen.around)


@register.filter
def last_scored(screen: Screen) -> object:
    """The view of the latest deal that was played out, if any."""
    return screen.view if len(screen.scores) == screen.deal_number else screen.previous


@register.filter
def deal_numbers(columns: Sequence[Side], game: AnyGame) -> list[int | None]:
    """For each row of the score sheet. A deal that was thrown in has none."""
    rows, numbers = zip(*(side.scores for side in columns), strict=True), count(1)
    return [None if game.course.thrown_in(row) else next(numbers) for row in rows]


@register.filter
def winners(columns: Sequence[Side]) -> list[str]:
    return [side.name for side in columns if side.winner]
