"""The first page of a site with eighteen games, in Chromium."""

import pytest
from playwright.sync_api import expect

from games import registry
from tests.browser.audit import violations
from tests.harness.searches import SEARCHES, most_found_by

GAMES = len(registry.GAMES)
WEIGHT = "performance.getEntries().reduce((bytes, entry) => bytes + (entry.transferSize ?? 0), 0)"
TOO_SMALL = """[...document.querySelectorAll("nav :is(a, button), #games :is(input, .button, button)")]
    .filter(each => each.offsetWidth && Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map(each => each.outerHTML)"""
NEPALI_WORKER_IS_ACTIVE = """() => {
    const worker = navigator.serviceWorker.controller;
    return worker?.scriptURL.endsWith("lang=ne") && worker.state === "activated";
}"""


def at_home(person):
    person.page.goto(person.site.url)
    return person.page


def listed(page):
    return page.locator(".tile:visible").evaluate_all("tiles => tiles.map(tile => tile.id)")


@pytest.mark.parametrize("language", ["en", "ne"])
def test_eighteen_games_in_two_scripts_and_a_hand_of_cards_weigh_under_300_kb(new_player, language):
    # What passes through a service worker is reported as weighing nothing.
    page = at_home(new_player(locale=language, service_workers="block"))
    page.wait_for_selector("html[data-connection=open]")
    page.evaluate("document.fonts.ready.then(() => {})")
    assert len(listed(page)) == GAMES
    assert page.evaluate("[...document.fonts].some(font => font.status === 'loaded')")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert page.evaluate(TOO_SMALL) == []
    expect(page.locator("#language-switch button")).to_be_in_viewport(ratio=1)
    first_page = page.evaluate(WEIGHT)
    page.locator("#room-callbreak button").click()
    expect(page.locator(".hand .card")).to_have_count(13)
    page.wait_for_load_state("networkidle")
    assert 20_000 < first_page + page.evaluate(WEIGHT) < 300_000


def test_typing_finds_the_games_at_once_and_says_when_there_is_none(new_player):
    person = new_player()
    page = at_home(person)
    person.context.route("**/?*", lambda route: route.abort())
    for typed, game in SEARCHES.items():
        page.get_by_role("searchbox").fill(typed)
        assert f"room-{game}" in (found := listed(page)), typed
        assert len(found) <= most_found_by(typed), typed
    page.get_by_role("searchbox").fill("xyzzy")
    expect(page.locator("#games-found")).to_contain_text("No game here has that name")
    page.get_by_role("searchbox").fill("contract")
    page.get_by_role("radio", name="5").check()
    expect(page.locator("#no-games p:visible")).to_contain_text("Try another number of players")
    assert violations(page) == []
    page.get_by_role("link", name="Show all games").click()
    assert (len(listed(page)), page.url) == (GAMES, f"{person.site.url}/")


def test_a_filter_survives_back_and_a_change_of_language_and_sizes_the_table(new_player):
    person = new_player()
    page = at_home(person)
    page.get_by_role("radio", name="5").check()
    page.get_by_role("radio", name="Family").check()
    found = listed(page)
    assert ("room-bluff" in found, "room-dhumbal" in found) == (True, False)
    page.locator("#room-bluff").get_by_role("link", name="Play with friends").click()
    expect(page.get_by_role("radio", name="5 players")).to_be_checked()
    page.go_back()
    expect(page.get_by_role("radio", name="5")).to_be_checked()
    person.button("नेपाली").click()
    expect(page.get_by_role("radio", name="पारिवारिक")).to_be_checked()
    assert listed(page) == found
    # A new language brings a new service worker, and navigation waits while one takes over.
    page.wait_for_function(NEPALI_WORKER_IS_ACTIVE)
    page.locator("#room-bluff button").click()
    expect(page.locator(".felt")).to_have_attribute("data-seats", "5")


def test_the_filters_work_without_scripts(new_player):
    person = new_player(java_script_enabled=False)
    page = at_home(person)
    page.get_by_role("searchbox").fill("झ्याप")
    page.get_by_role("radio", name="3").check()
    page.get_by_role("searchbox").press("Enter")
    expect(page.locator("#room-bluff")).to_be_hidden()
    page.locator("#room-dhumbal").get_by_role("link", name="Play with friends").click()
    expect(page.get_by_role("radio", name="3 players")).to_be_checked()


def test_a_waiting_table_appears_on_the_first_page_and_one_tap_takes_a_seat(new_player):
    guest, host = new_player(), new_player()
    page = at_home(guest)
    page.get_by_role("searchbox").fill("bluff")
    host.create("dhumbal", "listed", seats=6)
    expect(page.locator("#waiting-tables")).to_contain_text("5 free seats")
    expect(page.get_by_role("searchbox")).to_be_focused()
    expect(page.locator("#room-dhumbal")).to_be_hidden()
    guest.button("Join").click()
    expect(guest.button("Leave the table")).to_be_visible()
    assert page.url == host.page.url
