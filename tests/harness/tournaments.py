"""Tournaments driven through the lobby's own functions."""

from games import registry
from games.protocol import MatchScore
from lobby.accounts.models import Player
from lobby.rooms.models import Room
from lobby.tables.models import Author, Table
from lobby.tables.play import locking as table_locking
from lobby.tables.play import match
from lobby.tables.seats import presence, seating
from lobby.tournaments import director, entering, locking, organising, reports
from lobby.tournaments.plans import Plan
from tests.harness.scripted import score


def shortest(game):
    [deals] = (option for option in registry.get(game).options if option.key == "deals")
    return min(dict(deals.choices))


class Event:
    """`event[n]` is the nth player to enter. The organiser does not play."""

    def __init__(self, time, game="bridge", format="swiss", people=4, options=(), **plan):
        self.time, self.organiser = time, Player.objects.create(name="Organiser")
        plan = Plan("Cup", format, options={"deals": shortest(game), **dict(options)}, **{"rounds": 2} | plan)
        self.id = organising.create(Room.objects.filter(game=game).first(), self.organiser, plan).id
        self.players = []
        for _ in range(people):
            self.enter()

    def __getitem__(self, number):
        return self.players[number]

    def enter(self):
        self.players.append(Player.objects.create(name=f"P{len(self.players)}"))
        entering.join(self.id, self[-1])
        return self[-1]

    @property
    def row(self):
        return locking.read(self.id)

    @property
    def standings(self):
        return reports.standings(self.row)

    @property
    def tables(self):
        """Those in play."""
        return list(Table.objects.filter(event=self.id, status="playing").order_by("meeting__number"))

    def table_of(self, player):
        return reports.my_table(self.row, player.id)

    def standing_of(self, player):
        return next(each for each in self.standings if player.id in [one.player for one in each.team.people])

    def do(self, action, *args, **kwargs):
        """As the organiser."""
        outcome = action(self.id, self.organiser.id, *args, **kwargs)
        self.direct()
        return outcome

    def start(self):
        self.do(organising.start)
        return self

    def direct(self):
        """Take every step that is due, as a worker would."""
        revision = None
        while revision != (revision := self.row.revision):
            director.attend(self.id)

    def wait(self, **length):
        self.time.passes(**length)
        self.direct()

    def forfeit(self, player):
        seating.leave(self.table_of(player), player.id)

    def play_round(self, deals=None):
        for table in self.tables:
            play(table.id, deals)
        self.direct()

    def play_out(self, play_table=None):
        while self.row.status == "playing":
            for table in self.tables:
                (play_table or play)(table.id)
            self.direct()
            self.wait(seconds=11)
        return self


def play_easily(table_id):
    """The easy computer chooses for every seat, since first legal moves can drag on to a turn limit."""
    with table_locking.changing(table_id) as locked:
        game, standing = locked.game, MatchScore.endless(len(locked.seats))
        while locked.table.status == "playing":
            seat = next(iter(game.legal(locked.state)))
            token = game.choose(game.view(locked.state, seat), "easy", 0, standing)
            match.play(locked, seat, token, Author.PERSON)
            if not locked.deals[-1].pk:
                locked.save()


def play(table_id, deals=None, choose=None):
    """Each seat makes its first legal move, or a Bridge dealer bids, until the match or so many deals end."""
    with table_locking.changing(table_id) as locked:
        last = deals and len(locked.deals) + deals
        while locked.table.status == "playing" and len(locked.deals) != last:
            seat, legal = next(iter(locked.game.legal(locked.state).items()))
            opening = not locked.played[-1].actions
            token = choose(legal) if choose else legal[ord(table_id[0]) % len(legal[:5]) * opening]
            match.play(locked, seat, token, Author.PERSON)
            # A new deal needs its row before its first move. The rest is saved once, at the end.
            if not locked.deals[-1].pk:
                locked.save()


def decide(event, table, order, away=()):
    """Finish a table with its sides in this order, best first. Those `away` never come to it."""
    for seat in table.seats.exclude(player=None).exclude(player__in=[player.id for player in away]):
        presence.looked(table_locking.read(table.id), seat.player_id)
    event.time.passes(seconds=table.options["clock"] + 1)
    game, sides = table.rules, event.row.sides
    points = [0] * sum(map(len, sides))
    for place, side in enumerate(order):
        for seat in sides[side]:
            points[seat] = 10 * place if game.course.lowest_wins else 10 * (len(sides) - 1 - 2 * place)
    while table_locking.read_row(table.id).status == "playing":
        score(table.id, points)


def side_of(event, table, player):
    number = table.seats.get(player=player).number
    return next(side for side, seats in enumerate(event.row.sides) if number in seats)


def won_by(event, player, away=()):
    """Finish this player's table with their side's points the best."""
    table = player.seats.get(table__status="playing").table
    mine = side_of(event, table, player)
    decide(event, table, sorted(range(len(event.row.sides)), key=lambda side: side != mine), away)
    event.direct()
    return table


def walk_off(table_id, player):
    """Leave, and let the computers make a move, so that the player has missed most of the match."""
    seating.leave(table_id, player.id)
    with table_locking.changing(table_id) as locked:
        for _ in range(locked.table.status == "playing"):
            seat = next(iter(locked.game.legal(locked.state)))
            match.play(
                locked, seat, locked.game.quick_move(locked.game.view(locked.state, seat)), Author.COMPUTER
            )


def north_south(table_id, *scores):
    """Finish so many deals at a Bridge table, with these scores to North–South."""
    score(table_id, *([max(each, 0), max(-each, 0)] * 2 for each in scores))


def seated(table):
    """The player in each seat, or None."""
    return [seat.player for seat in table.seats.all()]
