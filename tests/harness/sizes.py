"""Tests that run every game take one small case of each, unless CARDSITE_TEST_LONG is set."""

import os

LONG = bool(os.environ.get("CARDSITE_TEST_LONG"))
