"""Child processes that a test starts, reads and stops."""

import contextlib
import os
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
# Only a failing test waits this long.
PATIENCE = 90
# Each site has a new data folder, and would otherwise compile the computers afresh.
COMPILED = ROOT / "games" / "__pycache__" / "compiled"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(condition, what="the condition", timeout=PATIENCE):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            pytest.fail(f"Gave up waiting for {what}")
        time.sleep(0.03)
    return value


def clean_environment(overrides):
    """This process's environment without the site's settings, then `overrides`, where None unsets."""
    # Without bytecode, every server would compile the whole site afresh.
    ours = ("CARDSITE_", "DATABASE_URL", "REDIS_URL", "DJANGO_", "PYTHONDONTWRITEBYTECODE")
    env = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    env |= {"NUMBA_CACHE_DIR": COMPILED} | overrides
    return {name: str(value) for name, value in env.items() if value is not None}


class Process:
    """A program with a process group of its own. As a context manager, it starts and stops."""

    ready = ""
    """What the program prints once it can be used."""

    def __init__(self, command, *, env=None, cwd=None, user=None):
        self.command, self.env, self.cwd, self.user = command, env or {}, cwd, user
        self.folder = tempfile.TemporaryDirectory(prefix="cardsite-process-", ignore_cleanup_errors=True)
        self.log_file = Path(self.folder.name) / "log"
        self.log_file.touch()
        self.process = None
        self.earlier_output = 0

    @property
    def log(self):
        """All that it has printed, over every start."""
        return self.log_file.read_text(errors="replace")

    def arguments(self):
        return self.command

    def launch(self):
        """Start without waiting, so that several can start at once."""
        assert self.process is None, "It is already running"
        self.earlier_output = len(self.log)
        with self.log_file.open("a") as log:
            self.process = subprocess.Popen(
                [str(argument) for argument in self.arguments()],
                env=clean_environment(self.env),
                cwd=self.cwd or self.folder.name,
                user=self.user,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        return self

    def wait_until_ready(self):
        def is_ready():
            assert self.process.poll() is None, f"It ended with {self.process.returncode}:\n{self.log}"
            return self.ready in self.log[self.earlier_output :]

        try:
            wait_for(is_ready, repr(self.ready))
        except BaseException:
            self.kill()
            raise
        return self

    def start(self):
        return self.launch().wait_until_ready()

    def stop(self, number=signal.SIGTERM):
        """Ask it to end, and return its exit status."""
        if (process := self.process) is None:
            return None
        try:
            process.send_signal(number)
            return process.wait(PATIENCE)
        finally:
            self.kill()

    def kill(self):
        """SIGKILL it and its children."""
        process, self.process = self.process, None
        if process is not None:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    def restart(self):
        self.stop()
        return self.start()

    def close(self):
        """Stop it and remove its files."""
        try:
            self.stop()
        finally:
            # pytest shows this only beside a failure.
            print(self.log)
            self.folder.cleanup()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.close()
