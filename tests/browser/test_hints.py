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
    coming = at_first_call(player)
    page, meaning = player.page, player.page.locator("#meaning")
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


def at_first_call(player):
    """The host of a table for friends sits North and deals, so every bid is open."""
    player.create("bridge", "friends", bots="easy")
    player.page.get_by_role("button", name="Start").click()
    next(coming := turns([player]))
    return coming


def test_a_finger_can_ask_about_a_call_without_making_it(new_player):
    player = new_player(has_touch=True)
    at_first_call(player)
    page, meaning = player.page, player.page.locator("#meaning")
    ask = player.button("Explain a call without making it")

    ask.tap()
    page.tap('[data-level="2"]')
    page.tap('[data-action="2C"]')
    expect(meaning).to_contain_text("Strong")
    assert layout_faults(player) == [] and violations(page) == []
    ask.tap()
    expect(meaning).to_be_empty()

    # A long press as an iPhone reports it: no context menu, and a click at the end.
    bid = page.locator('[data-action="2N"]')
    bid.dispatch_event("pointerdown", {"pointerType": "touch"})
    expect(meaning).to_contain_text("20–21")
    bid.dispatch_event("pointerup", {"pointerType": "touch"})
    bid.dispatch_event("click", {"detail": 1})
    expect(meaning).to_contain_text("20–21")

    page.tap('[data-level="7"]')
    page.tap('[data-action="7N"]')
    expect(page.locator("#auction [data-call]").first).to_have_text("7NT")
    assert len(player.sent) == 1


def test_the_arrows_explain_and_mark_each_call_for_someone_who_has_company_and_so_no_hints(new_player):
    host, guest = new_player(), new_player()
    host.create("bridge", "friends", bots="easy")
    guest.join(host.page.url, "Asha")
    guest.button("Ready").click()
    host.page.get_by_role("button", name="Start").click()
    host.state(until_asked=True)
    assert host.page.locator("#hint-button").count() == 0
    host.move("1N")

    page, meaning = guest.page, guest.page.locator("#meaning")
    expect(page.locator("#auction [data-call]").first).to_have_text("1NT")
    page.focus("#auction .calls")
    page.keyboard.press("ArrowRight")
    expect(meaning).to_contain_text("The computer’s reading1NT")
    expect(page.locator(".explained")).to_have_text("1NT")
    note, auction = meaning.locator("p").bounding_box(), page.locator("#auction").bounding_box()
    assert 0 <= auction["y"] - note["y"] - note["height"] < 20
    page.keyboard.press("Escape")
    expect(meaning).to_be_empty()


def test_a_pass_or_a_double_that_is_hinted_has_the_same_ring_as_a_bid(new_player):
    player = new_player()
    at_first_call(player)
    rings = player.page.locator(".bidding-box [data-action]").evaluate_all(
        "calls => calls.map(call => (call.classList.add('hinted'), getComputedStyle(call).boxShadow))"
    )
    assert len(rings) == 8 and len(set(rings)) == 1 and rings[0] != "none"


def test_the_system_is_looked_up_call_by_call_on_the_narrowest_phone(new_player):
    player = new_player(size={"width": 320, "height": 568})
    page = player.page
    page.goto(f"{player.site.url}/rules/bridge/system/")
    page.get_by_text("Look up an auction").click()
    page.get_by_role("link", name="1NT Natural").click()
    page.get_by_role("link", name="Stayman").click()
    expect(page.locator(".next-calls")).to_contain_text("No four-card major")
    expect(page.locator(".so-far")).to_be_focused()
    page.locator("details").evaluate_all("folds => folds.forEach(fold => fold.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
