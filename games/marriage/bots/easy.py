"""A beginner: it keeps the groups that it has made, and is careless with the starts of others."""

from random import Random

from games.kit.cards import Hand
from games.marriage.bots.habits import fit, spare
from games.marriage.grouping import left_over
from games.marriage.groups import GROUP, kind_of
from games.marriage.view import MarriageView

OVERLOOKS = 0.3
"""How often it misses a useful discard, or throws a card without looking for its neighbours."""


def choose(view: MarriageView, rng: Random) -> str:
    groups = [part for way in view.arrangements[:1] for part in way if _is_group(view, part)]
    loose, careless = left_over(view.hand, groups), rng.random() < OVERLOOKS
    if view.phase == "draw":
        return "take" if "take" in view.legal and not careless and _makes_a_group(view, loose) else "draw"
    cards = [card for card in spare(view) if card in loose] or list(spare(view))
    rng.shuffle(cards)
    if not careless:
        cards.sort(key=lambda card: any(fit(card, other) for other in loose))
    return f"throw {cards[0]}"


def _makes_a_group(view: MarriageView, loose: Hand) -> bool:
    near = [card for card in loose if fit(card, view.top[0])]
    return any(kind_of((*view.top, first, second)) for first in near for second in near if first < second)


def _is_group(view: MarriageView, part: Hand) -> bool:
    return len(part) == GROUP and kind_of(part, view.wild) is not None
