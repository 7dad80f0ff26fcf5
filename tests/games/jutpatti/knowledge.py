"""Who may have seen which card of a deal of Jutpatti, worked out from the record without the game's code."""

from collections import Counter

from games.kit.packgame import reshuffled

RISING = "A23456789TJQKA"


def known(setup, actions, viewer):
    """Every card whose face this seat, or a spectator (None), may have seen after these actions."""
    hands = [set(hand) for hand in setup.hands]
    turned, *stock = setup.extras["stock"]
    joker, discards, turns, shuffles = RISING[RISING.index(turned[1]) + 1], [], 0, 0
    seen = {turned} | (set() if viewer is None else hands[viewer])
    for seat, token in actions:
        if token in ("draw", "take"):
            hands[seat].add(stock.pop(0) if token == "draw" else discards.pop())
            seen |= hands[seat] if seat == viewer else set()
            ranks = Counter(card[1] for card in hands[seat])
            if ranks.pop(joker, 0) >= sum(count % 2 for count in ranks.values()):
                return seen.union(*hands)
            continue
        discards.append(token[-2:])
        hands[seat].remove(token[-2:])
        seen.add(token[-2:])
        if (turns := turns + 1) == 100:
            return seen.union(*hands)
        if not stock:
            shuffles += 1
            stock, discards = list(reshuffled(discards[:-1], setup.extras["seed"], shuffles)), discards[-1:]
    return seen


def decisive(setup, actions):
    """Everyone is told whether a hand that has just picked up is all pairs."""
    if not actions or actions[-1][1] not in ("draw", "take"):
        return set()
    return known(setup, actions, actions[-1][0]) - known(setup, actions, None)
