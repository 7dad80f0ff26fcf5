"""Who may have seen which card of a deal of Gulam Chor, from the record and none of the game's code."""

from functools import lru_cache
from itertools import combinations

from games.shuffles import Shuffler

ORDER = [suit + rank for suit in "SHDC" for rank in "AKQJT98765432"]


@lru_cache(maxsize=256)
def _story(dealt, seed, actions):
    """The hands at the end, the cards laid by each seat, and each take as (taker, giver, card)."""
    hands, laid, takes = [{} for _ in dealt], [[] for _ in dealt], []

    def receive(seat, card):
        if card[1] in hands[seat]:
            laid[seat] += [hands[seat].pop(card[1]), card]
        else:
            hands[seat][card[1]] = card

    for seat, cards in enumerate(dealt):
        for card in sorted(cards, key=ORDER.index):
            receive(seat, card)
    for count, (taker, token) in enumerate(actions, 1):
        giver = next(
            (seat % len(hands) for seat in range(taker - 1, taker - len(hands), -1) if hands[seat]), None
        )
        fan = sorted(hands[giver].values(), key=ORDER.index) if giver is not None else []
        Shuffler(seed, [str(count)]).shuffle(fan)
        for card in fan[int(token.split()[1]) - 1 :][:1]:
            receive(taker, hands[giver].pop(card[1]))
            takes.append((taker, giver, card))
    return hands, laid, takes


def known(setup, actions, viewer):
    """Every card whose face this seat, or a spectator (None), may have seen after these actions."""
    hands, laid, takes = _story(setup.hands, setup.extras["seed"], tuple(actions))
    if sum(map(bool, hands)) == 1 or len(actions) == 300:
        return set(ORDER)
    seen = {card for cards in laid for card in cards}
    if viewer is not None and hands[viewer]:
        seen |= {*setup.hands[viewer], *(card for *seats, card in takes if viewer in seats)}
    return seen


def decisive(setup, actions):
    """A hand is sorted before it is shuffled, so most swaps change which card a take finds.

    This is the whole pack but for two cards of one rank that could change places unnoticed.
    """
    seed, actions = setup.extras["seed"], tuple(actions)
    hands, laid, takes = _story(setup.hands, seed, actions)
    unpaired = [*setup.extras["stock"], *(card for hand in hands for card in hand.values())]
    for first, second in combinations(unpaired, 2):
        if first[1] == second[1]:
            swap = {first: second, second: first}
            swapped = tuple(tuple(swap.get(card, card) for card in hand) for hand in setup.hands)
            expected = laid, [(*seats, swap.get(card, card)) for *seats, card in takes]
            if _story(swapped, seed, actions)[1:] == expected:
                return set(ORDER) - set(swap)
    return set(ORDER)
