from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.players import DESKTOP, SIZES, plain_choice, turns

FITS = """selector => [...document.querySelectorAll(selector)].filter(each => {
    const box = each.getBoundingClientRect();
    return !box.width || box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
}).map(each => each.outerHTML.slice(0, 80))"""


def test_a_daily_waits_between_deals_with_every_hand_on_show_and_can_be_given_up(new_player):
    player = new_player(patient=True)
    page = player.page
    page.goto(player.site.url)
    page.locator("#dailies").get_by_role("link", name="Call Break").click()
    page.get_by_label("Your name").fill("Asha")
    player.button("Play").click()
    player.connected()
    assert page.locator("#hint-button, #take-back").count() == 0
    for _move, (_player, legal) in zip(range(14), turns([player]), strict=False):
        player.move(plain_choice(legal))
    expect(player.button("Next deal")).to_be_focused()
    player.reload()
    expect(page.locator("#between .card")).to_have_count(52)
    expect(page.locator("#between .fair")).to_be_visible()
    for size in SIZES.values():
        page.set_viewport_size(size)
        assert page.evaluate(FITS, "#between .card, #next-deal") == []
    assert violations(page) == []

    page.get_by_role("link", name="Review").click()
    page.set_viewport_size(DESKTOP)
    assert page.evaluate(FITS, ".compass .card, .stepper, .verdict") == []
    assert page.locator('.compass-hand[data-round="0"]').inner_text().startswith("Asha")
    page.get_by_role("link", name="Back to the table").click()
    player.connected()
    player.button("Next deal").click()
    expect(page.locator(".hand .card").first).to_be_visible()
    for name in ("Menu", "Give up", "Give up"):
        player.button(name).click()
    page.get_by_role("link", name="Standings").click()
    expect(page.locator(".standings .mine")).to_contain_text("Gave up")
    assert violations(page) == []


def test_a_call_is_taken_back_and_a_face_is_chosen(new_player):
    player = new_player()
    player.create("callbreak", "computer", deals=1, bots="easy")
    player.state(until_asked=True)
    player.move("3")
    page = player.page
    expect(page.locator(".hand .card[aria-disabled=false]").first).to_be_visible()
    player.button("Take back").click()
    expect(page.locator('[data-number="4"]')).to_be_visible()
    expect(page.locator("#trick .card")).to_have_count(0)
    for name in ("Menu", "Settings"):
        player.button(name).click()
    page.get_by_label("Owl").check()
    expect(page.locator('#who-0 img[src*="owl"]')).to_be_attached()
