"""Settings, sounds, motion and help at the table."""

import re

from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.players import INDEX, at_first_card

# Headless Chromium has no speaker, motor or screen, so the requests for them are counted.
SPIES = """
window.asked = {sounds: 0, vibrations: 0, locks: 0, animations: 0};
const count = (owner, name, key) => {
  const real = owner[name];
  owner[name] = function (...given) { asked[key]++; return real.apply(this, given); };
};
count(AudioContext.prototype, "createGain", "sounds");
count(Navigator.prototype, "vibrate", "vibrations");
count(WakeLock.prototype, "request", "locks");
count(Element.prototype, "animate", "animations");
"""


def open_from_menu(player, name):
    player.button("Menu").click()
    player.button(name).click()


def test_a_turn_is_heard_felt_and_shown_until_sound_and_motion_are_switched_off_for_good(new_player):
    player = new_player(sound=True, reduced_motion="no-preference")
    page = player.page
    player.context.add_init_script(SPIES)
    coming, legal = at_first_card(player)
    expect(page).to_have_title(re.compile("^Your turn · "))
    page.wait_for_function("() => Object.values(asked).every(Boolean)")

    page.keyboard.press("m")
    open_from_menu(player, "Settings")
    expect(page.get_by_label("Sounds")).not_to_be_checked()
    page.get_by_label("Less motion").check()
    player.reload()
    player.move(legal[0])
    next(coming)
    asked = page.evaluate("asked")
    assert (asked["sounds"], asked["animations"]) == (0, 0)
    assert asked["vibrations"]


def test_every_sound_is_audible_and_none_clips(new_player):
    player = new_player()
    player.page.goto(player.site.url)
    peaks = player.page.evaluate("""async () => {
      const {SOUNDS, play} = await import("/static/sounds/synth.js");
      const peaks = {};
      for (const name of Object.keys(SOUNDS)) {
        const output = new OfflineAudioContext(1, 88200, 44100);
        play(output, name, 0);
        const samples = (await output.startRendering()).getChannelData(0);
        peaks[name] = samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
      }
      return peaks;
    }""")
    assert peaks.keys() >= {"deal", "card", "trick", "turn", "low", "won", "ended"}
    assert {name: peak for name, peak in peaks.items() if not 0.02 < peak < 1} == {}


def test_one_tap_plays_and_the_only_legal_card_plays_itself_when_asked_to(new_player):
    player = new_player(has_touch=True)
    coming, legal = at_first_card(player)
    while len(legal) == 1:
        player.card(legal[0]).press("Enter")
        _, legal = next(coming)
    open_from_menu(player, "Settings")
    player.page.get_by_label("Play a card with").select_option("1")
    player.page.keyboard.press("Escape")
    while len(legal) > 1:
        player.card(legal[0]).tap(position=INDEX)
        _, legal = next(coming)
        # These computers answer at once, and the second half of a double tap plays nothing.
        player.page.locator("#status p").first.tap()
    open_from_menu(player, "Settings")
    player.page.get_by_label("Play my only legal card").check()
    player.page.keyboard.press("Escape")
    expect(player.card(legal[0])).to_have_count(0, timeout=30_000)
    assert f'"{legal[0]}"' in "".join(player.sent)


def test_the_focus_stays_on_a_card_that_can_be_played_from_turn_to_turn(new_player):
    player = new_player()
    coming, legal = at_first_card(player)
    player.page.keyboard.press("ArrowLeft")
    for _ in range(4):
        assert player.page.evaluate("document.activeElement.dataset.card") in legal
        player.page.keyboard.press("Enter")
        _, legal = next(coming)
    assert len(player.hand()) == 9


def test_the_rules_settings_and_keys_open_at_the_table_and_pass_axe(new_player):
    player = new_player()
    player.create("bridge", "computer")
    page, table = player.page, player.page.url
    expect(page.locator(".rules")).to_have_count(0)
    player.button("Menu").click()
    assert violations(page) == []
    page.keyboard.press("Escape")
    for name, text in [("How to play", "The auction"), ("Settings", "Theme"), ("Keyboard", "redouble")]:
        open_from_menu(player, name)
        expect(page.get_by_role("dialog", name=name)).to_contain_text(text)
        assert violations(page) == [], name
        page.keyboard.press("Escape")
        expect(player.button("Menu")).to_be_focused()
    assert page.url == table
