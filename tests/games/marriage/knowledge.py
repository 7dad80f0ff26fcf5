"""Who may have seen which card of a deal of Marriage, worked out from the record without the game's code."""

from games.shuffles import Shuffler

RANKS = "AKQJT98765432"
ORDER = [suit + rank for suit in "SHDC" for rank in RANKS]


def _told_with(tiplu):
    """Whoever sees the tiplu is told which cards it makes wild."""
    place = RANKS.index(tiplu[1])
    return {suit + tiplu[1] for suit in "SHDC"} | {tiplu[0] + RANKS[(place + by) % 13] for by in (-1, 1)}


def known(setup, actions, viewer):
    """Every card of which this seat, or a spectator (None), may have seen a copy after these actions."""
    turned, tiplu, *stock = setup.extras["stock"]
    held = {card for hand in setup.hands for card in hand}
    discards, turns, shuffles = [turned], 0, 0
    seen = {turned, *(() if viewer is None else setup.hands[viewer])}
    for seat, token in actions:
        verb, *cards = token.split()
        seen.update(cards)
        if verb == "draw":
            held.add(drawn := stock.pop(0))
            seen |= {drawn} if seat == viewer else set()
        elif verb == "take":
            discards.pop()
        elif verb in ("show", "dublee") and seat == viewer:
            seen |= _told_with(tiplu)
        elif verb in ("throw", "finish"):
            discards, turns = discards + cards, turns + 1
            if verb == "finish" or turns == 200:
                return seen | held | _told_with(tiplu)
            if not stock:
                stock, discards, shuffles = sorted(discards[:-1], key=ORDER.index), cards, shuffles + 1
                Shuffler(setup.extras["seed"], [str(shuffles)]).shuffle(stock)
    return seen
