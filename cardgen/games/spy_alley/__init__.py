"""Spy Alley."""

from cardgen.core import limits
from cardgen.core.commands import DECK, Command
from cardgen.core.options import Option
from cardgen.core.parsers import switch, whole_number

HEADING = "Spy Alley"
USUAL_DECK = "spy-alley"
OPTIONS: tuple[Option, ...] = ()
COMMANDS = (
    Command(
        "simulate",
        "Play a board game's deck many times, to see how it goes.",
        "simulate",
        [DECK],
        options=[
            Option("games", "N", "How many games to play. Default: 2,000.", whole_number(1, limits.SIMULATED_GAMES)),
            Option("players", "N", "Players in each game. Default: a full table.", whole_number(1, 100)),
            Option("json", None, "Print the figures as JSON.", switch),
            "seed",
            "lang",
        ],
        example="my.yaml --players 4",
    ),
)
