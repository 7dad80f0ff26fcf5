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


def test_a_bid_is_explained_before_and_after_it_is_made_and_a_hint_gives_its_meaning(new_player):
    player = new_player()
    player.create("bridge", "computer", bots="easy")
    page, meaning = player.page, player.page.locator("#meaning")
    next(coming := turns([player]))
    player.button("Hint").click()
    expect(page.locator("#hint-reason")).to_be_visible()
    page.click('[data-level="1"]')
    page.hover('[data-action="1N"]')
    expect(meaning).to_contain_text("15–17")
    assert violations(page) == []
    player.move("7N")
    expect(meaning).to_be_empty()
    for _player, legal in coming:
        if "P" not in legal:
            break
        player.move("P")
    page.click("button.contract")
    page.locator("#auction [data-call]").first.click()
    expect(meaning).to_contain_text("The computer’s reading7NT")
    expect(page.locator("#auction")).to_be_visible()
