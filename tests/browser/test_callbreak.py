from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.test_matches import layout_faults


def with_no_spade(player):
    """Under every house rule, first to call, and holding all the clubs."""
    player.create("callbreak", "friends", deals=3, eight=True, redeal=True, direction="right")
    player.site.run(f"""
        from games.callbreak.game import CallBreak
        from games.protocol import Setup
        from lobby.tables.models import Table
        from lobby.tables.seats import seating
        from tests.harness.tables import ONE_SUIT_EACH
        CallBreak.deal = lambda *_: Setup(3, ONE_SUIT_EACH[::-1], {{"eight": True, "redeal": True}})
        table = Table.objects.get(pk={player.table_id!r})
        seating.start(table.id, table.host_id)
    """)
    player.reload()


def test_a_hand_is_thrown_in_and_eight_is_called_at_a_table_that_goes_anticlockwise(new_player):
    player = new_player()
    page = player.page
    with_no_spade(player)
    expect(page.locator('[data-place="right"] .seat')).to_have_attribute("data-seat", "1")
    expect(page.locator("[data-number]")).to_have_text([*"1234567", "8 scores 13"])
    assert layout_faults(player) == [] and violations(page) == []

    page.click('[data-number="5"]')
    expect(page.locator("#call")).to_have_attribute("data-action", "5")
    player.button("Deal again").click()
    expect(page.locator("#recap")).to_contain_text("had no spade, so the cards were dealt again")
    expect(page.locator('#recap [data-card^="C"]')).to_have_count(13)
    expect(page.locator("#status")).to_contain_text("1/3")
    expect(page.locator("#call")).to_have_attribute("data-action", "")
    assert layout_faults(player) == []
    page.keyboard.press("8")
    expect(page.locator("#call")).to_have_attribute("data-action", "8")
