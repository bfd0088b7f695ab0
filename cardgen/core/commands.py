"""How a command is declared. `cardgen --help` imports this module, so it must stay light."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from cardgen.core.options import Option
from cardgen.core.parsers import switch

LOOK = ("lang", "theme", "size", "font", "title_font")
READING = ("column", "back_column", "hint_column", "where", "skip", "list", "separator", "encoding")
PRINTING = ("paper", "sides", "ink", "margin", "bleed", "marks", "cutter", "back_offset", "only")
WATCH = Option("watch", None, "Make it again whenever one of its files is saved.", switch)


class Argument(NamedTuple):
    name: str
    is_required: bool = False
    repeats: bool = False
    choices: tuple[str, ...] = ()
    """With none, it is a file or a bundled name."""


class Output(NamedTuple):
    """What -o names."""

    help: str
    default: str | None = None
    pdf: str | None = None
    """The usual name of the PDF, if it names one."""

    def path(self, typed: str | PathLike[str] | None) -> Path | None:
        """A Path forgets a final slash, so a folder that does not exist yet gets the PDF's usual name here."""
        if typed is None:
            return None
        is_new_folder = isinstance(typed, str) and typed.endswith(("/", "\\")) and not Path(typed).is_dir()
        return Path(typed, self.pdf) if self.pdf and is_new_folder else Path(typed)


class Command(NamedTuple):
    name: str
    help: str
    """Its first line stands in the list of commands."""
    run: str
    """The function that does it, given a `Call`. A game's is in its `commands` module."""
    arguments: Sequence[Argument] = ()
    output: Output | None = None
    options: Sequence[str | Option] = ()
    """Shared options and the game's own by name, and in full any that this command alone has or words anew."""
    first: Sequence[str] = ()
    """The few options that most people need, which head its help."""
    example: str = ""
    """What follows the command's name."""


DECK = Argument("deck")
SOURCES = Argument("source", repeats=True)
NEW_DECK = Output("The deck to write, or - to print it. Default: my.yaml.", "my.yaml")


def pdf(usual: str) -> Output:
    return Output(f"The PDF to write, or its folder. Default: output/{usual}.", pdf=usual)
