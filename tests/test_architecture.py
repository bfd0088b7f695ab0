"""Imports run one way, and files stay small."""

import ast
from pathlib import Path

import cardgen

PACKAGE = Path(cardgen.__file__).parent
SOURCES = {
    path.relative_to(PACKAGE).with_suffix("").as_posix().replace("/", "."): path for path in PACKAGE.rglob("*.py")
}
LAYERS = [
    "version limits bundled geometry problems record parallel",
    "lengths reading rendering",
    "options files text wordlists",
    "drawing settings translation job",
    "pieces",
    "printing games",
    "decks verify",
    "making",
    "checking export",
    "api studio",
    "cli __init__",
    "__main__",
]
LEVEL = {name: level for level, names in enumerate(LAYERS) for name in names.split()}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


EDGES = [(module, imported) for module, path in SOURCES.items() for imported in imports(path)]
OWN = [(module, imported.removeprefix("cardgen.")) for module, imported in EDGES if imported.startswith("cardgen.")]


def test_imports_point_down():
    tops = {(module.split(".")[0], imported.split(".")[0]) for module, imported in OWN}
    upward = {
        (one, other) for one, other in tops if LEVEL[other] > LEVEL[one] or (one != other and (other, one) in tops)
    }
    assert upward == set()


def test_printing_and_games_know_nothing_of_each_other():
    assert [edge for edge in OWN if {edge[0].split(".")[0], edge[1].split(".")[0]} == {"printing", "games"}] == []


def test_neither_game_imports_the_other():
    between = [" ".join(edge) for edge in OWN if edge[0].startswith("games")]
    assert [edge for edge in between if "codenames" in edge and "spy_alley" in edge] == []


def test_verify_shares_no_code_with_art_or_imposition():
    used = {imported for module, imported in OWN if module.startswith("verify")}
    assert [name for name in used if name.startswith(("drawing", "printing", "pieces", "text")) or ".art" in name] == []


def test_each_library_has_one_home():
    def homes(library):
        return {module.split(".")[0] for module, imported in EDGES if imported.split(".")[0] == library}

    assert (homes("reportlab"), homes("flask"), homes("click")) == ({"printing"}, {"studio"}, {"cli", "settings"})


def test_files_stay_small():
    lengths = {module: len(path.read_text("utf-8").splitlines()) for module, path in SOURCES.items()}
    assert {module: length for module, length in lengths.items() if length > 300} == {}
