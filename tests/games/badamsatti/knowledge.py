RANKS = "A23456789TJQK"


def known(setup, actions, viewer):
    """One's own cards, the ♥7 and those played; and all of them once someone is out."""
    played = {card for _, card in actions}
    if any(played.issuperset(hand) for hand in setup.hands):
        return {card for hand in setup.hands for card in hand}
    return played.union(["H7"], () if viewer is None else setup.hands[viewer])


def decisive(setup, actions):
    """The cards that fit the rows, since whoever holds one does not pass."""
    neighbours = {
        card[0] + rank for _, card in actions for rank in RANKS[max(0, RANKS.index(card[1]) - 1) :][:3]
    }
    return neighbours | {suit + "7" for suit in "SHDC"}
