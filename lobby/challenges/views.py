from datetime import date, datetime, time, timedelta
from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from games import registry
from lobby.accounts.identity import current_player_id, ensure_player
from lobby.accounts.names import NAME_LIMIT
from lobby.challenges import attempts, deals, making, standings
from lobby.challenges.models import Attempt, Challenge, Progress
from lobby.challenges.ranking import COMPUTER, Ranking
from lobby.core.decorators import form_page, personal
from lobby.core.refusals import Forbidden, NotFound
from lobby.core.requests import PageRequest
from lobby.history.deals import stood_in
from lobby.review import accuracy, pages
from lobby.tables.display.recorded import Setting

LEADERS, PAGE_SIZE = 10, 40
ME = "me"


def _challenge(challenge_id: str) -> Challenge:
    known = Challenge.objects.filter(game__in=list(registry.GAMES)).select_related("room", "maker")
    return get_object_or_404(known, pk=challenge_id)


@require_safe
@personal
def mine(request: PageRequest) -> HttpResponse:
    """The dailies, and the other challenges that the visitor has made or played."""
    own = standings.challenges_of(current_player_id(request))
    listed = Paginator(own.select_related("room", "maker"), PAGE_SIZE)
    return render(request, "challenges/mine.html", {"page": listed.get_page(request.GET.get("page"))})


@require_safe
@personal
def daily(request: PageRequest, game: str, day: str = "") -> HttpResponse:
    try:
        return redirect(making.daily(game, date.fromisoformat(day) if day else None))
    except (NotFound, ValueError):
        raise Http404 from None


@require_safe
@personal
def challenge(request: PageRequest, challenge_id: str) -> HttpResponse:
    found, viewer = _challenge(challenge_id), current_player_id(request)
    own, ranking = attempts.own(found, viewer), Ranking.of(found)
    context = _standing(found, ranking, own) | {
        "leaders": standings.leaders(found, LEADERS, own),
        "teaching": deals.teaches(found, viewer),
        "limit": NAME_LIMIT,
        "position": found.rules.positions(found.options)[found.seat].name,
    }
    context["looks_on"] = context["teaching"] or (own and own.progress == Progress.FINISHED)
    if found.day:
        context |= _about_the_days(found, viewer)
    if context["teaching"]:
        pupils = Paginator(found.attempts.select_related("player").order_by("started_at", "pk"), PAGE_SIZE)
        context["page"] = page = pupils.get_page(request.GET.get("page"))
        context["leaders"] = [standings.line_of(found, ranking, each) for each in page]
    return render(request, "challenges/page.html", context)


def _standing(found: Challenge, ranking: Ranking, attempt: Attempt | None) -> dict[str, Any]:
    return {
        "challenge": found,
        "game": found.rules,
        "ranking": ranking,
        "attempt": attempt,
        "place": attempt and ranking.place_of(attempt),
        "to_share": attempt and standings.to_share(found, ranking, attempt),
    }


def _about_the_days(found: Challenge, viewer: str | None) -> dict[str, Any]:
    today = timezone.localdate()
    days = [today - timedelta(ago) for ago in range(making.DAYS_BACK + 1)]
    own = Attempt.objects.filter(player=str(viewer), challenge__game=found.game, challenge__day__in=days)
    progress = dict(own.values_list("challenge__day", "progress"))
    return {
        "streak": standings.streak(viewer),
        "days": [(day, progress.get(day)) for day in days],
        "today": today,
        "midnight": timezone.make_aware(datetime.combine(today + timedelta(1), time())),
    }


@require_POST
def play(request: PageRequest, challenge_id: str) -> HttpResponse:
    found = _challenge(challenge_id)
    return redirect(
        "tables:table", attempts.begin(found, ensure_player(request, request.POST.get("name", "")))
    )


@require_POST
def from_match(request: PageRequest, table_id: str) -> HttpResponse:
    made = making.from_match(table_id, current_player_id(request))
    return HttpResponseClientRedirect(made.get_absolute_url()) if request.htmx else redirect(made)


def _looking_at(request: PageRequest, found: Challenge, attempt_id: str) -> tuple[Attempt | None, bool, int]:
    """The attempt, or None for the computer's; whether it is the viewer's; and the deals open to them."""
    viewer = current_player_id(request)
    own = attempts.own(found, viewer)
    opened = deals.open_to(found, viewer, own)
    if own and attempt_id in (ME, own.pk):
        return own, True, opened
    if not opened or attempt_id == ME:
        raise _not_yet()
    if attempt_id == COMPUTER:
        return None, False, opened
    return get_object_or_404(found.attempts.select_related("player"), pk=attempt_id), False, opened


def _not_yet() -> Forbidden:
    return Forbidden(_("A deal of a challenge opens to you when you have finished it yourself."))


@require_safe
@personal
def attempt(request: PageRequest, challenge_id: str, attempt_id: str) -> HttpResponse:
    """Deal by deal. Its parts are also shown at the table."""
    found = _challenge(challenge_id)
    shown, is_mine, opened = _looking_at(request, found, attempt_id)
    if shown is None:
        return redirect("challenges:deal", found.pk, COMPUTER, 1)
    part = request.GET.get("part")
    if part == "accuracy":
        links = {n: reverse("challenges:deal", args=[found.pk, shown.pk, n]) for n in range(1, opened + 1)}
        played, rows = deals.played(found, shown, opened), attempts.scored_deals(shown.table)
        return accuracy.respond(request, played, links, stood_in(shown.table, rows), found.seat, ask=True)
    lines = deals.lines(found, shown, opened)
    context = _standing(found, Ranking.of(found), shown) | {"mine": is_mine, "lines": lines}
    context["waiting"] = shown.unranked or any(line.compared.pending for line in lines)
    if part == "last" and lines:
        last = context["last"] = lines[-1].compared
        context["traveller"] = deals.traveller(found, last.number, last.mine.units)
        context["commentary"] = deals.commentary(found, last.number)
    partial = f"#{part}" if part in ("last", "sheet") else ""
    return render(request, f"challenges/attempt.html{partial}", context)


@form_page
@personal
def deal(request: PageRequest, challenge_id: str, attempt_id: str, number: int) -> HttpResponse:
    found = _challenge(challenge_id)
    shown, is_mine, opened = _looking_at(request, found, attempt_id)
    if opened < number <= found.deals:
        raise _not_yet()
    played = deals.played(found, shown, opened)
    if number not in played:
        raise NotFound(_("That deal has not been played to the end yet."))
    scores = [
        each.outcome.scores or () for at, each in played.items() if at < number and not found.rules.analyst
    ]
    result = found.rules.result(played[number].outcome.scores or (), found.seat)
    context = {
        "challenge": found,
        "ranking": Ranking.of(found),
        "attempt": shown,
        "attempt_id": shown.pk if shown else COMPUTER,
        "mine": is_mine,
        "number": number,
        "boards": [(at, each.board) for at, each in played.items()],
        "traveller": deals.traveller(found, number, result),
        "commentary": deals.commentary(found, number),
    }
    setting = Setting(found.options, scores, found.seat)
    return pages.respond(
        request, played[number], "challenges/deal.html", context, setting=setting, alone=found.running
    )
