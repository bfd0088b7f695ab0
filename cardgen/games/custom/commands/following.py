"""Finds the run that `--since` names, and keeps to the choices that were made for it."""

import os
import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path, PurePath

from cardgen.checking.pdf import embedded_record
from cardgen.core import limits
from cardgen.core.options import Options
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.decks.loading import LoadedDeck, adjusted
from cardgen.games.custom.contents import OwnGame
from cardgen.games.custom.deck_format import EARLIER
from cardgen.games.custom.patches.ledger import KEY, Ledger
from cardgen.games.custom.templates.template import template_names
from cardgen.inputs.sources import Source
from cardgen.storage.locations import COMPLETE


def following(deck: LoadedDeck, options: Options, source: Source) -> LoadedDeck:
    """The deck as a patch. It keeps the earlier templates, and a table keeps its title, unless they are given."""
    assert isinstance(deck.contents, OwnGame)
    earlier, stacks = ledger_in(source), deck.contents.stacks.values()
    templates = {
        stack.label: {"template": design.template}
        for stack in stacks
        if (design := earlier.designs.get(stack.name)) and design.template in template_names()
        if not deck.root["parts"][stack.label].get("template")
    }
    is_table = any(stack.table_file and stack.table_file.same_as(deck.files[0]) for stack in stacks)
    overlay = {EARLIER: earlier._asdict(), "parts": templates or None, "title": earlier.title if is_table else None}
    return adjusted(deck, options, overlay)


def clear_of(since: Path, target: Path, is_named: bool, version: int) -> Path | None:
    """What to write in place of `target`, if that is the earlier run or, unless -o names it, an older one."""

    def versioned(path: Path) -> Path:
        suffix = path.suffix if path.suffix.lower() == ".pdf" else ""
        stem = re.sub(r"-v\d+$", "", path.name.removesuffix(suffix))
        return path.parent / f"{stem}-v{version}{suffix}"

    since, whole = (Path(os.path.realpath(path)) for path in (since, target))
    earlier = (since, since.parent)
    is_of_its_series = since == whole.parent or versioned(whole) in map(versioned, earlier)
    if whole in earlier or (is_of_its_series and not is_named):
        return versioned(target if target.name not in ("", "..") else whole)
    return None


def ledger_in(source: Source) -> Ledger:
    """Of a PDF, of a folder that `build` wrote, or of any folder whose PDFs are of one run."""
    files = source.children()
    ledgers = [_of_pdf(source)] if files is None else _of_folder(files)
    if ledgers and all(one == ledgers[0] for one in ledgers) and ledgers[0]:
        return ledgers[0]
    template = msg("No cards of your own are recorded here. Give --since a PDF or a folder from `cards` or `build`.")
    if len(ledgers) > 1:
        template = msg("This folder holds several runs. Give --since the PDF that you printed last.")
    raise CardgenError(error("no-run", template, Where(source.name)))


def _of_folder(files: Collection[Source]) -> list[Ledger | None]:
    pdfs = [file for file in files if file.name.lower().endswith(".pdf")]
    ledgers = []
    for file in [file for file in pdfs if PurePath(file.name).name == COMPLETE] or pdfs:
        with suppress(CardgenError):
            ledgers.append(_of_pdf(file))
    return list(filter(None, ledgers))


def _of_pdf(file: Source) -> Ledger | None:
    data = file.read(limits.PDF_BYTES)
    try:
        entries = embedded_record(data, file.name).get(KEY) if b"%PDF" in data[:1024] else None
    except CardgenError as refusal:
        if refusal.problems[0].code != "not-ours":
            raise
        return None
    return None if entries is None else Ledger.read(entries, Where(file.name))
