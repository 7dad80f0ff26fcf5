from playwright.sync_api import expect

from tests.browser.players import DESKTOP, SIZES, turns

COVERED = """bubble => {
  const a = bubble.getBoundingClientRect();
  return [...document.querySelectorAll("#table .card, #table button")].filter((other) => {
    const b = other.getBoundingClientRect();
    const shown = getComputedStyle(other).visibility === "visible";
    return shown && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  }).length;
}"""


def say(player, text):
    player.page.fill("#chat-text", text)
    player.page.press("#chat-text", "Enter")
    expect(player.page.locator("#chat-text")).to_have_value("")


def test_friends_chat_mute_and_keep_a_draft_from_the_waiting_table_into_play(new_player):
    host, fan = new_player(), new_player(size=DESKTOP)
    host.create("callbreak", "friends")
    fan.open(host.page.url)
    fan.button("Chat").click()
    fan.page.fill("#chat-name", "Fan")
    say(fan, "<b>नमस्ते</b>")
    fan.page.wait_for_selector(".said.own")

    host.page.wait_for_selector("html[data-chat-unread]")
    host.button("Chat").click()
    expect(host.page.locator(".said-words")).to_have_text("<b>नमस्ते</b>")
    expect(host.page.locator("html[data-chat-unread]")).to_have_count(0)
    host.button("Mute Fan").click()
    host.reload()
    host.button("Chat").click()
    expect(host.page.locator(".said")).to_be_hidden()
    host.button("Unmute: Fan").click()
    expect(host.page.locator(".said")).to_be_visible()

    host.page.fill("#chat-text", "half")
    host.page.keyboard.press("Escape")
    host.button("Start with computers").click()
    next(turns([host]))
    expect(host.page.locator(".said")).to_have_count(0)
    host.button("Chat").click()
    expect(host.page.locator("#chat-text")).to_have_value("half")
    host.page.keyboard.type("3sa\n")
    expect(fan.page.locator(".said").last).to_contain_text("3sa")
    expect(fan.page.locator("#chat-log > .said")).to_have_count(2)
    assert host.sent == []

    for size in SIZES.values():
        host.page.set_viewport_size(size)
        host.button("Good luck!").click()
        expect(host.page.locator("#chat")).to_be_hidden()
        bubble = host.page.locator(".bubble", has_text="Good luck!")
        expect(bubble).to_be_visible()
        assert bubble.evaluate(COVERED) == 0
        host.button("Chat").click()
