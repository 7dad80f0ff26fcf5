import re
import signal
import socket
import subprocess
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import httpx
import pytest
from websockets import InvalidStatus
from websockets.sync.client import connect

from cardsite import network
from tests.harness.client import Guest
from tests.harness.processes import PATIENCE, clean_environment
from tests.harness.server import CARDSITE, Site


@pytest.fixture(scope="module")
def site():
    with Site(args=["--host", "0.0.0.0"], env={"CARDSITE_DEBUG": "on"}) as site:
        yield site


@pytest.fixture
def browser(site):
    with httpx.Client(base_url=site.url, trust_env=False, timeout=PATIENCE) as client:
        yield client


def stylesheet(browser):
    return re.search(r'href="(/static/[0-9a-f]{12}/[^"]+\.css)"', browser.get("/").text)[1]


def test_static_files_are_hashed_compressed_and_cached_for_good(browser):
    response = browser.get(stylesheet(browser))
    assert response.headers["content-type"].startswith("text/css")
    assert response.headers["content-encoding"] == "gzip"
    assert "immutable" in response.headers["cache-control"]


@pytest.mark.parametrize("folder", ["", "0123456789ab/"])
def test_a_static_file_under_no_hash_or_an_old_one_is_served_but_not_cached(browser, folder):
    address = stylesheet(browser)
    response = browser.get(f"/static/{folder}{address.split('/', 3)[3]}")
    assert response.text == browser.get(address).text
    assert "max-age=0" in response.headers["cache-control"]


@pytest.mark.parametrize(
    "path",
    [
        "/nowhere/",
        "/static/none.css",
        "/static/%2e%2e/%2e%2e/secret-key",
        "/static/site",
        "/static/%00",
        "/static/site/base.css/more",
        pytest.param("/static/" + "x" * 300, id="long"),
    ],
)
def test_what_is_not_there_is_a_404_without_debugging_details(browser, path):
    response = browser.get(path)
    assert response.status_code == 404
    assert "URLconf" not in response.text


def test_pages_allow_no_inline_script_or_style(browser):
    policy = browser.get("/").headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_the_admin_is_there(browser):
    assert 'name="password"' in browser.get("/admin/", follow_redirects=True).text


def test_a_host_name_that_is_not_ours_is_refused(browser):
    assert browser.get("/", headers={"Host": "elsewhere.example"}).status_code == 400


@pytest.mark.parametrize(("path", "origin"), [("socket/", "http://elsewhere.example"), ("nowhere/", None)])
def test_a_socket_from_another_sites_page_or_to_no_known_address_is_refused(site, path, origin):
    with Guest(site.url) as guest:
        address = f"ws://{guest.host}{guest.create('bridge')}{path}"
    with pytest.raises(InvalidStatus, match="403"), connect(address, origin=origin, proxy=None):
        pass


def test_a_phone_can_play_over_plain_http_at_the_printed_address(site):
    if not network.lan_address("0.0.0.0", network.interfaces()):
        assert "on no network" in site.log
        return
    printed = re.search(r"Wi-Fi can open (\S+)", site.log)[1]
    with Guest(site.url, host=urlsplit(printed).netloc) as phone:
        phone.play_the_computer()
        phone.move()


def test_an_https_url_decides_the_hosts_and_makes_cookies_secure(site):
    with Site(site.data, env={"CARDSITE_URL": "https://cards.example/"}) as public:
        assert "https://cards.example/" in public.log
        login = httpx.get(f"{public.url}/admin/login/", headers={"Host": "cards.example"}, trust_env=False)
        assert "Secure" in login.headers["set-cookie"]
        other = httpx.get(public.url, headers={"Host": socket.gethostname() + ".local"}, trust_env=False)
        assert other.status_code == 400


def test_two_servers_may_start_at_once_on_a_new_folder_and_either_signal_stops_one_cleanly(tmp_path):
    with ExitStack() as stack:
        sites = [stack.enter_context(closing(Site(tmp_path))).launch() for _ in range(2)]
        for site, number in zip(sites, [signal.SIGTERM, signal.SIGINT], strict=True):
            with Guest(site.wait_until_ready().url) as guest:
                guest.play_the_computer()
                assert site.stop(number) == 0
            assert "Traceback" not in site.log


def refusal(folder, *arguments, **env):
    """The one line with which the command gives up."""
    done = subprocess.run(
        [*CARDSITE, *map(str, arguments)],
        env=clean_environment({"CARDSITE_DATA": folder} | env),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert (done.returncode, done.stdout) == (1, "")
    [line] = done.stderr.splitlines()
    return line


def test_a_busy_port_gets_one_line(site, tmp_path):
    assert f"Port {site.port} is already in use" in refusal(tmp_path, "serve", "--port", site.port)


def test_a_bad_setting_gets_one_line(tmp_path):
    assert "CARDSITE_BOT_DELAY" in refusal(tmp_path, "worker", CARDSITE_BOT_DELAY="slow")


def test_a_data_folder_that_cannot_be_written_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    folder = tmp_path / "file/data"
    assert f"data folder {folder}" in refusal(tmp_path, "serve", "--port", 0, "--data", folder)


def test_a_damaged_database_gets_one_line_and_is_left_as_it_is(tmp_path):
    (tmp_path / "cardsite.sqlite3").write_text("not a database" * 100)
    assert "file is not a database" in refusal(tmp_path, "serve", "--port", 0)
    assert (tmp_path / "cardsite.sqlite3").read_text() == "not a database" * 100


def test_an_unreachable_database_gets_one_line_without_its_password(tmp_path):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        url = f"postgres://me:hunter2@127.0.0.1:{silent.getsockname()[1]}/cards"
        line = refusal(tmp_path, "serve", "--port", 0, DATABASE_URL=url)
    assert "Cannot use the database cards" in line
    assert "hunter2" not in line
