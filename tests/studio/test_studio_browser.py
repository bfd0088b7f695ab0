"""The page in real Chromium."""

import re
import zipfile
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from cardgen.studio.server import running
from tests.support.browsing import (
    SETTLED,
    choose,
    download,
    drop,
    drop_cards,
    drop_paths,
    front,
    press,
    settle,
    summary,
    text_of,
    unfold,
    words_read,
)


def test_from_pasted_words_to_a_checked_pdf(page, cardgen, words):
    expect(page.locator("#summary")).to_contain_text("Ready to print")
    page.get_by_label("Title", exact=True).fill("<b>Class</b> 4")
    page.get_by_label("Paste your own words").fill("\n".join([*words, "SUNA"]))
    page.get_by_role("textbox", name="Key cards").fill("4")
    expect(page.locator("#game-title")).to_have_text("<b>Class</b> 4")
    expect(page.locator("#word-problems")).to_contain_text("'SUNA' repeats line 1")
    page.get_by_role("button", name="Show line 31").click()
    assert page.locator("#pasted").evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == "SUNA"

    name = download(page, "Download the game")
    assert name == "b-class-b-4.pdf"
    cardgen("check", name)
    text = text_of(name)
    assert all(word.upper() in text for word in words)
    assert f"seed {page.get_by_label('Seed').input_value()} " in text

    page.get_by_role("link", name="Check a file").click()
    choose(page, "Drop or choose a PDF", name)
    expect(page.locator(".verdict h3")).to_contain_text("Passed")
    assassins = page.get_by_role("table", name="Assassins").locator("tbody td").all_inner_texts()
    assert (len(assassins), sum(map(int, assassins))) == (25, 4)


def test_a_reload_and_a_restart_lose_nothing(context, photo):
    page = context.new_page()
    with running(0) as address:
        page.goto(address)
        page.get_by_label("Paste your own words").fill("badger")
        page.get_by_role("combobox", name="Paper").select_option("letter")
        drop_cards(page, {"cat.jpg": photo(30), "class.csv": b"English,Spanish\ncat,gato\ndog,perro\n"})
        page.locator("#files").get_by_role("button", name="Spanish: gato").click()
        expect(front(page)).to_have_attribute("alt", re.compile("BADGER, GATO, PERRO"))
        before = front(page).get_attribute("src")
    with running(urlsplit(address).port):
        page.reload()
        expect(front(page)).to_have_attribute("alt", re.compile("BADGER, GATO, PERRO"))
        assert front(page).get_attribute("src") == before
        expect(page.get_by_role("combobox", name="Paper")).to_have_value("letter")
        expect(page.get_by_role("radio", name="Picture cards")).to_be_attached()


def test_a_late_answer_is_never_shown(page):
    front(page).wait_for()
    held = []
    page.route("**/api/preview*", lambda route: held.append(route))

    def next_request():
        while not held:
            page.wait_for_timeout(20)
        return held.pop()

    page.get_by_label("Title", exact=True).fill("Old")
    late = next_request()
    page.get_by_label("Title", exact=True).fill("New")
    late.continue_()
    current = next_request()
    assert page.locator("#game-title").text_content() == "Codenames"
    current.continue_()
    expect(page.locator("#game-title")).to_have_text("New")


def test_a_dropped_deck_keeps_what_the_form_does_not_show(page, words):
    tiny = {"rows": 2, "columns": 2, "agents": [2, 1], "bystanders": 1, "assassins": 0}
    keys = [{"starts": "red", "grid": ["R B", "N R"]}]
    deck = {"game": "codenames", "layouts": {"tiny": tiny}, "layout": "tiny", "words": words[:4], "keys": keys}
    page.get_by_label("Title", exact=True).fill("Mine")
    drop(page, {"tiny.yaml": yaml.dump(deck).encode()})
    page.locator("#notice").get_by_role("button", name="Undo").click()
    expect(page.get_by_label("Title", exact=True)).to_have_value("Mine")

    drop(page, {"tiny.yaml": yaml.dump(deck).encode()})
    expect(page.get_by_label("Paste your own words")).to_have_value("\n".join(words[:4]))
    page.get_by_label("Title", exact=True).fill("Tiny")
    saved = yaml.safe_load(zipfile.ZipFile(download(page, "everything as a zip")).read("deck.yaml"))
    assert saved == {**deck, "cardgen": 1, "title": "Tiny", "language": "en"}


def test_a_zip_dropped_back_brings_its_photos_and_options(page, photo):
    page.get_by_label("Layout").select_option("")
    for field, typed in {"Rows": "1", "Columns": "3", "Agents": "1, 1", "Bystanders": "1", "Assassins": "0"}.items():
        page.get_by_label(field, exact=True).fill(typed)
    page.get_by_role("textbox", name="Key cards").fill("2")
    page.get_by_role("combobox", name="Ink").select_option("mono")
    for count, shade in enumerate((0, 100, 200), 1):
        drop_cards(page, {"image.jpg": photo(shade)})
        expect(page.locator("#photos li")).to_have_count(count)
    before = front(page).get_attribute("src")
    name = download(page, "everything as a zip")

    press(page, "My games")
    press(page, "New game")
    expect(page.locator("#photos li")).to_have_count(0)
    press(page, "My games")
    choose(page, "Open a deck or zip", name)
    page.get_by_role("radio", name="Picture cards").click()
    expect(front(page)).to_have_attribute("src", before)


def test_a_stray_heading_is_seen_and_struck_out(page, words):
    page.get_by_label("Paste your own words").fill("\n".join(["Zoo", *words]))
    expect(words_read(page)).to_have_text(["Zoo", *words])
    press(page, "Previous sheet")
    press(page, "Zoo")
    expect(page.locator("#word-count")).to_have_text("30 words in all. 1 is struck out.")
    expect(front(page)).to_have_attribute("alt", re.compile(r"Front\. SUNA, "))
    press(page, "Zoo")
    expect(front(page)).to_have_attribute("alt", re.compile(r"Front\. ZOO, "))


def test_a_crop_is_moved_by_dragging_and_prints_what_the_frame_shows(page):
    halves = Image.new("RGB", (1800, 900), "red")
    halves.paste("blue", (900, 0, 1800, 900))
    halves.save("flag.png")
    drop_paths(page, "flag.png")
    press(page, "Picture cards")
    expect(page.locator("#photos li")).to_have_text("flag.png")
    settle(page)

    def reds_and_blues():
        colours = Image.open(urlopen(front(page).get_attribute("src"))).getcolors(1 << 24)
        return [sum(count for count, rgb in colours if rgb[at] > 200 and sum(rgb) < 300) for at in (0, 2)]

    press(page, "Look at flag.png")
    expect(page.locator("#crop-frame")).to_be_visible()
    photo = page.locator("#crop-image").bounding_box()
    page.mouse.move(photo["x"] + photo["width"] / 2, photo["y"] + 50)
    page.mouse.down()
    page.mouse.move(photo["x"] + photo["width"] + 20, photo["y"] + 50, steps=3)
    page.mouse.up()
    frame = page.locator("#crop-frame").bounding_box()
    assert frame["x"] == pytest.approx(photo["x"] + photo["width"] / 2, abs=photo["width"] / 20)
    reds, blues = reds_and_blues()
    assert blues > 10 * reds

    page.get_by_label("Left to right").fill("0")
    reds, blues = reds_and_blues()
    assert reds > 10 * blues
    page.get_by_label("Print the whole photo").check()
    reds, blues = reds_and_blues()
    assert reds == pytest.approx(blues, rel=0.1)


def test_parts_show_their_costs_and_unticked_ones_are_not_printed(page, words):
    page.get_by_label("Paste your own words").fill("\n".join(words))
    page.get_by_role("textbox", name="Key cards").fill("8")
    unfold(page, "Choose the parts")
    press(page, "Only what play needs")
    page.get_by_role("checkbox", name="Mat").check()
    table = page.locator("#part-table[aria-busy=false]")
    table.wait_for()
    sheets, cuts, ink = map(int, table.locator("[data-cost=whole] td").all_inner_texts())
    expect(summary(page)).to_have_text(f"Ready to print · {sheets} sheets")
    assert min(cuts, ink, *map(int, table.locator("[data-cost=box-lid] td").all_inner_texts())) > 0
    expect(page.locator(".part b")).to_have_text(["Parts list", "Rules", "Word cards", "Key cards", "Tiles", "Mat"])

    press(page, "Use little ink.")
    expect(page.get_by_role("combobox", name="Ink")).to_have_value("low")
    assert int(table.locator("[data-cost=whole] td").last.inner_text()) < ink / 2


def test_keys_for_a_cutter_a_shop_and_pre_cut_card(page):
    page.get_by_role("radio", name="Only keys").check()
    page.get_by_role("textbox", name="Key cards").fill("4")
    unfold(page, "cutting machines")
    page.get_by_label("Cutting machine").select_option("svg")
    names = zipfile.ZipFile(download(page, "Download the keys")).namelist()
    assert {Path(name).suffix for name in names} == {".pdf", ".svg"}

    names = zipfile.ZipFile(download(page, "Files for The Game Crafter")).namelist()
    assert len([name for name in names if name.endswith(".png")]) == 5  # four faces and their back

    page.get_by_label("Cutting machine").select_option("")
    page.get_by_role("radio", name="A whole game").check()
    page.get_by_role("combobox", name="Paper").select_option("avery-5371")
    page.get_by_role("radio", name="Word cards").click()
    expect(page.locator(f"{SETTLED} #stock")).to_contain_text("Avery 5371")
