import re

import httpx
from playwright.sync_api import expect

from tests.browser.audit import violations


def test_a_table_calls_the_director_who_replies_adds_time_and_watches(new_player, site):
    director, player = new_player(), new_player()
    desk, table = director.page, player.page
    desk.goto(f"{site.url}/rooms/bridge/tournaments/new/")
    desk.get_by_label("Tournament name").fill("Club teams")
    for name, value in {"format": "teams", "timing": "gentle", "organisers_watch": 1, "clock": 120}.items():
        desk.check(f'[name="{name}"][value="{value}"]')
    desk.get_by_label("Minutes for each round").fill("50")
    desk.uncheck('[name="playing"]')
    director.button("Create the tournament").click()
    desk.wait_for_selector("#start")
    table.goto(desk.url)
    player.button("Enter the tournament").click()
    # Seven who never move, so that no computer has to think.
    with httpx.Client(base_url=f"{site.url}/api/v1") as api:
        for number in range(7):
            token = api.post("/guests", json={"name": f"P{number}"}).json()["token"]
            api.post(f"{desk.url.removeprefix(site.url)}join", headers={"Authorization": f"Bearer {token}"})
    expect(desk.locator("#heading")).to_contain_text("8 players")
    director.button("Start now").click()
    desk.click("#direct")

    player.connected()
    player.button("Menu").click()
    player.button("Call the director").click()
    player.button("Someone is missing or slow").click()
    expect(table.locator("#director")).to_contain_text("The director has been called")
    director.button("Reply").click()
    desk.keyboard.type("<b>Coming</b>\n")
    expect(table.locator("#director")).to_contain_text("Director: <b>Coming</b>")
    assert violations(desk) == []
    director.button("Dealt with").click()
    expect(table.locator("#director")).not_to_contain_text("has been called")
    director.button("+5 min").click()
    expect(table.locator("#round-clock b")).to_contain_text(re.compile(r"^5[1-5]:"))

    director.button("Watch").first.click()
    director.connected()
    expect(desk.locator(".watching")).to_be_visible()
    assert director.hand() == []
