"""How much ink parts take, from a coarse rendering of a few faces of each."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from PIL import Image, ImageChops

from cardgen.checking.rendering import opened, page_image
from cardgen.core.lengths import PAPERS
from cardgen.drawing.paints import WHITE
from cardgen.drawing.pen import Look
from cardgen.pieces.parts import Face, Part
from cardgen.printing.binding import Gathering, placements_in
from cardgen.printing.sheets import Placement
from cardgen.printing.swatches import resolution, swatches

PAGE_OF_TEXT = 0.05 * math.prod(PAPERS["a4"])
"""In mm² of one ink at full strength. Cartridges are rated in such pages."""
_SAMPLES = 3  # of a part that has more than a sheet's worth of faces; any other gets one
_TRIED_IN_LOW = 0.6  # of the ink


class _Sample(NamedTuple):
    """One face, and the mm² of faces and of their bleed that it stands for."""

    part: Part
    face: Face
    area: float
    bleed: float


class Inking:
    """All its figures are in pages of text."""

    def __init__(self, look: Look, sections: Sequence[Gathering]) -> None:
        alike = defaultdict(list)
        for one in placements_in(sections):
            alike[one.part.name, one.face.decorative].append(one)
        self._look, self._samples = look, [sample for group in alike.values() for sample in _samples(group)]
        self._pages = self._measured(self._samples, look.ink)
        self.parts: dict[str, float] = defaultdict(float)
        for sample, pages in zip(self._samples, self._pages, strict=True):
            self.parts[sample.part.name] += pages
        self.total = sum(self._pages)

    def saved_by_low_ink(self) -> float:
        """The faces that take most are drawn again, and the rest are taken to save the same share."""
        tried, before = [], 0.0
        for sample, pages in sorted(zip(self._samples, self._pages, strict=True), key=lambda pair: -pair[1]):
            if before < _TRIED_IN_LOW * self.total:
                tried.append(sample)
                before += pages
        return self.total * (1 - sum(self._measured(tried, "low")) / before) if tried else 0

    def _measured(self, samples: Sequence[_Sample], ink: str) -> list[float]:
        measured = []
        with opened(swatches(self._look, [(one.part, one.face) for one in samples], ink)) as document:
            for page, (part, _, area, bleed) in zip(document, samples, strict=True):
                face = page_image(page, *(round(side * resolution(part.size)) for side in part.size))
                ground = Image.new("RGB", (1, 1), getattr(part.ground, ink) or WHITE)
                measured.append((area * coverage(face) + (bleed and bleed * coverage(ground))) / PAGE_OF_TEXT)
        return measured


def coverage(image: Image.Image) -> float:
    """Cyan, magenta, yellow and black added up, when black replaces all that the other three have in common."""
    red, green, blue = image.split()
    lightest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    # Black is 1 - lightest, and each of the others is lightest less its own channel.
    return 1 + 2 * _mean(lightest) - _mean(red) - _mean(green) - _mean(blue)


def _mean(band: Image.Image) -> float:
    total: int = sum(map(mul, range(256), band.histogram()))
    return total / (255 * math.prod(band.size))


def _samples(placements: Sequence[Placement]) -> list[_Sample]:
    """They are spread evenly through the part, since like faces lie together."""
    part, scale = placements[0].part, placements[0].spot.scale
    faces = list({(one.number, one.side): one.face for one in placements}.values())
    area = len(faces) * math.prod(part.size) * scale**2
    bleed = sum(math.prod(one.spot.shown.size) for one in placements) - area if part.form == "cards" else 0
    distinct, most = {id(face): face for face in faces}, _SAMPLES if area > math.prod(PAPERS["a4"]) else 1
    if len(distinct) > most:
        faces = [faces[int((index + 0.5) * len(faces) / most)] for index in range(most)]
    shares = {key: count / len(faces) for key, count in Counter(map(id, faces)).items()}
    return [_Sample(part, distinct[key], area * share, bleed * share) for key, share in shares.items()]
