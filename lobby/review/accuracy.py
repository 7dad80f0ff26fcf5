"""A match's analyses in sum: how accurately each seat played, and the moments that cost most."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from django.http import HttpResponse
from django.shortcuts import render

from games.analysis import Verdict
from games.recorded import Recorded
from games.text import Text
from lobby.accounts.identity import current_player_id
from lobby.core.refusals import TooMany
from lobby.core.requests import PageRequest
from lobby.review import analyses

MOMENTS = 3


@dataclass(frozen=True)
class Moment:
    number: int
    """The deal's."""
    deal: Recorded
    at: int
    seat: int
    verdict: Verdict
    link: str

    @property
    def name(self) -> str:
        return self.deal.names[self.seat]

    @property
    def token(self) -> str:
        return self.deal.actions[self.at][1]

    @property
    def weight(self) -> float:
        return self.verdict.cost if self.verdict.points is None else self.verdict.points

    @property
    def remark(self) -> Text | None:
        analyst = self.deal.game.analyst
        return analyst.remark(self.deal.states[self.at], self.verdict.best[0]) if analyst else None


def respond(
    request: PageRequest,
    deals: Mapping[int, Recorded],
    links: Mapping[int, str],
    stood_in: Mapping[tuple[int, int], int],
    own_seat: int | None,
    *,
    ask: bool,
) -> HttpResponse:
    """A fragment, of deals that are open to the viewer. To `ask` has any that lack an analysis given one.

    `stood_in` has, by deal and position, the seat of a person who chose a computer partner's move.
    """
    analysed = {number: deal for number, deal in deals.items() if deal.game.analyst}
    found = dict(zip(analysed, analyses.find_all(list(analysed.values())), strict=True))
    with suppress(TooMany):
        for number in (number for number, analysis in found.items() if ask and analysis is None):
            analyses.request(deals[number], request.META.get("REMOTE_ADDR", ""), current_player_id(request))
    judged = [
        Moment(number, deals[number], at, seat, verdict, f"{links[number]}?at={at}")
        for number, analysis in found.items()
        for at, verdict in analyses.verdicts(analysis).items()
        if verdict.matters and at < len(deals[number].actions)
        for seat in [stood_in.get((number, at), deals[number].actions[at][0])]
    ]
    choices, slips = (
        Counter(each.seat for each in judged),
        Counter(each.seat for each in judged if each.verdict.cost),
    )
    names = next(iter(analysed.values())).names if analysed else ()
    costly = [each for each in judged if each.verdict.cost and own_seat in (None, each.seat)]
    context = {
        "done": sum(bool(analysis and analysis.finished) for analysis in found.values()),
        "deals": len(found),
        "waiting": any(analysis.due_at if analysis else ask for analysis in found.values()),
        "players": [
            (name, seat == own_seat, choices[seat], round(100 - 100 * slips[seat] / (choices[seat] or 1)))
            for seat, name in enumerate(names)
        ],
        "moments": sorted(costly, key=lambda each: -each.weight)[:MOMENTS],
        "own": own_seat is not None,
    }
    return render(request, "review/accuracy.html", context)
