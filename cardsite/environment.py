"""Settings read from the environment. A blank variable is unset; a bad one raises `SetupError`."""

import math
import os
import re
import secrets
import tempfile
import warnings
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import dj_database_url
import platformdirs
from filelock import FileLock

from cardsite import network
from cardsite.errors import SetupError

SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def switch(name: str, *, default: bool) -> bool:
    value = text(name).lower()
    if not value:
        return default
    if value in ("on", "true", "yes", "1"):
        return True
    if value in ("off", "false", "no", "0"):
        return False
    raise SetupError(f"{name} must be on or off, not {text(name)!r}.")


def factor(name: str) -> float:
    try:
        value = float(text(name) or 1)
    except ValueError:
        value = math.nan
    if not 0 <= value <= 100:
        raise SetupError(f"{name} must be a number from 0 to 100, not {text(name)!r}.")
    return value


def data_folder() -> Path:
    """The data folder, created if need be and known to be writable."""
    folder = Path(text("CARDSITE_DATA") or platformdirs.user_data_dir("cardsite", appauthor=False))
    folder = folder.expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        reason = "it is a file" if folder.is_file() else error.strerror
        raise SetupError(
            f"Cannot write to the data folder {folder}: {reason}. See --data and CARDSITE_DATA."
        ) from error
    return folder


def secret_key(folder: Path) -> str:
    """The operator's key, or else one made once for every process that shares `folder`."""
    if key := text("CARDSITE_SECRET_KEY"):
        return key
    file = folder / "secret-key"
    try:
        with FileLock(folder / "secret-key.lock"):
            file.touch(mode=0o600)
            if not (key := file.read_text("utf-8", "replace").strip()):
                key = secrets.token_urlsafe(50)
                file.write_text(f"{key}\n")
    except OSError as error:
        raise SetupError(f"Cannot keep the secret key in {file}: {error.strerror}.") from error
    return key


def site_url() -> str:
    """CARDSITE_URL as a browser writes it in an Origin header, or ""."""
    if not (value := text("CARDSITE_URL")):
        return ""
    wrong = SetupError(
        "CARDSITE_URL must be an http:// or https:// address with no path, such as https://cards.example.org."
    )
    try:
        url = urlsplit(value)
        port, host = url.port, (url.hostname or "").encode("idna").decode()
    except ValueError as error:
        raise wrong from error
    extras = url.path.strip("/") or url.query or url.fragment or url.username
    if url.scheme not in ("http", "https") or extras or not re.fullmatch(r"[a-z0-9.:-]+", host):
        raise wrong
    usual = port in (None, 443 if url.scheme == "https" else 80)
    return f"{url.scheme}://{network.in_url(host)}" + ("" if usual else f":{port}")


def mail(site: str) -> dict[str, Any]:
    """The mail server and the sender. Empty if the site sends no mail."""
    if not (value := text("CARDSITE_MAIL_URL")):
        return {}
    ports = {"smtp": 587, "smtps": 465, "smtp+plain": 25}
    wrong = SetupError(
        "CARDSITE_MAIL_URL must look like smtp://user:password@host:587, or start with smtps:// or "
        "smtp+plain://, with special characters percent-encoded."
    )
    try:
        url = urlsplit(value)
        port = url.port
    except ValueError:
        raise wrong from None
    if url.scheme not in ports or not url.hostname or url.path.strip("/") or url.query or url.fragment:
        raise wrong
    if not site:
        raise SetupError("CARDSITE_MAIL_URL needs CARDSITE_URL, the address for the links that are mailed.")
    sender = _sender()
    return {
        "scheme": url.scheme,
        "host": url.hostname,
        "port": port or ports[url.scheme],
        "user": unquote(url.username or ""),
        "password": unquote(url.password or ""),
        "sender": sender,
    }


def _sender() -> str:
    """Checked as Django checks it for each mail."""
    from django.core.mail.message import sanitize_address

    sender = text("CARDSITE_MAIL_FROM")
    with suppress(ValueError):
        if "@" in sanitize_address(sender, "utf-8"):
            return sender
    raise SetupError(
        "CARDSITE_MAIL_URL needs CARDSITE_MAIL_FROM, an address such as cards@example.org. "
        'A name with a comma goes in quotes: "Bridge Club, Patan" <cards@example.org>.'
    )


def trusted_proxies() -> list[IPv4Network | IPv6Network]:
    try:
        entries = text("CARDSITE_TRUSTED_PROXIES").replace(",", " ").split()
        return [ip_network(entry, strict=False) for entry in entries]
    except ValueError as error:
        raise SetupError(
            f"CARDSITE_TRUSTED_PROXIES must list addresses or networks, as in 127.0.0.1,10.0.0.0/8: {error}."
        ) from error


def metrics_address() -> tuple[str, int] | None:
    if not (value := text("CARDSITE_METRICS")):
        return None
    host, _, port = value.rpartition(":")
    if not re.fullmatch(r"[0-9]{1,5}", port) or int(port) > 65535:
        raise SetupError(f"CARDSITE_METRICS must be a port, or an address and a port, not {value!r}.")
    return host.strip("[]") or "127.0.0.1", int(port)


def database(folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": SQLITE, "NAME": str(folder / "cardsite.sqlite3")}
    if url := text("DATABASE_URL"):
        wrong = SetupError(
            "DATABASE_URL must look like postgres://user:password@host/name or sqlite:////path/to/file, "
            "with special characters percent-encoded."
        )
        try:
            with warnings.catch_warnings(action="ignore"):
                config = dict(dj_database_url.parse(url))
        except ValueError as error:
            raise wrong from error
        # Each thread would have an in-memory database of its own.
        if config["ENGINE"] not in (SQLITE, POSTGRESQL) or config["NAME"] in ("", ":memory:"):
            raise wrong
    if config["ENGINE"] == SQLITE:
        # Opening the file costs more than a move, so long-lived threads keep theirs open.
        config["CONN_MAX_AGE"] = None
        options = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
        }
    else:
        # PgBouncer gives each transaction any connection, and a server's cursor lives on just one.
        config["CONN_HEALTH_CHECKS"] = config["DISABLE_SERVER_SIDE_CURSORS"] = True
        options = {
            "connect_timeout": 5,
            # Without these, a thread waits many minutes for a host that has vanished.
            "tcp_user_timeout": 10_000,
            "keepalives_idle": 5,
            "keepalives_interval": 2,
            # The pool's pause between attempts doubles until `reconnect_timeout`, outlasting an outage.
            "pool": {"min_size": 2, "max_size": 17, "timeout": 3, "reconnect_timeout": 1},
        }
    return config | {"OPTIONS": options | config.get("OPTIONS", {})}


def redis_url() -> str:
    if not (value := text("REDIS_URL")):
        return ""
    from redis.asyncio import ConnectionPool  # slow to import, and most sites have no Redis

    try:
        # It does not connect yet.
        ConnectionPool.from_url(value).make_connection()  # type: ignore[no-untyped-call]
    except Exception as error:
        raise SetupError(
            "REDIS_URL must look like redis://host:6379/0, or start with rediss:// for TLS, "
            "and have no option that redis-py lacks."
        ) from error
    return value


def channel_layer(redis: str) -> dict[str, Any]:
    if not redis:
        return {"BACKEND": "channels.layers.InMemoryChannelLayer", "CONFIG": {"capacity": 10_000}}
    from redis.asyncio import ConnectionPool

    # Pub/sub ignores the database's number, so a staging copy would hear the live site.
    number = ConnectionPool.from_url(redis).connection_kwargs.get("db", 0)
    config = {"hosts": [redis], "prefix": f"cardsite.{number}."}
    return {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": config}
