import pytest
from playwright.sync_api import expect

from games.kit.tokens import token_of
from tests.browser.audit import violations
from tests.browser.keyboards import Typist
from tests.browser.players import DESKTOP, PHONE
from tests.browser.test_matches import layout_faults


def plain_move(legal):
    """Challenging everything soon lets someone out, which keeps a match short."""
    return "bluff" if "bluff" in legal else max(legal, key=len)


def turns_alone(player):
    """The player's tokens once nobody else is asked: a computer's challenge would close the question."""
    version, turn, legal = player.state(until_asked=True)
    while turn:
        if len(turn) == 1:
            yield legal
        version, turn, legal = player.state(after=version, until_asked=True)


def leader_and_other(new_player, kind=Typist):
    """Two friends with no clock."""
    host, friend = players = new_player(kind), new_player(kind)
    host.create("bluff", "friends", seats=2, clock="none")
    friend.join(host.page.url, "Asha")
    host.page.click("#start")
    [leader] = host.state()[1]
    players[leader].state(until_asked=True)
    return players[leader], players[1 - leader]


@pytest.mark.parametrize(("seats", "size"), [pytest.param(2, DESKTOP, marks=pytest.mark.long), (6, PHONE)])
def test_a_whole_match_by_clicking(new_player, seats, size):
    player = new_player(size=size)
    page = player.page
    player.create("bluff", "computer", seats=seats, deals=1)
    for legal in turns_alone(player):
        player.compose(plain_move(legal))
    lines = page.locator("#result .hands-recap > div")
    expect(lines).to_have_count(seats)
    scores = [int(score) for score in lines.locator("> b").all_inner_texts()]
    assert (scores[0], min(scores)) == (len(player.hand()), 0)
    expect(page.locator("#result")).to_contain_text("no cards left")


def test_a_lie_is_shown_as_its_claim_until_it_is_caught(new_player):
    liar, doubter = leader_and_other(new_player)
    expect(doubter.page.locator("#news")).to_contain_text("stay secret until the match ends")
    # Seventeen cards in order of rank: the last two are no aces.
    cards = liar.hand()[-2:]
    liar.compose(token_of("lead A", cards))
    expect(liar.page.locator("#prompt")).to_have_text("Will they believe you?")
    expect(doubter.page.locator("#claim b")).to_have_text("two aces")
    aces = sum(card[1] == "A" for card in doubter.hand())
    expect(doubter.page.locator(".held")).to_have_text(
        f"You hold {aces} of the 4" if aces else "You hold none"
    )
    assert not any(f'"{card}"' in text for card in cards for text in doubter.received)
    assert layout_faults(doubter) == [] and violations(doubter.page) == []

    doubter.compose("bluff")
    expect(liar.page.locator(".turned-up")).to_contain_text("You were caught bluffing and take 2 cards.")
    for card in cards:
        expect(doubter.page.locator(f'.turned-up [data-card="{card}"]')).to_be_visible()
    expect(doubter.page.locator("#spoken")).to_contain_text("was bluffing and takes 2 cards")
    assert layout_faults(doubter) == [] and violations(doubter.page) == []


def test_a_round_is_played_by_keyboard(new_player):
    leader, other = leader_and_other(new_player)
    card = leader.hand()[0]
    leader.page.keyboard.type(card.lower() + " r")
    leader.reach('[data-word="2"]', "ArrowRight")
    assert leader.focused(f'[data-action="lead 2 {card}"]')
    leader.page.keyboard.press("Enter")
    for key, token in (("y", "trust"), ("p", "pass")):
        other.page.wait_for_selector(f'[data-action="{token}"]')
        other.page.keyboard.press(key)
        assert other.focused(f'[data-action="{token}"]')
        other.page.keyboard.press("Enter")
    expect(leader.page.locator(".remark")).to_have_text(["one two", "Passed"])
    expect(leader.button("Lay as twos")).to_be_visible()
