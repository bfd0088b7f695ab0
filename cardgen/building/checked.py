"""PDFs that are read back before anyone gets them."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from cardgen.building.identity import marked
from cardgen.building.refusals import refuse_before_drawing, within_limit
from cardgen.building.run import Run
from cardgen.checking.pdf import verify_pdf
from cardgen.checking.readings import Memory
from cardgen.core.problems import Problem, raise_errors
from cardgen.printing.binding import Gathering
from cardgen.printing.document import Press, Progress
from cardgen.storage.locations import cuts_folder


def checked_with_cut_files(
    run: Run, documents: Mapping[str, Sequence[Gathering]], progress: Progress | None = None
) -> dict[str, bytes]:
    """The PDFs as from `checked_pdfs`, and then the cut files of each."""
    files = checked_pdfs(run, documents, progress)
    for pdf, sections in documents.items():
        files |= {f"{cuts_folder(Path(pdf))}/{name}": data for name, data in run.cut_files(sections).items()}
    return files


def checked_pdfs(
    run: Run, documents: Mapping[str, Sequence[Gathering]], progress: Progress | None = None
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
