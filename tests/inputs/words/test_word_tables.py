import datetime

import pytest

from cardgen.core import limits

TWO_COLUMNS = "Animal,Colour\nant,red\nbee,gold\n"


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\nWord;Hint\nant;small, black\nbee;buzzes\n",
        "Exported by,me\n\nWord,Hint\nant,small\nbee,buzzes\n",
        "Animal,Definition,#\nant,small,1\nbee,buzzes,2\n",
        "Position,Animal\n1,ant\n2,bee\n",
        "Week 3\n1,ant\n2,bee\n",
        ",ant\n2,bee\n",
        ',,\n,"Word", "Hint"\n,"ant", "one\ntwo"\n,"bee", "say ""buzz"""\n',
        "| Word | Hint |\n|---|---|\n| ant | small |\n| bee | buzzes |\n",
        "word\nant\nbee\n",
        "Insects:\nant,bee\n",
        "Word,Hint\nant,small\nWord,Hint\nbee,buzzes\n",
    ],
)
def test_the_evident_column_is_read(text, read):
    assert read(text, "a.csv")[0] == ["ant", "bee"]


def test_ambiguous_columns_are_offered(refusal):
    problem = refusal("1,moon,luna\n2,sun,sol\n")
    assert (problem.code, problem.values["choices"]) == ("ambiguous-column", [("2", "moon, sun"), ("3", "luna, sol")])


@pytest.mark.parametrize(
    ("column", "words"),
    [
        ("2", ["Colour", "red", "gold"]),
        ("b", ["Colour", "red", "gold"]),
        ("colour", ["red", "gold"]),
        ("all", ["Animal", "Colour", "ant", "red", "bee", "gold"]),
    ],
)
def test_picking_a_column(column, words, read):
    assert read(TWO_COLUMNS, column=column)[0] == words


def test_an_unknown_header_that_was_kept_is_pointed_out(read):
    assert "--skip 1" in read(TWO_COLUMNS, column="2")[1][0].message


@pytest.mark.parametrize("column", ["0", "3", "z", "Size"])
def test_a_column_that_is_not_there(column, refusal):
    assert refusal(TWO_COLUMNS, column=column).code == "unknown-column"


def test_a_list_that_holds_the_word_word_loses_nothing(read):
    assert read("cat,gato\nword,palabra\nsun,sol\n", column="1")[0] == ["cat", "word", "sun"]


def test_an_unclosed_quote_does_not_swallow_the_lines_below(read):
    assert read('"ant\nbee\ncat\n', "a.csv")[0] == ['"ant', "bee", "cat"]


def test_rows_without_a_word_are_reported(read):
    words, problems = read("Word,Hint\nant,small\n,buzzes\n#REF!,purrs\n")
    assert words == ["ant"]
    assert [(problem.code, problem.line) for problem in problems[-2:]] == [("empty-cell", 3), ("error-cell", 4)]


@pytest.mark.parametrize("text", ["Word,Hint\n", "Title,\n#,Word\n", "1,\n2,\n3,\n"])
def test_an_unfilled_table_has_no_words(text, refusal):
    assert refusal(text, "a.csv").code == "no-words"


def test_sheets(read, refusal, workbook):
    data = workbook(Animals=[["Word"], ["ant"]], Empty=[], Tools=[["saw"], ["file"]])
    problem = refusal(data)
    assert problem.code == "ambiguous-list"
    assert problem.values["choices"] == [("Animals", "Animals: ant"), ("Tools", "Tools: saw, file")]
    assert read(data, list="tools")[0] == ["saw", "file"]
    assert read(data, list="all")[0] == ["ant", "saw", "file"]
    assert refusal(data, list="Plants").code == "unknown-list"


def test_notes_and_hidden_sheets_are_passed_over(read, workbook):
    def hide(book):
        book["Old"].sheet_state = "hidden"

    words, problems = read(workbook(hide, Notes=[["For Monday"]], Spelling=[["ant"]], Old=[["bee"]]))
    assert (words, [problem.values["text"] for problem in problems]) == (["ant"], ["Notes", "Old"])


def test_cells_are_read_as_they_are_shown(read, workbook):
    def formats(book):
        book["Sheet"]["A2"].number_format = "000"
        book["Sheet"]["A3"].number_format = "0%"

    cells = [1984.0, 7, 0.5, True, datetime.time(12, 30), "ice\ncream", "=A1"]
    words, problems = read(workbook(formats, Sheet=[[cell] for cell in cells]))
    assert words == ["1984", "007", "50%", "TRUE", "12:30", "ice cream"]
    assert {problem.code for problem in problems} == {"date-cell", "joined", "uncalculated"}


@pytest.mark.parametrize(
    ("xml", "times", "code"),
    [
        (b" ", limits.SPREADSHEET_BYTES, "too-large"),
        (b"<c/>", limits.SPREADSHEET_CELLS * 7, "too-many-cells"),
        (b"<row><c><v>1</v></c></row>", limits.WORDS * 2, "too-many-words"),
        (b'<row><c r="XFD2"><v>1</v></c></row>', 100, "too-many-cells"),
        (b'<row r="999999999999"><c><v>1</v></c></row>', 1, "damaged"),
        (b"<row>", 1, "damaged"),
    ],
)
def test_oversized_and_damaged_spreadsheets(xml, times, code, refusal, workbook):
    assert refusal(workbook(xml=xml * times, Sheet=[["ant"]])).code == code
