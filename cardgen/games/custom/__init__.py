"""A game of one's own: any table becomes cards."""

from typing import NamedTuple

from cardgen.core.commands import LOOK, PRINTING, WATCH, Argument, Command, Output, pdf
from cardgen.core.options import Option
from cardgen.core.parsers import one_of
from cardgen.core.problems import CardgenError, error, msg

HEADING = "A game of your own"
MARKUPS = ("usual", "none")
PICKS = ("list", "where", "skip", "encoding", "separator")
"""The shared options that say what to read from a table."""


class FieldPick(NamedTuple):
    slot: str
    column: str

    def __str__(self) -> str:
        return f"{self.slot}={self.column}"


class CardOptions(NamedTuple):
    template: str | None = None
    field: tuple[FieldPick, ...] = ()
    title: str | None = None
    back: str | None = None
    markup: str | None = None
    since: str | None = None


def _field(text: str) -> FieldPick:
    slot, _, column = (one.strip() for one in text.partition("="))
    if not slot or not column:
        template = msg("'{typed}' does not name a slot and a column. Write it like title=Name, or cost=none.")
        raise CardgenError(error("field", template, typed=text[:40]))
    return FieldPick(slot, column)


_OF_A_TABLE = (
    Option("template", "NAME|FILE", "A template from `cardgen list`, or your own.", listed="Templates (--template)"),
    Option(
        "field", "SLOT=COLUMN", "The column for a slot, by heading, letter or number; or none.", _field, multiple=True
    ),
    Option("title", "TEXT", "The game's name. Default: the table's file name."),
    Option("back", "TEXT|PICTURE", "What the backs show. Default: the title."),
    Option("markup", "usual|none", "With none, cells are printed as typed.", one_of(MARKUPS), MARKUPS),
)
OPTIONS = (
    *(option._replace(commands=(*option.commands, "new")) for option in _OF_A_TABLE),
    Option("since", "PDF|FOLDER", "Only the cards that are new or changed since that run.", commands=("build",)),
    Option("from", "TABLE", "For `new custom`: write what `cards` would choose for this table.", commands=("new",)),
)

COMMANDS = (
    Command(
        "cards",
        "Print a card for each row of a spreadsheet.\n\n"
        "A table is a text, CSV, xlsx, xls, ods, docx, JSON or YAML file, a folder of photos, or - for standard input. "
        "A deck of a game of your own will do too.",
        "cards",
        [Argument("table", is_required=True)],
        pdf("cards.pdf"),
        [*(option.name for option in _OF_A_TABLE), "since", *PICKS, *LOOK, *PRINTING, WATCH],
        first=["template", "field", "paper"],
        example="my-cards.xlsx --paper letter",
    ),
    Command(
        "template",
        "Copy a bundled template, to edit.",
        "template",
        [Argument("name", is_required=True)],
        Output("The file to write, or - to print it. Default: my-template.yaml.", "my-template.yaml"),
        ["lang"],
        example="game -o my-template.yaml",
    ),
)
