import random
from functools import partial
from itertools import pairwise

import pypdfium2
import pytest
from PIL import ImageOps

from cardgen.checking.lettering import letters_in, reads_as, text_of
from cardgen.checking.pages import DrawnPage
from cardgen.core.geometry import Box
from cardgen.drawing.paragraphs import draw_passage
from cardgen.printing.document import sheet_pdf
from cardgen.typesetting.markup import read_markup
from cardgen.typesetting.prose import Prose
from cardgen.typesetting.rich_text import words_of
from cardgen.typesetting.shaping import Typesetter
from tests.support.looking import picture
from tests.support.making import deck_with, run_of

SETTER = Typesetter("en")
SCALE = 4
WORDS = [
    *("the", "office", "**bold words**", "*leaning*", "well-known", "it’s", "50%", "{coins}", "{coins}{coins}.", "🐟"),
    *("\n", "\n\n", "\n- ", "____", "Donaudampfschifffahrtsgesellschaftskapitän", "Nguyễn", "(aside)", "A"),
]
OTHER_SCRIPTS = ["سلام", "و**الكلمة**", "שָׁלוֹם", "क्षत्रिय", "ผู้ใหญ่", "队长只能说，", "カードを選ぶ。", "한국어", "Ελλάδα"]


def prose_of(typed, setter=SETTER, **settings):
    return Prose(setter, read_markup(typed, {"coins"})[0], **settings)


def typed_at_random(rng, words):
    return " ".join(["Start", *rng.choices(words, k=rng.randint(1, 40))])


def closed_up(text):
    return "".join(text.replace("•", "").replace("-", "").split())


def page_of(placed, **options):
    def draw(pen):
        for passage, box, align in placed:
            draw_passage(pen, passage(pen.setter), box, "ink", align)

    return sheet_pdf(run_of(["words"], deck_with(["A"]), ink="mono", **options).job, [draw])


def ink_of(typed, align="start", **settings):
    data = page_of([(lambda setter: prose_of(typed, setter, **settings).set(60, 8), Box(10, 10, 60, 0), align)])
    return [edge / SCALE for edge in ImageOps.invert(picture(data, 1, SCALE).convert("L")).getbbox()]


def test_split_text_keeps_every_letter_and_stays_in_its_box():
    rng = random.Random(1)
    for _ in range(150):
        typed = typed_at_random(rng, WORDS + OTHER_SCRIPTS * rng.randint(0, 1))
        rest, said = prose_of(typed), ""
        while rest:
            width, height = rng.uniform(15, 60), rng.uniform(8, 40)
            passage, rest = rest.set(width, rng.uniform(2, 4), rng.random() < 0.3).split(height)
            assert passage.line_count
            assert passage.width <= width + 0.001
            assert passage.height <= height + 0.001
            said += passage.says
        assert reads_as(closed_up(said), closed_up(words_of(read_markup(typed, {"coins"})[0]))), typed


@pytest.mark.parametrize("theme", ["poster", "dossier", "playground"])
def test_the_pdf_reads_back_from_each_box_and_has_no_ink_outside_them(theme):
    rng = random.Random(theme)
    placed, said = [], {}

    def passage(typed, box, setter):
        first, _ = prose_of(typed, setter).set(box.width, 3).split(box.height)
        said[box] = first.says
        return first

    for index in range(15):
        box = Box(10 + index % 3 * 65, 10 + index // 3 * 55, rng.uniform(20, 55), 45)
        typed = typed_at_random(rng, WORDS + OTHER_SCRIPTS * (index > 8))
        placed.append((partial(passage, typed, box), box, rng.choice(["start", "centre", "end"])))
    data = page_of(placed, theme=theme)
    ink = ImageOps.invert(picture(data, 1, SCALE).convert("L"))
    with pypdfium2.PdfDocument(data) as document:
        letters = DrawnPage(document[0], 1).letters
    for box, expected in said.items():
        assert reads_as(text_of(letters_in(letters, box)), expected, text_of(letters)), expected
        wide = box.inset(-0.6)  # italics lean past their advance
        ink.paste(0, [round(edge * SCALE) for edge in (wide.x, box.y - 0.2, wide.right, box.bottom + 0.2)])
    assert ink.getbbox() is None


def test_a_line_is_as_full_as_it_can_be():
    rng = random.Random(2)
    for _ in range(50):
        words, width = rng.choices(["it", "the", "harbour", "lighthouse"], k=30), rng.uniform(6, 30)
        lines = prose_of(" ".join(words)).set(width, 1).lines()
        for line, following in pairwise(lines):
            assert prose_of(f"{line} {following.split()[0]}").set(1000, 1).width > width


def test_balanced_lines_are_even():
    prose = prose_of("The long way home again")
    assert prose.set(9, 1).lines() == ["The long way home", "again"]
    assert prose.set(9, 1, balanced=True).lines() == ["The long way", "home again"]


def test_only_a_word_wider_than_the_line_is_cut():
    prose = prose_of("a lighthouse")
    assert not prose.set(5, 1).cuts_a_word
    assert prose.set(3, 1).cuts_a_word
    assert prose.set(3, 1).says == "a lighthouse"
    assert not prose_of("_" * 40).set(3, 1).cuts_a_word


def test_emphasis_has_its_own_faces():
    def fonts(typed, **settings):
        return [run.font for run in prose_of(typed, **settings).set(99, 1).rows[0].pieces()[0].line.runs]

    regular, bold, italic, both = fonts("a**b**<i>c<b>d</b></i>")
    assert len({regular, bold, italic, both}) == 4
    assert fonts("a<i>b</i>", style="italic") == [italic, regular]
    assert italic.outline(italic.glyph("a")).steps[0] != regular.outline(regular.glyph("a")).steps[0]


def test_arabic_letters_join_across_emphasis():
    def first_letter(typed):
        return prose_of(typed).set(99, 1).rows[0].pieces()[0].line.runs[-1].glyphs[-1][0]

    assert first_letter("ب<b>يت</b>") == first_letter("بيت") != first_letter("ب")


def test_an_icon_stands_on_the_baseline_and_is_as_large_as_a_capital():
    (_, top, _, bottom), (_, capital_top, _, baseline) = ink_of("{coins}"), ink_of("H")
    assert abs(bottom - baseline) <= 0.5
    assert abs(top - capital_top) <= 0.5


def test_a_bullet_hangs():
    rows = prose_of("- one two three four five six").set(6, 1).rows
    assert [bool(row.marker) for row in rows] == [True, False, False]
    assert all(row.paragraph.indent > 0.6 for row in rows)


@pytest.mark.parametrize(("typed", "settings"), [("- שלום", {}), ("- 12", {"right_to_left": True})])
def test_text_from_the_right_starts_at_the_right(typed, settings):
    left, _, right, _ = ink_of(typed, **settings)
    assert left > 40
    assert 68.5 < right <= 70


def test_a_character_that_no_font_has_is_named_with_its_word():
    [problem] = SETTER.missing("It’s a long text. " * 20 + "កង់ and more")
    assert problem.values["word"] == "កង់"


def test_no_break_spaces_hold_unless_a_whole_sentence_has_them():
    assert prose_of("costs 20\u00a0gold").set(4, 1).line_count == prose_of("costs 20 gold").set(4, 1).line_count == 2
    assert prose_of("costs 20\u00a0gold").set(4, 1).lines()[0] == "costs"
    assert not prose_of("\u00a0".join(["lighthouse"] * 9)).set(12, 1).cuts_a_word
