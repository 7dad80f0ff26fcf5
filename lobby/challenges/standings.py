"""What anyone may be told of a challenge: places and totals, which say nothing of any card."""

from dataclasses import dataclass
from datetime import timedelta
from itertools import count, takewhile

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from games import registry
from lobby.challenges.models import Attempt, Challenge, Progress
from lobby.challenges.ranking import Place, Ranking


@dataclass(frozen=True)
class Line:
    attempt: Attempt
    place: Place | None
    late: bool

    @classmethod
    def of(cls, challenge: Challenge, attempt: Attempt, place: Place | None) -> "Line":
        return cls(attempt, place, challenge.day is not None and attempt.day is None)


def line_of(challenge: Challenge, ranking: Ranking, attempt: Attempt) -> Line:
    return Line.of(challenge, attempt, ranking.place_of(attempt))


def leaders(challenge: Challenge, most: int, mine: Attempt | None) -> list[Line]:
    """In one query. The viewer's own line follows them, if it is further down."""
    ranking = Ranking.of(challenge)
    first = ranking.leaders[:most]
    found = Attempt.objects.select_related("player").in_bulk([key for key, *_place in first])
    lines = [Line.of(challenge, found[key], Place(*place)) for key, *place in first if key in found]
    if mine and mine.pk not in found and (own := ranking.place_of(mine)):
        lines.append(Line.of(challenge, mine, own))
    return lines


def challenges_of(player_id: str | None) -> QuerySet[Challenge]:
    """Those that they have made or begun, dailies aside, the latest first."""
    entered = Attempt.objects.filter(player=str(player_id)).values("challenge")
    theirs = Challenge.objects.filter(Q(maker=str(player_id)) | Q(pk__in=entered))
    return theirs.filter(day=None, game__in=list(registry.GAMES)).order_by("-created_at", "pk")


def streak(player_id: str | None) -> int:
    """The days in a row, up to today or yesterday, on which they began a daily that they finished."""
    if player_id is None:
        return 0
    finished = Attempt.objects.filter(player=player_id, progress=Progress.FINISHED, day__isnull=False)
    days, today = set(finished.values_list("day", flat=True)), timezone.localdate()
    back = (today - timedelta(ago) for ago in count(today not in days))
    return len(list(takewhile(days.__contains__, back)))


def score_text(score: float, percent: bool) -> str:
    figure = number_format(round(score, 1) + 0.0, 1).replace("-", "−")
    return f"{figure}%" if percent else "+" * (score > 0) + figure


def to_share(challenge: Challenge, ranking: Ranking, attempt: Attempt) -> str:
    """A square for each deal says only whether it beat the average."""
    place = ranking.place_of(attempt)
    if place is None or place.score is None:
        return ""
    average = 50 if ranking.percent else 0
    margins = [round((score or 0) - average, 1) for score in ranking.scores_for(attempt.results)]
    squares = "".join("🟩" if margin > 0 else "🟥" if margin < 0 else "🟨" for margin in margins)
    standing = _("Place %(rank)s of %(count)s") % {"rank": place.rank, "count": ranking.entrants}
    return f"{challenge.name}\n{squares} {score_text(place.score, ranking.percent)} · {standing}"
