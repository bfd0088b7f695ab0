"""Some parts of a game, in one PDF."""

from collections.abc import Sequence
from itertools import chain

from cardgen.building.calls import Call
from cardgen.building.old_reprints import old_reprint
from cardgen.building.refusals import refuse_before_drawing, within_limit
from cardgen.building.results import Result
from cardgen.building.run import require_part, start
from cardgen.building.summary import result_of
from cardgen.decks.loading import LoadedDeck
from cardgen.storage.atomic import write_files
from cardgen.storage.cut_folders import cut_changes
from cardgen.storage.locations import companion_path, cuts_folder, pdf_path, reprint_path
from cardgen.storage.ownership import refuse_edited_key_file, refuse_unless_pdf, sealed


def print_parts(call: Call, deck: LoadedDeck, parts: Sequence[str], usual: str) -> Result:
    """Into the PDF that -o names, or that has the `usual` name. With --only, it reprints from an earlier one."""
    for part in parts:
        require_part(deck, part)
    if call.options.only:
        from cardgen.building.reprint import reprint_parts

        return reprint_parts(deck, call.typed, parts, usual, call.output)
    path = pdf_path(call.output, usual)
    run = start(deck, call.options, parts)
    sections = run.sections()
    refuse_before_drawing(run, sections, reprintable=True)
    beside = []
    refuse_unless_pdf(path)
    if companion := run.kit.companion:
        refuse_edited_key_file(companion_path(path, companion))
        beside.append((companion_path(path, companion), sealed(companion.text)))
    pdf = within_limit(run.pdf(sections, reprintable=True, progress=call.progress))
    outdated = ((old, None) for old in old_reprint(reprint_path(path)) if path.exists())
    cuts = run.cut_files(sections)
    written = write_files(chain([(path, pdf)], beside, cut_changes(path, cuts), outdated), run.inputs)
    shown = [path, *(file for file, _ in beside), *([cuts_folder(path)] if cuts else [])]
    return result_of(run, sections, written, shown)
