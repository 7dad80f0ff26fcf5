"""One line on a call or a card, for hints and explanations. None gives away a hidden card."""

from games.bridge.auction import Auction
from games.bridge.bidding.system import Meaning, meanings
from games.bridge.bots import technique
from games.bridge.bots.lookahead import Forecast, equals
from games.bridge.view import BridgeView
from games.text import Text, phrase


def for_call(meaning: Meaning) -> Text:
    line = meaning.name
    for place, part in enumerate(meaning.promise.describe()):
        line = (
            phrase("%(first)s, %(next)s", first=line, next=part)
            if place
            else phrase("%(name)s: %(next)s", name=line, next=part)
        )
    return phrase("%(first)s, %(next)s", first=line, next=phrase("forcing")) if meaning.forcing else line


def for_made_call(calls: Auction) -> Text:
    return phrase("%(call)s – %(meaning)s", call=calls[-1].label, meaning=for_call(meanings(calls)[-1]))


def for_claim(*, sound: bool) -> Text:
    if sound:
        return phrase("Declarer takes the rest however the cards lie")
    return phrase("No sure way for declarer to take the rest was found")


def for_card(view: BridgeView, forecast: Forecast) -> Text:
    if len(view.legal_cards) == 1:
        return phrase("It is the only card that you may play")
    if len(equals(view, forecast.card)) == len(view.legal_cards):
        return phrase("All the cards that you may play are as good as each other")
    if named := technique.name_of(view, forecast.card):
        return named
    if not forecast.layouts:
        return phrase("It is the usual card in this position")
    if forecast.successes in (0, forecast.layouts):
        return phrase(
            "It should bring your side about %(tricks)s tricks in all", tricks=round(forecast.tricks)
        )
    if view.seat == view.declarer:
        return phrase("It gives the best chance of making the contract")
    return phrase("It gives the best chance of beating the contract")
