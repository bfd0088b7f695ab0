"""Wrapping and shrinking a label until it fits a box. Running text is set by `prose`."""

from typing import NamedTuple

from cardgen.typesetting.lines import Line
from cardgen.typesetting.shaping import Style, Typesetter

SMALLEST_IN_HAND = 2.1
"""Millimetres to the em, about 6 points: the least that can be read on a piece that is held."""
LEADING = 1.12

# A second line must buy this much more size, or one line reads better.
_WORTH_A_LINE = 1.15
# Chinese may break inside a word, but on a card that must buy more.
_WORTH_A_CUT_WORD = 1.5


class FittedLines(NamedTuple):
    """Lines at one size. `baselines` are measured down from the middle of the block, in mm."""

    lines: list[Line]
    size: float
    baselines: list[float]


def fit(
    setter: Typesetter, text: str, style: Style, width: float, height: float, size: float, most_lines: int = 3
) -> FittedLines:
    """The largest setting of `text`, up to `size`, whose ink stays within `width` and `height`."""
    best = _block([setter.shape(text, style)], width, height, size)
    most_in_two_lines = min(size, height / (best.lines[0].cap_height + LEADING))
    if best.size * _WORTH_A_LINE > most_in_two_lines or most_lines < 2:
        return best
    from cardgen.typesetting import breaks

    def wrapped(chunks: list[str]) -> FittedLines:
        paragraph, chosen = _Paragraph(setter, text, style), best
        widths = paragraph.widths(chunks)
        for count in range(2, min(most_lines, len(chunks)) + 1):
            lines = paragraph.marked(_balanced(chunks, widths, count))
            block = _block([setter.shape(line, style) for line in lines], width, height, size)
            if block.size > chosen.size * _WORTH_A_LINE:
                chosen = block
        return chosen

    script = breaks.unspaced_script(text, setter.language)
    # Whoever types a zero-width space has said where the words end.
    if script is None or "\u200b" in text.strip("\u200b"):
        return wrapped(breaks.at_spaces(text))
    whole = wrapped(breaks.between_words(text, script))
    if script != "chinese":
        return whole
    cut = wrapped(breaks.between_characters(text))
    return cut if cut.size > whole.size * _WORTH_A_CUT_WORD else whole


class _Paragraph:
    """Treats the pieces of a text as parts of the whole."""

    def __init__(self, setter: Typesetter, text: str, style: Style) -> None:
        self._setter, self._text, self._style = setter, text, style
        self._font_mark = setter.font_mark(text, style)

    def widths(self, chunks: list[str]) -> list[float]:
        return [self._setter.shape(self._font_mark + chunk, self._style).width for chunk in chunks]

    def marked(self, lines: list[str]) -> list[str]:
        if not self._text.isascii():
            from cardgen.typesetting.line_direction import directed

            lines = directed(lines, self._text)
        return [line and self._font_mark + line for line in lines]


def _greedy(chunks: list[str], widths: list[float], limit: float) -> list[str]:
    lines, used = [""], 0.0
    for chunk, width in zip(chunks, widths, strict=True):
        if used and used + width > limit:
            lines.append("")
            used = 0
        lines[-1] += chunk
        used += width
    return [line.strip().strip("\u200b ") for line in lines]


def _balanced(chunks: list[str], widths: list[float], count: int) -> list[str]:
    """At most `count` lines, with the longest as short as it can be."""
    low, high = max(widths), sum(widths) + 0.01
    while high - low > 0.05:
        middle = (low + high) / 2
        low, high = (low, middle) if len(_greedy(chunks, widths, middle)) <= count else (middle, high)
    return _greedy(chunks, widths, high)


def _block(lines: list[Line], width: float, height: float, size: float) -> FittedLines:
    baselines = [0.0]
    widest = lines[0].width
    for index in range(1, len(lines)):
        baselines.append(baselines[-1] + max(LEADING, lines[index - 1].bottom + lines[index].top + 0.08))
        widest = max(widest, lines[index].width)
    # Centre on the capitals, so that an accent does not move a word, unless ink would then leave the box.
    cap_height = lines[0].cap_height
    top, bottom = max(lines[0].top, cap_height), baselines[-1] + lines[-1].bottom
    size = min(size, width / (widest or 1), height / (top + bottom))
    room = height / size / 2
    shift = min(max((cap_height - baselines[-1]) / 2, top - room), room - bottom)
    return FittedLines(lines, size, [(baseline + shift) * size for baseline in baselines])
