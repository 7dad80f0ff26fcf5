import ast
import sys
import tomllib
from importlib.metadata import packages_distributions

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.harness.processes import ROOT

OURS = {"cardsite", "games", "lobby"}


def test_every_package_that_the_site_imports_is_declared():
    imported = set()
    for file in (file for package in OURS for file in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {each.name.partition(".")[0] for each in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.partition(".")[0])
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    declared, owners = (
        {canonicalize_name(Requirement(each).name) for each in listed},
        packages_distributions(),
    )
    others = imported - OURS - sys.stdlib_module_names
    assert "twisted" in others
    assert {name for name in others if declared.isdisjoint(map(canonicalize_name, owners[name]))} == set()
