"""The tree shows the stages, imports run one way, and files stay small."""

import ast
import re
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import cardgen
from cardgen.core.options import OPTIONS, Options
from cardgen.games import GAMES, options_of

PACKAGE = Path(cardgen.__file__).parent
SOURCES = {
    path.relative_to(PACKAGE).with_suffix("").as_posix().replace("/", "."): path for path in PACKAGE.rglob("*.py")
}
# From the bottom up. Those on one level do not import each other.
LEVELS = [
    "version",
    "core",
    "inputs",
    "language",
    "typesetting",
    "drawing",
    "pieces",
    "printing games storage",
    "decks",
    "checking",
    "building",
    "export",
    "commands",
    "api studio",
    "cli __init__",
    "__main__",
]
_READERS = ("games.custom.checks", "games.custom.claims", "games.bingo.checks", "pieces.glimpses", "pieces.recognition")
_WAYS_IN = ("api", "__init__")
LEVEL = {name: level for level, names in enumerate(LEVELS) for name in names.split()}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def stage(module):
    """A game's commands stand above the stages that they run."""
    return "commands" if re.match(r"games\.\w+\.commands\b", module) else module.split(".")[0]


EDGES = [(module, imported) for module, path in SOURCES.items() for imported in imports(path)]
OWN = [(module, imported.removeprefix("cardgen.")) for module, imported in EDGES if imported.startswith("cardgen.")]


def game_of(module):
    return next((name for name, package in GAMES.items() if f"cardgen.{module}.".startswith(f"{package}.")), None)


def used_by(*prefixes):
    return {imported for module, imported in OWN if module.startswith(prefixes)}


def test_nothing_lies_loose():
    assert {module for module in SOURCES if "." not in module} == {"__init__", "__main__", "api", "version"}


def test_imports_point_down():
    between = [(module, imported) for module, imported in OWN if stage(module) != stage(imported)]
    assert [edge for edge in between if LEVEL[stage(edge[1])] >= LEVEL[stage(edge[0])]] == []


def test_no_imports_run_in_a_circle():
    """Not even those that are put off, or that are only for types."""
    modules = {module.removesuffix(".__init__") for module in SOURCES}
    needs = defaultdict(set)
    for module, imported in OWN:
        needs[module.removesuffix(".__init__")].add(imported if imported in modules else imported.rpartition(".")[0])
    TopologicalSorter(needs).prepare()


def test_no_game_imports_another():
    assert [
        edge for edge in OWN if edge[0].startswith("games") and game_of(edge[1]) not in (None, game_of(edge[0]))
    ] == []


def test_only_the_api_names_a_game():
    outside = [edge for edge in OWN if stage(edge[0]) not in ("games", "commands", "api")]
    assert [edge for edge in outside if game_of(edge[1])] == []
    files = [path for path in PACKAGE.rglob("*.*") if path.suffix in (".py", ".js", ".html", ".css")]
    naming = {
        path.relative_to(PACKAGE).parts[0]
        for path in files
        if re.search("codenames|spy.alley", path.read_text("utf-8"))
    }
    assert naming <= {"games", "api.py"}


def test_the_core_holds_nothing_of_one_game():
    """No term or option of a game in its code, and no module that one game alone uses."""
    terms = {"spymaster", "spymasters", "assassin", "nation", "nations", "grids", "keycards", "ticket", "tickets"}
    options = set(options_of())
    core = {module: path for module, path in SOURCES.items() if LEVEL["pieces"] <= LEVEL[stage(module)]}
    core = {module: path for module, path in core.items() if not game_of(module) and stage(module) not in _WAYS_IN}
    assert {(module, word) for module, path in core.items() for word in _words_in_code(path) & terms} == set()
    read = {
        name
        for path in core.values()
        for name in re.findall(r"options\.own(?:\.get\(|\[)\"(\w+)", path.read_text("utf-8"))
    }
    assert read == set()
    assert options & {*OPTIONS, *Options._fields} == set()

    def users(module):
        return {game_of(user) for user, imported in OWN if f"{imported}.".startswith(f"{module}.")}

    stages = ("pieces", "decks", "checking", "building")
    assert [
        module for module in core if stage(module) in stages and len(users(module)) == 1 and any(users(module))
    ] == []


def _words_in_code(path):
    """In its names, and in the strings that are one word."""
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    names = [getattr(node, field, None) for node in nodes for field in ("id", "attr", "name", "arg", "value")]
    names = [name for name in names if isinstance(name, str) and name.isidentifier()]
    return {word.lower() for name in names for word in re.findall("[A-Z]?[a-z]+|[A-Z]+", name)}


def test_rules_know_nothing_of_drawing():
    rules = ("keys.", "rules", "layouts", "key_files", "setup", "bank", "movement", "playability", "simulation")
    modules = [f"games.{game}.{name}" for game in ("codenames", "spy_alley") for name in rules]
    assert [name for name in used_by(*modules) if name.startswith("drawing") or ".art" in name] == []


def test_reading_back_shares_no_code_with_art_or_imposition():
    shared = ("drawing", "printing", "typesetting", "pieces.parts", "pieces.job", "games.common")
    used = used_by("checking", "games.codenames.checks", "games.codenames.claims", *_READERS)
    assert [name for name in used if name.startswith(shared) or ".art" in name] == []


def test_art_holds_no_colour_and_only_the_writer_knows_pdf():
    texts = {module: path.read_text("utf-8") for module, path in SOURCES.items()}
    art = {module: text for module, text in texts.items() if ".art." in module or module.startswith("games.common")}
    assert [module for module, text in art.items() if re.search("#[0-9a-f]{6}", text)] == []
    operators = r"\.operators\b|\b(BMC|Tf|W n)\b"
    assert {stage(module) for module, text in texts.items() if re.search(operators, text)} == {"printing", "checking"}


def test_each_library_has_one_home():
    def homes(library):
        return {module for module, imported in EDGES if imported.split(".")[0] == library}

    assert homes("reportlab") == {"printing.pdf_file"}
    assert homes("flask") | homes("werkzeug") == {"studio.app", "studio.guards"}
    assert {stage(module) for module in homes("click")} == {"cli", "storage"}


def test_files_stay_small():
    lengths = {module: len(path.read_text("utf-8").splitlines()) for module, path in SOURCES.items()}
    assert {module: length for module, length in lengths.items() if length > 300} == {}


def test_no_two_classes_share_a_name():
    homes = defaultdict(list)
    for module, path in SOURCES.items():
        for name in re.findall(r"^class ([A-Z]\w*)", path.read_text("utf-8"), re.MULTILINE):
            homes[name].append(module)
    assert {name: modules for name, modules in homes.items() if len(modules) > 1} == {}
