"""Measures a built static site in Chromium, beside Pyodide alone and the studio on a computer, and prints Markdown."""

import gzip
import os
import shutil
import sys
import threading
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import click
from inputs import photos, word_list
from playwright.sync_api import Browser, Page, sync_playwright

from cardgen.core.limits import MEGABYTE
from cardgen.studio.server import running

sys.path.append(str(Path(__file__).parents[1]))
from scripts.static_site.fetching import PYODIDE, built_pillow, npm_package, pinned_wheels

_PHOTOS = 25
_PATIENCE_MS = 300_000
_REST_MS = 4000  # for the thumbnails, which follow a preview
_SHOWN = "() => document.querySelector('#stage[aria-busy=false]:not(.faulty) #pages img') && performance.now()"
_FLOOR = """import { loadPyodide } from "./pyodide.mjs";
const [pyodide, libraries] = await Promise.all([loadPyodide(), fetch("libraries.zip").then((r) => r.arrayBuffer())]);
pyodide.unpackArchive(libraries, "zip");
pyodide.runPython("import reportlab.pdfgen.canvas, PIL.Image, yaml");
postMessage("done");"""
_FLOOR_PAGE = (
    '<script>new Worker("floor.js", {type: "module"}).onmessage = () => self.took = performance.now()</script>'
)
_TIMED = """async ([route, text]) => {
    const { sendDraft } = await import(new URL("api.js", document.querySelector("script[type=module]").src));
    const start = performance.now();
    await (await sendDraft(route, {}, { entries: { extends: "codenames", seed: 1 }, pasted: { text } })).blob();
    return performance.now() - start;
}"""
_HEAP = "Math.max(...performance.getEntriesByName('answered').map((mark) => mark.detail.heap))"


@contextmanager
def _hosted(folder: Path, sent: list[Path]) -> Iterator[str]:
    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_: Any) -> None:
            sent.append(Path(self.translate_path(self.path)))

    with ThreadingHTTPServer(("127.0.0.1", 0), lambda *given: Handler(*given, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}/"
        host.shutdown()


@contextmanager
def _first_visit(browser: Browser, address: str) -> Iterator[Page]:
    """With no service worker, whose downloads would be counted with those before the first preview."""
    with browser.new_context(locale="en", service_workers="block") as context:
        context.set_default_timeout(_PATIENCE_MS)
        page = context.new_page()
        page.goto(address)
        yield page


def _write_floor(folder: Path) -> None:
    shutil.copytree(npm_package(PYODIDE), folder)
    wheels = [wheel for wheel in pinned_wheels() if wheel.name.startswith(("reportlab", "pyyaml"))]
    with zipfile.ZipFile(folder / "libraries.zip", "w") as libraries:
        for wheel in map(zipfile.ZipFile, [*wheels, built_pillow()]):
            for name in [name for name in wheel.namelist() if not name.endswith("-linux-gnu.so")]:
                libraries.writestr(name, wheel.read(name))
    (folder / "floor.js").write_text(_FLOOR)
    (folder / "index.html").write_text(_FLOOR_PAGE)


def _jobs(page: Page, number: int) -> dict[str, float]:
    """Each has run once already, as it has after a user's first edit or download."""
    page.wait_for_timeout(_REST_MS)
    words, took = word_list(399), {}
    for route in ("preview", "download"):
        page.evaluate(_TIMED, [route, f"{words}before"])
        took[route] = page.evaluate(_TIMED, [route, f"{words}word{number}"])
    return took


def _round(browser: Browser, site: str, floor: str, native: str, number: int) -> dict[str, tuple[float, float]]:
    with _first_visit(browser, floor) as page:
        least = page.wait_for_function("() => self.took").json_value()
    with _first_visit(browser, site) as page:
        first = page.wait_for_function(_SHOWN).json_value()
        there = _jobs(page, number)
    with _first_visit(browser, native) as page:
        here = _jobs(page, number)
    return {
        "The first preview, beside the floor": (first, least),
        "A preview after an edit, beside a computer": (there["preview"], here["preview"]),
        "A checked download, beside a computer": (there["download"], here["download"]),
    }


def _heap(page: Page, folder: Path) -> int:
    photos(_PHOTOS, folder)
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Drop or choose a list").click()
    chooser.value.set_files(sorted(folder.glob("photos/*.jpg")))
    page.get_by_role("button", name="Picture cards").click()
    page.get_by_role("radio", name="Picture cards").wait_for(state="attached")
    page.get_by_label("Paste your own words").fill(word_list(25))
    with page.expect_download():
        page.locator("[data-download=zip]").click()
    return int(page.evaluate(_HEAP))


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--quick", is_flag=True, help="One round, to see that it runs.")
def main(folder: Path, quick: bool) -> None:
    sent: list[Path] = []
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        os.environ["CARDGEN_SETTINGS"], scratch = name, Path(name)
        _write_floor(scratch / "floor")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with _hosted(folder, sent) as site, _hosted(scratch / "floor", []) as floor, running(0) as native:
            with _first_visit(browser, site) as page:
                page.wait_for_function(_SHOWN)
                files = {path / "index.html" if path.is_dir() else path for path in list(sent)}
                heap = _heap(page, scratch)
            rounds = [_round(browser, site, floor, native, number) for number in range(1 if quick else 5)]
        print(f"Chromium {browser.version}\n\n| Job | Site, ms | Other, ms | Ratio |\n|---|---|---|---|")
    for job in rounds[0]:
        there, other = zip(*(one[job] for one in rounds), strict=True)
        ratio = median(one / two for one, two in zip(there, other, strict=True))
        print(f"| {job} | {median(there):.0f} | {median(other):.0f} | {ratio:.2f} |")
    size = sum(len(gzip.compress(path.read_bytes())) for path in files)
    print(f"\nBefore the first preview: {size / MEGABYTE:.1f} MB, gzipped.")
    print(f"The heap after {_PHOTOS} photos and their zip: {heap / MEGABYTE:.0f} MB.")


if __name__ == "__main__":
    main()
