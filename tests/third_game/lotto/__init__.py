"""A whole game that the core has never heard of, with an option and a command of its own."""

from cardgen.core.commands import DECK, PRINTING, Command, pdf
from cardgen.core.options import Option
from cardgen.core.parsers import whole_number

HEADING = "Lotto"
OPTIONS = (Option("lowest", "N", "The number on the first ticket.", whole_number(1, 900), usual=1, is_recorded=True),)
COMMANDS = (Command("raffle", "Print the tickets alone.", "raffle", [DECK], pdf("raffle.pdf"), ["lowest", *PRINTING]),)
