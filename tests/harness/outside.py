"""Data that is not the project's own, kept in the folder that CARDSITE_TEST_DATA names."""

import os
from pathlib import Path

import pytest


def outside_file(name):
    folder = os.environ.get("CARDSITE_TEST_DATA")
    if not folder or not (Path(folder) / name).exists():
        pytest.skip(f"needs {name} in the folder that CARDSITE_TEST_DATA names", allow_module_level=True)
    return Path(folder) / name
