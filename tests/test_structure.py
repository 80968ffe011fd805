import ast
import re
import sys

import pytest
from django.template import engines
from jinja2 import UndefinedError

from game.engine.rules import CHOICES
from game.urls import urlpatterns
from game.web.table.playback import LAST_BEAT
from tests.server import ROOT

MOST_HELD = 15  # cards, just after a pass
# Each layer may import those before it, its own libraries and the standard library.
LAYERS = ["engine", "bots", "wording", "coach", "learning", "modes", "web"]
LIBRARIES = {
    "bots": ("numpy",),
    "modes": ("django", "spadesweb.sessions"),
    "web": ("django", "jinja2", "markupsafe"),
    "training": ("numpy", "numba", "torch"),
}


def imports(folder):
    for file in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((file, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert node.level < 2, f"{file} reaches out of its package with a relative import"
                package = file.parent.relative_to(ROOT).parts if node.level else ()
                module = ".".join(filter(None, (*package, node.module)))
                yield from ((file, f"{module}.{alias.name}") for alias in node.names)


@pytest.mark.parametrize("package", [*LAYERS, "training"])
def test_imports_run_one_way(package):
    below = LAYERS[: LAYERS.index("modes" if package == "training" else package)]
    allowed = (*(f"game.{each}" for each in (package, *below)), *LIBRARIES.get(package, ()))
    for file, name in imports(ROOT / "game" / package):
        is_standard = name.partition(".")[0] in sys.stdlib_module_names
        assert is_standard or name.startswith(allowed), f"{file} imports {name}"


def test_nothing_imports_the_trainer():
    found = [*imports(ROOT / "game"), *imports(ROOT / "spadesweb")]
    importers = {file.parent.name for file, name in found if name.startswith("game.training")}
    assert importers == {"training"}


def test_the_docs_list_every_rule_value_command_and_route():
    formats = (ROOT / "docs" / "formats.md").read_text(encoding="utf-8")
    commands = (ROOT / "game" / "management" / "commands").glob("[a-z]*.py")
    routes = [re.split(r"[<(]", str(route.pattern).lstrip("^"))[0] for route in urlpatterns]
    wanted = [f"`{word}`" for field, values in CHOICES.items() for word in (field, *values)]
    wanted += [f"spades {file.stem}" for file in commands] + [f"`/{route}" for route in routes]
    assert [word for word in wanted if word not in formats] == []


def test_the_stylesheet_has_a_number_for_every_beat_and_card():
    css = (ROOT / "static" / "css" / "table" / "numbers.css").read_text(encoding="utf-8")
    wanted = dict.fromkeys(("at", "from", "until", "swept", "ready"), LAST_BEAT)
    wanted |= dict.fromkeys(("up", "down", "held", "split"), MOST_HELD)
    for name, most in wanted.items():
        assert re.findall(rf'data-{name}="(\d+)"', css) == [str(n) for n in range(most + 1)]


def test_no_template_or_script_has_a_line_too_long_to_read():
    files = [*(ROOT / "templates").rglob("*.html"), *(ROOT / "static" / "js").rglob("*.js")]
    too_long = {
        file.name
        for file in files
        for line in file.read_text(encoding="utf-8").splitlines()
        if len(line) > 120 and not re.search(r'"[Mm][\d.-]', line)  # a drawing's path
    }
    assert too_long == set()


def test_templates_escape_text_and_refuse_a_name_that_is_not_defined():
    (engine,) = engines.all()
    assert engine.from_string("{{ text }}").render({"text": "<b>"}) == "&lt;b&gt;"
    with pytest.raises(UndefinedError):
        engine.from_string("{{ misspelt }}").render()


def test_no_style_uses_the_text_decoration_shorthand_that_safari_ignores():
    for file in (ROOT / "static" / "css").rglob("*.css"):
        assert not re.search(r"text-decoration: [\w-]+ \w", file.read_text(encoding="utf-8")), file
