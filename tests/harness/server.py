"""Real `cardsite serve` and `cardsite worker` processes.

with Site(env={"CARDSITE_BOT_DELAY": "1"}) as site:
    httpx.get(site.url)
    site.run("from lobby.rooms.models import Room; print(Room.objects.count())")
"""

import re
import subprocess
import sys
import tempfile
import textwrap
from functools import cache
from pathlib import Path

from tests.harness.processes import PATIENCE, Process, clean_environment
from tests.harness.services import Redis

__all__ = ["CARDSITE", "Redis", "Site", "Worker"]

CARDSITE = [sys.executable, "-m", "cardsite"]


@cache
def migrated_database():
    """Migrating takes three times as long as starting, so it is done once."""
    with tempfile.TemporaryDirectory() as folder:
        command = [*CARDSITE, "manage", "--data", folder, "migrate", "--verbosity=0"]
        subprocess.run(command, env=clean_environment({}), check=True)
        return Path(folder, "cardsite.sqlite3").read_bytes()


class Cardsite(Process):
    """`data` defaults to a folder of its own, already migrated. Computers pause only if `env` says so."""

    ready = "Press Ctrl+C"

    def __init__(self, data=None, *, env=None, args=(), command=CARDSITE, user=None):
        super().__init__(command, user=user)
        self.data = Path(data or Path(self.folder.name) / "data")
        self.env = {"CARDSITE_DATA": self.data, "CARDSITE_BOT_DELAY": "0"} | (env or {})
        self.args = args
        if data is None and not self.env.get("DATABASE_URL") and command[0] == sys.executable:
            self.data.mkdir(0o700)
            (self.data / "cardsite.sqlite3").write_bytes(migrated_database())

    def run(self, code):
        """Run Python with Django set up on this site's database, and return what it printed."""
        done = subprocess.run(
            [sys.executable, "-c", f"import django; django.setup()\n{textwrap.dedent(code)}"],
            env=clean_environment(self.env | {"DJANGO_SETTINGS_MODULE": "cardsite.settings"}),
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()


class Site(Cardsite):
    """A server on a free port, which it keeps when it is started again. `url` has no final slash."""

    port = 0

    @property
    def url(self):
        assert self.port, "The site has not been started"
        return f"http://127.0.0.1:{self.port}"

    def arguments(self):
        return [*self.command, "serve", "--port", self.port, *self.args]

    def wait_until_ready(self):
        super().wait_until_ready()
        self.port = int(re.findall(r"running at http://\S+:(\d+)/", self.log)[-1])
        return self


class Worker(Cardsite):
    def arguments(self):
        return [*self.command, "worker", *self.args]
