"""The table as it stood at one moment of a recorded deal."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext

from games.protocol import Options, default_options
from games.recorded import Recorded
from lobby.tables.display.screen import Screen, SeatTile
from lobby.tables.models import Status


@dataclass(frozen=True)
class Setting:
    """The match around a deal. One from a file stands alone."""

    options: Options = field(default_factory=lambda: {"deals": 1})
    earlier: Sequence[Sequence[int]] = ()
    """The scores of the deals before it, by seat."""
    own_seat: int | None = None
    """The viewer's, if they played it."""


def screen_at(deal: Recorded, at: int, seat: int | None, setting: Setting) -> Screen:
    """After `at` actions, for a seat or a spectator. The match counts as over, so it offers no move."""
    game, state = deal.game, deal.states[at]
    options = {**default_options(game), "clock": None, **setting.options, **deal.setup.options}
    positions, scores = game.positions(options), game.scores(state)
    sheet = [*setting.earlier, *([scores] if scores else [])]
    tiles = tuple(
        SeatTile(
            number=number,
            place=(number - (setting.own_seat or 0 if seat is None else seat)) % len(positions),
            position=position.name,
            side=position.side,
            name=(deal.names and deal.names[number]) or position.name.render(gettext),
            computer=None,
            computer_number=None,
            mine=number == seat,
            host=False,
            ready=True,
            away=False,
            covered=False,
            wants_pause=False,
            kept_for="",
            total=game.points(sum(row[number] for row in sheet)),
            winner=False,
            finish=None,
        )
        for number, position in enumerate(positions)
    )
    return Screen(
        id="review",
        game=game,
        room=game.key,
        room_name="",
        public=False,
        options=options,
        status=Status.FINISHED,
        version=at,
        revision=at,
        seat=seat,
        seats=tiles,
        stands_in=False,
        offers_hints=False,
        spectators=False,
        open_seats=False,
        rematch=None,
        event="",
        set_boards=False,
        pausable=False,
        paused=False,
        set_aside=False,
        clock=None,
        deal_number=len(setting.earlier) + 1,
        board=deal.board,
        hash="",
        next_hash="",
        turn=tuple(sorted(game.legal(state))),
        view=game.view(state, seat),
        previous=None,
        alerts=(),
        scores=tuple(tuple(map(game.points, row)) for row in sheet),
        ending="",
        ended_by=None,
    )
