from playwright.sync_api import expect

from games.jutpatti.pairs import joker_rank, pairing
from tests.browser.audit import violations
from tests.browser.keyboards import Typist
from tests.browser.players import DESKTOP, turns
from tests.browser.test_matches import layout_faults


def cards_in(page, selector):
    return page.locator(f"{selector} .card").evaluate_all("cards => cards.map(card => card.dataset.card)")


def test_a_whole_match_by_clicking_with_the_hand_sorted_into_pairs_jokers_and_odd_cards(new_player):
    player = new_player()
    page = player.page
    player.create("jutpatti", "computer", seats=6, deals=3, cards=7)
    for _player, legal in turns([player]):
        [turned], odd = cards_in(page, "#joker-rank"), cards_in(page, "#odd")
        held = pairing(tuple(player.hand()), joker_rank(turned))
        assert (tuple(odd), tuple(cards_in(page, "#jokers"))) == (held.odd, held.jokers)
        if "draw" in legal:
            player.compose("take" if page.locator(".helps").count() else "draw")
        else:
            player.compose(next(token for card in odd if (token := f"throw {card}") in legal))
    expect(page.locator("#result .hands-recap > div")).to_have_count(6)
    assert violations(page) == []


def at_first_throw(player, draw):
    """The pick before it can win a deal, and so can the computer, but hardly eleven times running."""
    player.create("jutpatti", "computer", seats=2, deals=11, cards=9)
    for _player, legal in turns([player]):
        if "draw" not in legal:
            return legal
        draw()
    raise AssertionError("no deal came to a throw")


def test_ten_cards_fit_and_the_keyboard_draws_and_throws(new_player):
    player = new_player(Typist, size=DESKTOP)
    page = player.page

    def draw():
        page.keyboard.press("Escape")
        player.reach('[data-action="draw"]', "ArrowRight")

    card = at_first_throw(player, draw)[0].split()[1]
    expect(page.locator(".hand .new")).to_have_count(1)
    assert layout_faults(player) + violations(page) == []
    version = player.state()[0]
    page.keyboard.type(card.lower())
    page.keyboard.press("Enter")
    player.state(after=version)
    assert f'"throw {card}"' in player.sent[-1]
