"""What each card holds: a table's cells, by slot."""

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cardgen.core import limits
from cardgen.core.problems import NOWHERE, Problem, Where, error, msg, warning
from cardgen.games.custom.colours import colour_named, kind_key

if TYPE_CHECKING:
    from cardgen.games.custom.choosing import Slotting
    from cardgen.inputs.tables import Column, Row, Table

_COUNT = re.compile(r"[x×]? ?(\d{1,9})(?:[.,]0{1,2})? ?[x×]?")
_ONE_OF_A_LIST = re.compile(r"[^,;\n、，،]+")
_FAILED_FORMULA = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!)")
_MOST_FAULTS = 20
NOT_A_COLOUR = msg("'{typed}' is not a colour. Write it like navy or \"#a66\".")


class Value(NamedTuple):
    text: str
    heading: str = ""
    where: Where = NOWHERE
    column: str = ""
    """Its letter. Words that come from no cell have none."""
    row: int = 0
    """As a spreadsheet numbers it, which is not its line if a cell above has several."""

    @property
    def column_name(self) -> str:
        return f"{self.column} ({self.heading})" if self.heading else self.column


class Card(NamedTuple):
    """One row, or the rows of one group."""

    slots: Mapping[str, tuple[Value, ...]]
    """One value for each of the slot's columns; or in a group, for each row. A value may be blank."""
    copies: int = 1
    where: Where = NOWHERE
    """Of its first row."""
    rows: int = 1

    @property
    def row(self) -> int:
        return next((value.row for some in self.slots.values() for value in some), 0)

    def text(self, slot: str) -> str:
        return next((value.text for value in self.slots.get(slot, ())), "")

    def shared_text(self, slot: str, item: int | None) -> str:
        """That of one of a group's rows; or with None, that which they all have."""
        texts = [value.text for value in self.slots.get(slot, ())]
        distinct = set(texts if item is None else texts[item : item + 1])
        return distinct.pop() if len(distinct) == 1 else ""

    @property
    def name(self) -> str:
        first = self.text("title") or self.text("text") or self.text("picture")
        words = " ".join(first.split())
        return words if len(words) <= 40 else f"{words[:39]}…"

    def with_slot(self, slot: str, text: str) -> "Card":
        return self._replace(slots={**self.slots, slot: (Value(text, where=self.where),)})

    def of_rows(self, start: int, end: int) -> "Card":
        slots = {slot: some[start:end] if len(some) == self.rows else some for slot, some in self.slots.items()}
        return self._replace(slots=slots, rows=end - start)

    def twin(self, slot: str) -> "Card":
        if not self.text(slot):
            return self
        kept = {name: self.slots[name] for name in ("kind", "colour") if name in self.slots}
        return self._replace(slots={**kept, "title": self.slots[slot]})


def cards_of(table: "Table", choice: "Slotting", problems: list[Problem]) -> list[Card]:
    """In the order of the rows, with those that have no copies. The rows of a group make one, where the first is."""
    groups: dict[object, list[Card]] = {}
    faults: list[Problem] = []
    for row in table.rows:
        card = _card(row, choice, faults)
        if any(value.text for slot, some in card.slots.items() if slot not in ("copies", "group") for value in some):
            groups.setdefault(kind_key(card.text("group")).removesuffix(".0") or len(groups), []).append(card)
        elif card.copies and card.text("copies"):
            groups[len(groups)] = [card]  # blank cards, to write on
        else:
            template = msg("Row {row} has nothing for any slot, so it makes no card.")
            faults += [warning("empty-row", template, row.where, row=card.row)] if card.copies else []
    problems += faults[:_MOST_FAULTS] + [one for one in faults[_MOST_FAULTS:] if one.severity == "error"][:1]
    cards = [_joined(rows) for rows in groups.values()]
    if twin := choice.template.entry("twin"):
        return [one for card in cards for one in (card, card.twin(twin.casefold()))]
    return cards


def _card(row: "Row", choice: "Slotting", problems: list[Problem]) -> Card:
    slots = {slot: tuple(_value(row, one) for one in columns) for slot, columns in choice.slots.items() if columns}
    for value in (value for some in slots.values() for value in some if len(value.text) > limits.CELL_LENGTH):
        template = msg("This cell is longer than the limit of {limit} characters. Shorten it, or split its row.")
        problems.append(error("too-long", template, value.where, limit=limits.CELL_LENGTH))
    for value in (value for some in slots.values() for value in some if _FAILED_FORMULA.fullmatch(value.text)):
        template = msg("This cell's formula failed, so the card says {typed}. Mend it in the spreadsheet.")
        problems.append(warning("formula", template, value.where, typed=value.text))
    for value in (value for value in slots.get("colour", ()) if value.text and not colour_named(value.text)):
        problems.append(warning("colour", NOT_A_COLOUR, value.where, typed=value.text[:40]))
    if len(listed := slots.get("list", ())) == 1:
        slots["list"] = tuple(listed[0]._replace(text=one.strip()) for one in _ONE_OF_A_LIST.findall(listed[0].text))
    return Card(slots, _copies(slots["copies"][0], problems) if "copies" in slots else 1, row.where)


def _value(row: "Row", column: "Column") -> Value:
    address = row.address(column.place)
    cell = f"{address} ({column.name})" if column.name else address
    where = row.where._replace(cell=cell) if row.where.line else row.where
    letters = address.rstrip("0123456789")
    return Value(row.shown(column.place), column.name, where, letters, int(address.removeprefix(letters) or 0))


def _copies(value: Value, problems: list[Problem]) -> int:
    found = _COUNT.fullmatch(value.text.lower() or "1")
    if found and int(found[1]) <= limits.COPIES:
        return int(found[1])
    template = msg(
        "'{typed}' is not a number of copies. Write one from 0 to {limit}, or use --field copies=none.", name="copies"
    )
    problems.append(error("copies", template, value.where, typed=value.text[:40], limit=limits.COPIES))
    return 0


def _joined(rows: Sequence[Card]) -> Card:
    """A group has as many copies as its first row says. A later row with none is left out of it."""
    kept = [row for row in rows if row.copies] or rows[:1]
    if len(kept) == 1:
        return kept[0]
    slots = {slot: tuple(value for row in kept for value in row.slots[slot]) for slot in kept[0].slots}
    return kept[0]._replace(slots=slots, rows=len(kept))
