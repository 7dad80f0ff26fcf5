from games.kit.cards import PACK


def known(setup, actions, viewer):
    """One's own cards and those that have been played, or all of them after a redeal."""
    if any(token == "redeal" for _, token in actions):
        return set(PACK)
    return {token for _, token in actions if token in PACK}.union(
        () if viewer is None else setup.hands[viewer]
    )
