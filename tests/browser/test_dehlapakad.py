from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.players import turns
from tests.browser.test_matches import layout_faults

TENS = "cards => cards.map(card => card.dataset.card)"


def test_a_whole_match_by_clicking_and_its_review(new_player):
    player = new_player()
    page = player.page
    player.create("dehlapakad", "computer", deals=3)
    for number, (_player, legal) in enumerate(turns([player])):
        if number == 0:
            expect(page.locator("#stake")).to_contain_text("the pile")
            assert len(player.hand()) == 5
            assert layout_faults(player) == [] and violations(page) == []
        player.move(legal[0])
    expect(page.locator("#result .dealt-recap .card")).to_have_count(52)
    taken = page.locator('[data-spot$="-tens"] .card').evaluate_all(TENS)
    assert sorted(taken) == ["CT", "DT", "HT", "ST"]
    ours = page.locator('[data-spot="own-tens"] .card').count()
    score = page.locator("#result .dealt-recap > div > b").first.inner_text()
    assert score in {0: ["0"], 1: ["0"], 2: ["0", "+1"], 3: ["+1"], 4: ["+3"]}[ours]

    page.goto(f"{player.site.url}/matches/{player.table_id}/1/?at=1")
    expect(page.locator(".said")).to_contain_text("played the")
    expect(page.locator(".corners")).to_contain_text("Pile: 0 tricks")
