"""Word cards, each readable from both sides of the table."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cardgen.core.geometry import POINTS_PER_MM, Box, Size
from cardgen.core.problems import CardgenError, Problem, msg, warning
from cardgen.drawing import shapes
from cardgen.drawing.pen import Pen
from cardgen.drawing.scenes import draw_scene
from cardgen.games.codenames import WordOptions
from cardgen.games.codenames.art.pairing import paired
from cardgen.inputs.words import Word
from cardgen.pieces.claims import ShowsWord, WordBoxes, says
from cardgen.pieces.job import Job
from cardgen.pieces.parts import SAFE, Face, Part, Piece
from cardgen.typesetting.fitting import SMALLEST_IN_HAND, FittedLines, fit
from cardgen.typesetting.fonts import BOLD
from cardgen.typesetting.shaping import Typesetter

SMALLEST_READABLE = 2.8
"""Millimetres to the em: about 8 points."""
_ALWAYS_READABLE = 14  # Latin letters, on a card as wide as the standard one
_WIDE_OR_TALL = "[^ -\u01c3\u0370-\u0482]"
_ARABIC = "[\u0620-\u06d3]"
_ARABIC_SCALE = 1.25
"""Most Arabic letters are half as tall as a capital, so at one size a word looks much smaller."""


class _WordCardPlan(NamedTuple):
    size: Size
    plate: Box
    """The lower plate. The upper one is the same, turned about the card's middle."""
    text: Box
    hint: Box
    type_size: float
    unit: float

    def both_ways(self, box: Box) -> tuple[Box, Box]:
        """A box on the lower plate and its twin on the upper one, with a little to spare."""
        return box.inset(-0.5), Box(box.x, self.size.height - box.bottom, *box.size).inset(-0.5)


def word_cards(
    job: Job, words: Sequence[Word], per_card: int, size: Size, cased: Callable[[str], str], first: int
) -> Part:
    plan = _plan(size, has_hints=any(word.hint for word in words))
    printed = [cased(word.text) for word in words]
    problems = _faults(job, plan, words, printed, cased)

    def face(text: str, hint: str, number: int) -> Face:
        hinted = says(*((hint, box) for box in plan.both_ways(plan.hint))) if hint else ()
        return Face(partial(_draw_word, plan, text, hint, number), (ShowsWord(text), *hinted))

    faces: list[Face | None] = []
    has_backs = any(word.back for word in words)
    for index, (word, text) in enumerate(zip(words, printed, strict=True)):
        faces.append(face(text, word.hint, number := index // per_card + first))
        if has_backs:
            faces.append(face(cased(word.back), "", number) if word.back else None)
    pieces = paired(job, faces, 2 if has_backs else per_card, size, first)
    for number in range(len(pieces) + first, len(pieces) + first + job.options.of(WordOptions).blanks):
        blank = Face(partial(_draw_word, plan, "", "", number))
        pieces.append(Piece(number, blank, blank._replace(decorative=True)))
    mark = Box(plan.plate.x, size.height / 2 - 2.2 * plan.unit, 9 * plan.unit, 4.4 * plan.unit)
    claims = (WordBoxes(plan.both_ways(plan.text)),)
    return Part("words", size, job.theme.paints["word_edge"], pieces, claims=claims, problems=problems, set_mark=mark)


def _plan(size: Size, has_hints: bool) -> _WordCardPlan:
    unit = min(size.width / 68, size.height / 45)
    plate = Box(SAFE + 1, size.height / 2 + 2.6 * unit, size.width - 2 * SAFE - 2, 0)
    plate = plate._replace(height=size.height - SAFE - 1 - plate.y)
    room = plate.inset(2.2 * unit, 1.1 * unit)
    text = room.part(0, 0, 1, 0.64) if has_hints else room
    hint = Box(room.x, text.bottom + 1, room.width, room.bottom - text.bottom - 0.7)
    return _WordCardPlan(size, plate, text, hint, (8.4 if has_hints else 9.4) * unit, unit)


def _faults(
    job: Job, plan: _WordCardPlan, words: Sequence[Word], printed: list[str], cased: Callable[[str], str]
) -> list[Problem]:
    """Raises CardgenError for letters that no font has, and returns a warning for each text that is too small."""
    texts = [(word, word.text, text) for word, text in zip(words, printed, strict=True)]
    texts += [(word, word.back, cased(word.back)) for word in words if word.back]
    hints = [(word, word.hint, word.hint) for word in words if word.hint]
    if lacking := [problem for word, _, text in texts + hints for problem in job.setter.missing(text, word.where)]:
        raise CardgenError(*lacking[:20])
    # Fitting every word twice would be slow, so those that are sure to be readable are passed over.
    is_usual = plan.unit >= 0.6 and not job.setter.user_fonts and job.theme.root["fonts"]["word"].text == BOLD
    readable = _ALWAYS_READABLE * plan.unit if is_usual else 0
    doubtful = [one for one in texts if len(one[2]) > readable or _holds(_WIDE_OR_TALL, one[2])]
    sizes = [(one, _word_block(job.setter, plan, one[2]).size, SMALLEST_READABLE) for one in doubtful]
    sizes += [(one, _hint_block(job.setter, plan, one[2]).size, SMALLEST_IN_HAND) for one in hints]
    template = msg(
        "'{word}' prints at only {points:.1f} pt, too small to read across a table. Shorten it, or use larger cards."
    )
    return [
        warning("small-text", template, word.where, word=typed, points=size * POINTS_PER_MM)
        for (word, typed, _), size, least in sizes
        if size < least
    ]


def _holds(letters: str, text: str) -> bool:
    return not text.isascii() and re.search(letters, text) is not None


def _word_block(setter: Typesetter, plan: _WordCardPlan, text: str) -> FittedLines:
    size = plan.type_size * (_ARABIC_SCALE if _holds(_ARABIC, text) else 1)
    return fit(setter, text, "word", plan.text.width, plan.text.height, size)


def _hint_block(setter: Typesetter, plan: _WordCardPlan, text: str) -> FittedLines:
    return fit(setter, text, "regular", plan.hint.width, plan.hint.height, plan.type_size * 0.47, 2)


def _draw_word(plan: _WordCardPlan, text: str, hint: str, number: int, pen: Pen) -> None:
    pen.stamp(_plates, plan)
    if text:
        word, under = _word_block(pen.setter, plan, text), hint and _hint_block(pen.setter, plan, hint)
        pen.block(word, plan.text, "word")
        if under:
            pen.block(under, plan.hint, "word")
        with pen.at(*plan.size, 180):
            pen.block(word, plan.text, "word_turned")
            if under:
                pen.block(under, plan.hint, "word_turned")
    baseline = plan.size.height / 2 + 0.75 * plan.unit
    pen.text(str(number), plan.plate.right - 1, baseline, 2.2 * plan.unit, "soft_ink", align="right")


def _plates(pen: Pen, plan: _WordCardPlan) -> None:
    x, y = plan.size.box.centre
    unit = plan.unit
    lower = pen.panel(plan.plate, 2.2 * unit)
    draw_scene(pen, "word_card", plan.size.box)
    pen.fill(lower, "plate")
    pen.stroke(lower, "plate_line", 0.25)
    draw_scene(pen, "word_plate", plan.plate)
    with pen.at(*plan.size, 180):
        pen.fill(lower, "plate_turned")
        pen.stroke(lower, "plate_turned_line", 0.25)
    reach = plan.plate.width / 2 - 7.5 * unit
    rules = shapes.line((x - reach, y), (x - 4.5 * unit, y)) + shapes.line((x + 4.5 * unit, y), (x + reach, y))
    pen.stroke(rules, "soft_ink", 0.22 * unit, rounded=True)
    pen.icon(pen.theme.icon("emblem"), x, y, 4.4 * unit, "ink")
    pen.fill(shapes.diamond(plan.plate.x + 2 * unit, y, unit), "red.ink")
    pen.fill(shapes.circle(plan.plate.x + 4.6 * unit, y, 0.8 * unit), "blue.ink")
