import pytest
from playwright.sync_api import expect


def two_friends(new_player, game):
    host, friend = new_player(), new_player()
    host.create(game, "friends")
    friend.join(host.page.url, "Asha")
    return host, friend


def from_the_menu(player, name):
    player.button("Menu").click()
    player.button(name).click()


def test_friends_alert_pause_and_play_again(new_player):
    host, friend = two_friends(new_player, "bridge")
    host.button("Start with computers").click()

    host.button("Alert").click()
    host.page.get_by_label("What it means").fill("Could be two cards")
    host.button("Tell the opponents").click()
    expect(host.button("Alert")).to_have_attribute("aria-pressed", "true")
    host.move("1C")
    expect(friend.page.locator(".latest-alert")).to_contain_text("Could be two cards")
    from_the_menu(host, "Alerts")
    host.page.select_option("#alert-call", "0")
    host.page.get_by_label("What it means").fill("Strong")
    host.button("Tell the opponents").click()
    expect(friend.page.locator(".latest-alert")).to_contain_text("Strong")

    from_the_menu(host, "Ask for a pause")
    friend.button("Pause").wait_for()
    friend.button("Pause").click()
    expect(host.page.locator("#pause")).to_contain_text("Paused")
    friend.button("Resume").click()
    expect(host.page.locator("#pause")).to_be_hidden()

    first = host.page.url
    from_the_menu(host, "Leave the match")
    host.button("Leave and lose").click()
    friend.button("Play again").click()
    expect(friend.page.locator("#chair-0")).to_contain_text("Kept for")
    host.button("Play again").click()
    friend.page.wait_for_selector(".felt")
    host.page.wait_for_url(friend.page.url)
    assert friend.page.url != first


@pytest.mark.long
def test_a_latecomer_takes_a_computers_seat(new_player):
    host, late = new_player(), new_player()
    host.create("callbreak", "friends")
    host.page.get_by_role("switch", name="latecomers").click()
    expect(host.page.get_by_role("switch", name="latecomers")).to_be_checked()
    host.button("Start with computers").click()
    host.page.wait_for_selector(".felt")
    late.open(host.page.url)
    late.button("Take a computer’s seat").click()
    expect(late.page.locator(".hand .card")).to_have_count(13)
