"""The API on a real server: the manual's client, and generated requests and frames."""

import json
import re
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import httpx
import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)
from websockets.sync.client import connect

from tests.harness.client import Guest
from tests.harness.processes import PATIENCE
from tests.harness.server import Site
from tests.harness.sizes import LONG

MANUAL = Path(__file__).parents[2] / "docs" / "api.md"
CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
SEEDED = settings(
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)

TEXT = st.text(st.characters(exclude_categories=()), max_size=12) | st.sampled_from(
    ["\0", "\ud800", "XX", "SA"]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=6,
)
FRAMES = st.one_of(
    st.fixed_dictionaries({}, optional={"version": VALUES, "action": VALUES, "alert": VALUES}).map(
        json.dumps
    ),
    st.fixed_dictionaries(
        {"version": st.integers(0, 2), "action": TEXT | st.just("P")}, optional={"alert": VALUES}
    ).map(json.dumps),
    st.dictionaries(st.sampled_from(["say", "phrase", "ping"]), VALUES, min_size=1).map(json.dumps),
    VALUES.map(json.dumps),
    st.text(max_size=20),
    st.binary(max_size=20),
    st.builds(str.__mul__, st.sampled_from(["[", '{"a":', "9"]), st.integers(1, 3000)),
)


@pytest.fixture(scope="module")
def site():
    # With no worker, nothing but a request can change a table.
    with Site(env={"CARDSITE_RATE_LIMITS": "off"}, args=["--no-worker"]) as site:
        yield site
        assert "Traceback" not in site.log


@pytest.fixture(scope="module")
def api(site):
    with httpx.Client(base_url=f"{site.url}/api/v1", timeout=PATIENCE, trust_env=False) as client:
        yield client


def new_guest(api):
    return {"Authorization": f"Bearer {api.post('/guests', json={'name': 'Asha'}).json()['token']}"}


def new_table(api, host, *verbs, game="bridge"):
    table = api.post("/tables", json={"game": game, "options": {"clock": None}}, headers=host).json()["id"]
    for verb in verbs:
        api.post(f"/tables/{table}/{verb}", headers=host).raise_for_status()
    return table


def new_tournament(api, host, *verbs):
    body = {"game": "bridge", "name": "Cup", "format": "duplicate"}
    tournament = api.post("/tournaments", json=body, headers=host).json()["id"]
    for verb in ("join", *verbs):
        api.post(f"/tournaments/{tournament}/{verb}", headers=host).raise_for_status()
    return tournament


def stored(site):
    [file] = site.data.glob("*.sqlite3")
    names = (
        "accounts_player",
        "api_token",
        "tables_table",
        "tables_seat",
        "tables_deal",
        "tables_action",
        "chat_message",
        *(f"tournaments_{name}" for name in ("tournament", "entrant", "member", "meeting", "adjustment")),
    )
    with closing(sqlite3.connect(file)) as database:
        return [database.execute(f"select * from {name}").fetchall() for name in names]


def test_the_client_in_the_manual_plays_a_match(tmp_path):
    [code] = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)
    (tmp_path / "client.py").write_text(code, encoding="utf-8")
    with Site() as site:
        command = [sys.executable, "-I", "-S", tmp_path / "client.py", site.url]
        done = subprocess.run(command, capture_output=True, text=True, timeout=4 * PATIENCE)
        assert done.returncode == 0, done.stderr
        [table_id] = re.findall(r"/t/(\w+)/", done.stdout)
        table = httpx.get(f"{site.url}/api/v1/tables/{table_id}", trust_env=False).json()
        assert table["status"] == "finished" and f"Totals: {table['totals']}" in done.stdout
        assert "Traceback" not in site.log


def test_generated_requests_get_described_answers_and_refused_ones_change_nothing(site, api):
    schema = schemathesis.openapi.from_dict(api.get("/openapi.json").json())
    host, outsider, statuses = new_guest(api), new_guest(api), set()

    over = {
        new_table: new_table(api, host, "start", "leave"),
        new_tournament: new_tournament(api, host, "start", "cancel"),
    }

    def exercise(operation):
        new = new_tournament if "/tournaments" in operation.path else new_table
        tables = [new(api, host), new(api, host, "start"), over[new]] if "{id}" in operation.path else []
        cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode)

        @settings(SEEDED, max_examples=(4 if operation.body else 2) * (4 if LONG else 1))
        @given(cases, st.sampled_from([*tables, None]), st.sampled_from([host, host, outsider, {}]))
        def run(case, table, headers):
            if table and "{id}" in case.path:
                case.path_parameters = {**case.path_parameters, "id": table}
            case.headers.pop("Authorization", None)
            before = stored(site)
            response = case.call(base_url=site.url, headers=headers)
            case.validate_response(response, checks=CHECKS)
            statuses.add(response.status_code)
            assert response.status_code == 200 or stored(site) == before

        run()

    for result in schema.get_all_operations():
        exercise(result.ok())
    assert statuses >= {200, 401, 403, 404, 409, 422}


@pytest.fixture
def kept_open():
    """Closing a socket marks its seat as away, which must not happen in the midst of the next example."""
    with ExitStack() as stack:
        yield stack.enter_context


def test_generated_frames_from_a_program_are_answered_and_refused_ones_change_nothing(site, api, kept_open):
    host = new_guest(api)

    @settings(SEEDED, max_examples=15)
    @given(st.lists(FRAMES, min_size=12, max_size=12))
    def run(frames):
        address = f"ws://127.0.0.1:{site.port}/api/v1/tables/{new_table(api, host, 'start')}/socket"
        socket = kept_open(connect(address, additional_headers=host, proxy=None))
        table = json.loads(socket.recv(PATIENCE))
        for frame in frames:
            before = stored(site)
            socket.send(frame)
            answer = json.loads(socket.recv(PATIENCE))
            if "detail" in answer:
                assert answer["status"] in (409, 413, 422)
                assert json.loads(socket.recv(PATIENCE)) == table and stored(site) == before
            else:
                assert answer["version"] == table["version"] + 1
                table = answer

    run()


def test_generated_frames_from_a_page_are_answered_and_refused_ones_change_nothing(site, kept_open):
    @settings(SEEDED, max_examples=10)
    @given(st.lists(FRAMES, min_size=15, max_size=15))
    def run(frames):
        guest = kept_open(Guest(site.url))
        guest.play_the_computer("bridge")
        for frame in frames:
            before = stored(site)
            guest.socket.send(frame)
            while not (answer := guest.receive()):
                pass
            assert answer.keys() <= {"ack", "said", "refused", "unsaid", "now"}
            assert "ack" in answer or "said" in answer or stored(site) == before

    run()
