from typing import Any

from django import template
from django.utils.formats import number_format

from lobby.accounts.identity import current_player_id
from lobby.rooms.models import Room
from lobby.tables.display.screen import Screen
from lobby.tournaments import digests, listings, outlooks, wording
from lobby.tournaments.parts import Choice

register = template.Library()
register.filter(wording.score_heading)
register.filter(wording.tie_break_headings)
register.filter(wording.side_name)
register.filter(wording.round_name)
register.filter("format_name", lambda format: wording.FORMATS[format])
register.filter("format_explained", lambda format: wording.EXPLANATIONS[format])
register.filter("timing_name", lambda timing: wording.TIMINGS[timing])
register.filter("average_name", lambda average: wording.AVERAGES[average])
register.filter("trouble_name", lambda trouble: wording.TROUBLES[trouble])
register.simple_tag(lambda: wording.TROUBLES, name="troubles")
register.filter("exit_name", lambda exit: wording.EXITS[exit])


@register.inclusion_tag("tournaments/section.html", takes_context=True)
def tournaments_in(context: template.RequestContext, room: Room) -> dict[str, Any]:
    mine = listings.shelf(room.pk, "mine", current_player_id(context.request))
    return listings.section(room, mine, listings.public_shelves(room.pk))


@register.inclusion_tag("tournaments/starting.html")
def tournaments_starting(room_ids: tuple[int, ...]) -> dict[str, Any]:
    return {"starting": listings.starting(room_ids)}


@register.filter
def figure(score: float, places: int | None = None) -> str:
    """With a true minus sign and, unless `places` is given, no needless decimals."""
    plain = int(score) if score == int(score) else round(score, 2)
    return number_format(plain, places).replace("-", "−")


@register.filter
def won_by_nobody(screen: Screen) -> bool:
    """Whether a tournament's table has only absent people in first place."""
    first = [seat for seat in screen.seats if seat.winner]
    return any(seat.exit for seat in first) and all(
        seat.exit or (seat.computer and any(each.exit and each.side == seat.side for each in first))
        for seat in first
    )


@register.filter
def signed(amount: float) -> str:
    return ("+" if amount > 0 else "") + figure(amount)


@register.simple_tag
def turn_to(choice: Choice, key: str, number: int) -> str:
    """The address of this page with one list turned to another page, or round."""
    return "?" + choice.query(**({"tables": 1} if key == "round" else {}) | {key: number})


@register.simple_tag(takes_context=True)
def outlook_at(context: template.RequestContext, tournament_id: str, table_id: str) -> str:
    return outlooks.words(digests.read(tournament_id), table_id, current_player_id(context.request))
