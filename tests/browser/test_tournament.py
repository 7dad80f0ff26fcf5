from playwright.sync_api import expect

from tests.browser.audit import violations

NAMES = ("Asha", "बिनोद", "Chris", "Devi")


def pass_out(players):
    version = -1
    while True:
        version, turn, _legal = players[0].state(after=version)
        if not turn:
            return
        for player in players:
            player.page.wait_for_selector(f'#state[data-version="{version}"]', state="attached")
        next(player for player in players if player.state()[2]).move("P")


def test_a_guest_creates_a_tournament_others_join_by_link_and_all_see_the_final_standings(new_player, site):
    players = host, partner, *others = [new_player() for _ in NAMES]
    page = host.page
    page.goto(f"{site.url}/rooms/bridge/")
    page.get_by_role("link", name="Create a tournament").click()
    page.get_by_label("Tournament name").fill("तिहार कप")
    page.get_by_label("Number of rounds").fill("1")
    page.check('[name="deals"][value="2"]')
    page.get_by_label("Your name").fill(NAMES[0])
    expect(page.locator("#estimate")).to_contain_text("15 min")
    assert violations(page) == []
    host.button("Create the tournament").click()

    host.button("Invite a partner").click()
    partner.page.goto(page.locator("#sharing input").input_value())
    page.keyboard.press("Escape")
    partner.page.get_by_label("Your name").fill(NAMES[1])
    partner.button("Accept the invitation").click()
    for player, name in zip(others, NAMES[2:], strict=True):
        player.page.goto(page.url)
        player.page.get_by_label("Your name").fill(name)
        player.button("Enter the tournament").click()
        expect(player.page.locator("#you")).to_contain_text("You are in")
    expect(page.locator("#heading")).to_contain_text("4 players")
    host.button("Start now").click()

    for player in players:
        player.connected()
    pass_out(players)
    for player in players:
        player.page.get_by_role("link", name="Back to the tournament").click()
    for player, name in zip(players, NAMES, strict=True):
        expect(player.page.locator("#standings")).to_contain_text("Final standings")
        expect(player.page.locator("#standings .mine")).to_contain_text(name)
    expect(page.locator("#podium")).to_contain_text("Asha & बिनोद")
    assert violations(page) == []
