import pytest
from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.keyboards import Typist
from tests.browser.players import is_card, turns
from tests.browser.test_matches import layout_faults

ONE_SUIT_EACH = """
from games.protocol import Setup
from lobby.tables.models import Table
from lobby.tables.seats import practice
table = Table.objects.get(pk="{table}")
hands = tuple(tuple(suit + rank for rank in "78QKTA9J") for suit in "HSDC")
setup = Setup(2, hands, dict(doubling=False))
print(practice.open_table(table.room, table.host, [(1, setup)], alone=True).id)
"""


def with_all_the_hearts(player):
    """A set deal in which the player before this one holds the clubs, speaks first and leads."""
    player.create("twentynine", "computer")
    table = player.site.run(ONE_SUIT_EACH.format(table=player.table_id))
    player.open(player.page.url.replace(player.table_id, table))
    return turns([player])


@pytest.mark.long
def test_a_whole_match_by_clicking_and_its_review(new_player):
    player = new_player()
    page = player.page
    player.create("twentynine", "computer", deals=4, bots="easy", doubling=True)
    for _player, legal in turns([player]):
        token = "reveal" if "reveal" in legal else legal[0]
        (player.move if is_card(token) else player.compose)(token)
    expect(page.locator("#result .dealt-recap .card")).to_have_count(32)
    taken = {
        name: int(page.locator(f".race{name} b").inner_text()) for name in (".bidding", ":not(.bidding)")
    }
    assert sum(taken.values()) == 28
    made = taken[".bidding"] >= int(page.locator("#target").inner_text())
    expect(page.locator("#result .dealt-recap > p")).to_contain_text("Made" if made else "Missed")

    page.goto(f"{player.site.url}/matches/{player.table_id}/1/?at=0")
    expect(page.locator(".other-moves")).to_contain_text("secretly made")
    page.select_option("#eyes", "0")
    expect(page.locator(".face-down")).to_have_text(["4 cards"] * 3)


def test_by_keys_a_bid_is_won_and_trumps_are_laid_face_down_then_turned_for_the_pair(new_player):
    player = new_player(Typist)
    page, coming = player.page, with_all_the_hearts(player)
    next(coming)
    expect(page.locator("#duel .to-speak")).to_contain_text("You")
    assert layout_faults(player) == [] and violations(page) == []
    for keys in ("28", "h"):
        page.keyboard.type(keys)
        page.keyboard.press("Enter")
        next(coming)
    trump = page.locator("#trump")
    expect(trump).to_have_attribute("data-lies", "down")
    expect(page.locator("#target")).to_have_text("28")
    expect(page.locator("#pair")).to_contain_text("You hold it")
    assert layout_faults(player) == [] and violations(page) == []

    page.keyboard.type("r")
    page.keyboard.press("Enter")
    next(coming)
    expect(trump).to_have_attribute("data-lies", "up")
    expect(page.locator("#spoken")).to_contain_text("You asked for trumps: they are hearts")
    player.move("HJ")
    next(coming)
    expect(page.locator("#pair .card")).to_have_count(2)
    expect(page.locator("#target")).to_have_text("24")
