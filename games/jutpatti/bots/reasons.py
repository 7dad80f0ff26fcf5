"""Why the hard computer would make its move, in one line."""

from games.jutpatti.bots.hard import Verdict
from games.jutpatti.view import JutpattiView
from games.kit.cards import RANK_PLURALS, card_label
from games.text import Text, phrase, who

CLEARLY_SAFER = 0.1
CLEARLY_SCARCER = 0.8


def for_pick(view: JutpattiView) -> Text:
    if view.top is None:
        return phrase("Nothing has been thrown yet, so draw.")
    if view.top_is_joker:
        return phrase("It is a joker, which pairs with any card.")
    if partner := view.held.partner_of(view.top):
        return phrase("It pairs your %(card)s.", card=card_label(partner))
    return phrase("The %(card)s pairs none of your odd cards.", card=card_label(view.top))


def for_throw(view: JutpattiView, verdict: Verdict) -> Text:
    (best, *others), memory = verdict.plans, verdict.memory
    rank = best.card[1]
    left, ranks = memory.unseen[rank], RANK_PLURALS[rank]
    if not left:
        return phrase("You have seen all four %(ranks)s, so there is none left to draw.", ranks=ranks)
    if all(left < memory.unseen[other.card[1]] for other in others):
        return phrase(
            "You have seen %(count)s of the four %(ranks)s, so it is the hardest to pair.",
            count=4 - left,
            ranks=ranks,
        )
    following, rival = next(iter(memory.rivals.items()))
    if rival.fit[rank] < 1 and any(best.feeds < other.feeds - CLEARLY_SAFER for other in others):
        return phrase(
            "Going by their play, %(name)s is not waiting for %(ranks)s.", name=who(following), ranks=ranks
        )
    if any(memory.stock[rank] < CLEARLY_SCARCER * memory.stock[other.card[1]] for other in others):
        return phrase("The stock is unlikely to bring its partner.")
    return phrase("Keep your pairs. There is little to choose between your odd cards.")
