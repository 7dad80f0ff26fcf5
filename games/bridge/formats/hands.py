"""The ways in which files write a deal's cards."""

import re

from games.bridge.formats.draft import Draft, seat_of, standard
from games.exchange.formats import MAX_TEXT, plain
from games.kit.cards import PACK, SUITS
from games.kit.tricks import TRICKS

Hands = list[list[str]]

_LETTERED = re.compile(f"([{SUITS}]):?([AKQJT2-9]*)")
_DOTTED = re.compile(r"\.".join(["([AKQJT2-9]*)"] * 4))
_SEAT = re.compile(r"(?<![A-Z0-9.])(NORTH|EAST|SOUTH|WEST|[NESW]) ?:")
_BARE_SEAT = re.compile(r"(NORTH|EAST|SOUTH|WEST|[NEW])\b")
_BETWEEN_HANDS = re.compile(r"[\s,;/|:]+")


def holding(written: str) -> list[str] | None:
    """One hand, as "SAK2HQJ…", "AK2.QJ.…" or both at once. None if it is none of them."""
    written = re.sub(r"[\s\-–—\ufe0f]", "", standard(written[:MAX_TEXT]))
    if dotted := _DOTTED.fullmatch(written):
        suits = list(zip(SUITS, dotted.groups(), strict=True))
    elif _LETTERED.sub("", written).strip(".,"):
        return None
    else:
        suits = _LETTERED.findall(written)
    return [suit + rank for suit, ranks in suits for rank in ranks]


def read_hands(draft: Draft, written: list[str]) -> None:
    """Four hands from North. One may be empty, and then has the other cards."""
    hands: Hands = []
    for each in written:
        if (hand := holding(each)) is None:
            return draft.refuse_cards(plain(standard(each)))
        hands.append(hand)
    _complete(hands)
    draft.hands = hands
    return None


def read_deal(draft: Draft, value: str) -> None:
    """PBN's Deal: a seat, then the hands clockwise from it. Or else each hand after its own seat."""
    written = standard(value)
    before, *labelled = _SEAT.split(written)
    seats = [seat_of(name) or 0 for name in labelled[::2]]
    if len(seats) == len(set(seats)) == 4 and not before.strip():
        by_seat = dict(zip(seats, (hand.strip(" ,;/|") for hand in labelled[1::2]), strict=True))
    elif first := _SEAT.match(written) or _BARE_SEAT.match(written):
        parts = _four_hands(written[first.end() :])
        if len(parts) > 4:
            return draft.refuse_cards(value)
        by_seat = {((seat_of(first[1]) or 0) + step) % 4: part for step, part in enumerate(parts)}
    else:
        return draft.refuse_cards(value)
    draft.hands = [[], [], [], []]
    for seat, part in by_seat.items():
        if (hand := holding(part)) is None:
            return draft.refuse_cards(part)
        draft.hands[seat] = hand
    return None


def _four_hands(written: str) -> list[str]:
    """Split as the standard says or, where that gives no four hands, after every thirteenth card."""
    parts = [part for part in _BETWEEN_HANDS.split(written) if part]
    if len(parts) == 4:
        return parts
    if suits := _LETTERED.findall(lettered := re.sub(r"[\s,;/|.\-–—\ufe0f]", "", written)):
        hands = [""]
        for suit, ranks in suits:
            if ranks and len(holding(hands[-1]) or ()) >= TRICKS:
                hands.append("")
            hands[-1] += suit + ranks
        return parts if _LETTERED.sub("", lettered) else hands
    for suits in (re.split(r"[.\s]", written.strip()), re.findall(r"[^.\s,;/|]+", written)):
        if len(suits) == 16:
            return [".".join(suits[at : at + 4]) for at in range(0, 16, 4)]
    return parts


def mostly_alike(first: Hands | None, second: Hands | None) -> bool:
    """Whether most of the first's cards are in the same hands in the second."""
    kept = sum(len(set(mine) & set(theirs)) for mine, theirs in zip(first or (), second or (), strict=False))
    return 3 * kept > 2 * sum(map(len, first or ()))


def reveal(hands: Hands, shown: Hands) -> bool:
    """Add the cards that were not yet dealt. False if a card is shown in a hand other than its own."""
    owners = {card: seat for seat, hand in enumerate(hands) for card in hand}
    if any(owners.get(card, seat) != seat for seat, hand in enumerate(shown) for card in hand):
        return False
    for hand, more in zip(hands, shown, strict=True):
        hand += [card for card in more if card not in owners]
    _complete(hands)
    return True


def _complete(hands: Hands) -> None:
    if sorted(map(len, hands)) == [0, TRICKS, TRICKS, TRICKS]:
        dealt = {card for hand in hands for card in hand}
        hands[hands.index([])] = [card for card in PACK if card not in dealt]
