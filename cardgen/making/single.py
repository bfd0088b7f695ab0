"""One part of a game, in one PDF."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.decks.loading import Deck
from cardgen.files import write_files
from cardgen.making.advice import printing_advice
from cardgen.making.ownership import refuse_edited_key_file, refuse_unless_pdf, sealed
from cardgen.making.results import OUTPUT, Result
from cardgen.making.run import Run, require_part, start
from cardgen.options import Options
from cardgen.printing.binding import Section
from cardgen.printing.document import Progress
from cardgen.problems import CardgenError, Where, error


def file_name(part: str) -> str:
    return "keycards.pdf" if part == "keys" else f"{part}.pdf"


def pdf_path(output: Path | None, usual: str) -> Path:
    """Where -o puts a PDF: in that file, or under its usual name in that folder."""
    if str(output) == "-":
        raise CardgenError(error("cannot-write", "A PDF cannot go to standard output. Name a file with -o.", Where()))
    try:
        return OUTPUT / usual if output is None else output / usual if output.is_dir() else output
    except OSError:  # a name too long, which writing will report
        return output or OUTPUT


def key_file_path(pdf: Path) -> Path:
    return pdf.with_name(f"{pdf.stem}.keys.yaml")


def make_part(deck: Deck, options: Options, part: str, output: Path | None, progress: Progress | None = None) -> Result:
    require_part(deck, part)
    path = pdf_path(output, file_name(part))
    run = start(deck, options, [part])
    sections = run.sections()
    beside = []
    refuse_unless_pdf(path)
    if run.kit.key_file:
        refuse_edited_key_file(key_file_path(path))
        beside.append((key_file_path(path), sealed(run.kit.key_file)))
    written = write_files([(path, run.pdf(sections, reprintable=True, progress=progress)), *beside], run.inputs)
    return result_of(run, sections, written, written)


def result_of(
    run: Run, sections: Sequence[Section], written: Sequence[Path], shown: Sequence[Path], *more: str
) -> Result:
    """`shown` are the paths that the summary names; the first of them holds the sheets."""
    say = run.job.say
    sheets = sum(len(section.sheets) for section in sections)
    lines = [say("summary.wrote", path=path) for path in shown]
    lines[0] += f" ({say('summary.sheets', count=sheets)})"
    if run.kit.key_file:
        lines.append(say("summary.seed", seed=run.job.seed))
    lines += [*more, *printing_advice(sections, run.job.options, say)]
    return Result(tuple(written), sheets, run.job.seed, tuple(run.problems), tuple(lines))
