"""From an empty browser profile to a checked download."""

import re
import zipfile
from pathlib import Path

import yaml
from playwright.sync_api import expect

from tests.support.browsing import (
    SETTLED,
    choose,
    download,
    drop,
    front,
    press,
    summary,
    text_of,
    unfold,
    words_read,
    written,
)


def unpacked(name):
    zipfile.ZipFile(name).extractall("unpacked")
    return Path("unpacked")


def test_a_personal_set(page, cardgen, words, photo):
    cover, logo, ana, ben = written({f"{name}.jpg": photo(60 * at, 1600) for at, name in enumerate("clab")})
    page.get_by_label("Title", exact=True).fill("The Big Day")
    page.get_by_label("Paste your own words").fill(", ".join(words))
    page.get_by_role("radio", name="Dossier").check()
    unfold(page, "Make it a present")
    page.get_by_label("Subtitle").fill("June in Lisbon")
    page.get_by_label("Dedication").fill("For the two of you")
    choose(page, "Add a cover photo", cover)
    choose(page, "Add a logo", logo)
    unfold(page, "Team names")
    page.get_by_label("Red agents: name").fill("Bride")
    page.get_by_label("Bride: colour").fill("#d0308a")
    choose(page, "Bride: add photos", ana, ben)
    expect(page.locator("[data-team=red] .photos bdi")).to_have_text(["a.jpg", "b.jpg"])
    page.get_by_role("textbox", name="Key cards").fill("4")
    unfold(page, "For a class")
    page.get_by_label("Blank word cards").fill("2")
    expect(summary(page)).to_contain_text("Ready to print")

    folder = unpacked(download(page, "everything as a zip"))
    cardgen("check", folder / "pdf/complete.pdf")
    text = " ".join(text_of(folder / "pdf/complete.pdf").upper().split())
    assert all(one.upper() in text for one in ("The Big Day", "June in Lisbon", "For the two of you", "Bride", *words))
    deck = yaml.safe_load((folder / "deck.yaml").read_text("utf-8"))
    assert (deck["theme"], deck["roles"]["red"]["colour"]) == ("dossier", "#d0308a")
    named = [deck["cover"], deck["logo"], *deck["roles"]["red"]["pictures"]]
    assert [(folder / name).read_bytes() for name in named] == [one.read_bytes() for one in (cover, logo, ana, ben)]
    assert "--blanks 2" in (folder / "README.txt").read_text("utf-8")


def test_grids_for_a_class(page, cardgen):
    rows = [(f"pal{a}{b}", f"word{a}{b}", unit) for unit, a in enumerate("xyz", 1) for b in "abcdefghijklmn"]
    sheet = "\n".join(",".join(map(str, row)) for row in [("Spanish", "English", "Unit"), *rows])
    page.get_by_role("radio", name="Ready grids").check()
    drop(page, {"vocab.csv": sheet.encode()})
    page.get_by_role("button", name="Spanish: palxa").click()
    page.get_by_label("Hint under the word").select_option("2")
    page.get_by_label("Keep only some rows").select_option("3")
    for unit in "13":
        page.get_by_role("checkbox", name=unit, exact=True).check()
    wanted = [row for row in rows if row[2] != 2]
    expect(words_read(page)).to_have_text([spanish for spanish, _, _ in wanted])
    page.get_by_role("textbox", name="Games").fill("3")
    page.get_by_label("Show the grids on a screen").check()
    expect(page.locator(f"{SETTLED} .part .count")).to_have_text(["3 pages", "1 sheet"])

    folder = unpacked(download(page, "Download the grids"))
    expect(page.locator("#notice")).to_contain_text("full screen")
    pdfs = sorted(folder.iterdir())
    assert len(pdfs) == 2
    for pdf in pdfs:
        cardgen("check", pdf)
    printed = text_of(folder / "grids.pdf").upper()
    shown = re.findall(r"PAL(\w\w)", printed)
    assert len(shown) == 3 * 25
    assert {f"pal{one.lower()}" for one in shown} == {spanish for spanish, _, _ in wanted}
    assert sorted(re.findall(r"WORD(\w\w)", printed)) == sorted(shown)


def test_a_re_themed_spy_alley(page, cardgen, photo):
    page.get_by_role("radio", name="Spy Alley").check()
    page.get_by_role("radio", name="Playground").check()
    page.get_by_label("French: name").fill("Martians")
    page.get_by_label("Martians: colour").fill("#d9c8f5")
    page.get_by_label("Russian: in the game").uncheck()
    press(page, "Add a nation")
    page.get_by_label("Nation 7: name").fill("Pirates")
    press(page, "Pirates: emblem")
    page.get_by_label("Search").fill("pirate")
    press(page, "skull")
    choose(page, "Pirates: add a photo", *written({"hook.jpg": photo(9, 900)}))
    unfold(page, "items and spaces")
    page.get_by_label("Code book: name").fill("Star map")
    page.get_by_label("To buy: Key").fill("35")
    page.get_by_label("Currency").fill("gems")
    page.get_by_label("Written as").select_option(label="20 gems")
    unfold(page, "See how it plays")
    chart = page.locator("#simulation[aria-busy=false]")
    expect(chart.locator("th")).to_have_text(["Martians", "German", "Spanish", "Italian", "American", "Pirates"])
    shares = [int(text.split("%")[0]) for text in chart.locator("td:last-child").all_inner_texts()]
    assert 97 <= sum(shares) <= 103
    assert min(shares) >= 12  # the added nation has a fair chance too
    expect(summary(page)).to_contain_text("Ready to print")

    name = download(page, "Download the game")
    cardgen("check", name)
    text = " ".join(text_of(name).upper().split())
    assert all(one in text for one in ("MARTIANS", "PIRATES", "STAR MAP", "35 GEMS"))
    assert not any(one in text for one in ("RUSSIAN", "CODE BOOK", "$"))


def test_more_keys_far_from_those_of_an_earlier_download(page, cardgen):
    page.get_by_role("radio", name="Only keys").check()
    page.get_by_role("textbox", name="Key cards").fill("6")
    before = front(page).get_attribute("src")
    earlier = download(page, "Download the keys")
    choose(page, "Avoid keys or words", earlier)
    expect(page.locator("#avoided")).to_contain_text(earlier)
    unfold(page, "For a class")
    expect(front(page)).not_to_have_attribute("src", before)
    page.get_by_label("Sets, one for each table").fill("2")
    expect(page.locator(f"{SETTLED} #stock")).to_contain_text("12 pieces")
    cardgen("check", download(page, "Download the keys"))
