"""A Swiss and a knockout of every game that offers them, with a field that does not fill its tables."""

from random import Random

import pytest

from games import registry
from games.protocol import default_options, seat_counts
from lobby.tables.play import shuffling
from lobby.tournaments import plans
from tests.harness.sizes import LONG
from tests.harness.tournaments import Event, play_easily
from tests.harness.visitors import visitor


def runs():
    for key, game in registry.GAMES.items():
        counts = seat_counts(game)
        for format in ("swiss", "knockout"):
            if format in plans.formats(game):
                yield from ((key, format, seats) for seats in {counts[0], counts[-1 if LONG else 0]})


@pytest.mark.django_db
@pytest.mark.sqlite_only
@pytest.mark.parametrize(("key", "format", "seats"), list(runs()))
def test_a_tournament_of_any_game_ends_with_everyone_placed(time, monkeypatch, key, format, seats):
    secrets, game = Random(seats), registry.get(key)
    monkeypatch.setattr(shuffling, "token_hex", lambda size: secrets.randbytes(size).hex())
    options = {"seats": seats} if seat_counts(game)[1:] else {}
    people, rounds = (2 * seats + 1, 3) if LONG else (seats + 1, 1)
    event = Event(time, key, format, people, options, rounds=rounds).start().play_out(play_easily)

    row, entrants = event.row, [each for each in event.standings if not each.team.computer]
    assert row.status == "finished"
    assert sum(one.player is not None for each in entrants for one in each.team.people) == people
    assert all(each.rank and each.played and not each.team.withdrawn for each in entrants)
    if format == "swiss":
        assert {each.played for each in entrants} == {rounds}
    sides = {position.side for position in game.positions(default_options(game) | options)}
    for meeting in row.meetings.all():
        assert (meeting.table.status, len(meeting.places), min(meeting.places)) == ("finished", len(sides), 1)
    assert visitor(event[0]).get(row.get_absolute_url()).status_code == 200
