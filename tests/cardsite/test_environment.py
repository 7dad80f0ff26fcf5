import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from django.db import connection

from cardsite import environment
from cardsite.errors import SetupError

READERS = {
    "CARDSITE_URL": environment.site_url,
    "CARDSITE_BOT_DELAY": lambda: environment.factor("CARDSITE_BOT_DELAY"),
    "CARDSITE_RATE_LIMITS": lambda: environment.switch("CARDSITE_RATE_LIMITS", default=True),
    "DATABASE_URL": lambda: environment.database(Path("/data")),
    "REDIS_URL": environment.redis_url,
}


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("CARDSITE_URL", "", ""),
        ("CARDSITE_URL", " HTTPS://Cards.Example.org:443/ ", "https://cards.example.org"),
        ("CARDSITE_URL", "http://[::1]:8000", "http://[::1]:8000"),
        ("CARDSITE_URL", "https://bücher.example", "https://xn--bcher-kva.example"),
        ("CARDSITE_BOT_DELAY", "", 1),
        ("CARDSITE_BOT_DELAY", "0", 0),
        ("CARDSITE_BOT_DELAY", "0.5", 0.5),
        ("CARDSITE_RATE_LIMITS", "", True),
        ("CARDSITE_RATE_LIMITS", "OFF\r", False),
    ],
)
def test_a_setting_is_read_as_people_write_it(monkeypatch, name, text, value):
    monkeypatch.setenv(name, text)
    assert READERS[name]() == value


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("CARDSITE_URL", "cards.example.org"),
        ("CARDSITE_URL", "https://example.org/cards"),
        ("CARDSITE_URL", "https://example.org:port"),
        ("CARDSITE_URL", "https://*"),
        ("CARDSITE_URL", "https://me:hunter2@example.org"),
        ("CARDSITE_BOT_DELAY", "slow"),
        ("CARDSITE_BOT_DELAY", "-1"),
        ("CARDSITE_BOT_DELAY", "nan"),
        ("CARDSITE_RATE_LIMITS", "maybe"),
        ("DATABASE_URL", "cards.db"),
        ("DATABASE_URL", "mysql://me:hunter2@localhost/cards"),
        ("DATABASE_URL", "postgres://me:hunter2@localhost:port/cards"),
        ("DATABASE_URL", "sqlite://:memory:"),
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://:hunter2@localhost?ssl=true"),
        ("REDIS_URL", "redis://:hunter2@localhost:port"),
    ],
)
def test_a_bad_setting_is_named_without_repeating_a_password(monkeypatch, name, text):
    monkeypatch.setenv(name, text)
    with pytest.raises(SetupError, match=name) as refusal:
        READERS[name]()
    assert "hunter2" not in str(refusal.value)


def test_postgresql_is_pooled_and_keeps_the_options_in_its_url(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://me@localhost/cards?sslmode=require")
    options = READERS["DATABASE_URL"]()["OPTIONS"]
    assert options["pool"]
    assert options["sslmode"] == "require"


def test_sqlite_has_a_write_ahead_log_and_waits_for_other_writers(tmp_path, monkeypatch, django_db_blocker):
    from django.db.backends.sqlite3.base import DatabaseWrapper

    monkeypatch.delenv("DATABASE_URL")
    sqlite = DatabaseWrapper(connection.settings_dict | environment.database(tmp_path), "scratch")
    with django_db_blocker.unblock(), sqlite.cursor() as cursor:
        pragmas = [
            cursor.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("journal_mode", "synchronous", "busy_timeout")
        ]
    sqlite.close()
    assert pragmas == ["wal", 1, 20_000]
    assert sqlite.transaction_mode == "IMMEDIATE"


def test_one_private_secret_key_is_made_however_many_start_at_once(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        [key] = set(pool.map(environment.secret_key, [tmp_path] * 8))
    assert len(key) >= 50
    if os.name == "posix":
        assert (tmp_path / "secret-key").stat().st_mode & 0o077 == 0


def test_an_operators_secret_key_is_not_written_down(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDSITE_SECRET_KEY", "mine")
    assert environment.secret_key(tmp_path) == "mine"
    assert not list(tmp_path.iterdir())


def test_sites_on_different_databases_of_one_redis_do_not_hear_each_other():
    urls = ("redis://host", "redis://host/0", "redis://host/1", "redis://host?db=1")
    live, same, staging, too = (environment.channel_layer(url)["CONFIG"]["prefix"] for url in urls)
    assert live == same != staging == too


def test_a_sender_that_django_would_refuse_is_refused_at_the_start(monkeypatch):
    monkeypatch.setenv("CARDSITE_MAIL_URL", "smtp://mail.example.org")
    for sender in ("Bridge Club, Patan <c@example.org>", "cards", "a@example.org\nBcc: b@example.org"):
        monkeypatch.setenv("CARDSITE_MAIL_FROM", sender)
        with pytest.raises(SetupError, match="goes in quotes"):
            environment.mail("https://example.org")
    monkeypatch.setenv("CARDSITE_MAIL_FROM", sender := '"Bridge Club, पाटन" <c@example.org>')
    assert environment.mail("https://example.org")["sender"] == sender
