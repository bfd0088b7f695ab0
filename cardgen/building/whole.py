"""A whole game: a PDF for each part, and all of them in one, checked before anything is written."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from cardgen.building.calls import Call
from cardgen.building.identity import marked, records_of
from cardgen.building.old_reprints import old_reprint
from cardgen.building.refusals import refuse_before_drawing, rehearse, within_limit
from cardgen.building.results import Result
from cardgen.building.run import Run, start
from cardgen.building.summary import result_of
from cardgen.checking.pdf import verify_pdf
from cardgen.checking.readings import Memory
from cardgen.core.problems import Problem, raise_errors
from cardgen.printing.binding import Section
from cardgen.printing.document import Press, Progress
from cardgen.storage.locations import PRECUT_REPRINT, REPRINT, cuts_folder, file_name, folder_for
from cardgen.storage.ownership import replace_folder


def build(call: Call) -> Result:
    deck, options, output, progress = call.deck(), call.options, call.output, call.progress
    if options.only:
        from cardgen.building.reprint import reprint_from_set

        return reprint_from_set(deck, call.typed, output)
    rehearse(deck, options)
    run = start(deck, options)
    whole, folder = run.whole, folder_for(deck.name, options, output)
    files = checked_files(run, progress)
    about = {**records_of(files), "seed": run.job.seed, "run": run.record}
    outdated = (path for name in (REPRINT, PRECUT_REPRINT) for path in old_reprint(folder / name))
    written = replace_folder(folder, files.items(), about, run.inputs, outdated)
    say = run.job.say
    checked = say("summary.checked", file=say.listed([str(folder / name) for name in whole.documents]))
    result = result_of(run, whole.sections, written, [folder], checked, costs=whole.cost_lines())
    return replace(result, costs=whole.costs)


def checked_files(run: Run, progress: Progress | None = None) -> dict[str, bytes]:
    """Every file of the set, by its path within the set's folder."""
    parts = {file_name(run.deck.game, section.part.name): [section] for section in run.whole.alone[1:]}
    return checked_with_cut_files(run, {**run.whole.documents, **parts}, progress) | run.companions


def checked_with_cut_files(
    run: Run, documents: Mapping[str, Sequence[Section]], progress: Progress | None = None
) -> dict[str, bytes]:
    """The PDFs as from `checked_pdfs`, and then the cut files of each."""
    files = checked_pdfs(run, documents, progress)
    for pdf, sections in documents.items():
        files |= {f"{cuts_folder(Path(pdf))}/{name}": data for name, data in run.cut_files(sections).items()}
    return files


def checked_pdfs(
    run: Run, documents: Mapping[str, Sequence[Section]], progress: Progress | None = None
) -> dict[str, bytes]:
    """Raises CardgenError unless every one passes its check. A face that several hold is drawn and read once."""
    for sections in documents.values():
        refuse_before_drawing(run, sections)
    run = marked(run)
    press, memory = Press(run.job, remember=len(documents) > 1), Memory()
    files: dict[str, bytes] = {}
    problems: list[Problem] = []
    for done, (name, sections) in enumerate(documents.items(), 1):
        files[name] = within_limit(run.pdf(sections, press=press))
        problems += verify_pdf(files[name], name, memory).problems
        if progress:
            progress(done, len(documents))
    raise_errors(problems)
    return files
