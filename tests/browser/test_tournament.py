import httpx
import pytest
from django.urls import reverse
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


@pytest.mark.long
def test_the_removed_the_replaced_and_the_substitute_are_each_told_at_the_table(new_player, site):
    api = httpx.Client(base_url=f"{site.url}/api/v1")
    api.headers["Authorization"] = f"Bearer {api.post('/guests', json={'name': 'Host'}).json()['token']}"
    cup = api.post("/tournaments", json={"game": "callbreak", "name": "Cup"}).json()
    path, (removed, replaced) = f"/tournaments/{cup['id']}", (new_player(), new_player())
    for player, name in zip((removed, replaced), NAMES, strict=False):
        player.page.goto(cup["url"])
        player.page.get_by_label("Your name").fill(name)
        player.button("Enter the tournament").click()
        expect(player.page.locator("#you")).to_contain_text("You are in")
    standings = api.post(f"{path}/start").json()["standings"]
    members = {one["name"]: {"member": one["id"]} for each in standings for one in each["members"]}
    for player in (removed, replaced):
        player.connected()

    code = api.post(f"{path}/substitute", json=members[NAMES[1]]).json()["code"]
    substitute = new_player()
    substitute.page.goto(site.url + reverse("tournaments:invitation", args=[cup["id"], code]))
    substitute.button("Accept the invitation").click()
    substitute.connected()
    api.post(f"{path}/remove", json=members[NAMES[0]])
    for player, said in ((removed, "has removed you"), (replaced, "A substitute has taken your place")):
        expect(player.page.locator("#outlook")).to_be_visible()
        expect(player.page.locator("#outlook-spoken")).to_contain_text(said)
    expect(removed.button("Take my seat back")).to_have_count(0)
    assert (len(substitute.hand()), replaced.hand()) == (13, [])

    api.post(f"{path}/cancel")
    expect(substitute.page.locator("#result")).to_contain_text("The tournament was cancelled")
    expect(substitute.page.locator("#outlook-spoken")).to_contain_text("The tournament was cancelled")
    api.close()


def test_no_socket_opens_while_a_script_that_listens_to_it_is_still_on_its_way(new_player):
    player = new_player(service_workers="block")
    player.create("callbreak", "computer")
    page, held = player.page, []
    page.add_init_script(
        "window.opened = 0; WebSocket = class extends WebSocket { constructor(u) { super(u); opened++; } }"
    )
    page.route("**/tournaments/summons*.js", lambda route: held.append(route))
    page.reload(wait_until="commit")
    # The clock's module runs after the socket's, and before the one that is held up.
    page.wait_for_selector(".to-move")
    assert (len(held), page.evaluate("opened")) == (1, 0)
    held[0].continue_()
    player.connected()
