"""The commands that belong to no game, under their headings. The work is in `actions`."""

from cardgen.core.commands import DECK, LOOK, NEW_DECK, PRINTING, READING, WATCH, Argument, Command, Output, pdf
from cardgen.core.options import OPTIONS, Option
from cardgen.core.parsers import one_of, switch, whole_number

_OF_A_SET = ("parts", "count", "seed", *LOOK, "case", *READING)
_EXPORTS = ("png", "tgc", "mpc", "tts", "cricut")
REQUIRED = ("to",)

ANY_GAME = (
    Command(
        "studio",
        "Make a game on a local web page.",
        "studio",
        options=[
            Option("port", "N", "The port to listen on. Default: 8765, or any free one.", whole_number(0, 65535)),
            Option("no_browser", None, "Do not open the page.", switch),
            OPTIONS["lang"]._replace(help="Language of the messages here. The page follows your browser."),
        ],
    ),
    Command(
        "build",
        "Make a whole boxed game, and check it.",
        "build",
        [DECK],
        Output("The folder to write. Default: output/DECK."),
        [*_OF_A_SET, *PRINTING, "advice", WATCH],
        first=["paper", "sides", "ink", "lang", "theme"],
        example="my.yaml --paper letter --ink low",
    ),
    Command(
        "new",
        "Start a short, commented deck to edit.",
        "new",
        [DECK],
        NEW_DECK,
        ["lang", "list", "where", "skip", "separator", "encoding"],
        first=["from", "lang"],
        example="custom --from cards.xlsx -o my.yaml",
    ),
    Command(
        "board",
        "Print a game's board or mat.",
        "board",
        [DECK],
        pdf("board.pdf"),
        [*LOOK, "seed", *PRINTING],
        first=["paper"],
        example="my.yaml --paper a3",
    ),
    Command(
        "export",
        "Export images for a shop, a Cricut or a virtual table.",
        "export",
        [DECK],
        Output("The folder to write. Default: output/DECK-png, and so on."),
        [
            Option(
                "to",
                "|".join(_EXPORTS),
                "Required: any print shop, The Game Crafter, MakePlayingCards, Tabletop Simulator, or a Cricut.",
                one_of(_EXPORTS),
                _EXPORTS,
            ),
            Option("paper", "a4|letter", "For a Cricut, and for the parts that are left to print at home."),
            *("dpi", "base_url", *_OF_A_SET, "ink", "bleed"),
        ],
        first=["to", "dpi", "base_url"],
        example="my.yaml --to tts",
    ),
)

TOOLS = (
    Command(
        "check",
        "Check decks, key files, PDFs or folders of them.",
        "check",
        [Argument("path", is_required=True, repeats=True)],
        options=[Option("json", None, "Print the verdict as JSON.", switch), "font", "lang", "theme"],
        example="output/my",
    ),
    Command(
        "list",
        "Show the bundled decks, themes, layouts and sizes.\n\n"
        "With `text`, show the printed phrases that a deck may replace. "
        "With `icons`, show the icons' names, or those that fit a word given in place of DECK.",
        "list_bundled",
        [Argument("what", choices=("text", "icons")), DECK],
        options=["lang"],
        example="text my.yaml",
    ),
    Command(
        "theme",
        "Start a theme to edit, from a bundled one.",
        "new_theme",
        [Argument("name")],
        Output("The folder to write. Default: my-theme.", "my-theme"),
        ["lang"],
        example="poster -o my-theme",
    ),
    Command(
        "calibrate",
        "Print a sheet that measures your printer's drift.",
        "calibrate",
        output=pdf("calibration.pdf"),
        options=[
            Option("save", None, "Keep the paper, sides, margin and offset for later runs.", switch),
            *("lang", "paper", "sides", "margin", "back_offset"),
        ],
        example="--paper letter --save",
    ),
)
