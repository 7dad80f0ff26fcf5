"""A room's lists of tournaments. As with its tables, the results compare by value and are not translated."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Count, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from lobby.rooms.models import Room
from lobby.tables.models import Status
from lobby.tournaments import plans
from lobby.tournaments.models import PUT_OUT, CoOrganiser, Member, Tournament

SHOWN = 4
"""Of each list, in the room itself."""
PAGE_SIZE = 24
STARTING_SHOWN = 6
STARTING_WITHIN = timedelta(days=1)
STATUSES = {"running": Status.PLAYING, "upcoming": Status.WAITING, "finished": Status.FINISHED}
ORDERS = {
    "running": F("started_at").desc(),
    "upcoming": F("starts_at").asc(nulls_last=True),
    "finished": F("finished_at").desc(),
    "mine": F("finished_at").desc(nulls_first=True),
}


@dataclass(frozen=True)
class Listed:
    id: str
    name: str
    game: str
    format: str
    status: str
    round: int
    rounds: int
    public: bool
    starts_at: datetime | None
    finished_at: datetime | None
    players: int


@dataclass(frozen=True)
class Shelf:
    key: str
    """One of STATUSES, or "mine"."""
    tournaments: tuple[Listed, ...]
    more: bool


def involving(player_id: str) -> QuerySet[Tournament]:
    """Those that the player organises or has entered, listed or not."""
    entered = Member.objects.filter(player=player_id).values("tournament")
    helping = CoOrganiser.objects.filter(player=player_id).values("tournament")
    return Tournament.objects.filter(Q(organiser=player_id) | Q(pk__in=entered) | Q(pk__in=helping))


def on_shelf(room_id: int, key: str, player_id: str | None = None) -> QuerySet[Tournament]:
    """Of a player's own, the unfinished come first."""
    rows = Tournament.objects.filter(room=room_id)
    if key != "mine":
        return rows.filter(public=True, status=STATUSES[key]).order_by(ORDERS[key], "-created_at", "pk")
    if player_id is None:
        return rows.none()
    rows &= involving(player_id)
    return rows.order_by(ORDERS[key], "-created_at", "pk")


def listed(rows: QuerySet[Tournament]) -> tuple[Listed, ...]:
    members = Member.objects.filter(tournament=OuterRef("pk")).exclude(exit__in=PUT_OUT).order_by()
    count = Subquery(members.values("tournament").annotate(heads=Count("pk")).values("heads"))
    counted = rows.annotate(players=Coalesce(count, 0))
    return tuple(Listed(*row) for row in counted.values_list(*Listed.__annotations__))


def shelf(room_id: int, key: str, player_id: str | None = None) -> Shelf:
    found = listed(on_shelf(room_id, key, player_id)[: SHOWN + 1])
    return Shelf(key, found[:SHOWN], len(found) > SHOWN)


def public_shelves(room_id: int) -> tuple[Shelf, ...]:
    return tuple(shelf(room_id, key) for key in STATUSES)


def public_shelves_in(room_ids: Sequence[int]) -> dict[int, tuple[Shelf, ...]]:
    return {room_id: public_shelves(room_id) for room_id in room_ids}


def starting(room_ids: Sequence[int]) -> tuple[Listed, ...]:
    """Listed tournaments that start soon, the soonest first, then new ones that their organisers start."""
    now = timezone.now()
    soon = Q(starts_at__lte=now + STARTING_WITHIN) | Q(starts_at=None, created_at__gte=now - STARTING_WITHIN)
    rows = Tournament.objects.filter(soon, room__in=room_ids, public=True, status=Status.WAITING)
    return listed(rows.order_by(ORDERS["upcoming"], "created_at", "pk")[:STARTING_SHOWN])


def starting_in(wanted: Sequence[tuple[int, ...]]) -> dict[tuple[int, ...], tuple[Listed, ...]]:
    return {room_ids: starting(room_ids) for room_ids in wanted}


def own_shelves(wanted: Sequence[tuple[int, str | None]]) -> dict[tuple[int, str | None], Shelf]:
    """The shelf "mine" for each room and player, in three queries."""
    players, entrants = [player for _, player in wanted if player], defaultdict(set)
    members = Member.objects.filter(player__in=players).order_by()
    helpers = CoOrganiser.objects.filter(player__in=players)
    links = members.values_list("tournament", "player").union(helpers.values_list("tournament", "player"))
    for tournament, player in links:
        entrants[tournament].add(player)
    theirs = Tournament.objects.filter(
        Q(organiser__in=players)
        | Q(pk__in=members.values("tournament"))
        | Q(pk__in=helpers.values("tournament"))
    )
    in_order = theirs.order_by(ORDERS["mine"], "-created_at", "pk")
    found: dict[tuple[int, str | None], list[str]] = {key: [] for key in wanted}
    for tournament, room, organiser in in_order.values_list("pk", "room", "organiser"):
        for player in entrants[tournament] | {organiser}:
            if player and (room, player) in found:
                found[room, player].append(tournament)
    shown = {tournament for own in found.values() for tournament in own[:SHOWN]}
    rows = {each.id: each for each in listed(Tournament.objects.filter(pk__in=shown))}
    return {
        key: Shelf("mine", tuple(rows[pk] for pk in own[:SHOWN] if pk in rows), len(own) > SHOWN)
        for key, own in found.items()
    }


def section(room: Room, mine: Shelf, public: tuple[Shelf, ...]) -> dict[str, object]:
    """The context of a room's tournaments/section.html."""
    return {"slug": room.slug, "shelves": arranged(mine, public), "offered": bool(plans.formats(room.rules))}


def arranged(mine: Shelf, public: tuple[Shelf, ...]) -> tuple[Shelf, ...]:
    """The shelves that have something on them, with no tournament twice."""
    own = {each.id for each in mine.tournaments}
    rest = (
        Shelf(each.key, tuple(one for one in each.tournaments if one.id not in own), each.more)
        for each in public
    )
    return tuple(each for each in (mine, *rest) if each.tournaments or each.more)
