"""The rest of a game, when an export holds only some of its parts: what it is, and the command that prints it."""

from collections.abc import Sequence

from cardgen.building.command_lines import command_line
from cardgen.building.run import Run
from cardgen.core import bundled
from cardgen.core.as_typed import own_typed_again, typed_again
from cardgen.core.options import OPTIONS, Options
from cardgen.decks.loading import LoadedDeck
from cardgen.games import option_named
from cardgen.language.phrases import Phrases
from cardgen.storage.locations import COMPLETE, folder_for

UNUSED_OPTIONS = ("dpi", "bleed", "base_url")
HOME_FOLDER = "home/"
"""Where the rest lies, in an export that holds it."""


def for_the_rest(run: Run, options: Options, exported: Sequence[str]) -> Options | None:
    """The options with which `build` prints it, if anything is left."""
    whole = run.deck.contents.whole_set()
    chosen = run.job.chosen(whole)
    left = [name for name in chosen if name not in exported]
    if not left and not options.is_for_studio:
        # Whoever names only what is exported may still need the rest, and a command costs nothing.
        left = [name for name in whole if name not in chosen]
    rest = options._replace(parts=tuple(left), seed=options.seed if run.job.seed is None else run.job.seed)
    needless = (name for name in options.own if option_named(name).adds_to not in ("", *left))
    return rest.without(*needless) if left else None


def holds_the_rest(run: Run) -> bool:
    """The studio adds it to any export."""
    return run.deck.game.orders_hold_the_rest and not run.job.options.is_for_studio


def files_of_the_rest(run: Run, options: Options | None) -> dict[str, bytes]:
    """Empty unless the export holds them. `options` are from `for_the_rest`."""
    if not (options and holds_the_rest(run)):
        return {}
    from cardgen.building.products import WholeGame

    files = WholeGame(run.deck, options._replace(bleed=None)).to_print()
    return {HOME_FOLDER + name: data for name, data in files.items()}


def how_to_print(run: Run, options: Options, to: str) -> str:
    """Where it lies ready; or else the command, indented."""
    if options.is_for_studio or holds_the_rest(run):
        return Phrases(run.deck.language, "studio")("advice.home", file=HOME_FOLDER + COMPLETE)
    return "    " + _command(run.deck, options, to)


def _command(deck: LoadedDeck, options: Options, to: str) -> str:
    """Its own folder keeps it from replacing a whole game that was built before."""
    again = typed_again(options)
    typed = {**options._asdict(), "size": again["size"], "paper": again["paper"], "parts": ",".join(options.parts)}
    changed = {
        name: typed[name]
        for name in ("parts", "size", *OPTIONS)
        if name not in UNUSED_OPTIONS and getattr(options, name) != getattr(Options(), name)
    }
    folder = folder_for(deck.name, options, None, f"-{to}-home")
    return command_line("build", _deck_argument(deck), changed | own_typed_again(options), folder.as_posix())


def _deck_argument(deck: LoadedDeck) -> str:
    path = deck.files[0].name
    if path == str(bundled.deck_path(deck.name)):
        return deck.name
    return f"./{path}" if path.startswith("-") or bundled.deck_path(path) else path
