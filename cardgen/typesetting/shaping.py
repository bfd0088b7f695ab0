"""One line of text to positioned glyphs: split by direction, font and script, then shaped by HarfBuzz."""

import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any, Literal, get_args

import uharfbuzz as hb

from cardgen.core.problems import NOWHERE, CardgenError, Problem, Where, error, msg
from cardgen.typesetting import fonts
from cardgen.typesetting.capital_pairs import CapitalPairs, is_capitals
from cardgen.typesetting.font_stacks import FontStack, can_spell, clusters
from cardgen.typesetting.fonts import EM, Font, bundled_font
from cardgen.typesetting.lines import Glyph, GlyphRun, Line

Style = Literal["regular", "bold", "title", "word", "italic", "bold-italic"]
"""`word` prefers the user's own fonts. The others use those only for what the bundled ones lack."""
STYLES: tuple[Style, ...] = get_args(Style)

_PLAIN_MARK, _BOLD_MARK = "\u2063", "\u2062"
_UNPRINTED = dict.fromkeys(map(ord, "\u200b" + _PLAIN_MARK + _BOLD_MARK))
_UNSEARCHED = dict.fromkeys(map(ord, "\u200e\u200f\u061c\u2060"))
_BESIDE_A_LONE_MARK = 40
_LONG_TEXT = 100
_REGULAR_WEIGHT, _BOLD_WEIGHT = 400, 700
_PLAIN_FONTS: dict[Style, str] = {
    "regular": fonts.REGULAR,
    "italic": "FiraSansCondensed-Italic.ttf",
    "bold-italic": "FiraSansCondensed-BoldItalic.ttf",
}


class Typesetter:
    def __init__(self, language: str, user_fonts: Sequence[Font] = (), lettering: Mapping[Style, Font] = {}) -> None:
        """`lettering` is a theme's own font for each style. A line that it cannot spell is set without it:
        a title in the theme's bold if that can, and all else in the plain fonts.
        """
        self.language = language
        self.user_fonts = tuple(user_fonts)
        self._lettering = {
            style: font.at_weight(_weight(style)) for style, font in lettering.items() if font is not _plain_font(style)
        }
        self._plain = {style: self._stack(style) for style in STYLES}
        self._themed = self._plain | {style: self._stack(style, font) for style, font in self._lettering.items()}
        self._bold = bold = _plain_font("bold")
        self._capitals = CapitalPairs(bold, lambda pair: self._run(pair, 0, len(pair), bold, False))
        self.shape = lru_cache(maxsize=4096)(self._shape)

    def lettered(self, lettering: Mapping[Style, Font]) -> "Typesetter":
        """With other fonts for some styles."""
        return Typesetter(self.language, self.user_fonts, {**self._lettering, **lettering})

    def missing(self, text: str, where: Where = NOWHERE) -> list[Problem]:
        """An error that names the first character of `text` that no font has."""
        stack = self._themed["word"]
        if stack.is_simple(text):
            return []
        if len(text) > _LONG_TEXT and " " in text:
            # Word by word, which is quicker and points at the place.
            words = dict.fromkeys(text.split(" "))
            return next(filter(None, (self.missing(word, where) for word in words)), [])
        for cluster in clusters(text):
            if stack.font_for(cluster) is None:
                # The whole cluster needs one font, so a mark may be lacking only from the fonts that have its letter.
                heads = (cluster[:end] for end in range(1, len(cluster) + 1))
                lacking = next(head[-1] for head in heads if stack.font_for(head) is None)
                return [_missing_glyph(lacking, text, where)]
        return []

    def font_mark(self, text: str, style: Style) -> str:
        """What to put before each piece of `text`, so that it is set in the same font as the whole. It is invisible."""
        stack = self._stack_for(text, style)
        if stack is self._themed[style]:
            return ""
        return _PLAIN_MARK if stack in self._plain.values() else _BOLD_MARK

    def stack_for(self, text: str, style: Style) -> FontStack:
        """The fonts for every part of a long text."""
        themed = self._themed[style]
        if style not in self._lettering or themed.is_simple(text):
            return themed
        return self._stack_for(" ".join({word for word in text.split() if not themed.is_simple(word)}), style)

    def shape_part(self, text: str, start: int, end: int, stack: FontStack, level: int) -> Line:
        """A part of a word that runs one way. Its letters still join those around it."""
        if level % 2 == 0 and stack.is_simple(text):
            return _line([self._run(text, start, end - start, stack.first, False)], stack.first)
        return _line(self._mixed_runs(text, stack, [level] * (end - start), start), stack.first)

    def _stack(self, style: Style, *themed: Font) -> FontStack:
        first, *others = *self._preferred(style), *themed, _plain_font(style)
        is_light = _weight(style) == _REGULAR_WEIGHT
        if "italic" in style:
            others.append(_plain_font("regular" if is_light else "bold"))
        fallbacks = fonts.REGULAR_FALLBACKS if is_light else fonts.BOLD_FALLBACKS
        last = [font.at_weight(_weight(style)) for font in (*self.user_fonts, *self._lettering.values())]
        return FontStack(first, [*others, *fallbacks, *last], self.language)

    def _preferred(self, style: Style) -> tuple[Font, ...]:
        return tuple(font.at_weight(_weight(style)) for font in self.user_fonts) if style == "word" else ()

    def _stack_for(self, text: str, style: Style) -> FontStack:
        themed = self._themed[style]
        if style not in self._lettering or themed.is_simple(text):
            return themed
        if _PLAIN_MARK in text:
            return self._plain[style]
        is_spelt = can_spell([*self._preferred(style), self._lettering[style]], text)
        if style == "title" and (_BOLD_MARK in text or not is_spelt):
            return self._stack_for(text, "bold")
        return themed if is_spelt else self._plain[style]

    def _shape(self, text: str, style: Style) -> Line:
        if self._themed[style].first is self._bold and is_capitals(text):
            return self._capitals.line(text)
        return self.shape_in_full(text, style)

    def shape_in_full(self, text: str, style: Style) -> Line:
        stack = self._stack_for(text, style)
        if not text.isascii():
            text = text.translate(_UNPRINTED)
        if stack.is_simple(text):
            return _line([self._run(text, 0, len(text), stack.first, False)], stack.first)
        from cardgen.typesetting import bidi

        runs = self._mixed_runs(text, stack, bidi.levels(text))
        return _line(runs, max(runs, key=lambda run: sum(advance for _, _, advance in run.glyphs)).font)

    def _mixed_runs(self, text: str, stack: FontStack, levels: list[int], start: int = 0) -> list[GlyphRun]:
        """Of as many characters from `start` as there are levels."""
        from cardgen.typesetting import bidi

        traits: list[tuple[int, Font, str]] = []
        font, script = None, ""
        for cluster in clusters(text[start : start + len(levels)]):
            font = stack.font_for(cluster, font)
            if font is None:
                raise CardgenError(*(self.missing(text) or [_missing_glyph(cluster[0], text, NOWHERE)]))
            if cluster[0].isalpha() and unicodedata.category(cluster[0]) != "Lm":
                script = unicodedata.name(cluster[0], "").partition(" ")[0]
            traits += [(levels[len(traits)], font, script)] * len(cluster)
        runs, run_levels = [], []
        for (level, font, _), members in groupby(traits):
            length = len(list(members))
            runs.append(self._run(text, start, length, font, level % 2 == 1))
            run_levels.append(level)
            start += length
        return [runs[index] for index in bidi.visual_order(run_levels)]

    def _run(self, text: str, start: int, length: int, font: Font, backwards: bool) -> GlyphRun:
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, font.spelled(text))), start, length)
        buffer.direction = "rtl" if backwards else "ltr"
        buffer.language = self.language
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        hb.shape(font.shaper, buffer)
        infos, positions = buffer.glyph_infos, buffer.glyph_positions or ()
        end = start + length
        glyphs: list[Glyph] = [
            (info.codepoint, text[index], position.x_advance)
            for index, info, position in zip(range(start, end), infos, positions, strict=False)
            if info.cluster == index and not (position.x_offset or position.y_offset)
        ]
        if backwards or not len(glyphs) == len(infos) == length:
            glyphs = _one_for_each_cluster(text[:end], list(zip(infos, positions, strict=True)), backwards)
        if not text.isascii():
            glyphs = [glyph if glyph[2] else _with_room(glyph, font) for glyph in glyphs]
        return GlyphRun(font, glyphs)


def _line(runs: list[GlyphRun], main_font: Font) -> Line:
    width = top = bottom = 0
    for font, glyphs in runs:
        for shape, _, advance in glyphs:
            metrics = font.metrics(shape)
            width += advance
            if metrics.top > top:
                top = metrics.top
            if metrics.bottom < bottom:
                bottom = metrics.bottom
    return Line(runs, width / EM, top / EM, -bottom / EM, main_font.cap_height)


def _weight(style: Style) -> int:
    return _REGULAR_WEIGHT if style in ("regular", "italic") else _BOLD_WEIGHT


def _plain_font(style: Style) -> Font:
    return bundled_font(_PLAIN_FONTS.get(style, fonts.BOLD))


def _with_room(glyph: Glyph, font: Font) -> Glyph:
    """A mark with no letter has no width. It would hang outside the line, and viewers may lose the letter after it."""
    shape, meaning, _ = glyph
    ink = font.metrics(shape)
    if ink.left == ink.right or any(map(str.isalnum, meaning)):
        return glyph
    parts = ((shape, 0, 0),) if isinstance(shape, int) else shape
    moved = tuple((part, x - ink.left + _BESIDE_A_LONE_MARK, y) for part, x, y in parts)
    return moved, meaning, ink.right - ink.left + 2 * _BESIDE_A_LONE_MARK


def _one_for_each_cluster(text: str, shaped: list[tuple[Any, Any]], backwards: bool) -> list[Glyph]:
    """Joins the glyphs of each letter or syllable, so that every shape stands for a piece of the text."""
    starts = sorted({info.cluster for info, _ in shaped})
    ends = dict(zip(starts, [*starts[1:], len(text)], strict=False))
    glyphs: list[Glyph] = []
    for start, members in groupby(shaped, lambda pair: pair[0].cluster):
        parts, advance = [], 0
        for info, position in members:
            parts.append((info.codepoint, advance + position.x_offset, position.y_offset))
            advance += position.x_advance
        shape = parts[0][0] if len(parts) == 1 and parts[0][1:] == (0, 0) else tuple(parts)
        meaning = text[start : ends[start]].translate(_UNSEARCHED)
        # Viewers read right-to-left text back by reversing all of it, the inside of a ligature too.
        glyphs.append((shape, unicodedata.normalize("NFKC", meaning)[::-1] if backwards else meaning, advance))
    return glyphs


def _missing_glyph(character: str, text: str, where: Where) -> Problem:
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    shown = f"{character} ({name})" if character.isprintable() else name
    template = msg(
        "No font has the character {character} in '{word}'. Remove it, or add a font that has it with --font.",
        name="missing-glyph",
    )
    return error("missing-glyph", template, where, character=shown, word=text)
