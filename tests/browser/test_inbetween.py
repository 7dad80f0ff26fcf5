import re

from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.players import turns

# Each different state of the turn on the table, from the start of the next scene to its end.
WATCH = """() => new Promise((done) => {
  const states = [];
  const watcher = new MutationObserver(() => {
    const shown = (selector) => document.querySelector(`.turn:not(.off-stage) ${selector}`) !== null;
    const third = shown(".gap .face-down") ? "face down" : "face up";
    const state = shown(".verdict:not(.off-stage)") ? "settled" : third;
    if (!("turning" in document.body.dataset) || state === states.at(-1)) return;
    states.push(state);
    if (state === "settled") done([states, document.getElementById("status").textContent]);
  });
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
  document.querySelector('[data-verb="bet"]').click();
})"""


def test_a_whole_match_by_clicking(new_player):
    player = new_player()
    page = player.page
    player.create("inbetween", "computer", seats=8, deals=6)
    for number, (_, legal) in enumerate(turns([player])):
        between, unseen = map(int, re.findall(r"\d+", page.inner_text(".odds small")))
        assert unseen == 52 - page.locator("#pack .card").count()
        assert 0 <= between <= 4 * page.locator(".landings .between").count()
        if not number:
            assert violations(page) == []
        player.compose("pass" if number % 2 else legal[-1])
    expect(page.locator("#result tbody tr")).to_have_count(6)
    expect(page.locator("#result .hands-recap > div")).to_have_count(8)


def test_the_third_card_lies_face_down_and_turns_before_the_chips_change(new_player):
    player = new_player(patient=True)
    page = player.page
    player.create("inbetween", "computer", seats=2, deals=20)
    next(turns([player]))
    chips = page.text_content("#status")
    page.keyboard.press("b")
    expect(page.locator('[data-verb="bet"]')).to_be_focused()
    assert page.evaluate(WATCH) == [["face down", "face up", "settled"], chips]
    page.keyboard.press("Escape")
    expect(page.locator("body[data-turning]")).to_have_count(0)
