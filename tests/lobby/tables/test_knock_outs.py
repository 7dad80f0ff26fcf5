"""One who is knocked out of a match that goes on."""

from lobby.tables.display.screen import screen_for
from lobby.tables.models import Cover
from lobby.tables.seats import seating
from tests.harness.tables import Party


def test_one_who_is_knocked_out_loses_nothing_by_leaving_and_one_who_is_not_is_covered(db, monkeypatch):
    party = Party("dhumbal", people=3, seats=3).start()
    monkeypatch.setattr(type(party.row.rules), "knocked_out", lambda game, state: (1,))
    for player in party.players[1:]:
        table = seating.leave(party.row.id, player.id)
    assert [seat.cover for seat in table.seats] == [Cover.NONE, Cover.NONE, Cover.SEAT]
    assert [screen_for(table, player.id).knocked_out for player in party.players] == [False, True, False]
