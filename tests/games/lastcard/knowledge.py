"""Who may have seen which card of a deal of Last Card, worked out from the record without the game's code."""

from games.kit.packgame import reshuffled


def known(setup, actions, viewer):
    """Every card whose face this seat, or a spectator (None), may have seen after these actions."""
    hands = [set(hand) for hand in setup.hands]
    turned, *stock = setup.extras["stock"]
    pile, debt, shuffles = [turned], 0, 0
    owed = {"2": 2, "5": 5 if setup.options.get("fives", True) else 0}
    seen = {turned} | (set() if viewer is None else hands[viewer])
    for turn, (seat, token) in enumerate(actions, 1):
        if token == "draw":
            due, debt = debt or 1, 0
        else:
            card = token.split()[1]
            hands[seat].remove(card)
            pile.append(card)
            seen.add(card)
            debt += owed.get(card[1], 0)
            due = 2 if len(hands[seat]) == 1 and not token.endswith("last") else 0
        for _ in range(due):
            if not stock and pile[1:]:
                shuffles += 1
                stock, pile = list(reshuffled(pile[:-1], setup.extras["seed"], shuffles)), pile[-1:]
            hands[seat].update(stock[:1])
            del stock[:1]
        if seat == viewer:
            seen |= hands[seat]
        if turn == 300 or not hands[seat]:
            return seen.union(*hands)
    return seen
