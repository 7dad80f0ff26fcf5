"""Who may have seen which card in Dehla Pakad, worked out from the record without the game's code."""

RANKS = "23456789TJQKA"


def known(setup, actions, viewer):
    """Every card whose face this seat, or a spectator (None), may have seen after these actions."""
    trump = next((token[-1] for _, token in actions if token.startswith("trump")), None)
    plays = [(seat, token) for seat, token in actions if len(token) == 2]
    dealt, waiting, taken, claimant = 13 if trump else 5, 0, 0, None
    for number in range(1, len(plays) // 4 + 1):
        trick = plays[4 * number - 4 : 4 * number]
        led = trick[0][1][0]
        trump = trump or next((card[0] for _, card in trick if card[0] != led), led if number == 5 else None)
        winner = max((card[0] == trump, card[0] == led, RANKS.index(card[1]), seat) for seat, card in trick)[
            -1
        ]
        waiting += sum(card[1] == "T" for _, card in trick)
        if winner == claimant or number == 13:
            taken, waiting, winner = taken + waiting, 0, None
        dealt, claimant = 13 if trump else 5, winner
    if taken == 4:
        return {card for hand in setup.hands for card in hand}
    return {card for _, card in plays}.union(() if viewer is None else setup.hands[viewer][:dealt])
