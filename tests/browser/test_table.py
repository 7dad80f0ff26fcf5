import re

import pytest
from playwright.sync_api import expect

from tests.browser.players import DESKTOP, INDEX, at_first_card, is_card
from tests.browser.relay import Relay
from tests.browser.secrecy import named_in, stored_deals


def test_a_double_click_plays_one_card_even_if_the_turn_comes_round_between_its_halves(new_player):
    player = new_player(size=DESKTOP)
    coming, legal = at_first_card(player)
    player.card(legal[0]).dblclick(position=INDEX)
    _, legal = next(coming)
    assert len(player.hand()) == 12

    player.card(legal[0]).hover(position=INDEX)
    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)
    player.reload()
    assert len(player.hand()) == 12
    assert len(player.sent) == 2


def test_a_first_tap_lifts_a_card_and_a_second_plays_it(new_player):
    player = new_player(has_touch=True)
    coming, legal = at_first_card(player)
    card = player.card(legal[0])
    card.tap(position=INDEX)
    expect(card).to_have_class(re.compile("lifted"))
    assert len(player.sent) == 1
    card.tap(position=INDEX)
    next(coming)
    assert legal[0] not in player.hand()


def test_a_dimmed_card_says_why_it_may_not_be_played(new_player):
    player = new_player()
    coming, legal = at_first_card(player)
    while len(legal) == len(player.hand()):
        player.move(legal[-1])
        _, legal = next(coming)
    hand = player.hand()
    player.page.locator(".hand .dimmed").first.click(position=INDEX, force=True)
    expect(player.page.locator(".toast")).to_contain_text("You must")
    assert player.hand() == hand
    player.move(legal[0])
    expect(player.page.locator(".hand .card")).to_have_count(len(hand) - 1)


def test_a_full_trick_stays_with_its_winner_marked_and_can_be_seen_again(new_player):
    player = new_player(reduced_motion="no-preference")
    _, legal = at_first_card(player)
    player.page.evaluate("""() => document.addEventListener("live:after", () => {
      const held = [...document.querySelectorAll("#held-trick .play")];
      if (held.length) window.held ??= held.map((play) => play.classList.contains("winner"));
    })""")
    player.move(legal[0])
    player.page.wait_for_selector("#look-back button")
    assert sorted(player.page.evaluate("() => window.held")) == [False, False, False, True]
    expect(player.page.locator("#held-trick .card")).to_have_count(0)

    expect(player.page.locator(f'#trick [data-card="{legal[0]}"]')).to_have_count(0)

    player.button("Last trick").click()
    expect(player.page.locator(f'#last-trick [data-card="{legal[0]}"]')).to_be_visible()


def test_the_countdown_runs_on_the_servers_time_whatever_the_phone_says(new_player):
    player = new_player()
    player.context.add_init_script("const now = Date.now; Date.now = () => now() + 3_600_000")
    at_first_card(player, clock=120)
    expect(player.page.locator('[data-place="bottom"] .to-move .seconds')).to_have_text(
        re.compile(r"^1\d\d$")
    )


def test_a_lost_connection_shows_mends_itself_and_replays_no_click(site, new_player):
    player = new_player()
    coming, legal = at_first_card(player)
    site.stop()
    expect(player.page.locator("#connection")).to_be_visible()
    player.move(legal[0])
    site.start()
    player.connected()
    expect(player.page.locator("#connection")).to_be_hidden()
    assert not any(is_card(move) for frame in player.sent for move in re.findall(r'"(\w+)"', frame))

    player.move(legal[0])
    next(coming)
    assert len(player.hand()) == 12
    player.errors[:] = [error for error in player.errors if "WebSocket connection" not in error]


@pytest.mark.long
def test_a_browser_cut_off_for_30_seconds_in_mid_trick_says_so_comes_back_and_plays_no_card_twice(
    site, new_player
):
    with Relay(site) as relay:
        player = new_player()
        player.site, page = relay, player.page
        coming, legal = at_first_card(player, clock=120)
        while not page.locator("#trick .play").count():
            player.move(legal[-1])
            _, legal = next(coming)
        card, held = legal[0], len(player.hand())

        relay.flowing.clear()
        page.evaluate("""() => {
          window.cutAt = performance.now();
          new MutationObserver(() => (window.noticedAt ??= performance.now()))
            .observe(document.getElementById("connection"), {attributeFilter: ["hidden"]});
        }""")
        player.move(card)
        expect(page.locator("#connection")).to_be_visible(timeout=30_000)
        assert page.evaluate("noticedAt - cutAt") <= 10_000
        player.move(card)
        page.wait_for_function("() => performance.now() - cutAt > 30_000", polling=250, timeout=60_000)
        expect(page.locator("#connection")).to_be_visible()
        relay.flowing.set()

        expect(page.locator("#connection")).to_be_hidden(timeout=30_000)
        # The stalled move may or may not have got through, and an impatient player tries once more.
        player.card(card).evaluate_all("cards => cards.forEach(card => card.click())")
        expect(player.card(card)).to_have_count(0, timeout=30_000)
        [deal] = stored_deals(site, player.table_id)
        hand = next(hand for hand in deal["hands"] if card in hand)
        played = [token for _, token in deal["actions"] if token in hand]
        assert (played.count(card), len(played)) == (1, 14 - held)
        assert len(player.hand()) == held - 1
        page.close()
    player.errors[:] = [error for error in player.errors if "WebSocket connection" not in error]


def test_leaving_bridge_says_what_it_costs_and_the_result_says_who_left(new_player):
    player = new_player()
    player.create("bridge", "computer")
    player.button("Menu").click()
    player.button("Leave the match").click()
    expect(player.page.locator("#leave")).to_contain_text("your side loses")
    player.button("Leave and lose").click()
    expect(player.page.locator("#result")).to_contain_text("You left the match.")
    player.page.get_by_role("link", name="Review").click()
    expect(player.page).to_have_url(re.compile("/matches/"))


def test_someone_who_left_call_break_takes_their_seat_back(new_player):
    player = new_player()
    at_first_card(player)
    table = player.page.url
    player.button("Menu").click()
    player.button("Leave the match").click()
    player.button("Leave").click()
    player.page.wait_for_url("**/rooms/callbreak/")
    player.open(table)
    player.button("Take my seat back").click()
    expect(player.page.locator("#cover")).to_be_empty()


def test_a_spectator_is_told_so_and_has_no_cards(new_player):
    player, spectator = new_player(), new_player()
    at_first_card(player)
    spectator.open(player.page.url)
    expect(spectator.page.get_by_text("Watching", exact=True)).to_be_visible()
    assert spectator.hand() == []
    assert not named_in("".join(spectator.received)) & set(player.hand())
