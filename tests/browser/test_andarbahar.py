import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.players import turns

# Notes, whenever the page changes during a scene, whatever could give its outcome away.
WATCH = """() => {
  window.seen = new Set();
  const text = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent).join();
  const scores = () => text("#status, .seat .marks, #sheet tfoot, #result");
  window.before = scores();
  new MutationObserver(() => "turning" in document.body.dataset && seen.add(scores()))
    .observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


@pytest.mark.long
def test_a_whole_match_by_clicking(new_player):
    player = new_player()
    page = player.page
    player.create("andarbahar", "computer", seats=6, deals=5)
    for number, _turn in enumerate(turns([player])):
        if number:
            expect(page.locator("#showdown .matched .card")).to_have_count(2)
            page.click("#read")
        else:
            expect(page.locator("#sides")).to_contain_text("51.5%")
            page.click('[data-stake="30"]')
            assert violations(page) == []
        page.click('[data-action="pass"]' if number == 3 else '[data-side="bahar"]')
        page.wait_for_selector(f'#result, #state[data-deal="{number + 2}"]', state="attached")
    scores = page.locator("#result tbody .mine").all_inner_texts()
    assert [score.lstrip("−") for score in scores] == ["30", "30", "30", "0", "30"]


def test_the_last_deals_cards_turn_before_any_score_or_the_result_tells_of_them(new_player):
    player = new_player(patient=True)
    page = player.page
    player.create("andarbahar", "computer", seats=2, deals=5)
    for number in range(1, 6):
        page.wait_for_selector(f'#state[data-deal="{number}"][data-turn="0"]', state="attached")
        page.keyboard.press("Escape")
        page.evaluate(WATCH)
        for key in ("7", "a", "Enter"):
            page.keyboard.press(key)
        expect(page.locator("#skip")).to_be_focused()
        if number == 5:
            expect(page.locator("#spoken p").last).to_have_text(
                re.compile("to (Andar|Bahar)|wins|win|won|draw")
            )
        page.keyboard.press("Escape")
    expect(page.locator("#result")).to_be_visible()
    assert page.evaluate("[...seen]") == [page.evaluate("before")]
    assert page.locator("#spoken p", has_text="The bets are in").count() >= 1
    assert [score.lstrip("−") for score in page.locator("#result tbody .mine").all_inner_texts()] == [
        "70"
    ] * 5
