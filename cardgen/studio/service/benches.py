"""What the page shows of a part that is made from a table: its rows, their problems, and the chosen row's card."""

import posixpath
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from cardgen.building.run import start
from cardgen.core.problems import CardgenError, Problem
from cardgen.games import TABLE_GAME, game_named
from cardgen.inputs.nodes import from_plain
from cardgen.inputs.sources import MemoryFile
from cardgen.inputs.tables import Picks, Row, Table
from cardgen.inputs.tables.table import column_letters
from cardgen.inputs.tables.workbook import Workbook
from cardgen.pieces.claims import Says
from cardgen.pieces.game import Bench, Contents
from cardgen.pieces.parts import Face, Piece
from cardgen.studio.service.draft_decks import ValidDraft, deck_name, read_whole
from cardgen.studio.service.drafts import Draft
from cardgen.studio.service.pictures import THUMBNAIL_PIXELS, piece_pictures
from cardgen.studio.service.presenting import presented
from cardgen.studio.service.sheets import cells_of, parts_in, picks_of, with_workbook
from cardgen.studio.service.table_views import table_view

_CARD_PIXELS = 800
_MOST_CARDS = 4  # of a row that runs on
_MOST_MARKS = 1_000
_GUESSED_AT = (".csv", ".tsv", ".txt")
"""In these, a spreadsheet program takes =1+1 for a formula, and 1/2 for a date."""


class OwnPart(NamedTuple):
    label: str = ""
    """As the deck has it."""
    name: str = ""


def chosen_part(draft: Draft, valid: ValidDraft | None, shown: str, label: str) -> OwnPart:
    """The one that is `shown`, or else the one with this label, or else the first. Most games have none."""
    parts = valid and valid.deck.root.get("parts")
    labels = list(parts.fields if parts else parts_in(draft.entries))
    names = game_named(TABLE_GAME).names_of_parts(labels) if labels else {}
    by_name = (one for one in labels if names[one] == shown)
    label = next(by_name, label if label in labels else next(iter(labels), ""))
    return OwnPart(label, names.get(label, ""))


def bench_view(
    draft: Draft, valid: ValidDraft | None, part: OwnPart, row: int, problems: Sequence[Problem], language: str
) -> dict[str, object]:
    """`row` is the place of the one whose card is wanted, among the rows that the page shows."""
    label, name = part
    view: dict[str, object] = {"label": label, "name": name}
    if not (bench := _bench(draft, valid, label, name)):
        return view
    table, file = bench.table, bench.table.where.file or ""
    is_on_page = file in draft.written and isinstance(draft.files[file], Workbook)
    # The page's own sheet may have empty rows, which the table lacks.
    first = 1 + bool(table.heading_row)
    rows = {(one.where.line or 0) - first if is_on_page else at: one for at, one in enumerate(table.unfiltered)}
    kept = {id(one) for one in table.rows}
    contents = bench.of_row(rows[row]) if row in rows else None
    return {
        **view,
        **bench.values(),
        "file": file,
        "sheet": None if is_on_page else _sheet(table),
        "reading": table_view(table, _picks(draft, label)),
        "unused": [at for at, one in rows.items() if id(one) not in kept],
        "marks": _marks(rows, [one for one in problems if one.file == file], language),
        "row": row,
        "faces": _faces(valid, contents, name, _CARD_PIXELS) if valid and contents else [],
    }


def template_pictures(draft: Draft, label: str) -> dict[str, object]:
    """The part's first card on each template that has room for it."""
    valid = read_whole(draft)
    part = chosen_part(draft, valid, "", label)
    if not (bench := part.name and _bench(draft, valid, *part)):
        return {}
    plain = replace(valid, options=valid.options._replace(size=(), precut=None, card=None))
    fronts = {name: _faces(plain, one, part.name, THUMBNAIL_PIXELS, only_front=True) for name, one in bench.samples()}
    return {name: faces[0]["picture"] for name, faces in fronts.items() if faces}


def to_hand_over(draft: Draft) -> Draft:
    """With its tables of plain text as workbooks, each to be parsed just as the command line will parse it."""
    parts, files = parts_in(draft.entries), dict(draft.files)
    texts = {label: picks["file"] for label, part in parts.items() if (picks := picks_of(part))}
    for label, file in texts.items():
        if file.lower().endswith(_GUESSED_AT) and (bench := _bench(draft, None, label, "")):
            parts[label] = with_workbook(parts[label], bench.table, posixpath.splitext(file)[0], files)
    gone = {*texts.values()} - {picks_of(part).get("file") for part in parts.values()}
    files = {name: bytes(data) for name, data in files.items() if name not in gone}
    entries = {**draft.entries, "parts": {**draft.entries["parts"], **parts}} if parts else draft.entries
    return replace(draft, entries=entries, files=files)


def _bench(draft: Draft, valid: ValidDraft | None, label: str, name: str) -> Bench | None:
    """None for a board, and for a table that cannot be read."""
    with suppress(CardgenError):
        if valid:
            return valid.deck.game.bench(valid.deck.root["parts"][label], name, valid.deck.contents)
        part = parts_in(draft.entries)[label]
        given = {**part, "table": picks} if (picks := picks_of(part)) else part
        node = from_plain(given, MemoryFile(deck_name(draft.files), draft.files))
        return game_named(TABLE_GAME).bench(node, name, None)
    return None


def _picks(draft: Draft, label: str) -> Picks:
    with suppress(CardgenError):
        return Picks.from_mapping(picks_of(parts_in(draft.entries).get(label, {})))
    return Picks()


def _sheet(table: Table) -> dict[str, object]:
    headings, rows = cells_of(table)
    numbers = [row.address(0).removeprefix("A") for row in table.unfiltered]
    return {"headings": headings, "rows": rows, "hidden": sorted(table.hidden_columns), "numbers": numbers}


def _marks(rows: dict[int, Row], problems: Sequence[Problem], language: str) -> list[dict[str, object]]:
    places = {row.where.line: at for at, row in rows.items()}
    width = max((len(row.cells) for row in rows.values()), default=0)
    columns = {column_letters(place): place for place in range(width)}
    marks = []
    for problem in dict.fromkeys(one for one in problems if one.line in places and one.severity != "note"):
        letters = re.match("[A-Z]*", problem.where.cell or "")
        column = columns.get(letters[0]) if letters else None
        said = presented([problem], language, of_cards=True)[0]
        marks.append({**said, "row": places[problem.line], "column": column})
        if len(marks) == _MOST_MARKS:
            break
    return marks


def _faces(valid: ValidDraft, contents: Contents, name: str, pixels: int, only_front: bool = False) -> list[Any]:
    try:
        run = start(replace(valid.deck, contents=contents), valid.options, [name])
    except CardgenError:
        return []
    part = run.kit.parts[0]
    faces = [one for piece in part.pieces[:_MOST_CARDS] for one in piece.faces()][: 1 if only_front else None]
    pictures = piece_pictures(run, [replace(part, pieces=[Piece(1, Face(face.draw))]) for _, face in faces], pixels)
    words = [[text for one in face.claims if isinstance(one, Says) for text, _ in one.labels] for _, face in faces]
    return [
        {"side": side, "picture": picture, "words": said}
        for (side, _), picture, said in zip(faces, pictures, words, strict=True)
    ]
