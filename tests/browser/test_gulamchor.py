import pytest
from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.keyboards import Typist
from tests.browser.players import turns
from tests.browser.secrecy import named_in
from tests.browser.test_matches import layout_faults

# Notes the taken card, and whether it lay face down, each time that the table changes while it is acted out.
WATCH_THE_TAKE = """() => {
  window.looks = [];
  new MutationObserver(() => {
    const card = document.querySelector('[data-spot="taken"] .card');
    if (card) looks.push([card.dataset.card, card.parentElement.matches(".face-down")]);
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


@pytest.mark.long
def test_a_whole_match_of_eight_on_a_phone(new_player):
    player = new_player()
    page = player.page
    player.create("gulamchor", "computer", seats=8, deals=1)
    for turn, (_player, legal) in enumerate(turns([player])):
        if not turn:
            assert layout_faults(player) == []
        player.compose(legal[-1])
    expect(page.locator("#result .unmasked")).to_contain_text("the thief!")
    expect(page.locator('#result .odd-jacks [data-card$="J"]')).to_have_count(2)
    expect(page.locator(".seat .safe")).to_have_count(7)
    assert layout_faults(player) == []


def test_a_card_is_taken_by_keyboard_waits_before_it_turns_and_is_seen_only_by_two(new_player):
    """Each of three has 17 cards, an odd number, so nobody is out at the start."""
    host, *guests = players = [new_player(Typist, patient=True) for _ in range(3)]
    host.create("gulamchor", "friends", seats=3, clock="none")
    for guest, name in zip(guests, ("Asha", "बिनोद"), strict=True):
        guest.join(host.page.url, name)
    host.page.click("#start")
    version, [seat], _legal = host.state()
    taker, bystander, giver = (players[(seat + step) % 3] for step in range(3))
    count = len(taker.state(until_asked=True)[2])
    giver.state()
    offered, held = giver.hand(), taker.hand()
    expect(taker.page.get_by_role("button", name="Face-down card")).to_have_count(len(offered))
    assert layout_faults(taker) == [] and violations(taker.page) == []

    taker.page.evaluate(WATCH_THE_TAKE)
    taker.page.keyboard.type(str(count))
    assert taker.focused(f'[data-action="take {count}"]')
    taker.page.keyboard.press("Enter")
    for player in players:
        player.state(after=version)
    [card] = set(offered) - set(giver.hand())
    looks = taker.page.evaluate("looks")
    assert (looks[0], looks[-1]) == ([card, True], [card, False])
    paired = card[1] in [other[1] for other in held]
    expect(taker.page.locator("#spoken")).to_contain_text("A pair!" if paired else "No pair, so you keep")
    assert (card in named_in("".join(bystander.received))) == paired
