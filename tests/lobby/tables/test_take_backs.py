import pytest

from games.recorded import Recorded
from lobby.core.refusals import Conflict, Forbidden
from lobby.tables.play import take_backs, timers
from tests.harness.challenges import Alone
from tests.harness.programs import Program
from tests.harness.tables import ONE_SUIT_EACH, Party, work

pytestmark = pytest.mark.django_db


def ask(party, seat):
    return take_backs.ask(party.id, party[seat].id, party.row.version)


def answer(party, seat, agree=True):
    return take_backs.answer(party.id, party[seat].id, agree=agree)


@pytest.mark.parametrize("game", ["bridge", "callbreak", "twentynine"])
def test_against_computers_my_move_and_their_answers_are_undone_and_the_record_says_so(game):
    me = Alone.against_computers(game)
    work()
    while len(me.screen(0).legal) < 2:
        me.play(None)
        work()
    before, view, deal = me.actions, me.screen(0).view, me.screen(0).deal_number
    me.move(0, view.legal[-1])
    question, version = timers.attend(me.id), me.row.version
    after = ask(me, 0)
    assert after.version > version and me.actions == before and me.screen(0).view == view
    if question:
        timers.answer(question, question.view.legal[0])
    for stale in (
        lambda: me.move(0, view.legal[0], version),
        lambda: take_backs.ask(me.id, me[0].id, version),
    ):
        with pytest.raises(Conflict):
            stale()
    assert me.actions == before
    me.play_deals(deal)
    record = Program.of(me.player).get(f"/tables/{me.id}/deals")["items"][deal - 1]
    assert record["take_backs"] == [{"position": len(before), "seat": me.screen(0).seat}]
    assert Recorded.from_json(record).to_json()["take_backs"] == record["take_backs"]


def test_among_friends_both_opponents_must_agree_and_the_clock_starts_again(time):
    party = Party(public=False).start(ONE_SUIT_EACH).play("1S", "2H")
    time.passes(seconds=40)
    assert ask(party, 0).taking_back == [0]
    assert [party.screen(seat).answers_take_back for seat in range(4)] == [False, True, False, True]
    with pytest.raises(Forbidden):
        answer(party, 2)
    answer(party, 1)
    answer(party, 1)
    assert len(party.actions) == 2
    answer(party, 3)
    assert (party.actions, party.row.waiting_on, party.seconds_left) == ([], [0], 60)
    assert "Asha took back a move." in [str(told.text) for told in party.screen(1).told]


def test_a_refusal_or_any_move_ends_the_request():
    party = Party(public=False).start(ONE_SUIT_EACH).play("1S")
    ask(party, 0)
    answer(party, 3, agree=False)
    assert "Dee said no to the take-back." in [str(told.text) for told in party.screen(0).told]
    ask(party, 0)
    party.play("P")
    with pytest.raises(Conflict, match="Nobody is asking"):
        answer(party, 1)
    with pytest.raises(Conflict, match="no move to take back"):
        ask(party, 3)


@pytest.mark.parametrize(
    "table", [{"public": True}, {"game": "callbreak", "public": False}, {"game": "dhumbal", "people": 1}]
)
def test_there_is_none_at_a_listed_table_among_people_in_other_games_or_outside_the_trick_games(table):
    party = Party(**table).start()
    assert not party.screen(0).offers_take_backs
    with pytest.raises(Forbidden):
        ask(party, 0)
