import json
import re
from itertools import count

import pytest
from playwright.sync_api import expect

from games.protocol import Setup
from tests.browser.audit import violations
from tests.browser.players import SIZES, turns
from tests.browser.secrecy import VERSION, moment, named_in
from tests.games.teenpatti.knowledge import known

SHOWDOWN = re.compile(r'id="showdown".*?</section>', re.DOTALL)


def stored_deals(site, table_id):
    printed = site.run(f"""
        import json
        from lobby.tables.models import Deal, Seat
        seat = Seat.objects.get(table_id={table_id!r}, player__isnull=False).number
        deals = Deal.objects.filter(table_id={table_id!r}).order_by("number")
        print(json.dumps([seat, [
            {{"hands": deal.hands, "actions": [[move.seat, move.token] for move in deal.actions.all()]}}
            for deal in deals
        ]]))
    """)
    return json.loads(printed)


def known_in(deal, moves, seat):
    return known(Setup(0, deal["hands"]), deal["actions"][:moves], seat) if deal else set()


def leaks(received, deals, seat):
    """Each (version, card) that a page or frame named before the rules let this seat see it."""
    found, version = [], 0
    for text in received:
        version = int(stated[1]) if (stated := VERSION.search(text)) else version
        before, deal, moves = moment(deals, version)
        early = named_in(SHOWDOWN.sub("", text)) - known_in(deal, moves, seat)
        early |= named_in("".join(SHOWDOWN.findall(text))) - known_in(before, None, seat)
        found += [(version, card) for card in sorted(early)]
    return found


@pytest.mark.parametrize(
    ("seats", "size"), [(6, "phone"), pytest.param(2, "desktop", marks=pytest.mark.long)]
)
def test_a_whole_match_by_clicking_never_sends_a_blind_player_their_cards(new_player, site, seats, size):
    player = new_player(size=SIZES[size])
    page = player.page
    player.create("teenpatti", "computer", seats=seats, deals=5)
    expect(page.locator("#terms")).to_contain_text("for play only")
    expect(page.locator("#terms")).to_contain_text("stay secret")

    showdowns = 0
    for number, (_, legal) in zip(count(), turns([player])):
        showdowns += page.locator("body[data-reading] #showdown .winner").count()
        assert len(player.hand()) == (0 if "see" in legal else 3)
        if number == 1:
            assert violations(page) == []
        wanted = ("chaal",) if number % 4 == 0 else ("see", "sideshow", "show", "pack")
        player.compose(next(token for token in (*wanted, "accept") if token in legal))

    expect(page.locator("#result .hands-recap .winner").first).to_be_visible()
    seat, deals = stored_deals(site, player.table_id)
    assert len(deals) == 5 and showdowns > 0
    assert leaks(player.received, deals, seat) == []
    own = deals[0]["hands"][seat][0]
    planted = player.received[
        : 1 + next(at for at, text in enumerate(player.received) if "data-version" in text)
    ]
    assert [card for _, card in leaks([*planted, f'data-card="{own}"'], deals, seat)] == [own]


def test_letters_and_enter_see_the_cards_and_the_focus_does_not_land_on_pack(new_player):
    player = new_player()
    player.create("teenpatti", "computer", seats=6, deals=5)
    next(turns([player]))
    player.page.keyboard.press("v")
    player.page.keyboard.press("Enter")
    expect(player.page.locator(".hand .card")).to_have_count(3)
    expect(player.page.locator('[data-verb="chaal"]')).to_be_focused()
    expect(player.page.locator("#spoken")).to_contain_text("You saw your cards")
    player.page.keyboard.press("p")
    expect(player.page.locator('[data-verb="pack"]')).to_be_focused()
    player.button("Hand ranks").click()
    expect(player.page.locator("#ranks .card")).to_have_count(18)
