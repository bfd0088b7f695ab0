"""Starting a deck of one's own, giving it parts, and working on it with --watch."""

import shutil
import time
from pathlib import Path

import openpyxl
import pytest

from cardgen import build, cards, load_deck
from cardgen.core.bundled import languages
from tests.support.cards import SAMPLES, as_csv, photo
from tests.support.files import measured, text, texts

ODD = as_csv(("none", "No: #1", "2", "No: #1", "", "a\nb"), ("Ant", "Runs.", "3", "Twice.", "x", "y"))


@pytest.mark.parametrize(
    "table",
    ["harbour.csv", *(pytest.param(path.name, marks=pytest.mark.slow) for path in sorted(SAMPLES.glob("[!h]*")))],
)
def test_a_new_deck_spells_out_what_cards_would_choose(cardgen, table):
    shutil.copy(SAMPLES / table, table)
    cardgen("new", "custom", "--from", table, "-o", "decks/my.yaml")
    written = Path("decks/my.yaml").read_text("utf-8")
    assert f"../{table}" in written and "template: " in written and len(written.splitlines()) < 35
    assert cards("decks/my.yaml", "deck.pdf").files[0].read_bytes() == cards(table, "table.pdf").files[0].read_bytes()


def test_a_new_deck_keeps_the_flags_and_odd_headings(cardgen):
    Path("NO.csv").write_text(ODD)
    flags = {"template": "game", "field": ["title=A", "text=D", "flavour=B", "cost=C", "value=F"], "back": "yes: #"}
    typed = [
        word
        for name, given in flags.items()
        for one in [given] * (name != "field") or given
        for word in (f"--{name}", one)
    ]
    cardgen("new", "custom", "--from", "NO.csv", *typed)
    assert texts(cards("my.yaml", "deck.pdf").files[0]) == texts(cards("NO.csv", "table.pdf", **flags).files[0])


@pytest.mark.parametrize("language", languages())
def test_the_sample_deck_is_sound_in_every_language(cardgen, language):
    cardgen("new", "custom", "--lang", language)
    assert not load_deck("my.yaml").problems


@pytest.mark.slow
def test_the_sample_deck_builds_with_all_its_comments_taken_up(cardgen):
    cardgen("new", "custom")
    lines = Path("my.yaml").read_text("utf-8").splitlines()
    Path("my.yaml").write_text("\n".join(one.replace("# ", "", one.lstrip().startswith("#")) for one in lines))
    Path("rules.md").write_text("Play for {gold}.")
    Path("map.png").write_bytes(photo("teal", (400, 400), "PNG"))
    assert {"cards", "coins", "map", "rules", "box"} < {path.stem for path in build("my.yaml").files}


def test_parts_come_from_tabs_tables_and_rows():
    book = openpyxl.Workbook()
    for tab, name in (("Ships", "Sloop"), ("Crew", "Cook")):
        for row in (("Name", "Effect", "Qty"), (name, "Draw a card.", 2)):
            (book[tab] if tab in book else book.create_sheet(tab)).append(row)
    book.save("book.xlsx")
    Path("dares.txt").write_text("Sing a shanty\nTie a knot\nWalk the plank\n")
    Path("my.yaml").write_text(
        "cardgen: 1\ngame: custom\nparts:\n"
        "  crew: {table: {file: book.xlsx, list: Crew}, size: 44x67, back: Hands}\n"
        "  dares: {table: dares.txt, size: 60x60}\n"
        "  coins: {template: token, rows: [{title: '1', copies: 4}]}\n"
    )
    (pdf,) = cards("my.yaml").files
    assert measured(pdf) == {"crew": (2, "44×67"), "dares": (3, "60×60"), "coins": (4, "20×20")}
    assert (text(pdf).count("Cook"), text(pdf).count("Hands"), text(pdf).count("Sloop")) == (2, 2, 0)


def test_watching_follows_each_save_and_outlives_a_bad_one(cardgen, monkeypatch):
    def table(effect, copies="1"):
        Path("game.csv").write_text(as_csv(("Name", "Effect", "Qty", "Picture"), ("Fog", effect, copies, "fog")))

    def user():
        """Each pause of the watcher is a step, and it takes two to notice a save."""
        good = Path("output/cards.pdf").read_bytes()
        for spoil in (lambda: table("Skip.", "two"), Path("game.csv").unlink):
            spoil()
            yield from range(3)
            assert Path("output/cards.pdf").read_bytes() == good
        table("Skip two turns.")
        yield from range(3)
        assert "two turns" in text("output/cards.pdf")
        Path("fog.jpg").write_bytes(photo("grey"))
        yield from range(3)
        assert b"DCTDecode" in Path("output/cards.pdf").read_bytes()
        Path("notes.txt").write_text("Not one of its files.")
        yield from range(3)
        raise KeyboardInterrupt

    table("Skip.")
    steps = user()
    monkeypatch.setattr(time, "sleep", lambda seconds: next(steps))
    result = cardgen("cards", "game.csv", "--watch")
    assert (result.stdout.count("Wrote"), result.stderr.count("Waiting")) == (3, 5)
    assert "'two' is not a number of copies" in result.stderr
