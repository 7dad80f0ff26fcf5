"""The rule-based player."""

from games.bridge.bots import bidding, cardplay, claims
from games.bridge.play import ACCEPT, REJECT
from games.bridge.view import BridgeView


def choose(view: BridgeView) -> str:
    if view.phase == "auction":
        return bidding.choose_call(view)
    if view.phase == "claim":
        return ACCEPT if claims.sure_card(view) else REJECT
    return cardplay.choose_card(view)
