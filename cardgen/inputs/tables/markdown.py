"""Markdown tables, whose headings are whatever stands above the rule."""

import re

from cardgen.inputs.tables.names import name_key
from cardgen.inputs.tables.sizes import check_cells
from cardgen.inputs.tables.table import RawTable, Row, gap_between, reordered

_RULE = r"(?=.*\|)[ \t]*\|? *:?-+:? *(?:[|+] *:?-+:? *)*\|?\s*"


def markdown_table(lines: list[Row]) -> RawTable | None:
    """All the text's tables as one, or None if it has no ruled table."""
    texts = [line.text.strip() for line in lines]
    rules = {index for index, text in enumerate(texts) if "-" in text and re.fullmatch(_RULE, text[:2000])}
    heads = {index - 1 for index in rules if index and "|" in texts[index - 1]}
    if not heads:
        return None
    check_cells(sum(text.count("|") for text in texts), lines[0].where)
    first = min(heads)
    headings = own = _cells(texts[first])
    rows = []
    for index, (line, text) in enumerate(zip(lines, texts, strict=True)):
        row = Row(_cells(text), line.where)
        # A table drawn in a terminal may have a rule under every row. A second table starts after other lines.
        starts_block = index == first or texts[index - 1][0] not in "|+" or gap_between(lines[index - 1], line)
        if index in heads and starts_block:
            own = row.cells
            rows.append(Row(headings, line.where, "headings"))
        elif index in rules or re.fullmatch(r"[-+=\s]+", text):
            rows.append(Row([text], line.where, "syntax"))
        elif "|" not in text or index < first:
            rows.append(beside_list(Row([text], line.where), is_above=index < first))
        else:
            is_shuffled = own != headings and sorted(map(name_key, own)) == sorted(map(name_key, headings))
            rows.append(reordered(row, own, headings) if is_shuffled else row)
    return RawTable("", [row for row in rows if row.filled])


def beside_list(line: Row, is_above: bool) -> Row:
    """Text outside a table or a list may be a stray word, unless it reads as a heading or a sentence."""
    is_prose = is_above or line.text.startswith(("#", "**")) or line.text.endswith((".", ":", "!", "?", "。"))
    return line._replace(kind="outside" if is_prose else "title")


def _cells(text: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", re.sub(r"^\||(?<!\\)\|$", "", text))
    return [cell.replace("\\|", "|").strip() for cell in cells]
