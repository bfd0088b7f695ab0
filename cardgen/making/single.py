"""One part of a game, in one PDF."""

from pathlib import Path

from cardgen.decks.loading import Deck
from cardgen.files import write_files
from cardgen.making.ownership import refuse_edited_key_file, refuse_unless_pdf, sealed
from cardgen.making.paths import file_name, key_file_path, pdf_path
from cardgen.making.results import Result
from cardgen.making.run import require_part, start
from cardgen.making.summary import result_of
from cardgen.options import Options
from cardgen.printing.document import Progress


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
