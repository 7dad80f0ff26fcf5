import pytest
from django.test import Client

from games.bridge.imps import imps
from games.recorded import study
from lobby.pages.templatetags.tabletop import names
from lobby.review import analyses, fair_scores
from lobby.review.models import Analysis, ComputerPlay
from lobby.tables.play import moves
from lobby.tables.seats import presence
from tests.harness.challenges import Alone, let_computers_play
from tests.harness.programs import Program
from tests.harness.tables import ONE_SUIT_EACH, Party, work
from tests.harness.visitors import visitor, words

pytestmark = pytest.mark.django_db


def test_in_a_browser_the_next_deal_waits_with_no_clock_running(time):
    me = Alone.against_computers("bridge", clock=15)
    presence.arrive(me.id, me.player.id)
    me.play_deals(1)
    time.passes(hours=1)
    work()
    screen = me.screen(0)
    assert (screen.seat, screen.between_deals, screen.legal, screen.view.calls) == (2, True, (), ())
    assert visitor(me.player).get(f"/t/{me.id}/").text.split('id="between"')[1].count("data-card") >= 52
    moves.go_on(me.id, me.player.id)
    work()
    assert me.screen(0).legal and me.seconds_left == 15


def test_a_program_sits_north_among_numbered_computers_and_its_table_never_waits():
    program = Program.named("Asha")
    table = program.post(f"/tables/{program.post('/tables', {'game': 'bridge'})['id']}/start")
    row = Alone(None, table["id"]).row
    me = Alone(row.host, row.id)
    presence.arrive(me.id, me.player.id)
    me.play_deals(1)
    assert table["seat"] == 0 and program.get(f"/tables/{me.id}")["legal"]
    assert program.get(f"/tables/{me.id}/deals")["items"][0]["names"][1:] == [
        f"Computer {n}" for n in (1, 2, 3)
    ]
    shown = names(me.screen(0))[1:]
    assert len(set(shown)) == 3 and all(name.startswith("Bot ") and len(name) <= 8 for name in shown)
    assert all(name in words(Client().get(f"/matches/{me.id}/")) for name in shown)


@pytest.mark.parametrize(("game", "own_level"), [("bridge", "easy"), ("callbreak", "hard")])
def test_a_finished_deal_is_compared_with_the_computers_and_the_one_in_play_is_not_shown(game, own_level):
    me = Alone.against_computers(game, bots="easy").play_deals(1)
    client, seat, rules = visitor(me.player), me.screen(0).seat, me.row.rules
    Client().get(f"/matches/{me.id}/?part=sheet")
    assert not ComputerPlay.objects.exists()
    assert "data-waiting" in client.get(f"/matches/{me.id}/?part=sheet").text
    assert {level for mover, level in let_computers_play() if mover == seat} == {own_level}
    [line] = fair_scores.compared(me.row, seat, ask=False)
    sheet = client.get(f"/matches/{me.id}/?part=sheet").text
    assert "data-waiting" not in sheet and sheet.count("<tr>") == 3
    theirs = ComputerPlay.objects.order_by("turn")[0].scores
    gap = rules.result(me.row.deals.first().scores, seat) - rules.result(theirs, seat)
    assert ComputerPlay.objects.count() == 2 and line.swing == (imps(gap) if game == "bridge" else gap / 10)


def test_try_again_plays_on_from_the_position_and_not_from_the_end():
    party = Party(deals=2).start(ONE_SUIT_EACH).play("7S", "P", "P", "P", "HA", "claim", "accept", "accept")
    client, review = visitor(party[0]), f"/matches/{party.id}/1/"
    again = Alone(party[0], client.post(review, {"do": "computer", "at": 5, "seat": 0}).url.split("/")[2])
    assert [token for _seat, token, _author in again.actions] == ["7S", "P", "P", "P", "HA"]
    assert "D2" in again.screen(0).legal and not again.row.public
    for at in (8, 9, -1):
        assert client.post(review, {"do": "computer", "at": at}).status_code == 422


def test_a_players_review_is_analysed_unasked_and_the_match_names_the_costliest_moments():
    # North has twelve trumps and a diamond, and throws the diamond on the opening lead instead of ruffing.
    hands = [hand.copy() for hand in ONE_SUIT_EACH]
    hands[0][12], hands[2][12] = hands[2][12], hands[0][12]
    party = (
        Party(deals=2).start(hands).play("7S", "P", "P", "P", "HA", "D3", "C2", "D2", "HK", "S2", "C3", "S3")
    )
    party.play("claim", "accept", "accept")
    review = f"/matches/{party.id}/1/"
    Client().get(review)
    assert not Analysis.objects.exists()
    assert visitor(party[1]).get(review).context["position"].places == (3, 0, 1, 2)
    while row := analyses.next_part(Analysis.objects.get().pk):
        # The table of makeable contracts is slow for such hands.
        analyses.store(row, study(row.record, row.done) if row.done else {})
    summary = visitor(party[0]).get(f"/matches/{party.id}/?part=accuracy").context
    [moment] = summary["moments"]
    assert (moment.token, moment.link, str(moment.remark), moment.weight) == (
        "D2",
        f"{review}?at=7",
        "Ruff",
        1560,
    )
    assert summary["players"][0] == ("Asha", True, 1, 0) and not summary["waiting"]
