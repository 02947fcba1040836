"""The declared dependencies are those that the source uses."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parent.parent
NEVER_IMPORTED = {"httptools"}  # uvicorn uses it if it is there


def imported():
    for file in ROOT.glob("src/**/*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module


def project_name(requirement):
    return re.match(r"[\w-]+", requirement)[0].lower().replace("_", "-")


def test_what_is_imported_is_declared_and_nothing_else():
    packages = {name.partition(".")[0] for name in imported()} - {"treadle", *sys.stdlib_module_names}
    providers = packages_distributions()
    offers = {package: set(map(project_name, providers[package])) for package in packages}
    declared = set(map(project_name, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]))
    assert [package for package, projects in offers.items() if not projects & declared] == []
    assert declared.difference(*offers.values()) == NEVER_IMPORTED
