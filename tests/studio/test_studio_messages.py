"""What the page says is true, and in the form's own words."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardgen.language.topics import topic
from cardgen.studio.service import wordings
from tests.support.browsing import SETTLED, download, drop, drop_paths, summary, text_of, unfold, words_read


def test_every_phrase_that_the_page_asks_for_exists():
    static = Path(wordings.__file__).parents[1] / "static"
    code = "".join(path.read_text("utf-8") for path in static.rglob("*") if path.suffix in (".js", ".html"))
    keys = set(re.findall(r'(?:say\(|refusal\(|data-(?:text|label|hint)=)"([\w.]+)"', code))
    assert len(keys) > 100
    for key in keys:
        found = topic("en", "studio-tables") | topic("en", "studio")
        for step in key.split("."):
            found = found[step]
        assert found


def test_a_fault_is_named_as_the_form_names_it_and_goes_once_mended(page):
    page.get_by_role("radio", name="Spy Alley").check()
    price = page.get_by_label("To buy: Key")
    price.fill("dear")
    page.get_by_label("French: name").fill("x" * 300)
    expect(summary(page)).to_have_text("2 things to fix")
    expect(price).to_have_attribute("aria-invalid", "true")
    page.get_by_role("button", name="Download the game").click()
    expect(page.locator("#notice")).to_contain_text("To buy: Key: Type a whole number")
    assert not re.search(r"prices\.|nations\.|deck\.yaml|line \d", page.locator("body").inner_text())

    price.fill("35")
    page.get_by_label("French: name").fill("German")
    expect(summary(page)).not_to_contain_text("2 things")
    expect(page.locator("#nations")).to_contain_text("German and German have the same name")
    page.get_by_label("French: name").fill("Owls")
    expect(summary(page)).to_contain_text("Ready to print")
    expect(page.locator(".problems .error, .problems .warning")).to_have_count(0)


@pytest.mark.parametrize(
    "pasted",
    [
        {"text": "otter*easy\nnewt*hard", "column": "1"},
        {"text": "otter - " + "a small animal that swims " * 12 + "\nnewt - an animal that has a tail"},
    ],
)
def test_a_list_that_needs_a_flag_gets_a_button_instead(studio, pasted):
    problems = studio.preview(pasted=pasted)["problems"]
    assert "--" not in " ".join(one["message"] for one in problems)
    [asked] = [one for one in problems if one["wording"] in ("unsplit", "long-definition")]
    read = studio.preview(pasted=pasted | asked["choices"][0]["picks"])["read"]
    assert [one["word"] for one in read["words"]] == ["otter", "newt"]


def test_a_game_is_not_called_ready_while_something_was_left_out(page, words):
    page.get_by_label("Paste your own words").fill("\n".join([*words, words[0]]))
    expect(summary(page)).to_contain_text("1 thing to look at")
    expect(summary(page)).not_to_contain_text("Ready")


def test_a_part_has_its_own_advice_in_view_and_keys_need_no_words(page, cardgen):
    page.get_by_label("Paste your own words").fill("badger")
    page.get_by_role("combobox", name="Sides").select_option("manual")
    page.get_by_role("textbox", name="Key cards").fill("16")
    page.get_by_role("radio", name="Key cards").click()
    expect(page.locator(f"{SETTLED} #sheet-number")).to_have_text("Sheet 1 of 2")
    pages = re.findall(r"\d+(?:[-–]\d+)?(?![\d%])", page.locator("#part-advice").inner_text().replace("A4", ""))
    assert max(int(number) for one in pages for number in re.findall(r"\d+", one)) == 4
    name = download(page, "Download only this part")
    cardgen("check", name)
    assert "BADGER" not in text_of(name)

    for game in ("Codenames", "Spy Alley"):
        page.get_by_role("radio", name=game).check()
        expect(page.locator(f"{SETTLED} #game-title")).to_have_text(game)
        page.evaluate("scrollTo(0, 0); document.querySelector('#stage').scrollTop = 0")
        expect(page.locator("#download-part")).to_be_in_viewport(ratio=1)


def test_the_board_is_offered_only_in_sizes_that_work(page):
    page.get_by_role("radio", name="Spy Alley").check()
    unfold(page, "More options")
    board = page.get_by_role("combobox", name="Board")
    board.wait_for()
    sizes = board.evaluate("select => [...select.options].map((option) => option.value)")[1:]
    assert len(sizes) > 1
    for size in sizes:
        board.select_option(size)
        expect(summary(page)).to_contain_text("Ready to print")


def test_lines_of_words_with_commas_are_words(page, words):
    page.get_by_label("Paste your own words").fill("\n".join(", ".join(words[at : at + 5]) for at in range(0, 30, 5)))
    expect(words_read(page)).to_have_text(words)
    expect(summary(page)).to_contain_text("Ready to print")


def test_the_check_says_only_what_it_found(page, cardgen, studio, photo):
    duet = "duet.pdf"
    cardgen("keycards", "--layout", "duet", "--count", 25, "-o", duet)
    verdict = page.locator(".verdict")
    page.get_by_role("link", name="Check a file").click()
    drop_paths(page, duet)
    expect(verdict.locator("h3")).to_contain_text("Passed")
    expect(verdict).to_contain_text("25 × Key cards")
    expect(verdict.locator("h5")).to_have_text(["Front", "Back"])
    for side in page.get_by_role("table", name="Assassins").all():
        assert set(side.locator("tbody td").all_inner_texts()) == {"3"}

    drop(
        page,
        {"keys.zip": studio.download("zip", entries={"title": "Zipped"}, goal="keys", options={"count": "2"}).data},
    )
    expect(verdict.locator("h3")).to_have_text("Passed keys.zip")
    expect(verdict.locator(".inside")).to_contain_text("pdf/keycards.pdf")
    expect(page.get_by_label("Title", exact=True)).to_have_value("")

    drop(page, {"cat.jpg": photo(1)})
    expect(verdict.locator("h3")).to_have_text("Not checked cat.jpg")
    expect(verdict).to_contain_text("Only PDFs made by cardgen")

    page.route("**/api/check*", lambda route: route.abort())
    drop_paths(page, duet)
    expect(verdict.locator("h3")).to_have_text("Not checked duet.pdf")
    expect(verdict).to_contain_text("The studio has stopped")
