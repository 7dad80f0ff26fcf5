"""The entrants as a whole: who is still in, lone players paired up, and computers for the gaps."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from django.db.models import F, Max, QuerySet

from lobby.core import prepared
from lobby.tournaments.models import Entrant, Exit, Member, Tournament


def present(tournament: Tournament) -> QuerySet[Member]:
    return tournament.members.filter(exit=Exit.NONE, player__isnull=False)


def still_in(tournament: Tournament) -> set[int]:
    """The entrants that have a person playing for them."""
    return set(present(tournament).values_list("entrant", flat=True))


def computers(tournament: Tournament) -> set[int]:
    return set(tournament.entrants.exclude(computer=None).values_list("pk", flat=True))


def number_computers(tournament: Tournament, count: int) -> list[int]:
    """Numbers that no other computer in this tournament has. The caller saves the tournament."""
    first = tournament.last_computer + 1
    tournament.last_computer += count
    return list(range(first, first + count))


def settle_partners(tournament: Tournament, rng: Random) -> None:
    """Those who have entered since the last draw are made up into whole entrants, and given their slots.

    One that the organiser has numbered, or a team that has chosen its name or its seats, takes no stranger.
    """
    tournament.members.filter(entrant__slot=None, player=None).delete()
    size, groups = tournament.entrant_size, dict[Entrant, list[Member]]()
    for member in present(tournament).filter(entrant__slot=None).select_related("entrant"):
        groups.setdefault(member.entrant, []).append(member)
    drawn: list[Entrant] = []
    short: list[Entrant] = []
    # The largest first, so that two who came together stay partners.
    for entrant in sorted(rng.sample(list(groups), len(groups)), key=lambda each: -len(groups[each])):
        group = groups[entrant]
        chosen = entrant.number or entrant.title or any(member.side is not None for member in group)
        hosts = (each for each in short if not chosen and len(groups[each]) + len(group) <= size)
        if host := next(hosts, None):
            groups[host] += group
            if len(groups[host]) == size:
                short.remove(host)
        else:
            drawn.append(entrant)
            short += [entrant] * (not chosen and len(group) < size)
    rng.shuffle(drawn)
    drawn.sort(key=lambda each: (each.number is None, each.number))
    changed: list[Member] = []
    for slot, entrant in enumerate(drawn, _next_slot(tournament)):
        entrant.slot, entrant.code = slot, ""
        for member, side in zip(groups[entrant], sides_for(tournament, groups[entrant]), strict=True):
            changed += [member] * ((member.entrant_id, member.side) != (entrant.pk, side))
            member.entrant_id, member.side = entrant.pk, side
    prepared.update(drawn, "slot", "code")
    prepared.update(changed, "entrant", "side")
    tournament.entrants.filter(slot=None, members=None).delete()


def sides_for(tournament: Tournament, team: Sequence[Member]) -> list[int | None]:
    """Where each would sit: as chosen, or else in the first free place. Only a team has any choice."""
    if not tournament.by_teams:
        return [None] * len(team)
    places = Counter({side: len(seats) for side, seats in enumerate(tournament.sides)})
    places.subtract(member.side for member in team if member.side is not None)
    free = places.elements()
    return [next(free) if member.side is None else member.side for member in team]


def fit_to_format(tournament: Tournament) -> None:
    """Before the start, teams become pairs if the tournament is no longer for teams."""
    if tournament.by_teams:
        return
    groups = dict[int, list[Member]]()
    for member in tournament.members.order_by(F("side").asc(nulls_last=True), "pk"):
        groups.setdefault(member.entrant_id, []).append(member)
    for group in groups.values():
        if spare := [member.pk for member in group[tournament.entrant_size :]]:
            tournament.members.filter(pk__in=spare).update(entrant=tournament.entrants.create())
    tournament.members.update(side=None)
    tournament.entrants.update(title="")


def add_computers(tournament: Tournament, count: int) -> list[int]:
    if count <= 0:
        return []
    number, slot = tournament.entrants.exclude(computer=None).count() + 1, _next_slot(tournament)
    size = tournament.entrant_size
    added = Entrant.objects.bulk_create(
        Entrant(
            tournament=tournament,
            computer=number + each,
            computer_numbers=number_computers(tournament, size),
            slot=slot + each,
            code="",
        )
        for each in range(count)
    )
    return [entrant.pk for entrant in added]


def _next_slot(tournament: Tournament) -> int:
    return int(tournament.entrants.aggregate(last=Max("slot", default=-1))["last"]) + 1
