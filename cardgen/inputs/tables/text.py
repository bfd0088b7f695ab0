"""The rows of a text file."""

import re
from itertools import pairwise

from cardgen.core.problems import Problem, Where, msg, note, warning
from cardgen.inputs.tables.picks import Picks
from cardgen.inputs.tables.separators import GAP, SEPARATORS, bare_texts, commonest_mark, find_separator, is_phrase_mark
from cardgen.inputs.tables.sizes import check_cells
from cardgen.inputs.tables.splitting import NO_SEPARATOR, split_rows, whole_lines
from cardgen.inputs.tables.table import RawTable, Row, RowKind, gap_between

_NAMED_SEPARATORS = {"tab": "\t", "\\t": "\t", "space": " ", "none": NO_SEPARATOR}
# "#" alone heads a column of row numbers, and "#MeToo" is a word.
_COMMENT = r"\s*(?://|##|# *$|# +[^\s,;|]|#[^\W\d][^\s,;|]* +[^\s,;|])"
_RULE = r"[\s|:]*[-=_*]{3}[-=_*|:\s]*$"
_DECLARED = r'(?i)"?sep=([^\w"])"?[ ,;]*'
_QUOTED_LINE = r'(?m)^"(?:[^"]++|"")*+" *$'
_NUMBERED = r"(?:\s*(?:[-*•]|\w{1,3}[.)])\s+)?"


def text_table(text: str, start: Where, picks: Picks, problems: list[Problem], is_csv: bool = False) -> RawTable:
    """`start` is the place of the text's first line."""
    if not is_csv:
        for line_end in "\v\f\x85\u2028\u2029":  # from word processors
            text = text.replace(line_end, "\n")
    lines = whole_lines(text, start)
    if are_bare([line.cells[0] for line in lines]) and not picks.separator:
        return RawTable("", lines, "lines", is_csv=is_csv)
    given = picks.separator and _NAMED_SEPARATORS.get(picks.separator.lower(), picks.separator)
    if text.lstrip().startswith(("#", '"#')):
        from cardgen.inputs.tables.anki import anki_table

        if table := anki_table(text, start, lines, given, problems):
            return table
    if "|" in (lines[0].text if is_csv and lines else text) and given in (None, "|"):
        from cardgen.inputs.tables.markdown import markdown_table

        if table := markdown_table(lines):
            return table
    kinds = _kinds(lines)
    if lines and (declared := re.fullmatch(_DECLARED, lines[0].text)):
        given, kinds[lines[0].where] = given or declared[1], "syntax"
    # What looks like a comment may open or close a quoted cell.
    kept = [line for line in lines if line.where not in kinds or (is_csv and '"' in line.cells[0])]
    texts = [line.cells[0].replace("\xa0", " ") for line in kept]
    if len(texts) == 1 and picks.named_columns and not given and _alternates(texts[0]):
        rows = [row._replace(where=kept[0].where) for row in split_rows(texts[0].replace(";", "\n"), start, "\t")]
        return RawTable("", rows, separator="\t")
    separator = given or find_separator(texts[picks.skip or 0 :] or texts, is_csv, bool(picks.named_columns))
    if not separator and picks.named_columns:
        problems += _unsplit(texts, kept[0].where if kept else start)
    if separator in (None, NO_SEPARATOR) and not (is_csv and re.search(_QUOTED_LINE, text)):
        kinds |= dict.fromkeys(_outline_heads(kept), "title")
        table = RawTable("", [Row([line.cells[0].strip()], line.where) for line in lines], "lines", is_csv=is_csv)
    elif given or separator is None or separator in SEPARATORS:
        table = _delimited(text, start, separator or NO_SEPARATOR, is_guessed=not given)
    else:
        check_cells(len(re.findall(" {2,}" if separator == GAP else re.escape(separator), text)), Where(start.file))
        rows = [Row(_parted(line.cells[0], separator), line.where) for line in lines]
        table = RawTable("", [row for row in rows if row.filled], "gaps" if separator == GAP else "pairs")
        if separator != GAP:
            table.separator = separator
            template = msg("The lines were split into columns at '{separator}'.")
            problems.append(note("split", template, kept[0].where, separator=separator.strip()))
    for index, row in enumerate(table.rows if kinds else ()):
        # In a spreadsheet's export, a full row is a row, however its first cell begins.
        if row.where in kinds and not (is_csv and len(row.filled) > 1 and kinds[row.where] == "comment"):
            table.rows[index] = row._replace(kind=kinds[row.where])
    return table


def are_bare(texts: list[str]) -> bool:
    """Whether there is nothing but letters and single spaces between words, as in most lists, which saves much work."""
    joined = f" {' '.join(texts)} "
    return "  " not in joined and joined.replace(" ", "").isalpha()


def _kinds(lines: list[Row]) -> dict[Where, RowKind]:
    """The comments, the dividing lines, and the headings that those underline."""
    comment, rule = re.compile(_COMMENT), re.compile(_RULE)
    is_rule = [rule.match(line.cells[0][:1000]) is not None for line in lines]
    kinds: dict[Where, RowKind] = {}
    for index, line in enumerate(lines):
        if comment.match(line.cells[0]):
            kinds[line.where] = "comment"
        elif is_rule[index]:
            kinds[line.where] = "rule"
        elif is_rule[index + 1 : index + 4] == [True, False, False] and not gap_between(line, lines[index + 1]):
            starts_block = index == int(is_rule[0]) or gap_between(lines[index - 1], line)
            if starts_block and not re.search(r"[\t,;|]|\S  +\S", line.text):  # or it heads a table's columns
                kinds[line.where] = "section"
    return kinds


def _outline_heads(lines: list[Row]) -> list[Where]:
    """The headings of an outline, each of which has entries indented under it."""
    depths = [len(line.cells[0]) - len(line.cells[0].lstrip()) for line in lines]
    outer = [index for index, depth in enumerate(depths) if depth == depths[0]]
    sizes = [end - start for start, end in pairwise([*outer, len(lines)])]
    is_outline = len(outer) > 1 and min(sizes) > 2 and min(depths) == depths[0]
    return [lines[index].where for index in outer] if is_outline else []


def _alternates(line: str) -> bool:
    """Whether tabs and semicolons take turns, as where a flashcard site puts all its pairs on one line."""
    return re.fullmatch(r"(?:[^\t;]++\t[^\t;]++(?:;|$)){2,}+", line.strip()) is not None


def _delimited(text: str, start: Where, separator: str, is_guessed: bool) -> RawTable:
    if separator == "|":  # a table has bars around its rows too
        text = re.sub(r"(?m)^ *\|(?=.*\| *$)", "", text)
    rows = split_rows(text, start, separator)
    wide = [row for row in rows if len(row.filled) > 1]
    # Tabs that only line the columns up leave as many cells in each row, between different numbers of tabs.
    is_aligned = len({len(row.filled) for row in wide}) == 1 < len({len(row.cells) for row in wide})
    if separator == "\t" and is_guessed and is_aligned and all(row.cells[0] and row.cells[-1] for row in wide):
        rows = [row._replace(cells=row.filled) if len(row.filled) > 1 else row for row in rows]
    return RawTable("", rows, separator=separator if any(len(row.cells) > 1 for row in rows) else None)


def _parted(line: str, separator: str) -> list[str]:
    """A bullet or a number stays with the first cell. A meaning may hold a dash, so only the first parts a line."""
    line = line.replace("\xa0", " ")
    mark = "[ \u3000]{2,}" if separator == GAP else re.escape(separator)
    marker = re.match(rf"\d+{mark}(?=.*{mark})|{_NUMBERED}" if is_phrase_mark(separator) else _NUMBERED, line)
    assert marker  # it may be empty
    first, *others = re.split(mark, line[marker.end() :].strip(), maxsplit=int(is_phrase_mark(separator)))
    return [cell.strip() for cell in (marker[0] + first, *others)]


def _unsplit(texts: list[str], where: Where) -> list[Problem]:
    """For lines that stay whole though a column was asked for, if something in them could part them."""
    bare = bare_texts(texts)
    signs = [sign for text in bare for sign in set(re.findall(r"(?<=\w) ?([^\w\s.'’!?()&-]{1,3}|\t) ?(?=\w)", text))]
    mark, count = commonest_mark(bare, with_phrases=True)
    if count < 2:
        mark = max(signs, key=signs.count, default="")
        count = signs.count(mark)
    if count < 2 or count * 5 < len(bare):
        return []
    template = msg(
        "The lines were not split into columns. If '{separator}' parts them, use --separator='{separator}'.",
        name="unsplit",
    )
    return [warning("unsplit", template, where, separator="tab" if mark == "\t" else mark)]
