"""A challenge's cards and play. `open_to` is the one rule of who may see which."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from games.protocol import Secrecy
from games.recorded import Recorded
from lobby.accounts.names import shown_names
from lobby.challenges import attempts
from lobby.challenges.models import Attempt, Challenge, Progress, Use
from lobby.challenges.ranking import Ranking, Tally, computers_deals
from lobby.history.deals import recorded
from lobby.review import computer_plays
from lobby.review.fair_scores import Compared, Result
from lobby.tables.models import Deal
from lobby.tables.play import boards

COMMONEST = 12


def teaches(challenge: Challenge, viewer_id: str | None) -> bool:
    return challenge.use == Use.LESSON and viewer_id is not None and challenge.maker_id == viewer_id


def open_to(challenge: Challenge, viewer_id: str | None, mine: Attempt | None) -> int:
    """How many deals, from the first, this viewer has finished. Giving up opens no more."""
    if teaches(challenge, viewer_id) or (mine and mine.progress == Progress.FINISHED):
        return challenge.deals
    if mine is None or challenge.rules.course.secrecy is Secrecy.MATCH:
        return 0
    return Deal.objects.filter(table=mine.table_id, scores__isnull=False).count()


def _names(challenge: Challenge, name: str) -> tuple[str, ...]:
    seats = range(len(challenge.rules.positions(challenge.options)))
    return shown_names((name if seat == challenge.seat else None for seat in seats), challenge.id)


def played(challenge: Challenge, attempt: Attempt | None, most: int) -> dict[int, Recorded]:
    """By number, those of the first `most` deals that an attempt finished. None is the hard computer's."""
    if attempt is None:
        wanted = computers_deals(challenge)[:most]
        plays = enumerate(computer_plays.find_all(wanted), 1)
        found = {
            at: Recorded.from_json(play.record) for at, play in plays if play and play.scores is not None
        }
    else:
        deals = attempts.scored_deals(attempt.table)[:most]
        found = dict(enumerate(recorded([attempt.table], deals).values(), 1))
    names = _names(challenge, attempt.name if attempt else _("Hard computer"))
    # Built anew, since the original match's shuffle and date would lead back to it.
    return {
        number: Recorded(challenge.rules, setup, deal.actions, board, names)
        for number, deal in found.items()
        for board, setup in [boards.nth(challenge.boards, number)]
    }


@dataclass(frozen=True)
class Line:
    compared: Compared
    score: float | None
    """Against the whole field."""


def lines(challenge: Challenge, attempt: Attempt, most: int) -> list[Line]:
    """An attempt's first `most` deals, beside the hard computer's."""
    deals, rules = attempts.scored_deals(attempt.table)[:most], challenge.rules
    wanted = computers_deals(challenge)[: len(deals)]
    compared = [
        Compared.of(rules, challenge.seat, number, deal, play)
        for number, (deal, play) in enumerate(
            zip(deals, computer_plays.find_or_queue(wanted), strict=True), 1
        )
    ]
    ranking = Ranking.of(challenge)
    ranked = attempt.progress == Progress.FINISHED and not attempt.unranked
    scores = ranking.scores_for([each.mine.units for each in compared]) if ranked else [None] * len(compared)
    return [
        Line(replace(each, board=boards.nth(challenge.boards, each.number)[0]), score)
        for each, score in zip(compared, scores, strict=True)
    ]


@dataclass(frozen=True)
class Frequency:
    tally: Tally
    result: Result
    mine: bool


def traveller(challenge: Challenge, number: int, mine: int | None) -> list[Frequency]:
    """The commonest results on a deal that is open to the viewer, and theirs, the best first."""
    tallies = Ranking.of(challenge).tallies(number)
    commonest = sorted(tallies, key=lambda tally: (tally.result != mine, -tally.times))[:COMMONEST]
    return [
        Frequency(tally, Result(tally.result, challenge.rules.points(tally.result)), tally.result == mine)
        for tally in tallies
        if tally in commonest
    ]


def commentary(challenge: Challenge, number: int) -> list[str]:
    return list(challenge.commentary[number - 1]) if challenge.commentary else []
