"""Who may know which cards, worked out from the written rules and not from the game's own code."""

HEIGHTS = "23456789TJQKA"


def known(setup, actions, viewer):
    stock, tokens, turned = setup.extras["stock"], [token for _seat, token in actions], 0
    for _turn in setup.hands:
        one, other = (HEIGHTS.index(card[1]) for card in stock[turned : turned + 2])
        turned += 2
        if abs(one - other) > 1:
            if not tokens:
                break
            turned += tokens.pop(0) != "pass"
    return set(stock[:turned])
