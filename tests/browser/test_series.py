"""A club's secretary makes a series, and prints the first night's results."""

import re

import httpx
from playwright.sync_api import expect

from tests.browser.audit import violations


def pass_every_board(site, tournament, start):
    """Eight programs enter and, once it has started, pass until it is over."""
    with httpx.Client(base_url=f"{site.url}/api/v1", timeout=30, trust_env=False) as api:
        tokens = [api.post("/guests", json={"name": f"P{number}"}).json()["token"] for number in range(8)]
        callers = [{"Authorization": f"Bearer {token}"} for token in tokens]
        for caller in callers:
            api.post(f"{tournament}join", headers=caller).raise_for_status()
        start()
        tables = [api.get(tournament.rstrip("/"), headers=caller).json()["my_table"] for caller in callers]
        playing = True
        while playing:
            playing = False
            for caller, table in zip(callers, tables, strict=True):
                if (seen := api.get(f"/tables/{table}", headers=caller).json())["legal"]:
                    move, playing = {"version": seen["version"], "action": "P"}, True
                    api.post(f"/tables/{table}/moves", json=move, headers=caller).raise_for_status()


def test_a_night_becomes_a_weekly_series_with_a_ladder_and_printed_travellers(new_player, site):
    secretary = new_player(timezone_id="Pacific/Auckland")
    page = secretary.page
    page.goto(f"{site.url}/rooms/bridge/tournaments/new/")
    page.fill("#name", "Club night")
    page.check('[name="format"][value="duplicate"]')
    page.check('[name="deals"][value="2"]')
    page.fill("#rounds", "1")
    page.uncheck('[name="playing"]')
    secretary.button("Create the tournament").click()
    page.wait_for_selector("html[data-connection=open] #start")
    night = page.url.removeprefix(site.url)

    def start():
        page.click("#start")
        page.wait_for_selector('#heading[data-status="playing"]')

    pass_every_board(site, night, start)
    page.get_by_role("link", name="Travellers").click()
    expect(page.locator(".can-make")).to_have_count(2)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth") and violations(page) == []
    printed = page.pdf(prefer_css_page_size=True)
    assert re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", printed) == [(b"594", b"841")]

    page.click(".back")
    page.wait_for_selector('#make-series[href*="Auckland"]').click()
    page.check('[name="repeat"][value="weekly"]')
    secretary.button("Create the series").click()
    expect(page.locator("#repeat")).to_contain_text("(Pacific/Auckland)")
    expect(page.locator("#programme")).to_contain_text("Club night #2")
    expect(page.locator(".ladder tbody td:last-child")).to_have_text(["50.00"] * 8)
    page.get_by_role("button", name="Leave out").click()
    expect(page.locator("#ladder")).to_contain_text("Nobody has a result")
