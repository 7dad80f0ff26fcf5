import pytest

from tests.harness.tables import ONE_SUIT_EACH, Party
from tests.harness.visitors import words

pytestmark = pytest.mark.django_db


def test_the_score_sheet_adds_up_each_undertrick(client):
    party = Party().start(ONE_SUIT_EACH).play("1N", "X", "P", "P", "P")
    while party.row.deals.count() == 1:
        party.play(None)
    assert "100" + " + 200" * 6 in words(client.get(f"/t/{party.id}/sums/"))
    assert party.row.totals == [0, 1300, 0, 1300]
