from statistics import median

import pytest
from playwright.sync_api import expect

from games.kit.cards import card_name
from tests.browser.audit import violations
from tests.browser.keyboards import ArrowUser, Typist
from tests.browser.players import PHONE, SIZES, is_card, plain_choice, turns
from tests.browser.secrecy import leaks, stored_deals
from tests.browser.tours import bridge, callbreak

# Whatever must be read or pressed is on the screen, with nothing over a card's index or a button's middle.
LAYOUT_FAULTS = """() => {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("the page scrolls");
  const scope = document.querySelector("dialog[open], #result") ?? document.querySelector(".felt");
  for (const element of scope.querySelectorAll("button, a, :is(.hand, .shown) .card, .seat, .recap")) {
    const box = element.getBoundingClientRect();
    if (!box.width || !element.checkVisibility({visibilityProperty: true})) continue;
    if (element.closest(".result-scores, .sums")) continue;
    const name = element.dataset.card ?? element.textContent.replace(/\\s+/g, " ");
    const [x, y] = element.dataset.card ? [0.2, 0.3] : [0.5, 0.5];
    const hit = document.elementFromPoint(box.x + box.width * x, box.y + box.height * y);
    if (!element.contains(hit)) faults.push(`${name} is covered`);
    if (box.left < 0 || box.top < 0 || box.right > innerWidth) faults.push(`${name} is cut off`);
    if (element.matches("a, button:not(.card)") && Math.min(box.width, box.height) < 43.9) {
      faults.push(`${name} is too small`);
    }
  }
  for (const card of scope.querySelectorAll("#trick .card")) {
    if (card.offsetWidth < 36) faults.push(`${card.dataset.card} in the trick is too small`);
  }
  for (const column of scope.querySelectorAll(".round-recap p")) {
    if (column.scrollWidth > column.clientWidth + 1) faults.push(`${column.innerText} overruns its column`);
  }
  return faults;
}"""

LISTENER = """
window.spoken = [];
addEventListener("DOMContentLoaded", () => {
  const log = document.getElementById("spoken");
  const note = (change) => spoken.push(...[...change.addedNodes].map((line) => line.textContent));
  if (log) new MutationObserver((changes) => changes.forEach(note)).observe(log, {childList: true});
});
"""


def layout_faults(player):
    faults = []
    for name, size in SIZES.items():
        player.page.set_viewport_size(size)
        faults += [f"{name}: {fault}" for fault in player.page.evaluate(LAYOUT_FAULTS)]
    player.page.set_viewport_size(PHONE)
    return faults


@pytest.mark.parametrize(
    ("tour", "has_dummy"),
    [(bridge, True), pytest.param(callbreak, False, marks=pytest.mark.long)],
    ids=["bridge", "callbreak"],
)
def test_friends_play_by_keyboard_and_mouse_a_match_that_fits_passes_axe_is_spoken_and_leaks_no_card(
    site, new_player, tour, has_dummy
):
    players = [new_player(Typist), new_player(ArrowUser), new_player(Typist), new_player(sound=True)]
    players[3].context.add_init_script(LISTENER)
    for phase, player in tour(players):
        assert layout_faults(player) == [], phase
        assert violations(player.page) == [], phase

    deals = stored_deals(site, players[0].table_id)
    for seat, player in enumerate(players):
        version = str(1 + sum(len(deal["actions"]) for deal in deals))
        expect(player.page.locator("#state")).to_have_attribute("data-version", version)
        assert leaks(player.received, deals, seat, has_dummy) == []
        assert median(len(frame.encode()) for frame in player.received if frame.startswith("<")) < 2000

    spoken = players[3].page.evaluate("spoken")
    cards = [token for deal in deals for _, token in deal["actions"] if is_card(token)]
    assert {str(card_name(card)) for card in cards} <= {line.partition(": ")[2] for line in spoken}
    assert sum(line.endswith("takes the trick") for line in spoken) >= 13
    for news in ("Asha: Double", "The contract is", "Last deal:") if has_dummy else ("Asha calls", ", won "):
        assert any(news in line for line in spoken), news
    assert players[0].focused("#result :is(a, button)" if has_dummy else ".call-picker button")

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

    expect(player.page.locator("#result")).to_be_visible()
    expect(player.page.locator("#result tbody tr")).to_have_count(deals)
    assert layout_faults(player) + violations(player.page) == []
    finished = player.page.url
    player.button("Play again").click()
    player.page.wait_for_url(lambda url: url != finished)
    expect(player.page.locator(".hand .card")).to_have_count(13)
    expect(player.page.locator("#status")).to_contain_text(f"1/{deals}")
