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


class PgBouncer(Process):
    """In transaction mode, in front of that PostgreSQL."""

    ready = "process up"

    def __init__(self, database):
        program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
        program = program or pytest.skip("PgBouncer is not installed")
        self.port = free_port()
        self.url = f"postgres://cardsite@127.0.0.1:{self.port}/postgres"
        super().__init__([program, "pgbouncer.ini"], user=database.user)
        if database.user:
            shutil.chown(self.folder.name, database.user)
        Path(self.folder.name, "pgbouncer.ini").write_text(
            f"[databases]\npostgres = host=127.0.0.1 port={database.port} user=cardsite\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\nserver_round_robin = 1\n"
        )
