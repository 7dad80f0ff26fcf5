"""People at a table, each with a browser of their own, who do everything by clicking."""

import shutil
from contextlib import contextmanager
from urllib.parse import unquote, urlsplit

from playwright.sync_api import sync_playwright

PHONE = {"width": 360, "height": 740}
SIDEWAYS = {"width": 740, "height": 360}
DESKTOP = {"width": 1280, "height": 800}
SIZES = {"phone": PHONE, "sideways": SIDEWAYS, "desktop": DESKTOP}

# The headless shell is the same engine without the window's own pages, which every new context would draw.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, BROWSERS)), None)
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Overlapping cards leave only this corner in sight.
INDEX = {"x": 9, "y": 16}
SKIPPING = 'document.addEventListener("turning:begun", () => document.getElementById("skip").click())'
GOING_ON = 'document.addEventListener("live:after", () => document.getElementById("next-deal")?.click())'


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        yield browser
        browser.close()


def is_card(token):
    return len(token) == 2 and token[0] in "SHDC"


class Player:
    """`received` is every table page and socket frame in order, `sent` every move, `errors` the console's.

    A request to another host counts as an error. Audio is costly, so a browser has it only with `sound`.
    Only a `patient` player waits for cards that are turned slowly, or stays to look at a deal played alone.
    """

    def __init__(self, browser, site, size=PHONE, sound=False, patient=False, **context):
        self.site = site
        self.context = browser.new_context(viewport=size, **{"reduced_motion": "reduce"} | context)
        if not sound:
            self.context.add_init_script("delete window.AudioContext")
        if not patient:
            self.context.add_init_script(SKIPPING)
            self.context.add_init_script(GOING_ON)
        self.page = self.context.new_page()
        self.received, self.sent, self.errors = [], [], []
        self.page.on("websocket", self._listen)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.context.on("request", self._check_host)

    def _check_host(self, request):
        if urlsplit(request.url).hostname not in (None, urlsplit(self.site.url).hostname):
            self.errors.append(f"A request to another host: {request.url}")

    def _listen(self, socket):
        self._check_host(socket)
        socket.on("framereceived", lambda frame: self.received.append(frame))
        socket.on("framesent", lambda frame: "action" in frame and self.sent.append(frame))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def connected(self):
        self.page.wait_for_selector("html[data-connection=open] #table", state="attached")

    def open(self, url):
        self.received.append(self.page.goto(url).text())
        self.connected()

    def reload(self):
        self.received.append(self.page.reload().text())
        self.connected()

    def create(self, game, way, **options):
        """Make a table with the room's form. `way` is "computer", "friends" or "listed"."""
        self.page.goto(f"{self.site.url}/rooms/{game}/new/{way}/")
        for name, value in options.items():
            self.page.locator(f'label:has(input[name="{name}"][value="{value}"])').click()
        self.page.locator("main form button.primary").click()
        self.connected()

    def join(self, url, name):
        self.open(url)
        self.page.get_by_label("Your name").fill(name)
        self.button("Take a seat").click()
        self.page.wait_for_selector("html[data-connection=open] #ready")

    @property
    def table_id(self):
        return self.page.url.rstrip("/").rpartition("/")[2]

    def state(self, after=-1, until_asked=False):
        """Wait for a version beyond `after`, and give it with the seats to move and this player's tokens."""
        ending = self.page.locator(
            "body:has(#result) #state, "
            + f'body:has(.felt) #state:not([data-version="{after}"])'
            + (':not([data-legal=""])' if until_asked else "")
        )
        state = ending.evaluate("state => ({...state.dataset})")
        return (
            int(state["version"]),
            [int(seat) for seat in state["turn"].split()],
            [unquote(token) for token in state["legal"].split()],
        )

    def card(self, code):
        return self.page.locator(f'button[data-card="{code}"]')

    def hand(self):
        return self.page.locator(".hand .card").evaluate_all("cards => cards.map(card => card.dataset.card)")

    def compose(self, token):
        """Make a move at the shared table: by its own button if it has one, or else part by part."""
        verb, *parts = token.split()
        if self.page.locator("body[data-reading]").count():
            self.page.click("#read")
        if not self.page.locator(f'[data-verb="{verb}"]').count():
            self.page.click(f'#table [data-action="{token}"]', position=INDEX)
            return
        for part in parts:
            if is_card(part):
                card = self.page.locator(f'[data-slot][data-card="{part}"]').first
                if card.get_attribute("aria-pressed") != "true":
                    card.click(position=INDEX)
            elif self.page.locator(f'.words[data-for="{verb}"]').count():
                self.page.click(f'.words[data-for="{verb}"] [data-word="{part}"]')
            elif self.page.locator(f'.amounts[data-for="{verb}"]').count():
                self.page.fill(f'.amounts[data-for="{verb}"] input', part)
        self.page.click(f'[data-verb="{verb}"][data-action="{token}"]')

    def move(self, token):
        if is_card(token):
            self.card(token).click(position=INDEX)
        elif token == "claim":
            self.button("I take the rest").click()
            self.button("Show my cards and claim").click()
        elif token.isdigit():
            self.page.click(f'[data-number="{token}"]')
            self.page.click(f'#call[data-action="{token}"]')
        else:
            if token[0].isdigit():
                self.page.click(f'[data-level="{token[0]}"]')
            self.page.click(f'[data-action="{token}"]')


def seat_friends(players, game, **options):
    """The first makes a table, the rest take the seats in order, and all press Ready."""
    host, *guests = players
    host.create(game, "friends", **options)
    for guest, name in zip(guests, ("Asha", "बिनोद", "Christopher Okonkwo"), strict=True):
        guest.join(host.page.url, name)
    for player in players:
        player.button("Ready").click()


def plain_choice(legal):
    """Bid 1♥ or call 3 if possible; otherwise pass, or play the first card."""
    return next(token for token in ("1H", "3", "P", *filter(is_card, legal), *legal) if token in legal)


def turns(players):
    """Each (player, legal tokens) until the match is over. The caller makes the move."""
    version, player = -1, players[0]
    while True:
        previous = version
        version, turn, legal = player.state(after=previous, until_asked=len(players) == 1)
        if not turn:
            return
        if not legal:
            player = players[turn[0]]
            player.page.wait_for_selector(f'#state[data-version="{version}"]', state="attached")
            legal = player.state()[2]
        yield player, legal


def at_first_card(player, **options):
    """Call Break against computers, up to this player's first card. Gives the turns, and the legal cards."""
    player.create("callbreak", "computer", deals=1, **options)
    coming = turns([player])
    next(coming)
    player.move("3")
    return coming, next(coming)[1]
