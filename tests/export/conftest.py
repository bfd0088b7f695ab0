from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageChops, ImageFilter

WORDS = [f"{first}{second}" for first in ("ka", "lo", "mi", "su", "te", "vo") for second in "bdfgnprsz"]


@pytest.fixture
def deck():
    """Writes a word game with a short list, and returns its path."""

    def write(words=WORDS, more=""):
        lines = "".join(f"  - '{word}'\n" for word in words)
        Path("mine.yaml").write_text(f"extends: codenames\n{more}\nwords:\n{lines}", "utf-8")
        return "mine.yaml"

    return write


@pytest.fixture
def likeliest_page():
    """The page of a PDF, counted from 0, that an image shows. Fails if it shows none of them."""

    def find(image, pdf):
        def distance(page):
            shown = page.render(scale=4 * image.width / page.get_width()).to_pil().convert("RGB").resize(image.size)
            blurred = (one.filter(ImageFilter.BoxBlur(1)) for one in (image, shown))
            counts = ImageChops.difference(*blurred).convert("L").histogram()
            return sum(level * count for level, count in enumerate(counts)) / sum(counts)

        with pypdfium2.PdfDocument(Path(pdf).read_bytes()) as document:
            least, index = min((distance(page), index) for index, page in enumerate(document))
        assert least < 8
        return index

    return find
