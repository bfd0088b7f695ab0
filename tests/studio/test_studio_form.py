"""The form shows what prints."""

import re
import zipfile

import pytest
import yaml
from playwright.sync_api import expect

from tests.studio.test_studio_access import OPEN_EVERY_FOLD
from tests.support.browsing import (
    SETTLED,
    choose,
    download,
    drop,
    front,
    press,
    settle,
    summary,
    text_of,
    unfold,
    written,
)

pytestmark = pytest.mark.slow

PARROT = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 8 4 1 8 8z" fill="#0a4"/></svg>'
COVERED = """() => {
    const notice = document.querySelector("#notice > div").getBoundingClientRect();
    const overlaps = (box) =>
        box.left < notice.right && notice.left < box.right && box.top < notice.bottom && notice.top < box.bottom;
    return [...document.querySelectorAll("main :is(a, button, input, select, textarea, summary)")]
        .filter((one) => one.checkVisibility() && !one.closest("#notice") && overlaps(one.getBoundingClientRect()))
        .map((one) => one.outerHTML);
}"""


@pytest.fixture
def spy_alley(page):
    page.get_by_role("radio", name="Spy Alley").check()
    expect(page.locator(f"{SETTLED} #game-title")).to_have_text("Spy Alley")
    return page


def entries_after(page, act):
    """The deck that the page has previewed once it is done."""
    settle(page)
    with page.expect_request("**/api/preview*") as asked:
        act()
    return asked.value.post_data_json["entries"]


def test_a_name_typed_back_and_nations_added_and_removed_give_the_game_as_it_was(spy_alley):
    page, standard = spy_alley, {"extends": "spy-alley", "language": "en"}
    name = page.get_by_label("French: name")
    name.fill("Owls")
    assert entries_after(page, lambda: name.fill("French")) == standard

    for count in (7, 8):
        press(page, "Add a nation")
        expect(page.locator(".nation")).to_have_count(count)
    expect(page.get_by_label("Move passwords and embassies")).to_be_checked()
    press(page, "Remove Nation 7")
    expect(page.locator(".nation")).to_have_count(7)
    press(page, "Remove Nation 8")
    expect(page.locator(".nation")).to_have_count(6)
    playing = page.get_by_label("Russian: in the game")
    assert entries_after(page, playing.uncheck)["board"] == {"arrange": "fair"}
    assert entries_after(page, playing.check) == standard


def test_a_nation_that_sits_out_is_neither_offered_nor_checked(spy_alley, photo):
    page = spy_alley
    page.get_by_label("Russian: name").fill("")
    page.get_by_label("Russian: in the game").uncheck()
    expect(summary(page)).to_contain_text("Ready to print")
    drop(page, {"ana.jpg": photo(90)})
    offered = ["French", "German", "Spanish", "Italian", "American", "Cover photo", "Logo", "Leave it out"]
    expect(page.locator("#whose-choices button")).to_have_text(offered)


def test_a_price_that_makes_games_drag_is_flagged_under_its_new_name(spy_alley):
    page = spy_alley
    unfold(page, "items and spaces")
    page.get_by_label("Key: name").fill("Wand")
    price = page.get_by_label("To buy: Wand")
    price.fill("150")
    expect(price).to_have_accessible_description(
        re.compile(r"^\D*To buy: Wand ?: Games will drag\D+\d+ times as long\D+$"), timeout=90_000
    )
    expect(summary(page)).to_contain_text("1 thing to look at")
    price.fill("30")
    expect(summary(page)).to_contain_text("Ready to print")


def said_on(page):
    """All that can be seen, heard or pointed at in the form."""
    settle(page)
    titles = page.locator("#form [title]:visible").evaluate_all("all => all.map((one) => one.title)")
    return " ".join([page.locator("#form").aria_snapshot(), *titles])


def test_nations_items_and_spaces_lose_their_old_names_everywhere(spy_alley):
    page = spy_alley
    page.evaluate(OPEN_EVERY_FOLD)
    renamed = {"French": "Owls", "German": "Owls", "Code book": "Star map", "Black market": "Bazaar"}
    for old, new in renamed.items():
        page.get_by_label(f"{old}: name").fill(new)
    page.get_by_label("Title", exact=True).focus()
    said = said_on(page)
    assert "Owls: name: Owls and Owls have the same name" in " ".join(page.locator("#nations").inner_text().split())
    assert [old for old in renamed if old.lower() in said.lower()] == []
    assert all(f'textbox "{new}: name"' in said for new in renamed.values())


def test_a_deck_that_is_at_fault_is_told_so_in_its_own_names(studio):
    nations = {"owls": {"name": "Night Owls", "colour": "navy", "emblem": "moon"}}
    entries = {"extends": "spy-alley", "nations": nations, "playing": ["french", "german", "owls"]}
    answer = studio.preview(entries={**entries, "board": {"arrange": "as written"}})
    assert not answer["ok"]
    assert any(one["message"].startswith("Night Owls: the board lacks") for one in answer["problems"])


def test_teams_lose_their_old_names_in_the_form_and_in_the_check(page):
    page.get_by_role("radio", name="Only keys").check()
    page.get_by_role("textbox", name="Key cards").fill("2")
    unfold(page, "Team names")
    page.get_by_label("Red agents: name").fill("Owls")
    page.get_by_label("Assassins: name").fill("Ogre")
    page.get_by_label("Blue agents: colour").fill("#20a090")
    page.evaluate(OPEN_EVERY_FOLD)
    assert not re.findall(r"\b(?:Red|Blue|Assassins?)\b", said_on(page))
    packed = zipfile.ZipFile(download(page, "everything as a zip"))
    page.get_by_role("link", name="Check a file").click()
    for name in ("keycards.pdf", "keycards.keys.yaml"):
        drop(page, {name: packed.read(f"pdf/{name}")})
        expect(page.locator(".verdict h3")).to_contain_text(name)
        expect(page.locator(".heat caption bdi")).to_have_text(["Owls", "Rings", "Bystanders", "Ogre"])


def test_an_emblem_of_ones_own_is_printed_and_goes_into_the_zip(spy_alley):
    page = spy_alley
    unfold(page, "Choose the parts")
    press(page, "Only what play needs")
    page.get_by_role("radio", name="Identity cards").click()
    before = front(page).get_attribute("src")
    press(page, "French: emblem")
    choose(page, "Use a picture of my own", *written({"parrot.svg": PARROT}))
    expect(page.locator("[data-nation=french] .emblem img")).to_have_attribute("src", re.compile("^data:image/"))
    expect(front(page)).not_to_have_attribute("src", before)
    packed = zipfile.ZipFile(download(page, "everything as a zip"))
    assert packed.read(yaml.safe_load(packed.read("deck.yaml"))["nations"]["french"]["emblem"]) == PARROT


def test_a_team_is_called_what_it_prints_as_and_its_guests_are_named(page, photo):
    unfold(page, "Team names")
    page.get_by_label("Red agents: colour").fill("#d0308a")
    name = page.get_by_label("Diamonds: name")
    expect(name).to_have_value("Diamonds")
    drop(page, {"Opa Heinz.jpg": photo(90, 700), "IMG_7.jpg": photo(200, 700)})
    press(page, "Diamonds")
    name.fill("Bride")
    page.get_by_label("Bride: Print each file’s name").check()
    press(page, "Look at IMG_7.jpg")
    page.get_by_label("Name to print under it").fill("Sam")
    press(page, "Done")
    page.get_by_label("Bride: people with no photo").fill("Zoë\n\n Raj\n")
    page.get_by_label("Tiles with no photo").select_option("monograms")
    expect(page.locator("#kept")).to_be_hidden()
    expect(summary(page)).to_contain_text("sheets")
    printed = text_of(download(page, "Download only this part")).upper()
    assert all(one in printed for one in ("BRIDE", "OPA HEINZ", "SAM", "ZOË", "RAJ"))


def test_plain_fields_show_what_is_usual(page):
    page.locator("input[value=bingo]").check()
    expect(page.locator("[data-entry=count]")).to_have_value("30")
    expect(page.locator("select[data-entry=cells]")).to_have_value("5x5")


@pytest.mark.parametrize("width", [1280, 390])
def test_the_download_notice_covers_no_control_and_escape_closes_it(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.get_by_role("radio", name="Only keys").check()
    page.get_by_role("textbox", name="Key cards").fill("2")
    unfold(page, "Line up fronts and backs")
    for name in ("Download the keys", "Calibration sheet"):
        button = page.get_by_role("button", name=name).first
        with page.expect_download():
            button.press("Enter")
        expect(page.locator("#notice li").first).to_be_in_viewport()
        assert page.evaluate(COVERED) == []
        page.locator("#notice").get_by_role("button", name="Close").focus()
        page.keyboard.press("Escape")
        expect(page.locator("#notice")).to_be_empty()
        expect(button).to_be_focused()


def test_the_zip_of_an_earlier_download_is_avoided(page):
    page.get_by_role("radio", name="Only keys").check()
    page.get_by_role("textbox", name="Key cards").fill("2")
    before = front(page).get_attribute("src")
    choose(page, "Avoid keys or words", download(page, "everything as a zip"))
    expect(page.locator("#avoided")).to_contain_text("codenames-keycards.keys.yaml")
    expect(front(page)).not_to_have_attribute("src", before)
    expect(summary(page)).to_contain_text("Ready to print")
