"""Who may have seen which card of a deal of 3-2-5, worked out from the record without the game's code."""

from games.shuffles import Shuffler

ORDER = [suit + rank for suit in "SHDC" for rank in "AKQJT987"]


def known(setup, actions, viewer):
    """Every card whose face this seat, or a spectator (None), may have seen after these actions."""
    played = {token for _, token in actions if token in ORDER}
    if viewer is None:
        return played
    passed = {card for pair, card, _laid_out in _exchanges(setup, actions) if viewer in pair}
    return played.union(passed, setup.hands[viewer][: 10 if actions else 5])


def decisive(setup, actions):
    """A hand is sorted before it is shuffled, so each of its cards has a part in which one is pulled."""
    return {card for _pair, _card, laid_out in _exchanges(setup, actions) for card in laid_out}


def _exchanges(setup, actions):
    hands, shuffles = [set(hand) for hand in setup.hands], 0
    pulls = setup.extras.get("carried", {}).get("pulls", ())
    order = [(setup.dealer + step) % 3 for step in (1, 2, 3)] if pulls else []
    debts = [seat for seat in order for _ in range(-pulls[seat])]
    for seat, token in actions:
        verb, _, word = token.partition(" ")
        if verb not in ("take", "give"):
            continue
        shuffles += verb == "take"
        owing, laid_out, card = debts[shuffles - 1], [], word
        if verb == "take":
            laid_out = sorted(hands[owing], key=ORDER.index)
            Shuffler(setup.extras["seed"], [str(shuffles)]).shuffle(laid_out)
            card = laid_out[int(word) - 1]
        hands[seat] ^= {card}
        hands[owing] ^= {card}
        yield (seat, owing), card, laid_out
