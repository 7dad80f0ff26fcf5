import pytest

from games.recorded import Recorded
from lobby.core.database import in_db
from lobby.core.refusals import TooMany
from lobby.review import analyses, studying
from lobby.review.models import Analysis
from lobby.worker.analyser import Analyser
from lobby.worker.loop import claim
from tests.harness.files import shuffled

FREAK = "Q853.AJ962.KT74. AJ962.KT74..Q853 KT74..Q853.AJ962 .Q853.AJ962.KT74"


def made_next():
    [key], _rest = claim(Analysis, 1)
    analyses.store(analyses.next_part(key), {})
    return key


def key_of(deal):
    return analyses.find(deal).pk


@pytest.mark.django_db
def test_each_visitors_first_deal_is_made_whole_before_anyones_second():
    first, second, theirs = shuffled(3)
    for deal, player in ((first, "asha"), (second, "asha"), (theirs, "ben")):
        analyses.request(deal, "10.0.0.1", player)
    Analysis.objects.update(parts=2)
    assert [made_next() for _ in range(6)] == [key_of(deal) for deal in (first, theirs, second) for _ in "12"]
    assert set(Analysis.objects.values_list("asker", "network")) == {("", "")}


@pytest.mark.django_db
def test_neither_a_visitor_nor_a_network_can_fill_the_queue(monkeypatch):
    monkeypatch.setattr(analyses, "FOR_EACH_ASKER", 2)
    monkeypatch.setattr(analyses, "FOR_EACH_NETWORK", 3)
    deals = iter(shuffled(6))
    for _ in range(2):
        analyses.request(next(deals), "10.0.0.1", "asha")
    with pytest.raises(TooMany, match="You have 2 deals waiting"):
        analyses.request(next(deals), "10.0.0.1", "asha")
    analyses.request(next(deals), "10.0.0.1", "ben")
    with pytest.raises(TooMany, match="Many deals"):
        analyses.request(next(deals), "10.0.0.1", "chandra")
    analyses.request(next(deals), "10.0.0.2", "dee")
    assert Analysis.objects.count() == 4


@pytest.mark.asyncio
@pytest.mark.django_db(transaction=True)
async def test_a_freak_deal_is_stopped_and_goes_behind_later_ones(monkeypatch):
    monkeypatch.setattr(studying, "CPU_SECONDS", 0.5)
    hands = [
        [suit + rank for suit, ranks in zip("SHDC", hand.split("."), strict=True) for rank in ranks]
        for hand in FREAK.split()
    ]
    freak, [plain] = Recorded.from_json({"game": "bridge", "dealer": 0, "hands": hands}), shuffled(1)
    await in_db(analyses.request, freak, "10.0.0.1")
    analyser = Analyser()
    try:
        await analyser.attend(await in_db(key_of, freak))
    finally:
        analyser.stop()
    await in_db(analyses.request, plain, "10.0.0.2")
    assert await in_db(made_next) == await in_db(key_of, plain)
    assert (await in_db(analyses.find, freak)).failures == 1
