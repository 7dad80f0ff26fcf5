import re

from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.players import turns


def test_a_deal_is_stepped_through_analysed_checked_and_played_again(new_player):
    player = new_player()
    player.create("bridge", "computer", deals=2, bots="easy")
    page, table = player.page, player.table_id
    for _player, legal in turns([player]):
        if "P" not in legal:
            break
        player.move("7N" if "7N" in legal else "P")
    for name in ("Menu", "Leave the match", "Leave and lose"):
        player.button(name).click()
    page.wait_for_selector("#result")

    page.goto(f"{player.site.url}/matches/{table}/1/")
    page.get_by_role("link", name="Forward a trick").click()
    expect(page.locator(".corner").first).to_contain_text("7NT")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".compass-trick .card")).to_have_count(1)
    page.locator("#slider").fill("1")
    page.select_option("#eyes", "1")
    expect(page.locator(".face-down")).to_have_count(3)
    expect(page).to_have_url(re.compile(r"\?at=1&seat=1$"))

    player.button("Analyse this deal").click()
    expect(page.locator(".makeable")).to_be_visible(timeout=120_000)
    expect(page.locator(".face-down")).to_have_count(3)
    page.select_option("#eyes", "")
    page.get_by_role("link", name="Forward a trick").click()
    expect(page.locator(".values .card")).to_have_count(13)
    page.get_by_text("Check the shuffle").click()
    expect(page.get_by_text("This browser saw this hash")).to_be_visible()
    assert violations(page) == []

    player.button("Play the computer").click()
    expect(page.locator("#status")).to_contain_text("Board 1")
    assert page.locator("[data-next-hash]").count() == 0


def test_a_browser_adds_its_randomness_at_a_waiting_table_and_to_each_next_deal(new_player):
    player = new_player()
    player.create("callbreak", "friends")
    accepted = "count => JSON.parse(localStorage.shuffles ?? '[]').length === count"
    player.page.wait_for_function(accepted, arg=1)
    player.page.get_by_role("button", name="Start").click()
    player.page.wait_for_function(accepted, arg=2)
    stored = player.site.run(f"""
        from lobby.tables.models import Table
        table = Table.objects.get(pk="{player.table_id}")
        print(*table.deals.get().randomness, table.next_randomness[0][1])
    """)
    assert stored.split() == [
        added for _hash, added in player.page.evaluate("JSON.parse(localStorage.shuffles)")
    ]
