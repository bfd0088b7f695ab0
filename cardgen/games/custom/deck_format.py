"""The keys of a deck of a game of one's own."""

import re

from cardgen.core import limits
from cardgen.games.custom import MARKUPS
from cardgen.inputs.grammar import Anything, Choice, Decimal, Either, Entry, Fields, ListOf, MappingOf, Text, Whole
from cardgen.inputs.nodes import Node
from cardgen.inputs.pictures import PICTURE

RECORDED_PLACE = re.compile(r" #\d+$")
"""Ends each heading in a recorded run, since a sheet's own may be blank or repeated."""
EARLIER = "earlier"
_NAMES = Either(Text(200), ListOf(Text(200), 0, 100))

_TABLE = Fields(
    {
        "file": Entry(Text(1000), "A spreadsheet, a list or a folder of photos, from this deck's folder."),
        "list": Entry(_NAMES, "The workbook's tab, or several."),
        "where": Entry(Either(MappingOf(_NAMES, 100), ListOf(Text(400), 0, 100)), "Keeps the rows with these values."),
        "skip": Entry(Whole(0, limits.WORDS), "Leaves out this many rows from the top."),
        "headings": Entry(Whole(0, limits.WORDS), "The row that holds the headings, or 0 for none."),
        "encoding": Entry(Text(40), "Such as cp1252. It is usually detected."),
        "separator": Entry(Text(20), "What parts the columns of a text file, or tab."),
    }
)

PART = {
    "table": Entry(Either(Text(1000), _TABLE), "The file that has a row for each card."),
    "rows": Entry(ListOf(Anything(), 1, limits.CARD_ROWS), "A table written here, as {title: Storm, copies: 3}."),
    "template": Entry(Text(1000), "A template from `cardgen list`, or a file beside this deck."),
    "fields": Entry(MappingOf(_NAMES, 100), "The column for each slot, by heading, letter or number; or none."),
    "size": Entry(Text(40), "A size from `cardgen list`, or WxH."),
    "shape": Entry(Choice("rectangle", "circle", "hexagon"), "What tokens and tiles are cut to."),
    "colours": Entry(MappingOf(Text(40), limits.CARD_ROWS), "A colour for each kind of card."),
    "back": Entry(
        Either(Text(), Fields({"picture": Entry(PICTURE, "It fills the back.")}, required=("picture",))),
        "A line of text for the backs, {picture: FILE}, or none.",
    ),
    "overflow": Entry(Choice("continue", "refuse"), "Whether text that does not fit runs on to another card."),
    "markup": Entry(Choice(*MARKUPS), "With none, cells are printed as typed."),
    "board": Entry(PICTURE, "In place of a table: a picture or an SVG, printed over as many sheets as `size` takes."),
}

_BOX_KIND = Choice("tuck", "lidded", "none")
_BOX = Fields(
    {
        "kind": Entry(_BOX_KIND, "A tuck box for the cards, a box with a lid for everything, or none."),
        "card_thickness": Entry(Decimal(0.05, 5), "Of one card, in mm. Measure a pile, and divide."),
        "sleeves": Entry(Choice("yes", "no", "true", "false"), "Whether the cards are in sleeves."),
    }
)

ENTRIES = {
    "icons": Entry(MappingOf(Text(1000), 200), "Names for {braces} in any text: a bundled icon or a file for each."),
    "parts": Entry(MappingOf(Fields(PART), limits.PARTS), "Each kind of card, under a name of your own."),
    "rules": Entry(Text(1000), "A Markdown file, which is set as a leaflet."),
    "box": Entry(Either(_BOX_KIND, _BOX), "tuck, lidded or none. By default it is lidded only if there is a board."),
    EARLIER: Entry(Anything(), "What --since has read from an earlier run. Leave it out of a deck."),
}


def is_recorded(part: Node) -> bool:
    """Whether its rows are those of a recorded run."""
    rows = part.get("rows")
    return rows is not None and not rows.line and all(map(RECORDED_PLACE.search, rows.items[0].fields))
