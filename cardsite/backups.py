"""A backup is one zip file: a consistent copy of the database, and the key that signs sessions."""

import os
import shutil
import sqlite3
import subprocess
import tempfile
import zipfile
import zlib
from contextlib import closing
from pathlib import Path
from typing import IO

from django.conf import settings
from django.db import DatabaseError, connection

from cardsite import startup
from cardsite.errors import SetupError

KEY = "secret-key"
COPIES = {"sqlite": "cardsite.sqlite3", "postgresql": "cardsite.pgdump"}


def write(target: IO[bytes]) -> None:
    """Safe while the site runs."""
    if not _has_tables():
        raise SetupError(f"There is no site in the database {_name()}. See --data and DATABASE_URL.")
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        copy = Path(folder) / COPIES[connection.vendor]
        if connection.vendor == "sqlite":
            _copy_sqlite(_name(), str(copy))
        else:
            _run("pg_dump", "--format=custom", f"--file={copy}")
            _run("pg_restore", f"--file={os.devnull}", str(copy), connected=False)
        with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(copy, copy.name)
            archive.writestr(KEY, settings.SECRET_KEY)


def restore(source: IO[bytes]) -> str:
    """Only into an empty database, so that nothing can be lost. Returns the backup's secret key."""
    if _has_tables():
        raise SetupError(f"The database {_name()} is not empty. Restore into a new data folder or database.")
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        copy = Path(folder) / COPIES[connection.vendor]
        key = _unpack(source, copy)
        (settings.DATA_DIR / KEY).touch(mode=0o600)
        if connection.vendor == "sqlite":
            _copy_sqlite(str(copy), _name())
        else:
            _run("pg_restore", "--single-transaction", "--no-owner", "--no-privileges", str(copy))
    (settings.DATA_DIR / KEY).write_text(f"{key}\n", "utf-8")
    return key


def _unpack(source: IO[bytes], copy: Path) -> str:
    # A zip file is read from its end, which a pipe cannot do.
    with tempfile.TemporaryFile(dir=copy.parent) as whole:
        shutil.copyfileobj(source, whole)
        try:
            with zipfile.ZipFile(whole) as archive:
                for vendor, name in COPIES.items():
                    if name != copy.name and name in archive.namelist():
                        raise SetupError(
                            f"That backup is of {vendor}, and this site uses {connection.vendor}."
                        )
                archive.extract(copy.name, copy.parent)
                return archive.read(KEY).decode()
        except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, UnicodeError) as error:
            raise SetupError("That file is damaged, or was not made by `cardsite backup`.") from error


def _name() -> str:
    return str(connection.settings_dict["NAME"])


def _has_tables() -> bool:
    try:
        with startup.migration_lock():
            return bool(connection.introspection.table_names())
    except DatabaseError as error:
        raise startup.database_error(error) from error
    finally:
        connection.close()


def _copy_sqlite(source: str, target: str) -> None:
    try:
        with closing(sqlite3.connect(source, 20)) as old, closing(sqlite3.connect(target, 20)) as new:
            old.backup(new)
            [verdict] = new.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.Error as error:
        raise SetupError(f"Cannot copy the database: {error}.") from error
    if verdict != "ok":
        raise SetupError(f"The database is damaged: {' '.join(verdict.split())}.")


def _run(program: str, *arguments: str, connected: bool = True) -> None:
    from psycopg.conninfo import make_conninfo

    given = connection.get_connection_params()
    params = {name: str(value) for name, value in given.items() if isinstance(value, str | int)}
    # Anyone on the machine can read a command line.
    env = os.environ | ({"PGPASSWORD": params.pop("password")} if "password" in params else {})
    server = ["--no-password", f"--dbname={make_conninfo(**params)}"] if connected else []
    command = [program, *server, *arguments]
    try:
        done = subprocess.run(command, env=env, capture_output=True, text=True, errors="replace")
    except FileNotFoundError as error:
        raise SetupError(f"{program} is not installed. It comes with PostgreSQL's client tools.") from error
    if done.returncode:
        raise SetupError(f"{program} failed: {' '.join(done.stderr.split())}")
