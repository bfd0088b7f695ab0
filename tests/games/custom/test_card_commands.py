"""Cards through the whole pipeline: papers, sides, reprints, decks, shops and the virtual table."""

import json
import shutil
from pathlib import Path

import openpyxl
import pytest

from cardgen import CardgenError, build, cards, check, load_deck
from cardgen.core.options import SIDES
from tests.support import looking
from tests.support.cards import SAMPLES, as_csv, photo
from tests.support.editing import EditedPdf
from tests.support.files import measured, text, texts, write
from tests.support.pieces import assert_same_piece

HARBOUR = SAMPLES / "harbour.csv"


def test_an_untouched_sheet_becomes_cards(cardgen):
    result = cardgen("cards", HARBOUR)
    assert "template game" in result.stdout and "D7 (Effect): warning: The tag <b> is not closed" in result.stderr
    assert measured("output/cards.pdf") == {"cards": (17, "63.5×88.9")}
    shown = text("output/cards.pdf")
    assert (shown.count("Fishing Boat"), shown.count("better crew")) == (8, 2)
    assert "gain 2 * its size" in shown and "Here be ____." in shown
    hidden = shown + json.dumps(EditedPdf(Path("output/cards.pdf").read_bytes()).record)
    assert "Sea Serpent" not in hidden and "too strong" not in hidden and str(SAMPLES) not in hidden


@pytest.mark.slow
@pytest.mark.parametrize("sides", SIDES)
def test_every_sides_mode_keeps_the_answers(sides):
    (pdf,) = cards(SAMPLES / "quiz.csv", sides=sides).files
    assert check(pdf).ok and "Portugal" in text(pdf)


@pytest.mark.slow
@pytest.mark.parametrize("sample", ["harbour.csv", "flash.tsv"])
@pytest.mark.parametrize(
    "typed",
    [
        *(
            {"paper": paper}
            for paper in ("letter", "legal", "a3", "tabloid", "screen", "card", "avery-5371", "150x200")
        ),
        *({"cutter": cutter} for cutter in ("svg", "silhouette")),
        {"bleed": 3, "marks": "corners", "back_offset": "1,-1"},
    ],
    ids=str,
)
def test_every_paper_stock_and_cutter(sample, typed):
    pdf, *cuts = cards(SAMPLES / sample, **typed).files
    assert check(pdf).ok and bool(cuts) == ("cutter" in typed)


@pytest.mark.slow
def test_a_named_size_is_turned_to_suit_and_any_other_is_taken_as_written():
    sizes = [
        measured(cards(SAMPLES / sample, size=size).files[0])["cards"][1]
        for sample, size in (("dragons.csv", "mini"), ("flash.tsv", "mini"), ("flash.tsv", "50x70"))
    ]
    assert sizes == ["41×63", "63×41", "50×70"]


@pytest.mark.slow
def test_titles_and_backs():
    table = write("deep_sea.csv", "Name,Text\nOak,Gain.\n")
    Path("back.jpg").write_bytes(photo("teal", (700, 950)))

    def back(**typed):
        (pdf,) = cards(table, paper="card", **typed).files
        assert check(pdf).ok
        return texts(pdf)[1], looking.picture(pdf.read_bytes(), 2).convert("RGB").getpixel((1, 1))

    assert [back(**typed)[0] for typed in ({}, {"title": "Reef"}, {"title": "Reef", "back": "Cargo"})] == [
        "Deep sea",
        "Reef",
        "Cargo",
    ]
    assert back(back="back.jpg") == ("", pytest.approx((0, 128, 128), abs=4))


def test_a_reprint_is_of_the_run_even_if_the_sheet_has_changed():
    shutil.copy(HARBOUR, "my.csv")
    cards("my.csv", ink="low", field="flavour=none")
    write("my.csv", "Name,Text\nOak,Gain.\n")
    result = cards("my.csv", only="9,17")
    assert [problem.code for problem in result.problems] == ["other-run"]
    assert "Lighthouse" in text(result.files[0]) and "Here be" not in text(result.files[0])
    for number in (9, 17):
        assert_same_piece(result.files[0], "output/cards.pdf", "cards", number)


@pytest.mark.slow
def test_a_reprint_asks_for_the_user_s_template_again():
    write("mine.yaml", "front: {slot: title, size: 30pt}")
    cards(SAMPLES / "dragons.csv", template="mine.yaml")
    with pytest.raises(CardgenError, match=r"used 'mine\.yaml'\. Give the same --template again"):
        cards(SAMPLES / "dragons.csv", only="2")
    result = cards(SAMPLES / "dragons.csv", template="mine.yaml", only="2")
    assert result.problems == ()
    assert_same_piece(result.files[0], "output/cards.pdf", "cards", 2)


def test_a_deck_has_parts_from_tabs_and_from_rows():
    workbook = openpyxl.Workbook()
    workbook.active.append(["Some notes"])
    tab = workbook.create_sheet("Cargo")
    for row in (
        ["Name", "Type", "Effect", "Set"],
        ["Oak", "Ship", "Gain {gold}{wood}.", "base"],
        ["Elm", "Ship", "No.", "x"],
    ):
        tab.append(row)
    write(
        "game/wood.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0z" fill="#0f0"/></svg>',
    )
    workbook.save("game/cards.xlsx")
    deck = write(
        "game/my.yaml",
        "cardgen: 1\ngame: custom\ntitle: Harbour Run\nicons: {gold: coins, wood: wood.svg}\nparts:\n"
        "  Große Fracht:\n    table: {file: cards.xlsx, list: Cargo, where: {Set: base}}\n"
        "    colours: {ship: navy}\n    back: Cargo\n"
        "  coins:\n    template: token\n    size: 25x25\n    rows: [{title: '1', copies: 3}, {title: '5'}]\n",
    )
    result = cards(load_deck(deck))
    (pdf,) = result.files
    assert [problem for problem in result.problems if problem.severity != "note"] == []
    assert measured(pdf) == {"grosse-fracht": (1, "63.5×88.9"), "coins": (4, "25×25")}
    assert "Große Fracht" in text(pdf) and "Cargo" in text(pdf) and "Elm" not in text(pdf)
    assert {(0, 255, 0), (0, 0, 128)} <= {
        colour for _, colour in looking.picture(pdf.read_bytes()).convert("RGB").getcolors(10**6)
    }
    assert measured(cards(deck, only="coins:4").files[0]) == {"coins": (1, "25×25")}
    with pytest.raises(CardgenError, match="several parts, so --template"):
        cards(deck, template="game")


@pytest.mark.parametrize(
    ("part", "line", "expected"),
    [
        ("{}", 3, "needs a 'table'"),
        ("\n    table: gone.csv", 4, "There is no table 'gone.csv'"),
        ("\n    table: my.csv\n    rows: [{title: a}]", 5, "either 'table' or 'rows'"),
        ("\n    table: my.csv\n    fields:\n      title: Nope", 6, "There is no column 'Nope'"),
        ("\n    table: my.csv\n    size: huge", 5, "not a size"),
        ("\n    table: my.csv\n    colours: {Ship: bleu}", 5, "not a colour"),
        ("\n    table: my.csv\n    back: {picture: gone.jpg}", 5, "There is no picture"),
        ("\n    table: my.csv\n    overfow: refuse", 5, "Did you mean 'overflow'?"),
        ("\n    rows:\n    - {title: a}\n    - {title: b, copies: two}", 6, "not a number of copies"),
    ],
)
def test_a_deck_s_fault_has_its_line(part, line, expected):
    write("my.csv", "Name,Type,Text\nOak,Ship,Gain.\n")
    (report,) = check(write("my.yaml", f"game: custom\nparts:\n  cargo: {part}\n")).files
    (problem,) = report.problems
    assert (problem.file, problem.line) == ("my.yaml", line) and expected in problem.message


@pytest.mark.slow
def test_a_folder_of_photos_is_a_memory_game():
    Path("pets").mkdir()
    for name in ("teal", "purple"):
        Path(f"pets/{name}.jpg").write_bytes(photo(name, (700, 700)))
    (pdf,) = cards("pets", paper="card").files
    fronts = [looking.picture(pdf.read_bytes(), page, 2) for page in (1, 3, 5, 7)]
    assert check(pdf).ok and fronts[0] == fronts[1] != fronts[2] == fronts[3] and texts(pdf)[1] == "Pets"


def test_a_damaged_photo_in_a_folder_is_not_placed_in_a_cell():
    Path("pets").mkdir()
    Path("pets/teal.jpg").write_bytes(photo("teal", (700, 700)))
    Path("pets/torn.jpg").write_bytes(b"\xff\xd8\xff and no more")
    (problem,) = [one for one in cards("pets").problems if "torn.jpg" in one.message]
    assert (problem.file, problem.line, problem.where.cell) == ("pets", None, None)


def test_a_word_and_its_back_are_a_pair():
    (pdf,) = cards(
        write("my.csv", as_csv(["Word", "Translation"], ["perro", "dog"], ["gato", ""])), template="pairs", paper="card"
    ).files
    assert texts(pdf)[::2] == ["perro", "dog", "gato", "gato"] and len(set(texts(pdf)[1::2])) == 1


@pytest.mark.slow
def test_the_table_is_never_written_over_and_may_come_from_a_pipe(cardgen):
    shutil.copy(HARBOUR, "my.csv")
    for output in ("my.csv", "typo/../my.csv"):
        cardgen("cards", "my.csv", "-o", output, exits=1)
    cardgen("cards", "codenames", exits=1)
    cardgen("cards", "-", stdin="Act out a penguin.\nHum a tune.\n")
    assert Path("my.csv").read_bytes() == HARBOUR.read_bytes() and measured("output/cards.pdf")["cards"][0] == 2


@pytest.mark.slow
def test_a_table_builds_and_exports_with_no_deck(cardgen):
    assert "Lighthouse" in text(build(HARBOUR, "set").files[0].parent / "complete.pdf") and check("set").ok
    for shop in ("tgc", "mpc", "png"):
        cardgen("export", HARBOUR, "--to", shop, "--parts", "cards", "-o", shop)
        assert len(list(Path(shop).rglob("*.png"))) >= 8
    cardgen("export", SAMPLES / "flash.tsv", "--to", "tts", "-o", "tts")
    saved = json.loads(Path("tts/custom.json").read_text("utf-8"))
    assert all(name in json.dumps(saved, ensure_ascii=False) for name in ("el faro", "灯塔"))
    assert '"UniqueBack": true' in json.dumps(saved)
