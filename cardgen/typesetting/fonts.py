"""Font files: which characters they have, and the outlines of their glyphs."""

import unicodedata
from functools import cache, cached_property
from typing import Any, NamedTuple

import uharfbuzz as hb

from cardgen.core import limits
from cardgen.core.bundled import FONTS
from cardgen.core.geometry import Point
from cardgen.core.path import CLOSE, Path, Step
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.inputs.sources import Source
from cardgen.language.blanks import is_blank

EM = 1000
"""Every font is scaled to this many units to the em."""

REGULAR = "FiraSansCondensed-Regular.ttf"
BOLD = "FiraSansCondensed-Bold.ttf"
EMOJI = "NotoEmoji-SemiBold.ttf"
ICONS = "Phosphor-Fill.ttf"
_SEMIBOLD_SCRIPTS = ("Hebrew", "Devanagari", "Thai")
_BOLD_SCRIPTS = ("Bengali", "Tamil", "Telugu", "Georgian", "Armenian", "Ethiopic")
_LIGHT_CJK = "WenQuanYiMicroHei.ttc"
_HEAVY_CJK = ("NotoSansKR-Bold.ttf", "NotoSansSC-Bold.ttf")
# Each list ends with the other's Chinese, Japanese and Korean, so that both have the same characters.
REGULAR_FALLBACKS = (
    *(f"NotoSans{script}-Regular.ttf" for script in ("Arabic", *_SEMIBOLD_SCRIPTS, *_BOLD_SCRIPTS)),
    EMOJI,
    _LIGHT_CJK,
    *_HEAVY_CJK,
)
BOLD_FALLBACKS = (
    "NotoSansArabic-Bold.ttf",
    *(f"NotoSans{script}-SemiBold.ttf" for script in _SEMIBOLD_SCRIPTS),
    *(f"NotoSans{script}-Bold.ttf" for script in _BOLD_SCRIPTS),
    EMOJI,
    *_HEAVY_CJK,
    _LIGHT_CJK,
)

USUAL_CAP_HEIGHT = 0.69


Cluster = tuple[tuple[int, int, int], ...]
"""Glyphs that print as one, such as a letter and its marks: each one's id, and its place right and up."""
Shape = int | Cluster


class Metrics(NamedTuple):
    """A glyph's advance and its ink, with y running up."""

    advance: int
    left: int
    bottom: int
    right: int
    top: int


class Font:
    def __init__(self, face: Any) -> None:
        self.shaper = hb.Font(face)
        self.shaper.scale = (EM, EM)
        self._weights: dict[int, Font] = {}
        self._metrics: dict[Shape, Metrics] = {}
        self._outlines: dict[int, Path] = {}

    @cached_property
    def cap_height(self) -> float:
        """In ems, and measured, since fonts often misstate it. Rounded, so that a family's weights share a baseline."""
        top = self.metrics(glyph).top if (glyph := self.glyph("H")) else 0
        return round(top / EM, 2) if top > 0 else USUAL_CAP_HEIGHT

    def glyph(self, character: str) -> int:
        return self.shaper.get_nominal_glyph(ord(character)) or 0

    def at_weight(self, weight: int) -> "Font":
        """A variable font as near this weight as it goes, where 400 is regular and 700 bold. Any other as it is."""
        if not self.shaper.face.has_var_data:
            return self
        if weight not in self._weights:
            font = self._weights[weight] = type(self)(self.shaper.face)
            font.shaper.set_variations({"wght": weight})
            font._weights = self._weights
        return self._weights[weight]

    def spelled(self, text: str) -> str:
        """The text with what this font has in place of a character that it lacks, where the two look alike."""
        # Japanese is typed with either, and Chinese fonts have only the full-width tilde.
        return text.replace("〜", "～") if "〜" in text and not self.glyph("〜") else text

    def covers(self, characters: str) -> bool:
        characters = self.spelled(characters)
        # HarfBuzz builds an accented letter from its parts when the font lacks it whole.
        return all(self.glyph(one) or all(map(self.glyph, unicodedata.normalize("NFD", one))) for one in characters)

    def metrics(self, shape: Shape) -> Metrics:
        if shape not in self._metrics:
            if not isinstance(shape, int):
                return self._cluster_metrics(shape)
            left, top, width, height = self.shaper.get_glyph_extents(shape) or (0, 0, 0, 0)
            advance = self.shaper.get_glyph_h_advance(shape)
            self._metrics[shape] = Metrics(advance, left, top + height, left + width, top)
        return self._metrics[shape]

    def _cluster_metrics(self, cluster: Cluster) -> Metrics:
        placed = [(self.metrics(glyph), x, y) for glyph, x, y in cluster]
        return Metrics(
            sum(one.advance for one, _, _ in placed),
            min(one.left + x for one, x, _ in placed),
            min(one.bottom + y for one, _, y in placed),
            max(one.right + x for one, x, _ in placed),
            max(one.top + y for one, _, y in placed),
        )

    def outline(self, glyph: int) -> Path:
        """With y running up."""
        if glyph not in self._outlines:
            tracer = _Tracer()
            self.shaper.draw_glyph_with_pen(glyph, tracer)
            self._outlines[glyph] = Path(tuple(tracer.steps))
        return self._outlines[glyph]


class _UserFont(Font):
    """It lacks any character that it would print as a blank. A colour font's pictures often stand on empty outlines."""

    def glyph(self, character: str) -> int:
        glyph = super().glyph(character)
        return glyph if glyph and (is_blank(character) or _has_area(self.outline(glyph))) else 0


def _has_area(outline: Path) -> bool:
    """Some colour fonts mark a picture's corners with points, or with a line."""
    corners: set[tuple[float, ...]] = set()
    for kind, numbers in outline.steps:
        corners = {numbers} if kind == "move" else corners | {numbers} - {()}
        if kind == "curve" or len(corners) > 2:
            return True
    return False


class _Tracer:
    """The pen protocol that HarfBuzz draws with."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.last = (0.0, 0.0)

    def moveTo(self, point: Point) -> None:
        self.steps.append(("move", point))
        self.last = point

    def lineTo(self, point: Point) -> None:
        self.steps.append(("line", point))
        self.last = point

    def curveTo(self, a: Point, b: Point, end: Point) -> None:
        self.steps.append(("curve", (*a, *b, *end)))
        self.last = end

    def qCurveTo(self, control: Point, end: Point) -> None:
        x, y = 2 * control[0], 2 * control[1]
        self.curveTo(((self.last[0] + x) / 3, (self.last[1] + y) / 3), ((end[0] + x) / 3, (end[1] + y) / 3), end)

    def closePath(self) -> None:
        self.steps.append(CLOSE)


@cache
def bundled_font(file: str) -> Font:
    return Font(hb.Face(hb.Blob.from_file_path(str(FONTS / file))))


def user_font(source: Source) -> Font:
    face = hb.Face(hb.Blob(source.read(limits.FONT_BYTES)))
    if not face.glyph_count or not {"glyf", "CFF ", "CFF2"} & set(face.table_tags):
        template = msg("This is not a font with outlines. Use a TTF, OTF or TTC file, not WOFF or a bitmap font.")
        raise CardgenError(error("font", template, Where(source.name)))
    font = _UserFont(face)
    if not any(font.glyph(one) for one in map(chr, face.unicodes) if not is_blank(one)) and face.unicodes:
        template = msg("This font has only coloured pictures, which would print as blanks. Use a font with outlines.")
        raise CardgenError(error("font", template, Where(source.name)))
    return font
