"""Imported boards as set boards. They are copied, so a table or a tournament outlives the import."""

from django.db.models import Subquery
from django.utils.translation import gettext as _

from games.exchange import files
from lobby.core.refusals import Invalid
from lobby.files.models import Board, Import
from lobby.rooms.listings import open_rooms
from lobby.rooms.models import Room
from lobby.tables.play import boards
from lobby.tables.seats import practice
from lobby.tournaments import plans


def room_for(source: Import) -> Room | None:
    """Of a file that mixes games, the first game's boards are played."""
    return open_rooms().filter(game__in=source.games[:1]).first()


def distinct(source: Import, most: int, first: int = 1, last: int = files.MAX_BOARDS) -> list[int]:
    """The ordinals of the first boards of a range that differ in their cards.

    A table has one size, so those for another number of players than the first are passed over.
    """
    found: dict[str, int] = {}
    rows = source.boards.filter(game__in=source.games[:1], ordinal__range=(first, last))
    like_the_first = rows.filter(seats=Subquery(rows.values("seats")[:1]))
    for fingerprint, ordinal in like_the_first.values_list("fingerprint", "ordinal"):
        found.setdefault(fingerprint, ordinal)
        if len(found) == most:
            break
    return list(found.values())


def _cards(source: Import, ordinals: list[int]) -> list[boards.Board]:
    rows = Board.objects.filter(source=source, ordinal__in=ordinals)
    return [(row.number or row.ordinal, row.deal.setup) for row in rows if row.deal]


def for_a_table(source: Import, first: int, last: int) -> list[boards.Board]:
    """Raises Invalid."""
    return _cards(source, _playable(source, first, last))


def for_a_lesson(source: Import, first: int, last: int) -> tuple[list[boards.Board], list[list[str]]]:
    """The boards, and each one's commentary. Raises Invalid."""
    ordinals = _playable(source, first, last)
    deals = (row.deal for row in Board.objects.filter(source=source, ordinal__in=ordinals))
    return _cards(source, ordinals), [[each.text for each in deal.commentary] for deal in deals if deal]


def _playable(source: Import, first: int, last: int) -> list[int]:
    ordinals = distinct(source, practice.MOST_BOARDS + 1, first, last)
    if not ordinals:
        raise Invalid(_("There is no board to play in that range."))
    if len(ordinals) > practice.MOST_BOARDS:
        reason = _("A table plays at most %(limit)s boards. End the range at %(last)s or before.")
        raise Invalid(reason % {"limit": practice.MOST_BOARDS, "last": ordinals[-1] - 1})
    return ordinals


def for_a_duplicate(source: Import) -> list[boards.Board]:
    """As many as the longest tournament plays, so that its organiser can still lengthen it."""
    return _cards(source, distinct(source, plans.most_boards(source.rules[0])))
