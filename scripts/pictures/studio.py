"""Takes the screenshots of the studio."""

import os
import shutil
import tempfile
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import Page, sync_playwright

from cardgen.studio.server import running

ORCHARD = Path(__file__).parents[2] / "examples/orchard/orchard.csv"
WORDS = """Lighthouse, Pancake, Grandma, Tractor, Volcano, Bagpipes, Penguin, Camping, Treehouse, Comet, Karaoke, \
Snowman, Pirate, Lemonade, Museum, Bicycle, Dragon, Hammock, Circus, Postcard, Robot, Waterfall, Pyjamas, Compass, \
Jigsaw, Otter, Fireworks, Sandcastle, Violin, Popcorn, Kite, Attic"""


def draw(folder: Path) -> None:
    chromium = os.environ.get("CARDGEN_CHROMIUM") or shutil.which("chromium")
    with (
        tempfile.TemporaryDirectory() as no_settings,
        patch.dict(os.environ, CARDGEN_SETTINGS=no_settings),
        running(0) as address,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1440, "height": 860}, locale="en")
        page.goto(address)
        page.get_by_label("Title", exact=True).fill("Family night")
        page.get_by_label("Seed").fill("7")
        page.get_by_label("Paste your own words").fill(WORDS)
        page.get_by_text("32 words in all").wait_for()
        page.reload()  # so that nothing has the focus, and every thumbnail is of this game
        page.get_by_role("radio", name="Tiles").click()
        page.locator(".fan img").last.wait_for()
        page.locator("#stage[aria-busy=false] .thumbnail img").last.wait_for()
        page.mouse.move(0, 0)
        page.screenshot(path=folder / "studio.png", animations="disabled")
        _own_cards(page, folder)
        browser.close()


def _own_cards(page: Page, folder: Path) -> None:
    page.get_by_role("radio", name="Your own cards").check()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Drop or choose a spreadsheet").click()
    chooser.value.set_files(ORCHARD)
    page.locator("#row-card img[alt*='Old Pear Tree']").wait_for()
    page.reload()
    page.locator("#templates img").last.wait_for()
    page.locator("#stage[aria-busy=false] .thumbnail img").last.wait_for()
    page.locator("#pasted-table").evaluate("box => box.closest('fieldset').scrollIntoView()")
    page.mouse.move(0, 0)
    page.screenshot(path=folder / "studio-cards.png", animations="disabled")
