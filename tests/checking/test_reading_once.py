"""A face that is drawn like one already read is not read again, and nothing slips through by that."""

import re
from pathlib import Path

import pytest

from cardgen.building.complete import CompleteSet
from cardgen.checking import faces, readings
from cardgen.checking.pdf import verify_pdf
from cardgen.checking.readings import Memory
from tests.support.cards import as_csv, cards_pdf
from tests.support.editing import EditedPdf
from tests.support.making import errors_in, pdf_of, run_of


@pytest.fixture(scope="module")
def keys():
    return pdf_of("keys", count=16)


def codes(pdf, memory=None):
    return {one.code for one in verify_pdf(pdf.save(), "test.pdf", memory).problems if one.severity == "error"}


def test_a_whole_set_reads_each_distinct_face_once(monkeypatch):
    read, original = [], faces.FaceReader._read_ink
    monkeypatch.setattr(
        faces.FaceReader, "_read_ink", lambda self, region: read.append(self.found.face) or original(self, region)
    )
    run = run_of(None, "spy-alley")
    CompleteSet(run).checked_files(Path())
    counts = {name: sum(face[0] == name for face in read) for name in ("markers", "moves", "money", "identities")}
    assert counts == {"markers": 1, "moves": 6 + 1, "money": 3, "identities": 6 + 1}


SPECK = "1 0 0 rg 25 40 12 12 re f"
SLIPS = {
    "in the face": lambda pdf: pdf.rewrite_face("keys", 12, "back", lambda art: f"{art} {SPECK} "),
    "after the faces": lambda pdf: pdf.rewrite(
        4, lambda page: page.replace("/cardgen.sheet BMC", "1 0 0 rg 60 40 12 12 re f\n/cardgen.sheet BMC")
    ),
    "in the footer": lambda pdf: pdf.rewrite(
        4, lambda page: page.replace("/cardgen.sheet BMC\n", "/cardgen.sheet BMC\n1 0 0 rg 60 40 12 12 re f\n")
    ),
    "as a guide": lambda pdf: pdf.rewrite(
        4,
        lambda page: page.replace(
            "/cardgen.sheet BMC", "1 0 0 RG 0.500 w []0 d 0 J 0 j 50 40 m 90 40 l S\n/cardgen.sheet BMC"
        ),
    ),
    "out of a neighbour's clip": lambda pdf: pdf.rewrite_face(
        "keys", 16, "back", lambda art: f"{art} Q q 1 0 0 rg 60 40 12 12 re f "
    ),
    "by a neighbour's bleed": lambda pdf: pdf.rewrite(
        4,
        lambda page: re.sub(
            r"[^\n]* re W n\n([^\n]* rg) [^\n]*(\n/cardgen.keys.16.back)",
            r"0 -9 67 76 re W n\n\1 0 -9 67 76 re f\2",
            page,
        ),
    ),
    "by a short clip": lambda pdf: pdf.rewrite(
        4,
        lambda page: re.sub(
            r"[^\n]* re W n\n([^\n]* rg) [^\n]*(\n/cardgen.keys.16.back)",
            r"0 0 67 50 re W n\n\1 0 0 67 50 re f\2",
            page,
        ),
    ),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_ink_on_one_of_many_like_backs_is_found_however_it_got_there(keys, slip):
    assert "back-differs" in codes(SLIPS[slip](EditedPdf(keys)))


@pytest.fixture(scope="module")
def like_sheets():
    return cards_pdf(as_csv(("Word", "Copies"), ("Echo", 12 * 4)), template="prompt", size="100x130", paper="a4")


@pytest.mark.slow
def test_sheets_that_differ_only_in_their_numbers_are_not_all_loaded(like_sheets, monkeypatch):
    loaded, original = [], readings.DrawnPage
    monkeypatch.setattr(readings, "DrawnPage", lambda page, number: loaded.append(number) or original(page, number))
    assert errors_in(like_sheets) == []
    assert len(EditedPdf(like_sheets).pages) == 24 and max(loaded) == 20  # by sheet 10, every digit has been seen


@pytest.mark.slow
@pytest.mark.parametrize(
    ("before", "after", "code"),
    [
        (r"(/cardgen.sheet BMC\n)", r"\g<1>1 0 0 rg 60 40 12 12 re f\n", "back-differs"),
        (r"BT \S+ 0 0 \S+ \S+ \S+ (Tm[^\n]*ET[^T]*)$", r"BT 9 0 0 -9 20 -200 \1", "back-differs"),
        (r"cards.48.back", "cards.47.back", "missing-piece"),
    ],
)
def test_a_change_to_the_last_of_many_like_sheets_is_found(like_sheets, before, after, code):
    assert code in codes(EditedPdf(like_sheets).rewrite(24, lambda page: re.sub(before, after, page)))


def test_a_file_is_not_excused_by_a_like_one_whose_stamps_or_claims_differ(keys):
    memory = Memory()
    assert codes(EditedPdf(keys), memory) == set()

    recoloured = EditedPdf(keys)
    forms = [number for number, text in recoloured.objects.items() if "/Subtype /Form" in text[:200]]
    red = next(number for number in forms if recoloured.stream(number).startswith("0.796 0.196 0.153 rg"))
    recoloured.set_stream(red, recoloured.stream(red).replace("0.796 0.196 0.153", "0.11 0.384 0.722"))
    assert "wrong-cell" in codes(recoloured, memory)

    misclaimed = EditedPdf(keys)
    record = misclaimed.record
    record["parts"][0]["faces"][0][2]["key"] = record["parts"][0]["faces"][1][2]["key"]
    misclaimed.record = record
    assert "wrong-cell" in codes(misclaimed, memory)


def test_a_claim_of_no_known_kind_is_refused_and_not_passed_over():
    pdf = EditedPdf(pdf_of("board"))
    record = pdf.record
    claim = record["parts"][0]["faces"][0][2]
    claim["say"] = claim.pop("says")
    pdf.record = record
    assert [one.code for one in errors_in(pdf.save())] == ["damaged"]


def test_role_colours_come_from_the_record(keys):
    pdf = EditedPdf(keys)
    record = pdf.record
    record["parts"][0]["claim"]["colours"]["red"][0] = "#b0308a"
    pdf.record = record
    assert "wrong-cell" in codes(pdf)
