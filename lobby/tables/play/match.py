"""The course of a match: deals, moves and the result. Every function here needs the table locked."""

from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction
from django.dispatch import Signal

from games.protocol import Course, ScoredDeal, Sheet, next_deal, places
from games.shuffles import Shuffler
from lobby.core import metrics, prepared
from lobby.tables.models import Action, Author, Cover, Deal, Ending, Seat, Status
from lobby.tables.play import absences, alerts, boards, notices, replays, round_clock, schedule, shuffling
from lobby.tables.play.locked_table import LockedTable
from lobby.tables.play.notices import Kind

closing = Signal()
"""Sent with the table as `locked`, inside the transaction that ends its match."""
ended = Signal()
"""Sent with the `table`, once the end of its match is committed."""


def begin(locked: LockedTable, *, shrunk: bool = False, stored: bool = True) -> None:
    """Computers take the empty seats, and the first deal is made.

    A table that is not yet `stored` must be given `score_if_over` once it is.
    """
    table = locked.table
    for seat in locked.seats:
        seat.kept_for = None
        if not seat.player_id:
            seat.computer = table.options["bots"]
    table.status, table.started_at = Status.PLAYING, locked.now
    table.version += 1
    _deal(locked)
    if table.boards and (given := boards.given(table.boards)):
        locked.deals[-1].save()
        rewrite(locked, given)
    if len(locked.people) > 1 and not table.event:
        full = len(locked.people) == len(locked.seats)
        notices.add(locked, Kind.STARTED, None, "fewer" if shrunk else "full" if full else "computers")
    if stored:
        score_if_over(locked)


def score_if_over(locked: LockedTable, turning: float = 0.0) -> None:
    """For a deal just made, whose cards may have left nobody a move."""
    if (scores := locked.game.scores(locked.state)) is not None:
        locked.deals[-1].save()
        _score(locked, scores, turning + locked.game.turning_time(locked.state))


def play(locked: LockedTable, seat: int, token: str, author: Author, alert: object = None) -> None:
    """Make a move, whoever it comes from. Raises the game's MoveError."""
    table, game, deal = locked.table, locked.game, locked.played[-1]
    token = game.parse(token)
    question, answering = game.question(locked.state), game.window(locked.state) is not None
    after = game.apply(locked.state, seat, token)
    token = game.as_recorded(locked.state, token)
    if answering or author is Author.CLOCK:
        _give_notice(locked, locked.seats[seat], token, author, answering=answering)
    locked.state = after
    position, deal_id = len(deal.actions), locked.deals[-1].pk
    prepared.insert([Action(deal_id=deal_id, position=position, seat=seat, token=token, author=author.value)])
    transaction.on_commit(metrics.MOVES.labels(table.game, author.value).inc)
    locked.played[-1] = replace(deal, actions=(*deal.actions, (seat, token)))
    replays.note_state(locked.played[-1], locked.state)
    if alert is not None:
        alerts.attach(locked, seat, position, alert)
    table.version += 1
    del table.asked[str(seat)]
    if game.question(locked.state) != question:
        table.asked = {}
        for other in locked.seats:
            other.cover = Cover.NONE if other.cover == Cover.MOVE else other.cover
    if locked.seats[seat].cover == Cover.MOVE:
        locked.seats[seat].cover = Cover.NONE

    if (scores := game.scores(locked.state)) is None:
        _ask(locked, game.breather(locked.state) + game.turning_time(locked.state))
    else:
        _score(locked, scores, game.turning_time(locked.state))


def rewrite(locked: LockedTable, actions: Sequence[tuple[int, str]]) -> None:
    """Cut the current deal's actions back to these, or add to them, and ask whoever is then to move."""
    table, deal, had = locked.table, locked.deals[-1], len(locked.played[-1].actions)
    deal.actions.filter(position__gte=len(actions)).delete()
    Action.objects.bulk_create(
        Action(deal=deal, position=at, seat=seat, token=token, author=Author.GIVEN)
        for at, (seat, token) in enumerate(actions[had:], had)
    )
    deal.alerts = {at: text for at, text in deal.alerts.items() if int(at) < len(actions)}
    deal.save(update_fields=["alerts"])
    locked.played[-1] = replace(locked.played[-1], actions=tuple(actions), alerts=deal.alerts)
    locked.state = replays.state_of(locked.game, locked.played[-1])
    table.version += 1
    table.asked, table.clock_left = {}, None
    _ask(locked, 0.0)


def _give_notice(locked: LockedTable, seat: Seat, token: str, author: Author, *, answering: bool) -> None:
    """Of a move that its player did not choose, or an answer that everyone must hear."""
    silent = author is Author.CLOCK and not seat.cover
    if answering and locked.game.announcement((seat.number, token), silent=silent):
        notices.add(locked, Kind.UNANSWERED if silent else Kind.ANSWERED, seat.player_id, token, seat.number)
    elif author is Author.CLOCK and seat.cover == Cover.MOVE:
        notices.add(locked, Kind.TIMED_OUT, seat.player_id, token)
    elif silent:
        # Silence is a fair answer, so a word once in each deal is enough.
        last = notices.latest(locked, Kind.SILENT, seat.player_id)
        if not last or last.deal != len(locked.deals):
            notices.add(locked, Kind.SILENT, seat.player_id, token)


def forfeit(locked: LockedTable, offender: Seat, ending: Ending) -> None:
    sides = [position.side for position in locked.game.positions(locked.table.options)]
    locked.table.winners = [seat for seat, side in enumerate(sides) if side != sides[offender.number]]
    locked.table.places = [len(set(sides)) if side == sides[offender.number] else 1 for side in sides]
    locked.table.ended_by = offender.number
    locked.table.version += 1
    _end(locked, Status.FINISHED, ending)


def abandon(locked: LockedTable, ending: Ending) -> None:
    locked.table.version += 1
    _end(locked, Status.ABANDONED, ending)


def _ask(locked: LockedTable, breather: float) -> None:
    """A seat already asked keeps its version and its clock, so two may answer at the same instant."""
    table = locked.table
    movers = [str(seat) for seat in locked.game.legal(locked.state)]
    if any(seat not in table.asked for seat in movers):
        schedule.restart_clock(locked, breather)
    else:
        schedule.stop_dawdling(locked)
    table.asked = {seat: table.asked.get(seat, table.version) for seat in movers}


def _sheet(locked: LockedTable) -> Sheet:
    return [
        ScoredDeal(deal.setup, deal.scores, deal.facts) for deal in locked.deals if deal.scores is not None
    ]


def _deal(locked: LockedTable, turning: float = 0.0) -> None:
    """`turning` is the seconds that the table still needs to show the deal before."""
    table, number = locked.table, len(locked.deals) + 1
    origin: dict[str, object]
    if table.boards:
        board, setup = boards.nth(table.boards, number)
        origin = {"board": board}
    else:
        secret, randomness = shuffling.take(table)
        setup = next_deal(locked.game, _sheet(locked), table.options, Shuffler(secret, randomness))
        origin = {"secret": secret, "randomness": randomness}
    locked.deals.append(Deal(table=table, number=number, **origin, **boards.columns(setup)))
    locked.played.append(replays.played(locked.deals[-1]))
    locked.state = locked.game.start(setup)
    table.asked, table.clock_left = {}, None
    turning += locked.game.turning_time(locked.state)
    _ask(locked, turning + (locked.game.course.reading_time if number > 1 else 0.0))


def _score(locked: LockedTable, scores: tuple[int, ...], turning: float = 0.0) -> None:
    table, deal = locked.table, locked.deals[-1]
    deal.scores, deal.facts, deal.finished_at = list(scores), locked.game.facts(locked.state), locked.now
    deal.save(update_fields=["scores", "facts", "finished_at"])
    table.totals = [total + score for total, score in zip(table.totals, scores, strict=True)]
    sheet = _sheet(locked)
    standing = places(locked.game, table.totals, table.options, sheet)
    # Set boards stand alone, so all of them are played.
    course = Course() if table.boards_id else locked.game.course
    counted = course.counted(each.scores for each in sheet)
    time_up = round_clock.has_run_out(locked)
    if counted == table.options["deals"] and not time_up and _tied_at_the_cut(locked, standing):
        table.options, table.tie_cut, table.extended = table.options | {"deals": counted + 1}, None, True
    over = course.over(sheet, table.options)
    if not over and not time_up:
        _deal(locked, turning)
        table.between_deals = locked.game.fair_score is not None and schedule.alone_in_a_browser(locked)
        score_if_over(locked, turning)
    else:
        table.out_of_time = not over
        table.winners, table.places = list(locked.game.winners(table.totals, table.options)), list(standing)
        decided = 0 < len(table.winners) < len(locked.seats)
        _end(locked, Status.FINISHED, Ending.POINTS if decided else Ending.DRAW)


def _tied_at_the_cut(locked: LockedTable, standing: tuple[int, ...]) -> bool:
    table = locked.table
    sides = (position.side for position in locked.game.positions(table.options))
    ranked = sorted(dict(zip(sides, standing, strict=True)).values())
    return table.tie_cut is not None and ranked[table.tie_cut - 1] == ranked[table.tie_cut]


def _end(locked: LockedTable, status: Status, ending: Ending) -> None:
    table = locked.table
    table.status, table.ending, table.finished_at = status, ending, locked.now
    table.asked, table.clock_left, table.set_aside = {}, None, False
    table.paused, table.paused_left, table.between_deals = False, None, False
    for seat in locked.seats:
        seat.kept_for, seat.wants_pause, seat.warned = None, False, False
    if status == Status.FINISHED and table.event:
        absences.settle(locked)
    closing.send(None, locked=locked)
    transaction.on_commit(lambda: ended.send_robust(None, table=table))
