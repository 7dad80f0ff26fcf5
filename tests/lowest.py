"""`make test-lowest`: the site on the lowest version that pyproject.toml allows of each dependency."""

import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

from packaging.requirements import Requirement

from tests.harness.client import Guest
from tests.harness.processes import ROOT
from tests.harness.server import Site
from tests.harness.services import PostgreSQL, Redis


def pins():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for each in map(Requirement, project["dependencies"]):
        [lowest] = (clause.version for clause in each.specifier if clause.operator == ">=")
        if not each.marker or each.marker.evaluate():
            yield f"{each.name}[{','.join(each.extras)}]=={lowest}"


def play(site):
    with Guest(site.url) as guest:
        for path in ("/", "/rules/bridge/system/", "/api/v1/games", "/api/v1/openapi.json", "/healthz"):
            guest.http.get(path).raise_for_status()
        guest.play_the_computer()
        assert guest.move()
    assert "Traceback" not in site.log


def main():
    with tempfile.TemporaryDirectory(prefix="cardsite-lowest-") as folder:
        venv.create(folder)
        python = Path(folder, "bin", "python")
        pip = [sys.executable, "-m", "pip", "--python", python, "--disable-pip-version-check"]
        subprocess.run(
            [*pip, "install", "--quiet", "--prefer-binary", "--no-compile", ROOT, *pins()], check=True
        )
        command = [Path(folder, "bin", "cardsite")]
        with Site(command=command) as site:
            play(site)
        with PostgreSQL() as database, Redis() as redis:
            env = {"DATABASE_URL": database.url, "REDIS_URL": redis.url}
            with Site(command=command, env=env) as site:
                play(site)
        arena = ["arena", "bridge", "--bots", "normal,easy,normal,easy", "--deals", "1", "--jobs", "1"]
        subprocess.run([*command, *arena], check=True, stdout=subprocess.DEVNULL)
    print("The site runs on the lowest allowed versions.")


if __name__ == "__main__":
    main()
