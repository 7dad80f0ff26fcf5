from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.players import turns
from tests.browser.test_matches import layout_faults


def test_a_hint_picks_a_call_or_marks_a_card_says_why_until_the_move_and_plays_nothing(new_player):
    player = new_player()
    player.create("callbreak", "computer", deals=1, clock=120)
    page, coming = player.page, turns([player])
    reason = page.locator("#hint-reason")

    next(coming)
    player.button("Hint").click()
    expect(page.locator("#call.hinted")).to_have_attribute("aria-disabled", "false")
    expect(page.locator("#spoken")).to_contain_text(reason.inner_text())
    assert player.sent == [] and layout_faults(player) == []
    page.click("#call")

    _, legal = next(coming)
    expect(reason).to_be_hidden()
    page.keyboard.press("i")
    card = page.locator(".card.hinted")
    expect(card).to_be_focused()
    expect(reason).to_be_visible()
    assert card.get_attribute("data-card") in legal and len(player.sent) == 1
    assert layout_faults(player) == [] and violations(page) == []
    page.keyboard.press("Enter")
    expect(card).to_have_count(0)
    expect(reason).to_be_hidden()
