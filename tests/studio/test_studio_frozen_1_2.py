"""What the studio of 1.2.0 kept in a browser and in a zip opens whole."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browsing import SETTLED, download, drop_paths, summary, text_of

FROZEN = Path(__file__).parents[1] / "frozen" / "1.2.0"
RESTORE = """async ({ localStorage: keys, databases }) => {
    Object.assign(localStorage, keys);
    const blobOf = (text) => new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]);
    for (const { name, version, stores } of databases) {
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {
            for (const [store, { keyPath, records }] of Object.entries(stores)) {
                const made = opening.result.createObjectStore(store, { keyPath });
                for (const one of records) made.put(one.blob ? { ...one, blob: blobOf(one.blob) } : one);
            }
        };
        await new Promise((done) => (opening.onsuccess = done));
    }
}"""


def expect_the_harbour(page, title):
    expect(page.locator(f"{SETTLED} #game-title")).to_have_text(title)
    expect(summary(page)).to_contain_text("Ready to print")
    expect(page.get_by_role("img", name=re.compile(r"Ferry.*=1\+1")).first).to_be_visible()


def page_with(storage, context, address):
    page = context.new_page()
    page.goto(f"{address}api/emblems")
    page.evaluate(RESTORE, json.loads((FROZEN / storage).read_text("utf-8")))
    page.goto(address)
    return page


def test_a_kept_game_opens_with_its_table_picture_and_history(context, address):
    page = page_with("studio-browser.json", context, address)
    expect_the_harbour(page, "Harbour Race")
    page.get_by_role("button", name="Undo").click()
    expect_the_harbour(page, "Harbour Run")


@pytest.mark.slow
def test_changes_still_follow_a_kept_games_last_download(context, address):
    page = page_with("studio-downloaded.json", context, address)
    expect(summary(page)).to_contain_text("Ready to print")
    changes = text_of(download(page, "Download only what changed"))
    assert [one in changes for one in ("Cross twice", "v2", "Lose a turn")] == [True, True, False]


def test_a_zip_opens(page):
    drop_paths(page, FROZEN / "studio.zip")
    expect_the_harbour(page, "Harbour Run")
