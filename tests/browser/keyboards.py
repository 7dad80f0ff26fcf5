"""Players who make every move with the keyboard alone."""

from tests.browser.players import Player, is_card

CALL_KEYS = {"XX": "R"}


class Typist(Player):
    """Types a move's letters, then Enter."""

    def focused(self, selector):
        return self.page.evaluate("selector => document.activeElement.matches(selector)", selector)

    def reach(self, selector, key):
        for _ in range(60):
            if self.focused(selector):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press(key)
        raise AssertionError(f"{key} never reaches {selector}")

    def move(self, token):
        if not is_card(token):
            self.page.wait_for_selector(".controls button, #claim > button")
        if token == "claim":
            self.reach('[data-open="claim-dialog"]', "Tab")
            self.reach('[data-action="claim"]', "Tab")
        elif token in ("accept", "reject"):
            self.reach(f'[data-action="{token}"]', "ArrowRight")
        else:
            self.choose(token)

    def choose(self, token):
        self.page.wait_for_selector(f'button[data-card="{token}"], .controls button')
        self.page.keyboard.type(CALL_KEYS.get(token, token).lower())
        assert self.focused(f'[data-card="{token}"], [data-action="{token}"]'), token
        self.page.keyboard.press("Enter")


class ArrowUser(Typist):
    """Knows only the arrows and Enter."""

    def choose(self, token):
        if token[0].isdigit():
            level = f'[data-number="{token}"], [data-level="{token[0]}"]'
            self.page.wait_for_selector(level)
            self.reach(level, "ArrowLeft")
        self.reach(f'[data-card="{token}"], [data-action="{token}"]', "ArrowRight")
