"""The people and places that `routes` speaks of."""

from django.test import Client

from lobby.accounts.models import Player
from lobby.api import tokens
from lobby.challenges import attempts, making
from lobby.series import organising as series
from lobby.series.models import Fixture, Organiser, Season, Series
from lobby.tables.models import Action, Deal, Seat, Table
from lobby.tables.seats import seating
from lobby.tournaments import entering, organising
from lobby.tournaments.plans import Plan
from tests.harness.files import imported, pbn, shuffled
from tests.harness.tables import Party
from tests.harness.visitors import visitor

ROLES = ("outsider", "spectator", "another seat", "banned")
KEPT = (Table, Seat, Deal, Action, Series, Season, Fixture, Organiser)


class Cast:
    def __init__(self):
        # East has passed in the second deal, so South is to call. The other seat is West's.
        self.party = Party(public=False, clock=None).start().play(*"PPPPP")
        waiting = seating.create_table(self.party.row.room, self.party[0], public=False)
        seating.sit(waiting.id, self.party[3])
        # Unlisted and not started. The host organises it, and the other seat has entered.
        tournament = organising.create(waiting.room, self.party[0], Plan("Cup", public=False))
        entering.join(tournament.id, self.party[3])
        self.places = {"playing": self.party.id, "waiting": waiting.id, "tournament": tournament.id}
        # A series leads to all its tournaments, so it has one of its own.
        first = organising.create(waiting.room, self.party[0], Plan("Week 1", public=False))
        self.places["series"] = series.create(first.id, self.party[0], series.Settings.suiting(first)).id
        self.places["imported"] = imported(self.party[0], pbn(2)).id
        # A lesson of the host's, which the other seat has begun.
        lesson = making.lesson(waiting.room, self.party[0], [(1, shuffled(1)[0].setup)], [["Duck."]], 2, "")
        self.places |= {"challenge": lesson.id, "attempting": attempts.begin(lesson, self.party[3])}
        self.unlisted = list(self.places.values())
        self.places["player"] = self.party[0].id
        # The banned player is left in a seat, and to move, so that only the ban can refuse them.
        Player.objects.filter(pk=self.party[2].pk).update(banned=True)
        players = (None, Player.objects.create(name="Watcher"), self.party[3], self.party[2])
        self.players = dict(zip(ROLES, players, strict=True))

    def path(self, entry):
        return entry.request.split()[1].format(**self.places)

    def client(self, role, path):
        player = self.players[role]
        if player and path.startswith("/api/"):
            return Client(headers={"Authorization": f"Bearer {tokens.issue(player)}"})
        return visitor(player) if player else Client()

    def move_hidden_cards(self):
        """Swap two hands that none of the cast may see."""
        deal = self.party.row.deals.last()
        deal.hands[0], deal.hands[1] = deal.hands[1], deal.hands[0]
        deal.save()


def stored():
    return [list(model.objects.order_by("pk").values()) for model in KEPT]
