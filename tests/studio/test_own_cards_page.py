"""Cards of one's own, bingo and the view of a table, in a browser."""

import io
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
import yaml
from playwright.sync_api import expect

from tests.studio.test_studio_access import open_every_fold, serious_faults
from tests.support.browsing import (
    SETTLED,
    choose,
    download,
    drop,
    drop_paths,
    press,
    settle,
    summary,
    text_of,
    unfold,
    words_read,
    written,
)

pytestmark = pytest.mark.slow

SHEET = "Name,Type,Effect,Art,Qty\nFerry,Ship,Cross once.,ferry,2\nStorm,Event,Lose a turn.,storm.jpg,1\n"
FITS = "document.documentElement.scrollWidth <= innerWidth"


@pytest.fixture
def cards(page):
    page.get_by_role("radio", name="Your own cards").check()
    shows(page, "Lighthouse")
    return page


def shows(page, words):
    expect(page.locator(f"{SETTLED} #row-card img").first).to_have_attribute("alt", re.compile(re.escape(words)))


def row(page, number):
    return page.locator("#grid tbody tr").nth(number - 2)


def workbook(**tabs):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for cells in rows:
            tab.append(cells)
    book.save(saved)
    return saved.getvalue()


def drop_on(page, target, files):
    box, session = target.bounding_box(), page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path.resolve()) for path in written(files)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": box["x"] + 80, "y": box["y"] + 8, "data": data})


def test_a_dropped_folder_becomes_cards_whose_faults_are_marked_and_mended(cards, photo):
    written({"harbour-run.csv": SHEET.encode(), "art/ferry.jpg": photo(10, 900)}, "game")
    drop_paths(cards, "game")
    shows(cards, "Ferry")
    expect(cards.locator("#game-title")).to_have_text("Harbour run")
    expect(cards.get_by_role("combobox", name="Picture").locator(":checked")).to_have_text("Art")
    expect(row(cards, 2)).not_to_have_class("warning")
    expect(row(cards, 3).locator("td.warning")).to_have_text("storm.jpg")
    press(cards, "Show it")
    expect(cards.get_by_label("Art, row 3")).to_be_focused()
    expect(cards.locator(f"{SETTLED} #row-problems")).to_contain_text("Drop it on this page")

    drop_on(cards, row(cards, 2), {"storm.jpg": photo(90, 900)})  # it goes to the row that waits for it
    expect(summary(cards)).to_contain_text("Ready")
    drop_on(cards, row(cards, 2), {"raft.jpg": photo(200, 900)})
    expect(cards.get_by_label("Art, row 2")).to_have_value("pictures/raft.jpg")
    cards.get_by_label("Effect, row 2").fill("Row harder. " * 150)
    expect(row(cards, 2).get_by_role("rowheader")).to_contain_text("runs on over")
    press(cards, "Undo")
    expect(summary(cards)).to_contain_text("Ready")

    expect(cards.locator("#templates img:visible")).to_have_count(9)
    cards.get_by_role("radio", name="Flashcard", exact=True).check()
    cards.get_by_role("combobox", name="Back", exact=True).select_option(label="Effect")
    expect(cards.locator(f"{SETTLED} #row-card .back img")).to_have_attribute("alt", re.compile("Cross once"))
    cards.reload()
    expect(cards.get_by_label("Art, row 2")).to_have_value("pictures/raft.jpg")
    assert "Lose a turn." in text_of(download(cards, "Download the game"))


def test_the_table_is_edited_by_keyboard_on_a_phone(cards):
    cards.set_viewport_size({"width": 390, "height": 800})
    keys = cards.keyboard
    cards.get_by_role("button", name="Add a row").press("Enter")
    expect(cards.get_by_label("Name, row 3")).to_be_focused()
    for cell in ("Kraken", "Crew", "9", ""):
        keys.type(cell)
        keys.press("Tab")
    keys.type("Eat a ")
    cards.get_by_role("button", name="Insert an icon").press("Enter")
    cards.get_by_label("Search").fill("rocket")
    keys.press("Tab")
    keys.press("Enter")
    expect(cards.get_by_label("Effect, row 3")).to_be_focused()
    keys.press("Shift+Enter")
    keys.type("Now.")
    expect(cards.get_by_label("Effect, row 3")).to_have_value("Eat a {rocket}\nNow.")
    shows(cards, "Kraken")
    keys.press("Enter")
    shows(cards, "Fair Wind")
    cards.get_by_role("button", name="Copy the row").press("Enter")
    expect(cards.get_by_label("Name, row 5")).to_have_value("Fair Wind")
    cards.get_by_role("button", name="Remove the row").press("Enter")
    expect(cards.get_by_label("Name, row 5")).to_have_value("Storm")
    cards.get_by_role("button", name="Add a column").press("Enter")
    keys.type("Points\n7")
    expect(cards.get_by_role("combobox", name="Value", exact=True).locator(":checked")).to_have_text("Points")
    for _ in range(2):
        keys.press("Tab")
    assert not cards.evaluate("document.querySelector('#grid').contains(document.activeElement)")
    open_every_fold(cards)
    assert cards.evaluate(FITS)
    assert not serious_faults(cards)


def test_cells_from_a_spreadsheet_are_pasted_as_a_table_or_into_one(cards):
    cards.get_by_label("Paste rows from a spreadsheet").fill("Question\tAnswer\nWho rows?\t=1+1\nWhy?\tFun")
    shows(cards, "Who rows?")
    expect(cards.get_by_role("radio", name="Quiz", exact=True)).to_be_checked()
    row(cards, 3).get_by_text("Why?").click()
    paste = """(box, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }"""
    cards.get_by_label("Question, row 3").evaluate(paste, 'When?\t"At\n""dawn"""\r\nHow?\tWell\r\n')
    expect(cards.get_by_label("Answer, row 3")).to_have_value('At\n"dawn"')
    expect(row(cards, 4)).to_contain_text("How?Well")
    shows(cards, "When?")


def test_a_newer_copy_keeps_every_choice_and_offers_only_what_changed(cards):
    rows = [["Name", "Effect", "Motto"], ["Ferry", "Cross once.", "Ahoy"], ["Storm", "Lose a turn.", "Boom"]]
    drop(cards, {"game.xlsx": workbook(Cargo=rows, Crew=[["Name", "Effect"], ["Cook", "Feed us."]])})
    expect(cards.locator("#table-problems")).to_contain_text("Which tab or list holds the cards?")
    cards.get_by_role("button", name="Cargo:").click()
    shows(cards, "Ferry")
    cards.get_by_role("radio", name="Reference").check()
    cards.get_by_role("combobox", name="Text", exact=True).select_option(label="Motto")
    press(cards, "Add it as more cards")
    shows(cards, "Cook")
    expect(cards.get_by_role("button", name="Download only what changed")).to_be_hidden()

    newer = [["Motto", "Name", "Effect"], ["Ahoy", "Ferry", "Cross once."], ["Crash", "Storm", "Lose a turn."]]
    drop(cards, {"game (1).xlsx": workbook(Crew=[["Name", "Effect"], ["Cook", "Feed us."]], Cargo=newer)})
    expect(cards.locator("#notice")).to_contain_text("your choices were kept")
    cards.locator("#own-parts").get_by_role("radio", name="Cards").check()
    shows(cards, "Ahoy")
    expect(cards.locator("#templates img:visible")).to_have_count(9)
    expect(cards.get_by_role("radio", name="Reference")).to_be_checked()
    expect(cards.get_by_role("combobox", name="Text", exact=True).locator(":checked")).to_have_text("Motto")
    printed = text_of(download(cards, "Download only what changed"))
    assert "Crash" in printed
    assert "Ahoy" not in printed
    assert "Cook" not in printed


def test_only_what_changed_follows_the_last_download_and_counts_its_versions(cards):
    def changes():
        return text_of(download(cards, "Download only what changed"))

    offer = cards.get_by_role("button", name="Download only what changed")
    drop(cards, {"game.csv": b"Name,Effect\nFerry,Cross once.\nStorm,Lose a turn.\nCook,Feed us.\n"})
    shows(cards, "Ferry")
    download(cards, "Download the game")
    expect(offer).to_be_hidden()
    for rows in ("Cross twice.\nStorm,Lose a turn.", "Cross twice.\nStorm,Lose a mast."):
        drop(cards, {"game.csv": f"Name,Effect\nFerry,{rows}\nCook,Feed us.\n".encode()})
        expect(row(cards, 3)).to_contain_text(rows.partition(",")[2])
        shows(cards, "Cross twice")
    expect(offer).to_have_accessible_description(re.compile("since you downloaded game.pdf"))
    second = changes()
    assert [one in second for one in ("Cross twice", "Lose a mast", "v2", "Cook")] == [True, True, True, False]
    assert changes() == second

    # The cards on the table stay as they are through an undo and a reload.
    press(cards, "Undo", "header")
    cards.reload()
    expect(row(cards, 3)).to_contain_text("Lose a turn")
    expect(offer).to_have_accessible_description(re.compile("since you downloaded game-v2.pdf"))
    third = changes()
    assert [one in third for one in ("Lose a turn", "v3", "Ferry", "Cook")] == [True, True, False, False]
    download(cards, "Download the game")
    cards.get_by_label("Effect, row 2").fill("Sink.")
    assert re.search("(?s)Sink.*v2", changes())
    press(cards, "No, thanks")
    expect(offer).to_be_hidden()


def test_slots_and_filters_follow_when_a_column_is_removed(cards):
    rows = [["Name", "Note", "+", "-"], ["Ferry", "Old", "Ahoy", "Sea"], ["Storm", "New", "Boom", "Sky"]]
    drop(cards, {"game.xlsx": workbook(Cards=[*rows, ["Cook", "New", "Soup", "Sea"]])})
    shows(cards, "Ferry")
    cards.get_by_role("radio", name="Reference").check()
    text = cards.get_by_role("combobox", name="Text", exact=True)
    text.select_option(label="+")
    cards.get_by_label("Keep only some rows").select_option("4")
    cards.get_by_role("checkbox", name="Sea", exact=True).check()
    expect(row(cards, 3)).to_have_class("unused")
    cards.get_by_label("Note, row 2").click()
    for _ in range(4):  # back through the row, and past the later tools
        cards.keyboard.press("Shift+Tab")
    expect(cards.get_by_role("button", name="Remove the column")).to_be_focused()
    cards.keyboard.press("Enter")
    expect(cards.locator("#notice")).to_contain_text("Removed the column “Note”")
    shows(cards, "Ahoy")
    expect(row(cards, 4)).to_have_text("4CookSoupSea")
    expect(row(cards, 3)).to_have_class("unused")

    cards.get_by_label("-, row 2").click()
    press(cards, "Remove the column")
    expect(row(cards, 3)).not_to_have_class("unused")
    press(cards, "Undo", "#notice")
    expect(row(cards, 3)).to_have_class("unused")


def test_a_whole_game_is_put_together_and_its_zip_opens_again(cards, photo):
    cards.get_by_label("Effect, row 2").fill("=1+1")
    press(cards, "Tokens")
    shows(cards, "1")
    cards.get_by_label("Name of this part").fill("Doubloons")
    cards.keyboard.press("Enter")
    expect(cards.locator("#parts").get_by_role("radio", name="Doubloons")).to_be_checked()
    choose(cards, "Board", *written({"map.jpg": photo(60, 1600)}))
    cards.locator("#board-size").get_by_label("Width × height").fill("200x200")
    press(cards, "Rules")
    cards.get_by_role("textbox", name="Rules").fill("# Aim\n\nReach the harbour.")
    expect(cards.get_by_role("combobox", name="Box")).to_have_value("lidded")
    cards.get_by_label("The cards are in sleeves").check()
    expect(summary(cards)).to_contain_text("Ready")
    first = download(cards, "everything as a zip")
    with zipfile.ZipFile(first) as archive:
        deck, complete = yaml.safe_load(archive.read("deck.yaml")), archive.read("pdf/complete.pdf")
    assert (list(deck["parts"]), deck["box"]) == (["cards", "Doubloons", "Board"], {"sleeves": "yes"})

    drop_paths(cards, first)
    expect(cards.locator("#notice")).to_contain_text("Opened")
    expect(cards.get_by_label("Effect, row 2")).to_have_value("=1+1")
    expect(cards.get_by_role("textbox", name="Rules")).to_have_value("# Aim\n\nReach the harbour.")
    assert Path(download(cards, "Download the game")).read_bytes() == complete


def test_photos_alone_may_become_a_card_each(cards, photo):
    drop(cards, {"aunt-may.jpg": photo(10, 900), "Sam.jpg": photo(200, 900)})
    press(cards, "A new card for each")
    shows(cards, "Aunt may")
    expect(summary(cards)).to_contain_text("Ready")


def test_bingo_has_the_form_that_it_declares(page, words):
    page.get_by_role("radio", name="Bingo").check()
    expect(page.locator("#word-count")).to_contain_text("48 built-in words")
    page.get_by_label("Paste your own words").fill("\n".join(words[:12]))
    expect(page.locator("#word-problems")).to_contain_text("3x3")
    page.get_by_label("Cells on a ticket").select_option("3x3")
    page.get_by_label("How many tickets").fill("4")
    expect(page.locator(f"{SETTLED} #stock")).to_contain_text("4 pieces")
    assert "SUNA" in text_of(download(page, "Download the game"))


def test_a_word_list_is_read_otherwise_and_filtered_twice(page):
    lines = ["Unit/Sort/Word", "1/noun/cat", "1/verb/run", "2/noun/sun", "1/noun/dog", "2/verb/go"]
    page.get_by_label("Paste your own words").fill("\n".join(line.replace("/", " ") for line in lines))
    settle(page)
    unfold(page, "See how the table was read")
    page.get_by_label("Columns are parted by").select_option("space")
    expect(page.locator(".first-rows tr").nth(1).locator("bdi")).to_have_text(["1", "noun", "cat"])
    headings = page.get_by_role("switch", name="Row 1 holds the headings")
    for is_on in (False, True):
        headings.set_checked(is_on)
        expect(page.locator(".first-rows .headings")).to_have_count(int(is_on))
    page.get_by_label("Keep only some rows").select_option("1")
    page.get_by_role("checkbox", name="1", exact=True).check()
    page.get_by_label("And by").select_option("2")
    page.get_by_role("checkbox", name="noun").check()
    expect(words_read(page)).to_have_text(["cat", "dog"])
    assert not serious_faults(page)
