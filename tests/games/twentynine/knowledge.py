from games.kit.cards import RANK

ORDER = "78QKTA9J"


def _trump(actions):
    return next((token[-1] for _, token in actions if token.startswith("trump")), None)


def _all_dealt(setup, actions):
    tokens = [token for _, token in actions]
    if not (trump := _trump(actions)):
        return False
    answers = tokens[tokens.index(f"trump {trump}") + 1 :]
    if not setup.options.get("doubling") or "redouble" in answers:
        return True
    return len(answers[answers.index("double") + 1 :] if "double" in answers else answers) >= 2


def _pair_shown(setup, actions):
    trump, live, trick, gone = _trump(actions), None, [], set()
    pair = {f"{trump}K", f"{trump}Q"}
    bid = max((int(token[4:]) for _, token in actions if token.startswith("bid")), default=16)
    bidder = next((seat for seat, token in actions if token.startswith("trump")), None)
    for seat, token in actions:
        live = trump if token == "reveal" else live
        if token in RANK:
            trick.append((seat, token))
            gone.add(token)
        if len(trick) == 4:
            led = trick[0][1][0]
            side = (
                max((card[0] == live, card[0] == led, ORDER.index(card[1]), by) for by, card in trick)[3] % 2
            )
            held = any(pair <= set(hand) - gone for hand in setup.hands[side::2])
            if live and held and bid != (16 if side == bidder % 2 else 28):
                return pair
            trick = []
    return set()


def known(setup, actions, viewer):
    """One's own cards as they are dealt, those that have been played, and a pair that has been shown."""
    own = () if viewer is None else setup.hands[viewer][: 8 if _all_dealt(setup, actions) else 4]
    return {token for _, token in actions if token in RANK} | _pair_shown(setup, actions) | set(own)


def decisive(setup, actions):
    """Whether the pair is shown turns on where the king and queen lie."""
    revealed = any(token == "reveal" for _, token in actions)
    return {_trump(actions) + rank for rank in "KQ"} if revealed else set()
