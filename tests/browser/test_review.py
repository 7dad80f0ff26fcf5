import json
import re
from random import Random

from playwright.sync_api import expect

from games import registry
from games.protocol import default_options, next_deal
from games.recorded import Recorded
from tests.browser.audit import violations
from tests.browser.players import turns


def test_a_deal_is_stepped_through_analysed_checked_and_played_again(new_player):
    player = new_player()
    player.create("bridge", "friends", deals=2, bots="easy")
    page, table = player.page, player.table_id
    page.get_by_role("button", name="Start").click()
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

    expect(page.locator(".makeable")).to_be_visible(timeout=120_000)
    expect(page.locator(".face-down")).to_have_count(3)
    page.select_option("#eyes", "")
    page.get_by_role("link", name="Forward a trick").click()
    expect(page.locator(".values .card")).to_have_count(13)
    page.get_by_text("Check the shuffle").click()
    expect(page.get_by_text("gives exactly the cards that were dealt")).to_be_visible()
    expect(page.get_by_text("This browser saw this hash")).to_be_visible()
    assert violations(page) == []

    player.button("Try again from here").click()
    expect(page.locator("#status")).to_contain_text("Board 1")
    expect(page.locator("#status")).to_contain_text("7NT")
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


def test_a_long_deal_is_stepped_through_on_its_own_table_with_the_buttons_in_sight(new_player):
    game = registry.get("bluff")
    setup = next_deal(game, [], default_options(game) | {"seats": 6}, Random(1))
    state, actions = game.start(setup), []
    while len(actions) < 130:
        seat, legal = min(game.legal(state).items())
        actions.append((seat, "bluff" if "bluff" in legal else f"lead K {state.hands[seat][0]}"))
        state = game.apply(state, *actions[-1])
    page = (player := new_player()).page
    page.goto(f"{player.site.url}/imports/")
    page.fill("textarea[name=text]", json.dumps(Recorded(game, setup, tuple(actions)).to_json()))
    page.locator("main form button.primary").click()

    table, leader = page.frame_locator("#table-frame"), actions[0][0]
    expect(table.locator(".seat.to-move")).to_have_attribute("data-seat", str(leader))
    expect(page.locator(".open-hands .card")).to_have_count(52)
    for part in (".stage", ".stepper", ".said"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    table.locator("body").evaluate("body => body.dataset.loaded = 'once'")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".open-hands .card")).to_have_count(51)
    expect(table.locator(".seat.to-move")).to_have_count(5)
    expect(page.locator("#moves li:first-child .pip")).to_have_count(1)

    page.select_option("#eyes", str(setup.dealer))
    expect(page.locator("#moves li:first-child .pip")).to_have_count(0)
    expect(table.locator(".hand .card")).to_have_count(len(setup.hands[setup.dealer]))
    expect(page.locator(".open-hands")).to_have_count(0)
    page.get_by_role("link", name="Later moves").click()
    expect(page.locator('[data-step="now"]')).to_have_attribute("data-at", "101")
    expect(page.locator('[data-step="now"]')).to_be_focused()
    page.keyboard.press("Home")
    expect(page.locator("[data-step]").first).to_have_attribute("data-at", "1")
    expect(table.locator("body")).to_have_attribute("data-loaded", "once")
    assert violations(page) == []


def test_a_step_that_cannot_be_fetched_moves_nothing_and_the_way_back_keeps_the_list(new_player):
    player = new_player()
    player.create("bridge", "listed")
    page, table = player.page, player.table_id
    player.site.run(f"""
        from lobby.tables.models import Author, Table
        from lobby.tables.play import locking, match
        from lobby.tables.seats import seating
        with locking.changing("{table}") as locked:
            match.begin(locked)
        with locking.changing("{table}") as locked:
            for _ in range(4):
                match.play(locked, next(iter(locked.game.legal(locked.state))), "P", Author.PERSON)
        seating.leave("{table}", Table.objects.get(pk="{table}").host_id)
    """)
    page.goto(listing := f"{player.site.url}/matches/?show=public&game=bridge")
    page.locator(f'a[href="/matches/{table}/"]').click()
    page.get_by_role("link", name="Review the cards").click()
    page.wait_for_load_state()
    page.locator("#slider").fill("1")
    expect(page).to_have_url(re.compile(r"\?at=1$"))

    page.route("**/*part=position", lambda route: route.abort())
    page.keyboard.press("End")
    expect(page.locator("#toasts")).to_contain_text("No connection")
    expect(page.locator("#slider")).to_have_value("1")
    page.select_option("#eyes", "2")
    expect(page.locator("#eyes")).to_have_value("")
    assert page.url.endswith("?at=1")
    page.unroute("**/*part=position")
    page.get_by_role("link", name="Forward one move").click()
    expect(page).to_have_url(re.compile(r"\?at=2$"))
    player.errors[:] = [error for error in player.errors if "ERR_FAILED" not in error]

    for name in ("The match", "Public matches"):
        page.get_by_role("link", name=name).click()
        page.wait_for_load_state()
    expect(page).to_have_url(listing)
