"""The files that the page hands over. Every PDF has passed `check` first."""

import io
import json
import re
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen.building.calibration import calibration_advice, calibration_sheet
from cardgen.building.command_lines import command_line
from cardgen.building.controls import calibration_phrases
from cardgen.building.products import PDF_FOLDER, Files, Product, WholeGame
from cardgen.building.workshop import workshop_of
from cardgen.core.as_typed import own_typed_again, typed_again
from cardgen.core.options import PRINTER_OPTIONS, Options, parse_options
from cardgen.core.problems import CardgenError, unknown
from cardgen.export import order_files
from cardgen.export.at_home import HOME_FOLDER
from cardgen.export.cricut import STEPS
from cardgen.export.shops import shops
from cardgen.export.shops.files import SHEET
from cardgen.games import options_of
from cardgen.inputs.sources import MemoryFile
from cardgen.language.phrases import Phrases
from cardgen.printing.document import Progress
from cardgen.storage.locations import CALIBRATION_SHEET, COMPLETE, PRECUT
from cardgen.studio.service.benches import to_hand_over
from cardgen.studio.service.draft_decks import ValidDraft, deck_name, read_whole
from cardgen.studio.service.drafts import PAGE_OPTIONS, WHOLE_GAME, Draft
from cardgen.studio.service.presenting import presented
from cardgen.studio.service.uploads import safe_name
from cardgen.version import VERSION

NOTES = "README.txt"
SAVED_OPTIONS = "options.json"
CRICUT = "cricut"
CHANGES = "_changes"
"""No part can have this name."""
_ORDER = "order-"


class Download(NamedTuple):
    name: str
    parts: Iterable[bytes]
    advice: list[str]
    """What to do with this very file, in the page's language."""
    record: bytes = b""
    """What later changes are held against, once this is printed."""


def download(draft: Draft, wanted: str, language: str, progress: Progress | None = None) -> Download:
    """`wanted` is `zip`, `complete`, `calibration`, `CHANGES`, the name of a part, or `order-` and a shop."""
    if wanted == "calibration":
        return _calibration(draft, language)
    valid = read_whole(to_hand_over(draft))
    product = valid.product()
    product.progress = progress
    stem = _stem(valid, product)
    if wanted == "zip":
        return _zip(stem, _everything(valid, product), product.advice(language))._replace(record=_record(product))
    if wanted.startswith(_ORDER) and (shop := wanted.removeprefix(_ORDER)) in (*shops(), CRICUT):
        return _zip(f"{stem}-{shop}", *_order(valid, product, shop, language))
    if wanted in ("complete", CHANGES):
        advice = [*(_about_changes(product, language) if wanted == CHANGES else ()), *product.advice(language)]
        return _pdfs(stem, product.to_print(), advice)._replace(record=_record(product))
    parts = {section.part.name: (run, section) for run, section in product.parts}
    if wanted not in parts:
        raise CardgenError(unknown("choice", wanted, parts))
    return _pdfs(stem, product.part_files(*parts[wanted]), product.part_advice(*parts[wanted], language))


def since(record: bytes, draft: Draft) -> Draft:
    """The draft of only what has changed."""
    named = {**draft.named_uploads, "since": [COMPLETE]}
    return replace(draft, files={**draft.files, COMPLETE: record}, named_uploads=named)


def _pdfs(stem: str, files: Files, advice: list[str]) -> Download:
    first = next(iter(files))
    if len(files) > 1:
        return _zip(f"{stem}-{'pdf' if first == COMPLETE else first.removesuffix('.pdf')}", files, advice)
    name = f"{stem}.pdf" if first == COMPLETE else f"{stem}-{first}"
    return Download(name, [files[first]], advice)


def _about_changes(product: Product, language: str) -> list[str]:
    """No preview shows them, so this is where their warnings are said."""
    remarks = presented([one for one in product.problems if one.code in ("all-changed", "other-ink")], language)
    return [*product.run.kit.summary[-1:], *(str(one["message"]) for one in remarks)]


def record_of(draft: Draft) -> bytes:
    """As if it had been downloaded."""
    return _record(read_whole(to_hand_over(draft)).product())


def _record(product: Product) -> bytes:
    """A PDF of any one piece carries the record of the whole run. Empty for a game that prints no changes."""
    run = product.run
    if "since" not in options_of(run.deck.game.name):
        return b""
    part = run.kit.parts[0]
    return run.pdf(run.sections([replace(part, pieces=part.pieces[:1])]))


def _stem(valid: ValidDraft, product: Product) -> str:
    """Of the download's name. Changes get their version in it, as they do on the command line."""
    game, usual = valid.deck.game.name, Path(COMPLETE)
    title = re.sub(r"[ _.-]+", "-", safe_name(product.run.job.title.lower()))[:50].strip("-") or game
    versioned = workshop_of(game).output_for(valid.deck, valid.options, usual, None) or usual
    return title + versioned.stem.removeprefix(usual.stem)


def _everything(valid: ValidDraft, product: Product) -> Files:
    say, is_whole = Phrases(valid.deck.language, "studio"), valid.draft.goal == WHOLE_GAME
    files = product.every_file()
    plain, precut = (f"{PDF_FOLDER}/{name}" for name in (COMPLETE, PRECUT))
    lead = "print_all" if not is_whole else "print_both" if PRECUT in files else "print"
    notes = [
        product.run.job.title,
        say(f"zip.{lead}", file=plain, precut=precut, folder=PDF_FOLDER),
        "\n".join(f"- {line}" for line in product.advice(valid.deck.language)),
        say("zip.reopen"),
        say("zip.again", version=VERSION),
        f"    {_command(product, valid.draft)}",
    ]
    return {
        **_sources(valid, product, product.run.job.seed, [PDF_FOLDER]),
        NOTES: ("\n\n".join(notes) + "\n").encode(errors="replace"),
        **{f"{PDF_FOLDER}/{name}": data for name, data in files.items()},
    }


def _calibration(draft: Draft, language: str) -> Download:
    """It depends on the printer alone, so a game with faults is no obstacle."""
    printer = {name: value for name, value in draft.options.items() if name in PRINTER_OPTIONS}
    options, say = parse_options({**printer, "advice": "studio"}), calibration_phrases(language)
    sheet = calibration_sheet(options, say)
    return Download(CALIBRATION_SHEET, [sheet], calibration_advice(options, say))


def _order(valid: ValidDraft, product: Product, shop: str, language: str) -> tuple[Files, list[str]]:
    """With the parts that are left to print at home, and with the deck, so that the zip opens again."""
    options = product.options._replace(cutter=None, precut=None, card=None, bleed=None)
    order, say = order_files(valid.deck, options, shop, product.progress), Phrases(language, "studio")
    files = order.files
    advice = [say("advice.cricut", file=STEPS) if shop == CRICUT else say("advice.order", file=SHEET)]
    if order.at_home:
        rest = WholeGame(valid.deck, order.at_home)
        rest.progress = product.progress
        files |= {HOME_FOLDER + name: data for name, data in rest.every_file().items() if name.endswith(".pdf")}
        advice.append(say("advice.home", file=HOME_FOLDER + COMPLETE))
    warnings = presented([one for one in order.problems if one.code == "near-the-cut"], language)
    made = sorted({name.partition("/")[0] for name in files})
    return _sources(valid, product, order.seed, made) | files, [*advice, *(str(one["message"]) for one in warnings)]


def _sources(valid: ValidDraft, product: Product, seed: int | None, made: Iterable[str]) -> Files:
    """All that opens the game again. `made` names the zip's other files and folders."""
    draft = valid.draft
    # Lists of words are spelled out in the deck. Any other upload is a file that it names.
    lists = {source.name for source in draft.lists} if valid.words else set()
    named = {source.name for source in product.run.inputs if isinstance(source, MemoryFile)}
    saved = {
        "format": 1,
        "options": _as_typed(valid.options),
        "goal": draft.goal,
        "projected": draft.is_projected,
        **draft.named_uploads,
        "made": list(made),
    }
    return {
        **{name: data for name, data in draft.files.items() if name in named or name not in lists},
        SAVED_OPTIONS: json.dumps(saved, indent=1).encode(),
        deck_name(draft.files): valid.deck_file(seed),
    }


def _as_typed(options: Options) -> dict[str, str | list[str]]:
    """Every printer option is spelled out, so that settings saved on another machine change nothing."""
    typed = {**typed_again(options), "count": options.count, **own_typed_again(options)}
    given = {name: typed[name] for name in PAGE_OPTIONS if typed.get(name)}
    return {name: value if isinstance(value, list) else str(value) for name, value in given.items()}


def _command(product: Product, draft: Draft) -> str:
    typed = {**_as_typed(product.options), **draft.named_uploads, "advice": product.options.advice}
    taken = {name: value for name, value in typed.items() if name not in product.refused_options}
    return command_line(product.command, deck_name(draft.files), taken)


def _zip(stem: str, files: Files, advice: list[str]) -> Download:
    return Download(f"{stem}.zip", _zipped(files), advice)


class _Outlet(io.BytesIO):
    """A stream that is emptied as it is written, and so cannot be gone back over."""

    def tell(self) -> int:
        raise io.UnsupportedOperation

    def drained(self) -> bytes:
        written = self.getvalue()
        self.truncate(self.seek(0))
        return written


def _zipped(files: Files) -> Iterator[bytes]:
    """A file at a time, since a browser's Python has no room for a second copy of every photo."""
    outlet = _Outlet()
    with zipfile.ZipFile(outlet, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
            yield outlet.drained()
    yield outlet.drained()
