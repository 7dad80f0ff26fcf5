import sqlite3
import subprocess
from contextlib import ExitStack, closing

import pytest

from tests.harness.client import Guest
from tests.harness.processes import PATIENCE, clean_environment
from tests.harness.server import CARDSITE, Site
from tests.harness.services import PostgreSQL


def cardsite(env, *arguments, status=0, input=None):
    command = [*CARDSITE, *map(str, arguments)]
    done = subprocess.run(
        command, env=clean_environment(env), input=input, capture_output=True, timeout=PATIENCE
    )
    assert done.returncode == status, done.stderr
    return done.stderr.decode() if status else done.stdout


@pytest.mark.parametrize("database", ["sqlite", pytest.param("postgresql", marks=pytest.mark.long)])
def test_a_backup_of_a_running_site_brings_a_player_back_to_the_same_hand(database, tmp_path):
    with ExitStack() as stack:
        old, new = (
            {
                "CARDSITE_DATA": tmp_path / name,
                "DATABASE_URL": stack.enter_context(PostgreSQL()).url if database == "postgresql" else None,
            }
            for name in ("old", "new")
        )
        site = stack.enter_context(Site(env=old))
        guest = stack.enter_context(Guest(site.url))
        table = guest.play_the_computer("callbreak", deals="1")
        guest.move()
        guest.wait_until(lambda: guest.legal)
        before = guest.version, guest.legal

        if database == "sqlite":
            cardsite(old, "backup", file := tmp_path / "backup.zip")
            assert file.stat().st_mode & 0o077 == 0
            assert "File exists" in cardsite(old, "backup", file, status=1)
            assert "damaged" in cardsite(new, "restore", "-", input=file.read_bytes()[:-99], status=1)
            cardsite(new, "restore", file)
        else:
            backup = cardsite(old, "backup", "-")
            assert "not empty" in cardsite(old, "restore", "-", input=backup, status=1)
            cardsite(new, "restore", "-", input=backup)

        guest.move()
        site.stop()
        site.env |= new
        site.start()
        guest.open(table)
        assert (guest.version, guest.legal) == before
        assert guest.move() > before[0]


def test_the_wrong_folder_is_not_backed_up_as_an_empty_site(tmp_path):
    assert "There is no site" in cardsite({}, "backup", tmp_path / "backup.zip", "--data", tmp_path, status=1)
    assert not (tmp_path / "backup.zip").exists()


def test_a_damaged_database_is_not_called_saved(tmp_path):
    cardsite({}, "manage", "--data", tmp_path, "migrate")
    with closing(sqlite3.connect(file := tmp_path / "cardsite.sqlite3")) as database:
        [[page]] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'rooms_room'")
        [[size]] = database.execute("PRAGMA page_size")
    with file.open("r+b") as pages:
        pages.seek((page - 1) * size)
        pages.write(b"\xff" * 100)
    said = cardsite({}, "backup", tmp_path / "backup.zip", "--data", tmp_path, status=1)
    assert "damaged" in said or "malformed" in said
    assert not (tmp_path / "backup.zip").exists()
