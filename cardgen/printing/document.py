"""Draws bound pages into a PDF, with a record of what should be on them."""

import json
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from cardgen.core.geometry import Box
from cardgen.core.options import SILHOUETTES
from cardgen.drawing.pen import Pen
from cardgen.pieces import record
from cardgen.pieces.claims import Claims
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Face, Part
from cardgen.pieces.record import PartRecord, Record
from cardgen.printing.binding import Gathering, Leaf, bind, placements_in
from cardgen.printing.blocks import SEAM
from cardgen.printing.machines import draw_registration
from cardgen.printing.marks import draw_edge, draw_footer, draw_joins, draw_marks, draw_outline, draw_shape
from cardgen.printing.pdf_file import Contents, PdfFile, page_contents
from cardgen.printing.pdf_pen import PdfPen, Stock, rgb, traced
from cardgen.printing.sheets import Page, Placement

Progress = Callable[[int, int], None]
"""Told how many steps are done, and of how many."""
_LONGEST_TITLE = 40  # in a footer


class _DrawnPage(NamedTuple):
    page: Page
    """Held so that its id stays its own."""
    contents: Contents
    footers: Stock


class Press:
    """Writes the PDFs of one run. With `remember`, a face is drawn once, and is the same bytes in every file."""

    def __init__(self, job: Job, remember: bool = False) -> None:
        self.job = job
        self._numbers = count()
        self._stocks: dict[str, Stock] = {}
        self._drawn: dict[tuple[str, int], tuple[Face, str]] | None = {} if remember else None
        self._pages: dict[Hashable, _DrawnPage] | None = {} if remember else None
        self._files = 0

    def pdf(
        self,
        sections: Sequence[Gathering],
        more: Mapping[str, object] = {},
        progress: Progress | None = None,
        only_sheet: int | None = None,
    ) -> bytes:
        """`more` is added to the record. `only_sheet` is for a preview: that sheet as it stands in the whole file."""
        job, options = self.job, self.job.options
        leaves = [leaf for leaf in bind(sections, options.sides) if only_sheet in (None, leaf.sheet)]
        is_duplex = options.paper and any(leaf.is_back for leaf in leaves)
        file = PdfFile(job.title, job.setter.language, options.sides if is_duplex else "single")
        self._files += 1
        stocks: dict[Stock, None] = {}
        for done, leaf in enumerate(leaves, 1):
            _, contents, footers = self._page(leaf)
            stocks |= dict.fromkeys([*(self._stock(one.part.name) for one in leaf.standings), footers])
            bookmarks = _bookmarks(leaf, job) if len(sections) > 1 else ()
            file.add_page(leaf.page.size, contents, leaf.page.trim, bookmarks)
            if progress:
                progress(done, len(leaves))
        parts = _part_records(sections)
        more = {**more, record.IMPRINT: file.imprint(stocks)}
        about = Record(len(leaves), options.sides, not options.paper, options.back_offset, options.ink, parts, more)
        attached = json.dumps(about.as_json(), ensure_ascii=False, separators=(",", ":")).encode()
        return file.finish(stocks, (record.ATTACHMENT, attached))

    def _stock(self, name: str) -> Stock:
        """Each part has its own, so that what else is in a file changes nothing in its faces."""
        if name not in self._stocks:
            self._stocks[name] = Stock(self.job.look, self._numbers)
        return self._stocks[name]

    def _page(self, leaf: Leaf) -> _DrawnPage:
        page = leaf.page
        key = (id(page), leaf.cut_file, *(standing[1:] for standing in leaf.standings))
        if self._pages and (known := self._pages.get(key)):
            return known
        # A new footer must add no letter to the fonts of the pages that an earlier file has too.
        pen = PdfPen(self._stock(f"{leaf.section.part.name} footers {self._files}"))
        for placement in page.placements:
            self._place(pen, placement, page)
        _draw_margins(pen, leaf, self.job)
        drawn = _DrawnPage(
            page, page_contents(page.size, [f"/{record.OURS} /{record.IMPRINT} BDC", *pen.operators, "EMC"]), pen.stock
        )
        if self._pages is not None:
            self._pages[key] = drawn
        return drawn

    def _place(self, page_pen: PdfPen, placement: Placement, page: Page) -> None:
        part, (x, y, turn, shown, scale) = placement.part, placement.spot
        with page_pen.at(x, y, turn, scale):
            if part.is_shaped and not page.trim:
                # Nested pieces reach into the rectangles around their neighbours.
                bleed = min(-shown.x, -shown.y, shown.right - part.size.width, shown.bottom - part.size.height)
                page_pen.operators.append(f"{traced(part.figure.inset(-bleed - SEAM).path)}W n")
            _draw_ground(page_pen, part, placement, windowed=page.window is not None)
            page_pen.operators.append(self._face(part, placement.face))
            if part.is_shaped and page.cuts and not (page.fold and placement.side == "back"):
                draw_shape(page_pen, part, self.job.options.marks)
            if page.window:
                pen = PdfPen(self._stock(part.name))
                if part.form == "poster" and not page.cutter:
                    draw_edge(pen, part.size, self.job.options.marks)
                pen.operators.append(f"/{record.SHEET} BMC")
                draw_joins(pen, shown, page.window, self.job.say)
                page_pen.operators += [*pen.operators, "EMC"]

    def _face(self, part: Part, face: Face) -> str:
        if self._drawn and (known := self._drawn.get((part.name, id(face)))):
            return known[1]
        pen = PdfPen(self._stock(part.name))
        face.draw(pen)
        draw_outline(pen, part)
        operators = "\n".join(pen.operators)
        if self._drawn is not None:
            self._drawn[part.name, id(face)] = face, operators  # holding the face keeps its id its own
        return operators


def sheet_pdf(job: Job, pages: Sequence[Callable[[Pen], None]]) -> bytes:
    """Whole pages of the run's paper that hold no pieces, and so have no record."""
    assert job.options.paper
    stock = Stock(job.look, count())
    file = PdfFile(job.title, job.setter.language, job.options.sides)
    for draw in pages:
        draw(pen := PdfPen(stock))
        file.add_page(job.options.paper, page_contents(job.options.paper, pen.operators))
    return file.finish([stock])


def _bookmarks(leaf: Leaf, job: Job) -> list[str]:
    if leaf.is_back and job.options.sides != "manual":
        return []
    names = [job.say(f"parts.{part.name}") for part, sheet, _ in leaf.standings if sheet == 1]
    return [job.say("sheet.backs_of", part=name) for name in names] if leaf.is_back else names


def _caption(leaf: Leaf, job: Job) -> str:
    say, (first, *others) = job.say, leaf.standings
    caption = [job.title if len(job.title) <= _LONGEST_TITLE else f"{job.title[: _LONGEST_TITLE - 1]}…"]
    seed = [] if job.seed is None else [say("sheet.seed", seed=job.seed)]
    if others:
        for part, sheet, sheets in leaf.standings:
            caption.append(say("sheet.shared", part=say(f"parts.{part.name}"), sheet=sheet, sheets=sheets))
        caption += seed
    else:
        caption += [say(f"parts.{first.part.name}"), *seed, say("sheet.number", sheet=first.sheet, sheets=first.sheets)]
    if leaf.section.two_sided:
        caption.append(say("sheet.back" if leaf.is_back else "sheet.front"))
    if leaf.page.fold:
        caption.append(say("sheet.fold"))
    elif others and not leaf.is_back:
        caption.append(say("sheet.apart"))
    if leaf.cut_file:
        caption.append(_cut_file_note(leaf, job))
    return " · ".join(caption)


def _cut_file_note(leaf: Leaf, job: Job) -> str:
    """Silhouette Studio does not keep the place of a DXF. Cards are centred on the sheet, but a net need not be."""
    if leaf.page.cutter not in SILHOUETTES or leaf.section.part.form != "net":
        return job.say("sheet.cut_file", name=leaf.cut_file)
    from cardgen.printing.outlines import toolpaths

    x, y, *_ = toolpaths(leaf.page).bounds
    return job.say("sheet.cut_file_at", name=leaf.cut_file, x=f"{x:.1f}", y=f"{y:.1f}")


def _draw_margins(pen: PdfPen, leaf: Leaf, job: Job) -> None:
    page = leaf.page
    draw_marks(pen, page)
    if page.strip:
        pen.operators.append(f"/{record.SHEET} BMC")
        if page.cutter in SILHOUETTES:
            draw_registration(pen, page.size, job.options.margin, page.cutter)
        draw_footer(pen, page, page.strip, _caption(leaf, job), job.say)
        pen.operators.append("EMC")


def _draw_ground(pen: PdfPen, part: Part, placement: Placement, windowed: bool) -> None:
    """Clips to the face and paints its ground, and again at its cut size under the tag that `check` measures."""
    shown, tag = _rectangle(placement.spot.shown), record.tag(part.name, placement.number, placement.side)
    ground = rgb(pen.colour(part.ground) or "#ffffff")
    pen.operators.append(f"{shown} W n\n{ground} rg {shown} f\n/{tag} BMC {_unit_square(0, 0, *part.size)} EMC")
    if windowed:
        window = record.tag(part.name, placement.number, "window")
        pen.operators.append(f"/{window} BMC {_unit_square(*placement.spot.shown)} EMC")


@lru_cache(maxsize=256)
def _rectangle(box: Box) -> str:
    return "{:.3f} {:.3f} {:.3f} {:.3f} re".format(*box).replace("-0.000 ", "0.000 ")


@lru_cache(maxsize=256)
def _unit_square(x: float, y: float, width: float, height: float) -> str:
    return f"q {width:.3f} 0 0 {height:.3f} {x:.3f} {y:.3f} cm 0 0 1 1 re f Q"


def _part_records(sections: Sequence[Gathering]) -> dict[str, PartRecord]:
    parts = {part.name: part for section in sections for part in section.parts}
    faces: dict[str, dict[tuple[int, str], Claims]] = {name: {} for name in parts}
    for one in placements_in(sections):
        faces[one.part.name][one.number, one.side] = one.face.claims
    return {
        name: PartRecord(name, one.form, one.size, one.secret, one.claims, faces[name], one.shape)
        for name, one in parts.items()
    }
