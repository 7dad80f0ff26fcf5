import pytest
from playwright.sync_api import expect

from games.kit.cards import card_name
from tests.browser.audit import violations
from tests.browser.keyboards import Typist
from tests.browser.players import is_card, turns
from tests.browser.test_matches import layout_faults

WITH_PULLS = """
from random import Random
from games.protocol import ScoredDeal, Setup, next_deal
from lobby.tables.models import Table
from lobby.tables.seats import practice
table = Table.objects.get(pk="{table}")
before = ScoredDeal(Setup(1, ((), (), ())), (2, -1, -1))
setup = next_deal(table.room.rules, [before], dict(deals=3), Random(5))
print(practice.open_table(table.room, table.host, [(2, setup)], alone=True).id)
"""


def with_two_pulls(player):
    """A set deal in which this player names trumps, and then pulls once from each computer."""
    player.create("threetwofive", "computer")
    table = player.site.run(WITH_PULLS.format(table=player.table_id))
    player.open(player.page.url.replace(player.table_id, table))
    return turns([player])


@pytest.mark.long
def test_a_whole_match_by_clicking(new_player):
    player = new_player()
    player.create("threetwofive", "computer", deals=3)
    for _player, legal in turns([player]):
        (player.move if is_card(legal[0]) else player.compose)(legal[0])
    lines = player.page.locator("#result .dealt-recap > div")
    expect(lines.locator(".card")).to_have_count(30)
    scores = [int(score.replace("−", "-")) for score in lines.locator("> b").all_inner_texts()]
    over = [marks.locator(".over").count() - marks.locator(".wanted").count() for marks in targets(player)]
    assert scores == over and sum(scores) == 0


def test_trumps_are_named_by_keys_and_a_pull_is_a_pick_from_cards_face_down(new_player):
    player = new_player(Typist)
    page, coming = player.page, with_two_pulls(player)
    next(coming)
    assert [marks.locator("i").count() for marks in targets(player)] == [5, 3, 2]
    page.keyboard.type("h")
    page.keyboard.press("Enter")
    next(coming)
    expect(page.locator("#status").get_by_role("img", name="hearts")).to_be_visible()
    expect(page.locator("#spoken")).to_contain_text(str(card_name(player.hand()[-1])))
    expect(page.locator("#pull button")).to_have_count(10)
    assert layout_faults(player) == [] and violations(page) == []
    held = player.hand()
    page.keyboard.type("10")
    page.keyboard.press("Enter")
    next(coming)
    [pulled] = set(player.hand()) - set(held)
    assert '"take 10"' in player.sent[-1]
    expect(page.locator(f'#pull [data-card="{pulled}"]')).to_be_visible()
    expect(player.card(pulled)).to_contain_class("dimmed")
    assert layout_faults(player) == []
    player.compose(f"give {held[0]}")
    next(coming)
    assert set(player.hand()) == {pulled, *held[1:]}
    expect(page.locator("#pull small")).to_contain_text("Cards of Bot ")


def targets(player):
    return player.page.locator(".targets .count").all()
