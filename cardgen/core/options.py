"""The options that all games share, declared once for the command line, the studio and the Python API.

`cardgen --help` imports this module, so it must stay light.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from os import PathLike, fspath
from typing import Any, NamedTuple, Self, TypeVar

from cardgen.core import limits
from cardgen.core.bundled import languages
from cardgen.core.geometry import Point, Size
from cardgen.core.lengths import CARD_SIZES, PAPERS, SCREEN, parse_length, parse_offset, parse_size
from cardgen.core.parsers import address, language_tag, one_of, part_names, whole_number
from cardgen.core.precut import PreCut, precut_named, precut_stock
from cardgen.core.problems import CardgenError, Problem, Where, error, msg, unknown

SIDES = ("long", "short", "manual", "fold", "single")
INKS = ("colour", "low", "mono")
CASES = ("upper", "typed")
MARKS = ("lines", "corners", "none")
SILHOUETTES = ("silhouette", "silhouette-alpha")
ADVICE = ("command", "studio")
CUTTERS = (*SILHOUETTES, "svg")
PAPER_NAMES = {**PAPERS, "screen": SCREEN}
MOST_SEED = 2**63 - 1
PRINTER_OPTIONS = ("paper", "sides", "margin", "back_offset")
"""These describe the printer, so they can be saved and never stand in a deck."""
Own = TypeVar("Own", bound=NamedTuple)


class SizeChoice(NamedTuple):
    piece: str | None
    size: Size
    named: bool
    """A named size is turned to lie the way its piece does."""


class Selection(NamedTuple):
    piece: str | None
    ranges: tuple[range, ...]
    """Empty for every piece of the kind."""


class Condition(NamedTuple):
    column: str
    value: str

    def __str__(self) -> str:
        return f"{self.column}={self.value}"


class Options(NamedTuple):
    """Parsed values. None leaves the choice to the deck."""

    seed: int | None = None
    lang: str | None = None
    count: int | None = None  # type: ignore[assignment]  # hides tuple.count, which nothing needs
    case: str | None = None
    theme: str | None = None
    font: tuple[str, ...] = ()
    title_font: str | None = None
    column: tuple[str, ...] = ()
    list: tuple[str, ...] = ()
    separator: str | None = None
    encoding: str | None = None
    skip: int | None = None
    where: tuple[Condition, ...] = ()
    back_column: str | None = None
    hint_column: str | None = None
    size: tuple[SizeChoice, ...] = ()
    parts: tuple[str, ...] = ()
    """Empty for all."""
    ink: str = "colour"
    paper: Size | None = PAPERS["a4"]
    """None for `card`: each piece on a page of its own size."""
    precut: PreCut | None = None
    """The stock that `--paper` names. `paper` is then the size of its sheets."""
    card: Size | None = None
    """The size that the stock gives to cards. A reprint keeps it on any paper."""
    sides: str = "long"
    margin: float = 5
    bleed: float | None = None
    marks: str = "lines"
    cutter: str | None = None
    back_offset: Point = (0.0, 0.0)
    only: tuple[Selection, ...] = ()
    dpi: int | None = None
    base_url: str | None = None
    advice: str = "command"
    own: Mapping[str, Any] = {}
    """Those that a game declares, where they differ from the usual."""
    is_sketch: bool = False
    """Only the sizes and numbers of the pieces are wanted, so a game need take no care in dealing them."""

    @property
    def is_for_studio(self) -> bool:
        """Whoever reads the advice has the studio's page, and no terminal."""
        return self.advice == "studio"

    def of(self, kind: type[Own]) -> Own:
        """A game's own options, as the tuple in which it gives their types and their usual values."""
        return kind(**{name: self.own[name] for name in kind._fields if name in self.own})  # type: ignore[call-overload,no-any-return]

    def without(self, *own: str) -> Self:
        return self._replace(own={name: value for name, value in self.own.items() if name not in own})

    def with_own(self, **values: object) -> Self:
        return self._replace(own={**self.own, **values})


class Option(NamedTuple):
    name: str
    metavar: str | None
    """None for a flag that takes no value."""
    help: str
    parse: Callable[[str], object] = str
    choices: tuple[str, ...] = ()
    """What a form or a shell offers. `parse` decides what is accepted."""
    multiple: bool = False
    usual: object = None
    """This and the rest are for a game's own option. To give this value is the same as to give none."""
    commands: tuple[str, ...] = ("build", "export")
    """The common commands that take it."""
    listed: str = ""
    """The heading under which `cardgen list` shows the game's `choices` for it."""
    is_recorded: bool = False
    """A reprint needs it again. The `str` of its value must be fit to parse."""
    adds_to: str = ""
    """The one part that it matters to, if there is only one."""
    is_in_studio: bool = False

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")


def _paper(text: str) -> Size | PreCut | None:
    name = text.strip().lower()
    if name.startswith(tuple(stock.partition("-")[0] for stock in precut_stock())) and not precut_named(name):
        # A number that is one digit off is another product, so no guess is made.
        template = msg("'{typed}' is not pre-cut card that cardgen knows. Use one of: {known}.")
        raise CardgenError(error("size", template, typed=text[:40], known=", ".join(precut_stock())))
    return None if name == "card" else precut_named(name) or parse_size(text, PAPER_NAMES, least=50)


def _cutter(text: str) -> str | None:
    """`none` is for a reprint of a run that had one."""
    if text.strip().lower() == "cricut":
        template = msg("A Cricut finds only the marks that it prints itself. Use `cardgen export --to cricut`.")
        raise CardgenError(error("cutter", template))
    return None if text.strip().lower() == "none" else one_of(CUTTERS)(text)


def _size(text: str) -> SizeChoice:
    piece, _, size = text.rpartition("=")
    return SizeChoice(
        piece.strip().lower() or None, parse_size(size, CARD_SIZES, 8), size.strip().lower() in CARD_SIZES
    )


def _selection(text: str) -> Selection:
    span = "[0-9]{1,6}(?:-[0-9]{1,6})?"
    found = re.fullmatch(rf"(?:([^\W\d][\w-]*)(?::|$))?({span}(?:,{span})*)?", text.lower().replace(" ", ""))
    ends = [[int(end) for end in one.split("-")] for one in found[2].split(",")] if found and found[2] else []
    if not found or not found[0] or any(not 0 < pair[0] <= pair[-1] for pair in ends):
        template = msg("'{typed}' does not name pieces. Write it like keys:3,7 or words:17-32.")
        raise CardgenError(error("only", template, typed=text[:40]))
    return Selection(found[1], tuple(range(pair[0], pair[-1] + 1) for pair in ends))


def _condition(text: str) -> Condition:
    column, equals, value = text.partition("=")
    if not equals or not column.strip():
        template = msg("'{typed}' does not name a column and a value. Write it like Unit=1.")
        raise CardgenError(error("where", template, typed=text[:40]))
    return Condition(column.strip(), value.strip())


def _separator(text: str) -> str:
    if not 0 < len(text) <= 20 or set(text) & set('"\r\n'):
        template = msg("This cannot part columns. Give up to 20 characters without a double quote, or write tab.")
        raise CardgenError(error("separator", template))
    return {"\t": "tab", " ": "space"}.get(text, text)


_DECLARED = (
    Option("seed", "N", "The same seed deals the same pieces. Default: a fresh one.", whole_number(0, MOST_SEED)),
    Option("lang", "TAG", "Language of printed text, bundled words and messages.", language_tag, languages()),
    Option("count", "N", "How many to deal, in a game that is dealt.", whole_number(1, limits.KEYS)),
    Option("case", "upper|typed", "Print words in capitals (default) or as typed.", one_of(CASES), CASES),
    Option("theme", "NAME|FOLDER", "A look from `cardgen list`, or a folder from `cardgen theme`."),
    Option("title_font", "FILE", "A TTF or OTF font to use for the title."),
    Option("font", "FILE", "A TTF or OTF font to use for the words.", multiple=True),
    Option("column", "COLUMN", "A column that holds the words: its number or its heading.", multiple=True),
    Option("back_column", "COLUMN", "The column with each word's own back, such as its translation."),
    Option("hint_column", "COLUMN", "The column with a smaller second line for each word."),
    Option("where", "COLUMN=VALUE", "Keep the rows that match, as in Unit=1.", _condition, multiple=True),
    Option("skip", "N", "Leave out a word list's first N rows that are not blank.", whole_number(0, limits.WORDS)),
    Option("list", "NAME", "A named list or sheet that holds the words.", multiple=True),
    Option("separator", "TEXT", "The sign between a text file's columns, or tab, space or none.", _separator),
    Option("encoding", "NAME", "The word list's encoding, such as cp1252. Default: detected."),
    Option("size", "[PIECE=]SIZE", "A size from `cardgen list`, or WxH.", _size, tuple(CARD_SIZES), multiple=True),
    Option("parts", "LIST", "Only these parts, with commas between; or essential.", part_names),
    Option("ink", "colour|low|mono", "Full colour (default), little ink, or black and white.", one_of(INKS), INKS),
    Option(
        "paper",
        "PAPER",
        f"{', '.join(PAPER_NAMES)}, WxH, pre-cut card from `cardgen list`, or card for a print shop. Default: a4.",
        _paper,
        (*PAPERS, *precut_stock(), "screen", "card"),
    ),
    Option(
        "sides",
        "MODE",
        "How backs are printed: long (default) or short for the edge to flip on, manual, fold, or single for no backs.",
        one_of(SIDES),
        SIDES,
    ),
    Option(
        "margin",
        "LENGTH",
        "The edge that the printer cannot reach. Default: 5 mm.",
        lambda text: parse_length(text, 0, 50),
    ),
    Option(
        "bleed",
        "LENGTH",
        "Give each piece its own bleed instead of sharing cuts.",
        lambda text: parse_length(text, 0, limits.BLEED_MM),
    ),
    Option(
        "back_offset", "X,Y", "Move backs right and down; see `cardgen calibrate`.", lambda text: parse_offset(text, 10)
    ),
    Option("marks", "lines|corners|none", "Cut lines (default), short ticks only, or nothing.", one_of(MARKS), MARKS),
    Option("cutter", "MACHINE", "Write cut files for silhouette, silhouette-alpha or svg.", _cutter, CUTTERS),
    Option("only", "PIECE:NUMBERS", "Reprint pieces of the last run, as in keys:3,7.", _selection, multiple=True),
    Option("advice", "command|studio", "Whether printed advice names flags (default) or buttons.", one_of(ADVICE)),
    Option("dpi", "N", "Pixels to the inch. Default: 300 for png, 200 for tts.", whole_number(36, 1200)),
    Option("base_url", "URL", "Where you will upload the images, so that other players see them.", address),
)
OPTIONS = {option.name: option for option in _DECLARED}


def parse_options(typed: Mapping[str, object], of_games: Mapping[str, Option] = {}) -> Options:
    """Options from values as they would be typed. None stands for not given."""
    declared = {**OPTIONS, **of_games}
    values: dict[str, Any] = {}
    problems: list[Problem] = []
    for name, given in typed.items():
        if name not in declared:
            problems.append(unknown("option", name, declared))
        elif given is not None:
            try:
                values[name] = _parsed(declared[name], given)
            except CardgenError as refusal:
                problems += [problem.at(Where(field=name)) for problem in refusal.problems]
    if problems:
        raise CardgenError(*problems)
    if isinstance(stock := values.get("paper"), PreCut):
        values |= {"paper": stock.paper, "precut": stock, "card": stock.card}
    own = {name: values.pop(name) for name in of_games if name in values}
    return Options(
        **values, own={name: one for name, one in own.items() if one not in (False, (), of_games[name].usual)}
    )


def _parsed(option: Option, given: object) -> object:
    if isinstance(given, Mapping):  # {"Unit": [1, 2]} stands for Unit=1 and Unit=2
        given = [f"{key}={one}" for key, value in given.items() for one in _several(value)]
    texts = [fspath(one) if isinstance(one, PathLike) else str(one) for one in _several(given)]
    return tuple(map(option.parse, texts)) if option.multiple else option.parse(",".join(texts))


def _several(given: object) -> Sequence[object]:
    return given if isinstance(given, list | tuple) else [given]
