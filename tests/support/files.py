"""Opens the PDFs of a finished game, as their user would."""

import re
from collections import Counter
from pathlib import Path

import pypdfium2
from PIL import ImageStat

from cardgen import check
from tests.support import looking


def texts(path):
    """The text of each page, with single spaces."""
    return [" ".join(page.split()) for page in looking.texts(str(path))]


def text(path):
    return " ".join(texts(path))


def pictures(path, dpi=40):
    return [page.render(scale=dpi / 72).to_pil().convert("RGB") for page in pypdfium2.PdfDocument(str(path))]


def ink(path):
    """The cyan, magenta and yellow that the pages take, in pages of solid black."""
    return sum(1 - sum(ImageStat.Stat(page).mean) / 765 for page in pictures(path, dpi=72))


def measured(path):
    """{part: (count, size)} as `check` measures them."""
    (report,) = check(path).files
    assert report.ok, report.problems
    return {
        one.values["part"]: (one.values["count"], one.values["size"]) for one in report.problems if one.code == "pieces"
    }


def amounts(path):
    return Counter(re.findall(r"\$\d+", text(path)))


def write(path, contents):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(contents, "utf-8")
    return path
