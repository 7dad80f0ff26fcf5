"""Why the hard computer would make its move, in one line."""

from games.kit.cards import Hand, card_label, labels, without
from games.marriage.bots.habits import fit, short_by, spare
from games.marriage.bots.hard import Judge
from games.marriage.grouping import BIT, left_over, packed, parts_in, unpacked
from games.marriage.groups import DUBLEES_TO_SHOW, GROUP, kind_of, repeated, rising
from games.marriage.settlement import FEE_SEEN, FEE_UNSEEN
from games.text import Text, phrase, who

LIKELY_WILD, UNLIKELY_WILD = 0.17, 0.03
"""With nothing to go by, a card is wild about 11 times in 100."""


def reason(judge: Judge, token: str) -> Text:
    verb = token.partition(" ")[0]
    if verb == "throw":
        return _for_throw(judge, token[-2:])
    if verb in ("draw", "take"):
        return _for_take(judge) if verb == "take" else _for_draw(judge)
    if verb == "tunnela":
        return phrase("A tunnela laid now is worth at least 5 maal, and counts towards your show.")
    if verb == "finish":
        return phrase("Finish now: everyone pays you a fee, and this card costs you the least maal.")
    return phrase(
        "See the tiplu now: your maal will count, and losing will cost %(seen)s, not %(unseen)s.",
        seen=FEE_SEEN,
        unseen=FEE_UNSEEN,
    )


def _plays_for_dublees(judge: Judge) -> bool:
    view, outlook = judge.view, judge.outlook
    if view.mine.groups or view.mine.seen_by:
        return view.mine.seen_by == "dublee"
    held = {card: view.hand.count(card) for card in view.hand}
    return outlook.by_dublees(held) < outlook.by_groups(packed(view.hand), packed(judge.rest_of(view.hand)))


def _for_take(judge: Judge) -> Text:
    view, [top] = judge.view, judge.view.top
    if view.mine.seen_by == "dublee" or (view.mine.seen_by and not short_by(view, view.hand + view.top)):
        return phrase("It is the last card that you need: take it and finish.")
    if view.hand.count(top) == 1 and _plays_for_dublees(judge):
        count = min(DUBLEES_TO_SHOW, len(repeated(view.hand, 2)) + 1)
        return phrase("It gives you %(count)s of the seven dublees that you need.", count=count)
    if partners := _partners(judge, top):
        return phrase("It makes a group with your %(cards)s.", cards=labels(partners))
    if judge.wild_chance(top) > LIKELY_WILD:
        return phrase("Those who have seen are keeping cards like this one, so it may be wild.")
    return phrase("It brings your hand nearer than a card from the stock is likely to.")


def _partners(judge: Judge, card: str) -> Hand:
    """Two cards that it makes a group with, loose ones if there are any."""
    view = judge.view
    hand = (*(held for held in view.hand if held not in view.wild), card)
    pure = not view.mine.seen_by and short_by(view, hand) < short_by(view, view.hand)
    groups = [
        part for part, size, _ in parts_in(packed(hand), pure) if size == GROUP and part & 3 * BIT[card]
    ]
    made = {part for part in view.arrangements[0] if len(part) == GROUP}
    pairs = [without(rising(unpacked(group)), card) for group in groups]
    return min(pairs, key=lambda pair: sum(held in part for part in made for held in pair), default=())


def _for_draw(judge: Judge) -> Text:
    view = judge.view
    card = card_label(view.top[0])
    if "take" not in view.legal:
        return phrase("You cannot take the %(card)s, so draw.", card=card)
    if not short_by(view, view.hand):
        return phrase("You already have the groups that you need, and the stock may bring maal.")
    if not view.mine.seen_by and _partners(judge, view.top[0]):
        return phrase(
            "The %(card)s does too little for your show. The stock is the better chance.", card=card
        )
    return phrase(
        "The %(card)s does too little for your hand, and the stock may bring a wild card.", card=card
    )


def _for_throw(judge: Judge, card: str) -> Text:
    view = judge.view
    throws = judge.throws(view.hand, spare(view))
    if _plays_for_dublees(judge):
        if not judge.memory.unseen[card] and view.hand.count(card) == 1:
            return phrase("Its other copies are gone, so it can never make a dublee.")
        if view.mine.seen_by:
            return phrase("It is no maal, and no other card is less likely to be paired.")
        return phrase("Dublees are your quickest way, and this card does least for them.")
    if min(throws, key=lambda throw: throw.cost - throw.gift).cost > throws[0].cost + 0.02:
        return phrase(
            "You can spare it, and %(name)s is unlikely to want it.", name=who(judge.memory.next_seat)
        )
    if not view.mine.seen_by and any(view.seen) and judge.wild_chance(card) < UNLIKELY_WILD:
        return phrase(
            "You can spare it, and by the cards that have been thrown it is hardly likely to be wild."
        )
    if view.hand.count(card) > 1:
        return phrase("You have another, and need only one.")
    loose = left_over(
        view.hand, (part for part in view.arrangements[0] if kind_of(part) and len(part) == GROUP)
    )
    if card in loose and not any(fit(card, other) for other in loose if other not in view.wild):
        return phrase("None of your loose cards goes with it.")
    return phrase("Counting the cards that have gone, your hand will be ready soonest without it.")
