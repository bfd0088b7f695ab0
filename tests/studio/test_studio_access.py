"""The page for everyone: axe-core's rules, a keyboard, a narrow window, and other languages."""

import re
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from tests.support.browsing import SETTLED, drop, drop_cards, front, press, settle, summary

AXE = (files("axe_playwright_python") / "axe.min.js").read_text("utf-8")
OPEN_EVERY_FOLD = "document.querySelectorAll('details').forEach((fold) => (fold.open = true))"


def serious_faults(page):
    settle(page)
    # A preview that was slow to come is still fading back in.
    page.wait_for_function("() => !document.getAnimations().some((one) => one instanceof CSSTransition)")
    page.evaluate(AXE)
    found = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
    return [
        (one["id"], node["html"]) for one in found if one["impact"] in ("serious", "critical") for node in one["nodes"]
    ]


def open_every_fold(page):
    page.evaluate(OPEN_EVERY_FOLD)
    page.wait_for_function(
        "() => ![...document.querySelectorAll('#form [aria-busy=true]')].some((one) => one.checkVisibility())"
    )


@pytest.mark.slow
def test_axe_finds_nothing_serious(page, photo):
    drop_cards(page, {"cat.jpg": photo(30), "class.csv": b"English,Spanish,Unit\ncat,gato,1\ndog,perro,1\n"})
    page.get_by_role("button", name="Spanish: gato").click()
    expect(page.get_by_label("On the back")).to_be_visible()
    open_every_fold(page)
    assert not serious_faults(page)
    for opener in ("Look at cat.jpg", "My games"):
        press(page, opener)
        assert not serious_faults(page)
        page.keyboard.press("Escape")

    page.get_by_role("radio", name="Spy Alley").check()
    expect(summary(page)).to_contain_text("Ready")
    open_every_fold(page)
    assert not serious_faults(page)
    press(page, "French: emblem")
    expect(page.get_by_label("Search")).to_be_focused()
    assert not serious_faults(page)
    page.keyboard.press("Escape")

    page.get_by_role("link", name="Check a file").click()
    drop(page, {"deck.yaml": b"game: codenames\nseed: 1\n", "cat.jpg": photo(30), "bad.yaml": b"game: none"})
    expect(page.locator(".verdict")).to_have_count(3)
    assert not serious_faults(page)


def test_in_spanish_in_a_narrow_window_by_keyboard(page):
    page.set_viewport_size({"width": 320, "height": 700})
    page.get_by_label("Language of this page").select_option("es")
    expect(page.locator("#game-title")).to_have_text("Código Secreto")
    page.get_by_role("radio", name="Cartas de palabras").press("ArrowRight")
    expect(front(page)).to_have_attribute("alt", re.compile("^Claves. Hoja 1"))
    page.get_by_role("button", name="Hoja siguiente").press("Enter")
    expect(front(page)).to_have_attribute("alt", re.compile("^Claves. Hoja 2"))
    page.evaluate(OPEN_EVERY_FOLD)
    for game in ("Código Secreto", "Spy Alley"):
        page.get_by_role("radio", name=game).check()
        expect(page.locator(f"{SETTLED} #game-title")).to_have_text(game)
        assert page.evaluate("document.documentElement.scrollWidth") <= 320

    page.get_by_role("button", name="emblema").first.press("Enter")
    page.get_by_label("Buscar").fill("pajaro")
    page.get_by_role("button", name="pájaro").press("Enter")
    expect(page.locator(".nation .emblem > span").first).to_have_attribute("data-icon", "bird")


def test_arabic_is_mirrored_and_russian_counts_by_its_own_rules(browser, address):
    with browser.new_context(locale="ar-EG", viewport={"width": 1280, "height": 800}) as context:
        page = context.new_page()
        page.goto(address)
        settle(page)
        assert page.locator("#form").bounding_box()["x"] < page.locator("#stage").bounding_box()["x"]

        page.locator("#page-language").select_option("ru")
        page.locator("[name=goal][value=keys]").check()
        for keys, sheets in ((8, "1 лист"), (16, "2 листа"), (40, "5 листов"), (168, "21 лист")):
            page.locator("[data-option=count]").fill(str(keys))
            expect(page.locator(f"{SETTLED} .part .count")).to_have_text(sheets)
        assert page.locator("#form").bounding_box()["x"] > page.locator("#stage").bounding_box()["x"]
