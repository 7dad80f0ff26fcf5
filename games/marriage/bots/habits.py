"""What every level does without thinking, and the plain measures of a hand that they share."""

from functools import cache

from games.kit.cards import Hand
from games.marriage.grouping import BIT, lacking, packed, parts_in, unpacked, waits
from games.marriage.groups import GROUP
from games.marriage.view import MarriageView


def at_once(view: MarriageView) -> str | None:
    """Finish, lay a tunnela or see the tiplu, at the first chance."""
    if card := view.best_finish:
        return f"finish {card}"
    if view.mine.seen_by == "dublee" and "take" in view.legal:
        return "take"
    return view.legal[0] if view.legal[0].startswith(("tunnela", "show", "dublee")) else None


def spare(view: MarriageView) -> Hand:
    """The cards worth thinking of throwing: wild ones only if there is nothing else."""
    cards = view.cards_for("throw")
    return tuple(card for card in cards if card not in view.wild) or cards


def short_by(view: MarriageView, hand: Hand) -> int:
    """The cards that this hand would lack for showing groups or, after that, for finishing."""
    if view.mine.seen_by:
        return lacking(hand, len(view.hand) // GROUP, view.wild)
    return lacking(hand, view.mine.groups_to_show, pure=True)


@cache
def fit(card: str, other: str) -> int:
    """How many different cards would make a sequence or a trial of these two."""
    return waits(False).get(BIT[card] + BIT[other], 0).bit_count()


def loose_cards(view: MarriageView, trials: bool) -> Hand:
    """The plain cards that are left when each group is set aside as it is noticed, sequences first."""
    hand = packed(card for card in view.hand if card not in view.wild)
    for pure in (True, False)[: 1 + trials]:
        while group := next((part for part, size, _ in parts_in(hand, pure) if size == GROUP), 0):
            hand -= group
    return tuple(unpacked(hand))


def completes(card: str, loose: Hand, trials: bool) -> bool:
    """Whether it makes a group with two loose cards."""
    parts = parts_in(packed(loose), pure=not trials)
    return any(size == GROUP - 1 and wanted & BIT[card] for _, size, wanted in parts)
