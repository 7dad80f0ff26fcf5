"""The package as a user gets it: a new environment, only the declared dependencies, and no checkout."""

import shutil
import subprocess
import sys

import pytest

from tests.harness.client import Guest, elements
from tests.harness.processes import ROOT, clean_environment
from tests.harness.server import Site


def run(*command, cwd=None):
    done = subprocess.run(
        command, cwd=cwd, env=clean_environment({"PYTHONPATH": None}), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def repository(tmp_path):
    """The working tree, committed, so that the test sees uncommitted work and no ignored file."""
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("This is not a git checkout")
    copy = tmp_path / "repository"
    for name in run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "Everything"]):
        run(*git, *step, cwd=copy)
    return copy


def wheel(repository):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", repository.parent, repository)
    return next(repository.parent.glob("*.whl"))


def git_url(repository):
    return f"git+{repository.as_uri()}"


def installed_files(venv):
    files = venv.glob("lib/*/site-packages/cardsite/**/*")
    return {file: file.stat().st_mtime for file in files if file.is_file() and file.suffix != ".pyc"}


@pytest.mark.parametrize(("source", "room"), [(wheel, "callbreak"), (git_url, "bridge")])
def test_an_installed_copy_serves_a_playable_site_with_its_static_files(venv, repository, source, room):
    # The dependencies stay from one case to the next.
    pip = [sys.executable, "-m", "pip", "--python", venv / "bin/python", "--disable-pip-version-check"]
    run(*pip, "uninstall", "--yes", "cardsite")
    run(*pip, "install", "--no-compile", source(repository))
    shutil.rmtree(repository)
    before = installed_files(venv)

    site = Site(command=[venv / "bin/cardsite"], env={"PYTHONPATH": None})
    with site, Guest(site.url) as guest:
        table = guest.play_the_computer(room, deals={"callbreak": 1, "bridge": 2}[room])
        pages = guest.get("/").text + guest.get(table).text
        links = {each.get("src") or each.get("href") or "" for each in elements(pages)}
        static = {link.partition("#")[0] for link in links if link.startswith("/static/")}
        assert {"css", "js", "svg"} <= {link.rpartition(".")[2] for link in static}
        assert all(guest.get(link).content for link in static)
        assert guest.play_to_the_end() >= 2
        assert table.split("/")[2] in guest.get("/matches/").text
        guest.post("/language/", language="ne")
        assert "कल ब्रेक" in guest.get("/").text
        assert guest.get("/static/fonts/noto-sans-devanagari-400.woff2").content.startswith(b"wOF2")
    assert before
    assert installed_files(venv) == before, "An installed package may be read-only"
