"""What the page shows of a draft: its problems, its words, its parts, and pictures rendered from the real PDF."""

from contextlib import suppress
from typing import Any, NamedTuple

from cardgen.building.products import Product
from cardgen.building.run import Run
from cardgen.checking.rendering import opened
from cardgen.core.problems import CardgenError, has_errors
from cardgen.inputs.words import Word
from cardgen.pieces.claims import word_in
from cardgen.printing.binding import Gathering
from cardgen.printing.document import Press
from cardgen.printing.sheets import Page
from cardgen.studio.service.benches import bench_view, chosen_part
from cardgen.studio.service.draft_decks import DraftFindings, deck_name, read_to_show
from cardgen.studio.service.drafts import Draft
from cardgen.studio.service.form_values import form_values, inherited, names_given
from cardgen.studio.service.pictures import first_pieces, page_picture
from cardgen.studio.service.presenting import presented
from cardgen.studio.service.word_sources import PASTED, without_struck

LISTED_WORDS = 1_000
_SHEET_PIXELS = 1300
_JOINED_PIXELS = 1000


class WantedSheet(NamedTuple):
    """The sheet that the page wants. Each value falls back to one that exists."""

    part: str
    sheet: int
    line: int
    """The line of the text box that is being typed, whose card beats `sheet`; or 0."""
    table: str = ""
    """The deck's name for the part whose table is being worked on, unless `part` is another such."""
    row: int = -1
    """The place of the row whose card is wanted instead of a sheet of that part; or -1."""


def preview(draft: Draft, view: WantedSheet, language: str) -> dict[str, object]:
    """The answer holds as much as could be made."""
    found = DraftFindings()
    answer: dict[str, Any] = {"inherited": inherited(draft)}
    valid = None
    try:
        valid = read_to_show(draft, found)
        answer["values"] = form_values(valid.deck)
        product = valid.product()
        answer["values"] = form_values(valid.deck, product.run.job.theme)
        found.problems += product.problems
        name = chosen_part(draft, valid, view.part, view.table).name
        answer |= _sheets(product, valid.words, view._replace(part=view.part or name), name, language)
    except CardgenError as refusal:
        found.problems += refusal.problems
    if (part := chosen_part(draft, valid, view.part, view.table)).name:
        answer["bench"] = bench_view(draft, valid, part, view.row, found.problems, language)
    labels = answer["values"].get("labels", {}) if valid else names_given(draft)
    return {
        **answer,
        "ok": not has_errors(found.problems),
        "problems": presented(found.problems, language, deck_name(draft.files), labels, of_cards=bool(part.name)),
        "tables": found.tables,
        "read": _words_read(found.words, draft.struck),
    }


def thumbnails(draft: Draft) -> dict[str, str]:
    pictures: dict[str, str] = {}
    with suppress(CardgenError):
        parts = read_to_show(draft).product().parts
        for run in {id(run): run for run, _ in parts}.values():
            pictures |= first_pieces(run, [section.part for its_run, section in parts if its_run is run])
    return pictures


def _words_read(words: list[Word], struck: list[str]) -> dict[str, object]:
    kept = {word.text for word in without_struck(words, struck)}
    listed = [
        {"word": text, "file": where.file, "back": back, "hint": hint, "struck": text not in kept}
        for text, where, back, hint in words[:LISTED_WORDS]
    ]
    return {"words": listed, "count": len(words), "struck": len(words) - len(kept)}


def _sheets(product: Product, words: list[Word], view: WantedSheet, on_bench: str, language: str) -> dict[str, object]:
    job = product.run.job
    say, stock = product.phrases(language), job.options.precut
    main = next((one for one in product.parts if one[1].part.form != "leaflet"), product.parts[0])
    main = main if product.command == "build" else product.parts[0]
    wanted = (view.part, view.part.removesuffix("-lid"))  # a tuck box is its own lid
    run, shown = next((one for one in product.parts if one[1].part.name in wanted), main)
    shows_a_row = view.row >= 0 and shown.part.name == on_bench and shown.part.form == "cards"
    sheet = _sheet_being_typed(run, shown, words, view.line) or max(1, min(view.sheet, len(shown.sheets)))
    is_joined = shown.part.form in ("poster", "net") and len(shown.sheets) > len(shown.part.pieces)
    return {
        "title": job.title,
        "seed": None if job.seed is None else str(job.seed),  # too large for a JavaScript number
        "sheets": product.sheets,
        "advice": product.advice(language),
        "frames": {name: size.width / size.height for name, size in product.parts[0][0].job.frames.items()},
        "parts": [
            {
                "name": one.name,
                "label": say(f"parts.{one.name}"),
                "pieces": len(one.pieces),
                "sheets": len(sheets),
                "stock": stock.label if stock and sheets[0].front.is_precut else say(f"stock.{one.stock}"),
            }
            for _, (one, sheets) in product.parts
        ],
        "shown": {
            "part": shown.part.name,
            "sheet": sheet,
            "pages": [] if shows_a_row else _pages(run, shown, sheet),
            "joined": first_pieces(run, [shown.part], _JOINED_PIXELS)[shown.part.name] if is_joined else None,
            "advice": product.part_advice(run, shown, language),
        },
    }


def _sheet_being_typed(run: Run, section: Gathering, words: list[Word], line: int) -> int | None:
    typed = [text for text, at, *_ in words if at.file == PASTED and (at.line or 1) <= line]
    if not typed:
        return None
    spellings = {typed[-1], run.job.upper(typed[-1])}
    pages = ((number, page) for number, sheet in enumerate(section.sheets, 1) for page in sheet if page)
    return next((number for number, page in pages if spellings.intersection(_words_on(page))), None)


def _words_on(page: Page) -> list[str]:
    return [word for one in page.placements if (word := word_in(one.face.claims))]


def _pages(run: Run, section: Gathering, sheet: int) -> list[dict[str, object]]:
    pages = [page for page in section.sheets[sheet - 1] if page]
    with opened(Press(run.job).pdf([section], only_sheet=sheet)) as document:
        return [
            {"picture": page_picture(document[index], _SHEET_PIXELS, _sideways(page)), "words": _words_on(page)}
            for index, page in enumerate(pages)
        ]


def _sideways(page: Page) -> int:
    """How far to turn the sheet so that pieces which lie sideways on it can be read."""
    turn = page.placements[0].spot.turn if page.placements else 0
    return turn if turn % 180 else 0
