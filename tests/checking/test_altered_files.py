"""Whole pages and whole files that are not as cardgen wrote them."""

import io
import random
import re
from functools import cache
from pathlib import Path

import pytest
from PIL import Image

from cardgen.checking.pdf import verify_pdf
from cardgen.core import limits
from cardgen.core.options import SIDES
from tests.support.editing import EditedPdf
from tests.support.making import deck_with, errors_in, pdf_of, run_of
from tests.support.tools import run_tool


@cache
def keys(sides="long"):
    return pdf_of("keys", count=9, sides=sides, plain=True)


@cache
def one_of_each():
    """A key on pages 1 and 2, a mat on 3 and 5 with blank backs, and then words."""
    run = run_of(["keys", "board", "words"], deck_with(["cat", "مفتاح"]), count=1, layout="easy")
    return run.pdf(run.sections())


def codes(data):
    return {problem.code for problem in errors_in(data)}


@pytest.mark.parametrize("sides", SIDES)
def test_a_shrunken_page_is_measured(sides):
    pdf = EditedPdf(keys(sides)).rewrite(1, lambda text: f".97 0 0 .97 9 12 cm {text}")
    problem = next(problem for problem in errors_in(pdf.save()) if problem.code == "wrong-size")
    assert problem.page == 1
    assert "measures 65×65 mm and should be 67×67 mm" in problem.message


@pytest.mark.parametrize("sides", SIDES[:4])
def test_a_back_that_moved_by_a_third_of_a_millimetre_is_caught(sides):
    pdf = EditedPdf(keys(sides))
    page = pdf.page_of("keys", 2, "back")
    placing = r"( cm\n[^\n]*W n\n[^\n]*\n/cardgen.keys.2.back)"
    (problem,) = errors_in(pdf.rewrite(page, lambda text: re.sub(placing, r" cm 1 0 0 1 .3 0\1", text)).save())
    assert (problem.page, problem.code) == (page, "back-misplaced")
    assert "card 2 (keys) misses its front by 0.3 mm" in problem.message


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda pdf: pdf.rewrite(2, lambda text: f"-1 0 0 -1 595.276 841.89 cm {text}"), "back-misplaced"),
        (lambda pdf: pdf.rewrite(1, lambda text: f"-1 0 0 1 595.276 0 cm {text}"), "wrong-size"),
        (lambda pdf: pdf.rewrite(1, lambda text: f"1 0 0 1 300 0 cm {text}"), "off-page"),
        (lambda pdf: pdf.add_to_page(1, "/CropBox[0 0 595 400]"), "off-page"),
        (lambda pdf: pdf.rewrite(1, lambda text: text.replace("keys.2.front", "keys.99.front")), "extra-piece"),
    ],
    ids=["backs upside down", "mirrored", "slid off", "cropped", "a stranger"],
)
def test_a_page_that_was_moved_about_is_caught(change, code):
    assert code in codes(change(EditedPdf(keys())).save())


@pytest.mark.parametrize(
    ("sides", "order", "wanted"),
    [
        ("long", [0, 3, 2, 1], {"back-misplaced"}),
        ("short", [1, 0, 2, 3], {"back-misplaced", "page-order"}),
        ("manual", [0, 1, 3, 2], {"back-misplaced"}),
        ("long", [0, 1], {"page-count", "missing-piece"}),
        ("fold", [0, 2], {"page-count", "missing-piece"}),
        ("single", [0, 0], {"extra-piece", "missing-piece"}),
        ("long", [2, 3, 0, 1], set()),
    ],
)
def test_pages_out_of_order_fail_unless_whole_sheets_moved(sides, order, wanted):
    pdf = EditedPdf(keys(sides))
    pdf.pages = [pdf.pages[index] for index in order]
    assert codes(pdf.save()) == wanted


def test_a_one_sided_part_moved_onto_a_back_is_caught():
    pdf = EditedPdf(one_of_each())
    pdf.pages[3:5] = pdf.pages[4], pdf.pages[3]
    assert [(problem.code, problem.page) for problem in errors_in(pdf.save())] == [("page-order", 4)]


def test_a_foreign_page_in_place_of_a_blank_one_is_caught():
    pdf = EditedPdf(one_of_each()).rewrite(4, lambda _: "100 100 200 200 re f")
    assert [(problem.code, problem.page) for problem in errors_in(pdf.save())] == [("foreign-page", 4)]


def test_our_record_on_empty_pages_is_not_a_valid_pdf():
    pdf = EditedPdf(keys())
    for page in range(1, 5):
        pdf.rewrite(page, lambda _: " ")
    assert codes(pdf.save()) == {"missing-piece"}


@pytest.mark.parametrize("flags", [None, ["--object-streams=generate", "--encrypt", "", "owner", "256", "--"]], ids=str)
@pytest.mark.parametrize(("unit", "says"), [("1.1", "110%"), (".5", "50%"), ("{} 0 R", "200%"), ("1.0", None)])
def test_a_page_that_is_scaled_by_its_unit_is_caught(unit, says, flags):
    pdf = EditedPdf(keys())
    pdf.objects[number := len(pdf.objects) + 1] = "\n2\n"
    pdf.pages = pdf.pages[2:] + pdf.pages[:2]
    Path("scaled.pdf").write_bytes(pdf.add_to_page(3, f"/UserUnit {unit.format(number)}").save())
    if flags:
        run_tool("qpdf", *flags, "--replace-input", "scaled.pdf")
    found = [(one.code, one.page, says in one.message) for one in errors_in(Path("scaled.pdf").read_bytes())]
    assert found == ([("wrong-size", 3, True)] if says else [])


def without_tags(page):
    return re.sub(r"/cardgen\S* (BMC|/imprint BDC)|EMC", "", page)


def without_transforms(page):
    """Ghostscript draws each shape in tenths of a point, straight on the page."""
    tags = re.findall(r"/cardgen\.keys\S* BMC", page)
    return ".1 0 0 .1 0 0 cm /cardgen BMC " + " ".join(f"{tag} 200 200 1899 1899 re f EMC" for tag in tags) + " EMC"


@pytest.mark.parametrize("redrawn", [without_tags, without_transforms])
def test_a_file_that_another_program_redrew_gets_one_line(redrawn):
    pdf = EditedPdf(keys())
    for page in range(1, 5):
        pdf.rewrite(page, redrawn)
    assert [problem.code for problem in errors_in(pdf.save())] == ["redrawn"]


def test_foreign_empty_and_cut_off_files_fail():
    foreign = io.BytesIO()
    Image.new("RGB", (50, 50), "red").save(foreign, "PDF")
    assert codes(foreign.getvalue()) == {"not-ours"}
    for data in (b"", b"%PDF-1.7\n", b"not a PDF", keys()[:500], keys()[: len(keys()) // 2]):
        assert codes(data) <= {"damaged", "not-ours"}
        assert codes(data)


def test_a_locked_pdf_fails():
    Path("open.pdf").write_bytes(keys())
    run_tool("qpdf", "--encrypt", "user", "owner", 256, "--", "open.pdf", "locked.pdf")
    assert "locked" in errors_in(Path("locked.pdf").read_bytes())[0].message


@pytest.mark.parametrize(
    "flags",
    [[], ["--linearize"], ["--object-streams=generate"], ["--qdf"], ["--encrypt", "", "owner", "256", "--"]],
    ids=str,
)
def test_a_pdf_that_was_only_saved_again_passes(flags):
    Path("ours.pdf").write_bytes(one_of_each())
    run_tool("qpdf", *flags, "ours.pdf", "saved.pdf")
    assert errors_in(Path("saved.pdf").read_bytes()) == []


def test_the_limits_on_pages_and_their_size_and_the_record(monkeypatch):
    pdf = EditedPdf(keys())
    pdf.pages *= limits.PDF_PAGES // 4 + 1
    assert codes(pdf.save()) == {"too-many-pages"}
    pdf = EditedPdf(keys())
    pdf.objects[pdf.pages[2]] = re.sub(r"/MediaBox \[.*?\]", "/MediaBox[0 0 99999 99999]", pdf.objects[pdf.pages[2]])
    assert [(problem.code, problem.page) for problem in errors_in(pdf.save())] == [("page-too-large", 3)]
    monkeypatch.setattr(limits, "PDF_RECORD_BYTES", 100)
    assert codes(keys()) == {"damaged"}


def test_a_record_from_a_newer_version_asks_for_an_upgrade():
    pdf = EditedPdf(keys())
    pdf.record = pdf.record | {"format": 2}
    assert "Upgrade cardgen" in errors_in(pdf.save())[0].message


ODD_VALUES = [None, True, -1, 0, 0.51, 1e308, 10**30, float("nan"), "", "x", "\ud800", "{0}", [], [[]], {}, {"a": 1}]
ODD_NUMBERS = ["0", "-1", "0.0001", "99999", "-2147483649", "9" * 50, "9" * 38 + ".0", "q", "Q", "EMC", "/x BMC", "("]


def with_an_odd_value(value, chance):
    if not value or not isinstance(value, list | dict) or chance.random() < 0.1:
        return chance.choice(ODD_VALUES)
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = with_an_odd_value(value[key], chance)
    return value


def mangled(seed):
    chance, pdf = random.Random(seed), EditedPdf(one_of_each())
    if seed % 3 == 0:
        record = pdf.record
        key = chance.choice(["parts", "parts", "parts", *record])
        pdf.record = record | {key: with_an_odd_value(record[key], chance)}
    elif seed % 3 == 1:
        page = chance.randint(1, len(pdf.pages))
        words = pdf.page(page).split(" ")
        for _ in range(4):
            words[chance.randrange(min(len(words), 70))] = chance.choice(ODD_NUMBERS)
        pdf.set_stream(pdf.contents_of(page), " ".join(words))
    data = bytearray(pdf.save())
    for _ in range(12 if seed % 3 == 2 else 0):
        data[chance.randrange(len(data))] = chance.randrange(256)
    return bytes(data)


def test_mangled_files_get_a_verdict_that_can_be_shown():
    for seed in range(60):
        problems = verify_pdf(mangled(seed), "test.pdf").problems
        assert all(str(problem).encode() for problem in problems), seed
        assert problems, seed
