"""What a game may decide of its match, tried on a toy that decides all of it."""

import pytest

from games import registry
from games.protocol import IllegalMove
from games.recorded import Recorded
from games.shuffles import check
from games.text import phrase, who
from lobby.core.refusals import Conflict, Forbidden, Invalid
from lobby.history.deals import recorded
from lobby.tables.models import Deal
from lobby.tables.play import timers
from lobby.tables.seats import options, rematches, seating
from tests.games import conformance
from tests.harness.newcomers import offer
from tests.harness.processes import ROOT
from tests.harness.stakes import Stakes
from tests.harness.tables import Party, work
from tests.harness.visitors import visitor, words


@pytest.fixture(autouse=True)
def stakes(db, monkeypatch, settings):
    offer(Stakes(), ROOT / "tests/harness/templates", monkeypatch, settings)


def pay(party, *amounts):
    """One deal, in which each seat pays so much."""
    for sums in ((0,) * len(amounts), amounts):
        for seat, amount in enumerate(sums):
            party.move(seat, f"pay {amount}")


@pytest.mark.parametrize("check", conformance.CHECKS[1:])
def test_the_toy_conforms(check):
    check(Stakes(), conformance.random_deal(Stakes(), seed=3, seats=8))


def test_the_sheet_sets_the_dealer_and_what_is_carried_and_every_deal_still_verifies():
    party = Party("stakes", people=3, seats=3).start()
    for amounts in ((5, 20, 0), (9, 0, 30), (40, 0, 0)):
        pay(party, *amounts)
    deals = list(Deal.objects.all())
    assert [deal.dealer for deal in deals[1:]] == [1, 2, 0]
    assert [deal.extras.get("carried") for deal in deals[:3]] == [
        None,
        {"chips": [95, 80, 100]},
        {"chips": [86, 80, 70]},
    ]
    for deal, record in recorded([party.row], deals[:3]).items():
        again = Recorded.from_json(record.to_json())
        check(again.game, again.setup, again.proof)
        assert again.setup.options == {"seats": 3} and list(again.outcome.scores) == deal.scores


def test_a_match_ends_when_the_game_says_and_equal_totals_are_placed_in_its_order():
    party = Party("stakes", people=3, seats=3).start()
    pay(party, 100, 0, 0)
    assert party.row.status == "playing" and party.row.places == []
    pay(party, 0, 0, 100)
    row = party.row
    assert (row.status, row.totals, row.winners, row.places) == ("finished", [-100, 0, -100], [1], [3, 1, 2])
    assert [tile.finish for tile in party.screen().seats] == [3, 1, 2]


def test_a_forfeit_places_the_offenders_last():
    party = Party().start()
    seating.leave(party.id, party[1].id)
    assert party.row.seat_places == (1, 2, 1, 2)


def test_an_answer_to_a_closed_question_is_refused_though_the_seat_is_asked_the_next():
    party = Party("stakes", people=3, seats=3).start()
    asked_at = party.row.version
    party.move(0, "pay 5", asked_at)
    party.move(1, "pay 1", asked_at)
    with pytest.raises(Conflict):
        party.move(2, "pay 50", asked_at)
    assert party.row.waiting_on == [0, 1, 2] and len(party.actions) == 2


def test_a_new_question_gives_everyone_a_whole_clock(time):
    party = Party("stakes", people=3, seats=3).start()
    time.passes(seconds=20)
    party.move(0, "pay 5")
    assert party.seconds_left == 10
    party.move(1, "pay 1")
    assert party.seconds_left == 30


def test_timeouts_play_the_games_own_move_and_a_game_may_refuse_a_leaver_the_computers_skill(time):
    party = Party("stakes", people=2, seats=3).start()
    work()
    party.move(0, "pay 3")
    time.passes(seconds=31)
    work()
    assert party.actions[:3] == [(2, "pay 7", "computer"), (0, "pay 3", "person"), (1, "pay 0", "clock")]
    seating.leave(party.id, party[1].id)
    work()
    assert party.actions[-1] == (1, "pay 0", "clock")


def test_a_computers_unlisted_token_that_the_rules_refuse_is_replaced():
    party = Party("stakes", people=1, seats=2).start()
    timers.answer(timers.attend(party.id), "pay 5000")
    assert party.actions == [(1, "pay 0", "computer")]


def test_a_game_of_pure_luck_offers_no_levels_and_says_so():
    [levels] = [option for option in options.offered(Stakes()) if option.key == "bots"]
    assert [str(label) for _level, label in levels.choices] == ["None: this game is pure luck"]


def test_options_that_cannot_go_together_are_refused_with_the_games_reason():
    with pytest.raises(Invalid, match="A crowd is four or more"):
        Party("stakes", people=1, seats=2, crowd=True)
    with pytest.raises(Invalid, match="crowd must be one of: false, true"):
        Party("stakes", people=1, crowd=1)


def test_a_table_starts_with_those_here_in_the_order_that_they_sat_and_plays_again_at_that_size():
    party = Party("stakes", people=3, seats=8)
    seating.sit(party.id, party[0], 6)
    seating.sit(party.id, party[1], 3)
    host = visitor(party[0])
    assert "Start with those here" in words(host.get(f"/t/{party.id}/"))
    host.post(f"/t/{party.id}/start/", {"computers": "0"})
    assert [(tile.number, tile.name) for tile in party.screen().seats] == [
        (0, "Chandra"),
        (1, "Ben"),
        (2, "Asha"),
    ]
    assert (party.row.status, party.row.options["seats"], party.row.totals) == ("playing", 3, [0, 0, 0])
    party.players.reverse()
    pay(party, 100, 100, 0)
    assert rematches.play_again(party.id, party[0].id).seats.count() == 3


@pytest.mark.parametrize(
    ("game", "people", "chosen"), [("stakes", 1, {}), ("stakes", 3, {"crowd": True}), ("callbreak", 3, {})]
)
def test_a_table_does_not_shrink_to_a_size_that_its_game_and_options_forbid(game, people, chosen):
    party = Party(game, people, **chosen)
    assert not party.screen(0).can_shrink
    with pytest.raises(Conflict, match="cannot start with so few"):
        seating.start(party.id, party[0].id, computers=False)
    assert (party.row.status, party.row.seats.count()) == ("waiting", 4)


def test_only_the_host_shrinks_a_table():
    party = Party("stakes", people=2)
    with pytest.raises(Forbidden):
        seating.start(party.id, party[1].id, computers=False)


def test_a_released_game_is_in_the_catalogue_by_what_it_says_of_itself(monkeypatch):
    from tests.released.highcard.game import HighCard

    monkeypatch.setitem(registry.GAMES, "highcard", HighCard())
    about = registry.catalogue()["highcard"]
    assert (str(about.name), about.players, about.minutes, about.kind) == ("High Card", range(3, 4), 10, None)


def test_a_refusal_calls_a_player_by_the_name_at_their_seat(monkeypatch):
    def refuse(*_):
        raise IllegalMove(phrase("Wait for %(one)s and %(two)s", one=who(1), two=who(2)))

    party = Party("stakes", people=2, seats=3).start()
    monkeypatch.setattr(Stakes, "apply", refuse)
    with pytest.raises(Invalid, match="Wait for Ben and Bot"):
        party.move(0, "pay 0")
