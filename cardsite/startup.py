"""What `serve` and `worker` do first: load the settings, reach the services and migrate the database."""

import argparse
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

import django
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from filelock import FileLock

from cardsite.errors import SetupError

# Any number will do that nothing else in the database locks on.
MIGRATION_LOCK = int.from_bytes(b"cardsite")
# Loading makes many objects and little garbage. Python would look for it after every 700.
OBJECTS_BETWEEN_COLLECTIONS = 100_000


def add_data_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        metavar="DIR",
        help="the folder for the database and the secret key (default: CARDSITE_DATA, or your data folder)",
    )


def configure(data: str | None) -> None:
    if data:
        os.environ["CARDSITE_DATA"] = data
    os.environ["DJANGO_SETTINGS_MODULE"] = "cardsite.settings"
    os.environ["CARDSITE_DEBUG"] = "off"
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    django.setup()


def prepare(data: str | None) -> None:
    """Set Django up on a migrated database, or raise `SetupError`. Any number may do so at once."""
    configure(data)
    migrate()
    if settings.REDIS_URL:
        warn_if_redis_is_down()


def migrate() -> None:
    try:
        with migration_lock():
            call_command("migrate", interactive=False, verbosity=0)
    except (DatabaseError, OSError) as error:
        raise database_error(error) from error
    finally:
        connection.close()


def migration_lock() -> AbstractContextManager[object]:
    if connection.vendor == "postgresql":
        return postgresql_lock()
    return FileLock(f"{connection.settings_dict['NAME']}.lock")


@contextmanager
def postgresql_lock() -> Iterator[None]:
    import psycopg

    # Not from the pool, which would retry for a while and then report only a timeout.
    try:
        holder = psycopg.connect(**connection.get_connection_params())
    except psycopg.Error as error:
        raise database_error(error) from error
    with holder:
        # It ends with this transaction. A session's lock would stay behind on one of PgBouncer's connections.
        holder.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
        yield


def database_error(error: Exception) -> SetupError:
    reason = " ".join(str(error).partition("\n")[0].split())
    return SetupError(f"Cannot use the database {connection.settings_dict['NAME']}: {reason}")


def warn_if_redis_is_down() -> None:
    """Moves commit without Redis, so its absence is no reason to stay down."""
    import redis

    try:
        with redis.Redis.from_url(settings.REDIS_URL, socket_connect_timeout=2, socket_timeout=2) as client:
            client.ping()
    except redis.RedisError as error:
        print(f"cardsite: Pages will lag until Redis answers at REDIS_URL: {error}", file=sys.stderr)
