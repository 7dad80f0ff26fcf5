"""Who plays with whom, chosen before the draw by an organiser or by a team itself."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _

from lobby.core import prepared
from lobby.core.plaintext import clean_text
from lobby.core.refusals import Conflict, Forbidden, Invalid, NotFound
from lobby.tournaments import entering, field, locking
from lobby.tournaments.models import Entrant, Member, Tournament
from lobby.tournaments.organising import as_organiser

TITLE_LIMIT = 40


class Place(NamedTuple):
    number: int | None
    """Those with the same one play together. With none, a player stays with whoever they entered with."""
    side: int | None = None


def undrawn(tournament: Tournament) -> list[Member]:
    """Entrant by entrant."""
    members = field.present(tournament).filter(entrant__slot=None).select_related("entrant", "player")
    return list(members.order_by("entrant", "pk"))


def arrange(tournament_id: str, player_id: str | None, places: Mapping[int, Place]) -> Tournament:
    """`places` is by member. Anyone left out stays as they are."""
    with as_organiser(tournament_id, player_id) as tournament:
        entering.require_entries(tournament)
        members = undrawn(tournament)
        if places.keys() - {member.pk for member in members}:
            raise NotFound(_("One of those players has left, or is already in the draw."))
        groups: dict[tuple[int | None, int | None], list[Member]] = defaultdict(list)
        for member in members:
            number, member.side = places.get(member.pk, (member.entrant.number, member.side))
            groups[number, None if number else member.entrant_id].append(member)
        for (number, _entrant), group in groups.items():
            _check_number(tournament, number, len(group))
            _check_sides(tournament, group)
        _regroup(tournament, [(number, group) for (number, _entrant), group in groups.items()])
    return tournament


def _regroup(tournament: Tournament, groups: list[tuple[int | None, list[Member]]]) -> None:
    """An entrant, with its name and its invitation, goes with most of its members."""
    shares = Counter((at, member.entrant) for at, (_number, group) in enumerate(groups) for member in group)
    homes: dict[int, Entrant] = {}
    taken: set[Entrant] = set()
    for (at, entrant), _count in shares.most_common():
        if at not in homes and entrant not in taken:
            homes[at] = entrant
            taken.add(entrant)
    for at, (number, group) in enumerate(groups):
        home = homes[at] = homes.get(at) or tournament.entrants.create()
        home.number = number
        for member in group:
            member.entrant_id = home.pk
    prepared.update(list(homes.values()), "number")
    prepared.update([member for _number, group in groups for member in group], "entrant", "side")
    tournament.entrants.filter(slot=None, members=None).delete()


def own_team(tournament: Tournament, player_id: str | None) -> list[Member]:
    """Raises a Refusal unless the player is in a team that can still be changed."""
    entering.require_open(tournament)
    mine = field.present(tournament).filter(player__in=[player_id]).select_related("entrant").first()
    if mine is None or not tournament.by_teams:
        raise Forbidden(_("You are not in a team here."))
    if mine.entrant.slot is not None:
        raise Conflict(_("The draw has been made, so your team’s name and seats are settled."))
    return list(field.present(tournament).filter(entrant=mine.entrant).select_related("entrant", "player"))


def line_up(
    tournament_id: str, player_id: str | None, title: str | None, sides: Mapping[int, int | None]
) -> Tournament:
    """Name one's own team, unless `title` is None, and seat these of its members."""
    with locking.changing(tournament_id) as tournament:
        team = own_team(tournament, player_id)
        if sides.keys() - {member.pk for member in team}:
            raise NotFound(_("One of those players is not in your team."))
        for member in team:
            member.side = sides.get(member.pk, member.side)
        _check_sides(tournament, team)
        prepared.update(team, "side")
        if title is not None:
            title, others = clean_text(title, TITLE_LIMIT), tournament.entrants.exclude(pk=team[0].entrant_id)
            if title and title.casefold() in map(str.casefold, others.values_list("title", flat=True)):
                raise Conflict(_("Another team already has that name."))
            tournament.entrants.filter(pk=team[0].entrant_id).update(title=title)
    return tournament


def _check_number(tournament: Tournament, number: int | None, players: int) -> None:
    if number is not None and not 1 <= number <= entering.MOST_ENTRANTS:
        raise Invalid(_("A number in the draw is from 1 to %(most)s.") % {"most": entering.MOST_ENTRANTS})
    if players > tournament.entrant_size:
        reason = _("Number %(number)s has %(count)s players, and there is room for %(most)s.")
        raise Invalid(reason % {"number": number, "count": players, "most": tournament.entrant_size})


def _check_sides(tournament: Tournament, team: Iterable[Member]) -> None:
    chosen, sides = Counter(member.side for member in team if member.side is not None), tournament.sides
    if chosen and not tournament.by_teams:
        raise Invalid(_("Only the members of a team choose a side."))
    if chosen.keys() - range(len(sides)):
        raise Invalid(_("The sides are numbered 0 to %(last)s.") % {"last": len(sides) - 1})
    if any(count > len(sides[side]) for side, count in chosen.items()):
        raise Invalid(_("Only %(most)s of a team can sit in each direction.") % {"most": len(sides[0])})
