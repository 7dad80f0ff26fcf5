"""The rule-based player."""

from games.callbreak.view import CallBreakView


def choose(view: CallBreakView) -> str:
    return view.legal[0]
