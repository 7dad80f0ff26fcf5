"""A Redis or a PostgreSQL of the test's own, on loopback. The test is skipped if it is not installed."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from tests.harness.processes import Process, free_port


class Redis(Process):
    ready = "Ready to accept connections"

    def __init__(self):
        program = shutil.which("redis-server") or pytest.skip("Redis is not installed")
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        super().__init__([program, "--bind", "127.0.0.1", "--port", self.port, "--save", ""])


class PostgreSQL(Process):
    ready = "ready to accept connections"

    def __init__(self, *, durable=False):
        # Debian keeps the server's programs off the PATH.
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
        initdb = shutil.which("initdb") or next(iter(debian), None)
        if not initdb:
            pytest.skip("PostgreSQL is not installed")
        self.port = free_port()
        self.url = f"postgres://cardsite@127.0.0.1:{self.port}/postgres"
        options = ["-D", "data", "-h", "127.0.0.1", "-p", self.port, "-k", "", "-c", "lc_messages=C"]
        options += [] if durable else ["-F"]
        # PostgreSQL refuses to run as root.
        user = "nobody" if os.geteuid() == 0 else None
        super().__init__([Path(initdb).resolve().with_name("postgres"), *options], user=user)
        if user:
            shutil.chown(self.folder.name, user)
        subprocess.run(
            [initdb, "-D", "data", "-U", "cardsite", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"],
            cwd=self.folder.name,
            user=user,
            check=True,
            stdout=subprocess.DEVNULL,
        )

    def stop(self, number=signal.SIGINT):
        # On SIGTERM it would wait for its clients to leave.
        return super().stop(number)
