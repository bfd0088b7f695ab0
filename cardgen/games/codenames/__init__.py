"""The word game."""

from typing import NamedTuple

from cardgen.core import limits
from cardgen.core import options as shared
from cardgen.core.commands import DECK, LOOK, NEW_DECK, PRINTING, READING, SOURCES, Argument, Command, pdf
from cardgen.core.options import Option
from cardgen.core.parsers import switch, whole_number

HEADING = "The word game"


class WordOptions(NamedTuple):
    layout: str | None = None
    plain: bool = False
    sets: int = 1
    blanks: int = 0
    avoid: tuple[str, ...] = ()
    screen: bool = False


OPTIONS = (
    Option(
        "layout",
        "NAME",
        "A key layout from `cardgen list`, or one that the deck defines.",
        commands=("build", "export", "board"),
        listed="Layouts (--layout)",
    ),
    Option("plain", None, "Deal uniform shuffles instead of a balanced set.", switch, is_in_studio=True),
    Option(
        "sets",
        "N",
        "How many sets of the words, keys and tiles, each with its own mark.",
        whole_number(1, limits.SETS),
        usual=1,
        is_recorded=True,
        is_in_studio=True,
    ),
    Option(
        "blanks",
        "N",
        "More word cards, to write on.",
        whole_number(0, limits.COPIES),
        is_recorded=True,
        adds_to="words",
        is_in_studio=True,
    ),
    Option("avoid", "FILE", "Keys to stay far from, or words to leave out.", multiple=True, is_in_studio=True),
    Option("screen", None, "Also write the same games for a projector.", switch, commands=()),
)

_LOOK = (*LOOK, "layout")
_KEYS = shared.OPTIONS["count"]._replace(help="How many keys to deal. Default: 40.")
_CARDS = shared.OPTIONS["count"]._replace(help="How many cards to draw from the words. Default: all of them.")
_GAMES = shared.OPTIONS["count"]._replace(help="How many games to make. Default: 6.")

COMMANDS = (
    Command(
        "keycards",
        "Deal and print a fair set of key cards.",
        "keycards",
        [DECK],
        pdf("keycards.pdf"),
        [_KEYS, "seed", "plain", *_LOOK, "sets", "avoid", *PRINTING],
        first=["count", "layout", "paper"],
        example="--count 40 --paper letter",
    ),
    Command(
        "words",
        "Print word cards from decks or any word lists.\n\n"
        "A source is a deck, a bundled list, a text, CSV, xlsx, xls, ods, docx, JSON or YAML file, or - for standard "
        "input.",
        "words",
        [SOURCES],
        pdf("words.pdf"),
        [_CARDS, *_LOOK, "case", *READING, "seed", "sets", "blanks", "avoid", *PRINTING],
        first=["column", "lang", "paper"],
        example="unit-3.xlsx --column Spanish",
    ),
    Command(
        "grids",
        "Make games that need no cutting, with the spymasters' cards.\n\n"
        "A source is anything that `cardgen words` takes, a folder of pictures, or the key file of an earlier run.",
        "grids",
        [SOURCES],
        pdf("grids.pdf"),
        [
            _GAMES,
            "screen",
            "seed",
            "plain",
            *_LOOK,
            "case",
            *READING,
            "avoid",
            "ink",
            "paper",
            "margin",
            "bleed",
            "marks",
        ],
        first=["count", "layout", "screen", "paper"],
        example="spelling.txt --count 12",
    ),
    Command(
        "pictures",
        "Print picture cards from a folder of photos.",
        "pictures",
        [Argument("folder", is_required=True)],
        pdf("pictures.pdf"),
        [*_LOOK, "seed", "sets", *PRINTING],
        first=["paper"],
        example="holiday-photos",
    ),
    Command(
        "tiles",
        "Print the agent, bystander and assassin tiles.",
        "tiles",
        [DECK],
        pdf("tiles.pdf"),
        [*_LOOK, "seed", "sets", *PRINTING],
        first=["layout", "paper"],
        example="--ink low",
    ),
    Command(
        "import",
        "Make a deck from any word lists.",
        "import_words",
        [Argument("file", is_required=True, repeats=True)],
        NEW_DECK,
        [*READING, "lang"],
        first=["column", "lang"],
        example="words.csv -o my.yaml",
    ),
)
