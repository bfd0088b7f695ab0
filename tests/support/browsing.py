"""What a person does on the studio's page."""

from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import expect

from cardgen.checking.rendering import opened

# While one game takes another's place, the stage is idle but still shows the old one.
SETTLED = "#make-view:not([aria-disabled]) #stage[aria-busy=false]"


def settle(page):
    page.locator(SETTLED).wait_for(state="attached")


def press(page, name, within="body"):
    page.locator(within).get_by_role("button", name=name, exact=True).click()


def unfold(page, summary):
    """Only a fold on show counts: a closed dialog still holds its old ones, until it is drawn anew."""
    fold = page.locator("details:visible", has=page.locator("summary", has_text=summary))
    if fold.get_attribute("open") is None:
        fold.locator("summary").click()


def download(page, name):
    with page.expect_download(timeout=120_000) as started:
        page.get_by_role("button", name=name).click()
    started.value.save_as(started.value.suggested_filename)
    return started.value.suggested_filename


def text_of(path):
    """Not `files.text`: the studio may be rendering on another thread, and only `opened` waits for PDFium."""
    with opened(Path(path).read_bytes()) as document:
        return " ".join(page.get_textpage().get_text_range() for page in document)


def front(page):
    return page.locator(f"{SETTLED} #pages img").first


def summary(page):
    return page.locator(f"{SETTLED} #summary")


def words_read(page):
    unfold(page, "See the words")
    return page.locator("#read button > bdi:first-child")


def written(files, folder="dropped"):
    for name, data in files.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_bytes(data)
    return [Path(folder, name) for name in files]


def drop(page, files):
    """Drags files, given as bytes by name, from the disk onto the page."""
    drop_paths(page, *written(files))


def drop_cards(page, files):
    """Drops files, and answers that the photos among them are for picture cards."""
    drop(page, files)
    page.get_by_role("dialog").get_by_role("button", name="Picture cards").click()


def drop_paths(page, *paths):
    settle(page)
    data = {"items": [], "files": [str(Path(path).resolve()) for path in paths], "dragOperationsMask": 1}
    session = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": 300, "y": 300, "data": data})


def choose(page, button, *paths):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=button).click()
    chooser.value.set_files(paths)


def title(page):
    return page.get_by_label("Title", exact=True)


def undo_in_the_notice(page):
    return page.locator("#notice").get_by_role("button", name="Undo")


def new_tab(context, address):
    page = context.new_page()
    page.goto(address)
    settle(page)
    return page


def close_tabs(*pages):
    """Waits until the browser has freed what they held, as it has by the time that a person opens another."""
    onlooker = pages[0].context.new_page()
    onlooker.goto(urljoin(pages[0].url, "static/icon.svg"))
    count_tabs = "navigator.locks.query().then(({ held }) => new Set(held.map((lock) => lock.clientId)).size)"
    left = onlooker.evaluate(count_tabs) - len(pages)
    for page in pages:
        page.close()
    while onlooker.evaluate(count_tabs) > left:
        onlooker.wait_for_timeout(10)
    onlooker.close()


def listed_games(page):
    press(page, "My games")
    expect(page.get_by_role("dialog", name="My games")).to_be_visible()
    names = page.locator("#game-list > li input").evaluate_all("all => all.map((one) => one.value || one.placeholder)")
    page.keyboard.press("Escape")
    return names
