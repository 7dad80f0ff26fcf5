import pytest
from django.db import transaction
from django.forms import model_to_dict

from lobby.core import prepared
from lobby.tables.models import Connection, Seat, Table
from tests.harness.tables import Party

pytestmark = pytest.mark.django_db


def test_a_prepared_select_gives_what_the_orm_gives_for_each_key():
    tables = prepared.Select(lambda key: Table.objects.filter(pk=key), "room")
    seats = prepared.Select(lambda key: Seat.objects.filter(table=key), "player")
    for party in (Party(people=2), Party("callbreak").start()):
        [table] = tables(party.id)
        assert model_to_dict(table) == model_to_dict(party.row)
        assert (table.room.slug, table.created_at.tzinfo) == (
            party.row.room.slug,
            party.row.created_at.tzinfo,
        )
        assert [seat.player for seat in seats(party.id)] == [seat.player for seat in table.seats.all()]
    assert tables("absent") == []


def test_a_prepared_update_stores_text_json_and_times_as_they_are():
    table = Party().row
    table.event, table.options, table.deadline = "%s ? '", {"a%s": ["?"]}, table.created_at
    with transaction.atomic():
        prepared.update([table], "event", "options", "deadline")
    assert model_to_dict(Table.objects.get()) == model_to_dict(table)


def test_a_prepared_create_gives_each_row_its_own_key():
    party = Party(people=2)
    keys = [prepared.create(Connection(table_id=party.id, player=party[seat])) for seat in (0, 1)]
    assert [Connection.objects.get(pk=key).player for key in keys] == [party[0], party[1]]
