"""Spreadsheets and documents. LibreOffice saved those in samples/office; the three called farm are one workbook."""

import datetime
import random
from pathlib import Path

import pytest

from cardgen.core import limits
from cardgen.core.problems import CardgenError
from cardgen.inputs.tables.office.cell_formats import shown
from tests.support.documents import document, open_sheet, paragraph, run

OFFICE = Path(__file__).parent / "samples" / "office"
WORKBOOKS = ["farm.xlsx", "farm.xls", "farm.ods"]


def open_row(text="<text:p>ant</text:p>", rows=1, columns=1):
    cell = f'<table:table-cell table:number-columns-repeated="{columns}">{text}</table:table-cell>'
    return f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'


@pytest.mark.parametrize("name", WORKBOOKS)
def test_a_workbook_is_read_as_it_is_shown(name, read, refusal):
    data = (OFFICE / name).read_bytes()
    words, problems = read(data, column="1")
    assert words == ["Lehmä", "Vuohi", "$1,000", "1/2", "2-Jan", "007"]
    found = {(problem.code, problem.severity, problem.line) for problem in problems if problem.code != "other-column"}
    notes = {("other-list", "note", None), ("header", "note", 1), ("hidden-rows", "note", 3)}
    assert found == {*notes, ("date-cell", "warning", 7)}
    assert read(data, column="3", where="Jakso=navetta")[0] == ["Cow", "Goat"]
    assert read(data, column="3", skip=3)[0] == ["Price", "Half", "Day", "Agent"]
    assert "x" not in read(data, column="all")[0]
    assert read(data, column="Vanha")[0] == ["x"]
    assert read(data, list="Old")[0] == ["Kana"]
    assert "Hidden rows" in refusal(data, column="1", where="C=Pig").message


@pytest.mark.parametrize(
    ("value", "form", "text"),
    [
        (1000, '"$"#,##0', "$1,000"),
        (-1234.5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$(1,234.50)"),
        (3.5, "#,##0.00\\ [$€-407]", "3.50 €"),
        (2.675, "0.00", "2.68"),
        (2.5, "0", "3"),
        (-0.004, "0.0", "0.0"),
        (1.5, "0.0#", "1.5"),
        (0.125, "0.0%", "12.5%"),
        (1.5, "# ?/?", "1 1/2"),
        (1.5, "?/?", "3/2"),
        (2, "# ??/??", "2"),
        (0.5, "# ?/8", "4/8"),
        (9999, "0.00E+00", "1.00E+04"),
        (5550123, "000-0000", "555-0123"),
        (1234567, '0.0,,"M"', "1.2M"),
        (7, '[<10]"few";0', "few"),
        (12, 'General" cm"', "12 cm"),
        (12, "@", "12"),
        ("cat", '"the "@', "the cat"),
        (datetime.datetime(2024, 1, 2), "m/d", "1/2"),
        (datetime.datetime(2024, 1, 2), "dddd d mmmm yyyy", "Tuesday 2 January 2024"),
        (datetime.datetime(2024, 1, 2), "mm-dd-yy", "2024-01-02"),
        (datetime.time(15, 7), "h:mm AM/PM", "3:07 PM"),
        (datetime.timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
    ],
)
def test_number_formats(value, form, text):
    assert shown(value, form) == text


def test_any_number_format_gives_text():
    rng = random.Random(1)
    pieces = [*'0#?.,/%;@ "\\_*[]8ymdhs', "E+", "General", "[>1]", "[$€-1]", "AM/PM", "[h]"]
    values = [0, -1, 0.5, 1e300, 1e-300, 10**400, "a", datetime.datetime.max, datetime.time(), datetime.timedelta(-1)]
    for _ in range(3000):
        assert isinstance(shown(rng.choice(values), "".join(rng.choices(pieces, k=rng.randint(0, 7)))), str)


def test_a_documents_list_and_table_are_offered(read, refusal):
    data = (OFFICE / "spelling.docx").read_bytes()
    assert [name for name, _ in refusal(data).values["choices"]] == ["List", "Spanish"]
    words, problems = read(data, list="List")
    assert words == ["because", "friend", "ice cream"]
    assert {problem.severity for problem in problems} == {"note"}
    assert read(data, list="Spanish", column="2", where="Part=one")[0] == ["Perro", "Gato"]


@pytest.mark.parametrize(
    "body",
    [
        paragraph("1. ant") + paragraph("2. bee") + "<w:p/>" + paragraph("3. cat"),
        paragraph("ant, bee, and cat."),
        paragraph(run("ant") + "<w:r><w:br/></w:r>" + run("bee")) + paragraph("cat"),
        paragraph("Learn these") + "".join(paragraph(word, is_item=True) for word in ("ant", "bee", "cat")),
        paragraph(f"<w:del>{run('fly')}</w:del><w:ins>{run('ant')}</w:ins>")
        + paragraph(run("bee") + run("answer", "<w:vanish/>"))
        + paragraph(f"<w:r><w:ruby><w:rt>{run('kat')}</w:rt><w:rubyBase>{run('cat')}</w:rubyBase></w:ruby></w:r>"),
        f"<w:tbl><w:tr><w:tc>{paragraph('ant', True)}{paragraph('bee', True)}</w:tc>"
        f"<w:tc>{paragraph('cat', True)}</w:tc></w:tr></w:tbl>",
        paragraph("ant") + paragraph(f"<w:r><w:txbxContent>{paragraph('bee')}{paragraph('cat')}</w:txbxContent></w:r>"),
    ],
    ids=["typed", "sentence", "breaks", "list", "unseen", "layout-table", "text-box"],
)
def test_a_document_gives_the_words_that_it_shows(body, read):
    assert read(document(body))[0] == ["ant", "bee", "cat"]


def test_an_xls_whose_sectors_run_in_a_circle_is_refused(refusal):
    data = bytearray((OFFICE / "farm.xls").read_bytes())
    chain = 512 * (1 + int.from_bytes(data[60:64], "little"))
    data[chain + 4 : chain + 8] = bytes(4)
    assert refusal(bytes(data)).code == "damaged"


def test_a_sheet_may_end_in_a_million_empty_rows(read):
    assert read(open_sheet(open_row() + open_row("", 1_048_575, 16_384)))[0] == ["ant"]


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: open_sheet(open_row(rows=limits.WORDS * 2)), "too-many-words"),
        (lambda: open_sheet(open_row(columns=10**9)), "too-many-cells"),
        (lambda: open_sheet(open_row(rows=10_000, columns=10_000)), "too-many-cells"),
        (lambda: open_sheet("<b>"), "damaged"),
        (lambda: document(" " * limits.SPREADSHEET_BYTES), "too-large"),
        (lambda: document("<w:p/>" * limits.DOCUMENT_TAGS), "too-large"),
        (lambda: document(paragraph("&a;"), '<!DOCTYPE d [<!ENTITY a "ant">]>'), "damaged"),
        (lambda: document("<w:p>" * 5000 + "</w:p>" * 5000), "damaged"),
        (lambda: document(""), "no-words"),
    ],
)
def test_oversized_and_damaged_files(make, code, refusal):
    assert refusal(make()).code == code


@pytest.mark.parametrize("name", [*WORKBOOKS, "spelling.docx"])
def test_a_spoilt_file_gives_words_or_a_message(name, read):
    rng = random.Random(name)
    refused = 0
    for _ in range(25):
        data = bytearray((OFFICE / name).read_bytes())
        for _ in range(rng.randint(1, 20)):
            data[rng.randrange(8, len(data))] = rng.randrange(256)
        try:
            assert read(bytes(data), column="1", list="1")[0]
        except CardgenError:
            refused += 1
    assert refused
