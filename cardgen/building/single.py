"""Some parts of a game, in one PDF."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain

from cardgen.building.calls import Call
from cardgen.building.old_reprints import old_reprint
from cardgen.building.refusals import refuse_before_drawing, within_limit
from cardgen.building.results import Result
from cardgen.building.run import require_part, start
from cardgen.building.summary import result_of
from cardgen.decks.loading import LoadedDeck
from cardgen.printing.binding import sheets_in
from cardgen.storage.atomic import write_files
from cardgen.storage.cut_folders import cut_changes
from cardgen.storage.locations import cuts_folder, pdf_path, reprint_path
from cardgen.storage.ownership import refuse_edited_key_file, refuse_to_replace


def print_parts(
    call: Call, deck: LoadedDeck, parts: Sequence[str], usual: str, apart: Mapping[str, str] = {}
) -> Result:
    """Into the PDF that -o names, or that has the `usual` name. With --only, it reprints from an earlier one.

    Each part in `apart` gets a PDF of its own, with that ending to its name.
    """
    for part in parts:
        require_part(deck, part)
    if call.options.only:
        from cardgen.building.reprint import reprint_parts

        return reprint_parts(deck, call.typed, parts, usual, call.output)
    path = pdf_path(call.output, usual)
    run = start(deck, call.options, [*parts, *apart], call.progress)
    sections = run.sections()
    main = [section for section in sections if section.part.name not in apart]
    others = {path.with_stem(path.stem + apart[one.part.name]): one for one in sections if one.part.name in apart}
    refuse_before_drawing(run, sections, reprintable=True)
    for pdf in (path, *others):
        refuse_to_replace(pdf, call.output)
    companions = {path.with_name(name): data for name, data in run.companions(path.parent, path.name).items()}
    for file in companions:
        refuse_edited_key_file(file)
    files = {
        path: within_limit(run.pdf(main, reprintable=True, progress=call.progress)),
        **{pdf: within_limit(run.pdf([section])) for pdf, section in others.items()},
        **companions,
    }
    outdated = ((old, None) for old in old_reprint(reprint_path(path)) if path.exists())
    cuts = run.cut_files(main)
    written = write_files(chain(files.items(), cut_changes(path, cuts), outdated), run.inputs)
    result = result_of(run, main, written, [*files, *([cuts_folder(path)] if cuts else [])])
    return replace(result, sheets=sheets_in(sections))
