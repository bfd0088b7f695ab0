"""The site makes the very files that the studio makes on a computer."""

import io
import shutil
import subprocess
import zipfile
from base64 import b64decode

import openpyxl
import pytest
from PIL import Image

from cardgen.checking.rendering import opened, page_image
from tests.support.site_calls import PATIENCE, downloaded, first_preview, posting_script
from tests.support.static_host import hosting

WORDS = [f"{first}{second}" for first in ("sun", "moon", "star", "sea", "snow") for second in "abcdef"]
WORD_GAME, ALLEY = {"extends": "codenames", "seed": 3}, {"extends": "spy-alley"}
SHADED = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20"><linearGradient id="g">
<stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
<rect width="40" height="20" fill="url(#g)"/></svg>"""


def picture(kind, turn):
    encoded = io.BytesIO()
    shades = Image.linear_gradient("L").resize((700, 700))
    Image.merge("RGB", [shades.rotate(turn * band) for band in (1, 2, 3)]).save(encoded, kind)
    return encoded.getvalue()


def workbook():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for word in WORDS:
        book.active.append([word])
    book.save(saved)
    return saved.getvalue()


KINDS = ["JPEG", "PNG", "WEBP", "GIF", "BMP"]
PHOTOS = {f"photos/{n}.{kind.lower()}": picture(kind, 13 * n) for n, kind in enumerate(KINDS * 5)}
LEGACY = "\n".join(f"{word}é, señal ñu" if n == 0 else f"{word}ción" for n, word in enumerate(WORDS)).encode("cp1252")
OWN_CARDS = {
    "entries": {
        "game": "custom",
        "rules": "rules.md",
        "parts": {
            "cards": {"table": {"file": "cards.xlsx", "headings": 1}},
            "coins": {"template": "token", "shape": "circle", "rows": [{"title": "5", "copies": "6"}]},
        },
    },
    "written": {
        "cards.xlsx": {"headings": ["Name", "Effect", "Art"], "rows": [["Ferry", "**Gain** {coins}.", "ferry"]]},
        "rules.md": "# Aim\n\nReach the harbour.",
    },
}
JOBS = {
    "the word game": ("complete", {"entries": WORD_GAME}, {}),
    "Spy Alley": ("complete", {"entries": ALLEY}, {}),
    "keys": ("complete", {"entries": WORD_GAME, "goal": "keys"}, {}),
    "grids": ("complete", {"entries": WORD_GAME, "goal": "grids"}, {}),
    "Arabic": ("complete", {"entries": {**WORD_GAME, "language": "ar", "theme": "letterpress"}}, {}),
    "Chinese": ("words", {"entries": {**WORD_GAME, "language": "zh-Hans"}}, {}),
    "a workbook": ("words", {"entries": WORD_GAME, "lists": [{"name": "a.xlsx"}]}, {"a.xlsx": workbook()}),
    "a code page": ("words", {"entries": WORD_GAME, "lists": [{"name": "a.txt"}]}, {"a.txt": LEGACY}),
    "photos in a zip": (
        "zip",
        {"entries": {**WORD_GAME, "pictures": "photos"}, "pasted": {"text": "\n".join(WORDS)}},
        PHOTOS,
    ),
    "own cards in a zip": ("zip", OWN_CARDS, {"art/ferry.jpg": picture("JPEG", 20)}),
    "bingo": ("complete", {"entries": {"game": "bingo", "count": "4"}, "pasted": {"text": "\n".join(WORDS)}}, {}),
    "an order": ("order-mpc", {"entries": WORD_GAME, "goal": "keys", "options": {"count": "2"}}, {}),
}


def contents(data):
    """A zip holds the time, and PNG files and workbooks are compared unpacked, since builds of zlib differ."""
    if not data.startswith(b"PK"):
        return {"": data}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    for name in [name for name in files if name.endswith(".xlsx")]:
        files |= {f"{name}/{inner}": one for inner, one in contents(files.pop(name)).items()}
    return {
        name: Image.open(io.BytesIO(one)).tobytes() if name.endswith(".png") else one for name, one in files.items()
    }


@pytest.fixture(scope="module")
def started(browser, site):
    with hosting(site) as host, browser.new_context(locale="en", service_workers="block") as context:
        page = context.new_page()
        page.goto(host.address)
        first_preview(page)
        yield page


@pytest.mark.parametrize("job", JOBS)
def test_chromium_makes_the_same_bytes(started, studio, job):
    wanted, draft, files = JOBS[job]
    native = contents(studio.download(wanted, **draft, files=files).data)
    there = contents(downloaded(started, wanted, {"spare_seed": 7, **draft}, files))
    assert any(len(data) > 10_000 for data in native.values())
    assert [name for name in native | there if native.get(name) != there.get(name)] == []


def test_an_svg_with_a_gradient_prints(started):
    draft = {"entries": {**WORD_GAME, "cover": "a.svg"}}
    with opened(downloaded(started, "rules", draft, {"a.svg": SHADED})) as document:
        colours = [colour for _, colour in page_image(document[0], 200, 200).convert("RGB").getcolors(40_000)]
    assert sum(green < 30 and red > 60 and blue > 60 for red, green, blue in colours) > 5


def test_firefox_makes_the_same_game(host, site, studio, tmp_path):
    """Playwright cannot drive Debian's Firefox, so a script is added to the page, and posts what it has made."""
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    assert path, "This test needs Firefox on PATH."
    wanted, draft, _ = JOBS["the word game"]
    host.folder = shutil.copytree(site, tmp_path / "site")
    (host.folder / "drive.js").write_text(posting_script(wanted, draft))
    with (host.folder / "index.html").open("a") as page:
        page.write('<script type="module" src="drive.js"></script>')
    (tmp_path / "profile").mkdir()
    with subprocess.Popen([path, "--headless", "--profile", tmp_path / "profile", host.address]) as firefox:
        try:
            made = b64decode(host.posted.get(timeout=PATIENCE / 1000))
        finally:
            firefox.terminate()
    assert made == studio.download(wanted, **draft).data
