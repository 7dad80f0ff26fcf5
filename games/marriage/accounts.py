"""A finished deal, as the settlement shows it: each seat's maal card by card, its sum, and whom it pays."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.kit.cards import Hand
from games.marriage.arrangements import arrangements
from games.marriage.maal import Maal
from games.marriage.rules import Laid
from games.marriage.settlement import Settlement
from games.text import Text, phrase


@dataclass(frozen=True, slots=True)
class Account:
    seat: int
    note: Text
    groups: tuple[Hand, ...]
    """All its cards, those that it laid first."""
    maal: tuple[Maal, ...] = ()
    counts: bool = True
    """Whether that maal is the seat's own to count."""
    sum: Text | None = None
    pays: tuple[tuple[int, int], ...] = ()
    """Each seat that it pays, and how much."""
    score: int = 0


def account(
    seat: int, hand: Hand, laid: Laid, wild: Mapping[str, str], settled: Settlement | None
) -> Account:
    groups = (*laid.groups, *arrangements(hand, laid, tuple(wild) if laid.seen_by else ())[0])
    note = phrase("Seen") if laid.seen_by else phrase("Not seen")
    if not settled:
        return Account(seat, note, groups)
    seats = range(len(settled.maal))
    if seat == settled.finisher:
        note = phrase("Finished by dublees") if laid.seen_by == "dublee" else phrase("Finished first")
    pays = tuple((other, owed) for other in seats if (owed := settled.owed(seat, other)) > 0)
    held, counts = laid.maal_with(hand, wild), bool(laid.seen_by)
    return Account(seat, note, groups, held, counts, _sum(seat, settled), pays, settled.scores[seat])


def _sum(seat: int, settled: Settlement) -> Text:
    values = {"seats": len(settled.maal), "maal": settled.maal[seat], "all": settled.all_maal}
    if seat == settled.finisher:
        return phrase(
            "%(seats)s × %(maal)s maal − %(all)s + %(fees)s in fees", fees=sum(settled.fees), **values
        )
    return phrase("%(seats)s × %(maal)s maal − %(all)s − %(fee)s fee", fee=settled.fees[seat], **values)
