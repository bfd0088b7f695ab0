"""Picks a template for a table, and a column for each of its slots: by headings first, and then by contents."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from cardgen.core.problems import CardgenError, Problem, error, msg, raise_errors, unknown
from cardgen.games.custom.colours import colour_named
from cardgen.games.custom.headings import NOTES, roles_of, stem
from cardgen.games.custom.templates.elements import slot_name
from cardgen.games.custom.templates.template import TOKEN, Template, bundled_template
from cardgen.inputs.nodes import Node
from cardgen.inputs.tables import Column, Table

SEVERAL = ("list", "stats")
"""The slots that take several columns."""
UNSEEN = ("copies", "kind", "colour")
"""Every template has these, whether or not it shows them."""
USUAL = ("copies", "group", "picture", "colour", "title", "text", "back", "flavour", "kind", "cost", "value", *SEVERAL)
"""The slots that headings and contents fill, in the order in which they choose."""
_ALSO = {"text": "question"}
_NUMBER = re.compile(r"[^\w]{0,2}\d[\d\s.,/]*\w{0,3}\W?")
_SUFFIX = re.compile(r"\.[A-Za-z]{2,4}($|\?)")
_TICKS = {"x", "✓", "✔", "true", "false", "y", "n", "-", "✗"}
_SHORT, _LONG = 60, 450  # characters
_MOST_STATS, _MOST_IN_A_GROUP, _MOST_KINDS = 10, 10, 10
_SAMPLE = 50


class Slotting(NamedTuple):
    template: Template
    slots: Mapping[str, tuple[Column, ...]]
    """Every slot of the template, with the columns that fill it."""
    left_out: tuple[Column, ...]


class _Candidate:
    """A column, and what its heading and its cells suggest."""

    def __init__(self, column: Column, table: Table, is_picture: Callable[[str], bool]) -> None:
        self.column, self._is_picture = column, is_picture
        self.cells = [cell for row in table.rows if (cell := row.shown(column.place))]
        self.roles, self.is_sure = roles_of(column.name)
        if len(self.roles) > 1 and not self.is_numbers:  # "Nombre" is a count in French, and a name in Spanish
            self.roles = tuple(role for role in self.roles if role != "copies")
        self.length = sum(map(len, self.cells)) / (len(self.cells) or 1)

    def mostly(self, test: Callable[[str], object]) -> bool:
        sample = self.cells[:: len(self.cells) // _SAMPLE + 1]
        return 2 * sum(bool(test(cell)) for cell in sample) > len(sample)

    @cached_property
    def is_numbers(self) -> bool:
        return self.mostly(_NUMBER.fullmatch)

    @cached_property
    def is_pictures(self) -> bool:
        """Names with no suffix count only under a heading that may mean pictures."""
        if "picture" in self.roles:
            return (self.is_sure and len(self.roles) == 1) or self.mostly(self._is_picture)
        return self.mostly(lambda cell: _SUFFIX.search(cell) and self._is_picture(cell))

    @cached_property
    def is_printable(self) -> bool:
        """Whether its contents may earn it a slot."""
        is_aside = {NOTES, "copies"} & set(self.roles) or self.is_pictures or self.suits("colour")
        is_ticks = {cell.casefold() for cell in self.cells} <= _TICKS
        return not (is_aside or is_ticks or self.mostly(lambda cell: cell.startswith(("http://", "https://"))))

    @property
    def repeats(self) -> int:
        return max(Counter(self.cells).values(), default=0)

    def suits(self, slot: str) -> bool:
        if slot == "picture":
            return self.is_pictures
        if slot not in self.roles and _ALSO.get(slot) not in self.roles:
            return False
        if slot == "group":
            return 1 < self.repeats <= _MOST_IN_A_GROUP
        if slot == "colour":
            return self.mostly(colour_named)
        is_other = self.is_numbers and (len(self.roles) > 1 or not self.is_sure)
        return not (is_other and slot in ("title", "text", "kind", "flavour"))


def choose(
    table: Table, template: Template | None, fields: Mapping[str, Node], is_picture: Callable[[str], bool]
) -> Slotting:
    """`fields` overrule it, by slot. Raises CardgenError for a slot or a column that is not there."""
    columns = [_Candidate(column, table, is_picture) for column in table.columns]
    shown = [one for one in columns if one.cells and one.column.place not in table.hidden_columns]
    problems: list[Problem] = []
    given = {slot_name(slot): _named_columns(slot, node, table, problems) for slot, node in fields.items()}
    template = template or bundled_template(_template_for(shown, given))
    names = list(dict.fromkeys([*template.slots, *UNSEEN]))
    problems += [
        unknown("field", slot, names, node.where) for slot, node in fields.items() if slot_name(slot) not in names
    ]
    for slot, node in template.slots.items():
        if slot not in given and slot not in USUAL:
            given[slot] = tuple(one.column for one in columns if slot_name(one.column.name) == slot)[:1]
            if not given[slot]:
                message = msg(
                    "No column is headed '{typed}'. Add one, or name another with --field '{typed}=COLUMN'.",
                    name="no-such-heading",
                )
                problems.append(error("column", message, node.where, typed=slot))
    raise_errors(problems)
    if template.name == TOKEN:  # it has too little room to take a spare column for its back
        given = {"back": (), **_by_headings(shown, ["back"], given)}
    slots = _filled(shown, names, given)
    used = {column.place for some in slots.values() for column in some}
    left_out = tuple(one.column for one in columns if one.cells and one.column.place not in used)
    return Slotting(template, {slot: slots.get(slot, ()) for slot in names}, left_out)


def _named_columns(slot: str, node: Node, table: Table, problems: list[Problem]) -> tuple[Column, ...]:
    picks = [one for one in (node.items if isinstance(node.value, list) else [node]) if one.text.lower() != "none"]
    if len(picks) > 1 and slot_name(slot) in USUAL and slot_name(slot) not in SEVERAL:
        template = msg("The slot '{slot}' takes one column. Only list and stats take several.")
        problems.append(error("field", template, node.where, slot=slot))
    found = []
    for pick in picks:
        try:
            found.append(table.column(pick.text, "--field"))
        except CardgenError as refusal:
            problems += [problem.at(pick.where) if pick.line else problem for problem in refusal.problems]
    return tuple(found)


def _template_for(columns: Sequence[_Candidate], given: Mapping[str, tuple[Column, ...]]) -> str:
    headed = _by_headings(columns, [slot for slot in USUAL if slot != "stats"], given)
    has = {slot for slot, some in headed.items() if some}
    aside = {one.place for slot in ("group", "kind", "copies", "picture") for one in headed.get(slot, ())}
    main = [one for one in columns if one.is_printable and one.column.place not in aside and not _only_counts(one)]
    longest = max((len(cell) for one in main for cell in one.cells), default=0)
    words = [one for one in main if not one.is_numbers]
    is_prose = "text" in has or any(one.length > _SHORT for one in main)
    is_question = any("question" in one.roles or one.mostly(lambda cell: cell[-1] in "?？؟") for one in main)
    if "list" in has:
        return "forbidden"
    if ("group" in has and "back" in has) or (is_question and ("back" in has or len(main) == 2)):
        return "quiz"
    if "back" in has:
        return "flash"
    if len(main) <= 1 and not has & {"cost", "value", "stats"}:
        return "prompt" if "picture" not in has else "flash" if main else "pairs"
    if not is_prose and not has & {"cost", "flavour"}:
        if len(main) == 2 and "value" not in has and not given.get("stats"):
            return "flash"
        is_a_list = len(words) == len(main) > 3 and not any(one.column.name for one in main)
        return "forbidden" if is_a_list else "stats" if len(main) > 2 or given.get("stats") else "game"
    is_for_play = has & {"picture", "flavour"} or ("cost" in has and all(one.length < _LONG / 2 for one in main))
    return "reference" if not is_for_play and (longest > _LONG or len(words) > 4) else "game"


def _only_counts(candidate: _Candidate) -> bool:
    return candidate.column.place == 0 and candidate.column.counts_rows


def _by_headings(
    columns: Sequence[_Candidate], slots: Collection[str], given: Mapping[str, tuple[Column, ...]]
) -> dict[str, tuple[Column, ...]]:
    filled = dict(given)
    for is_sure in (True, False):
        for slot in (slot for slot in USUAL if slot in slots and slot not in filled):
            found = [one.column for one in _free(columns, filled) if one.is_sure >= is_sure and one.suits(slot)]
            if slot == "list" and not is_sure:
                found = found or _numbered(_free(columns, filled))
            if found and slot != "stats":
                filled[slot] = tuple(found if slot in SEVERAL else found[:1])
    return filled


def _numbered(columns: Sequence[_Candidate]) -> list[Column]:
    """Such as "Clue 1", "Clue 2" and "Clue 3"."""
    words = [one for one in columns if re.search(r"\d\W*$", one.column.name) and not one.is_numbers]
    stems = Counter(stem(one.column.name) for one in words if one.length < _SHORT / 2)
    return [one.column for one in words if stems[stem(one.column.name)] > 2]


def _free(columns: Sequence[_Candidate], filled: Mapping[str, tuple[Column, ...]]) -> list[_Candidate]:
    taken = {column.place for some in filled.values() for column in some}
    return [one for one in columns if one.column.place not in taken]


def _filled(
    columns: Sequence[_Candidate], slots: Collection[str], given: Mapping[str, tuple[Column, ...]]
) -> dict[str, tuple[Column, ...]]:
    filled = _by_headings(columns, slots, given)
    for slot in ("title", "text", "back", "kind", "list", "stats"):
        if slot in slots and slot not in filled:
            free = [one for one in _free(columns, filled) if one.is_printable]
            is_bare = not any(filled.get(name) for name in ("title", "text", "picture"))
            free = [one for one in free if not _only_counts(one)] or (free if is_bare else [])
            filled[slot] = tuple(one.column for one in _by_contents(slot, free, slots))
    return filled


def _by_contents(slot: str, free: list[_Candidate], slots: Collection[str]) -> list[_Candidate]:
    words = [one for one in free if not one.is_numbers]
    short = [one for one in free if one.length <= _SHORT]
    match slot:
        case "title":
            return ([one for one in short if one in words] or (short if "text" in slots else free))[:1]
        case "text" if "back" in slots or "title" not in slots:
            return (words or free)[:1] if "back" in slots else sorted(free, key=lambda one: -one.length)[:1]
        case "text":
            return sorted(words, key=lambda one: -one.length)[:1]
        case "back":
            return (words or free)[:1]
        case "kind" if "list" not in slots:
            few = (one for one in words if len(set(one.cells)) <= min(_MOST_KINDS, len(one.cells) / 3))
            return [one for one in few if one.length < _SHORT / 3][:1]
        case "list":
            return short
        case "stats":  # a card for play has room only for a few figures
            return [one for one in short if one.is_numbers][:4] if "cost" in slots else short[:_MOST_STATS]
    return []
