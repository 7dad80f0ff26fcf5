import json

import pytest
from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.players import turns
from tests.browser.secrecy import named_in

OUT = '.marks[data-state="out"]'
# A scene keeps time by this clock, so it stands still once the flop is up.
HOLD_AT_THE_FLOP = """() => new MutationObserver((_, watcher) => {
  if (!document.querySelector("body[data-turning] #community .street:not(.face-down)")) return;
  const now = performance.now();
  performance.now = () => now;
  watcher.disconnect();
}).observe(document.body, { subtree: true, attributes: true })"""


def friends(new_player, count, **settings):
    """People at a table of their own, in the order in which they first move."""
    host, *guests = players = [new_player(**settings) for _ in range(count)]
    host.create("poker", "friends", seats=count, deals=12, clock="none")
    for guest, name in zip(guests, ("Asha", "Binod"), strict=False):
        guest.join(host.page.url, name)
    host.page.click("#start")
    [first] = host.state()[1]
    return players[first:] + players[:first]


def make(player, token):
    player.page.wait_for_selector(f'[data-verb="{token.split()[0]}"]')
    player.compose(token)


def moves_of(player):
    return [json.loads(frame)["action"] for frame in player.sent]


@pytest.mark.long
def test_a_whole_match_by_clicking_on_a_phone(new_player):
    player = new_player()
    page = player.page
    player.create("poker", "computer", seats=6, deals=12)
    for number, (_, legal) in enumerate(turns([player])):
        assert len(player.hand()) == 2
        if number == 0:
            expect(page.locator("#mine")).to_contain_text("My best hand")
            assert violations(page) == []
        player.compose(legal[0] if number < 5 or legal[-1] == "fold" else legal[-1])
    expect(page.locator("#result .hands-recap .winner").first).to_be_visible()
    totals = page.locator("#result tfoot tr").first.locator("td").all_text_contents()
    assert sum(int(total.replace("−", "-").replace(",", "")) for total in totals) == 0


def test_a_raise_is_set_by_presets_nudges_dragging_and_keys_and_lapses_with_the_turn(new_player):
    button, big_blind = friends(new_player, 2)
    page = button.page
    expect(page.locator("#terms")).to_contain_text("for play only")
    raise_button = page.locator('[data-verb="raise"]')
    for name, total in (("Pot", 60), ("More", 70), ("All-in", 1000), ("Less", 990), ("½ pot", 40)):
        button.button(name).click()
        expect(raise_button).to_have_attribute("data-action", f"raise {total}")
    page.locator(".amounts input").click()
    total = int(raise_button.get_attribute("data-action").split()[1])
    assert 400 < total < 600 and total % 10 == 0
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(raise_button).to_have_text(f"Raise to {total + 10}")
    page.keyboard.type("137")
    page.keyboard.press("Enter")
    make(big_blind, "call")
    make(big_blind, "check")
    expect(raise_button).to_have_text("Bet 20")
    assert moves_of(button) == ["raise 137"]


@pytest.mark.long
def test_a_move_chosen_ahead_is_made_in_its_turn_but_a_call_lapses_when_the_price_rises(new_player):
    button, small_blind, big_blind = friends(new_player, 3)
    small_blind.button("Call 10").click()
    big_blind.button("Check or fold").click()
    make(button, "raise 60")
    make(small_blind, "raise 100")
    expect(button.page.locator('[data-verb="call"]')).to_have_text("Call 40")
    assert (moves_of(small_blind), moves_of(big_blind)) == (["raise 100"], ["fold"])


@pytest.mark.long
def test_an_all_in_is_dealt_out_card_by_card_and_the_loser_stays_to_watch(new_player):
    players = friends(new_player, 3, patient=True)
    button, small_blind, big_blind = players
    page = big_blind.page
    make(button, "raise 1000")
    make(small_blind, "call")
    big_blind.state(until_asked=True)
    assert named_in("".join(big_blind.received)) == set(big_blind.hand())
    page.evaluate(HOLD_AT_THE_FLOP)
    make(big_blind, "fold")

    face_up = page.locator("body[data-turning] #community .street:not(.face-down) .card")
    expect(face_up).to_have_count(3)
    expect(page.locator(".tabled .street:not(.face-down) .card")).to_have_count(4)
    expect(page.locator(".chances > [data-at]:visible")).to_have_count(2)
    assert "won" not in page.locator("#news").text_content()
    expect(page.locator(OUT)).to_have_count(0)
    for player in players:
        player.page.keyboard.press("Escape")
    expect(page.locator("#showdown .outcome .card")).to_have_count(5)

    # One all-in in thirty is a tie, which knocks nobody out.
    tied = page.locator("#showdown .winner").count() == 2
    for player in players:
        expect(player.page.locator(OUT)).to_have_count(0 if tied else 1)
    watchers = [player for player in players if not player.hand()]
    assert len(watchers) == (0 if tied else 1)
    for watcher in watchers:
        expect(watcher.page.locator("#prompt")).to_contain_text("You are out of chips")
