"""A deal's state, replayed from its stored actions."""

from collections import OrderedDict
from dataclasses import dataclass
from threading import Lock
from typing import Any

from games.protocol import Action, AnyGame, Setup
from lobby.tables.models import Deal

REMEMBERED = 5000


@dataclass(frozen=True)
class Played:
    """A deal so far. It holds every hand, so it never goes to a template."""

    number: int
    setup: Setup
    actions: tuple[Action, ...]
    alerts: dict[str, str]
    table: str
    board: int | None


_latest: OrderedDict[object, tuple[Played, Any]] = OrderedDict()
_lock = Lock()


def played(deal: Deal) -> Played:
    actions = tuple(deal.actions.values_list("seat", "token")) if deal.pk else ()
    return Played(deal.number, deal.setup, actions, deal.alerts, deal.table_id, deal.board)


def state_of(game: AnyGame, deal: Played) -> Any:
    """Goes on from the last state known for the same deal, so the 52nd card costs what the first did."""
    key = (deal.table, deal.number)
    with _lock:
        known, state = _latest.pop(key, (None, None))
    if known and known.setup == deal.setup and known.actions == deal.actions[: len(known.actions)]:
        done = len(known.actions)
    else:
        done, state = 0, game.start(deal.setup)
    for seat, token in deal.actions[done:]:
        state = game.apply(state, seat, token)
    with _lock:
        _latest[key] = deal, state
        if len(_latest) > REMEMBERED:
            _latest.popitem(last=False)
    return state
