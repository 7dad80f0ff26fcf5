import pytest
from playwright.sync_api import expect

from games.dhumbal.hands import HEIGHT, total
from tests.browser.audit import violations
from tests.browser.keyboards import Typist
from tests.browser.players import DESKTOP, INDEX, PHONE, turns
from tests.browser.test_matches import layout_faults


def sensible(legal):
    """Call, or else throw the most points and draw."""
    if "dhumbal" in legal or "draw" in legal:
        return "draw" if "draw" in legal else "dhumbal"
    return max(legal, key=lambda token: total(token.split()[1:], HEIGHT))


def at_first_throw(player, seats=2):
    """Five cards add up to at least 6, so nobody has called by then."""
    player.create("dhumbal", "computer", seats=seats, deals=1)
    coming = turns([player])
    next(coming)
    return coming


@pytest.mark.parametrize(("seats", "size"), [pytest.param(2, DESKTOP, marks=pytest.mark.long), (6, PHONE)])
def test_a_whole_match_by_clicking(new_player, seats, size):
    player = new_player(size=size)
    page = player.page
    player.create("dhumbal", "computer", seats=seats, deals=1, limit=10)
    for _player, legal in turns([player]):
        held = total(player.hand(), HEIGHT)
        expect(page.locator("#hand-total")).to_have_text(str(held))
        assert page.locator('[data-verb="dhumbal"]').count() == (held <= 10 and "draw" not in legal)
        player.compose(sensible(legal))
    lines = page.locator("#result .hands-recap > div")
    expect(lines).to_have_count(seats)
    hands = lines.evaluate_all(
        "all => all.map(l => [...l.querySelectorAll('.card')].map(c => c.dataset.card))"
    )
    scores = [int(score) for score in lines.locator("> b").all_inner_texts()]
    for cards, score in zip(hands, scores, strict=True):
        assert score in (total(cards, HEIGHT), 0, total(cards, HEIGHT) + 25)
    expect(page.locator("#result")).to_contain_text("lowest total")


def test_a_turn_by_touch_does_the_sums_and_explains_a_pick_that_comes_too_early(new_player):
    player = new_player(has_touch=True)
    page, coming = player.page, at_first_throw(player, seats=6)
    *kept, highest = player.hand()
    page.tap('[data-action="draw"]', force=True)
    expect(page.locator("#toasts")).to_contain_text("Throw first, then pick a card")
    player.card(highest).tap(position=INDEX)
    expect(page.locator("#total-kept")).to_have_text(f"→{total(kept, HEIGHT)}")
    player.button("Throw").tap()
    offered = next(coming)[1][-1].split()[1]
    expect(page.locator(f'[data-spot="thrown"] [data-card="{highest}"]')).to_be_visible()
    page.evaluate("document.getElementById('toasts').replaceChildren()")
    assert layout_faults(player) == [] and violations(page) == []
    for _tap in range(2):
        player.card(offered).tap(position=INDEX)
    expect(page.locator(f'.hand [data-card="{offered}"]')).to_be_visible()


def test_a_hand_is_rearranged_and_a_turn_taken_by_keyboard(new_player):
    player = new_player(Typist, size=DESKTOP)
    page, coming = player.page, at_first_throw(player)
    first, second, *rest = player.hand()
    player.card(first).focus()
    page.keyboard.press("Shift+ArrowRight")
    player.reload()
    assert player.hand() == [second, first, *rest]
    player.reach(f'[data-slot="{first}"]', "ArrowRight")
    player.reach('[data-verb="throw"]', "ArrowRight")
    next(coming)
    player.reach('[data-action="draw"]', "ArrowRight")
    expect(page.locator("#spoken")).to_contain_text("You drew the")
