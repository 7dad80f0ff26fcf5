"""From the first page to the first deal, in Chromium."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.lobby_tour import pages
from tests.browser.players import CHROMIUM, Player, chromium
from tests.harness.server import Site

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
SOON = {"timeout": 30_000}


@pytest.fixture(scope="module")
def lobby():
    with Site() as site, chromium() as browser:
        yield browser, site


@pytest.fixture
def visit(lobby):
    """`visit(path)` gives a new person with that page open and live."""
    people = []

    def open_page(path, **context):
        people.append(person := Player(*lobby, **context))
        person.page.goto(path if "://" in path else person.site.url + path)
        person.page.wait_for_selector("html[data-connection=open]")
        return person

    yield open_page
    for person in people:
        person.context.close()
    assert [error for person in people for error in person.errors if "422" not in error] == []


def test_a_double_tap_on_the_first_page_deals_one_match_in_under_300_kb(visit):
    # What passes through a service worker is reported as weighing nothing.
    person = visit("/", service_workers="block")
    page = person.page
    weigh = "performance.getEntries().reduce((bytes, entry) => bytes + (entry.transferSize ?? 0), 0)"
    page.wait_for_load_state("networkidle")
    first_page = page.evaluate(weigh)
    button = page.locator("#room-callbreak").get_by_role("button", name="Play the computer")
    expect(button).to_be_in_viewport()
    second_tap_ignored = button.evaluate("""button => {
        button.click();
        return !button.form.dispatchEvent(new Event("submit", {bubbles: true, cancelable: true}));
    }""")
    assert second_tap_ignored
    expect(page.locator(".hand .card")).to_have_count(13, **SOON)
    page.wait_for_load_state("networkidle")
    assert 20_000 < first_page + page.evaluate(weigh) < 300_000
    page.goto(page.url)
    fetched = page.evaluate("""performance.getEntriesByType("resource")
        .filter(file => /[.](css|js)$/.test(file.name)).map(file => file.transferSize)""")
    assert set(fetched) == {0}
    page.goto(person.site.url)
    expect(page.locator("#my-tables li")).to_have_count(1)


@pytest.mark.long
def test_a_listed_table_appears_fills_and_goes_without_a_reload(visit):
    at_home, onlooker, guest, host = visit("/"), *(visit("/rooms/bridge/") for _ in range(3))
    counts = at_home.page.locator("#room-bridge .counts")
    onlooker.page.get_by_role("heading", name="How to play").click()
    host.create("bridge", "listed", deals=2)
    expect(onlooker.page.locator(".table-card")).to_contain_text("2 deals", **SOON)
    expect(counts).to_have_text("1 player · 1 table", **SOON)

    guest.button("Join").click()
    expect(counts).to_have_text("2 players · 1 table", **SOON)
    host.button("Leave the table").click()
    expect(guest.button("Start with computers")).to_be_visible(**SOON)
    guest.button("Leave the table").click()
    expect(onlooker.page.get_by_text("The first table is yours")).to_be_visible(**SOON)
    expect(onlooker.page.get_by_role("heading", name="The auction")).to_be_visible()


def test_a_list_catches_up_by_itself_when_no_news_comes(visit):
    onlooker = visit("/rooms/callbreak/")
    # That process runs no hub, so it tells nobody.
    onlooker.site.run("from tests.harness.tables import Party; Party('callbreak', people=2)")
    expect(onlooker.page.locator(".table-card")).to_contain_text("Ben", **SOON)


def test_friends_follow_the_link_arrange_their_seats_and_start(visit):
    host = visit("/")
    host.create("bridge", "friends")
    link = host.page.get_by_label("Invite friends")
    expect(link).to_have_value(host.page.url)
    host.button("Copy link").click()
    expect(host.page.locator(".toast")).to_have_text("Link copied.")

    guest = visit(link.input_value())
    guest.page.get_by_label("Your name").fill("बिनोद")
    host.page.get_by_label("Your name").fill("x" * 31)
    host.button("Rename").click()
    expect(host.page.locator(".toast")).to_contain_text("at most 30 characters", **SOON)
    host.page.get_by_label("Your name").fill("Asha")
    host.button("Rename").click()
    expect(guest.page.locator("#chair-0")).to_contain_text("Asha", **SOON)
    guest.page.click("#sit-2")
    expect(host.page.locator("#chair-2")).to_contain_text(re.compile(r"your partner\s+बिनोद"), **SOON)

    host.page.click("#swap-2")
    expect(host.page.locator("#chair-0")).to_contain_text("बिनोद", **SOON)
    expect(link).to_have_value(host.page.url)
    guest.button("Ready").click()
    expect(host.page.locator("#chair-0")).to_contain_text("Ready", **SOON)
    guest.button("Not ready").click()
    expect(guest.button("Ready")).to_be_visible(**SOON)

    host.page.click("#free-0")
    guest.button("Take a seat").click()
    expect(host.page.locator("#chair-0")).to_contain_text("बिनोद", **SOON)
    host.button("Start with computers").click()
    for person in (host, guest):
        expect(person.page.locator(".hand .card")).to_have_count(13, **SOON)


def test_a_link_is_copied_on_plain_http_and_carries_a_seat_to_another_browser_once(visit):
    host, other = visit("/"), visit("/")
    # What a browser offers on a home network.
    host.context.add_init_script("delete Navigator.prototype.clipboard; delete Navigator.prototype.share")
    host.create("callbreak", "friends")
    expect(host.page.get_by_text("opens on this computer only")).to_be_visible()
    host.button("Start with computers").click()
    expect(host.page.locator(".hand .card")).to_have_count(13, **SOON)
    dialog = host.page.locator("#sharing")
    host.page.click('[data-open="menu"]')
    host.button("Invite friends").click()
    expect(dialog.get_by_role("textbox")).to_have_value(host.page.url, **SOON)
    expect(host.button("Share")).to_be_hidden()
    dialog.get_by_role("button", name="Close").click()

    host.page.click('[data-open="menu"]')
    host.button("Continue on another device").click()
    host.button("Copy link").click()
    expect(dialog.get_by_role("status")).to_have_text("Link copied.")
    link = dialog.get_by_role("textbox").input_value()
    other.page.goto(link)
    other.button("Continue").click()
    expect(other.page.locator(".hand .card")).to_have_count(13, **SOON)
    assert (other.page.url, sorted(other.hand())) == (host.page.url, sorted(host.hand()))
    assert httpx.get(link).status_code == 410


def test_preferences_are_remembered_and_hold_before_the_page_is_drawn(visit):
    person = visit("/")
    page = person.page
    page.goto(f"{person.site.url}/me/")
    page.get_by_label("Theme").select_option("dark")
    page.get_by_label("Sounds").uncheck()
    page.add_init_script("""new MutationObserver(() => {
        if (document.body) window.early ??= {...document.documentElement.dataset};
    }).observe(document, {childList: true, subtree: true})""")
    page.reload()
    assert page.evaluate("early") == {
        "theme": "dark",
        "sound": "off",
        "pack": "two",
        "autoplay": "off",
        "points": "off",
    }
    expect(page.get_by_label("Sounds")).not_to_be_checked()
    expect(page.locator("body")).to_have_css("background-color", "rgb(15, 23, 20)")

    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error('blocked') }})")
    page.reload()
    page.emulate_media(color_scheme="dark")
    page.get_by_label("Theme").select_option("light")
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 242, 232)")
    page.get_by_label("Theme").select_option("auto")
    assert page.locator("html").get_attribute("data-theme") is None


def test_every_page_outside_a_match_passes_axe_in_both_themes_and_fits_a_phone(visit):
    person, found = visit("/"), []
    for name in pages(person):
        found += [(name, fault) for fault in violations(person.page)]
        if person.page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found.append((name, "too wide"))
    assert found == []
    person.errors[:] = [error for error in person.errors if not re.search("status of (40[034]|410)", error)]


@pytest.mark.long
def test_a_table_gives_way_to_the_offline_page_and_comes_back_with_the_site(lobby):
    with Site() as site:
        person = Player(lobby[0], site)
        person.create("bridge", "friends")
        person.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        person.reload()
        kept = person.page.evaluate(
            "caches.open('offline').then(c => c.keys()).then(all => all.map(r => new URL(r.url).pathname))"
        )
        assert [path for path in kept if not path.startswith("/static/")] == ["/offline/"]
        site.stop()
        person.page.reload()
        expect(person.page.get_by_role("heading")).to_have_text("No connection")
        expect(person.page.locator(".panel")).to_have_css("text-align", "center")
        site.start()
        expect(person.button("Ready")).to_be_visible(**SOON)
        person.context.close()


def test_a_half_typed_name_survives_the_page_being_redrawn(visit):
    person = visit("/")
    person.create("callbreak", "friends")
    name = person.page.get_by_label("Your name")
    name.fill("Asha R")
    # Moving to another seat redraws everything. A scripted click leaves the focus where it is.
    person.page.locator("#sit-1").dispatch_event("click")
    expect(person.page.locator("#chair-1.mine")).to_be_visible(**SOON)
    person.page.keyboard.type("ai")
    person.page.keyboard.press("Enter")
    expect(person.page.locator("#chair-1")).to_contain_text("Asha Rai", **SOON)
    expect(person.page.locator("#my-name")).to_have_text("Asha Rai")
