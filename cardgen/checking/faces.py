"""Checks one face's ink against what the record claims for it."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from PIL.Image import Image

from cardgen.checking.lettering import letters_in, letters_outside, reads_as, text_of, unseen
from cardgen.checking.pages import DrawnPage, Found, Letter, bounds
from cardgen.core.geometry import Box, around, enclosing, overlap
from cardgen.core.problems import MessageTemplate, Problem, Where, error, msg
from cardgen.pieces.claims import Claims, Says, WordBoxes, claim_of, word_in
from cardgen.pieces.inspection import Inspector, View
from cardgen.pieces.record import PartRecord

UNREAD_EDGE = 0.6
"""Inside the cut, where guides and a neighbour's seam may lie."""
_UNIT = Box(0, 0, 1, 1)
_TEXT_SCALE = 3.0
_LARGE_TEXT_SCALE, _LARGE_BOX = 2.0, 10.0
_CLOSE_SCALE = 24.0
_BACK_SCALE = 2.0
_GLANCE_PIXELS = 64
_VIEW_EACH_LABEL = 10_000  # mm²; on a larger face, most of a single view would lie between the labels


@dataclass
class Ink:
    """What a face's ink showed. Faces that are drawn alike share one."""

    labels_seen: set[int] = field(default_factory=set)
    shows: Hashable = None
    secret_back: Image | None = None


@dataclass
class Reading:
    """One appearance of a face."""

    found: Found
    window: Box
    problems: list[Problem] = field(default_factory=list)
    ink: Ink = field(default_factory=Ink)


def labels_of(part: PartRecord, claims: Claims) -> list[tuple[str, Box]]:
    says, word, boxes = claim_of(Says, claims), word_in(claims), claim_of(WordBoxes, part.claims)
    words = [(word, box) for box in boxes.boxes] if word is not None and boxes else []
    return [*(says.labels if says else ()), *words]


def _within_the_cut(view: View, part: PartRecord) -> Image:
    """The rectangle around a circle or a hexagon also holds corners of its neighbours."""
    if part.shape == "rectangle":
        return view.image
    from PIL import Image, ImageDraw

    (width, height), beyond = part.size, Image.new("1", view.size, 1)
    middle = (width / 2 - view.region.x) * view.scale, (height / 2 - view.region.y) * view.scale
    radius = (max(part.size) / 2 - 2 * UNREAD_EDGE) * view.scale
    sides = 6 if part.shape == "hexagon" else 60
    ImageDraw.Draw(beyond).regular_polygon((middle, radius), sides, 0 if width > height else 30, fill=0)
    return Image.composite(Image.new("RGB", view.size), view.image, beyond)


class FaceReader:
    def __init__(self, page: DrawnPage, found: Found, inspector: Inspector, file: str) -> None:
        name, self.number, side = found.face
        self.page, self.found, self.inspector = page, found, inspector
        self.part = inspector.record.parts[name]
        self.claims = self.part.faces[self.number, side]
        self.is_secret_back = self.part.secret and side == "back"
        self.where = Where(file, page=page.number)
        self.to_face = found.from_page(self.part.size)
        window = page.windows.get((name, self.number))
        on_page = bounds((window or found).place, _UNIT)
        self.reading = Reading(found, bounds(self.to_face, on_page))
        inner = on_page.inset(0.1)
        self.is_on_paper = min(inner.x, inner.y, page.paper.width - inner.right, page.paper.height - inner.bottom) >= 0

    def read(self, known: Ink | None = None) -> Reading:
        """`known` is what a face that is drawn just like this one showed."""
        region = overlap(self.reading.window, self.part.size.box.inset(UNREAD_EDGE))
        if region is None or not self.is_on_paper:
            self.fault("off-page", msg("Card {number} ({part}) runs off the page. Make the PDF again."))
            return self.reading
        if known:
            self.reading.ink = known
        else:
            self._read_ink(region)
        if not self.reading.problems:
            self._look_for_foreign_ink(region)
        return self.reading

    def view(self, region: Box, scale: float) -> View:
        return self.page.view(self.to_face, region, scale)

    def fault(self, code: str, template: MessageTemplate, **values: object) -> None:
        self.reading.problems.append(
            error(code, template, self.where, number=self.number, part=self.part.name, **values)
        )

    def _read_ink(self, region: Box) -> None:
        ink = self.reading.ink
        ink.shows = self.inspector.read(self)
        if labels := labels_of(self.part, self.claims):
            self._read_labels(labels)
        if self.is_secret_back:
            ink.secret_back = _within_the_cut(self.view(region, _BACK_SCALE), self.part)
        if ink.shows is None and not labels and self.part.form in ("cards", "leaflet"):
            glance = ink.secret_back or self.view(region, _GLANCE_PIXELS / max(region.size)).image
            if glance.getcolors(1):
                self.fault("blank", msg("Card {number} ({part}) is blank on this side. Make the PDF again."))

    def _read_labels(self, labels: list[tuple[str, Box]]) -> None:
        to_page, uncovered = self.to_face.inverse(), self.uncovered()
        letters = letters_in(self.page.letters, bounds(to_page, self.part.size.box))
        # On a split piece, the text may be on another sheet, or partly on each.
        here = {index: shown for index, (_, box) in enumerate(labels) if (shown := overlap(box, uncovered))}
        whole = enclosing(list(here.values())) if here else uncovered
        scale = _LARGE_TEXT_SCALE if all(min(box.size) > _LARGE_BOX for _, box in labels) else _TEXT_SCALE
        view = None if whole.width * whole.height > _VIEW_EACH_LABEL else self._grey(whole, scale)
        # Most letters are in the longest label, and so need not be tried against those that lie clear of it.
        longest = bounds(to_page, max(labels, key=lambda label: len(label[0]))[1])
        others = letters_outside(letters, longest)
        for index, visible in here.items():
            expected, box = labels[index]
            self.reading.ink.labels_seen.add(index)
            on_page = bounds(to_page, box)
            inside = letters_in(letters if overlap(on_page.inset(-0.01), longest) else others, on_page)
            if not reads_as(text_of(inside), expected):
                inside = letters_in(self.page.letters_as_drawn, on_page)
                if not reads_as(found := text_of(inside), expected, text_of(self.page.letters)):
                    template = msg(
                        "Card {number} ({part}) should say '{word}', but says '{found}'. Make the PDF again."
                    )
                    if not self.inspector.blame_label(self, index, found):
                        self.fault("wrong-text", template, word=expected, found=found[:100])
                    continue
            shown_letters = inside if visible == box else letters_in(inside, bounds(to_page, uncovered))
            if self._are_hidden(shown_letters, view or self._grey(visible, scale)):
                template = msg("On card {number} ({part}), '{word}' cannot be seen. Make the PDF again.")
                if not self.inspector.blame_label(self, index, None):
                    self.fault("hidden-text", template, word=expected)

    def _grey(self, box: Box, scale: float) -> View:
        return self.page.view(self.to_face, box.inset(-1), scale, grey=True)

    def _are_hidden(self, letters: list[Letter], view: View) -> bool:
        """Tiny letters fade at the usual scale, so any that were not seen get a closer look."""
        faint = unseen(letters, self.to_face, view)
        boxes = [bounds(self.to_face, around(x, y, 2 * across, 2 * down)) for _, x, y, across, down in faint]
        return bool(faint and unseen(faint, self.to_face, self._grey(enclosing(boxes), _CLOSE_SCALE)))

    def uncovered(self) -> Box:
        """The window, less the strips that the next sheets are glued over."""
        x, y, width, height = window = self.reading.window
        strip = 9.0
        is_short = (window.right < self.part.size.width - 1, window.bottom < self.part.size.height - 1)
        return Box(x, y, width - strip * is_short[0], height - strip * is_short[1])

    def _look_for_foreign_ink(self, region: Box) -> None:
        for box in self.page.foreign:
            if touched := overlap(bounds(self.to_face, box), region):
                if not self.inspector.blame_foreign_ink(self, touched):
                    template = msg("Card {number} ({part}) has ink that cardgen did not draw. Make the PDF again.")
                    self.fault("foreign-ink", template)
                return
