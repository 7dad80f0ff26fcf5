"""docker-compose.yml without Docker: its commands, environment and health checks as processes on loopback."""

import json
import os
import shutil
import signal
import ssl
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from websockets.sync.client import connect

from tests.harness.processes import PATIENCE, ROOT, Process, clean_environment, free_port, wait_for
from tests.harness.server import CARDSITE
from tests.harness.services import PostgreSQL, Redis

PROGRAMS = {"cardsite": CARDSITE, "python": [sys.executable]}


def run(command, **env):
    return subprocess.run(
        command, env=clean_environment(env), capture_output=True, text=True, timeout=PATIENCE
    )


def read_compose(**env):
    """As Compose itself reads the file, without the .env of whoever runs the tests."""
    for program in (["docker-compose"], ["docker", "compose"]):
        if shutil.which(program[0]) and run([*program, "version"]).returncode == 0:
            options = ["--file", ROOT / "docker-compose.yml", "--env-file", "/dev/null"]
            return run([*program, *options, "config", "--format", "json"], **env)
    return pytest.skip("Docker Compose is not installed")


def services(url=None):
    done = read_compose(POSTGRES_PASSWORD="p@ss/word", CARDSITE_URL=url)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["services"]


def proxy_config(url):
    caddy = shutil.which("caddy") or pytest.skip("Caddy is not installed")
    done = run([caddy, "adapt", "--config", ROOT / "Caddyfile"], CARDSITE_URL=url)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def caddy(url, port, web_ports):
    """The Caddyfile, kept to loopback and to Caddy's own certificates, with a list in place of DNS."""
    config = proxy_config(url)
    [server] = config["apps"]["http"]["servers"].values()
    server |= {"listen": [f"127.0.0.1:{port}"], "automatic_https": {"disable_redirects": True}}
    config["apps"]["tls"] = {"automation": {"policies": [{"issuers": [{"module": "internal"}]}]}}
    [handler] = server["routes"][0]["handle"][0]["routes"][-1]["handle"]
    lookup = handler.pop("dynamic_upstreams")
    assert (lookup["name"], lookup["port"]) == ("web", "8000")
    handler["upstreams"] = [{"dial": f"127.0.0.1:{each}"} for each in web_ports]
    process = Process(["caddy", "run", "--config", "caddy.json"])
    folder = Path(process.folder.name)
    (folder / "caddy.json").write_text(json.dumps(config))
    process.env = {"HOME": folder, "XDG_DATA_HOME": folder, "XDG_CONFIG_HOME": folder}
    process.ready = "certificate obtained successfully"
    process.root = folder / "caddy/pki/authorities/local/root.crt"
    return process


class Container(Process):
    ready = "Press Ctrl+C"

    def __init__(self, service, env):
        self.port, self.metrics_port, self.service = free_port(), free_port(), service
        given = {name: self.here(value) for name, value in service["environment"].items()}
        super().__init__(self.program(service["command"]), env=given | env)

    def here(self, text):
        ports = {"8000": self.port, "9100": self.metrics_port}
        inside = next((port for port in ports if text == port or f":{port}" in text), None)
        return (text.replace(inside, str(ports[inside])) if inside else text).replace("0.0.0.0", "127.0.0.1")

    def program(self, words):
        return [*PROGRAMS[words[0]], *map(self.here, words[1:])]

    def is_healthy(self):
        return run(self.program(self.service["healthcheck"]["test"][1:]), no_proxy="*").returncode == 0


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    port = free_port()
    url = f"https://localhost:{port}"
    file = services(url)
    with ExitStack() as exits:
        redis, database = exits.enter_context(Redis()), exits.enter_context(PostgreSQL())
        env = {
            "REDIS_URL": redis.url,
            "DATABASE_URL": database.url,
            "CARDSITE_DATA": tmp_path_factory.mktemp("data"),
            "CARDSITE_TRUSTED_PROXIES": "127.0.0.1",
            "CARDSITE_LOG_REQUESTS": "on",
        }
        migrate, worker, *webs = (
            exits.enter_context(closing(Container(file[name], env)))
            for name in ("migrate", "worker", "web", "web")
        )
        assert migrate.launch().process.wait(PATIENCE) == 0
        assert "Applying tables.0001_initial... OK" in migrate.log
        proxy = exits.enter_context(closing(caddy(url, port, [web.port for web in webs])))
        for process in [each.launch() for each in (worker, *webs, proxy)]:
            process.wait_until_ready()
        trust = ssl.create_default_context(cafile=proxy.root)
        transport = httpx.HTTPTransport(verify=trust, local_address="127.0.0.9")
        client = exits.enter_context(httpx.Client(base_url=url, transport=transport, timeout=PATIENCE))

        def answers():
            with suppress(httpx.ConnectError):
                return client.get("/healthz").status_code == 200

        wait_for(answers, "the site behind the proxy")
        yield SimpleNamespace(
            url=url, trust=trust, client=client, webs=webs, worker=worker, redis=redis, database=database
        )


def test_there_is_no_default_password():
    done = read_compose(POSTGRES_PASSWORD=None)
    assert done.returncode != 0
    assert "put a password of your choice in .env" in done.stderr


def test_only_the_proxy_is_published_and_the_site_waits_for_the_migrations():
    file = services()
    assert [name for name, service in file.items() if "ports" in service] == ["proxy"]
    assert [name for name, service in file.items() if "healthcheck" not in service] == ["migrate"]
    for name in ("web", "worker"):
        assert file[name]["depends_on"]["migrate"]["condition"] == "service_completed_successfully"
        assert "container_name" not in file[name], "A named container cannot be scaled"


def test_a_public_address_gets_https_from_the_proxy():
    [server] = proxy_config("https://cards.example")["apps"]["http"]["servers"].values()
    assert (server["listen"], server["routes"][0]["match"]) == ([":443"], [{"host": ["cards.example"]}])
    assert "automatic_https" not in server


def test_pages_and_sockets_work_over_https_and_the_site_sees_the_visitors_own_address(stack):
    page = stack.client.get("/rooms/callbreak/new/computer/", headers={"X-Forwarded-For": "127.0.0.66"})
    assert "max-age=15552000" in page.headers["strict-transport-security"]
    form = {"csrfmiddlewaretoken": stack.client.cookies["csrftoken"]}
    made = stack.client.post(page.url, data=form, headers={"Origin": stack.url})
    assert all("Secure" in cookie for cookie in made.headers.get_list("set-cookie"))
    assert "cardsite_session" in made.cookies
    table = made.headers["location"]
    assert stack.client.get(table).status_code == 200
    with connect(
        f"wss{stack.url[5:]}{table}socket/", ssl=stack.trust, origin=stack.url, proxy=None
    ) as socket:
        assert "now" in json.loads(socket.recv(PATIENCE))

    log = "".join(web.log for web in stack.webs)
    assert "127.0.0.9 GET /t/<slug:table_id>/" in log
    assert "127.0.0.66" not in log
    assert table.split("/")[2] not in log
    assert stack.client.get("/metrics").status_code == 404


def test_the_proxy_keeps_each_table_on_one_server_and_uses_both(stack):
    def asked():
        return [web.log.count("GET /t/<slug:table_id>/ 404") for web in stack.webs]

    shares = set()
    for table in range(20):
        before = asked()
        for attempt in range(4):
            stack.client.get(f"/t/table{table}/", headers={"X-Table": str(attempt)})
        shares.add(tuple(now - was for now, was in zip(asked(), before, strict=True)))
    assert shares == {(4, 0), (0, 4)}


def test_the_health_checks_pass_and_fail_with_the_worker(stack):
    assert all(each.is_healthy() for each in (stack.worker, *stack.webs))
    assert stack.worker.stop() == 0
    assert not stack.worker.is_healthy()
    assert not stack.webs[0].is_healthy()
    assert stack.client.get("/healthz").json() == {"database": True, "layer": True, "worker": False}
    stack.worker.start()
    assert stack.webs[0].is_healthy()


def test_the_site_stays_up_when_one_server_stops(stack):
    assert stack.webs.pop().stop() == 0
    assert {stack.client.get("/").status_code for _ in range(8)} == {200}
    assert {stack.client.get(f"/t/table{table}/").status_code for table in range(8)} == {404}


@pytest.mark.parametrize(("service", "part"), [("redis", "layer"), ("database", "database")])
def test_healthz_names_a_service_that_hangs_and_recovers_with_it(stack, service, part):
    with frozen(getattr(stack, service)):
        response = stack.client.get("/healthz")
    assert (response.status_code, response.json()[part]) == (503, False)
    wait_for(lambda: stack.client.get("/healthz").status_code == 200, "health")


@contextmanager
def frozen(service):
    # Each PostgreSQL connection is a child with a process group of its own.
    parent = service.process.pid
    os.kill(parent, signal.SIGSTOP)
    pids = [parent]
    try:
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                if int(stat.read_text().rpartition(")")[2].split()[1]) == parent:
                    os.kill(int(stat.parent.name), signal.SIGSTOP)
                    pids.append(int(stat.parent.name))
        yield
    finally:
        for pid in reversed(pids):
            os.kill(pid, signal.SIGCONT)
