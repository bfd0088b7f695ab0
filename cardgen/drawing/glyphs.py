"""The glyphs that a document uses, gathered into Type 3 fonts, and the operators that show a line in them.

Outlines serve every kind of font, CFF and variable ones too, and a code for each (glyph, meaning) pair keeps the
text searchable.
"""

from dataclasses import dataclass, field

from cardgen.text.fonts import EM, Font
from cardgen.text.shaping import Line

_CODES_IN_A_FONT = 256


@dataclass
class Subset:
    name: str
    font: Font
    glyphs: list[tuple[int, str]] = field(default_factory=list)
    """The glyph and its meaning, by code."""


class GlyphBook:
    def __init__(self) -> None:
        self.subsets: list[Subset] = []
        self._filling: dict[Font, Subset] = {}
        self._codes: dict[Font, dict[tuple[int, str], tuple[str, str, int]]] = {}
        self._last: tuple[Line | None, int, str] = (None, 0, "")

    def show(self, line: Line, spacing: int = 0) -> str:
        """Operators for the inside of a text object. `spacing` is added between letters, in thousandths of an em."""
        # A word card shows the same line twice running.
        if line is not self._last[0] or spacing != self._last[1]:
            self._last = (line, spacing, self._encode(line, spacing))
        return self._last[2]

    def _encode(self, line: Line, spacing: int) -> str:
        out: list[str] = []
        subset_now, rise_now, owed = "", 0, 0
        for font, glyphs in line.runs:
            codes = self._codes.setdefault(font, {})
            for glyph, meaning, advance, right, rise in glyphs:
                subset, code, natural = codes.get((glyph, meaning)) or self._add(font, glyph, meaning)
                if subset != subset_now or rise != rise_now:
                    lift = f" {rise / EM:.3f} Ts" if rise != rise_now else ""
                    out.append(f"{']TJ' if out else ''}/{subset} 1 Tf{lift}[")
                    subset_now, rise_now = subset, rise
                out.append(f"{-owed - right}{code}" if owed + right else code)
                owed = advance + spacing - natural - right
        if not out:
            return ""
        text = "".join(out).replace("><", "") + ("]TJ 0 Ts" if rise_now else "]TJ")
        return f"/Span<</ActualText<feff{utf16(line.text)}>>>BDC {text} EMC" if line.reordered else text

    def _add(self, font: Font, glyph: int, meaning: str) -> tuple[str, str, int]:
        subset = self._filling.get(font)
        if subset is None or len(subset.glyphs) == _CODES_IN_A_FONT:
            subset = self._filling[font] = Subset(f"F{len(self.subsets)}", font)
            self.subsets.append(subset)
        entry = self._codes[font][glyph, meaning] = (
            subset.name,
            f"<{len(subset.glyphs):02x}>",
            font.metrics(glyph).advance,
        )
        subset.glyphs.append((glyph, meaning))
        return entry


def utf16(text: str) -> str:
    return text.encode("utf-16-be").hex()
