"""A deal at one position of its review, as all the hands or as one seat saw it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from games.analysis import Verdict
from games.protocol import ALL_SEEING, Viewer
from games.recorded import Recorded
from games.text import Text

STRIDE = 10
"""The moves in a longer step, in a game that names no milestones."""


@dataclass(frozen=True)
class Chair:
    number: int
    position: Text
    name: str
    """Empty where a file gives none."""


@dataclass(frozen=True)
class Step:
    """One action. `at` is the position just after it."""

    at: int
    chair: Chair
    token: str
    alert: str | None
    verdict: Verdict | None

    @property
    def before(self) -> int:
        return self.at - 1

    @property
    def cost(self) -> float:
        return self.verdict.cost if self.verdict else 0

    @property
    def queried(self) -> bool:
        """Whether the analyst would have chosen otherwise."""
        return self.verdict is not None and self.verdict.pick not in (None, self.token)


@dataclass(frozen=True)
class SecondOpinion:
    pick: str
    of_pick: Text | None
    of_made: Text | None


@dataclass(frozen=True)
class ReviewPosition:
    deal: Recorded
    chairs: tuple[Chair, ...]
    verdicts: Mapping[int, Verdict]
    at: int
    """The number of actions made."""
    seat: int | None
    """Through whose eyes; None shows every hand, or of a secret deal a spectator's view."""
    secret: bool = False
    own_seat: int | None = None
    """The viewer's, if they played the deal."""

    @classmethod
    def asked(
        cls,
        deal: Recorded,
        verdicts: Mapping[int, Verdict],
        query: Mapping[str, Any],
        own_seat: int | None = None,
    ) -> "ReviewPosition":
        """A mangled link still opens: a position beyond the end is the end, and anything else the start."""
        positions = deal.game.positions(deal.setup.options)
        names = deal.names or ("",) * len(positions)
        chairs = tuple(Chair(seat, each.name, names[seat]) for seat, each in enumerate(positions))
        at, seat = (_number(query.get(name, "")) for name in ("at", "seat"))
        return cls(
            deal,
            chairs,
            verdicts,
            min(at or 0, len(deal.actions)),
            seat if seat in range(len(chairs)) else None,
            own_seat=own_seat,
        )

    def only_as_seen_by(self, seat: int | None) -> "ReviewPosition":
        return replace(self, seat=seat, secret=True)

    @property
    def all_seeing(self) -> bool:
        return self.seat is None and not self.secret

    @property
    def bottom(self) -> int:
        """The seat that is drawn nearest the viewer."""
        return next(seat for seat in (self.own_seat, self.seat, self.deal.game.own_seat) if seat is not None)

    @property
    def places(self) -> tuple[int, ...]:
        """Per seat, its place in the order of play, counted from the one at the bottom."""
        return tuple((chair.number - self.bottom) % len(self.chairs) for chair in self.chairs)

    @property
    def last(self) -> int:
        return len(self.deal.actions)

    @cached_property
    def view(self) -> Any:
        return self.deal.game.view(self.deal.states[self.at], self.seat)

    @property
    def final_view(self) -> Any:
        return self.deal.game.view(self.deal.state, None)

    @cached_property
    def hands(self) -> tuple[tuple[str, ...], ...] | None:
        """Everyone's cards now; None when looking through one seat's eyes."""
        return self.deal.game.hands(self.deal.states[self.at], len(self.chairs)) if self.all_seeing else None

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return tuple(
            Step(at + 1, self.chairs[seat], token, self.deal.alerts.get(at), self.verdicts.get(at))
            for at, (seat, token) in enumerate(self.deal.actions)
        )

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(chair.name for chair in self.chairs)

    @cached_property
    def said(self) -> tuple[Text | None, ...]:
        """Each action in the game's own words, as far as these eyes knew it."""
        deal = self.deal
        viewer: Viewer = ALL_SEEING if self.all_seeing else self.seat
        told = (deal.game.describe(deal.states[at], each, viewer) for at, each in enumerate(deal.actions, 1))
        return tuple(text and text.naming(self.names) for text in told)

    @property
    def made(self) -> Step | None:
        return self.steps[self.at - 1] if self.at else None

    @property
    def alert(self) -> str | None:
        """The explanation of the last action, which its maker's partner did not get."""
        made, positions = self.made, self.deal.game.positions(self.deal.setup.options)
        if made is None:
            return None
        maker = made.chair.number
        partner = self.seat not in (None, maker) and positions[self.seat or 0].side == positions[maker].side
        return None if partner else made.alert

    @property
    def comments(self) -> list[str]:
        """A file's commentary at this position. It may name any card, so one seat's eyes get none."""
        return [text for at, text in self.deal.commentary if at == self.at and self.all_seeing]

    @property
    def meaning(self) -> Text | None:
        return self.deal.game.explain([token for _seat, token in self.deal.actions[: self.at]])

    @property
    def coming(self) -> Step | None:
        return self.steps[self.at] if self.at < self.last else None

    @property
    def verdict(self) -> Verdict | None:
        """On the choice to be made now. Another seat's choices would show its cards."""
        mine = self.seat is None or self.seat in self.deal.game.legal(self.deal.states[self.at])
        return self.verdicts.get(self.at) if mine else None

    @property
    def advice(self) -> Text | None:
        """What the best choice here does, if the choice matters."""
        verdict = self.verdict
        return self._remark(self.at, verdict.best[0]) if verdict and verdict.matters else None

    @property
    def second_opinion(self) -> SecondOpinion | None:
        """On the last action, if the analyst has only a choice of its own to set beside it."""
        made = self.made
        if not (made and made.verdict and made.verdict.pick) or made.verdict.values:
            return None
        if self.seat not in (None, made.chair.number):
            return None
        pick = made.verdict.pick
        return SecondOpinion(pick, self._remark(made.before, pick), self._remark(made.before, made.token))

    def _remark(self, at: int, token: str) -> Text | None:
        analyst = self.deal.game.analyst
        return analyst.remark(self.deal.states[at], token) if analyst else None

    @property
    def costly(self) -> tuple[Step, ...]:
        return tuple(step for step in self.steps if step.cost)

    @cached_property
    def stops(self) -> tuple[int, ...]:
        """Where the longer steps land."""
        between = [at for at, state in enumerate(self.deal.states) if self.deal.game.milestone(state)]
        return tuple(sorted({0, *(between or range(0, self.last, STRIDE)), self.last}))

    @property
    def jumps(self) -> dict[str, int]:
        return {
            "first": 0,
            "back": max((stop for stop in self.stops if stop < self.at), default=0),
            "previous": max(0, self.at - 1),
            "next": min(self.last, self.at + 1),
            "on": min((stop for stop in self.stops if stop > self.at), default=self.last),
            "last": self.last,
        }

    def link(self, at: int) -> str:
        return "?" + urlencode(
            {"at": at} if self.seat is None or self.secret else {"at": at, "seat": self.seat}
        )


def _number(text: str) -> int | None:
    return int(text[:9]) if text.isascii() and text.isdigit() else None
