"""Who may know which cards, worked out from the written rules and not from the game's own code."""


def known(setup, actions, viewer):
    joker, *rest = setup.extras["stock"]
    if len(actions) < len(setup.hands):
        return {joker}
    match = next(at for at, card in enumerate(rest) if card[1] == joker[1])
    return {joker, *rest[: match + 1]}
