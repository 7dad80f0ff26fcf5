"""The site's settings, cut off from the environment and the data folder of whoever runs the tests."""

import atexit
import os
import shutil
import sys
import tempfile

from tests.harness.processes import COMPILED

_folder = tempfile.mkdtemp(prefix="cardsite-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
for _name in list(os.environ):
    if _name.startswith(("CARDSITE_", "DATABASE_URL", "REDIS_URL")) and "_TEST_" not in _name:
        del os.environ[_name]
os.environ |= {"CARDSITE_DATA": _folder, "NUMBA_CACHE_DIR": str(COMPILED)}
os.environ["DATABASE_URL"] = os.environ.get("CARDSITE_TEST_DATABASE_URL", "")
if "--postgresql" in sys.argv:
    # conftest.py starts the server and puts in its port.
    os.environ["DATABASE_URL"] = "postgres://cardsite@127.0.0.1:1/postgres"

from cardsite.settings import *

RUN_WORKER = False
BOT_DELAY = 0.0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Importing Daphne installs an event loop of its own.
INSTALLED_APPS = [app for app in INSTALLED_APPS if app != "daphne"]

if not os.environ["DATABASE_URL"]:
    # A file, because threads cannot share an in-memory database while they write.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
