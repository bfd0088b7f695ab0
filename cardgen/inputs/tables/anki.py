"""A text file exported from Anki, which describes itself in its first lines."""

import re

from cardgen.core.problems import Problem, Where, msg, note
from cardgen.inputs.tables.separators import find_separator
from cardgen.inputs.tables.splitting import NO_SEPARATOR, decoded_entities, split_rows
from cardgen.inputs.tables.table import RawTable, Row

_KEYS = r"separator|html|columns|tags|deck|notetype|if matches|match scope|(?:tags|deck|notetype|guid) column"
_SETTING = rf'(?i)"?#({_KEYS}):(.*)'
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
# The hint follows "::". One cloze may hold another, so this finds the innermost.
_CLOZE = r"\{\{c[\d,]+::((?:(?!::|\{\{|\}\}).)*+)(?:::(?:(?!\{\{|\}\}).)*+)?\}\}"
_MOST_COLUMNS = 1_000
_MOST_NESTED = 10
_SEARCHED_LINES = 15


def anki_table(
    text: str, start: Where, lines: list[Row], separator: str | None, problems: list[Problem]
) -> RawTable | None:
    """None if the text has none of Anki's settings."""
    found = [re.match(_SETTING, line.cells[0]) for line in lines[:_SEARCHED_LINES]]
    length = max((number for number, setting in enumerate(found, 1) if setting), default=0)
    if not length:
        return None
    settings = {setting[1].lower(): setting[2] for setting in found if setting}
    template = msg("The settings at the top show a file from Anki, so each note's first field is its word.")
    problems.append(note("anki", template, Where(start.file)))
    notes = [line.cells[0] for line in lines[length:]]
    typed = settings.get("separator", "")
    declared = _SEPARATORS.get(typed.strip(' \t,;"').lower(), typed if len(typed) == 1 else None)
    # A spreadsheet may have saved the file again, with another separator.
    is_used = declared and any(declared in line for line in notes)
    separator = separator or (declared if is_used else find_separator(notes, True, False)) or NO_SEPARATOR
    has_html = settings.get("html", "").strip().lower().startswith("true")
    rows = []
    for row in split_rows(text, start, separator):
        if row.where <= lines[length - 1].where:
            rows.append(row._replace(kind="syntax" if "#" in row.text else "title"))
        elif row.cells[0].startswith("#") and len(row.cells) == 1:
            rows.append(row._replace(kind="comment"))
        elif any(cells := [_shown(cell, has_html) for cell in row.cells]):
            rows.append(row._replace(cells=cells))
    own = _own_columns(settings)
    headings = [own.get(place, "") for place in range(max(own, default=-1) + 1)]
    if "columns" in settings:
        headings = [name.strip(' "') for name in settings["columns"].split(separator, _MOST_COLUMNS)]
    return RawTable("", rows, "anki", headings, hidden_columns=set(own))


def _own_columns(settings: dict[str, str]) -> dict[int, str]:
    """Those in which Anki keeps a note's deck, tags and so on, rather than its fields."""
    numbers = {key: re.match(r" *([1-9][0-9]{0,2})\b", value) for key, value in settings.items() if " column" in key}
    return {int(number[1]) - 1: key.split()[0] for key, number in numbers.items() if number}


def _shown(field: str, has_html: bool) -> str:
    """The text of a note's field, without its tags, its sounds and the braces of a cloze."""
    if has_html:
        broken = re.sub(r"(?i)(?:<(?:br|/?div|/?p|/?li)\b[^<>]*>)+", "\n", field)
        field = decoded_entities(re.sub(r"</?[a-zA-Z][^<>]*>", "", broken)).replace("\xa0", " ")
    field = re.sub(r"\[sound:[^\[\]]*\]", "", field)
    for _ in range(_MOST_NESTED if "{{" in field else 0):
        field = re.sub(_CLOZE, r"\1", field)
    return field.strip()
