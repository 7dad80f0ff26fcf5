"""Plays a table into its second deal, and finds every card that the site tells someone who may not know it.

What each viewer may know comes from tests/games/<key>/knowledge.py, which uses none of the game's views.
"""

import html
import json
import re
from collections import Counter
from contextlib import AsyncExitStack
from importlib import import_module
from random import Random
from urllib.parse import unquote

from channels.testing import WebsocketCommunicator
from django.test import Client

from cardsite.asgi import sockets
from games import registry
from games.kit.cards import PACK, SUIT_SIGNS, card_label, card_name
from games.protocol import MatchScore, Secrecy, seat_counts
from lobby.core.database import in_db
from lobby.core.game_templates import game_template
from lobby.tables.models import Table
from lobby.tables.play import shuffling
from tests.harness.files import body_of
from tests.harness.processes import PATIENCE
from tests.harness.programs import Program
from tests.harness.sockets import page, running
from tests.harness.tables import Party
from tests.harness.visitors import visitor

SPELLINGS = {spelling: card for card in PACK for spelling in (card, card_label(card), str(card_name(card)))}
ANY_CARD = re.compile(rf"(?<![\w-])({'|'.join(SPELLINGS)})(?![\w-])")
PIP = re.compile(r'<span class="pip" data-suit="(\w)"[^>]*></span>')
OF_THE_DEAL_BEFORE = re.compile(r'<(\w+)[^>]* id="(?:showdown|recap|last-trick|last-scene)"')
"""A card's name recurs in the next deal, so the deal before may be shown only in these elements."""
WATCHED = 3
"""Moves in a row for which every socket is open. All of a long deal would take a minute."""


def named_in(text):
    """As a code, a label or a spoken name, also inside an address or a frame's source."""
    plain = PIP.sub(lambda pip: f" {SUIT_SIGNS[pip[1]]}", unquote(html.unescape(text)))
    return {SPELLINGS[spelling] for spelling in ANY_CARD.findall(plain)}


def by_deal(markup):
    """A table's page or frame, as what it says of the deal in play and what of the deal before."""
    before = ""
    while opening := OF_THE_DEAL_BEFORE.search(markup):
        depth = 0
        for tag in re.compile(rf"<(/?){opening[1]}\b").finditer(markup, opening.start()):
            depth += -1 if tag[1] else 1
            if not depth:
                break
        before += markup[opening.start() : tag.end()]
        markup = markup[: opening.start()] + markup[tag.end() :]
    return markup, before


def playout(game, setup, rng):
    """The easy computer ends a deal soon, and some random moves bring the rarer ones."""
    state, actions = game.start(setup), []
    while legal := game.legal(state):
        seat, score = rng.choice(sorted(legal)), MatchScore.endless(len(setup.hands))
        if rng.random() < 0.25:
            token = rng.choice(sorted(legal[seat]))
        else:
            token = game.parse(game.choose(game.view(state, seat), "easy", rng.randrange(1000), score))
        state = game.apply(state, seat, token)
        actions.append((seat, token))
    return actions


class Search:
    """`leaks` holds (where, viewer, what). `named` counts the cards seen in each kind of place."""

    def __init__(self, key, seats, monkeypatch):
        self.game, self.seats, self.rng = registry.get(key), seats, Random(seats)
        monkeypatch.setattr(shuffling, "token_hex", lambda size: self.rng.randbytes(size).hex())
        self.known = import_module(f"tests.games.{key}.knowledge").known
        self.viewers = [*range(seats), None]
        self.deals, self.made, self.leaks, self.named = [], [], set(), Counter()

    async def run(self):
        plan = await in_db(self.sit_down)
        middle = max(WATCHED, len(plan) // 2)
        ending = max(middle + WATCHED, len(plan) - WATCHED)
        async with running():
            await self.watch(plan[:WATCHED])
            await in_db(self.play, plan[WATCHED:middle])
            await self.ask_everywhere()
            await self.watch(plan[middle : middle + WATCHED])
            await in_db(self.play, plan[middle + WATCHED : ending])
            await self.watch(plan[ending:])
            assert len(self.deals) == 2
            await self.ask_everywhere()
            await self.watch(playout(self.game, self.deals[1].setup, self.rng)[:-1][:WATCHED])
        return self

    def sit_down(self):
        lengths = next(dict(option.choices) for option in self.game.options if option.key == "deals")
        size = {"seats": self.seats} if len(seat_counts(self.game)) > 1 else {}
        deals = min(length for length in lengths if length > 1)
        self.party = Party(self.game.key, self.seats, deals=deals, clock=None, **size).start()
        self.browsers = {None: Client()} | {seat: visitor(self.party[seat]) for seat in range(self.seats)}
        self.programs = {None: Program()} | {seat: Program.of(self.party[seat]) for seat in range(self.seats)}
        self.note_deals()
        plans = [playout(self.game, self.deals[0].setup, self.rng) for _ in range(4)]
        # One with a middle to look at, and not much more.
        return min(plans, key=lambda plan: (len(plan) <= 2 * WATCHED, abs(len(plan) - 10 * WATCHED)))

    def note_deals(self):
        self.table = Table.objects.get(pk=self.party.id)
        self.deals = list(self.table.deals.all())
        self.made += [[] for _ in self.deals[len(self.made) :]]

    def play(self, actions):
        for number, (seat, token) in enumerate(actions):
            self.party.move(seat, token, self.table.version + number)
        self.made[-1] += actions
        self.note_deals()

    async def watch(self, actions):
        async with AsyncExitStack() as stack:
            players = {viewer: None if viewer is None else self.party[viewer] for viewer in self.viewers}
            pages = {
                viewer: await stack.enter_async_context(page(self.party.id, player))
                for viewer, player in players.items()
            }
            await self.read(pages)
            for action in actions:
                await in_db(self.play, [action])
                await self.read(pages)

    async def read(self, pages):
        for viewer, socket in pages.items():
            await socket.until(lambda socket=socket: socket.version == self.table.version)
            while socket.frames:
                self.check_table("frame", viewer, *by_deal(socket.frames.pop()))

    def knows(self, viewer, number, moves=None):
        """Of deal `number`, now or after so many moves."""
        return self.known(self.deals[number - 1].setup, self.made[number - 1][:moves], viewer)

    @property
    def opened(self):
        """The number of deals that anyone may have whole."""
        return len(self.deals) - 1 if self.game.course.secrecy is Secrecy.DEAL else 0

    def knows_of_the_deal_before(self, viewer):
        return set(PACK) if self.opened else self.knows(viewer, 1) if self.deals[1:] else set()

    def check(self, where, viewer, text, allowed):
        named = named_in(text)
        self.named[where] += len(named)
        self.leaks |= {(where, viewer, card) for card in named - set(allowed)}
        secrets = [self.table.next_secret]
        for deal in self.deals[self.opened :]:
            secrets += [deal.secret, deal.extras.get("seed")]
        self.leaks |= {(where, viewer, "a secret") for secret in secrets if secret and secret in text}

    def check_table(self, where, viewer, now, before):
        known = self.knows(viewer, len(self.deals))
        self.check(where, viewer, now, known)
        self.check(where, viewer, before, known | self.knows_of_the_deal_before(viewer))

    def check_answer(self, where, viewer, table):
        before = table["view"].pop("previous")
        self.check_table(where, viewer, as_text(table), as_text(before))

    def check_records(self, where, viewer, text):
        """An open deal names the whole pack, so the deals themselves are counted too."""
        self.check(where, viewer, text, PACK if self.opened else ())
        if text.count('"hands"') != self.opened:
            self.leaks.add((where, viewer, "a record"))

    async def ask_everywhere(self):
        await in_db(self.ask_over_http)
        for viewer, program in self.programs.items():
            headers = [(b"host", b"testserver")]
            headers += [(b"authorization", f"Bearer {program.token}".encode())] if program.token else []
            socket = WebsocketCommunicator(sockets, f"/api/v1/tables/{self.party.id}/socket", headers)
            assert (await socket.connect(PATIENCE))[0]
            self.check_answer("api frame", viewer, await socket.receive_json_from(PATIENCE))
            await socket.disconnect(timeout=PATIENCE)

    def ask_over_http(self):
        table, match = f"/t/{self.party.id}/", f"/matches/{self.party.id}/"
        for viewer in self.viewers:
            get = self.browsers[viewer].get
            self.check_table("page", viewer, *by_deal(text_of(get(table))))
            self.check("sums", viewer, text_of(get(f"{table}sums/")), self.knows_of_the_deal_before(viewer))
            self.check("match", viewer, text_of(get(match)), ())
            if get(f"{match}{len(self.deals)}/").status_code != 404:
                self.leaks.add(("review", viewer, "the deal in play"))
            self.ask_the_api(viewer)
            self.check_records("export", viewer, body_of(get(f"{match}deals.jsonl")).decode())
            self.check_records("export", viewer, body_of(get(f"{match}1/deal.jsonl")).decode())
            if viewer is not None:
                self.check_records("my data", viewer, body_of(get("/me/data/")).decode())
            if self.deals[1:]:
                self.step_through(viewer, f"{match}1/")

    def ask_the_api(self, viewer):
        program, path = self.programs[viewer], f"/tables/{self.party.id}"
        listed = [each for each in program.get("/tables")["items"] if each["id"] == self.party.id]
        for table in (program.get(path), *listed):
            self.check_answer("api", viewer, table)
        self.check_records("api deals", viewer, as_text(program.get(f"{path}/deals")))

    def step_through(self, viewer, review):
        get, last = self.browsers[viewer].get, len(self.made[0])
        if self.opened and (viewer is None or game_template(self.game, "review.html")):
            return
        # Of a secret deal, asking for another's eyes or for all the hands must change nothing.
        others = ((viewer or 0) + 1) % self.seats
        for at, seat in ((0, others), (last // 2, ""), (last, others)):
            step = get(review, {"at": at, "seat": viewer if self.opened else seat, "part": "position"})
            self.check("review", viewer, text_of(step), self.knows(viewer, 1, at))
        whole = get(review, {"at": last, "seat": viewer if self.opened else ""})
        self.check("review", viewer, text_of(whole), self.knows(viewer, 1))


def text_of(response):
    assert response.status_code == 200
    return response.text


def as_text(answer):
    return json.dumps(answer, ensure_ascii=False)
