from itertools import dropwhile

import pytest
from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.keyboards import Typist
from tests.browser.players import turns
from tests.browser.secrecy import VERSION, named_in
from tests.browser.test_matches import layout_faults

# For each card of a miss, the milliseconds from the miss until the card left the page.
TIME_THE_MISSES = """() => {
  const since = new Map();
  window.seenFor = {};
  document.addEventListener("live:before", () => (window.painted = performance.now()));
  new MutationObserver(() => {
    for (const { dataset } of document.querySelectorAll("[data-state=miss] .card")) {
      if (!since.has(dataset.card)) since.set(dataset.card, painted);
    }
    for (const [card, at] of since) {
      if (!document.querySelector(`#grid [data-card="${card}"]`)) seenFor[card] ??= performance.now() - at;
    }
  }).observe(document.body, { subtree: true, childList: true });
}"""
ASK_THE_SOCKET = """url => new Promise((answer) => {
  new WebSocket(url.replace("http", "ws")).onmessage = ({ data }) => answer(data);
})"""


def two_friends(new_player, **options):
    host, friend = players = new_player(Typist), new_player(Typist)
    host.create("memory", "friends", seats=2, clock="none", **options)
    friend.join(host.page.url, "Asha")
    host.page.click("#start")
    return players


def turn_up(players, coming, place):
    """The card, and what the table makes of it: "first", "miss" or "pair"."""
    mover, _legal = next(coming)
    mover.compose(f"flip {place}")
    [card, *_] = [each.page.locator(f"#place-{place} .card").get_attribute("data-card") for each in players]
    return card, mover.page.get_attribute(f"#place-{place}", "data-state")


@pytest.mark.long
def test_a_whole_match_of_four_with_the_whole_pack_on_a_phone(new_player):
    player = new_player()
    player.create("memory", "computer", seats=4, cards=52, bots="hard")
    for turn, (_player, legal) in enumerate(turns([player])):
        if not turn:
            assert layout_faults(player) == [] and violations(player.page) == []
        player.compose(legal[0])
    scores = player.page.locator("#result .hands-recap > div > b").all_inner_texts()
    assert (len(scores), sum(map(int, scores))) == (4, 26)


def test_a_miss_stays_for_two_seconds_and_then_nothing_tells_of_it(new_player, site):
    players = two_friends(new_player, cards=52, match="colour")
    watcher = new_player()
    watcher.open(players[0].page.url)
    everyone, coming, place, outcome = (*players, watcher), turns(players), 0, ""
    watcher.page.evaluate(TIME_THE_MISSES)
    while outcome != "miss":
        (first, _), (second, outcome) = (turn_up(everyone, coming, place + step) for step in (1, 2))
        place += 2
    missed = {first, second}
    turn_up(everyone, coming, place + 1)
    for each in everyone:
        expect(each.page.locator("#grid .card")).to_have_count(1)
    assert all(watcher.page.evaluate("seenFor")[card] >= 2000 for card in missed)

    table = watcher.table_id
    api, match = f"{site.url}/api/v1/tables/{table}", f"{site.url}/matches/{table}/"
    told = [watcher.page.evaluate(ASK_THE_SOCKET, f"{api}/socket")]
    since = f'data-version="{watcher.state()[0]}"'
    for each in everyone:
        told.append(each.page.content())
        each.reload()
        told += dropwhile(lambda text: since not in text, each.received)
        for address in (api, f"{api}/deals", match, f"{match}1/", f"{match}deals.jsonl"):
            told.append(each.context.request.get(address).text())
    assert sum(bool(VERSION.search(text)) for text in told) >= 9
    assert not missed & named_in("".join(told))
    assert missed <= named_in("".join(watcher.received))


def test_the_grid_is_played_by_keyboard_and_a_covered_seat_turns_the_lowest_places(new_player):
    players = two_friends(new_player, cards=24, match="colour")
    mover, _legal = next(turns(players))
    [other] = set(players) - {mover}
    mover.page.keyboard.type("11")
    mover.page.keyboard.press("ArrowUp")
    mover.page.keyboard.press("Enter")
    expect(other.page.locator("#spoken")).to_contain_text("in place 7")
    expect(mover.page.locator("#place-7[data-state=first]")).to_be_focused()

    mover.page.click('[data-open="menu"]')
    mover.page.click('#menu [data-open="leave"]')
    mover.page.click("#leave [hx-post]")
    expect(other.page.locator("#prompt")).to_have_text("Your turn. Turn up a card")
    missed = other.page.locator("[data-state=miss]").evaluate_all(
        "all => all.map((each) => each.dataset.numbered)"
    )
    assert missed == ["1", "7"] or missed == [token[5:] for token in other.state()[2][:2]]
