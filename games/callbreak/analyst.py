"""What hard would have done with each seat's knowledge: a part for the calls, and one for each trick."""

from collections.abc import Sequence

from games.callbreak import rules
from games.callbreak.bots import player, reasons
from games.callbreak.rules import Round
from games.callbreak.view import view_of
from games.kit.cards import RANK, of_suit
from games.kit.sampling import Prospect, analyst
from games.protocol import MatchScore
from games.text import Text


class SecondOpinion(analyst.SecondOpinion[Round]):
    """Its points are margins over the other three."""

    version = 1
    costly = 0.4

    def choices(self, state: Round) -> Sequence[str]:
        return next(iter(rules.legal(state).values()), ())

    def prospects(self, state: Round, token: str) -> Sequence[Prospect]:
        [seat] = rules.legal(state)
        view = view_of(state, seat)
        found = player.load_search()(view, 0, MatchScore.endless(4), player.never, thorough=True, also=token)
        searched = [each.token for each in found]
        return [
            Prospect(
                each.token,
                each.value,
                found[0].value - each.value,
                equals=tuple(card for card in view.legal_cards if _equal_of(card, searched) == each.token),
            )
            for each in found
        ]

    def remark(self, state: Round, token: str) -> Text | None:
        [seat] = rules.legal(state)
        return reasons.for_card(view_of(state, seat), token) if token in RANK else None


def _equal_of(card: str, searched: Sequence[str]) -> str:
    """The search tries only the lowest of a run of equal cards."""
    return max(
        (each for each in of_suit(searched, card[0]) if RANK[each] <= RANK[card]), key=RANK.__getitem__
    )
