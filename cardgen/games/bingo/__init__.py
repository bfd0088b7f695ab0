"""Bingo, from any list of words or folder of photos."""

from cardgen.core import options as shared
from cardgen.core.commands import LOOK, PRINTING, READING, SOURCES, Command, pdf
from cardgen.core.options import Option
from cardgen.core.parsers import one_of

HEADING = "Bingo"
SHAPES = tuple(f"{across}x{down}" for across in (3, 4, 5) for down in (3, 4, 5))
_TITLE = Option("title", "TEXT", "What heads each ticket. Default: Bingo.", commands=())
OPTIONS = (
    _TITLE,
    Option(
        "cells",
        "5x5",
        "A ticket's columns and rows, from 3x3 to 5x5 (default).",
        lambda text: one_of(SHAPES)(text.replace("×", "x")),
        SHAPES,
    ),
)
_TICKETS = shared.OPTIONS["count"]._replace(help="How many tickets to deal. Default: 30.")
_CLUES = shared.OPTIONS["back_column"]._replace(help="The column that the caller reads out, such as a translation.")
COMMANDS = (
    Command(
        "bingo",
        "Deal fair bingo tickets, with a sheet for the caller.\n\n"
        "A source is a word list, a folder of photos, a deck, or the tickets file of an earlier run.",
        "bingo",
        [SOURCES],
        pdf("bingo.pdf"),
        [
            *(_TICKETS, "cells", _TITLE, "seed", *LOOK, "case"),
            *(_CLUES if name == _CLUES.name else name for name in READING),
            *(name for name in PRINTING if name not in ("sides", "back_offset")),
        ],
        first=["count", "cells", "title", "back_column", "paper"],
        example="unit-3.xlsx --column Spanish --back-column English --cells 4x4",
    ),
)
