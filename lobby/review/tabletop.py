"""The review that serves every game without one of its own: the table's board, and the moves in words."""

from dataclasses import dataclass
from functools import cached_property
from html.parser import HTMLParser

from django.http import HttpRequest
from django.template.loader import render_to_string

from games.kit.cards import RANK, card_label
from games.protocol import ALL_SEEING, Viewer
from games.text import Text, phrase, who
from lobby.pages.templatetags import tabletop
from lobby.review.positions import Chair, ReviewPosition
from lobby.tables.display.recorded import Setting, screen_at
from lobby.tables.display.screen import Screen

MOVES_LISTED = 100
"""At a time, since a deal can run to a thousand."""
SHORT_HAND = 7
"""The most cards in a hand that shares its row with others."""


@dataclass(frozen=True)
class Line:
    """A move in words. `at` is the position just after it."""

    at: int
    text: Text
    ends_a_stretch: bool


@dataclass(frozen=True)
class OpenHand:
    chair: Chair
    cards: tuple[str, ...]
    to_move: bool

    @property
    def faces(self) -> tuple[str, ...]:
        """Empty for a pack of the game's own, for which the site has no pictures."""
        return self.cards if all(card in RANK for card in self.cards) else ()


@dataclass(frozen=True)
class Tabletop:
    position: ReviewPosition
    setting: Setting
    request: HttpRequest

    @cached_property
    def screen(self) -> Screen:
        return self._screen(self.position.at)

    @property
    def names(self) -> tuple[str, ...]:
        return tabletop.names(self.screen)

    @property
    def hands(self) -> tuple[OpenHand, ...]:
        """Empty unless all the hands are on show."""
        held = zip(self.position.chairs, self.position.hands or (), strict=False)
        return tuple(OpenHand(chair, cards, chair.number in self.screen.turn) for chair, cards in held)

    @property
    def has_hands(self) -> bool:
        """Judged by the whole deal, so that the layout holds from step to step."""
        deal, seats = self.position.deal, len(self.position.chairs)
        return any(deal.setup.hands) or any(any(deal.game.hands(state, seats)) for state in deal.states)

    @property
    def long_hands(self) -> bool:
        """Judged by the deal, so that the layout holds from step to step."""
        return any(len(hand) > SHORT_HAND for hand in self.position.deal.setup.hands)

    @property
    def line(self) -> Line | None:
        return self._line(self.position.at) if self.position.at else None

    @cached_property
    def listed(self) -> range:
        """The positions after the moves that are listed: the hundred around this one."""
        before = max(0, self.position.at - 1) // MOVES_LISTED * MOVES_LISTED
        return range(before + 1, min(before + MOVES_LISTED, self.position.last) + 1)

    @property
    def lines(self) -> tuple[Line, ...]:
        return tuple(map(self._line, self.listed))

    @cached_property
    def recap(self) -> str:
        """The game's own account of the result, if it has one."""
        end = self._screen(self.position.last)
        context = {"screen": end, "deal": end.view, "names": self.names, "around": tabletop.seat_order(end)}
        return render_to_string(tabletop.part(end.game, "recap"), context)

    @property
    def stylesheets(self) -> list[str]:
        """Those of the table's own page, the game's included. Its scripts need a socket, so they are left."""
        return self._stylesheets_in("review/table_head.html")

    @property
    def recap_stylesheets(self) -> list[str]:
        return self._stylesheets_in(*tabletop.part(self.screen.game, "head"))

    def _stylesheets_in(self, *templates: str) -> list[str]:
        links = _Stylesheets()
        links.feed(render_to_string(templates, {"screen": self.screen}, self.request))
        return links.found

    def _screen(self, at: int) -> Screen:
        return screen_at(self.position.deal, at, self.position.seat, self.setting)

    def _line(self, at: int) -> Line:
        position, deal = self.position, self.position.deal
        action = mover, token = deal.actions[at - 1]
        viewer: Viewer = ALL_SEEING if position.all_seeing else position.seat
        text = deal.game.describe(deal.states[at], action, viewer)
        # A token may name a card that was played face down.
        if text is None and not position.secret and viewer in (ALL_SEEING, mover):
            spelled = " ".join(card_label(word) if word in RANK else word for word in token.split())
            text = phrase("%(player)s: %(move)s", player=who(mover), move=spelled)
        return Line(at, text or phrase("%(player)s moved", player=who(mover)), at in position.stops)


class _Stylesheets(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if tag == "link" and attributes.get("rel") == "stylesheet" and (address := attributes.get("href")):
            self.found.append(address)
