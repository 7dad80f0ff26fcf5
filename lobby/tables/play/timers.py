"""What the worker does for a table whose time has come. Each step looks again under the lock."""

import logging
from dataclasses import dataclass
from typing import Any

from games.protocol import AnyGame, MatchScore, MoveError
from lobby.core import metrics
from lobby.tables.models import Author, Cover, Ending, Status
from lobby.tables.play import answers, match, notices, outages, round_clock, schedule
from lobby.tables.play.control import is_person
from lobby.tables.play.locked_table import LockedTable
from lobby.tables.play.locking import changing
from lobby.tables.play.moves import is_current
from lobby.tables.play.notices import Kind
from lobby.tables.seats import seating

log = logging.getLogger(__name__)

MISSES_BEFORE_COVER = 2


@dataclass(frozen=True)
class Question:
    """A move for the computer to think about, away from the table's lock."""

    table_id: str
    seat: int
    version: int
    game: AnyGame
    view: Any
    level: str
    standing: MatchScore
    position: str = ""
    """In a challenge, the key under which the move is kept."""


def attend(table_id: str) -> Question | None:
    """Fire whatever timer has run out. If none has, the table is only rescheduled."""
    with changing(table_id) as locked:
        table = locked.table
        if table.computer_at and table.computer_at <= locked.now:
            return _computers_turn(locked)
        # A person's time counts only as far as the site is known to have been up.
        now = min(locked.now, outages.last_up())
        if table.deadline and table.deadline <= now:
            _time_out(locked)
        elif (closes := schedule.closes_at(locked)) and closes <= now:
            match.abandon(locked, Ending.IDLE)
        elif (lapses := schedule.host_lapses_at(locked)) and lapses <= now:
            seating.pass_host_on(locked)
        elif (kept := schedule.kept_until(locked)) and kept <= now:
            for seat in locked.seats:
                seating.stop_keeping(locked, seat)
        else:
            locked.quiet = True
            due = schedule.next_due(locked)
            table.due_at = due and max(due, locked.now + outages.RECHECK)
    return None


def answer(question: Question, token: str) -> None:
    """Play the computer's move, unless the game has moved on or a person has taken the seat back."""
    with changing(question.table_id) as locked:
        table = locked.table
        chooser = locked.choosers().get(question.seat) if table.status == Status.PLAYING else None
        wanted = is_current(table, question.seat, question.version)
        if table.computer_at and wanted and chooser and not is_person(chooser):
            metrics.COMPUTER_LAG.observe(max(0.0, (locked.now - table.computer_at).total_seconds()))
            author = Author.CLOCK if chooser.cover == Cover.MOVE else Author.COMPUTER
            if question.position:
                token = answers.settle(question.position, token)
            try:
                match.play(locked, question.seat, token, author)
            except MoveError:
                # Only the rules can judge a token that `legal` does not list.
                log.error("The %s computer chose an illegal move", table.game)
                match.play(locked, question.seat, locked.game.quick_move(question.view), author)


def _computers_turn(locked: LockedTable) -> Question | None:
    table, computer = locked.table, locked.game.computer
    mover, seat = next(pair for pair in locked.choosers().items() if not is_person(pair[1]))
    if seat.cover and computer and not computer.covers_in_earnest and _timeout_move(locked, mover):
        return None
    counted = locked.game.course.counted(deal.scores for deal in locked.deals[:-1])
    standing, position = MatchScore(tuple(table.totals), table.options["deals"] - counted - 1), ""
    if table.challenge:
        # The totals differ from one entrant to the next, so they must not sway the move.
        standing = MatchScore.endless(len(locked.seats))
        position = answers.position(table.challenge, len(locked.deals), locked.played[-1].actions, mover)
        if token := answers.known(position):
            match.play(locked, mover, token, Author.COMPUTER)
            return None
    locked.quiet = True
    return Question(
        table_id=table.id,
        seat=mover,
        version=table.version,
        game=locked.game,
        view=locked.game.computer_view(locked.state, mover),
        level=seat.computer or table.options["bots"],
        standing=standing,
        position=position,
    )


def _time_out(locked: LockedTable) -> None:
    table, version = locked.table, locked.table.version
    late = {mover: seat for mover, seat in locked.choosers().items() if is_person(seat)}
    window = locked.game.window(locked.state)
    if not window and table.forfeits:
        match.forfeit(locked, late[min(late)], Ending.TIMEOUT)
        return
    if not window and table.gentle:
        round_clock.warn_or_cover(locked, list(late.values()))
        return
    for mover, seat in late.items():
        # One seat's answer may already have settled the matter.
        if table.asked.get(str(mover), version + 1) > version:
            continue
        if window:
            match.play(locked, mover, window.silence, Author.CLOCK)
            continue
        seat.missed += 1
        seat.cover = Cover.SEAT if seat.missed >= MISSES_BEFORE_COVER else Cover.MOVE
        if seat.cover == Cover.SEAT:
            notices.add(locked, Kind.COVERED, seat.player_id)
        # The week for which a deserted game is kept starts now, however long its clock was.
        table.active_at = locked.now
        _timeout_move(locked, mover)


def _timeout_move(locked: LockedTable, mover: int) -> bool:
    """Play the game's own move for a late player. False if it names none here."""
    computer = locked.game.computer
    token = computer.timeout_move(locked.game.view(locked.state, mover)) if computer else None
    if token:
        match.play(locked, mover, token, Author.CLOCK)
    return bool(token)
