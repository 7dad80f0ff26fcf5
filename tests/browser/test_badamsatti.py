from playwright.sync_api import expect

from games.badamsatti.rows import points
from tests.browser.audit import violations
from tests.browser.keyboards import Typist
from tests.browser.players import DESKTOP, INDEX, turns
from tests.browser.test_matches import layout_faults

ROWS_COVERED = """() => [...document.querySelectorAll(".suit-row > *")].filter((place) => {
  const box = place.getBoundingClientRect();
  const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return box.width < 20 || !place.contains(hit);
}).length"""


def test_a_whole_match_by_clicking_at_six_seats_on_a_phone(new_player):
    player = new_player()
    page = player.page
    player.create("badamsatti", "computer", seats=6, deals=1)
    for number, (_player, legal) in enumerate(turns([player])):
        expect(page.locator("#hand-points")).to_have_text(str(points(player.hand(), "pips")))
        expect(page.locator(".suit-row .open.mine")).to_have_count(len(legal))
        if not number:
            assert page.evaluate(ROWS_COVERED) == 0
            assert layout_faults(player) == [] and violations(page) == []
        player.move(legal[0])
    lines = page.locator("#result .hands-recap > div")
    expect(lines).to_have_count(6)
    hands = lines.evaluate_all(
        "all => all.map(l => [...l.querySelectorAll('.card')].map(c => c.dataset.card))"
    )
    assert [int(score) for score in lines.locator("> b").all_inner_texts()] == [
        points(cards, "pips") for cards in hands
    ]
    assert hands.count([]) == 1


def test_a_card_that_does_not_fit_is_explained_and_one_that_does_is_played_by_keyboard(new_player):
    player = new_player(Typist, size=DESKTOP)
    page = player.page
    player.create("badamsatti", "computer", seats=3, deals=1)
    _player, legal = next(turns([player]))
    # Of seventeen cards, at most eight fit.
    player.card(next(card for card in player.hand() if card not in legal)).click(position=INDEX, force=True)
    expect(page.locator("#toasts")).to_contain_text("must")
    player.move(legal[-1])
    expect(page.locator(f'#row-{legal[-1][0]} [data-card="{legal[-1]}"]')).to_be_visible()
