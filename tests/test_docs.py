"""The docs are true: their examples run, their links lead somewhere, and they cover every option and limit."""

import re
import shlex
import shutil
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from cardgen import check
from cardgen.cli.commands import cli
from cardgen.core import limits
from cardgen.core.bundled import FONTS
from cardgen.decks.format import grammar
from cardgen.games import GAMES, game_named
from tests.support.files import write

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}
EXAMPLES = {path: re.findall(r"(?ms)^```(sh|yaml|python)\n(.*?)^```", text) for path, text in PAGES.items()}


def page(name):
    return PAGES[ROOT / "docs" / name]


@pytest.fixture
def readers_files():
    """What the examples suppose a reader to have."""
    words = [f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]
    for name in ("spelling.txt", "lista.csv"):
        write(name, "\n".join(words))
    shutil.copytree(ROOT / "examples", "examples")
    workbook = openpyxl.Workbook()
    for word in words:
        workbook.active.append([word])
    workbook.save("class.xlsx")
    Path("photos").mkdir()
    for index in range(20):
        Image.new("RGB", (400, 400), (index * 12, 90, 200)).save(f"photos/{index}.jpg")
    Image.linear_gradient("L").resize((2400, 1800)).save("map.png")
    write("rules.md", "# Setting up\n\nTake 3 {fruit}.")
    shutil.copy(FONTS / "NotoSansThai-SemiBold.ttf", "NotoSansKhmer-Bold.ttf")


@pytest.mark.slow
@pytest.mark.parametrize("path", [path for path, blocks in EXAMPLES.items() if blocks], ids=lambda path: path.stem)
def test_examples_run(path, cardgen, readers_files):
    for kind, block in EXAMPLES[path]:
        if kind == "python":
            exec(block, {})
        elif kind == "yaml":
            named = re.match(r"# (\S+\.yaml)\n", block)
            report = check(write(named[1] if named else "example.yaml", block))
            assert report.ok, report
        else:
            lines = (shlex.split(line, comments=True) for line in block.splitlines())
            for program, *arguments in filter(None, lines):
                if program in ("cardgen", "scripts/run"):
                    # The studio would never return, so only its flags are tried. Its own tests start it.
                    cardgen(*arguments, *["--help"] * (arguments[0] == "studio"))
                else:
                    assert (ROOT / program).is_file()


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.stem)
def test_links_lead_somewhere(path):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[path]):
        found = (path.parent / target).resolve() if target else path
        assert found.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", PAGES[found])
            assert anchor in {re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings}


def test_every_picture_is_used_and_every_page_is_listed():
    everything = "".join(PAGES.values())
    assert [path.name for path in (ROOT / "docs/pictures").iterdir() if f"pictures/{path.name}" not in everything] == []
    assert [
        path.name for path in (ROOT / "docs").glob("*.md") if f"](docs/{path.name}) |" not in PAGES[ROOT / "README.md"]
    ] == []


def test_every_command_and_flag_is_described():
    commands = {name: cli.get_command(None, name) for name in cli.list_commands(None)}
    flags = {flag for command in commands.values() for one in command.params for flag in one.opts if flag[0] == "-"}
    names = [*(f"cardgen {name}" for name in commands), *flags]
    assert [name for name in names if name not in page("commands.md")] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_deck_key_is_described(game):
    headings = {
        "codenames": "The word game",
        "spy-alley": "Spy Alley",
        "custom": "A game of your own",
        "bingo": "Bingo",
    }
    sections = dict(section.split("\n", 1) for section in page("decks.md").split("\n## "))
    text = sections["Every game"] + sections[headings[game]]
    assert [key for key in grammar(game_named(game)).entries if f"`{key}`" not in text] == []


def test_every_limit_is_stated():
    scales = {"": 1, " MB": 10**6, " million": 10**6}
    figures = re.findall(r"(?<= )(\d+(?:,\d{3})*)( MB| million|)", page("limits.md"))
    stated = {int(digits.replace(",", "")) * scales[unit] for digits, unit in figures}
    values = {name: value for name, value in vars(limits).items() if name.isupper() and name != "MEGABYTE"}
    assert [name for name, value in values.items() if value not in stated] == []
