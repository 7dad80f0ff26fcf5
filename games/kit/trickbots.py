"""What the computers of a TrickGame share: their levels, a regular's reading of a trick, and the analyst."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import cache
from math import comb
from random import Random
from typing import Any, Generic

from games.kit.cards import RANK, SUIT_NAMES, SUITS, Hand, of_suit
from games.kit.sampling import Pack, Prospect, never
from games.kit.sampling.analyst import SecondOpinion
from games.kit.trickgame import View
from games.kit.trickplay import Deal
from games.kit.tricks import beats
from games.kit.tricktable import TrickTableView
from games.protocol import Computer, Hint, MatchScore, OutOfTime
from games.text import Text, phrase

THOROUGH = 5
"""How many times longer the analyst searches than hard."""
NAMED_WITH = (0.005, 0.04, 0.5, 1.0, 1.0, 1.0)
"""The chance that a suit is made trumps, by its length among the first five cards."""


class TrickComputer(Computer[View]):
    """Hard, the Hint and the analyst all come from `search`."""

    gives_hints = True

    @abstractmethod
    def by_habit(self, view: View, level: str, rng: Random) -> str:
        """The move of any level but hard."""

    @abstractmethod
    def search(self, view: View, seed: int, *, depth: int = 1, **limits: Any) -> Sequence[Prospect]:
        """`prospects`, with `depth` times the effort and these further arguments. None for a blind move."""

    @abstractmethod
    def reason(self, view: View, token: str, found: Sequence[Prospect]) -> Text: ...

    def choose(self, view: View, level: str, seed: int, standing: MatchScore) -> str:
        return self.think(view, level, seed, standing, never)

    def think(self, view: View, level: str, seed: int, standing: MatchScore, out_of_time: OutOfTime) -> str:
        if len(view.legal) == 1:
            return view.legal[0]
        if level == "hard" and (found := self.search(view, seed, out_of_time=out_of_time)):
            return found[0].token
        chance = Random(f"{seed} {len(view.events)} {sorted(view.hand)}")
        return self.by_habit(view, "normal" if level == "hard" else level, chance)

    def hint(self, view: View, seed: int, standing: MatchScore, out_of_time: OutOfTime) -> Hint:
        found = self.search(view, seed, out_of_time=out_of_time)
        token = found[0].token if found else self.choose(view, "normal", seed, standing)
        return Hint(token, self.reason(view, token, found))

    def quick_move(self, view: View) -> str:
        return self.by_habit(view, "normal", Random(0))


class TrickAnalyst(SecondOpinion[Deal], Generic[Deal, View]):
    version = 1

    def __init__(
        self, computer: TrickComputer[View], view_of: Callable[[Deal, int | None], View], costly: float
    ):
        self.computer, self.view_of, self.costly = computer, view_of, costly

    def prospects(self, state: Deal, token: str) -> Sequence[Prospect]:
        [seat] = self.view_of(state, None).turn
        return self.computer.search(self.view_of(state, seat), 0, depth=THOROUGH, also=token)


def lowest(cards: Hand, trump: str | None = None) -> str:
    """A trump only if there is nothing else."""
    return min(cards, key=lambda card: (card[0] == trump, RANK[card]))


def highest(cards: Hand) -> str:
    return max(cards, key=RANK.__getitem__)


def best_suit(cards: Hand) -> str:
    """For trumps: the longest, and of equals the higher."""
    return max(SUITS, key=lambda suit: sum(RANK[card] + 10 for card in of_suit(cards, suit)))


def winners(view: TrickTableView) -> Hand:
    """The cards that may be played and would beat the table."""
    assert view.trick
    if not view.trick.plays:
        return view.legal
    best = view.trick.best(view.trump).card
    return tuple(card for card in view.legal if beats(card, best, view.trump))


def grab(view: TrickTableView) -> str:
    """Try for every trick, with no thought for the next."""
    able = winners(view)
    return highest(able) if able else lowest(view.legal, view.trump)


def holds(view: TrickTableView, card: str, rivals: Sequence[int]) -> bool:
    """Whether a card that heads the trick should survive these seats, going by the cards and voids seen."""
    assert view.trick
    led, voids = view.trick.suit_led or card[0], view.voids
    trumps = [trump for trump in of_suit(view.unseen, view.trump) if beats(trump, card, view.trump)]
    scarce = len(of_suit(view.unseen, led)) < view.trick.size - 1
    for rival in rivals:
        if card[0] == led and (rival, led) not in voids and not view.is_master(card):
            return False
        if trumps and (scarce or (rival, led) in voids) and (rival, view.trump) not in voids:
            return False
    return True


def named_by(view: TrickTableView, pack: Pack, seat: int) -> Callable[[Sequence[int], int], float] | None:
    """For `Situation.weigh`: whoever made trumps on five cards is likely to be long in them."""
    if seat == view.seat or view.trump is None:
        return None
    played = pack.mask(play.card for trick in view.all_tricks for play in trick.plays if play.seat == seat)
    odds = _naming_odds(view.cards_left[seat] + played.bit_count())
    return lambda hands, trump: odds[((hands[seat] | played) & trump).bit_count()]


def for_trumps(view: TrickTableView, suit: str) -> Text:
    length, name = len(of_suit(view.hand, suit)), SUIT_NAMES[suit]
    if all(len(of_suit(view.hand, other)) < length for other in SUITS if other != suit):
        return phrase("Your longest suit is %(suit)s, and even small trumps win tricks", suit=name)
    return phrase("With the cards still to come, %(suit)s should make the best trumps", suit=name)


@cache
def _naming_odds(size: int) -> tuple[float, ...]:
    """By a suit's length in a hand of this size."""
    return tuple(
        sum(
            comb(length, early) * comb(size - length, 5 - early) * chance
            for early, chance in enumerate(NAMED_WITH)
        )
        for length in range(size + 1)
    )
