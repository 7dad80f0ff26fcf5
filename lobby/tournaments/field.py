"""The entrants as a whole: who is still in, lone players paired up, and computers for the gaps."""

from random import Random

from django.db.models import Max, QuerySet

from lobby.tournaments.models import Entrant, Exit, Member, Tournament


def present(tournament: Tournament) -> QuerySet[Member]:
    return tournament.members.filter(exit=Exit.NONE, player__isnull=False)


def still_in(tournament: Tournament) -> set[int]:
    """The entrants that have a person playing for them."""
    return set(present(tournament).values_list("entrant", flat=True))


def settle_partners(tournament: Tournament, rng: Random) -> None:
    """Those who have entered since the last draw are made up into whole sides, and given their slots."""
    size, members = len(tournament.sides[0]), dict[int, list[Member]]()
    for member in present(tournament).filter(entrant__slot=None):
        members.setdefault(member.entrant_id, []).append(member)
    sides: list[list[Member]] = []
    short: list[Member] = []
    for group in rng.sample(list(members.values()), len(members)):
        if short and len(short) + len(group) <= size:
            short += group
        else:
            sides.append(group)
            short = group if len(group) < size else short
    rng.shuffle(sides)

    # Rows are made anew, which for a large field is many times quicker than updating each.
    tournament.members.filter(pk__in=[member.pk for side in sides for member in side]).delete()
    tournament.entrants.filter(slot=None, members=None).delete()
    for side, entrant in zip(sides, _add(tournament, [None] * len(sides)), strict=True):
        for member in side:
            member.entrant = entrant
    Member.objects.bulk_create(member for side in sides for member in side)


def add_computers(tournament: Tournament, count: int) -> list[int]:
    first = tournament.entrants.exclude(computer=None).count() + 1
    return [entrant.pk for entrant in _add(tournament, list(range(first, first + count)))]


def _add(tournament: Tournament, computers: list[int | None]) -> list[Entrant]:
    first = tournament.entrants.aggregate(last=Max("slot", default=-1))["last"] + 1
    return Entrant.objects.bulk_create(
        Entrant(tournament=tournament, computer=computer, slot=slot, code="")
        for slot, computer in enumerate(computers, first)
    )
