"""The three ways to make a challenge."""

from collections.abc import Sequence
from datetime import date, timedelta

from django.db import IntegrityError
from django.utils import timezone
from django.utils.translation import gettext as _

from games.text import phrase
from lobby.accounts.models import Player
from lobby.challenges import attempts, ranking
from lobby.challenges.models import TITLE_LIMIT, Attempt, Challenge, Progress, Use
from lobby.core.database import all_or_nothing
from lobby.core.plaintext import clean_text
from lobby.core.refusals import Forbidden, Invalid, NotFound
from lobby.guards import limits
from lobby.review import computer_plays
from lobby.rooms.listings import open_rooms
from lobby.rooms.models import Room
from lobby.tables.models import Action, Author, Ending, Seat, Table
from lobby.tables.play import answers, boards, locking
from lobby.tables.seats import options as table_options
from lobby.tables.seats import practice

DAYS_BACK = 14
"""A daily that nobody opened on its day is dealt when someone first does, up to so long after."""
MAKING = limits.Rate("challenges", 100, limits.HOUR, phrase("Too many new challenges in one hour."))


def daily_rooms(rooms: Sequence[Room]) -> list[Room]:
    """The first room of each game that has a daily."""
    return [*{room.game: room for room in reversed(rooms) if room.about.daily}.values()][::-1]


def daily(game: str, day: date | None = None) -> Challenge:
    """Today's, unless a day is given. Raises NotFound."""
    today = timezone.localdate()
    day = day or today
    if found := Challenge.objects.filter(game=game, day=day).first():
        return found
    room = open_rooms().filter(game=game).first()
    if room is None or room.about.daily is None or not today - timedelta(DAYS_BACK) <= day <= today:
        raise NotFound(_("There are no daily deals for that game and day."))
    rules, deals = room.rules, room.about.daily.deals
    options = table_options.complete(rules, rules.duplicate_options, alone=True) | {"deals": deals}
    try:
        with all_or_nothing():
            cards = boards.shuffled(rules, options, range(1, deals + 1))
            return Challenge.objects.create(
                use=Use.DAILY,
                room=room,
                game=game,
                day=day,
                boards=cards,
                options=options,
                seat=rules.own_seat,
            )
    except IntegrityError:
        return Challenge.objects.get(game=game, day=day)


def from_match(table_id: str, player_id: str | None) -> Challenge:
    """“Beat my score”. Asking again gives the same one."""
    limits.spend(MAKING, str(player_id))
    with locking.changing(table_id) as locked:
        locked.quiet = True
        table, seat = locked.table, locked.seat_of(player_id)
        if reason := _why_not(table, locked.seats, seat):
            raise Forbidden(reason)
        if made := Attempt.objects.filter(table=table).select_related("challenge").first():
            return made.challenge
        deals = attempts.scored_deals(table)
        cards = [(number, deal.setup) for number, deal in enumerate(deals, 1)]
        stored, options = practice.prepared(table.room, cards, table.options | {"clock": None}, alone=True)
        challenge = Challenge.objects.create(
            use=Use.SCORE,
            room=table.room,
            game=table.game,
            maker=seat.player,
            boards=stored,
            options=options,
            seat=seat.number,
        )
        for number, deal in enumerate(deals, 1):
            answers.adopt(challenge.id, number, list(deal.actions.all()))
        Attempt.objects.create(
            challenge=challenge,
            player=seat.player,
            table=table,
            original=True,
            progress=Progress.FINISHED,
            results=attempts.results_of(table, deals, seat.number),
            unranked=True,
            started_at=table.started_at or locked.now,
        )
        ranking.changed(challenge.id)
        computer_plays.find_or_queue(ranking.computers_deals(challenge))
    return challenge


def _why_not(table: Table, seats: Sequence[Seat], mine: Seat) -> str | None:
    if "duplicate" not in table.rules.course.tournament_formats:
        return _("In this game the deals cannot be compared one by one.")
    if table.ending not in (Ending.POINTS, Ending.DRAW):
        return _("Only a match that was played to the end can be a challenge.")
    if table.event or not all(seat.computer for seat in seats if seat is not mine):
        return _("Only a match that you played alone against computers can be a challenge.")
    if table.boards_id:
        return _("Only a match on fresh deals can be a challenge.")
    if table.aided:
        return _("A match with a hint or a take-back cannot be a challenge.")
    if Action.objects.filter(deal__table=table, seat=mine.number, author=Author.COMPUTER).exists():
        return _("The computer played for you in this match, so it cannot be a challenge.")
    return None


def lesson(
    room: Room,
    teacher: Player,
    cards: Sequence[boards.Board],
    commentary: list[list[str]],
    seat: int,
    title: str,
) -> Challenge:
    """Everything is copied, so nothing leads back to the import, and the lesson outlives it."""
    title = clean_text(title, TITLE_LIMIT)
    limits.spend(MAKING, teacher.id)
    with all_or_nothing():
        stored, options = practice.prepared(room, cards, None, alone=True)
        if seat not in range(len(room.rules.positions(options))):
            raise Invalid(_("Choose one of the seats."))
        return Challenge.objects.create(
            use=Use.LESSON,
            room=room,
            game=room.game,
            maker=teacher,
            title=title,
            boards=stored,
            options=options,
            seat=seat,
            commentary=commentary,
        )
