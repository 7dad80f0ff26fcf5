"""The hard computer's plan in words, for a Hint."""

from games.poker.bots.hard import Plan, Why
from games.poker.bots.spot import Spot
from games.text import Text, phrase


def reason(spot: Spot, plan: Plan) -> Text:
    if plan.outlook is None:
        return _by_the_cards(spot, plan.why)
    percent = _percent(plan.outlook.equity)
    match plan.why:
        case Why.VALUE:
            return phrase("Even when called, you should win about %(percent)s times in 100.", percent=percent)
        case Why.BLUFF:
            return phrase(
                "A bluff: by the betting, everyone folds about %(percent)s times in 100.",
                percent=_percent(plan.outlook.all_fold),
            )
        case Why.CHECKING:
            return phrase(
                "You win about %(percent)s times in 100, and a bet would gain little.", percent=percent
            )
    needed = _percent(spot.pot_odds)
    if plan.token == "fold" and percent >= needed:
        return phrase("The price is close, and more bets could drive you out before the showdown.")
    if plan.token == "call" and percent < needed:
        return phrase("The price is close, and you stand to win more chips if your cards come.")
    return phrase(
        "You win about %(percent)s times in 100, and at this price a call needs %(needed)s.",
        percent=percent,
        needed=needed,
    )


def _by_the_cards(spot: Spot, why: Why) -> Text:
    match why:
        case Why.SAFE_LEAD:
            return phrase("This is the last deal, and the match is yours if you risk nothing more.")
        case Why.LAST_CHANCE:
            return phrase("This is the last deal, and only this pot can win you the match.")
        case Why.SHORT_STACK:
            return phrase("The blinds are high for the chips at stake, so play this hand for all of them.")
        case Why.CHEAP_FLOP:
            return phrase("These cards are not worth a raise, but the flop is cheap to see.")
        case Why.OPENING:
            why_so = phrase("From your seat, that is worth a raise.")
        case _:
            why_so = phrase("From your seat, that is too weak to play.")
    return phrase("Your cards rank above %(grade)s hands in 100. %(why)s", grade=spot.grade, why=why_so)


def _percent(share: float) -> int:
    return min(99, max(1, round(100 * share)))
