"""Finds the spots by which `check` knows a drawing, from a rough copy of it in pixels.

The copy is exact only away from edges, so only pixels that lie well inside one colour, or well clear of all, are used.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, reduce
from itertools import groupby, pairwise, product, starmap
from operator import ne
from typing import Self

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from cardgen.core.geometry import Affine, Box, Point, Size
from cardgen.core.path import Path
from cardgen.drawing.artwork import Stroke
from cardgen.drawing.pen import Look, Pen
from cardgen.drawing.photos import Photo
from cardgen.pieces.glimpses import FINEST, Likeness, Sample
from cardgen.typesetting.fonts import EM
from cardgen.typesetting.lines import Line

_ENOUGH_SPOTS = 24
_TILES = 16  # along the longer side; each gives a spot for every tone in it
_SAME_LEVEL, _MARGIN = 3, 2
_UNSURE = (0, 0, 0, 128)
_MITRE_LIMIT = 10
_FAR = 20 * FINEST
_CLEAR, _TONES = 255, 6


def likeness_of(look: Look, shape: Size, draw: Callable[[Pen, Box], None], sides: Sequence[int]) -> Likeness:
    """Of what `draw` puts in a box of that shape. It has no spots if none of the drawing is solid enough to tell.

    `sides` are in pixels. The next is tried only if the drawing's lines are too fine to give enough spots.
    """
    for side in sides:
        size = columns, rows = max(1, round(side * shape[0] / max(shape))), max(1, round(side * shape[1] / max(shape)))
        pen = _SketchPen(look, size)
        try:
            with pen.under(Affine(a=columns / shape.width, d=rows / shape.height)):
                draw(pen, shape.box)
        except OverflowError:  # it reaches so far off its page that it would take too long
            return Likeness(columns, rows, b"")
        spots = list(_steady_spots(pen.image, side // _TILES))
        if (solid := sum(not spot.is_clear for spot in spots)) >= _ENOUGH_SPOTS:
            break
    return Likeness.of(columns, rows, spots if solid else ())


def _steady_spots(image: Image.Image, tile: int) -> Iterator[Sample]:
    (width, height), colours, tones = image.size, image.tobytes(), _tones(image).tobytes()
    present = sorted(set(tones) - {0})
    for down, across in product(range(0, height, tile), range(0, width, tile)):
        wide, starts = min(tile, width - across), range(down * width + across, (down + tile) * width, width)
        pixels = b"".join([tones[start : start + wide] for start in starts])
        # Neighbouring tiles are searched from opposite corners, so that the spots hug every side of a shape.
        find = pixels.rfind if (across + down) // tile % 2 else pixels.find
        for tone in present:
            if (index := find(tone)) >= 0:
                column, row = across + index % wide, down + index // wide
                start = 4 * (row * width + column)
                yield Sample(column, row, tone == _CLEAR, colours[start : start + 3])


def _tones(image: Image.Image) -> Image.Image:
    """For each pixel: its tone from 1, or that it is clear; but 0 if it is near an edge, or only partly opaque."""
    edges = ImageChops.lighter(*(_differences(image, ImageChops.offset(image, *way)) for way in ((1, 0), (0, 1))))
    ImageDraw.Draw(edges).rectangle((0, 0, image.width - 1, image.height - 1), outline=255)
    alpha = image.getchannel("A")
    tones = image.convert("L").point([1 + level * _TONES // 256 for level in range(256)])
    tones.paste(0, mask=alpha.point([255] * 255 + [0]))
    tones.paste(_CLEAR, mask=alpha.point([255] + [0] * 255))
    tones.paste(0, mask=edges.filter(ImageFilter.BoxBlur(_MARGIN)).point([0] + [255] * 255))
    return tones


def _differences(one: Image.Image, other: Image.Image) -> Image.Image:
    """A mask of the pixels that are not the same in both."""
    most = reduce(ImageChops.lighter, ImageChops.difference(one, other).split())
    return most.point([255 * (level > _SAME_LEVEL) for level in range(256)])


class _SketchPen(Pen):
    def __init__(self, look: Look, size: tuple[int, int]) -> None:
        super().__init__(look)
        self.image = Image.new("RGBA", size)
        self._draw = ImageDraw.Draw(self.image)
        self._to_pixels = Affine()
        self._outer: list[tuple[Affine, tuple[Path, bool, Image.Image] | None]] = []

    def under(self, transform: Affine) -> Self:
        self._outer.append((self._to_pixels, None))
        self._to_pixels = transform.then(self._to_pixels)
        return self

    def clip(self, path: Path, holes: bool = False) -> Self:
        self._outer.append((self._to_pixels, (path, holes, self.image.copy())))
        return self

    def __exit__(self, *failure: object) -> None:
        self._to_pixels, clip = self._outer.pop()
        if clip:
            path, holes, before = clip
            outside = Image.new("1", self.image.size, 1)
            self._paint(ImageDraw.Draw(outside), path, 0, holes)
            self.image.paste(before, mask=outside)

    def photo(self, photo: Photo, box: Box) -> None:
        assert photo.mask, "only a graphic's pixels are sketched"
        pixels = Image.frombytes("L" if photo.grey else "RGB", (photo.width, photo.height), photo.data).convert("RGBA")
        pixels.putalpha(Image.frombytes("L", pixels.size, photo.mask))
        placed = Affine(box.width / photo.width, 0, 0, box.height / photo.height, box.x, box.y).then(self._to_pixels)
        a, b, c, d, e, f = placed.inverse()
        # Fine detail must come out as the mean that a viewer shows, and not as whichever pixel is hit.
        across, down = max(1, int(a)), max(1, int(d))
        terms = (a / across, c / across, e / across, b / down, d / down, f / down)
        reduced = pixels.reduce((across, down))
        # Viewers differ in how they enlarge it.
        blocky, smooth = (
            reduced.transform(self.image.size, Image.Transform.AFFINE, terms, way)
            for way in (Image.Resampling.NEAREST, Image.Resampling.BILINEAR)
        )
        self.image.alpha_composite(blocky)
        self.image.paste(_UNSURE, mask=_differences(blocky, smooth))

    def stamp(self, art: Callable[..., None], *arguments: Hashable) -> None:
        art(self, *arguments)

    def _fill(self, path: Path, colour: str, holes: bool) -> None:
        self._paint(self._draw, path, colour, holes)

    def _paint(self, draw: ImageDraw.ImageDraw, path: Path, colour: str | int, holes: bool) -> None:
        outlines = [[*points, points[0]] for points in _flattened(path, self._to_pixels)]
        if len(outlines) == 1 and _is_plain(outlines[0]):
            draw.polygon(outlines[0], colour)
        else:
            for span in _spans(outlines, holes, self.image.size):
                draw.line(span, colour)
        for points in outlines:  # a sliver may lie between two rows
            self._draw.line(points, _UNSURE)

    def _stroke(self, path: Path, colour: str, stroke: Stroke) -> None:
        a, b, c, d, _, _ = self._to_pixels
        even, uneven = math.hypot(a + d, b - c), math.hypot(a - d, b + c)
        least, most = (min(_FAR, stroke.width * scale / 2) for scale in (abs(even - uneven), even + uneven))
        lines = _flattened(path, self._to_pixels)
        for points in lines:
            for (x, y), sharpness in zip(points, _mitres(points), strict=True):
                if (reach := most / 2 * (sharpness if stroke.join == "miter" else min(sharpness, 1.5))) > 1:
                    self._draw.ellipse((x - reach, y - reach, x + reach, y + reach), _UNSURE)
            self._draw.line(points, _UNSURE, math.ceil(most))
        for points in lines if least >= 2 and not stroke.dash else ():
            self._draw.line(points, colour, int(least) - 1)

    def _show(self, line: Line, x: float, baseline: float, size: float, colour: str) -> None:
        along = 0
        with self.under(Affine(size / EM, 0, 0, -size / EM, x, baseline)):
            for font, (shape, _, advance) in ((font, glyph) for font, glyphs in line.runs for glyph in glyphs):
                for glyph, right, up in ((shape, 0, 0),) if isinstance(shape, int) else shape:
                    self._fill(font.outline(glyph).transformed(Affine(e=along + right, f=up)), colour, False)
                along += advance


def _is_plain(outline: list[Point]) -> bool:
    """No row crosses it more than twice. Pillow's own polygons do not know which way an outline winds."""
    ways = [to_y > y for (_, y), (_, to_y) in pairwise(outline) if to_y != y]
    return sum(map(ne, ways, ways[1:])) <= 2


def _spans(outlines: list[list[Point]], holes: bool, size: tuple[int, int]) -> Iterator[tuple[float, int, float, int]]:
    """The stretches of each row that lie inside."""
    crossings = defaultdict(list)
    for (x, y), (to_x, to_y) in (edge for points in outlines for edge in pairwise(points)):
        top, bottom, way = (y, to_y, 1) if to_y > y else (to_y, y, -1)
        for row in range(max(0, math.ceil(top - 0.5)), min(size[1], math.ceil(bottom - 0.5))):
            crossings[row].append((x + (to_x - x) * (row + 0.5 - y) / (to_y - y), way))
    for row, found in crossings.items():
        winding = 0
        for (left, way), (right, _) in pairwise(sorted(found)):
            winding += way
            if winding % 2 if holes else winding:
                yield left, row, right, row


def _flattened(path: Path, to_pixels: Affine) -> list[list[Point]]:
    """Each of its parts as straight lines, which stray from a curve by less than a pixel."""
    parts: list[list[Point]] = [[(0, 0)]]
    for verb, numbers in path.steps:
        points = [to_pixels(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if verb == "curve":
            (ax, ay), (bx, by), (cx, cy), (dx, dy) = hull = parts[-1][-1], *points
            weights = _along_a_curve(math.ceil(math.sqrt(min(_FAR, sum(starmap(math.dist, pairwise(hull)))) / 2)))
            parts[-1] += [
                (a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy) for a, b, c, d in weights
            ]
        elif verb == "close":
            parts[-1].append(parts[-1][0])
            parts.append([parts[-1][0]])
        elif verb == "line":
            parts[-1] += points
        else:
            parts.append(points)
    if not all(abs(x) + abs(y) < _FAR for part in parts for x, y in part):
        raise OverflowError
    return [[point for point, _ in groupby(part)] for part in parts if len(part) > 1]


@cache
def _along_a_curve(count: int) -> list[tuple[float, float, float, float]]:
    shares = (step / count for step in range(1, count + 1))
    return [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3) for t in shares]


def _mitres(points: list[Point]) -> list[float]:
    """How far a line may reach from each of its points, in half widths. A square cap reaches less than 1.5."""
    headings = [math.atan2(to_y - y, to_x - x) for (x, y), (to_x, to_y) in pairwise(points)] or [0]
    is_closed = points[0] == points[-1]
    turns = (after - before for before, after in pairwise([headings[-1], *headings, headings[0]]))
    reaches = [1 / max(1 / _MITRE_LIMIT, abs(math.cos(turn / 2))) for turn in turns]
    ends = max(1.5, reaches[0] * is_closed)
    return [ends, *reaches[1:-1], ends][: len(points)]
