"""The pages with a form that makes or changes a series, or runs a tournament again."""

from collections.abc import Callable
from copy import copy
from datetime import time
from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.dates import WEEKDAYS

from lobby.accounts.identity import current_player_id, ensure_player
from lobby.core.decorators import form_page, personal
from lobby.core.refusals import Refusal
from lobby.series import calendars, fixtures, ladders, locking, organising, posts
from lobby.series.calendars import Weekly
from lobby.series.forms import SeriesForm
from lobby.series.models import Fixture, Series
from lobby.series.organising import Settings
from lobby.tournaments import actions as tournament_actions
from lobby.tournaments import locking as tournament_locking
from lobby.tournaments import organising as tournament_organising
from lobby.tournaments.models import Tournament

USUAL_TIME = time(19)


@form_page
@personal
def create(request: HttpRequest, tournament_id: str) -> HttpResponse:
    """Makes a series of this tournament, or adds it to one of the organiser's."""
    first, viewer = tournament_locking.read(tournament_id), current_player_id(request)
    if known := Fixture.objects.filter(pk=first.pk).values_list("series", flat=True).first():
        return redirect("series:series", known)
    tournament_organising.require_organiser(first, viewer)
    if "series" in request.POST:
        return redirect(organising.add(request.POST["series"], viewer, first.pk))
    zone, began = _readers_zone(request), first.starts_at or first.started_at
    offered = Weekly.through(began, zone) if began else Weekly(timezone.now().weekday(), USUAL_TIME, zone)
    form = SeriesForm(_typed(request), Settings.suiting(first), offered, first)
    context = {
        "tournament": first,
        "back": first,
        "own": Series.objects.filter(room=first.room, organisers__player=viewer),
    }
    return _settings(
        request, form, context, lambda: organising.create(first.pk, ensure_player(request), form.chosen)
    )


@form_page
@personal
def edit(request: HttpRequest, series_id: str) -> HttpResponse:
    series, viewer = locking.read(series_id), current_player_id(request)
    locking.require_organiser(series, viewer)
    offered = Weekly(
        series.weekday or 0,
        USUAL_TIME if series.time is None else series.time,
        series.zone or _readers_zone(request),
    )
    form = SeriesForm(_typed(request), Settings.of(series), offered, fixtures.pattern(series))
    return _settings(
        request,
        form,
        {"series": series, "back": series},
        lambda: organising.edit(series_id, viewer, form.chosen),
    )


def _settings(
    request: HttpRequest, form: SeriesForm, context: dict[str, Any], save: Callable[[], Series]
) -> HttpResponse:
    status = 422 if form.is_bound else 200
    if form.is_valid():
        try:
            return redirect(save())
        except Refusal as refusal:
            form.add_error(None, str(refusal))
            status = refusal.status
    context |= {
        "form": form,
        "weekdays": [(str(number), name) for number, name in WEEKDAYS.items()],
        "zones": sorted(calendars.zones()),
        "percentages": ladders.gives_percentages(form.like) or form.shown.measure == "percentages",
        "most_best": organising.MOST_BEST,
    }
    return render(request, "series/form.html", context, status=status)


@form_page
@personal
def again(request: HttpRequest, tournament_id: str) -> HttpResponse:
    """The form for a new tournament, filled in from this one."""
    return _copy(request, tournament_locking.read(tournament_id))


@form_page
@personal
def extra(request: HttpRequest, series_id: str) -> HttpResponse:
    series = locking.read(series_id)
    locking.require_organiser(series, current_player_id(request))
    return _copy(request, fixtures.pattern(series))


def _copy(request: HttpRequest, original: Tournament) -> HttpResponse:
    viewer = current_player_id(request)
    series, like = organising.series_to_join(original, viewer), copy(original)
    # The same hour of the same weekday is offered, unless the weekly repeat has that one already.
    starts_at = None
    if original.starts_at and not (series and series.weekly):
        usual = Weekly.through(original.starts_at, _readers_zone(request))
        starts_at = usual.after(max(timezone.now(), original.starts_at))
    plan = organising.copy_of(original, series, starts_at)
    like.name, like.public, like.starts_at = plan.name, plan.public, plan.starts_at
    if series is None:
        return tournament_actions.create_in(request, original.room, like=like)
    return tournament_actions.create_in(
        request,
        original.room,
        like=like,
        within=partial(locking.organising, series.pk, viewer),
        made=partial(fixtures.enrol, series),
    )


@form_page
@personal
def invitation(request: HttpRequest, series_id: str, code: str) -> HttpResponse:
    """Looking accepts nothing, so a chat app's preview does no harm."""
    series = locking.read(series_id)
    if locking.organises(series, current_player_id(request)):
        return redirect(series)
    context: dict[str, object] = {"series": series, "typed": request.POST.get("name", "")}
    status = 200
    try:
        posts.require_invitation(series, code)
        context["open"] = True
        if request.method == "POST":
            return redirect(
                posts.accept(series_id, ensure_player(request, request.POST.get("name", "")), code)
            )
    except Refusal as refusal:
        context["reason"], status = str(refusal), refusal.status
    return render(request, "series/invitation.html", context, status=status)


def _typed(request: HttpRequest) -> object:
    return request.POST if request.method == "POST" else None


def _readers_zone(request: HttpRequest) -> str:
    """Only the browser knows it, and `series/zone.js` adds it to the links that lead here."""
    zone = request.GET.get("zone", "")
    return zone if zone in calendars.zones() else "UTC"
