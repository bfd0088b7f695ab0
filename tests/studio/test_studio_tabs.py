"""No tab, undo, drop or failure of the browser's storage loses a game."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import (
    SETTLED,
    close_tabs,
    drop,
    drop_cards,
    listed_games,
    new_tab,
    press,
    settle,
    title,
    undo_in_the_notice,
    unfold,
)

REFUSE_TO_STORE = """() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError"); };
    window.storeAgain = () => (IDBObjectStore.prototype.put = put);
}"""


def words_box(page):
    return page.get_by_label("Paste your own words")


def from_the_list(page, name):
    press(page, "My games")
    press(page, name)


def test_a_second_tab_makes_a_second_game(page, context, address, photo):
    def make(tab, name, shade):
        title(tab).fill(name)
        words_box(tab).fill(name.lower())
        drop_cards(tab, {f"{name}.jpg": photo(shade)})
        expect(tab.locator("#photos li")).to_have_text([f"{name}.jpg"])

    make(page, "Owls", 30)
    second = new_tab(context, address)
    expect(title(second)).to_have_value("")
    make(second, "Bats", 200)
    close_tabs(page, second)

    page = new_tab(context, address)
    expect(title(page)).to_have_value("Bats")
    from_the_list(page, "Open Owls")
    expect(words_box(page)).to_have_value("owls")
    expect(page.locator("#photos li")).to_have_text(["Owls.jpg"])


@pytest.mark.slow
def test_a_game_that_another_tab_has_open_can_only_be_copied(page, context, address):
    title(page).fill("Owls")
    second = new_tab(context, address)
    press(second, "My games")
    expect(second.locator("#game-list")).to_contain_text("Open in another tab")
    expect(second.get_by_role("button", name="Delete Owls")).to_have_count(0)
    press(second, "Open a copy: Owls")
    expect(title(second)).to_have_value("Owls")
    title(second).fill("Bats")
    page.reload()
    expect(title(page)).to_have_value("Owls")
    assert listed_games(page) == ["Owls (copy)", "Owls"]


@pytest.mark.slow
def test_a_game_that_was_written_over_another_day_is_among_its_earlier_versions(page, context, address):
    title(page).fill("Owls")
    close_tabs(page)
    page = new_tab(context, address)
    title(page).fill("Bats")
    words_box(page).fill("bat")
    press(page, "Undo")
    words_box(page).fill("cave")  # which leaves nothing to redo
    press(page, "My games")
    unfold(page, "Earlier versions")
    expect(page.locator("#game-list details bdi")).to_have_text([re.compile("^Bats"), re.compile("^Owls")])
    page.get_by_role("button", name="Open a copy: Bats").click()
    expect(words_box(page)).to_have_value("bat")
    press(page, "My games")
    unfold(page, "Earlier versions")
    page.get_by_role("button", name="Open a copy: Owls").click()
    expect(title(page)).to_have_value("Owls")
    assert listed_games(page) == ["Owls (copy)", "Bats (copy)", "Bats"]


@pytest.mark.slow
def test_undoing_a_deletion_restores_the_newest_version(page, context, address):
    title(page).fill("Old")
    from_the_list(page, "New game")
    second = new_tab(context, address)
    press(page, "My games")
    expect(page.get_by_role("button", name="Delete Old")).to_be_visible()
    from_the_list(second, "Open Old")
    title(second).fill("New")
    close_tabs(second)
    press(page, "Delete Old")
    undo_in_the_notice(page).click()
    expect(title(page)).to_have_value("New")


@pytest.mark.slow
def test_a_game_that_is_deleted_for_good_is_gone(page):
    title(page).fill("Owls")
    from_the_list(page, "Delete Owls")
    press(page, "My games")
    unfold(page, "Deleted games")
    page.on("dialog", lambda question: question.accept())
    press(page, "Delete for good: Owls")
    expect(page.locator("#deleted-fold")).to_be_hidden()
    page.reload()
    assert listed_games(page) == []
    expect(page.locator("#deleted-games li")).to_have_count(0)


@pytest.mark.slow
def test_photos_that_are_still_being_read_stay_with_their_game(page, photo):
    title(page).fill("Owls")
    held = []
    page.route("**/api/files?*", lambda route: held.append(route), times=1)
    drop(page, {"a.jpg": photo(30), "b.jpg": photo(90)})
    while not held:
        page.wait_for_timeout(20)
    from_the_list(page, "New game")
    title(page).fill("Bats")
    held[0].continue_()
    question = page.get_by_role("dialog", name="What are these photos for?")
    expect(question).to_contain_text("For Owls")
    question.get_by_role("button", name="Blue agents").click()
    expect(page.locator("#notice")).to_contain_text("That went into Owls")
    expect(page.locator("#form .photos img")).to_have_count(0)
    press(page, "Open", within="#notice")
    expect(title(page)).to_have_value("Owls")
    expect(page.locator("[data-team=blue] .photos img")).to_have_count(2)


@pytest.mark.slow
def test_a_list_never_goes_unseen_into_a_game(page):
    words_box(page).fill("badger")
    page.get_by_role("radio", name="Spy Alley").check()
    expect(page.locator(f"{SETTLED} #game-title")).to_have_text("Spy Alley")
    drop(page, {"zoo.txt": b"otter\nheron\n"})
    expect(page.locator("#notice")).to_contain_text("no place for zoo.txt, so this is a new game of Codenames")
    expect(words_box(page)).to_have_value("")
    expect(page.locator("#files")).to_contain_text("zoo.txt")

    page.get_by_role("radio", name="Only keys").check()
    drop(page, {"farm.txt": b"cow\nhen\n"})
    expect(page.locator("#notice")).to_contain_text("“A whole game” is now chosen")
    expect(page.get_by_text("farm.txt", exact=True).first).to_be_visible()


@pytest.mark.slow
def test_a_game_keeps_its_printed_language(page):
    words_box(page).fill("badger")
    page.locator("#page-language").select_option("es")
    expect(page.locator("#my-games")).to_have_text("Mis juegos")
    expect(page.locator(f"{SETTLED} #game-title")).to_have_text("Codenames")
    page.locator("#undo").click()
    expect(page.locator("#pasted")).to_have_value("")
    expect(page.locator("select[data-entry=language]")).to_have_value("en")
    page.locator("#my-games").click()
    page.locator("#new-game").click()
    expect(page.locator(f"{SETTLED} #game-title")).to_have_text("Código Secreto")


@pytest.mark.slow
def test_the_warning_that_the_browser_cannot_save_stays_while_it_is_true(page):
    settle(page)
    page.evaluate(REFUSE_TO_STORE)
    warning = page.get_by_role("alert")
    title(page).fill("Owls")
    expect(warning).to_contain_text("refuses to store")
    words_box(page).fill("badger")
    page.keyboard.press("Escape")
    from_the_list(page, "New game")
    expect(title(page)).to_have_value("")
    expect(warning).to_contain_text("refuses to store")

    page.evaluate("storeAgain")
    expect(page.locator("#unsaved")).to_be_empty()
    page.evaluate("localStorage.clear()")
    page.reload()
    from_the_list(page, "Open Owls")
    expect(words_box(page)).to_have_value("badger")


@pytest.mark.slow
def test_a_change_that_the_database_never_got_outlives_its_tab(page, context, address):
    title(page).fill("Owls")
    settle(page)
    page.evaluate(REFUSE_TO_STORE)
    words_box(page).fill("badger")
    close_tabs(page)
    page = new_tab(context, address)
    expect(words_box(page)).to_have_value("badger")
    press(page, "Undo")
    expect(words_box(page)).to_have_value("")
    expect(title(page)).to_have_value("Owls")
