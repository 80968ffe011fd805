import ast
import re
import sys

import pytest

from game.engine.rules import CHOICES
from game.urls import urlpatterns
from tests.server import ROOT

# What each package may import, besides itself and the standard library.
ALLOWED = {
    "engine": (),
    "bots": ("game.engine", "numpy"),
    "coach": ("game.engine", "game.bots"),
    "training": ("game.engine", "game.bots", "numpy", "numba", "torch"),
}


def imports(folder):
    for file in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((file, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert node.level < 2, f"{file} reaches out of its package with a relative import"
                if not node.level:
                    yield from ((file, f"{node.module}.{alias.name}") for alias in node.names)


@pytest.mark.parametrize("package", ALLOWED)
def test_imports_run_one_way(package):
    for file, name in imports(ROOT / "game" / package):
        is_standard = name.partition(".")[0] in sys.stdlib_module_names
        assert is_standard or name.startswith(ALLOWED[package]), f"{file} imports {name}"


def test_nothing_imports_the_trainer():
    names = [name for folder in ("game", "spadesweb") for _, name in imports(ROOT / folder)]
    assert not [name for name in names if name.startswith("game.training")]


def test_the_docs_list_every_rule_value_command_and_route():
    formats = (ROOT / "docs" / "formats.md").read_text(encoding="utf-8")
    commands = (ROOT / "game" / "management" / "commands").glob("[a-z]*.py")
    routes = [re.split(r"[<(]", str(route.pattern).lstrip("^"))[0] for route in urlpatterns]
    wanted = [f"`{word}`" for field, values in CHOICES.items() for word in (field, *values)]
    wanted += [f"spades {file.stem}" for file in commands] + [f"`/{route}" for route in routes]
    assert [word for word in wanted if word not in formats] == []
