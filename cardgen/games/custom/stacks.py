"""One part of a deck that is made from a table: its rows, its template, and how the two are matched."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Any, cast

from cardgen.core import limits
from cardgen.core.geometry import Size
from cardgen.core.problems import CardgenError, Problem, Where, error, msg, raise_errors, warning
from cardgen.games.custom.cards import NOT_A_COLOUR, Card, cards_of
from cardgen.games.custom.choosing import Slotting, choose
from cardgen.games.custom.colours import Kind, colour_named, kind_key, kinds_of
from cardgen.games.custom.deck_format import RECORDED_PLACE, is_recorded
from cardgen.games.custom.headings import known_headings, roles_of, stem
from cardgen.games.custom.picture_files import PictureFiles
from cardgen.games.custom.templates.reading import find_template
from cardgen.games.custom.templates.template import TOKEN, Template, bundled_template
from cardgen.inputs.nodes import Node
from cardgen.inputs.pictures import Picture, read_picture, read_pictures
from cardgen.inputs.sources import Source
from cardgen.inputs.tables import Column, Picks, Table, read_table, table_from_nodes, table_of
from cardgen.inputs.words.titles import without_total
from cardgen.pieces.record import Shape

_LARGEST_TOKEN = 30.0


@dataclass(frozen=True, eq=False)
class Stack:
    name: str
    """As `--only` and file names have it."""
    label: str
    """As the deck has it."""
    where: Where
    table: Table
    choice: Slotting
    cards: list[Card]
    size: Size
    kinds: Mapping[str, Kind]
    files: PictureFiles
    table_file: Source | None
    back_text: str = ""
    back_picture: Picture | None = None
    may_run_on: bool = True
    has_markup: bool = True
    shape: Shape = "rectangle"

    @property
    def has_backs(self) -> bool:
        return self.back_text.lower() != "none"

    @property
    def is_tokens(self) -> bool:
        return self.shape != "rectangle" or self.choice.template.name == TOKEN or max(self.size) <= _LARGEST_TOKEN

    @property
    def inputs(self) -> list[Source]:
        names = {value.text for card in self.cards for value in card.slots.get("picture", ()) if value.text}
        others = (self.table_file, self.back_picture and self.back_picture.source, *map(self.files.find, sorted(names)))
        return [*(source for source in others if source), *self.choice.template.files]

    def replay(self) -> dict[str, object]:
        """Entries that make the same cards whatever becomes of the table. They hold only what is printed."""

        def key(column: Column) -> str:
            return f"{column.name} #{column.place + 1}"

        template, slots = self.choice.template, self.choice.slots
        used = sorted({column.place: key(column) for some in slots.values() for column in some}.items())
        printed = {
            value.where[:2] for card in self.cards if card.copies for some in card.slots.values() for value in some
        }
        rows = (row for row in self.table.rows if row.where[:2] in printed)
        return {
            "rows": [{name: row.shown(place) for place, name in used} for row in rows],
            "fields": {slot: [key(column) for column in some] for slot, some in slots.items()},
            "template": PurePath(template.name).name,
            "size": f"{self.size.width:.10g}x{self.size.height:.10g}",
            "shape": self.shape,
            "colours": {name: kind.colour for name, kind in self.kinds.items()},
            **({"back": self.back_text} if self.back_text else {}),
            "overflow": "continue" if self.may_run_on else "refuse",
            "markup": "usual" if self.has_markup else "none",
        }


def read_stack(name: str, label: str, part: Node, icons: Collection[str], problems: list[Problem]) -> Stack:
    """Raises CardgenError if it cannot go on. `icons` are the names of the deck's own."""
    table, template, source, files = find_table(part, problems)
    choice = choose(table, template, _fields(part), files.may_be_one)
    if is_recorded(part):
        slots = {slot: tuple(map(_as_first_headed, some)) for slot, some in choice.slots.items()}
        choice = choice._replace(slots=slots)
    found: list[Problem] = []
    cards = cards_of(table, choice, found)
    raise_errors(found)
    problems += found
    _refuse_by_count(cards, table.where)
    back = part.get("back")
    return Stack(
        name,
        label,
        part.where if part.line else table.where,
        table,
        choice,
        cards,
        _size(part, choice.template),
        _kinds(part, table, choice, icons, problems),
        files,
        source,
        back_text=back.text if back and isinstance(back.value, str) else "",
        back_picture=read_picture(back["picture"], problems) if back and isinstance(back.value, dict) else None,
        may_run_on=not part.get("overflow") or part["overflow"].text == "continue",
        has_markup=not part.get("markup") or part["markup"].text == "usual",
        shape=_shape(part),
    )


def find_table(part: Node, problems: list[Problem]) -> tuple[Table, Template | None, Source | None, PictureFiles]:
    """With the template, unless the table is to choose it; the table's file; and the pictures around that."""
    template = find_template(part["template"]) if part.get("template") else None
    problems += template.problems if template else ()
    file = part["table"].get("file") if part.get("table") else None
    source = file.source.beside(file.text) if file else None
    if template is None and source and source.children() is not None:
        template = bundled_template("pairs")
    if template is None and _shape(part) != "rectangle":
        template = bundled_template(TOKEN)
    table = _table(part, source, template, problems)
    files = PictureFiles(source or part.source)
    return table, template, source, files


def too_many_cards(where: Where) -> Problem:
    template = msg(
        "This makes more than {limit} cards. Use fewer copies, or print it in batches with --where.",
        name="too-many-cards",
    )
    return error("too-many-cards", template, where, limit=limits.CARDS)


def _fields(part: Node) -> Mapping[str, Node]:
    """A recorded run names every slot, so what the deck has gained since is passed over."""
    fields = part["fields"].fields if part.get("fields") else {}
    return {slot: node for slot, node in fields.items() if not (is_recorded(part) and node.line)}


def _as_first_headed(column: Column) -> Column:
    return column._replace(name=RECORDED_PLACE.sub("", f" {column.name}").strip())


def _table(part: Node, source: Source | None, template: Template | None, problems: list[Problem]) -> Table:
    rows = part.get("rows")
    if rows and source and rows.line and rows.source == part["table"].source:
        raise CardgenError(error("table", msg("A part takes either 'table' or 'rows'. Remove one."), rows.where))
    if rows:
        table = table_from_nodes(rows.items)
    elif source is None:
        message = msg("'{key}' needs a 'table' with its file, or 'rows'. Add one.")
        raise CardgenError(error("missing-key", message, part.where, key=part.field))
    elif not source.exists() and part["table"]["file"].line:
        file, message = (
            part["table"]["file"],
            msg("There is no table '{typed}'. Give its path from this deck's folder."),
        )
        raise CardgenError(error("missing-file", message, file.where, typed=file.text[:200]))
    elif source.children() is not None:
        table = _of_photos(part["table"]["file"], source, problems)
    else:
        given: Any = part["table"].plain()
        table = _of_file(source, Picks.from_mapping(given), template, problems)
    if len(table.rows) > limits.CARD_ROWS:
        message = msg(
            "The table has more than {limit} rows. Split it, or pick some with --where.", name="too-many-rows"
        )
        raise CardgenError(error("too-many-rows", message, table.where, limit=limits.CARD_ROWS))
    return table


def _of_file(source: Source, picks: Picks, template: Template | None, problems: list[Problem]) -> Table:
    table, found = read_table(source, picks, [*known_headings(), *(template.slots if template else ())])
    if picks.headings is None and picks.skip is None and _starts_with_headings(table):
        table, found = read_table(source, picks._replace(headings=table.skip_through(table.rows[0].where)))
    # Sheets often end with the sum of their copies.
    rows = without_total(table, [])
    message = msg("This row was taken for a total, so it makes no card. If it is one, move it further up.")
    problems += [*found, *(warning("total", message, row.where) for row in table.rows[len(rows) :])]
    return replace(table, rows=rows)


def _starts_with_headings(table: Table) -> bool:
    """Cards seldom have three columns and no headings, so one slot's name is sign enough."""
    first = table.rows[0].filled if table.rows and not table.headings else []
    return len(first) > 2 and all(map(stem, first)) and any(roles_of(cell)[1] for cell in first)


def _of_photos(named: Node, folder: Source, problems: list[Problem]) -> Table:
    start = len(PurePath(folder.name).parts) - 1
    paths = (PurePath(*PurePath(one.source.name).parts[start:]) for one in read_pictures(named, problems))
    table = table_of(["picture"], ([path.as_posix()] for path in paths), Where(folder.name))
    raise_errors(problems)
    return table


def _refuse_by_count(cards: list[Card], where: Where) -> None:
    count = sum(card.copies for card in cards)
    if count > limits.CARDS:
        raise CardgenError(too_many_cards(where))
    if not count:
        template = msg(
            "No row makes a card. Give a row some text and at least one copy, or check --where and --field.",
            name="no-cards",
        )
        raise CardgenError(error("no-cards", template, where))


def _shape(part: Node) -> Shape:
    return cast(Shape, part["shape"].text.lower()) if part.get("shape") else "rectangle"


def _size(part: Node, template: Template) -> Size:
    if not (typed := part.get("size")):
        return template.size
    try:
        return template.size_of(typed.text)
    except CardgenError as refusal:
        raise CardgenError(*(problem.at(typed.where) for problem in refusal.problems)) from None


def _kinds(
    part: Node, table: Table, choice: Slotting, icons: Collection[str], problems: list[Problem]
) -> dict[str, Kind]:
    """Rows that are left out count too, so that a kind looks the same in every batch."""
    colours = part["colours"].fields if part.get("colours") else {}
    names = {name for column in choice.slots["kind"] for name in table.values(column.place)}
    names |= {name for name, node in colours.items() if is_recorded(part) and not node.line}
    keys, chosen = {kind_key(name) for name in names}, {}
    for name, node in colours.items():
        if not (colour := colour_named(node.text)):
            problems.append(error("colour", NOT_A_COLOUR, node.where, typed=node.text))
        elif kind_key(name) in keys:
            chosen[kind_key(name)] = colour
        else:
            template = msg("No card is of the kind '{typed}', so this colour is not used. Check the slot 'kind'.")
            problems.append(warning("kind", template, node.where, typed=name))
    return kinds_of(names, chosen, icons)
