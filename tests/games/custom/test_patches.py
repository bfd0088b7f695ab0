"""Playtest patches, held to the pages of their PDFs."""

import random
from collections import Counter
from pathlib import Path

import pytest

from cardgen import CardgenError, build, cards, check
from cardgen.building.products import WholeGame
from cardgen.games import options_from
from cardgen.games.custom.commands import WORKSHOP
from cardgen.games.custom.patches.ledger import Held
from cardgen.games.custom.patches.patch import changes_from
from cardgen.games.custom.patches.stock import StockItem
from cardgen.inputs.sources import in_memory
from tests.support import looking
from tests.support.cards import as_csv, cards_pdf, deck_of, photo
from tests.support.editing import EditedPdf
from tests.support.files import pictures, texts

ALONE = {"paper": "card", "bleed": 0}
BOAT, RAFT = ("Boat", "Ship", "Gain one coin.", 3), ("Boat", "Ship", "Gain two coins.", 2)
STORM, FOG = ("Storm", "Event", "Discard a **ship**.", 2), ("Fog", "Event", "Skip a turn.", 1)


def sheet(*rows, name="game.csv", headings=("Name", "Type", "Effect", "Qty")):
    Path(name).write_text(as_csv(headings, *rows), "utf-8")
    return name


def patch(table, since, output, **typed):
    """The text of each front, and of the slip."""
    (pdf,) = cards(table, output, since=since, **ALONE, **typed).files
    *pages, slip = (" ".join(page.split()) for page in texts(pdf) if page.strip())
    return pages[::2], slip


def test_a_patch_has_only_what_changed_and_the_next_follows_it():
    cards(sheet(BOAT, RAFT, STORM, FOG), "1.pdf", **ALONE)
    stronger = (*RAFT[:2], "Gain five coins.", 2)
    fronts, slip = patch(sheet((*STORM[:3], 3), stronger, BOAT, name="renamed.csv"), "1.pdf", "2.pdf")
    assert [("Storm" in one, "five" in one, "v2" in one) for one in fronts] == [(1, 0, 1), (0, 1, 1), (0, 1, 1)]
    assert "TAKE OUT 2 × Boat (two coins.) 1 × Fog PUT IN 2 × Boat (five coins.) 1 × Storm" in slip
    assert check("2.pdf").ok
    assert {page.tobytes() for page in pictures("2.pdf")[1:6:2]} == {pictures("1.pdf")[1].tobytes()}
    fronts, slip = patch(sheet(BOAT, (*STORM[:3], 1), stronger), "2.pdf", "3.pdf")
    assert not fronts and "TAKE OUT 1 × Storm 1 × Storm · v2" in slip and "VERSION 3" in slip


def test_sorting_respelling_and_notes_change_nothing():
    cards(sheet(BOAT, RAFT, STORM), "1.pdf", **ALONE)
    rows = [(row[3], row[2].replace("**ship**", "<b>ship</b>"), *row[:2], "later") for row in (STORM, RAFT, BOAT)]
    fronts, slip = patch(sheet(*rows, headings=("Qty", "Effect", "Name", "Type", "Notes")), "1.pdf", "2.pdf")
    assert not fronts and "Nothing has changed since version 1" in slip


def test_a_new_kind_or_a_long_text_changes_no_other_card():
    rows = [(f"Card {number}", f"Kind {number}", "Draw a card.", 1) for number in range(6)]
    cards(sheet(*rows), "1.pdf", **ALONE)
    more = [(f"New {number}", f"Brand {number}", "Draw a card. " * 40, 1) for number in range(3)]
    fronts, _ = patch(sheet(*more, *rows), "1.pdf", "2.pdf")
    assert len(fronts) == 3 and all("New" in front for front in fronts)


def test_a_picture_goes_by_what_it_shows():
    for name, colour in (("a", "navy"), ("b", "teal"), ("c", "teal")):
        Path(f"{name}.jpg").write_bytes(photo(colour))
    headings = ("Name", "Effect", "Picture")
    cards(sheet(("One", "Go.", "a"), ("Two", "Stop.", "b"), headings=headings), "1.pdf", **ALONE)
    Path("a.jpg").write_bytes(photo("maroon"))
    fronts, _ = patch(sheet(("One", "Go.", "a"), ("Two", "Stop.", "c"), headings=headings), "1.pdf", "2.pdf")
    assert len(fronts) == 1 and "One" in fronts[0] and check("2.pdf").ok


def test_other_backs_or_another_ink_are_told():
    cards(sheet(FOG, STORM), "1.pdf")
    assert [one.code for one in cards("game.csv", "2.pdf", since="1.pdf", back="Other").problems] == ["all-changed"]
    assert [one.code for one in cards(sheet(FOG, BOAT), "2.pdf", since="1.pdf", ink="low").problems] == ["other-ink"]


def test_a_patch_never_replaces_the_run_that_it_follows():
    first = cards(sheet(FOG)).files[0].read_bytes()
    assert cards(sheet(FOG, STORM), since="output").files == (Path("output/cards-v2.pdf"),)
    assert cards(sheet(FOG, STORM, BOAT), since="output/cards-v2.pdf").files == (Path("output/cards-v3.pdf"),)
    assert Path("output/cards.pdf").read_bytes() == first
    (again,) = cards(sheet(RAFT), "output/cards-v3.pdf", only="2").files
    assert "one coin" in texts(again)[0] and "v3" in texts(again)[0]
    with pytest.raises(CardgenError, match="several runs"):
        cards("game.csv", since="output")


@pytest.mark.parametrize("damage", [None, [], {"version": "x"}, {"held": [["cards", "0", "Fog", -1, 1]]}])
def test_a_file_that_records_no_cards_is_refused(damage):
    edited = EditedPdf(cards_pdf(as_csv(("Name", "Effect"), ("Fog", "Skip."))))
    edited.record = {**edited.record, "ledger": {**edited.record["ledger"], **damage} if damage else damage}
    Path("old.pdf").write_bytes(edited.save())
    for since in ("old.pdf", "game.csv", "lost.pdf"):
        with pytest.raises(CardgenError, match=since):
            cards(sheet(FOG), since=since)
    assert not Path("output").exists()


def test_a_patch_is_made_in_memory():
    earlier = cards_pdf(as_csv(("Name", "Effect"), ("Fog", "Skip."), ("Sun", "Draw.")))
    options = options_from({"since": "old.pdf", "parts": "cards"})
    deck = deck_of(as_csv(("Name", "Effect"), ("Fog", "Skip two."), ("Sun", "Draw.")))
    deck = WORKSHOP.prepared(deck, options, lambda name: in_memory(name, earlier))
    shown = " ".join(looking.texts(WholeGame(deck, options).to_print()["complete.pdf"]))
    assert "Skip two" in shown and "Sun" not in shown


def test_following_the_slips_always_gives_the_new_deck():
    rng, held = random.Random(23), []
    for version in range(1, 200):
        rows = [(rng.choice("abcde"), rng.randint(1, 4)) for _ in range(rng.randint(0, 6))]
        items = [StockItem(Held("cards", name, name, copies), [name] * copies) for name, copies in rows]
        before = Counter(name for one in held for name in [one.digest] * one.copies)
        wanted = Counter(name for item in items for name in item.pieces)
        kept, added, removed = changes_from(held, items, version)
        assert Counter(name for item in added for name in item.pieces) == wanted - before
        assert Counter(name for one in removed for name in [one.digest] * one.copies) == before - wanted
        held = [*kept, *(item.held for item in added)]


@pytest.mark.slow
def test_a_whole_game_is_patched_part_by_part():
    def write_game(coins, rules):
        parts = f"{{deck: {{table: game.csv}}, coins: {{shape: circle, rows: [{{title: '1', copies: {coins}}}]}}}}"
        Path("game.yaml").write_text(f"cardgen: 1\ngame: custom\nparts: {parts}\nrules: rules.md\n")
        Path("rules.md").write_text(rules)

    def printed(result):
        return {path.stem for path in result.files if path.suffix == ".pdf"} - {"complete"}

    sheet(BOAT, FOG)
    write_game(4, "Play a card.")
    build("game.yaml")
    write_game(6, "Play a card.")
    assert printed(build("game.yaml", since="output/game")) == {"coins", "slip"}
    assert texts("output/game-v2/coins.pdf")[0].count("v2") == 2 and check("output/game", "output/game-v2").ok
    write_game(6, "Play two cards.")
    sheet(BOAT, STORM)
    assert printed(build("game.yaml", since="output/game-v2", parts="deck")) == {"deck", "slip"}
    assert printed(build("game.yaml", "output/game-v3", since="output/game-v3")) == {"rules", "slip"}
    assert check("output/game-v4").ok
