"""Why the hard computer would make its move, in one line."""

from games.kit.cards import SUIT_NAMES, of_suit, without
from games.lastcard.bots.hard import Verdict
from games.lastcard.bots.masks import SUIT
from games.lastcard.bots.normal import SHORT_HAND
from games.lastcard.powers import ACE, DEBTS, REVERSE, SKIP
from games.lastcard.rules import Play
from games.lastcard.view import LastCardView
from games.text import Text, joined, phrase, who

PROBABLY = 0.6


def reason(view: LastCardView, verdict: Verdict) -> Text:
    if verdict.token == "draw":
        if view.can_play:
            return phrase("Save your power card: it will be worth more later.")
        return phrase("You have no card that can be played.")
    play = Play.of(verdict.token)
    why = _for_play(view, play, verdict)
    return joined((phrase("Call first."), why)) if play.called else why


def _for_play(view: LastCardView, play: Play, verdict: Verdict) -> Text:
    kept, rank, seats = without(view.hand, play.card), play.card[1], len(view.cards_left)
    following = (view.turn[0] + view.step) % seats
    if not kept:
        return phrase("That is your last card: you go out.")
    if view.debt:
        return phrase("It passes the debt on to %(name)s.", name=who(following))
    if rank != ACE and len(view.plays) == 1:
        return phrase("It is the only card that you can play.")
    if owed := DEBTS[view.fives].get(rank):
        return phrase("%(name)s must answer it or draw %(count)s.", name=who(following), count=owed)
    if rank == SKIP and seats == 2:
        return phrase("You go again.")
    if view.cards_left[following] <= SHORT_HAND and rank in (SKIP, REVERSE) and seats > 2:
        return phrase("It keeps the turn from %(name)s, who is nearly out.", name=who(following))
    if rank == SKIP:
        return phrase("%(name)s misses a turn, so yours comes sooner.", name=who(following))
    if rank == REVERSE:
        following = (view.turn[0] - view.step) % seats
    return _for_suit(view, play, verdict, following)


def _for_suit(view: LastCardView, play: Play, verdict: Verdict, following: int) -> Text:
    suit, kept = play.suit or play.card[0], [card for card in without(view.hand, play.card) if card[1] != ACE]
    lengths = {each: len(of_suit(kept, each)) for each in SUIT}
    changes = any((other.suit or other.card[0]) != suit for other in view.plays)
    if changes and lengths[suit] and lengths[suit] == max(lengths.values()):
        return phrase("It makes the suit %(suit)s, where you are longest.", suit=SUIT_NAMES[suit])
    if changes and verdict.memory.chance_of_none(following, SUIT[suit]) > PROBABLY:
        return phrase("%(name)s probably has no %(suit)s.", name=who(following), suit=SUIT_NAMES[suit])
    if play.card[1] != ACE and any(other.card[1] in (ACE, *DEBTS[view.fives]) for other in view.plays):
        return phrase("It saves your power cards for when you need them.")
    if not changes:
        return phrase("There is little to choose between the cards that you can play.")
    return phrase("It did best in the deals that fit what you have seen.")
