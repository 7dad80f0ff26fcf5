"""A deal as it is reviewed, imported and exported: the record, and all that a file or a table adds to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from games import records
from games.exchange.published import Published
from games.protocol import Action, AnyGame, Outcome, Setup
from games.records import BadRecord
from games.shuffles import Proof, Unproven


class Comment(NamedTuple):
    position: int
    """The number of actions made before it."""
    text: str
    """Plain text, perhaps of several lines. It may give away any card."""


class TakeBack(NamedTuple):
    position: int
    """The number of actions that were left."""
    seat: int


@dataclass(frozen=True)
class Recorded:
    game: AnyGame
    setup: Setup
    actions: tuple[Action, ...] = ()
    board: int | None = None
    """A set board's number."""
    names: tuple[str, ...] = ()
    """Per seat, with "" where unknown; or empty."""
    alerts: Mapping[int, str] = field(default_factory=dict)
    """The explanation of each alerted action, by its position from 0."""
    stated: Mapping[str, Any] = field(default_factory=dict)
    """What a file says of the result that the actions do not reach. JSON values, for `Game.outcome`."""
    about: Mapping[str, str] = field(default_factory=dict)
    """Free text under keys such as event, date (as 2026-12-25) and room. docs/records.md lists them."""
    proof: Proof | None = None
    proof_fault: str = field(default="", compare=False)
    """Why the record's shuffle could not be read, if it had one."""
    commentary: tuple[Comment, ...] = ()
    """In the order of their positions."""
    published: Published | None = field(default=None, compare=False)
    """A tournament's results on this board, for the formats that carry them. Not in the record."""
    take_backs: tuple[TakeBack, ...] = ()

    @cached_property
    def state(self) -> Any:
        """After the last action. Raises BadRecord."""
        return self.states[-1]

    @cached_property
    def states(self) -> tuple[Any, ...]:
        """Before each action, and after the last. Raises BadRecord."""
        return records.states(self.game, self.setup, self.actions)

    @cached_property
    def outcome(self) -> Outcome:
        """Raises BadRecord."""
        try:
            return self.game.outcome(self.state, self.stated)
        except ValueError as error:
            raise BadRecord(str(error)) from error

    def to_json(self) -> dict[str, Any]:
        """The deal record, with a further key for each thing that is known."""
        further = {
            "board": self.board,
            "names": list(self.names),
            "alerts": [
                {"position": at, "seat": self.actions[at][0], "text": text}
                for at, text in sorted(self.alerts.items())
            ],
            "stated": dict(self.stated),
            "about": dict(self.about),
            "commentary": [comment._asdict() for comment in self.commentary],
            "take_backs": [each._asdict() for each in self.take_backs],
            "shuffle": self.proof and self.proof.to_json(),
        }
        record = records.to_record(self.game, self.setup, self.actions)
        return record | {key: value for key, value in further.items() if value}

    @classmethod
    def from_json(cls, record: Any) -> "Recorded":
        """Raises BadRecord. Records may carry keys of their own, so one of another shape is ignored."""
        game, setup, actions = records.from_record(record)
        board, names, alerts, stated, about = map(record.get, ("board", "names", "alerts", "stated", "about"))
        try:
            proof, fault = None if record.get("shuffle") is None else Proof.from_json(record["shuffle"]), ""
        except Unproven as error:
            proof, fault = None, str(error)
        named = isinstance(names, list) and len(names) == len(setup.hands) and _all_text(names)
        return cls(
            game,
            setup,
            actions,
            board=board if type(board) is int and 0 < board < 2**31 else None,
            names=tuple(names) if named else (),
            alerts={
                alert["position"]: alert["text"]
                for alert in (alerts if isinstance(alerts, list) else ())
                if isinstance(alert, dict) and isinstance(alert.get("text"), str)
                if type(alert.get("position")) is int and 0 <= alert["position"] < len(actions)
            },
            stated=stated if isinstance(stated, dict) else {},
            about=about if isinstance(about, dict) and _all_text(about.values()) else {},
            proof=proof,
            proof_fault=fault,
            commentary=_commentary(record.get("commentary"), len(actions)),
            take_backs=_take_backs(record.get("take_backs"), len(actions), len(setup.hands)),
        )


def _take_backs(given: object, actions: int, seats: int) -> tuple[TakeBack, ...]:
    return tuple(
        TakeBack(min(each["position"], actions), each["seat"])
        for each in (given if isinstance(given, list) else ())
        if isinstance(each, dict) and type(each.get("position")) is int and type(each.get("seat")) is int
        if each["position"] >= 0 and each["seat"] in range(seats)
    )


def _commentary(given: object, actions: int) -> tuple[Comment, ...]:
    comments = (
        Comment(min(each["position"], actions), each["text"])
        for each in (given if isinstance(given, list) else ())
        if isinstance(each, dict) and isinstance(each.get("text"), str)
        if type(each.get("position")) is int and each["position"] >= 0
    )
    return tuple(sorted(comments, key=lambda comment: comment.position))


def _all_text(values: Any) -> bool:
    return all(isinstance(value, str) for value in values)


def study(record: object, part: int) -> dict[str, Any]:
    """One part of the analysis of a deal record whose game has an analyst."""
    deal = Recorded.from_json(record)
    assert deal.game.analyst
    return deal.game.analyst.study(deal.states, [token for _seat, token in deal.actions], part)
