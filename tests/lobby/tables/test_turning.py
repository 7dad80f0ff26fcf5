"""Cards that are turned slowly, during which no clock runs, and deals in which nobody has a move."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.urls import reverse

from games import registry
from games.kit.cards import PACK
from lobby.tables.display.screen import screen_for
from lobby.tables.models import Deal
from tests.harness.programs import Program
from tests.harness.tables import Party, work
from tests.harness.tournaments import Event

pytestmark = pytest.mark.django_db
NO_GAPS = "S7 H7 SA HK"
WIDE_GAPS = "HJ S4 D9 C2 CK D3"
"""In Between, for two."""


@pytest.fixture
def packs(monkeypatch):
    """Sets the top cards of each deal in turn, with the last for all that follow. Seat 0 starts a match."""

    def stack(key, *tops):
        game = registry.get(key)
        shuffled = game.deal

        def deal(number, *rest):
            setup, top = shuffled(number, *rest), tops[:number][-1].split()
            stock = [*top, *(card for card in PACK if card not in top)]
            return replace(setup, dealer=len(setup.hands) - 1, extras={"stock": stock})

        monkeypatch.setattr(type(game), "deal", lambda _game, *arguments: deal(*arguments))
        return game

    return stack


def turning(view):
    return sum(view.pauses)


def test_in_mid_deal_the_next_clock_waits_for_the_cards(packs, time):
    game = packs("inbetween", WIDE_GAPS)
    party = Party("inbetween", people=2, seats=2).start().play("bet 60")
    assert turning(party.screen().view) > 4
    assert party.seconds_left == pytest.approx(30 + game.course.reading_time + turning(party.screen().view))


def test_after_a_deal_the_clock_waits_for_as_many_cards_as_fell(packs, time):
    game = packs("andarbahar", " ".join(card for card in PACK if card == "SA" or card[1] != "A"))
    party = Party("andarbahar", people=2, seats=2).start().play("pass", "pass")
    assert turning(party.screen().previous) > 25
    assert party.seconds_left == pytest.approx(
        30 + game.course.reading_time + turning(party.screen().previous)
    )


def test_computers_wait_for_the_cards_only_until_every_person_has_gone_on(packs, time, settings):
    settings.BOT_DELAY = 1
    packs("andarbahar", "S8 H3 CK D8")
    party = Party("andarbahar", people=2, seats=3).start().play("pass", "pass")
    time.passes(seconds=1)
    work()
    party.play("pass")
    assert party.screen().deal_number == 2 and party.row.computer_at > time.now + timedelta(seconds=10)
    party.play("pass")
    assert party.row.computer_at < time.now + timedelta(seconds=1)


def test_a_first_deal_with_no_move_is_scored_at_once(packs, time):
    packs("inbetween", NO_GAPS, WIDE_GAPS)
    party = Party("inbetween", people=2, seats=2).start()
    assert [deal.scores for deal in Deal.objects.order_by("number")] == [[-50, -50], None]
    assert (party.row.totals, party.row.waiting_on, party.screen().view.pot) == ([-50, -50], [1], 100)


def test_the_api_shows_the_deal_after_one_with_no_move(packs):
    packs("inbetween", NO_GAPS, WIDE_GAPS)
    host, guest = Program.named("Asha"), Program.named("Ben")
    made = host.post("/tables", {"game": "inbetween", "public": True, "options": {"seats": 2}})
    table = guest.post(f"/tables/{made['id']}/join")
    assert (table["status"], table["turn"], table["totals"]) == ("playing", [1], [-50, -50])
    moved = guest.post(f"/tables/{made['id']}/moves", {"version": table["version"], "action": "bet 10"})
    assert (moved["turn"], moved["view"]["pot"]) == ([0], 90)


def test_a_bet_is_still_shown_when_a_deal_with_no_move_follows_it(packs, time):
    packs("inbetween", WIDE_GAPS, NO_GAPS, WIDE_GAPS)
    party = Party("inbetween", people=2, seats=2).start().play("pass")
    screen = screen_for(party.move(1, "bet 10"), party[1].id)
    [(number, view)] = screen.earlier
    assert (number, screen.deal_number, str(view.beats[0].news.text)) == (1, 3, "You bet 10.")
    assert party.seconds_left > 30 + turning(view) + turning(screen.previous) + turning(screen.view)


def test_a_match_with_no_move_at_all_is_drawn(packs, client):
    packs("inbetween", NO_GAPS)
    party = Party("inbetween", people=2, seats=2, deals=6).start()
    assert (party.row.status, party.row.ending, party.row.totals) == ("finished", "draw", [-50, -50])
    assert [deal.scores for deal in Deal.objects.order_by("number")] == [[-50, -50], *[[0, 0]] * 5]
    assert client.get(reverse("history:deal", args=[party.id, 1])).status_code == 200


@pytest.mark.parametrize("format", ["swiss", "knockout"])
@pytest.mark.parametrize("tops", [(NO_GAPS, WIDE_GAPS), (NO_GAPS,)], ids=["the first deal", "every deal"])
def test_a_tournament_goes_on_past_deals_with_no_move(packs, time, format, tops):
    packs("inbetween", *tops)
    event = Event(time, "inbetween", format, people=4, options={"seats": 2}).start()
    for _round in range(4):
        event.play_round()
        event.wait(seconds=11)
    assert event.row.status == "finished"


def test_a_token_is_stored_as_its_game_spells_it_at_that_table():
    party = Party("kitti", people=2, seats=2).start()
    [best] = party.screen(0).legal
    cards = best.split()[1:]
    party.move(0, " ".join(("arrange", *cards[::-1])))
    worth = party.screen(0).view.ranking.worth
    stored = party.actions[0][1].split()[1:]
    assert [worth(stored[at : at + 3]) for at in (0, 3, 6)] == [worth(cards[at : at + 3]) for at in (0, 3, 6)]
