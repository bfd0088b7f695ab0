"""The glyphs that a document uses, gathered into Type 3 fonts, and the operators that show a line in them.

Outlines serve every kind of font, CFF and variable ones too, and a code for each (shape, meaning) pair keeps the
text searchable. ActualText would not: PDFium and Poppler both read it backwards in right-to-left scripts.
"""

from dataclasses import dataclass, field

from cardgen.text.fonts import Font, Shape
from cardgen.text.shaping import Line

_CODES_IN_A_FONT = 255  # the PDF writer adds one of its own


@dataclass
class Subset:
    name: str
    font: Font
    glyphs: list[tuple[Shape, str]] = field(default_factory=list)
    """The shape and its meaning, by code."""


class GlyphBook:
    def __init__(self) -> None:
        self.subsets: list[Subset] = []
        self._filling: dict[Font, Subset] = {}
        self._codes: dict[Font, dict[tuple[Shape, str], tuple[str, str, int]]] = {}
        self._last: tuple[Line | None, int, str] = (None, 0, "")

    def show(self, line: Line, spacing: int = 0) -> str:
        """Operators for the inside of a text object. `spacing` is added between letters, in thousandths of an em."""
        # A word card shows the same line twice running.
        if line is not self._last[0] or spacing != self._last[1]:
            count = len(self.subsets)
            operators = self._encode(line, spacing)
            # PDFium may reorder a turned word that changes font, so one that filled a subset moves to the next.
            self._last = (line, spacing, operators if len(self.subsets) == count else self._encode(line, spacing))
        return self._last[2]

    def _encode(self, line: Line, spacing: int) -> str:
        out: list[str] = []
        subset_now, owed = "", 0
        for font, glyphs in line.runs:
            codes = self._codes.setdefault(font, {})
            for shape, meaning, advance in glyphs:
                subset, code, natural = codes.get((shape, meaning)) or self._add(font, shape, meaning)
                if subset != subset_now:
                    out.append(f"{']TJ' if out else ''}/{subset} 1 Tf[")
                    subset_now = subset
                out.append(f"{-owed}{code}" if owed else code)
                owed = advance + spacing - natural
        return "".join(out).replace("><", "") + "]TJ" if out else ""

    def _add(self, font: Font, shape: Shape, meaning: str) -> tuple[str, str, int]:
        subset = self._filling.get(font)
        if subset is None or len(subset.glyphs) == _CODES_IN_A_FONT:
            subset = self._filling[font] = Subset(f"F{len(self.subsets)}", font)
            self.subsets.append(subset)
            self._codes[font].clear()
        entry = self._codes[font][shape, meaning] = (
            subset.name,
            f"<{len(subset.glyphs):02x}>",
            font.metrics(shape).advance,
        )
        subset.glyphs.append((shape, meaning))
        return entry
