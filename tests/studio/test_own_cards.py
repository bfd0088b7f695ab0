"""Cards of one's own, as the page asks for them."""

import io
import json
import random
import shlex
import zipfile
from pathlib import Path
from urllib.parse import unquote

import openpyxl
import pytest

from cardgen.core.bundled import languages
from cardgen.games.custom.art.faces import Compositor
from cardgen.inputs.sources import in_memory
from cardgen.inputs.tables import Picks, read_table
from cardgen.inputs.tables.workbook import Workbook
from tests.support.browsing import text_of

HEADINGS = ["Name", "Type", "Effect", "Picture", "Qty"]
ROWS = [["Ferry", "Ship", "Cross once.", "", "2"], ["Storm", "Event", "Lose a turn.", "", "1"]]
TRAPS = ["=1+1", "+49 30 123", "-2", "@SUM(A1)", "1/2", "007", "TRUE", "<b>&amp;", "a_x000D_b", "two\nlines"]
LONG = " ".join(["Every sailor must row a little harder."] * 60)


def own(rows=ROWS, headings=HEADINGS, part=None, **entries):
    parts = {"cards": {"table": {"file": "cards.xlsx", "headings": 1}, "template": "game", **(part or {})}}
    return {
        "entries": {"game": "custom", "parts": parts, **entries},
        "written": {"cards.xlsx": {"headings": headings, "rows": rows}},
    }


def bench(studio, row=0, **draft):
    return studio.preview({"row": row}, **draft)["bench"]


def test_a_written_workbook_is_read_as_it_remembers():
    chance = random.Random(25)
    pieces = [*TRAPS, "", " ", "e\u0301", "\x01", "\r\n", "\t", "_x005F_", "\ud800", "\uffff", "😀", "]]>", '"']
    for _ in range(15):
        headings, *rows = ([("".join(chance.choices(pieces, k=2))) for _ in range(3)] for _ in range(6))
        made = Workbook(headings, [*rows, ["", "", ""], ["last", "", ""]], hidden=[chance.randrange(3)])
        kept, parsed = (read_table(in_memory("a.xlsx", one), Picks(headings=1))[0] for one in (made, bytes(made)))
        assert [[(row.where, row.cell(at)) for at in range(3)] for row in kept.top] == [
            [(row.where, row.cell(at)) for at in range(3)] for row in parsed.top
        ]
        assert kept.rows[-1].where.line == 8
        assert kept.hidden_columns == parsed.hidden_columns


def test_the_chosen_row_is_drawn_and_faults_are_marked_where_they_stand(studio):
    rows = [ROWS[0], [""] * 5, ["Saga", "Event", LONG, "", "0"], ["Gull", "Crew", LONG, "gull.png", "1"]]
    shown = bench(studio, 0, **own(rows))
    assert [face["side"] for face in shown["faces"]] == ["front", "back"]
    assert {"Ferry", "Cross once."} <= set(shown["faces"][0]["words"])
    assert dict(shown["slots"]).items() >= {"title": [0], "text": [2], "picture": [3], "copies": [4]}.items()
    assert {(mark["row"], mark["column"], mark["code"]) for mark in shown["marks"]} == {
        (3, 3, "missing-picture"),
        (3, None, "runs-on"),
    }
    assert bench(studio, 1, **own(rows))["faces"] == []
    assert len(bench(studio, 2, **own(rows))["faces"]) > 2  # one with no copies can still be looked at


def test_a_deck_with_faults_still_shows_its_table_and_slots(studio):
    draft = {"entries": own(part={"table": "a.csv", "fields": {"cost": "Gone"}})["entries"]}
    answer = studio.preview(
        {"row": 0}, **draft, files={"a.csv": b"Name,Effect,Qty\nFerry,Cross.,2\nStorm,Wait.,lots\n"}
    )
    assert not answer["ok"]
    assert answer["bench"]["sheet"]["rows"] == [["Ferry", "Cross.", "2"], ["Storm", "Wait.", "lots"]]
    assert answer["bench"]["lost"] == ["cost"]
    (mark,) = bench(studio, **own([ROWS[0], [*ROWS[1][:4], "lots"]]))["marks"]
    assert (mark["row"], mark["column"], mark["severity"]) == (1, 4, "error")
    assert "--" not in mark["message"]


@pytest.mark.slow
def test_an_edit_sets_only_its_own_row_again_and_looks_as_a_fresh_preview_does(studio, monkeypatch):
    made, make = [], Compositor.make
    monkeypatch.setattr(Compositor, "make", lambda self, card: made.append(card.name) or make(self, card))
    rows = [
        [f"Boat {number}", "Ship", LONG if number == 5 else "Sail.", "gone.png" * (number == 5), "1"]
        for number in range(6)
    ]
    studio.preview(**own(rows, title="Edits"))
    made.clear()
    edited = [["Raft", "Event", "Drift.", "", "1"], *rows]
    answer = studio.preview(**own(edited, title="Edits"))
    assert made == ["Raft"]
    assert [mark["row"] for mark in answer["bench"]["marks"]] == [6, 6]
    studio.preview(**own(title="Another"))
    assert studio.preview(**own(edited, title="Edits")) == answer


def test_pasted_text_comes_back_as_rows(studio):
    draft = {**own(part={"table": "table.txt"}), "written": {"table.txt": "Name\tEffect\nFerry\tCross."}}
    assert bench(studio, **draft)["sheet"]["rows"] == [["Ferry", "Cross."]]


def test_a_newer_picture_of_the_same_name_is_drawn(studio, photo):
    draft = own([["Ferry", "Ship", "Cross.", "ferry", "1"]])
    first, second = (bench(studio, **draft, files={"art/ferry.jpg": photo(shade)}) for shade in (0, 255))
    assert not first["marks"]
    assert first["faces"][0]["picture"] != second["faces"][0]["picture"]


@pytest.mark.slow
def test_every_template_shows_the_first_row(studio):
    ferry, storm = (studio.ask("templates", **own(rows)).json for rows in (ROWS, ROWS[::-1]))
    assert list(ferry) == sorted(studio.client.get("/api/catalogue?languages=en").json["templates"])
    assert len({*ferry.values(), *storm.values()}) == 2 * len(ferry)


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_every_example_prints_all_its_columns(studio, language):
    examples = studio.client.get(f"/api/catalogue?languages={language}").json["games"]["custom"]["examples"]
    assert len(examples) == 3
    for entries in examples.values():
        answer = studio.preview(entries={"game": "custom", "language": language, **entries})
        assert (answer["problems"], answer["bench"]["left_out"]) == ([], [])
        assert not dict(answer["bench"]["slots"]).get("stats")  # which takes any column that was not understood


@pytest.mark.slow
def test_the_zip_keeps_text_as_text_reopens_whole_and_builds_the_same_bytes(studio, cardgen, photo, monkeypatch):
    draft = own([[trap, "Ship", trap, "ferry.jpg", "1"] for trap in TRAPS], rules="rules.md", box="lidded")
    draft["entries"]["parts"] |= {
        "Gold coins": {"template": "token", "shape": "circle", "rows": [{"title": "007", "copies": "4"}]},
        "Pasted": {"table": {"file": "table.txt", "where": ["Set=a"]}},
        "Map": {"board": "boards/map.jpg", "size": "200x200"},
    }
    draft["written"] |= {"rules.md": "# Aim\n\nSail.", "table.txt": "Front\tBack\tSet\n=2+2\t4\ta\nx\ty\tb\nz\t1\ta"}
    files = {"pictures/ferry.jpg": photo(20), "boards/map.jpg": photo(200, 1500)}
    packed = studio.download("zip", **draft, files=files).data
    zipfile.ZipFile(io.BytesIO(packed)).extractall("game")
    assert {path.name for path in Path("game").glob("*.[xct]*")} == {
        "README.txt",
        *("cards.xlsx", "Gold coins.xlsx", "table.xlsx"),
    }
    cells = [
        cell for name in Path("game").glob("*.xlsx") for row in openpyxl.load_workbook(name).active for cell in row
    ]
    assert {(cell.data_type, cell.number_format) for cell in cells if cell.value} == {("s", "@")}
    assert {"=1+1", "=2+2", "007", "1/2", "x"} <= {cell.value for cell in cells}

    opened = studio.send("open", "game.zip", packed).json
    again = studio.client.post("/api/download", json={**opened["draft"], "options": opened["printer"]})
    assert again.data == Path("game/pdf/complete.pdf").read_bytes()
    monkeypatch.chdir("game")
    command = next(line for line in Path("README.txt").read_text("utf-8").splitlines() if "cardgen build" in line)
    cardgen(*shlex.split(command)[1:], "-o", "again")
    assert Path("again/complete.pdf").read_bytes() == again.data


@pytest.mark.slow
def test_only_what_changed_is_printed(studio):
    before, now = own(), own([ROWS[0], ["Storm", "Event", "Lose two turns.", "", "1"]])
    response = studio.download("_changes", **now, earlier=before)
    Path("changes.pdf").write_bytes(response.data)
    printed = text_of("changes.pdf")
    assert "Lose two turns." in printed
    assert "Ferry" not in printed


@pytest.mark.slow
def test_changes_in_another_ink_are_warned_of_in_the_pages_words(studio):
    record = studio.download("complete", **own()).headers["Studio-Record"]
    now = own([ROWS[0], ["Storm", "Event", "Lose two turns.", "", "1"]])
    response = studio.ask("download", {"wanted": "_changes", "digest": record}, **now, options={"ink": "mono"})
    assert "another choice of ink, so the backs" in unquote(response.headers["Studio-Advice"])


@pytest.mark.parametrize(
    "sent",
    [
        {"written": {"../a.xlsx": "x"}},
        {"written": {"a.xlsx": {"headings": [], "rows": [[1]]}}},
        {"written": {"a.xlsx": {"headings": [], "rows": [], "hidden": [[]]}}},
        {"written": []},
    ],
)
def test_a_sheet_that_the_page_would_not_send_is_refused(studio, sent):
    assert studio.ask("preview", **{**own(), **sent}).status_code == 422


@pytest.mark.parametrize(
    "part",
    [
        {},
        "x",
        {"table": []},
        {"table": {"file": "gone.csv"}},
        {"rows": [[]]},
        {"rows": [1], "fields": 3, "template": []},
    ],
    ids=json.dumps,
)
def test_a_part_that_makes_no_sense_gets_a_message(studio, part):
    answer = studio.preview(entries={"game": "custom", "parts": {"a": part}})
    assert answer["problems"][0]["severity"] == "error"


def test_a_word_list_is_shown_as_it_was_read_and_merged_cells_filter_it(studio):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    rows = [[1, "cat", "noun"], [None, "run", "verb"], [None, "dog", "noun"], [2, "sun", "noun"], [None, "go", "verb"]]
    for row in [["Spring term"], ["Unit", "Word", "Class"], *rows]:
        book.active.append(row)
    for cells in ("A3:A5", "A6:A7"):
        book.active.merge_cells(cells)
    book.save(saved)
    picks = {"name": "a.xlsx", "column": "2", "headings": "2", "where": ["1=1", "3=noun"]}
    answer = studio.preview(lists=[picks], files={"a.xlsx": saved.getvalue()})
    assert [word["word"] for word in answer["read"]["words"]] == ["cat", "dog"]
    table = answer["tables"]["a.xlsx"]
    assert table["top"][:4] == [
        ["Spring term", "", ""],
        ["Unit", "Word", "Class"],
        ["1", "cat", "noun"],
        ["1", "run", "verb"],
    ]
    assert (table["heading_row"], table["unread"][:3]) == (2, [True, True, False])
    assert [column["values"] for column in table["columns"]] == [["1", "2"], [], ["noun", "verb"]]
