"""The review page. Whoever has a deal and has decided that this viewer may see it calls in here."""

from contextlib import suppress
from typing import Any

from django import forms
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games import registry
from games.analysis import SUMMARY
from games.protocol import Kind
from games.recorded import Recorded
from lobby.accounts.identity import current_player_id, ensure_player
from lobby.core.game_templates import game_template
from lobby.core.refusals import Forbidden, Invalid, TooMany
from lobby.core.requests import PageRequest
from lobby.review import analyses
from lobby.review.positions import ReviewPosition
from lobby.review.tabletop import Tabletop
from lobby.rooms.listings import open_rooms
from lobby.tables.display.recorded import Setting
from lobby.tables.seats import practice


class AgainForm(forms.Form):
    do = forms.ChoiceField(choices=[("computer", "computer"), ("friends", "friends")])
    seat = forms.IntegerField(required=False)


class TryAgainForm(AgainForm):
    at = forms.IntegerField(required=False, min_value=0)


def respond(
    request: PageRequest,
    deal: Recorded,
    template: str,
    context: dict[str, Any],
    *,
    setting: Setting | None = None,
    sealed: bool = False,
    alone: bool = False,
) -> HttpResponse:
    """For GET and POST alike, of a deal that is open. `template` extends review/page.html.

    A `sealed` board is still in play elsewhere, so it may not be taken to another table. One that is to be
    played `alone` may, against computers and with nobody watching.
    """
    setting = setting or Setting()
    if request.method == "POST":
        analyse = request.POST.get("do") == "analyse"
        return _analyse(request, deal) if analyse else _again(request, deal, setting, sealed, alone)
    if deal.proof and request.GET.get("part") == "shuffle":
        return JsonResponse(deal.to_json() | {"dealing": deal.game.dealing})
    analysis, own = analyses.find(deal), game_template(deal.game, "review.html")
    if own and deal.game.analyst and analysis is None and setting.own_seat is not None:
        # If the queue is full, the page offers its button.
        with suppress(TooMany):
            analyses.request(deal, request.META.get("REMOTE_ADDR", ""), current_player_id(request))
            analysis = analyses.find(deal)
    position = ReviewPosition.asked(deal, analyses.verdicts(analysis), request.GET, setting.own_seat)
    context = context | {
        "deal": deal,
        "analysed": own and deal.game.analyst,
        "analysis": analysis,
        "summary": analysis and analysis.findings.get(SUMMARY),
        "playable": not sealed,
        "alone": alone,
    }
    response = _page(request, position, setting, own, template, context)
    if request.GET.get("part") == "analysis" and analysis and analysis.finished:
        # The marks belong all over the page.
        response["HX-Trigger"] = "analysed"
    return response


def respond_as_seen(
    request: PageRequest,
    deal: Recorded,
    template: str,
    context: dict[str, Any],
    *,
    setting: Setting,
    seat: int | None,
) -> HttpResponse:
    """For a deal that is still secret: only what this seat, or a spectator, saw of it.

    A game's own review is not used, since it is handed every token.
    """
    position = ReviewPosition.asked(deal, {}, request.GET).only_as_seen_by(seat)
    return _page(request, position, setting, None, template, context)


def _page(
    request: PageRequest,
    position: ReviewPosition,
    setting: Setting,
    own_review: str | None,
    template: str,
    context: dict[str, Any],
) -> HttpResponse:
    game = position.deal.game
    kind = registry.catalogue()[game.key].kind
    context = context | {
        "game": game,
        "position": position,
        "chairs": position.chairs,
        "outcome": position.deal.outcome,
        "review": own_review or "review/shared.html",
        "tabletop": None if own_review else Tabletop(position, setting, request),
        "anticlockwise": setting.options.get("direction") == "right",
        "by_tricks": kind is Kind.TRICKS or (own_review and kind is None),
    }
    parts = {"position": "review/position.html", "account": "review/account.html"}
    if context.get("analysed"):
        parts["analysis"] = "review/analysis.html"
    return render(request, parts.get(request.GET.get("part", ""), template), context)


def _analyse(request: PageRequest, deal: Recorded) -> HttpResponse:
    analyses.request(deal, request.META.get("REMOTE_ADDR", ""), current_player_id(request))
    return redirect(request.path + ("?part=analysis" if request.htmx else ""))


def _again(request: PageRequest, deal: Recorded, setting: Setting, sealed: bool, alone: bool) -> HttpResponse:
    form, room = TryAgainForm(request.POST), open_rooms().filter(game=deal.game.key).first()
    if sealed:
        raise Forbidden(_("This board is still in play at other tables."))
    if not form.is_valid():
        raise Invalid(_("Choose a seat, and whether to play the computer or friends."))
    if room is None:
        raise Invalid(_("This site has no room for that game."))
    at, with_friends = form.cleaned_data["at"] or 0, form.cleaned_data["do"] == "friends"
    if alone and with_friends:
        raise Forbidden(_("A challenge’s cards are played alone and unwatched."))
    if at and (at > len(deal.actions) or not deal.game.legal(deal.states[at])):
        raise Invalid(_("The deal is over at this point. Step back to try again."))
    # Such as the direction of play, which belongs to the table and is not in a deal's record.
    of_the_table = {"bots", *(option.key for option in deal.game.options)} - {*deal.setup.options}
    table = practice.open_table(
        room,
        ensure_player(request),
        [(deal.board or (deal.proof.deal if deal.proof else 1), deal.setup)],
        alone=not with_friends,
        seat=form.cleaned_data["seat"] or 0,
        options={key: value for key, value in setting.options.items() if key in of_the_table},
        given=deal.actions[:at],
        sealed=alone,
    )
    return redirect(table)
