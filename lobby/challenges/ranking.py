"""The table of a challenge. Each deal is compared as in a duplicate, with the hard computer among the field.

Every new result changes everyone's score, so the whole table is worked out at once and kept in one column.
Pages read only that, whatever the size of the field.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from datetime import timedelta
from typing import Any, NamedTuple

from django.utils import timezone

from games.comparisons import Comparison
from lobby.challenges.models import Attempt, Challenge, Progress
from lobby.core.database import all_or_nothing
from lobby.review import computer_plays
from lobby.review.computer_plays import Wanted
from lobby.tables.play import boards

AT_ONCE = 200
"""Up to this size a field is ranked in the move that ends an attempt, and beyond it by the worker."""
DELAY = timedelta(seconds=10)
LEADERS = 100
COMPUTER = "computer"
"""Stands for the hard computer wherever an attempt's id would."""


class Tally(NamedTuple):
    """One result on one deal."""

    result: int
    times: int
    score: float
    """A percentage, or points."""
    example: str
    """The first attempt that had it."""


class Place(NamedTuple):
    rank: int
    score: float | None
    """None for an attempt that was given up."""


@dataclass(frozen=True)
class Ranking:
    finished: int = 0
    given_up: int = 0
    percent: bool = True
    deals: list[list[Any]] = field(default_factory=list)
    """For each deal its Tallies, the best first."""
    ranks: dict[str, int] = field(default_factory=dict)
    """By score."""
    leaders: list[list[Any]] = field(default_factory=list)
    """The first attempts, each as its id, rank and score."""
    computer: float | None = None

    @classmethod
    def of(cls, challenge: Challenge) -> "Ranking":
        return cls(**challenge.ranking)

    @property
    def entrants(self) -> int:
        return self.finished + self.given_up

    def tallies(self, number: int) -> list[Tally]:
        return [Tally(*row) for row in self.deals[number - 1]] if self.deals else []

    def scores_for(self, results: Sequence[int]) -> list[float | None]:
        """Deal by deal. None for a result that nobody in the table has."""
        return [
            next((tally.score for tally in self.tallies(number) if tally.result == result), None)
            for number, result in enumerate(results, 1)
        ]

    def place_of(self, attempt: Attempt) -> Place | None:
        """None while it is being played, or waits to be ranked."""
        if attempt.progress == Progress.PLAYING or attempt.unranked:
            return None
        if attempt.progress == Progress.GIVEN_UP:
            return Place(self.finished + 1, None)
        scores = [score for score in self.scores_for(attempt.results) if score is not None]
        score = _overall(scores, self.percent) if len(scores) == len(attempt.results) else None
        return Place(self.ranks[str(score)], score) if str(score) in self.ranks else None


def _overall(scores: Sequence[float], percent: bool) -> float:
    return round(sum(scores) / (len(scores) if percent else 1), 1) + 0.0


def worked_out(comparison: Comparison, results: dict[str, list[int]], given_up: Sequence[str]) -> Ranking:
    """From each finished attempt's results, in the order begun."""
    deals, keys = [], list(results)
    for column in zip(*results.values(), strict=True):
        awards = dict(zip(column, comparison.award(column, len(column)), strict=True))
        if comparison.top:
            top = comparison.top(len(column))
            awards = {result: 100 * award / top if top else 50.0 for result, award in awards.items()}
        times, first = Counter(column), dict(zip(column[::-1], keys[::-1], strict=True))
        deals.append(
            {each: Tally(each, times[each], awards[each], first[each]) for each in sorted(times)[::-1]}
        )
    percent = comparison.top is not None
    scores = {
        key: _overall([tallies[result].score for tallies, result in zip(deals, row, strict=True)], percent)
        for key, row in results.items()
    }
    computer = scores.pop(COMPUTER, None)
    ordered, ranks = sorted(scores, key=lambda key: -scores[key]), dict[str, int]()
    for rank, key in enumerate(ordered, 1):
        ranks.setdefault(str(scores[key]), rank)
    leaders: list[list[Any]] = [[key, ranks[str(scores[key])], scores[key]] for key in ordered[:LEADERS]]
    leaders += [[key, len(scores) + 1, None] for key in given_up[: LEADERS - len(leaders)]]
    rows = [[list(tally) for tally in tallies.values()] for tallies in deals]
    return Ranking(len(scores), len(given_up), percent, rows, ranks, leaders, computer)


def computers_deals(challenge: Challenge) -> list[Wanted]:
    """The hard computer's own attempt."""
    return [
        Wanted(
            challenge.rules, setup, challenge.seat, "hard", challenge.options["bots"], challenge.id, number
        )
        for number, setup in enumerate(
            (boards.nth(challenge.boards, at + 1)[1] for at in range(challenge.deals)), 1
        )
    ]


def changed(challenge_id: str) -> None:
    """In the transaction that adds or removes a result."""
    challenge = _locked(challenge_id)
    if challenge is None:
        return
    if Ranking.of(challenge).entrants < AT_ONCE:
        _store(challenge, *_reckon(challenge))
    elif challenge.due_at is None:
        challenge.due_at = timezone.now() + DELAY
        challenge.save(update_fields=["due_at"])


@all_or_nothing()
def computer_finished(challenge_id: str, **_signal: Any) -> None:
    changed(challenge_id)


def attend(challenge_id: str) -> None:
    """The worker's part. Nobody who finishes meanwhile waits for the sums."""
    read = Challenge.objects.filter(pk=challenge_id).first()
    if read is None:
        return
    reckoned = _reckon(read)
    with all_or_nothing():
        # Another worker may have stored a later one.
        if (challenge := _locked(challenge_id)) and challenge.ranking == read.ranking:
            _store(challenge, *reckoned)


def _locked(challenge_id: str) -> Challenge | None:
    return Challenge.objects.select_for_update(no_key=True).filter(pk=challenge_id).first()


def _reckon(challenge: Challenge) -> tuple[Ranking, list[str]]:
    """The table, and the attempts that are new to it."""
    over = challenge.attempts.exclude(progress=Progress.PLAYING).order_by("started_at", "pk")
    rows = list(over.values_list("pk", "progress", "results", "unranked"))
    results = {key: own for key, progress, own, _new in rows if progress == Progress.FINISHED}
    rules, plays = challenge.rules, computer_plays.find_all(computers_deals(challenge))
    by_hard = [
        rules.result(play.scores, challenge.seat) for play in plays if play and play.scores is not None
    ]
    if len(by_hard) == challenge.deals:
        results[COMPUTER] = by_hard
    given_up = [key for key, progress, *_rest in rows if progress == Progress.GIVEN_UP]
    return worked_out(rules.comparisons[0], results, given_up), [key for key, *_rest, new in rows if new]


def _store(challenge: Challenge, ranking: Ranking, new: list[str]) -> None:
    Attempt.objects.filter(pk__in=new).update(unranked=False)
    more = challenge.attempts.filter(unranked=True).exists()
    challenge.ranking, challenge.due_at = asdict(ranking), timezone.now() + DELAY if more else None
    challenge.save(update_fields=["ranking", "due_at"])
