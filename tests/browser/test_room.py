"""A room's list as it changes, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import CHROMIUM, Player, chromium
from tests.harness.server import Site

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
SOON = {"timeout": 30_000}
SETUP = """
from lobby.accounts.models import Player
from lobby.tables.seats import seating
from lobby.tables.models import Table
from tests.harness.tables import Party
tables = list(Table.objects.order_by("created_at"))
"""


@pytest.mark.long
def test_focus_and_scroll_survive_tables_coming_filling_starting_and_going():
    with Site() as site, chromium() as browser:
        ids = site.run(SETUP + "print(*(Party(people=1).id for _ in range(23)))").split()
        person = Player(browser, site)
        page = person.page
        page.goto(f"{site.url}/rooms/bridge/")
        page.wait_for_selector("html[data-connection=open]")
        button = page.locator(f"#watch-{ids[12]}")
        button.focus()
        top = button.bounding_box()["y"]
        assert page.evaluate("scrollY") > 0

        def shows(order):
            page.wait_for_function(
                "ids => [...document.querySelector('#table-cards').children].map(li => li.id).join() === ids",
                arg=",".join(f"table-{table_id}" for table_id in order),
                **SOON,
            )
            expect(button).to_be_focused()
            assert button.bounding_box()["y"] == pytest.approx(top, abs=2)

        ids += site.run(
            SETUP
            + "seating.sit(tables[12].id, Player.objects.create(name='Zoya'))\n"
            + "print(Party(people=1).id, Party(people=1).id)"
        ).split()
        expect(page.locator(f"#table-{ids[12]}")).to_contain_text("Zoya", **SOON)
        expect(page.get_by_text("Page 1 of 2")).to_be_visible(**SOON)
        shows(ids[:24])

        site.run(SETUP + "seating.leave(tables[20].id, tables[20].host_id)")
        del ids[20]
        shows(ids)
        expect(page.locator("#table-pager")).to_be_hidden()

        site.run(SETUP + "seating.start(tables[15].id, tables[15].host_id)")
        ids.append(ids.pop(15))
        shows(ids)
        site.run(SETUP + "seating.leave(tables[16].id, tables[16].host_id); Party(people=3)")
        page.locator(".table-card", has_text="Chandra").get_by_role("button", name="Join").click(**SOON)
        expect(person.button("Leave the table")).to_be_visible(**SOON)
        assert person.errors == []
