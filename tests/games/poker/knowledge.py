"""Who may know which cards, worked out from the written rules and not from the game's own code."""


def follow(setup, actions):
    """How many shared cards are face up, and the seats that have shown."""
    seats = len(setup.hands)
    carried = setup.extras.get("carried", {})
    chips, (small, big) = list(carried.get("chips", [1000] * seats)), carried.get("blinds", (10, 20))
    still_in = [
        seat % seats for seat in range(setup.dealer + 1, setup.dealer + 1 + seats) if chips[seat % seats]
    ]
    bets, acted, bet, shared = [0] * seats, set(), big, 0

    def pay_up_to(seat, total):
        amount = min(chips[seat], total - bets[seat])
        chips[seat], bets[seat] = chips[seat] - amount, bets[seat] + amount

    def able():
        return [seat for seat in still_in if chips[seat]]

    def nobody_can_move():
        return len(able()) < 2 and all(bets[seat] >= max(bets[at] for at in still_in) for seat in able())

    for seat, blind in zip(still_in if len(still_in) > 2 else still_in[::-1], (small, big), strict=False):
        pay_up_to(seat, blind)
    for seat, token in actions:
        acted.add(seat)
        if token == "fold":
            still_in.remove(seat)
        else:
            bet = int(token.split()[1]) if token.startswith("raise") else bet
            pay_up_to(seat, bet)
        if len(still_in) == 1:
            return shared, []
        if not nobody_can_move() and all(seat in acted and bets[seat] == bet for seat in able()):
            if shared == 5:
                return 5, still_in
            bets[:], acted, bet, shared = [0] * seats, set(), 0, max(3, shared + 1)
    return (5, still_in) if nobody_can_move() else (shared, [])


def known(setup, actions, viewer):
    """Every card whose face this seat, or a spectator (None), may have seen by now."""
    shared, showing = follow(setup, actions)
    chips = setup.extras.get("carried", {}).get("chips")
    own = [] if viewer is None or (chips and not chips[viewer]) else [viewer]
    return {
        *setup.extras["stock"][:shared],
        *(card for seat in (*own, *showing) for card in setup.hands[seat]),
    }
