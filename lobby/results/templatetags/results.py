from collections.abc import Mapping, Sequence
from typing import Any

from django import template

from games.kit.cards import RANK, Hand, Holding, diagram
from lobby.results import score_tables, wording
from lobby.tournaments import reports

register = template.Library()
register.filter(wording.remark)
register.filter(wording.review_url)
register.filter(score_tables.number_of)


@register.filter
def suits(hand: Hand) -> tuple[Holding, ...]:
    return diagram(tuple(card for card in hand if card in RANK))


@register.filter
def worth(hand: Hand, ranks: str) -> int:
    """The last of `ranks` is worth 1, and each before it one more."""
    return sum(ranks[::-1].find(card[1]) + 1 for card in hand)


@register.filter
def taken_by(facts: Mapping[str, Any], seat: int) -> int:
    """The tricks of this seat and the one opposite."""
    tricks: Sequence[int] = facts["tricks"]
    return tricks[seat] + tricks[seat ^ 2]


@register.filter
def pair(team: reports.Team, side: int) -> reports.Team:
    return team.pair(side)


@register.filter
def has(team: reports.Team, player_id: str | None) -> bool:
    return player_id is not None and any(person.player == player_id for person in team.people)
