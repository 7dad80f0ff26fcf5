"""What an operator relies on: the admin's account, the deployment check, health, metrics and stopping."""

import json
import re
import signal
import socket
import sqlite3
import subprocess
from contextlib import closing

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets import ConnectionClosed

from tests.harness.client import Guest
from tests.harness.processes import PATIENCE, clean_environment, wait_for
from tests.harness.server import CARDSITE, Site, Worker


def get(url):
    return httpx.get(url, trust_env=False, timeout=PATIENCE)


def metric(process, name):
    text = get(re.search(r"Metrics are at (http://127.0.0.1:\S+)", process.log)[1]).text
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    return sum(sample.value for sample in samples if sample.name == f"cardsite_{name}")


def manage(*words, **env):
    done = subprocess.run(
        [*CARDSITE, "manage", *words], env=clean_environment(env), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_deployment_check_is_clean_with_an_https_url(tmp_path):
    said = manage("check", "--deploy", "--data", tmp_path, CARDSITE_URL="https://cards.example")
    assert said == "System check identified no issues (0 silenced).\n"


def test_the_admins_account_can_be_made_before_the_first_start(tmp_path):
    account = ["--no-input", "--username", "asha", "--email", "asha@example.org"]
    assert "created successfully" in manage("--data", tmp_path, "createsuperuser", *account)


def test_health_and_metrics_follow_a_separate_worker():
    env = {"CARDSITE_METRICS": "0"}
    with Site(env=env, args=["--no-worker"]) as site, Guest(site.url) as guest:
        assert get(f"{site.url}/healthz").status_code == 503
        with Worker(site.data, env=env) as worker:
            assert get(f"{site.url}/healthz").status_code == 200
            guest.play_the_computer("callbreak")
            version = guest.move()
            guest.wait_until(lambda: guest.version > version)
            assert [metric(site, name) for name in ("moves_total", "move_seconds_count", "sockets")] == [
                1
            ] * 3
            wait_for(lambda: metric(worker, "moves_total") and metric(worker, "worker_lag_seconds_count"))
            guest.disconnect()
            wait_for(lambda: metric(site, "sockets") == 0)
            worker.kill()
            wait_for(lambda: get(f"{site.url}/healthz").status_code == 503, "the worker to be missed")


def test_sigterm_finishes_the_move_and_the_request_in_hand_then_closes_sockets_for_a_restart():
    with Site() as site, Guest(site.url) as guest, Guest(site.url) as spectator:
        assert get(f"{site.url}/healthz").status_code == 200
        spectator.open(guest.play_the_computer("callbreak"))
        guest.wait_until(lambda: guest.legal)
        with (
            closing(sqlite3.connect(site.data / "cardsite.sqlite3", PATIENCE)) as database,
            socket.create_connection(("127.0.0.1", site.port), PATIENCE) as slow,
        ):
            slow.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n")
            # The move waits for this lock, and the pong shows that the server has read it.
            database.execute("BEGIN IMMEDIATE")
            guest.socket.send(json.dumps({"version": guest.version, "action": guest.legal[0]}))
            for _ in range(2):
                assert guest.socket.ping().wait(PATIENCE)
            site.process.send_signal(signal.SIGTERM)
            wait_for(lambda: "Stopping" in site.log)
            database.rollback()
            slow.sendall(b"\r\n")
            answer = slow.makefile("rb").read()
        assert answer.startswith(b"HTTP/1.1 200") and b"</html>" in answer

        for each, acknowledgements in ((guest, 1), (spectator, 0)):
            heard = []
            with pytest.raises(ConnectionClosed) as closed:
                while True:
                    heard += each.receive()
            assert (heard.count("ack"), closed.value.rcvd.code) == (acknowledgements, 1012)
        assert site.process.wait(PATIENCE) == 0
        assert "Traceback" not in site.log and "cut off" not in site.log
