import pytest

from lobby.accounts.models import Player
from lobby.challenges import making
from lobby.rooms.models import Room
from tests.harness.files import shuffled


@pytest.fixture
def lesson(db):
    """Two boards of Bridge, played from South."""
    cards = [(deal.board, deal.setup) for deal in shuffled(2)]
    teacher, room = Player.objects.create(name="Teacher"), Room.objects.get(game="bridge")
    return making.lesson(room, teacher, cards, [["Duck <twice>."], ["Count to nine."]], 2, "Week <1>")


@pytest.fixture
def short_daily(time):
    """Gives a day's Call Break, cut to one round."""

    def daily(day=None):
        challenge = making.daily("callbreak", day)
        challenge.options["deals"] = 1
        challenge.save()
        return challenge

    return daily
