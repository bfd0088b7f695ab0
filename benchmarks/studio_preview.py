"""Times the studio from an edit to its decoded preview, in headless Chromium, and prints Markdown."""

import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from inputs import photos, spell_sheet, word_list
from playwright.sync_api import Locator, Page, sync_playwright

from cardgen.studio.server import running

EDITS = 9
PHOTOS = 25
CARDS = 500
_REST_MS = 3000  # for the thumbnails, which follow a pause in typing
_TIMED_EDIT = """async (field, value) => {
    const stage = document.querySelector("#stage");
    const settled = new Promise((done) => {
        new MutationObserver(() => stage.ariaBusy === "false" && done()).observe(stage, { attributes: true });
    });
    const start = performance.now();
    field.value = value;
    field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertText" }));
    await settled;
    await Promise.all([...stage.querySelectorAll("#pages img, #row-card img")].map((image) => image.decode()));
    return performance.now() - start;
}"""


def _row(page: Page, edit: str, field: Locator, part: str, value: Callable[[int], str], shown: str = "") -> str:
    page.locator("#parts").get_by_role("radio", name=part).click()
    times = []
    for number in range(EDITS):
        page.locator("#stage[aria-busy=false]:not(.faulty)").wait_for()
        page.wait_for_timeout(_REST_MS)
        times.append(field.evaluate(_TIMED_EDIT, value(number)))
    return f"| {edit} | {shown or part} | {median(times):.0f} | {max(times):.0f} |"


def _rows(page: Page, folder: Path) -> Iterator[str]:
    words, box = word_list(400).split(), page.get_by_label("Paste your own words")
    box.fill("\n".join(words))
    yield _row(page, "One of 400 pasted words", box, "Word cards", lambda n: "\n".join([*words[:-1], f"word{n}"]))
    yield _row(page, "The seed", page.get_by_label("Seed"), "Key cards", str)
    page.get_by_text("Team names").click()
    team = page.locator("[data-entry='roles.red.name']")  # its label changes with the name
    yield _row(page, "A team's name", team, "Tiles", "Team {}".format)

    title = page.get_by_label("Title", exact=True)
    page.get_by_role("radio", name="Ready grids").check()
    yield _row(page, "The title of ready grids", title, "Players’ pages", "Class {}".format)

    page.get_by_role("radio", name="A whole game").check()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Drop or choose a list").click()
    photos(PHOTOS, folder)
    chooser.value.set_files(sorted(folder.glob("photos/*.jpg")))
    page.get_by_role("button", name="Picture cards").click()
    yield _row(page, f"The title, with {PHOTOS} photos", title, "Picture cards", "Faces {}".format)

    page.get_by_role("radio", name="Spy Alley").check()
    yield _row(page, "A Spy Alley price", page.get_by_label("To buy: Key"), "Board", lambda n: str(20 + 5 * (n % 2)))
    nation = page.locator("[data-entry='nations.french.name']")
    yield _row(page, "A nation's name", nation, "Identity cards", "Owls {}".format)

    page.get_by_role("radio", name="Your own cards").check()
    (folder / "deck.csv").write_text(spell_sheet(CARDS), "utf-8")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Drop or choose a spreadsheet").click()
    chooser.value.set_files(folder / "deck.csv")
    page.locator("#grid tbody tr").nth(CARDS // 2).locator("td").nth(6).click()
    cell = page.locator("#grid tbody textarea").nth(6)
    text = cell.input_value()
    yield _row(page, f"A cell, in a deck of {CARDS} long cards", cell, "Cards", lambda n: f"{text} {n}", "Its card")


def main() -> None:
    with TemporaryDirectory() as scratch:
        os.environ["CARDGEN_SETTINGS"] = scratch
        with running(0) as address, sync_playwright() as playwright:
            chromium = os.environ.get("CARDGEN_CHROMIUM") or shutil.which("chromium")
            browser = playwright.chromium.launch(executable_path=chromium)
            page = browser.new_page(viewport={"width": 1280, "height": 800}, locale="en")
            page.goto(address)
            print(f"Chromium {browser.version}\n\n| Edit | Sheet shown | Median, ms | Slowest, ms |\n|---|---|---|---|")
            for row in _rows(page, Path(scratch)):
                print(row, flush=True)


if __name__ == "__main__":
    main()
