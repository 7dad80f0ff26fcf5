import gc
import os
import re

import pytest

from tests.harness.services import PostgreSQL
from tests.harness.sizes import LONG

ON_POSTGRESQL = re.compile(
    r"/test_(races|migrations|merging|deleting|\w+_queries|prepared|jobs|limits|arrivals|timers|ranking|queue"
    r"|listings|running|entering|weekly|names|loop)\.py|records/test_pages|tables/test_moves"
)
"""The tests of locks, migrations and queries. The rest are as if marked `sqlite_only`."""


def pytest_addoption(parser):
    parser.addoption(
        "--postgresql", action="store_true", help="run only the database tests, on a PostgreSQL of their own"
    )


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "sqlite_only: a long case whose queries a shorter one runs on PostgreSQL"
    )
    config.addinivalue_line(
        "markers", "long: a further case of what a kept one checks, for CARDSITE_TEST_LONG"
    )
    # Django makes cyclic garbage so fast that the usual threshold spends much of a run collecting it.
    gc.set_threshold(20_000, 20, 20)


def is_wanted(item, postgresql):
    if postgresql and not uses_the_database(item):
        return False
    sqlite_only = item.get_closest_marker("sqlite_only") or not ON_POSTGRESQL.search(item.nodeid)
    return LONG or not (item.get_closest_marker("long") or (postgresql and sqlite_only))


def uses_the_database(item):
    return item.get_closest_marker("django_db") or "_django_db_helper" in item.fixturenames


def pytest_collection_modifyitems(config, items):
    postgresql = config.getoption("--postgresql")
    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item, postgresql)])
    items[:] = [item for item in items if is_wanted(item, postgresql)]


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request, django_db_modify_db_settings):
    if not request.config.getoption("--postgresql"):
        yield
        return
    from django.db import connection

    assert connection.vendor == "postgresql"
    with PostgreSQL() as server:
        connection.settings_dict["PORT"] = server.port
        yield


def fail_if_skipped(report):
    """CI installs everything that a test may need, so a skip there is a test that silently never runs."""
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return fail_if_skipped((yield))
