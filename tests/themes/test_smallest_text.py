"""No bundled text prints under 6 points, as measured in the PDF."""

import math
from dataclasses import replace

import pypdfium2
import pytest
from pypdfium2 import raw

from cardgen.building.complete import CompleteSet
from cardgen.core.bundled import languages, theme_names
from tests.support.making import pdf_of, run_of


def under_six_points(data):
    """The letters of each such size."""
    found = {}
    matrix = raw.FS_MATRIX()
    for page in pypdfium2.PdfDocument(data):
        letters = page.get_textpage()
        for index in range(letters.count_chars()):
            letter = chr(raw.FPDFText_GetUnicode(letters, index))
            raw.FPDFText_GetMatrix(letters, index, matrix)
            points = round(raw.FPDFText_GetFontSize(letters, index) * math.hypot(matrix.c, matrix.d), 2)
            if points < 6 and not letter.isspace():
                found[points] = found.get(points, "") + letter
    return found


def test_the_measure_finds_small_text():
    data = pdf_of("tiles", f"extends: codenames\nroles: {{assassin: {{name: {'W' * 40}}}}}")
    assert set("".join(under_six_points(data).values())) == {"W"}


def cases():
    for theme in theme_names():
        for language in languages():
            marks = () if (theme, language) == ("playground", "en") else pytest.mark.slow
            yield pytest.param(theme, language, marks=marks)


@pytest.mark.parametrize("deck", ["codenames", "spy-alley"])
@pytest.mark.parametrize(("theme", "language"), list(cases()))
def test_no_text_is_under_six_points(theme, language, deck):
    run = run_of(None, deck, theme=theme, lang=language, count=1 if deck == "codenames" else None)
    few = {"words": 8, "markers": 1}
    parts = [replace(part, pieces=part.pieces[: few.get(part.name)]) for part in run.kit.parts]
    assert under_six_points(run.pdf([CompleteSet(run).sections[0], *run.sections(parts)])) == {}
