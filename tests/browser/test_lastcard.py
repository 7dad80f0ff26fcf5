import sys

import pytest
from playwright.sync_api import expect

from games.lastcard.rules import Play
from tests.browser.audit import violations
from tests.browser.keyboards import Typist
from tests.browser.players import DESKTOP, INDEX, turns
from tests.browser.test_matches import layout_faults
from tests.harness.server import Site

# A random deal can run to 300 turns, and few come to an ace with the call or to a hand of 27. So the size
# of the table chooses the cards, and the player moves first.
CHOSEN_CARDS = """
from games.kit.cards import PACK
from games.lastcard import game, rules
FIRST = {2: ["SA", "H9"], 3: ["H2", "C9"], 5: [c for c in PACK if c[1] in "AK9764"] + ["H8", "C3", "D3"],
         6: ["H7", "HT", "H4", "CA", "C6"]}
def start(self, setup):
    seats = len(setup.hands)
    rest = [card for card in reversed(PACK) if card not in (*FIRST[seats], "H3")]
    others = [tuple(rest[seat : 5 * (seats - 1) : seats - 1]) for seat in range(seats - 1)]
    stock = ("H3", *rest[5 * (seats - 1) :])
    return rules.begin(True, "5e" * 32, seats - 1, [tuple(FIRST[seats]), *others], stock)
game.LastCard.start = start
from cardsite.cli import main; raise SystemExit(main())
"""


@pytest.fixture(scope="module")
def site():
    with Site(command=[sys.executable, "-c", CHOSEN_CARDS]) as site:
        yield site


def at_first_turn(player, seats):
    player.create("lastcard", "computer", seats=seats, deals=1)
    coming = turns([player])
    next(coming)
    return coming


def click(player, token):
    if token == "draw":
        player.compose(token)
        return
    play, asks = Play.of(token), len(player.hand()) > 1
    if play.called:
        player.page.click("#last-card")
    player.card(play.card).click(position=INDEX)
    if play.suit and asks:
        player.page.click(f'[data-names="{play.suit}"]')


def test_a_whole_match_by_clicking(new_player):
    player = new_player()
    page = player.page
    player.create("lastcard", "computer", seats=6, deals=1)
    for _player, legal in turns([player]):
        bright = page.locator(".hand .card:not(.dimmed)").evaluate_all("all => all.map(c => c.dataset.card)")
        assert set(bright) == {token.split()[1] for token in legal[:-1]}
        assert page.locator("#last-card").count() == (len(player.hand()) == 2)
        click(player, legal[0])
    lines = page.locator("#result .hands-recap > div")
    expect(lines).to_have_count(6)
    counts = lines.evaluate_all("all => all.map(line => line.querySelectorAll('.card').length)")
    assert counts == [int(score) for score in lines.locator("> b").all_inner_texts()]


def test_the_call_and_an_aces_suit_go_with_the_card_by_keyboard(new_player):
    player = new_player(Typist, size=DESKTOP)
    page, coming = player.page, at_first_turn(player, seats=2)
    page.keyboard.type("oa")
    page.keyboard.press("Enter")
    expect(page.locator("#suits")).to_be_visible()
    assert player.sent == [] and violations(page) == []
    page.keyboard.type("h")
    page.keyboard.press("Enter")
    next(coming)
    assert '"play SA H last"' in player.sent[0]
    expect(page.locator("#spoken")).to_contain_text("You called “Last card!”")


def test_a_forgotten_call_costs_two_cards(new_player):
    player = new_player()
    coming = at_first_turn(player, seats=3)
    assert layout_faults(player) == []
    click(player, "play H2")
    next(coming)
    assert len(player.hand()) == 3
    expect(player.page.locator("#last-card")).to_have_count(0)


def test_twenty_seven_cards_fit_a_phone_and_one_that_does_not_match_says_why(new_player):
    player = new_player(has_touch=True)
    page, coming = player.page, at_first_turn(player, seats=5)
    assert len(player.hand()) == 27 and layout_faults(player) == []
    player.card("SK").tap(position=INDEX, force=True)
    expect(page.locator("#toasts")).to_contain_text("Only hearts, another three or an ace can be played now")
    for _tap in range(2):
        player.card("H7").tap(position=INDEX)
    next(coming)
    assert '"play H7"' in player.sent[-1]
    expect(page.locator("#arrows")).to_have_accessible_name("Play goes round: Anticlockwise")
