"""Call Break scores, in whole tenths of a point."""

from games.text import phrase
from games.trickview import ScoreLine

TENTHS = 10


def score(call: int, won: int) -> int:
    return call * TENTHS + won - call if won >= call else -call * TENTHS


def score_lines(call: int, won: int) -> tuple[ScoreLine, ...]:
    """The terms that add up to `score`."""
    if won < call:
        return (ScoreLine(phrase("missed call of %(call)s", call=call), score(call, won)),)
    made = ScoreLine(phrase("call of %(call)s", call=call), call * TENTHS)
    if won == call:
        return (made,)
    return made, ScoreLine(phrase("%(count)s extra", count=won - call), won - call)
