"""What people stored with a release opens whole and plays on. tests/released/make_format1.py stored it.

Only HTTP, the API and the `cardsite` command are used, so nothing here changes when the code does.
"""

import gzip
import json
import sqlite3
import subprocess
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from types import SimpleNamespace

import psycopg
import pytest

from tests.harness.client import Guest
from tests.harness.processes import PATIENCE, ROOT, wait_for
from tests.harness.server import CARDSITE, Site
from tests.harness.services import PostgreSQL
from tests.harness.visitors import words
from tests.released.visiting import Programs, chat_heard, download, ratings

# Chat is kept for a week and a cookie for a year, so these two are moved on by the files' age, before any
# migration. Clocks and idle tables are left as stored: the site must itself make up for the time it was down.
EXPIRING = (("chat_message", "created_at"), ("django_session", "expire_date"))


def unpacked(name):
    return gzip.decompress((ROOT / "tests/released/format1" / name).read_bytes()).decode()


def load_sqlite(data, age):
    with closing(sqlite3.connect(data / "cardsite.sqlite3")) as database, database:
        database.executescript(unpacked("sqlite.sql.gz"))
        for table, column in EXPIRING:
            later = f"strftime('%Y-%m-%d %H:%M:%f', {column}, '{age.total_seconds():+} seconds')"
            database.execute(f"update {table} set {column} = {later}")


def load_postgresql(url, age):
    with psycopg.connect(url) as database:
        database.execute(unpacked("postgresql.sql.gz"))
        for table, column in EXPIRING:
            database.execute(f"update public.{table} set {column} = {column} + %s", [age])


def browser_of(site, known, name):
    browser = Guest(site.url)
    for cookie, value in known["cookies"][name].items():
        browser.http.cookies.set(cookie, value, domain="127.0.0.1")
    return browser


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def old(request, tmp_path_factory):
    """The stored site, served by today's code. Its answers are taken before any test can play on."""
    known, data = json.loads(unpacked(f"{request.param}.json.gz")), tmp_path_factory.mktemp("data")
    age = datetime.now(UTC) - datetime.fromisoformat(known["made_at"])
    (data / "secret-key").write_text(known["secret_key"])
    with ExitStack() as stack:
        url = None
        if request.param == "postgresql":
            load_postgresql(url := stack.enter_context(PostgreSQL()).url, age)
        else:
            load_sqlite(data, age)
        site = stack.enter_context(Site(data, env={"DATABASE_URL": url}))
        api = stack.enter_context(closing(Programs(site.url, known["tokens"])))
        asha = stack.enter_context(browser_of(site, known, "Asha"))
        answers = [api.get(call["as"], call["path"]) for call in known["api"]]
        # The claim's window is running, and would not wait for its test.
        claimed = api.play(known["tables"]["claim"], "Ben", lambda table: table["view"]["deal"] == 2)
        yield SimpleNamespace(
            known=known,
            site=site,
            api=api,
            answers=answers,
            claimed=claimed,
            downloads={path: download(asha, path) for path in known["downloads"]},
            ratings={path: ratings(asha, path) for path in known["ratings"]},
        )
        assert "Traceback" not in site.log


@pytest.fixture
def asha(old):
    """A new browser, signed in with the stored password."""
    with Guest(old.site.url) as browser:
        browser.get("/me/sign-in/")
        browser.post("/me/sign-in/", **old.known["account"])
        yield browser


def stored_part(now, then):
    """`now`, without any keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: stored_part(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(stored_part, now, then))
    return now


def stored_answer(old, path):
    return next(call["answer"] for call in old.known["api"] if call["path"] == path)


def verified(records):
    """How many of these deals `cardsite verify` proves. It must refuse none."""
    lines = "\n".join(map(json.dumps, records))
    done = subprocess.run(
        [*CARDSITE, "verify", "-"], input=lines, capture_output=True, text=True, timeout=PATIENCE
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.count(": verified: ")


def test_every_token_gets_the_same_hands_totals_deals_and_standings(old):
    for call, now in zip(old.known["api"], old.answers, strict=True):
        assert stored_part(now, call["answer"]) == call["answer"], (call["as"], call["path"])


def test_exports_are_the_same_and_their_shuffles_are_proven(old):
    for path, then in old.known["downloads"].items():
        assert stored_part(old.downloads[path], then) == then, path
    assert verified(deal for match in old.downloads["/me/data/"]["matches"] for deal in match["deals"]) == 3


def test_ratings_are_the_same(old, asha):
    assert old.ratings == old.known["ratings"]
    assert [len(each) for each in old.ratings.values()] == [2, 2, 2, 2]
    for game in ("bridge", "callbreak"):
        assert "Chandra" in words(asha.get(f"/leaderboards/{game}/?show=provisional"))


def test_the_password_opens_the_history_and_the_review_of_every_deal(old, asha):
    history = asha.get("/matches/").text
    for game, deals in (("bridge", 2), ("callbreak", 1)):
        match = f"/matches/{old.known['tables'][f'{game} finished']}/"
        assert match in history
        assert "Chandra" in words(asha.get(match))
        records = old.known["downloads"][f"{match}deals.jsonl"]
        assert len(records) == deals
        for number, record in enumerate(records, 1):
            assert f'max="{len(record["actions"])}"' in asha.get(f"{match}{number}/").text


def test_the_import_is_its_owners_and_its_boards_open(old, asha):
    path = old.known["import"]
    assert path in asha.get("/imports/").text
    assert f"{path}2/" in asha.get(path).text
    assert "1520" in words(asha.get(f"{path}1/")).replace(",", "")
    assert asha.get(f"{path}2/").text.count('<span class="card"') >= 52


def test_an_open_claim_is_agreed_and_its_match_is_played_to_the_end(old):
    made = old.known["tables"]["claim"]
    assert stored_answer(old, f"/tables/{made}")["view"]["claim"] == "open"
    assert old.claimed["view"]["previous"]["claim"] == "agreed"
    assert old.api.play(made, "Ben")["status"] == "finished"


def test_a_bridge_match_in_its_second_deal_is_played_to_the_end(old):
    path = f"/tables/{(made := old.known['tables']['bridge in play'])}"
    assert old.api.play(made, "Femi")["status"] == "finished"
    [then], deals = (
        stored_answer(old, f"{path}/deals")["items"],
        old.api.get("Femi", f"{path}/deals")["items"],
    )
    assert stored_part(deals[0], then) == then
    assert verified(deals) == 2


def test_a_guests_cookie_returns_to_the_hand_and_the_chat_and_plays_to_the_end(old):
    made, chat = old.known["tables"]["callbreak in play"], old.known["chat"]
    with browser_of(old.site, old.known, "Kiran") as kiran:
        assert chat_heard(kiran, made, chat) == chat
        kiran.open(f"/t/{made}/")
        assert kiran.legal == old.known["kiran_may_play"] != []
        assert old.api.play(made, "Ben", browsers={"Kiran": kiran})["status"] == "finished"
    assert verified(old.api.get("Ben", f"/tables/{made}/deals")["items"]) == 3


def test_the_waiting_table_starts_and_is_played_to_the_end(old):
    made = old.known["tables"]["waiting"]
    assert old.api.post("Chandra", f"/tables/{made}/start")["status"] == "playing"
    assert old.api.play(made, "Chandra")["status"] == "finished"


@pytest.mark.parametrize("format", ["duplicate", "swiss"])
def test_a_tournament_in_mid_round_is_played_to_the_end(old, format):
    cup = old.known["tournaments"][format]
    path = f"/tournaments/{cup['id']}"
    for number in range(2, cup["rounds"] + 1):
        old.api.play_round(cup["id"], cup["entrants"], number)
    wait_for(lambda: old.api.get(None, path)["status"] == "finished", "the tournament to end")
    then, now = stored_answer(old, path), old.api.get(None, path)
    assert (then["status"], then["round"], now["round"]) == ("playing", 2, cup["rounds"])
    assert now["tables"][: len(then["tables"])] == then["tables"]
    assert {each["name"] for each in now["standings"]} == {each["name"] for each in then["standings"]}
    for number in range(1, cup["rounds"] + 1):
        tables = old.api.get(None, f"{path}/rounds/{number}")["items"]
        assert {(table["finished"], table["offender"]) for table in tables} == {(True, None)}
