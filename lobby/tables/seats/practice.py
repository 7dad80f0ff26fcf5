"""Tables that play set boards: a deal played again, or boards from a file. They are unlisted and unrated."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from games.protocol import Action, AnyGame, Options, Setup
from lobby.accounts.models import Player
from lobby.core.database import all_or_nothing
from lobby.core.refusals import Invalid
from lobby.rooms.models import Room
from lobby.tables.models import BoardSet, Table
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
    given: Sequence[Action] = (),
    sealed: bool = False,
) -> Table:
    """Dealt at once against computers if `alone`, else waiting for friends. `options` are clock and bots.

    Play starts after the `given` actions. Nobody else may look at a `sealed` table.
    """
    board_set, chosen = prepared(room, cards, options, alone=alone, given=given)
    table = seating.empty_table(room, player, public=False, options=chosen, boards=board_set, sealed=sealed)
    with changing(table.id) as locked:
        seating.occupy(locked, seating.numbered(locked, seat), player, scripted=False)
        if alone:
            match.begin(locked)
    return locked.table


def prepared(
    room: Room,
    cards: Sequence[boards.Board],
    options: Options | None,
    *,
    alone: bool,
    given: Sequence[Action] = (),
) -> tuple[BoardSet, Options]:
    """The boards, stored, and the options of a table that plays them."""
    if not 0 < len(cards) <= MOST_BOARDS:
        raise Invalid(_("A table plays from 1 to %(limit)s set boards.") % {"limit": MOST_BOARDS})
    cards = [(number, as_set_board(room.rules, setup)) for number, setup in cards]
    asked = _for_set_boards(room.rules, {**cards[0][1].options, **(options or {})})
    chosen = table_options.complete(room.rules, asked, alone=alone)
    return boards.store(cards, given), chosen | {"deals": len(cards)}


def as_set_board(game: AnyGame, setup: Setup) -> Setup:
    return replace(setup, options=_for_set_boards(game, setup.options))


def _for_set_boards(game: AnyGame, options: Options) -> Options:
    """Less the length, which is the number of boards, and any rule that would call for another shuffle."""
    fixed = {"deals", *(option.key for option in game.options if option.needs_shuffles)}
    return {key: value for key, value in options.items() if key not in fixed}
