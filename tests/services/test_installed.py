"""The package as a user gets it: a new environment, only the declared dependencies, and no checkout."""

import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import distribution

import pytest
from packaging.requirements import Requirement

from tests.harness.client import Guest, elements
from tests.harness.processes import ROOT, clean_environment
from tests.harness.server import Site


def run(*command, cwd=None):
    done = subprocess.run(
        command, cwd=cwd, env=clean_environment({"PYTHONPATH": None}), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def required(lines, extras=()):
    """The installed distributions that these requirements bring with them, at any depth."""
    for wanted in map(Requirement, lines):
        if not wanted.marker or any(wanted.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            yield (found := distribution(wanted.name))
            yield from required(found.requires or (), wanted.extras)


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    """Holds the declared dependencies and nothing else, as links to this environment's copies."""
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    [packages] = folder.glob("lib/*/site-packages")
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    for found in {each.name: each for each in required(declared)}.values():
        for name in {file.parts[0] for file in found.files} - {"..", "__pycache__"}:
            if not (packages / name).is_symlink():
                (packages / name).symlink_to(found.locate_file(name))
    assert not (packages / "pytest").exists()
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


@pytest.mark.parametrize(
    ("source", "room"), [(wheel, "callbreak"), pytest.param(git_url, "bridge", marks=pytest.mark.long)]
)
def test_an_installed_copy_serves_a_playable_site_with_its_static_files(venv, repository, source, room):
    pip = [sys.executable, "-m", "pip", "--python", venv / "bin/python", "--disable-pip-version-check"]
    run(*pip, "uninstall", "--yes", "cardsite")
    # Left to resolve them, pip could replace a linked dependency in the environment that runs the tests.
    run(*pip, "install", "--no-compile", "--no-deps", source(repository))
    run(*pip, "check")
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
