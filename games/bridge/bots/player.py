"""The rule-based player."""

from games.bridge.view import BridgeView


def choose(view: BridgeView) -> str:
    return view.legal[0]
