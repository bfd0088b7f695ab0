"""A whole game: a PDF for each part, and all of them in one, checked before anything is written."""

from dataclasses import replace

from cardgen.building.calls import Call
from cardgen.building.complete import CompleteSet
from cardgen.building.identity import records_of
from cardgen.building.old_reprints import old_reprint
from cardgen.building.refusals import refuse_before_drawing
from cardgen.building.results import Result
from cardgen.building.run import start
from cardgen.building.summary import result_of
from cardgen.building.workshop import workshop_of
from cardgen.core.lengths import SCREEN
from cardgen.core.options import Options
from cardgen.decks.loading import LoadedDeck
from cardgen.storage.locations import PRECUT_REPRINT, REPRINT, folder_for
from cardgen.storage.ownership import replace_folder

_SLOW_TO_DEAL = 1_000


def build_set(call: Call) -> Result:
    deck, options, output, progress = call.deck(), call.options, call.output, call.progress
    output = workshop_of(deck.game.name).output_for(deck, options, folder_for(deck.name, options, output), output)
    if options.only:
        from cardgen.building.reprint import reprint_from_set

        return reprint_from_set(deck, call.typed, output)
    _rehearse(deck, options)
    run = start(deck, options, progress=progress)
    whole, folder = CompleteSet(run), folder_for(deck.name, options, output)
    files = whole.checked_files(folder, progress)
    about = {**records_of(files), "seed": run.job.seed, "run": run.record}
    outdated = (path for name in (REPRINT, PRECUT_REPRINT) for path in old_reprint(folder / name))
    written = replace_folder(folder, files.items(), about, run.inputs, outdated)
    say = run.job.say
    checked = say(
        "summary.checked_for_screen" if options.paper == SCREEN else "summary.checked",
        file=say.listed([str(folder / name) for name in whole.documents]),
    )
    result = result_of(run, whole.sections, written, [folder], checked, costs=whole.cost_lines())
    return replace(result, costs=whole.costs)


def _rehearse(deck: LoadedDeck, options: Options) -> None:
    """Refuses early what would be refused late. A sketch fills as many pages as a fair deal, and takes no time."""
    if (options.count or 0) > _SLOW_TO_DEAL:
        run = start(deck, options._replace(is_sketch=True))
        for sections in CompleteSet(run).documents.values():
            refuse_before_drawing(run, sections)
