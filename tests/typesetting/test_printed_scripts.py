"""Words in every script, as they come out on a card."""

import unicodedata
from functools import cache
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from cardgen.core.problems import CardgenError
from tests.support.looking import crop, ink_edges, picture, texts
from tests.support.making import deck_with, errors_in, pdf_of, run_of
from tests.support.tools import run_tool

SAMPLES = Path(__file__).parents[1] / "inputs" / "words" / "samples" / "scripts.txt"
SEARCHABLE = [
    *(word for word in SAMPLES.read_text("utf-8").splitlines() if "(" not in word),
    *("Nguyễn Ẩn", "ığdır", "سلام", "مُحَمَّد", "كرة القدم", "שָׁלוֹם", "בית ספר", "क्षत्रिय", "ผู้ใหญ่", "office"),
    *("কৌতূহল", "শ্রীকৃষ্ণ", "பள்ளிக்கூடம்", "கௌரவம்", "కృష్ణుడు", "స్త్రీ", "საქართველო", "Երևան", "ኢትዮጵያ"),
    *("👩‍👩‍👧", "👩🏽‍🚀", "🇪🇸", "1️⃣"),
]
MIXED = ["מגדל (גבוה)", "قمر [2024] abc!", "cat 猫 قط חתול", "ƒj Ỗ ปู่ ح", "W" * 40, "the lazy dog " * 7 + "slept"]
WORDS = (*SEARCHABLE, *MIXED)
SCALE = 6
PLATE = (4.8, 25.7, 63.2, 40.4)
"""The white part of a card, less its outline."""


@cache
def cards(*words, paper="card", **typed):
    typed = {"case": "typed", "bleed": 0, "ink": "mono", **typed}
    return pdf_of("words", deck_with(words), paper=paper, sides="single", **typed)


def plate(data, page=1):
    return crop(picture(data, page, SCALE), PLATE, SCALE).convert("L")


def ink(word):
    image = plate(cards(word))
    return crop(image, ink_edges(image, SCALE, 128), SCALE)


def left_to_right(word):
    """The word's characters by their places on the card."""
    with pypdfium2.PdfDocument(cards(word)) as document:
        text = document[0].get_textpage()
        boxes = [(text.get_charbox(index), text.get_text_range(index, 1)) for index in range(text.count_chars())]
    return "".join(one for (_, bottom, _, _), one in sorted(boxes) if bottom < 52 and one.isalnum())


def composed(text):
    return unicodedata.normalize("NFC", text)


@pytest.mark.parametrize("paper", ["card", "a4"])
def test_text_is_searchable_in_pdfium(paper):
    found = composed("".join(texts(cards(*WORDS, paper=paper))))
    assert [word for word in SEARCHABLE if found.count(composed(word)) < 2] == []


@pytest.mark.parametrize("paper", ["card", "a4"])
def test_text_is_searchable_in_poppler(paper):
    Path("words.pdf").write_bytes(cards(*WORDS, paper=paper))
    run_tool("qpdf", "--check", "words.pdf")
    found = composed(run_tool("pdftotext", "-enc", "UTF-8", "words.pdf", "-"))
    assert [word for word in SEARCHABLE if found.count(composed(word)) < 2] == []


def test_poppler_draws_the_same_ink():
    data = cards(*WORDS)
    Path("words.pdf").write_bytes(data)
    run_tool("pdftoppm", "-r", 25.4 * SCALE, "-gray", "words.pdf", "page")
    for page, word in enumerate(WORDS, 1):
        with Image.open(f"page-{page:02}.pgm") as theirs:
            blurred = (one.filter(ImageFilter.BoxBlur(4)) for one in (crop(theirs, PLATE, SCALE), plate(data, page)))
        assert ImageChops.difference(*blurred).getextrema()[1] < 90, word


def test_every_word_is_centred_and_clear_of_its_plates_edge():
    data = cards(*WORDS)
    width, height = PLATE[2] - PLATE[0], PLATE[3] - PLATE[1]
    for page, word in enumerate(WORDS, 1):
        left, top, right, bottom = ink_edges(plate(data, page), SCALE, 128)
        assert min(left, top, width - right, height - bottom) > 0.15, word
        assert abs(left - (width - right)) < 2, word
    assert errors_in(data) == []


@pytest.mark.parametrize(
    ("word", "order"),
    [("אבג", "גבא"), ("אב 12 גד", "דג12בא"), ("ab אב cd", "abבאcd"), ("אב (xy) ג", "גxyבא"), ("قمر ١٢", "١٢رمق")],
)
def test_letters_run_the_right_way(word, order):
    assert left_to_right(word) == order


def test_a_wrapped_phrase_keeps_its_direction():
    with pypdfium2.PdfDocument(cards("Welcome home שלום friends!")) as document:
        text = document[0].get_textpage()
        boxes = [(text.get_charbox(index), text.get_text_range(index, 1)) for index in range(text.count_chars())]
    last_line = "".join(one for (_, bottom, _, _), one in sorted(boxes) if bottom < 25 and not one.isspace())
    assert last_line == "םולשfriends!"


def test_brackets_match_and_open_towards_their_right_to_left_text():
    image = ink("(אב)")
    left, right = (one.crop((0, 0, image.width // 4, 4)) for one in (image, ImageOps.mirror(image)))
    assert ink_edges(left, 1, 128)[0] > 4, "the left bracket's tip should lean to the right"
    assert ink_edges(left, 1, 128) == pytest.approx(ink_edges(right, 1, 128), abs=1)


def test_arabic_letters_join():
    def gaps(image):
        columns = [image.crop((x, 0, x + 1, image.height)).getextrema()[0] for x in range(image.width)]
        return sum(darkest > 200 for darkest in columns)

    assert gaps(ink("سلم")) == 0
    assert gaps(ink("س\u200cل\u200cم")) > 0


def test_sequences_become_one_sign():
    emoji = (("👩‍🚀", "👩🚀"), ("🇪🇸", "🚀🚀"), ("1️⃣", "🚀🚀"))
    for joined, apart in (*emoji, ("क्ष", "कष"), ("ক্ষ", "কষ"), ("క్క", "కకక")):
        assert ink(joined).width < 0.7 * ink(apart).width, joined


@pytest.mark.parametrize(("syllable", "vowel"), [("কে", "ে"), ("கெ", "ெ")])
def test_a_vowel_that_is_typed_after_its_consonant_prints_before_it(syllable, vowel):
    whole, consonant = ink(syllable), ink(syllable.removesuffix(vowel))
    end = whole.crop((whole.width - consonant.width, whole.height - consonant.height, *whole.size))
    assert whole.width > 1.4 * consonant.width
    assert ImageStat.Stat(ImageChops.difference(end, consonant)).mean[0] < 30


def test_a_word_that_starts_with_a_stray_mark_passes_the_check():
    marks = "\u0301\u05b5\u064e\u08d4\u093f\u09cd\u0c3f\u0e35\u1ce8\u20e3\u3099\ufe0f"
    words = [mark + rest for mark in marks for rest in ("abc", "w" * 16, "かカ", "글", "-!", "שלום")]
    assert errors_in(cards(*words, "\u05b2\u0301x", "\u0e35", paper="a4")) == []


def test_marks_stack_above_their_letter():
    plain, marked = ink("ก"), ink("กี้")
    assert marked.height > 1.5 * plain.height
    assert marked.width < 1.3 * plain.width


def test_more_distinct_characters_than_one_pdf_font_holds():
    words = ["".join(chr(0x4E00 + 6 * card + index) for index in range(6)) for card in range(45)]
    words.append(words[0][:3] + words[-1][:3])
    data = cards(*words)
    assert [text.count(word) for text, word in zip(texts(data), words, strict=True)] == [2] * 46
    for page in (43, 46):  # the first font fills up on card 43
        assert ImageChops.difference(plate(data, page), plate(cards(words[page - 1]))).getextrema()[1] < 30


@pytest.mark.parametrize(
    ("language", "word", "printed"), [("tr", "istanbul", "İSTANBUL"), ("el", "θάλασσα", "ΘΑΛΑΣΣΑ")]
)
def test_capitals_follow_the_language(language, word, printed):
    assert printed in texts(cards(word, case="upper", lang=language))[0]


def test_a_long_phrase_wraps_and_a_short_one_does_not():
    assert "ice cream\r\n" in texts(cards("ice cream"))[0]
    assert "the quick brown fox\r\njumps over the dog" in texts(cards("the quick brown fox jumps over the dog"))[0]


@pytest.mark.parametrize(
    ("word", "named"), [("កម", "U+1780 KHMER LETTER KA"), ("a\ue000", "U+E000"), ("א\u094d", "U+094D")]
)
def test_a_character_that_no_font_has_is_named_with_its_line(word, named):
    with pytest.raises(CardgenError) as refusal:
        cards("fine", word)
    (problem,) = refusal.value.problems
    assert (problem.code, problem.line) == ("missing-glyph", 5)
    assert named in problem.message


@pytest.mark.parametrize(
    ("word", "size", "is_small"),
    [
        ("m" * 14, None, False),
        ("m" * 40, None, True),
        ("東" * 30, None, False),
        ("호" * 25, None, True),
        ("🚀" * 20, None, True),
        ("﷽" * 6, None, True),
        ("watermelon", "25x25", True),
    ],
)
def test_text_too_small_to_read_is_reported(word, size, is_small):
    problems = run_of(["words"], deck_with([word]), size=size).problems
    assert ("small-text" in [problem.code for problem in problems]) == is_small
