"""People who play challenges, and the worker's part in them."""

from lobby.accounts.models import Player
from lobby.challenges import attempts
from lobby.review import computer_plays
from lobby.review.models import ComputerPlay
from lobby.rooms.models import Room
from lobby.tables.seats import seating
from tests.harness.tables import Party, work


class Alone(Party):
    """One person at a table. Whichever seat is asked for, it is theirs."""

    def __init__(self, player, table_id):
        self.player, self.id = player, table_id

    @classmethod
    def at(cls, challenge, name="Asha", player=None):
        player = player or Player.objects.create(name=name)
        return cls(player, attempts.begin(challenge, player))

    @classmethod
    def against_computers(cls, game, **options):
        player = Player.objects.create(name="Asha")
        return cls(player, seating.play_computer(Room.objects.get(game=game), player, options).id)

    def __getitem__(self, _seat):
        return self.player

    def play_deals(self, count=99, pick=0):
        """With the legal move at this place each time."""
        work()
        while self.row.status == "playing" and len((screen := self.screen(0)).scores) < count:
            self.move(0, [token for token in screen.view.legal if token != "claim"][pick])
            work()
        return self


def let_computers_play():
    """Every deal in the queue, by the quickest level whatever is asked for. Gives the levels asked for."""
    asked = set()
    while play := ComputerPlay.objects.filter(due_at__isnull=False).first():
        while turn := computer_plays.next_turn(play.pk):
            asked.add((turn.mover, turn.level))
            computer_plays.store(turn, turn.token or turn.deal.game.quick_move(turn.view))
    return asked
