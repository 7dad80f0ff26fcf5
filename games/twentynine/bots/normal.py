"""A regular: it remembers the cards, gives its partner points, and asks for trumps when it wants a trick."""

from games.kit.cards import Hand, of_suit
from games.kit.tricks import Trick, beats, left_of
from games.twentynine.bots import bidding
from games.twentynine.bots.model import BITS
from games.twentynine.pack import HEIGHT, PAIRS, points
from games.twentynine.rules import REVEAL, same_side
from games.twentynine.view import TwentyNineView

SCARCE = 3
"""With fewer unseen cards of a suit than this, an opponent is expected to have none."""


def choose(view: TwentyNineView) -> str:
    if view.trick is None:
        return _before_the_play(view)
    return _follow(view, view.trick) if view.trick.plays else _lead(view, view.trick)


def _before_the_play(view: TwentyNineView) -> str:
    hand, bid = BITS.mask(view.hand), view.auction.number
    suit, limit = bidding.plan(hand)
    if view.phase == "auction":
        return bidding.call(view.auction, limit)
    if view.naming_trumps:
        return f"trump {suit}"
    if view.stake == 1:
        return bidding.double(hand, bid)
    return bidding.redouble(hand, bid, bidder=view.seat == view.bidder)


def holds(view: TwentyNineView, trick: Trick, card: str) -> bool:
    """Whether a card that heads the trick should survive the opponents who play after this seat."""
    seat, led, voids = trick.next_seat, trick.suit_led or card[0], view.voids
    later = (left_of(seat + step) for step in range(3 - len(trick.plays)))
    scarce = len(of_suit(view.unseen, led)) < SCARCE
    overtrumps = any(beats(trump, card, view.trump, HEIGHT) for trump in of_suit(view.unseen, view.trump))
    for rival in (other for other in later if not same_side(other, seat)):
        if card[0] == led and (rival, led) not in voids and not view.is_master(card):
            return False
        may_trump = view.trump is None or (overtrumps and (rival, view.trump) not in voids)
        if may_trump and led != view.trump and (scarce or (rival, led) in voids):
            return False
    return True


def cheapest(view: TwentyNineView, cards: Hand) -> str:
    def loss(card: str) -> tuple[int, int, int]:
        suit = of_suit(view.hand, card[0])
        guards_a_nine = (
            len(suit) == 2 and card != suit[0] and suit[0][1] == "9" and not view.is_master(suit[0])
        )
        kept = (
            4 * (card[0] == view.trump) + 2 * view.is_master(card) + guards_a_nine + _in_the_pair(view, card)
        )
        return 2 * points([card]) + kept, len(suit), HEIGHT[card]

    return min(cards, key=loss)


def _richest(view: TwentyNineView, cards: Hand) -> str:
    """For the partner's trick: the most points that could not win a trick of their own."""
    spare = [card for card in cards if points([card]) and card[0] != view.trump and not view.is_master(card)]
    return max(spare, key=lambda card: (points([card]), -HEIGHT[card])) if spare else cheapest(view, cards)


def _in_the_pair(view: TwentyNineView, card: str) -> bool:
    return view.pair_standing == "held" and card in PAIRS[view.trump or card[0]]


def _lead(view: TwentyNineView, trick: Trick) -> str:
    seat, voids = trick.leader, view.voids
    trumps, out = of_suit(view.hand, view.trump), of_suit(view.unseen, view.trump)
    rivals_have_trumps = out and any((left_of(seat + step), view.trump) not in voids for step in (0, 2))
    if (
        trumps
        and rivals_have_trumps
        and view.is_master(trumps[0])
        and (view.bidding_side or len(out) < SCARCE)
    ):
        return trumps[0]
    side = tuple(card for card in view.hand if card[0] != view.trump)
    if winners := [card for card in side if holds(view, trick, card)]:
        return max(winners, key=lambda card: (len(of_suit(view.unseen, card[0])), HEIGHT[card]))
    if not side:
        return trumps[0] if view.is_master(trumps[0]) else cheapest(view, trumps)
    partner = left_of(seat + 1)
    to_ruff = tuple(
        card
        for card in side
        if (partner, card[0]) in voids and (partner, view.trump) not in voids and not points([card])
    )
    return cheapest(view, to_ruff or side)


def _follow(view: TwentyNineView, trick: Trick) -> str:
    cards, best = view.legal_cards, trick.best(view.ruling)
    at_stake, last = points(play.card for play in trick.plays), len(trick.plays) == 3
    ours = same_side(best.seat, trick.next_seat)
    if ours and holds(view, trick, best.card):
        return _richest(view, cards)
    if view.may_reveal:
        return (
            REVEAL if (at_stake or not last) and _may_gain_by_trumps(view, trick) else cheapest(view, cards)
        )
    able = tuple(card for card in cards if beats(card, best.card, view.ruling, HEIGHT))
    sure = tuple(card for card in able if holds(view, trick, card))
    if able and able[0][0] != trick.suit_led:
        return _trump_with(view, sure or able) if at_stake or not last else cheapest(view, cards)
    if sure:
        return _trump_with(view, sure) if trick.suit_led == view.trump else _richest(view, sure)
    return cheapest(view, cards)


def _trump_with(view: TwentyNineView, trumps: Hand) -> str:
    return min(trumps, key=lambda card: (_in_the_pair(view, card), HEIGHT[card]))


def _may_gain_by_trumps(view: TwentyNineView, trick: Trick) -> bool:
    """Only the bidder knows."""
    if view.trump is None:
        return True
    best = trick.best(view.trump).card
    return any(beats(trump, best, view.trump, HEIGHT) for trump in of_suit(view.hand, view.trump))
