"""A beginner: it keeps the groups that it has made, and is careless with the starts of others."""

from random import Random

from games.marriage.bots.habits import completes, fit, loose_cards, spare
from games.marriage.view import MarriageView

OVERLOOKS = 0.45
"""How often it misses a useful discard, or throws a card without looking for its neighbours."""


def choose(view: MarriageView, rng: Random) -> str:
    loose, careless = loose_cards(view, trials=True), rng.random() < OVERLOOKS
    if view.phase == "draw":
        wanted = "take" in view.legal and not careless and completes(view.top[0], loose, trials=True)
        return "take" if wanted else "draw"
    cards = [card for card in spare(view) if card in loose] or list(spare(view))
    rng.shuffle(cards)
    if not careless:
        cards.sort(key=lambda card: any(fit(card, other) for other in loose))
    return f"throw {cards[0]}"
