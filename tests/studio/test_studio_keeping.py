"""Nothing that is entered on the page is lost or changed."""

import base64
import json
import re
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browsing import (
    SETTLED,
    drop,
    drop_cards,
    drop_paths,
    front,
    listed_games,
    new_tab,
    press,
    summary,
    title,
    undo_in_the_notice,
    words_read,
    written,
)

FROZEN = Path(__file__).parents[1] / "frozen"
TABLE = "English\tSpanish\ncat\tgato\ndog\tperro\n"


def test_undo_after_opening_a_zip_goes_back_to_the_game_before_and_keeps_both(page):
    title(page).fill("Mine")
    drop_paths(page, FROZEN / "format-1/studio.zip")
    expect(undo_in_the_notice(page)).to_be_visible()
    opened = title(page).input_value()
    press(page, "Undo", within=".masthead")
    expect(title(page)).to_have_value("Mine")
    assert sorted(listed_games(page)) == sorted([opened, "Mine"])


def test_a_click_on_a_photo_is_a_look_and_a_bin_can_be_undone(page, photo):
    drop_cards(page, {"cat.jpg": photo(30)})
    press(page, "Look at cat.jpg")
    expect(page.get_by_role("dialog", name="cat.jpg").locator("img")).to_be_visible()
    press(page, "Done")
    expect(page.locator("#photos li")).to_have_count(1)

    page.get_by_role("radio", name="Spy Alley").check()
    drop(page, {"ana.jpg": photo(90)})
    press(page, "German")
    press(page, "Look at ana.jpg")
    press(page, "Remove this photo")
    expect(page.get_by_role("button", name="German: add a photo")).to_be_visible()
    undo_in_the_notice(page).click()
    expect(page.locator("[data-nation=german]").get_by_role("button", name="Look at ana.jpg")).to_be_visible()

    press(page, "Add a nation")
    page.get_by_label("Nation 7: name").fill("Pirates")
    press(page, "Remove Pirates")
    expect(page.locator(".nation")).to_have_count(6)
    expect(page.locator("#kept")).to_be_hidden()
    undo_in_the_notice(page).click()
    expect(page.get_by_label("Pirates: name")).to_have_value("Pirates")


def test_a_cleared_price_or_name_is_a_message_under_its_own_label(page):
    page.get_by_role("radio", name="Spy Alley").check()
    for label, usual in (("To buy: Key", "30"), ("French: name", "French")):
        field = page.get_by_label(label)
        field.fill("")
        field.blur()
        expect(summary(page)).to_have_text("1 thing to fix")
        expect(field).to_have_accessible_description(re.compile(f"{label} ?: This cannot be left empty"))
        expect(field).to_have_value("")
        press(page, f"Use {usual}")
        expect(field).to_have_value(usual)
        expect(summary(page)).to_contain_text("Ready to print")


def test_a_letter_zip_stays_on_letter_unless_another_paper_was_chosen_here(page, studio, words):
    options = {"paper": "letter", "count": "2"}
    letter = studio.download("zip", text="\n".join(words), options=options, goal="keys").data
    paper = page.get_by_role("combobox", name="Paper")
    drop(page, {"letter.zip": letter})
    expect(paper).to_have_value("letter")
    expect(page.locator(f"{SETTLED} #part-advice")).to_contain_text("Letter")

    paper.select_option("a3")
    drop(page, {"letter.zip": letter})
    expect(page.locator("#notice")).to_contain_text("It was made for: Letter")
    expect(paper).to_have_value("a3")
    press(page, "Use Letter")
    expect(paper).to_have_value("letter")


def test_other_text_or_a_newer_file_asks_for_its_column_afresh(page):
    box, question = page.get_by_label("Paste your own words"), page.get_by_text("Which column holds the words?")
    box.fill(TABLE)
    page.get_by_role("button", name="Spanish: gato").click()
    box.fill(f"{TABLE}owl\tbúho\n")
    expect(words_read(page)).to_have_text(["gato", "perro", "búho"])
    box.fill("French\tGerman\nchat\tKatze\nchien\tHund\n")
    expect(question).to_be_visible()

    box.fill("")
    drop(page, {"class.tsv": TABLE.encode()})
    page.get_by_role("button", name="Spanish: gato").click()
    expect(words_read(page)).to_have_text(["gato", "perro"])
    drop(page, {"class.tsv": b"Spanish\tEnglish\nsol\tsun\nluna\tmoon\n"})
    expect(page.get_by_role("button", name="Spanish: sol")).to_be_visible()
    expect(page.locator("#files > li")).to_have_count(1)


def test_a_photo_dropped_on_spy_alley_asks_whose_it_is(page, photo):
    page.get_by_role("radio", name="Spy Alley").check()
    drop(page, {"ana.jpg": photo(90, 900), "ben.jpg": photo(200, 900)})
    page.get_by_role("dialog", name="Whose photo is ana.jpg?").get_by_role("button", name="Italian").click()
    page.get_by_role("dialog", name="Whose photo is ben.jpg?").get_by_role("button", name="Leave it out").click()
    expect(page.locator("[data-nation=italian] .photos bdi")).to_have_text("ana.jpg")
    expect(page.locator(".nation img")).to_have_count(1)
    expect(summary(page)).to_contain_text("Ready to print")
    assert listed_games(page) == ["Spy Alley"]


def test_videos_among_photos_are_skipped_and_without_photos_the_grid_is_five_by_five(page, photo, words):
    others = {"IMG_1.MOV": b"\0\0\0\x14ftypqt  ", "IMG_1.AAE": b"<?xml version='1.0'?><plist/>"}
    drop_cards(page, {f"IMG_{number}.JPG": photo(12 * number, 800) for number in range(20)} | others)
    expect(page.locator("#notice")).to_contain_text("Skipped 2 files that are no photos: IMG_1.MOV and IMG_1.AAE")
    expect(page.locator("#notice")).to_contain_text("The layout is now “Pictures”, with 5 × 4 square cards")
    expect(summary(page)).to_contain_text("Ready to print")
    expect(page.get_by_label("Layout")).to_have_value("pictures")

    press(page, "Remove all photos")
    page.get_by_label("Paste your own words").fill("\n".join(words))
    expect(summary(page)).to_contain_text("Ready to print")
    expect(page.get_by_label("Layout")).to_have_value("classic")


def test_the_unpacked_folder_of_a_zip_opens(page, studio, photo):
    entries = {"extends": "spy-alley", "title": "Comets", "nations": {"french": {"picture": "nations/ana.jpg"}}}
    files = {"nations/ana.jpg": photo(9, 900)}
    [packed] = written(
        {"game.zip": studio.download("zip", entries=entries, files=files, options={"parts": "identities"}).data}
    )
    zipfile.ZipFile(packed).extractall("Comets")
    for dropped in ([Path("Comets")], list(Path("Comets").iterdir())):
        drop_paths(page, *dropped)
        expect(page.locator("#notice")).to_contain_text("Opened")
        expect(page.locator(f"{SETTLED} #game-title")).to_have_text("Comets")
        expect(summary(page)).to_contain_text("Ready to print")
        expect(page.locator("[data-nation=french] .photos bdi")).to_have_text("ana.jpg")
        undo_in_the_notice(page).click()
    assert listed_games(page) == ["Comets", "Comets"]


def test_a_deck_without_its_picture_takes_it_when_it_is_dropped(page, photo):
    drop(page, {"deck.yaml": b"extends: spy-alley\nnations: {french: {picture: ../faces/ana.jpg}}\n"})
    expect(page.locator("[data-nation=french]")).to_contain_text("did not come with this deck")
    drop(page, {"ana.jpg": photo(9, 900)})
    expect(summary(page)).to_contain_text("Ready to print")


def test_games_are_named_reopened_and_deleted(page):
    title(page).fill("Owls")
    press(page, "My games")
    press(page, "New game")
    title(page).fill("Bats")
    press(page, "My games")
    page.get_by_label("Name for Owls").fill("Class 4")
    press(page, "Open Owls")
    expect(title(page)).to_have_value("Owls")

    press(page, "My games")
    press(page, "Delete Class 4")
    expect(title(page)).to_have_value("")
    assert listed_games(page) == ["Bats"]
    expect(page.get_by_role("dialog")).to_be_hidden()
    undo_in_the_notice(page).click()
    expect(title(page)).to_have_value("Owls")
    page.reload()
    assert listed_games(page) == ["Class 4", "Bats"]


def with_stored(context, address, release):
    """A page in a browser that holds what this release stored."""
    stored = json.loads((FROZEN / release / "studio-browser.json").read_text("utf-8"))
    for file in stored["indexedDB"]["files"]:
        file["blob"] = list(base64.b64decode(file["blob"]))
    page = context.new_page()
    page.goto(f"{address.rstrip('/')}/api/emblems")
    page.evaluate(
        """({ localStorage: keys, indexedDB: { name, version, files } }) => new Promise((done) => {
            Object.assign(localStorage, keys);
            const opening = indexedDB.open(name, version);
            opening.onupgradeneeded = () => {
                const store = opening.result.createObjectStore("files", { keyPath: "digest" });
                for (const file of files) store.put({ ...file, blob: new Blob([new Uint8Array(file.blob)]) });
            };
            opening.onsuccess = () => done();
        })""",
        stored,
    )
    page.goto(address)
    return page


def test_what_the_first_release_kept_in_a_browser_opens(context, address):
    page = with_stored(context, address, "format-1")
    expect(page.locator(f"{SETTLED} #game-title")).to_have_text("Año nuevo")
    expect(front(page)).to_have_attribute("alt", re.compile("BADGER, GATO"))
    expect(page.locator("#pages img").last).to_have_attribute("alt", re.compile("ÑANDÚ"))
    expect(page.locator("#word-count")).to_have_text("204 words in all.")
    shown = [page.get_by_role("combobox", name=name).input_value() for name in ("Paper", "Ink")]
    assert shown == ["letter", "low"]
    assert [page.get_by_role("textbox", name=name).input_value() for name in ("Key cards", "Seed")] == ["6", "179763"]

    page.get_by_role("radio", name="Spy Alley").check()
    expect(page.locator(f"{SETTLED} #game-title")).to_have_text("The Comet Files")
    expect(page.locator("[data-nation=french] img")).to_have_attribute("src", re.compile("^data:image/"))
    assert [page.get_by_label(name).input_value() for name in ("Comets: name", "To buy: Key")] == ["Comets", "35"]
    expect(page.get_by_label("Russian: in the game")).not_to_be_checked()
    assert sorted(listed_games(new_tab(context, address))) == ["Año nuevo", "The Comet Files"]


def test_what_1_1_kept_in_a_browser_and_in_a_zip_opens(context, address):
    def expect_the_class_grids():
        expect(page.locator(f"{SETTLED} #game-title")).to_have_text("Unit 1")
        expect(page.locator(f"{SETTLED} .part .count")).to_have_text(["2 pages", "1 sheet"])
        expect(page.get_by_role("radio", name="Dossier")).to_be_checked()
        expect(page.get_by_label("Owls: name")).to_have_value("Owls")
        expect(page.get_by_role("textbox", name="Seed")).to_have_value("108597005862975")
        expect(page.locator("#word-count")).to_contain_text("27 words in all.")
        expect(words_read(page).last).to_have_text("palzn")
        expect(page.locator("#read .hint").last).to_have_text("wordzn")

    page = with_stored(context, address, "1.1.0")
    expect_the_class_grids()
    assert listed_games(page) == ["Class 4", "Pirates"]
    page.get_by_role("radio", name="Spy Alley").check()
    expect(page.get_by_label("Hook: name")).to_have_value("Hook")
    expect(page.get_by_label("Currency")).to_have_value("gems")
    expect(page.locator(".nation img")).to_have_attribute("src", re.compile("^data:image/"))
    expect(summary(page)).to_contain_text("Ready to print")

    drop_paths(page, FROZEN / "1.1.0/studio.zip")
    expect_the_class_grids()
