"""A table as one viewer may see it. Templates get only this, so they cannot show a hidden card."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, NamedTuple, TypeVar

from django.utils.translation import gettext as _

from games.protocol import Absence, AnyGame, Choice, Options, Position, Secrecy, Window
from games.text import Text
from lobby.accounts.names import character
from lobby.tables.display.telling import Told, told_to, unattended_from
from lobby.tables.models import Cover, Status
from lobby.tables.play import take_backs
from lobby.tables.play.alerts import Alert, seen_by
from lobby.tables.play.control import acting_seat
from lobby.tables.play.hints import why_not_offered
from lobby.tables.play.replays import Played, state_of
from lobby.tables.play.round_clock import GRACE
from lobby.tables.play.snapshot import Sitter, Snapshot
from lobby.tables.seats import options as table_options
from lobby.tables.seats.access import require_viewer

T = TypeVar("T")


def lasting(derive: Callable[["Screen"], T]) -> Callable[["Screen"], T]:
    """For what does not depend on the course of the deal in play, and is kept from one move to the next."""

    @wraps(derive)
    def kept(screen: "Screen") -> T:
        if derive not in screen.derived:
            screen.derived[derive] = derive(screen)
        return screen.derived[derive]  # type: ignore[no-any-return]

    return kept


@dataclass(frozen=True)
class SeatTile:
    number: int
    place: int
    """0 is the viewer's own (seat 0 for a spectator), then clockwise: of four, 1 is left, 2 top, 3 right."""
    position: Text
    side: int
    name: str
    """A person's name; empty for a computer or a free seat."""
    computer: Text | None
    """The level, if a computer sits here."""
    computer_number: int | None
    mine: bool
    host: bool
    ready: bool
    away: bool
    covered: bool
    """The computer is keeping this person's seat going."""
    wants_pause: bool
    kept_for: str
    total: int | float
    winner: bool
    finish: int | None
    """The place in a finished match, from 1."""
    exit: str = ""
    """Why this person is out of the table's tournament, if that took them from this match."""
    face: str = ""
    """A picture in static/faces/, if there is one."""
    derived: dict[object, Any] = field(default_factory=dict, compare=False, repr=False)
    """See `lasting`."""

    @property
    def empty(self) -> bool:
        return not self.name and not self.computer


class Clock(NamedTuple):
    deadline: int
    """Milliseconds since 1970, on the server's time."""
    seconds: int
    """The whole allowance, which is a full ring."""


@dataclass(frozen=True)
class Screen:
    id: str
    game: AnyGame
    room: str
    room_name: str
    public: bool
    options: Options
    status: str
    version: int
    revision: int
    seat: int | None
    """Where the viewer sits. `view.seat` differs while they stand in for a computer partner."""
    seats: tuple[SeatTile, ...]
    stands_in: bool
    offers_hints: bool
    spectators: bool
    open_seats: bool
    rematch: str | None
    event: str
    """The id of the tournament that this table is part of, if any."""
    set_boards: bool
    pausable: bool
    paused: bool
    set_aside: bool
    clock: Clock | None
    deal_number: int
    board: int | None
    """The current deal's own number, if it is a set board."""
    hash: str
    """Of the secret behind the current deal's shuffle."""
    next_hash: str
    turn: tuple[int, ...]
    view: Any
    """The game's view of the current deal, or of the last once the match is over. None before the start."""
    previous: Any
    """The view of the deal before that one."""
    alerts: tuple[Alert, ...]
    """Those of the current deal that this viewer may see."""
    scores: tuple[tuple[int | float, ...], ...]
    """Points by seat, for each finished deal."""
    ending: str
    ended_by: SeatTile | None
    earlier: tuple[tuple[int, Any], ...] = ()
    """The numbers and views of deals that ended together with the `previous`, in which nobody had a move."""
    answering: bool = False
    """An answer window is open."""
    told: tuple[Told, ...] = ()
    timed_out: bool = False
    """The viewer let their last move's clock run out."""
    unattended_from: int | None = None
    """The event from which the viewer's moves have been the computer's."""
    knocked_out: bool = False
    """The viewer has a seat, but no more part in the match."""
    next_match: str = ""
    """How the viewer stands with the table that Play again made. See `NextMatch.standing`."""
    awaited_host: str = ""
    """The name of a host who has not yet sat down."""
    ends_at: int | None = None
    """For a gentle clock, when no more deals begin, in milliseconds since 1970."""
    out_of_time: bool = False
    """That time ended the match."""
    sealed: bool = False
    extended: bool = False
    challenge: str = ""
    """The id of the challenge at which this table is an attempt, if any."""
    alone: bool = False
    """The viewer is the only person seated."""
    stands_as_a_score: bool = False
    between_deals: bool = False
    """The current deal waits until its one person has seen the last."""
    offers_take_backs: bool = False
    take_backs: int = 0
    """In the current deal."""
    taking_back: tuple[int, ...] = ()
    """The seat that asks for a take-back, then those that agree."""
    headlines: tuple[Text, ...] = ()
    """For each finished deal, in a game that has them."""
    derived: dict[object, Any] = field(default_factory=dict, compare=False, repr=False)
    """See `lasting`."""

    @property
    def seated(self) -> bool:
        return self.seat is not None

    @property
    def me(self) -> SeatTile | None:
        return None if self.seat is None else self.seats[self.seat]

    @property
    @lasting
    def around(self) -> tuple[SeatTile, ...]:
        """The seats by place, the viewer's first."""
        return tuple(sorted(self.seats, key=lambda tile: tile.place))

    @property
    def legal(self) -> tuple[str, ...]:
        """Unlike `view.legal`, empty in any pause, after a forfeit, and for one out of a tournament."""
        if self.between_deals or (self.event and self.me and self.me.exit):
            return ()
        return self.view.legal if self.view and self.status == Status.PLAYING and not self.paused else ()

    @property
    def choices(self) -> tuple[Choice, ...]:
        return self.game.choices(self.view) if self.legal else ()

    @property
    def people_seated(self) -> int:
        return sum(bool(tile.name) for tile in self.seats)

    @property
    def awaited(self) -> tuple[str, ...]:
        """The names of those for whom a seat is kept."""
        return tuple(tile.kept_for for tile in self.seats if tile.kept_for)

    @property
    def unfinished_by(self) -> tuple[str, ...]:
        """Outside a tournament, the names of those who left the computer to finish."""
        counts = self.status == Status.FINISHED and not self.event
        return tuple(tile.name for tile in self.seats if counts and tile.covered)

    @property
    def can_shrink(self) -> bool:
        """Whether those who are seated could start without the free seats."""
        here = self.people_seated
        return not self.set_boards and not self.full and table_options.fits(self.game, self.options, here)

    @property
    def secret_until_the_end(self) -> bool:
        return self.game.course.secrecy is Secrecy.MATCH

    @property
    def alerted(self) -> tuple[int, ...]:
        return tuple(alert.position for alert in self.alerts)

    @property
    @lasting
    def pause_askers(self) -> tuple[str, ...]:
        return tuple(tile.name for tile in self.seats if tile.wants_pause)

    @property
    @lasting
    def seats_on_offer(self) -> tuple[int, ...]:
        """The computers' seats that this viewer may take over."""
        offered = self.open_seats and self.seat is None and not self.over
        return tuple(tile.number for tile in self.seats if offered and tile.computer)

    @property
    @lasting
    def over(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABANDONED)

    @property
    def duplicate(self) -> bool:
        """Whether other tables' scores on the same boards decide the result."""
        return bool(self.event) and self.board is not None

    @property
    @lasting
    def extra_deal(self) -> bool:
        """Whether a knockout's tie has made the match longer. Older tables show it only by their length."""
        lengths = next(dict(option.choices) for option in self.game.options if option.key == "deals")
        return self.extended or (
            bool(self.event) and self.board is None and self.options["deals"] not in lengths
        )

    @property
    @lasting
    def deal_counts_as(self) -> int:
        """`deal_number`, less the deals before it that were thrown in."""
        return self.game.course.counted(self.scores[: self.deal_number - 1]) + 1

    @property
    @lasting
    def house_rules(self) -> tuple[tuple[Text, Text], ...]:
        return table_options.described(self.game, table_options.house_rules(self.game, self.options))

    @property
    def full(self) -> bool:
        return not any(tile.empty for tile in self.seats)

    @property
    def leaving_forfeits(self) -> bool:
        return bool(self.challenge) or (self.game.absence is Absence.FORFEIT and self.ends_at is None)

    @property
    def take_back_asker(self) -> int | None:
        return self.taking_back[0] if self.taking_back else None

    @property
    def answers_take_back(self) -> bool:
        asker = self.take_back_asker
        opposed = asker is not None and self.me is not None and self.me.side != self.seats[asker].side
        return opposed and self.seat not in self.taking_back

    @property
    def compared(self) -> bool:
        """Whether the viewer's results are set beside the computers' on the same cards."""
        return self.alone and not self.event and bool(self.challenge or self.game.fair_score)

    @property
    @lasting
    def described_options(self) -> tuple[tuple[Text, Text], ...]:
        return table_options.described(self.game, self.options)

    @property
    def layout(self) -> tuple[object, ...]:
        """All that a template may depend on outside its regions, beside what never changes at a table."""
        return self.view is None, self.over, self.seat, self.seat is None and self.sealed


def screen_for(table: Snapshot, player_id: str | None) -> Screen:
    """Raises Forbidden for someone who may not watch."""
    require_viewer(table, player_id)
    game, seat = table.game, table.seat_of(player_id)
    positions = game.positions(table.options)
    tiles = tuple(
        _tile(table, sitter, position, seat) for sitter, position in zip(table.seats, positions, strict=True)
    )
    return Screen(
        id=table.id,
        game=game,
        room=table.room,
        room_name=table.room_name,
        public=table.public,
        options=table.options,
        status=table.status,
        seat=seat,
        seats=tiles,
        stands_in=seat is not None and table.seats[seat].stands_in,
        offers_hints=table.status == Status.PLAYING and not why_not_offered(table, seat),
        spectators=table.spectators,
        open_seats=table.open_seats,
        rematch=table.rematch,
        event=table.event,
        set_boards=table.set_boards,
        pausable=table.pausable,
        paused=table.paused,
        set_aside=table.set_aside,
        deal_number=table.deals[-1].number if table.deals else 0,
        board=table.deals[-1].board if table.deals else None,
        hash=table.hash,
        next_hash=table.next_hash,
        previous=_looking_back(table, table.deals[-2], table.previous_state, seat)
        if table.deals[1:]
        else None,
        earlier=tuple(
            (deal.number, _looking_back(table, deal, state_of(game, deal), seat)) for deal in table.deals[:-2]
        ),
        scores=tuple(tuple(map(game.points, row)) for row in table.scores),
        ending=table.ending,
        ended_by=None if table.ended_by is None else tiles[table.ended_by],
        told=told_to(table, player_id),
        unattended_from=unattended_from(table, seat),
        timed_out=seat is not None and table.seats[seat].missed > 0,
        knocked_out=table.state is not None and seat in game.knocked_out(table.state),
        next_match=table.next_match.standing(None if seat is None else player_id) if table.next_match else "",
        awaited_host=table.unseated.get(table.host or "", ""),
        ends_at=None if table.ends_at is None else round(table.ends_at * 1000),
        out_of_time=table.out_of_time,
        sealed=table.sealed,
        extended=table.extended,
        challenge=table.challenge,
        alone=seat is not None and table.alone_at(seat),
        stands_as_a_score=table.stands_as_a_score,
        between_deals=table.between_deals,
        offers_take_backs=table.status == Status.PLAYING and not take_backs.why_not_offered(table, seat),
        take_backs=table.take_backs,
        taking_back=tuple(table.taking_back),
        headlines=tuple(map(game.headline, table.facts)) if game.headline else (),
        **_in_play(table, seat),
    )


def moved_on(screen: Screen, table: Snapshot) -> Screen:
    """What `screen_for` would give the same viewer, provided that the table's `setting` is as it was."""
    later = object.__new__(Screen)
    vars(later).update(vars(screen), **_in_play(table, screen.seat))
    return later


def _in_play(table: Snapshot, seat: int | None) -> dict[str, Any]:
    game, state = table.game, table.state
    acting = seat if seat is None or state is None else acting_seat(game, state, table.seats, seat)
    window = None if state is None else game.window(state)
    alerted = table.deals and table.deals[-1].alerts
    return {
        "version": table.version,
        "revision": table.revision,
        "clock": _clock(table, window),
        "answering": window is not None,
        "turn": table.turn,
        "view": None if state is None else game.view(state, acting),
        "alerts": seen_by(table.deals[-1], game.positions(table.options), seat) if alerted else (),
    }


def _looking_back(table: Snapshot, deal: Played, state: Any, seat: int | None) -> Any:
    was_there = seat is not None and table.seats[seat].first_deal <= deal.number
    return table.game.view(state, seat if was_there else None)


def _tile(table: Snapshot, sitter: Sitter, position: Position, viewer: int | None) -> SeatTile:
    number = sitter.number
    former = not sitter.computer and bool(table.deals or sitter.cover)
    return SeatTile(
        number=number,
        place=(number - (viewer or 0)) % len(table.seats),
        position=position.name,
        side=position.side,
        name=sitter.name or (_("Former player") if former else ""),
        computer=table_options.LEVEL_NAMES.get(sitter.computer),
        computer_number=sitter.computer_number,
        mine=number == viewer,
        host=sitter.player is not None and sitter.player == table.host,
        ready=sitter.ready,
        away=sitter.away,
        covered=sitter.cover == Cover.SEAT,
        wants_pause=sitter.wants_pause,
        kept_for=sitter.kept_for,
        exit=sitter.exit,
        face=f"computer-{character(table.challenge or table.id, number)}" if sitter.computer else sitter.face,
        total=table.game.points(table.totals[number]),
        winner=number in table.winners,
        finish=table.places[number] if table.places else None,
    )


def _clock(table: Snapshot, window: Window | None) -> Clock | None:
    if table.deadline is None:
        return None
    clock = table.options["clock"]
    if not window and any(table.seats[seat].warned for seat in table.turn):
        clock = round(GRACE.total_seconds())
    return Clock(round(table.deadline * 1000), (window and window.length(clock)) or clock)
