import json

from playwright.sync_api import expect

from games.kitti.hands import Ranking, in_threes
from tests.browser.audit import violations
from tests.browser.players import turns
from tests.browser.secrecy import named_in


def labels(player):
    return [" ".join(text.split()) for text in player.page.locator(".three p").all_text_contents()]


def expected_labels(cards):
    ranking, hands = Ranking(), in_threes(cards)
    return [f"{ranking.ordered(hands).index(hand) + 1} {ranking.name(hand)}" for hand in hands]


def test_a_whole_match_by_clicking_the_suggested_split(new_player):
    player = new_player()
    page = player.page
    player.create("kitti", "computer", seats=5, deals=5)
    for number, (_, legal) in enumerate(turns([player])):
        if number:
            expect(page.locator("#showdown .card")).to_have_count(45)
            page.click("#read")
        else:
            assert named_in("".join(player.received)) == set(player.hand())
            assert violations(page) == []
        player.button("Suggest a split").click()
        page.click(f'[data-action="{legal[0]}"]')
        page.wait_for_selector(f'#result, #state[data-deal="{number + 2}"]', state="attached")
    expect(page.locator("#result tbody tr")).to_have_count(5)


def test_cards_are_swapped_by_dragging_taps_and_keys_and_the_split_survives_a_reload(new_player):
    player = new_player(patient=True)
    page = player.page
    player.create("kitti", "computer", seats=2, deals=5)
    page.wait_for_selector('#state[data-turn="0"]', state="attached")
    cards = player.hand()

    def swapped(one, other):
        cards[one], cards[other] = cards[other], cards[one]
        assert (player.hand(), labels(player)) == (cards, expected_labels(cards))

    player.card(cards[0]).drag_to(player.card(cards[7]))
    swapped(0, 7)
    expect(page.locator("[data-dragged]")).to_have_count(0)
    player.card(cards[1]).click()
    player.card(cards[5]).click()
    swapped(1, 5)
    player.card(cards[2]).press("Shift+ArrowDown")
    swapped(2, 5)
    expect(player.card(cards[5])).to_be_focused()
    player.reload()
    swapped(0, 0)

    page.keyboard.press("r")
    page.keyboard.press("Enter")
    expect(page.locator("body[data-turning] .showing:visible")).to_have_count(1)
    expect(page.locator("#status")).to_contain_text("990")
    assert set(in_threes(json.loads(player.sent[-1])["action"].split()[1:])) == set(in_threes(cards))
    page.click("#skip")
    expect(page.locator("#showdown .kitti-recap")).to_be_visible()
