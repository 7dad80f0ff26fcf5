"""Tables that play set boards: a deal played again, or boards from a file. They are unlisted and unrated."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from games.protocol import Options
from lobby.accounts.models import Player
from lobby.core.database import all_or_nothing
from lobby.core.refusals import Invalid
from lobby.rooms.models import Room
from lobby.tables.models import Table
from lobby.tables.play import boards, match
from lobby.tables.play.locking import changing
from lobby.tables.seats import options as table_options
from lobby.tables.seats import seating

MOST_BOARDS = 40


@all_or_nothing()
def open_table(
    room: Room,
    player: Player,
    cards: Sequence[boards.Board],
    *,
    alone: bool,
    seat: int = 0,
    options: Options | None = None,
) -> Table:
    """Dealt at once against computers if `alone`, else waiting for friends. `options` are clock and bots."""
    if not 0 < len(cards) <= MOST_BOARDS:
        raise Invalid(_("A table plays from 1 to %(limit)s set boards.") % {"limit": MOST_BOARDS})
    fixed = {option.key for option in room.rules.options if option.needs_shuffles}
    cards = [(number, replace(setup, options=_less(setup.options, fixed))) for number, setup in cards]
    given = _less({**cards[0][1].options, **(options or {})}, fixed)
    chosen = table_options.complete(room.rules, given, alone=alone)
    chosen["deals"] = len(cards)
    table = seating.empty_table(room, player, public=False, options=chosen, boards=boards.store(cards))
    with changing(table.id) as locked:
        seating.occupy(locked, seating.numbered(locked, seat), player, scripted=False)
        if alone:
            match.begin(locked)
    return locked.table


def _less(options: Options, keys: set[str]) -> Options:
    return {key: value for key, value in options.items() if key not in keys}
