"""Runs an export, and writes its folder or hands its files over."""

from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from cardgen.building.results import Result
from cardgen.building.run import Run, start
from cardgen.core.options import OPTIONS, Options
from cardgen.core.problems import CardgenError, Problem, Where, msg, unknown, warning
from cardgen.decks.loading import LoadedDeck
from cardgen.export.at_home import UNUSED_OPTIONS, files_of_the_rest
from cardgen.export.cricut import export_cricut
from cardgen.export.png import export_png
from cardgen.export.shops import export_order, plan_order, shops
from cardgen.export.target import Export, Target
from cardgen.export.tts import export_tts
from cardgen.language.phrases import Phrases
from cardgen.printing.document import Progress
from cardgen.storage.locations import folder_for
from cardgen.storage.ownership import replace_folder

EXPORTS: dict[str, Callable[[Target], Export]] = {"png": export_png, "tts": export_tts, "cricut": export_cricut}
_UNUSED_OPTIONS = {"png": ("base_url", "paper"), "tts": ("bleed", "paper")}


class OrderFiles(NamedTuple):
    files: dict[str, bytes]
    """By their paths in the order's folder, with forward slashes."""
    seed: int | None
    problems: tuple[Problem, ...]
    """Warnings and notes."""
    at_home: Options | None
    """With which `build` prints the rest of the game."""


def export_game(
    deck: LoadedDeck, options: Options, to: str, output: Path | None, progress: Progress | None = None
) -> Result:
    if to not in EXPORTS and to not in shops():
        raise CardgenError(unknown("choice", to, [*EXPORTS, *shops()], Where(field="to")))
    folder = folder_for(deck.name, options, output, f"-{to}")
    run, export = _begin(deck, options, to, folder, progress)
    # The companions come first, so that an edited key file stops the run before anything is rendered.
    files = chain(run.companions(folder).items(), files_of_the_rest(run, export.at_home).items(), export.files)
    written = replace_folder(folder, files, {"seed": run.job.seed, "export": to}, run.inputs)
    say = Phrases(deck.language, "export")
    images = say("summary.images", count=sum(path.suffix == ".png" for path in written))
    summary = (f"{say('summary.wrote', path=folder)} ({images})", *run.kit.summary, *export.advice)
    return Result(tuple(written), 0, run.job.seed, _problems(run, export, options, to), summary)


def order_files(deck: LoadedDeck, options: Options, shop: str, progress: Progress | None = None) -> OrderFiles:
    """What `export_game` would write for a shop or a Cricut, but for the record of the run. It touches no disk."""
    if shop not in (known := [*shops(), "cricut"]):
        raise CardgenError(unknown("choice", shop, known, Where(field="to")))
    run, export = _begin(deck, options, shop, Path(), progress)
    files = run.companions(Path()) | files_of_the_rest(run, export.at_home) | dict(export.files)
    return OrderFiles(files, run.job.seed, _problems(run, export, options, shop), export.at_home)


def _begin(deck: LoadedDeck, options: Options, to: str, folder: Path, progress: Progress | None) -> tuple[Run, Export]:
    say = Phrases(deck.language, "export")
    options = options._replace(precut=None, card=None)  # of pre-cut card, only the size of the sheet counts
    if to in EXPORTS:
        run = start(deck, options if to == "cricut" else options._replace(paper=Options().paper))
        return run, EXPORTS[to](Target(run, folder, say, progress))
    order = plan_order(deck, options, shops()[to])
    return order.run, export_order(order, Target(order.run, folder, say, progress))


def _problems(run: Run, export: Export, options: Options, to: str) -> tuple[Problem, ...]:
    template = msg("{flag} has no effect with --to {to}.")
    unused = [
        name for name in _UNUSED_OPTIONS.get(to, UNUSED_OPTIONS) if getattr(options, name) != getattr(Options(), name)
    ]
    warnings = (
        warning("unused-option", template, Where(field=name), flag=OPTIONS[name].flag, to=to) for name in unused
    )
    return (*run.problems, *export.problems, *warnings)
