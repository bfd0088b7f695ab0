"""The keys of a Spy Alley deck."""

from cardgen.core import limits
from cardgen.games.spy_alley.setup import ITEMS
from cardgen.inputs.colours import COLOUR
from cardgen.inputs.grammar import Choice, Either, Entry, Fields, ListOf, MappingOf, Text, Whole
from cardgen.inputs.pictures import PICTURE

MOST_NATIONS = 8
MOST_MONEY = 9999
PLAIN_SPACES = (
    "start",
    "move card",
    "another turn",
    "free gift",
    "black market",
    "alley entrance",
    "border crossing",
    "spy eliminator",
    "confiscate",
    "safe house",
)
NAMED_SPACES = (*PLAIN_SPACES, "collect", "move back", "embassy")

_AMOUNT = Whole(1, MOST_MONEY)
_COPIES = Whole(0, limits.COPIES)
_SIDE = Whole(4, 12)
_NAMED = Either(
    Text(40),
    Fields(
        {
            "name": Entry(Text(40), "What it is called on the pieces and in the rules."),
            "icon": Entry(Text(500), "An icon's name from `cardgen list icons`, or an SVG or PNG file."),
        }
    ),
)
_NATION = Fields(
    {
        "name": Entry(Text(40), "What it is called on the pieces."),
        "colour": Entry(COLOUR, 'A colour name, or "#rrggbb" in quotes.'),
        "emblem": Entry(Text(500), "An icon's name from `cardgen list icons`, or an SVG or PNG file."),
        "picture": Entry(PICTURE, "A photo for its identity card, its embassy and the lid."),
    }
)
_SPACE = Either(
    Choice(*PLAIN_SPACES),
    Fields(
        {
            "password": Entry(Text(), "Sells this nation's password."),
            "embassy": Entry(Text(), "This nation's embassy."),
            "shop": Entry(Choice(*ITEMS[1:]), "Sells this item, of any nation."),
            "collect": Entry(Text(), "Pays this amount, or this entry of `payouts`."),
            "move back": Entry(Whole(1, 99), "Sends a pawn this many spaces back."),
        }
    ),
)

ENTRIES = {
    "nations": Entry(MappingOf(_NATION, 50), "The identities, by a short name of your choice."),
    "items": Entry(
        Fields({item: Entry(_NAMED, "Its name and icon.") for item in (*ITEMS, "wild")}),
        "Names and icons for the items.",
    ),
    "spaces": Entry(
        Fields({kind: Entry(_NAMED, "Its name and icon.") for kind in (*NAMED_SPACES, "alley")}),
        "Names and icons for the spaces, and for the alley.",
    ),
    "playing": Entry(ListOf(Text(), 2, MOST_NATIONS), "Play with only these nations."),
    "players": Entry(Whole(2, MOST_NATIONS), "The most players. Default: one for each nation."),
    "scorecards": Entry(Whole(1, 2 * MOST_NATIONS), "Default: one for each player."),
    "pawns": Entry(ListOf(COLOUR, 1, 2 * MOST_NATIONS), "The pawns' colours."),
    "prices": Entry(Fields({item: Entry(_AMOUNT, "Its price.") for item in ITEMS}), "What each item costs."),
    "confiscation": Entry(
        Fields({item: Entry(_AMOUNT, "What its owner is paid.") for item in (*ITEMS, "wild")}),
        "What it costs to take an item from an opponent.",
    ),
    "payouts": Entry(MappingOf(_AMOUNT, 20), "What Start pays, and amounts for collect spaces to name."),
    "toll": Entry(_AMOUNT, "What the border crossing costs."),
    "money": Entry(
        Fields(
            {
                "written": Entry(Text(12, "[^N]*N.*", "$N, N €"), "How an amount is written, with N for the number."),
                "notes": Entry(MappingOf(_COPIES, 12), "How many notes there are of each value."),
                "small_change": Entry(_COPIES, "Notes of 1 to print if some amount needs them."),
                "start_per_player": Entry(_AMOUNT, "Each player's starting money, for every player in the game."),
            }
        ),
        "The bank.",
    ),
    "move_cards": Entry(MappingOf(_COPIES, 12), "How many cards there are of each number of steps."),
    "gifts": Entry(
        Fields(
            {
                "each_nation": Entry(Fields({item: Entry(_COPIES, "Cards.") for item in ITEMS}), "For each nation."),
                "wild": Entry(_COPIES, "Wild cards."),
            }
        ),
        "The free gift cards.",
    ),
    "board": Entry(
        Fields(
            {
                "columns": Entry(_SIDE, "Spaces along the top."),
                "rows": Entry(_SIDE, "Spaces down the side."),
                "ring": Entry(ListOf(_SPACE, 1, 44), "The outer spaces, clockwise from the top left corner."),
                "alley": Entry(ListOf(_SPACE, 1, 40), "The alley's spaces, from its entrance."),
                "rejoins": Entry(Whole(0, 99), "The ring space that the alley comes out on, counting Start as 0."),
                "arrange": Entry(
                    Choice("fair", "as written"), "With fair, passwords and embassies move to even out the chances."
                ),
            }
        ),
        "The board.",
    ),
}

REQUIRED = {
    "": ("nations", "pawns", "prices", "confiscation", "payouts", "toll", "money", "move_cards", "gifts", "board"),
    "prices": ITEMS,
    "confiscation": (*ITEMS, "wild"),
    "payouts": ("start",),
    "money": ("notes", "start_per_player"),
    "gifts": ("each_nation", "wild"),
    "board": ("columns", "rows", "ring", "alley", "rejoins"),
}
"""What the merged deck must hold, by the mapping that holds it."""
