from statistics import median

import pytest
from playwright.sync_api import expect

from tests.browser.players import PHONE, SIZES, plain_choice, turns
from tests.browser.secrecy import leaks, stored_deals
from tests.browser.tours import bridge, callbreak

# Whatever must be read or pressed is on the screen, with nothing over a card's index or a button's middle.
LAYOUT_FAULTS = """() => {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("the page scrolls");
  const scope = document.querySelector("#result") ?? document.querySelector(".felt");
  for (const element of scope.querySelectorAll("button, a, :is(.hand, .shown) .card, .seat, .recap")) {
    const box = element.getBoundingClientRect();
    if (!box.width || element.closest(".result-scores")) continue;
    const name = element.dataset.card ?? element.textContent.replace(/\\s+/g, " ");
    const [x, y] = element.dataset.card ? [0.2, 0.3] : [0.5, 0.5];
    const hit = document.elementFromPoint(box.x + box.width * x, box.y + box.height * y);
    if (!element.contains(hit)) faults.push(`${name} is covered`);
    if (box.left < 0 || box.top < 0 || box.right > innerWidth) faults.push(`${name} is cut off`);
    if (element.matches("a, button:not(.card)") && Math.min(box.width, box.height) < 43.9) {
      faults.push(`${name} is too small`);
    }
  }
  return faults;
}"""


def layout_faults(player):
    faults = []
    for name, size in SIZES.items():
        player.page.set_viewport_size(size)
        faults += [f"{name}: {fault}" for fault in player.page.evaluate(LAYOUT_FAULTS)]
    player.page.set_viewport_size(PHONE)
    return faults


@pytest.mark.parametrize(
    ("tour", "has_dummy"),
    [(bridge, True), (lambda players: callbreak(players, rounds=1), False)],
    ids=["bridge", "callbreak"],
)
def test_four_friends_play_a_whole_match_that_fits_the_screen_and_shows_no_hidden_card(
    site, new_player, tour, has_dummy
):
    players = [new_player() for _ in range(4)]
    for phase, player in tour(players):
        assert layout_faults(player) == [], phase

    deals = stored_deals(site, players[0].table_id)
    for seat, player in enumerate(players):
        expect(player.page.locator("#result")).to_contain_text("Review")
        assert player.state()[0] == 1 + sum(len(deal["actions"]) for deal in deals)
        assert leaks(player.received, deals, seat, has_dummy) == []
        assert median(len(frame.encode()) for frame in player.received if frame.startswith("<")) < 2000

    # The check can fail: one player's frames give their whole hand away to any other seat.
    given_away = {card for version, card in leaks(players[1].received, deals, 3, has_dummy) if version == 1}
    assert given_away == set(deals[0]["hands"][1])
    secret = deals[0]["hands"][2][0]
    planted = f'<div data-version="1"></div><div id="last-trick"><div class="play">{secret}</div></div>'
    assert leaks([planted], deals, 0, has_dummy) == [(1, secret)]


@pytest.mark.parametrize(("game", "deals"), [("bridge", 2), ("callbreak", 1)])
def test_one_person_plays_a_whole_match_against_computers_and_then_another(new_player, game, deals):
    player = new_player()
    player.create(game, "computer", deals=deals)
    for _, legal in turns([player]):
        player.move("P" if "P" in legal else plain_choice(legal))

    expect(player.page.locator("#result tbody tr")).to_have_count(deals)
    finished = player.page.url
    player.button("Play again").click()
    player.page.wait_for_url(lambda url: url != finished)
    expect(player.page.locator(".hand .card")).to_have_count(13)
    expect(player.page.locator("#status")).to_contain_text(f"1/{deals}")
