"""A deal of Dhumbal in words."""

from collections.abc import Sequence

from games.dhumbal.rules import PENALTY, undercutters
from games.kit import piles
from games.kit.events import Event
from games.text import Text, phrase, who


def tell(event: Event, you: int | None, totals: Sequence[int]) -> Text:
    """`event` is as its reader saw it, and `totals` are needed only for a call."""
    if event.kind == "reshuffle":
        return phrase("The dead pile is shuffled into a new stock")
    if event.kind == "turn_limit":
        return phrase("Nobody called in %(count)s turns, so everyone scores their hand", count=event.count)
    if event.kind == "call" and event.seat is not None:
        return _call(event.seat, you, totals)
    return piles.tell(event, you)


def reckoning(totals: Sequence[int], caller: int | None, seat: int) -> Text:
    """The sum behind one seat's score."""
    held, lower = totals[seat], undercutters(totals, caller)
    if seat == caller and lower:
        return phrase("Undercut: %(total)s + %(penalty)s penalty", total=held, penalty=PENALTY)
    if seat == caller:
        return phrase("Lowest, with %(total)s: scores 0", total=held)
    if seat in lower:
        return phrase("Undercuts with %(total)s", total=held)
    return phrase("Holds %(total)s", total=held)


def _call(caller: int, you: int | None, totals: Sequence[int]) -> Text:
    held, lower = totals[caller], undercutters(totals, caller)
    if not lower:
        if caller == you:
            return phrase("You called Dhumbal with %(total)s, and nobody was as low", total=held)
        return phrase(
            "%(name)s called Dhumbal with %(total)s, and nobody was as low", name=who(caller), total=held
        )
    rival = you if you is not None and you in lower else min(lower, key=totals.__getitem__)
    values: dict[str, Text | int] = {"total": held, "less": totals[rival], "penalty": PENALTY}
    if caller == you:
        return phrase(
            "You called Dhumbal with %(total)s, but %(rival)s had %(less)s: a penalty of %(penalty)s",
            rival=who(rival),
            **values,
        )
    if rival == you:
        return phrase(
            "%(name)s called Dhumbal with %(total)s, but you had %(less)s: they get a penalty of %(penalty)s",
            name=who(caller),
            **values,
        )
    return phrase(
        "%(name)s called Dhumbal with %(total)s, but %(rival)s had %(less)s: a penalty of %(penalty)s",
        name=who(caller),
        rival=who(rival),
        **values,
    )
