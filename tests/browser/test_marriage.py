"""Marriage in a browser. The deals are fixed by the number of seats, and the first player is seat 0."""

import json
import re
import sys
from itertools import combinations_with_replacement

import pytest
from playwright.sync_api import expect

from games.kit.cards import PACK
from games.marriage.groups import kind_of
from games.marriage.maal import wild_cards
from tests.browser.audit import violations
from tests.browser.keyboards import Typist
from tests.browser.players import DESKTOP, INDEX, turns
from tests.browser.test_matches import layout_faults
from tests.games.marriage.positions import FOR_DUBLEES, SEVEN_DUBLEES, THREE_SEQUENCES, setup_of
from tests.harness.server import Site

NEARLY = "C5 C5 C5 S4 S5 S6 H2 H3 H4 S9 H9 D9 SK HK CK C7 C9 DJ D2 D3 SA"
"""A tunnela, two sequences and an alter. It needs the ♦4."""
WITH_COPIES = f"{THREE_SEQUENCES} S5 S8 SQ H6 H9 HK D2 D5 C3 C7 CT CK"
DEALS = {
    5: setup_of(NEARLY, seats=5, top="H7 H7 H7 D4 D4 D4"),
    3: setup_of(WITH_COPIES, seats=3, top="C2"),
    2: setup_of(FOR_DUBLEES, top="HQ"),
}
FIXED = f"""
from games.marriage.game import Marriage
from games.protocol import Setup
Marriage.deal = lambda game, number, options, previous, rng: {DEALS!r}[options["seats"]]
from cardsite.cli import main; raise SystemExit(main())
"""
GROUPS = (
    """sets => sets.map(set => [set.ariaLabel, [...set.children].map(card => card.dataset.slot).join(" ")])"""
)
KINDS = """async ([groups, wild]) => {
  const {kindOf} = await import(new URL("groups.js", document.querySelector("script[src*=marking]").src));
  return groups.split(",").map(group => kindOf(group.split(" "), wild)).join();
}"""


@pytest.fixture(scope="module")
def site():
    with Site(command=[sys.executable, "-c", FIXED]) as site:
        yield site


def at_table(player, seats):
    player.create("marriage", "computer", seats=seats, deals=1, clock="none")
    player.state(until_asked=True)
    return player.page


def slot(page, name):
    return page.locator(f"#slot-{name}")


def named_groups(page):
    return {slots: name for name, slots in page.locator(".hand .set").evaluate_all(GROUPS) if name}


def cards_in(locator):
    return sorted(locator.evaluate_all("cards => cards.map(card => card.dataset.card)"))


def draw(page, held):
    page.click('[data-action="draw"]')
    expect(page.locator(".hand .card")).to_have_count(held + 1)


def last_move(player):
    return json.loads(player.sent[-1])["action"]


def test_a_whole_match_on_a_phone_from_a_tunnela_to_the_settlement(new_player):
    player = new_player()
    page = at_table(player, 5)
    player.button("Arrange").click()
    assert sorted(named_groups(page).values()) == ["Pure", "Pure", "Trial", "Trial", "Tunnela"]
    player.button("Lay tunnela").click()
    expect(page.locator("#laid-0 .card")).to_have_count(3)
    draw(page, 18)
    assert cards_in(page.locator(".proposed")) == ["H2", "H3", "H4", "S4", "S5", "S6"]
    assert page.locator(".wild, #maal, #tiplu .card").count() == 0
    assert not re.search("HJ|data-wild|jack of hearts", "".join(player.received))
    assert layout_faults(player) == []

    player.button("Show cards").click()
    expect(page.locator("#maal b")).to_have_text("10")
    expect(page.locator(".hand .card:has(.wild)")).to_have_accessible_name("jack of diamonds (Alter)")
    assert "Dirty" in named_groups(page).values()
    assert layout_faults(player) == [] and violations(page) == []
    for _player, legal in turns([player]):
        if legal[0].startswith("finish"):
            player.button("Finish!").click()
        else:
            player.compose("draw" if "draw" in legal else "throw H7")
    mine = page.locator('#result [data-account="0"]')
    expect(mine).to_contain_text("Finished first")
    assert mine.locator(".maal li").all_inner_texts() == ["Alter 5", "Tunnela 5"]
    paid = page.locator("#result .pays span", has_text=mine.locator("bdi").inner_text()).locator("b")
    won = sum(map(int, paid.all_inner_texts())) - sum(map(int, mine.locator(".pays b").all_inner_texts()))
    expect(mine.locator(".whose b")).to_have_text(f"+{won}")


def test_groups_are_dragged_together_and_the_copy_that_is_thrown_is_the_one_that_goes(new_player):
    player = new_player()
    page = at_table(player, 3)
    slot(page, "S4").drag_to(page.locator("#prompt"), source_position=INDEX)
    for name in ("S5-2", "S6"):
        slot(page, name).drag_to(slot(page, "S4"), source_position=INDEX, target_position={"x": 3, "y": 16})
    assert named_groups(page) == {"S5-2 S6 S4": "Pure"}
    player.reload()
    assert named_groups(page) == {"S5-2 S6 S4": "Pure"}

    draw(page, 21)
    slot(page, "S5").drag_to(page.locator("#top-discard"), source_position=INDEX)
    expect(page.locator(".hand .card")).to_have_count(21)
    assert (last_move(player), named_groups(page)) == ("throw S5", {"S5 S6 S4": "Pure"})
    player.button("All discards").click()
    expect(page.locator("#discards .card").first).to_have_attribute("data-card", "D8")
    assert violations(page) == []


def test_a_tap_on_the_discards_throws_a_card_only_if_it_was_picked_after_the_draw(new_player):
    player = new_player(has_touch=True)
    page = at_table(player, 3)
    slot(page, "CK").tap(position=INDEX)
    draw(page, 21)
    page.tap("#top-discard", force=True)
    expect(page.locator("#toasts")).to_contain_text("You have already picked up a card")
    for name in ("CK", "CT"):
        slot(page, name).tap(position=INDEX)
    page.tap("#top-discard", force=True)
    expect(page.locator(".hand .card")).to_have_count(21)
    assert last_move(player) == "throw CT"


def test_cards_are_grouped_and_shown_by_keyboard(new_player):
    player = new_player(Typist, size=DESKTOP)
    page = at_table(player, 3)
    for name in ("H2", "H3"):
        slot(page, name).press("Space")
    page.keyboard.press("g")
    slot(page, "S4").press("Shift+ArrowLeft")
    slot(page, "S4").press("Shift+ArrowLeft")
    assert page.locator(".hand .set").evaluate_all(GROUPS)[0] == [None, "H2 H3 S4"]
    page.keyboard.press("r")
    expect(page.locator("#spoken")).to_contain_text("Pure: four of spades, five of spades, six of spades")
    player.reach('[data-action="draw"]', "ArrowRight")
    expect(page.locator(".proposed")).to_have_count(9)
    player.reach('[data-verb="show"]', "ArrowLeft")
    expect(page.locator("#spoken")).to_contain_text("You see the tiplu: it is the hearts J")
    player.button("Laid cards").press("Enter")
    assert cards_in(page.locator("#laid-by-0 .card")) == sorted(THREE_SEQUENCES.split())


def test_seven_dublees_are_labelled_proposed_and_laid(new_player):
    player = new_player()
    page = at_table(player, 2)
    player.button("Arrange").click()
    assert list(named_groups(page).values()) == ["Dublee"] * 7
    draw(page, 21)
    assert cards_in(page.locator(".proposed")) == sorted(SEVEN_DUBLEES.split() * 2)
    player.button("Show dublees").click()
    expect(page.locator("#progress")).to_have_text("Dublees7/8")


def test_the_page_and_the_rules_agree_on_every_group(new_player):
    page = at_table(new_player(), 2)
    groups = [group for size in (1, 2, 3) for group in combinations_with_replacement(PACK, size)]
    groups.append(("S4", "S5", "S6", "S7"))
    for wild in (list(wild_cards(tiplu, True)) for tiplu in ("HJ", "SA")):
        in_the_page = page.evaluate(KINDS, [",".join(map(" ".join, groups)), wild])
        assert in_the_page.split(",") == [kind_of(group, wild) or "" for group in groups]
