"""A regular: it stays in its long suits, saves aces and penalty cards, and attacks a short hand."""

from games.lastcard.bots.masks import ACES, BIT, CARD, FIVES, SEVENS, SUIT, SUIT_OF, TENS, TWOS, mask
from games.lastcard.view import LastCardView

SHORT_HAND = 2


def choose(view: LastCardView) -> str:
    if not view.can_play:
        return "draw"
    hand, playable = mask(view.hand), mask({play.card for play in view.plays})
    following = view.cards_left[(view.turn[0] + view.step) % len(view.cards_left)]
    card = CARD[favourite(hand, playable, attacks(view.fives), following)]
    suit = longest_suit(hand ^ BIT[card])
    return next(
        play.token for play in view.plays if play.card == card and (not play.suit or SUIT[play.suit] == suit)
    )


def attacks(fives: bool) -> int:
    return TWOS | FIVES if fives else TWOS


def favourite(hand: int, playable: int, attacking: int, following: int) -> int:
    """The card to play, when the next player holds `following` cards."""
    cards = playable & ~ACES or playable
    if following <= SHORT_HAND:
        cards = cards & attacking & FIVES or cards & attacking or cards & TENS or cards & SEVENS or cards
    else:
        cards = cards & TENS or cards & ~attacking or cards
    best, most = 0, 0
    while cards:
        card = cards & -cards
        cards ^= card
        if (length := (hand & SUIT_OF[card]).bit_count()) > most:
            best, most = card, length
    return best


def longest_suit(hand: int) -> int:
    plain = hand & ~ACES
    return max(SUIT.values(), key=lambda suit: (plain & suit).bit_count())
