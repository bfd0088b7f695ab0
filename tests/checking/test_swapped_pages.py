"""A page of a piece that is split over sheets, or of a leaflet, taken from another PDF."""

from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest

from tests.support.making import errors_in, pdf_of
from tests.support.tools import run_tool


def with_page_of(own, other, index):
    document = pypdfium2.PdfDocument(own)
    document.del_page(index)
    document.import_pages(pypdfium2.PdfDocument(other), [index], index)
    document.save(saved := BytesIO())
    return saved.getvalue()


def faults(data):
    return [(problem.code, problem.page) for problem in errors_in(data)]


@pytest.mark.parametrize(
    ("part", "deck", "change"),
    [
        ("board", "spy-alley", {"lang": "es"}),
        ("rules", "spy-alley", {"lang": "de"}),
        ("board", "codenames", {"theme": "dossier"}),
        ("box-lid", "codenames", {"lang": "fr"}),
    ],
)
def test_a_page_from_another_build_is_named_and_the_same_page_is_not(part, deck, change):
    own = pdf_of(part, deck)
    assert ("other-page", 2) in faults(with_page_of(own, pdf_of(part, deck, **change), 1))
    assert faults(with_page_of(own, own, 1)) == []


def test_a_rule_sheet_that_differs_in_one_price_is_noticed_after_qpdf_joins_the_pages():
    Path("own.pdf").write_bytes(pdf_of("rules", "spy-alley"))
    Path("other.pdf").write_bytes(pdf_of("rules", "extends: spy-alley\ntoll: 10\n"))
    run_tool("qpdf", "own.pdf", "--pages", "other.pdf", "1", "own.pdf", "2-z", "--", "mixed.pdf")
    assert faults(Path("mixed.pdf").read_bytes()) == [("other-page", 1)]
