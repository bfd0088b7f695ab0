"""Finding the shape of a text that is more than bare words: a table, pairs, running words or one entry a line."""

import re
from collections.abc import Iterator

from cardgen.core.problems import Problem, Where, msg, note, warning
from cardgen.inputs.wordlists.anki import Preamble, read_preamble, without_html
from cardgen.inputs.wordlists.cleaning import plainly_spaced
from cardgen.inputs.wordlists.delimited import SEPARATORS, find_separator, is_running_list, split_rows
from cardgen.inputs.wordlists.headers import find_header
from cardgen.inputs.wordlists.lines import gaps_in, numbered_items, skipped_comment, without_comments, without_outline
from cardgen.inputs.wordlists.markdown import markdown_table
from cardgen.inputs.wordlists.markers import skipped_title
from cardgen.inputs.wordlists.markup import ENTITY
from cardgen.inputs.wordlists.picks import EVERYTHING
from cardgen.inputs.wordlists.reading import Reading
from cardgen.inputs.wordlists.rows import Row, Table
from cardgen.inputs.wordlists.sentences import are_sentences, is_labelled, maybe_several, running_words, split_at_spaces
from cardgen.inputs.wordlists.spaced import PROSE_MARKS, find_pair_mark, lined_up_rows, split_pairs
from cardgen.inputs.wordlists.tables import table_words
from cardgen.inputs.wordlists.titles import listed_words
from cardgen.inputs.wordlists.words import Word, check_count, short

_FEW_LINES = 200
_NO_SEPARATOR = "\uffff"  # a non-character, so only the quotes are read


def shaped_words(lines: list[Word], cut: int, reading: Reading, is_csv: bool) -> list[Word]:
    """The first `cut` lines are skipped, though a header among them still names the columns."""
    text = "\n".join([line.text for line in lines])
    if "\xa0" in text or "\x1b" in text:
        lines = [plainly_spaced(line, reading.problems) for line in lines]
        text = "\n".join([line.text for line in lines])
    if text.startswith(("#", '"#')) and (preamble := read_preamble(lines)).length:
        strays = [line for line in lines[cut : preamble.length] if "#" not in line.text and line.text.strip(",;")]
        reading.problems += map(skipped_title, strays)
        return _anki_words(lines[max(cut, preamble.length) :], preamble, reading)
    if "|" in text and (table := markdown_table(lines, cut, reading.problems)):
        return table_words(table, reading)
    skipped, lines = lines[:cut], lines[cut:]
    gaps = gaps_in(lines)
    if any(mark in text for mark in ("#", "//", "---", "===", "___", "***")):
        lines = without_comments(lines, gaps, reading.problems)
    separator = None
    if lines and (declared := re.fullmatch(r'"?sep=([^\w"])"?[ ,;]*', lines[0].text, re.IGNORECASE)):
        separator, lines = declared[1], lines[1:]
    if not lines:
        return []
    if len(lines) < _FEW_LINES:
        lines = [item for line in lines for item in numbered_items(line)]
    mark = None if separator else find_pair_mark(lines)
    if not separator and any(one in text for one in SEPARATORS):
        separator = find_separator(lines, is_csv)
    if mark and not is_csv and separator != "\t" and (between := _group_separator(lines, mark, reading)):
        mark, separator = None, between
    if mark and not (separator and (is_csv or separator == "\t")):
        return _pairs(lines, skipped, mark, gaps, reading)
    if separator:
        return _separated(lines, skipped, separator, gaps, reading, is_csv)
    if not is_csv and any(gap in text for gap in ("  ", "\u3000")) and (rows := lined_up_rows(lines)):
        return _lined_up(rows, skipped, gaps, reading)
    return _one_a_line(lines, gaps, reading, is_csv)


def _anki_words(lines: list[Word], preamble: Preamble, reading: Reading) -> list[Word]:
    template = msg("The settings at the top show a file from Anki, so each note's first field is its word.")
    reading.problems.append(note("anki", template, reading.where))
    lines = [line for line in lines if not line.text.startswith("#") or "\t" in line.text]
    if not lines:
        return []
    separator = preamble.separator
    # A spreadsheet may have saved the file again, with another separator.
    if not separator or not any(separator in line.text for line in lines):
        separator = find_separator(lines, is_csv=False) or _NO_SEPARATOR
    rows = split_rows(lines, separator)
    if preamble.has_html:
        rows = [row._replace(cells=[without_html(cell) for cell in row.cells]) for row in rows]
    rows = [row for row in rows if row.filled]
    table = Table(rows, preamble.names(separator), usual="1", hidden_columns=preamble.own_columns)
    return table_words(table, reading, as_typed=True)


def _group_separator(lines: list[Word], mark: str, reading: Reading) -> str | None:
    """The comma of lines such as "Animals: cat, dog". None if they are words and their meanings."""
    if mark not in (": ", " : ", "：") or reading.picks.back_column or reading.picks.hint_column:
        return None
    return next((one for one in ";,，、،" if is_labelled(split_rows(lines[:_FEW_LINES], one))), None)


def _pairs(lines: list[Word], skipped: list[Word], mark: str, gaps: set[int], reading: Reading) -> list[Word]:
    rows = split_pairs(lines, mark)
    if mark in PROSE_MARKS and not reading.picks.named_columns:
        pair = next(row for row in rows if len(row.cells) > 1)
        if any(map(str.isalpha, pair.cells[0])):  # else they are sums
            template = msg(
                "Lines such as '{word}' were kept whole. "
                "Use --column 1 to print only the first part, or --back-column 2 to put the rest on the back.",
                name="maybe-definitions",
            )
            reading.problems.append(
                warning("maybe-definitions", template, pair.where, word=short(mark.join(pair.cells)))
            )
        return listed_words([Word(line.text.strip(), line.where) for line in lines], gaps, reading)
    template = msg("The lines were split into columns at '{separator}'.")
    reading.problems.append(note("split", template, lines[0].where, separator=mark.strip()))
    return table_words(Table(rows, skipped=split_pairs(skipped, mark) if skipped else (), usual="1"), reading)


def _lined_up(rows: list[Row], skipped: list[Word], gaps: set[int], reading: Reading) -> list[Word]:
    """Two columns are likely a word and its meaning. More, with no header, are a long list folded to fit a page."""
    if len(rows) == 1:
        return listed_words(running_words(rows, reading.problems), gaps, reading)
    above = lined_up_rows(skipped) or []
    is_folded = max(len(row.cells) for row in rows) > 2 and find_header([*above, *rows]) is None
    if is_folded and not reading.picks.named_columns:
        template = msg(
            "The wide gaps were taken for columns, and every column was read. Use --column to read only one.",
            name="all-columns",
        )
        reading.problems.append(warning("all-columns", template, rows[0].where))
    return table_words(Table(rows, skipped=above, usual=EVERYTHING if is_folded else None), reading)


def _separated(
    lines: list[Word], skipped: list[Word], separator: str, gaps: set[int], reading: Reading, is_csv: bool
) -> list[Word]:
    if separator == "|":  # a table has bars around its rows too
        skipped, lines = (
            [Word(line.text.strip().removeprefix("|"), line.where) for line in some] for some in (skipped, lines)
        )
    rows = split_rows(lines, separator)
    table = Table(rows, skipped=split_rows(skipped, separator) if skipped else ())
    wide = [len(row.cells) > 1 for row in (*table.skipped[-1:], *rows[:3])]
    is_picked = bool(reading.picks.named_columns) and sum(wide) > 1
    is_prose = separator not in "\t|" and not is_csv and (is_labelled(rows) or are_sentences(rows))
    is_running = is_prose or (is_running_list(rows, separator, is_csv) and not is_picked)
    if not is_running or find_header([*table.skipped, *rows]) is not None:
        return table_words(table, reading)
    check_count(sum(len(row.filled) for row in rows), lines[0].where)
    if len(rows) > 1:
        template = msg(
            "The lines were split into words at each '{separator}'. Put quotes around a phrase that holds one."
        )
        reading.problems.append(note("split", template, rows[0].where, separator=separator))
    return listed_words(running_words(rows, reading.problems), gaps, reading)


def _one_a_line(lines: list[Word], gaps: set[int], reading: Reading, is_csv: bool) -> list[Word]:
    problems = reading.problems
    joined = "\n" + "\n".join([line.text for line in lines]) + "\n"
    if is_csv or joined.count('\n"') * 2 > len(lines) or re.search(r'\n"[^"\n,;]*+[,;][^"\n]*+" *\n', joined):
        words = table_words(Table(split_rows(lines, _NO_SEPARATOR)), reading)
    else:
        if "\n " in joined or "\n\t" in joined:
            lines = without_outline(lines, problems)
        if "\n " in joined or " \n" in joined or not joined.replace("\n", "").isprintable():
            lines = [Word(line.text.strip(), line.where) for line in lines]
        if "#" in joined:
            lines = [_without_remark(line, problems) for line in lines]
        words = _plain_entries([line for line in lines if line.text], gaps, reading)
    if any(separator in joined for separator in SEPARATORS):
        problems += _unsplit(words, {line.where for line in lines if '"' in line.text})
    return words


def _plain_entries(lines: list[Word], gaps: set[int], reading: Reading) -> list[Word]:
    if not lines:
        return []
    picked = reading.picks.column
    header = find_header([Row([line.text], line.where) for line in lines[:15]], picked)
    # In a plain list, a lower-case "word" is just a word.
    if header is not None and (picked or not lines[header].text.islower()):
        return table_words(Table([Row([line.text], line.where) for line in lines]), reading)
    words = listed_words(lines, gaps, reading)
    # Whatever had a number or a bullet of its own is one entry.
    return split_at_spaces(words, reading.problems) if words and words[-1] == lines[-1] else words


def _without_remark(line: Word, problems: list[Problem]) -> Word:
    text, mark, remark = line.text.partition(" # ")
    if mark:
        problems.append(skipped_comment(Word("# " + remark, line.where)))
    elif text.startswith("#") and text[1:2].isalpha():
        template = msg("'{word}' was kept as a word. If it is a comment, put a space after the #.")
        problems.append(note("maybe-comment", template, line.where, word=short(text)))
    return Word(text.strip(), line.where)


def _unsplit(words: list[Word], quoted: set[Where]) -> Iterator[Problem]:
    """Lines that look less like "Paris, Texas" than like several words."""
    several, entity = re.compile(r"[,;|](?![ \d])|[,;](?!\d{3}).*[,;]|[，、；]|: .*, "), re.compile(ENTITY)
    for word in words:
        if several.search(entity.sub("_", word.text[:200])) and word.where not in quoted:
            yield maybe_several(word)
