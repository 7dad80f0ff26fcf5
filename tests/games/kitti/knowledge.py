"""Who may know which cards, worked out from the written rules and not from the game's own code."""


def known(setup, actions, viewer):
    all_ready = len(actions) == len(setup.hands)
    return {card for seat, hand in enumerate(setup.hands) if all_ready or seat == viewer for card in hand}
