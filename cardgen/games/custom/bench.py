"""One table of a deck as the studio works on it: its slots, one row's card, and that card on every template."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from cardgen.core.problems import CardgenError
from cardgen.games.custom.cards import Card, cards_of
from cardgen.games.custom.choosing import SEVERAL, UNSEEN, Slotting, choose
from cardgen.games.custom.colours import kind_key, kinds_of
from cardgen.games.custom.contents import OwnGame
from cardgen.games.custom.deck_format import PART
from cardgen.games.custom.previewing import Previewed
from cardgen.games.custom.stacks import Stack, find_table
from cardgen.games.custom.templates.elements import slot_name
from cardgen.games.custom.templates.template import Template, bundled_template, template_names
from cardgen.inputs.grammar import Fields
from cardgen.inputs.nodes import Node
from cardgen.inputs.tables import Row
from cardgen.language.phrases import Phrases
from cardgen.pieces.game import Bench, Contents

_COMMONEST = ("game", "flash", "quiz", "prompt", "reference", "stats", "forbidden", "pairs", "token")


class CardBench(Bench):
    def __init__(self, part: Node, name: str, contents: Contents | None) -> None:
        self._game = contents if isinstance(contents, OwnGame) else None
        self._stack = self._game.stacks[name] if self._game else None
        if self._stack:
            self._fields = part["fields"].fields if part.get("fields") else {}
            self.table, self._choice = self._stack.table, self._stack.choice
            return
        # The table and its slots are just what a deck with faults needs to show.
        Fields(PART).admit(part, [])
        self._fields = part["fields"].fields if part.get("fields") else {}
        self.table, template, _, files = find_table(part, [])
        try:
            found = {slot: node for slot, node in self._fields.items() if self._has_column(node)}
            self._choice = choose(self.table, template, found, files.may_be_one)
        except CardgenError:
            self._choice = choose(self.table, template, {}, files.may_be_one)

    def values(self) -> dict[str, object]:
        template, slots, left_out = self._choice
        kinds = self._stack.kinds if self._stack else {}
        typed = {kind_key(text): text for column in slots["kind"] for text in self.table.values(column.place)}
        return {
            "template": template.name,
            "slots": [[slot, [column.place for column in columns]] for slot, columns in slots.items()],
            "left_out": [column.place for column in left_out],
            "lost": [slot for slot, node in self._fields.items() if not self._has_column(node)],
            "kinds": [[text, kinds[key].colour] for key, text in typed.items() if key in kinds],
        }

    def _has_column(self, pick: Node) -> bool:
        return not isinstance(pick.value, str) or pick.text.lower() == "none" or bool(self.table.find_column(pick.text))

    def of_row(self, row: Row) -> Contents | None:
        if not (self._game and self._stack and (cards := self._cards_of(row, self._choice))):
            return None
        return Previewed(self._game.root, [replace(self._stack, cards=cards)], self._game.icons, self._game.extras)

    def samples(self) -> Iterator[tuple[str, Contents]]:
        if not (self._game and self._stack):
            return
        own = self._choice.template
        for template in [*map(bundled_template, template_names()), *([] if own.is_bundled else [own])]:
            with suppress(CardgenError):
                if (stack := self._first_card_on(template, self._stack)).cards:
                    yield template.name, OwnGame(self._game.root, [stack], self._game.icons, self._game.extras)

    def _first_card_on(self, template: Template, stack: Stack) -> Stack:
        fields = {slot: node for slot, node in self._fields.items() if slot_name(slot) in _slots_of(template)}
        choice = choose(self.table, template, fields, stack.files.may_be_one)
        if choice.slots["kind"] != stack.choice.slots["kind"]:
            names = (name for column in choice.slots["kind"] for name in self.table.values(column.place))
            stack = replace(stack, kinds=kinds_of(names, {}, ()))
        return replace(stack, choice=choice, cards=self._cards_of(self.table.rows[0], choice)[:1], size=template.size)

    def _cards_of(self, row: Row, choice: Slotting) -> list[Card]:
        """One copy of the row's card, with the other rows of its group. It may have a twin."""
        group = [column.place for column in choice.slots.get("group", ()) if row.shown(column.place)]
        rows = [row]
        if group and row in self.table.rows:
            rows = [one for one in self.table.rows if one.shown(group[0]).casefold() == row.shown(group[0]).casefold()]
        return [card._replace(copies=1) for card in cards_of(replace(self.table, rows=rows), choice, [])]


def _slots_of(template: Template) -> list[str]:
    return list(dict.fromkeys([*template.slots, *UNSEEN]))


def offered() -> Mapping[str, object]:
    names = dict.fromkeys([*_COMMONEST, *template_names()])
    return {"templates": {name: _slots_of(bundled_template(name)) for name in names}, "slots_with_several": SEVERAL}


def examples(language: str) -> dict[str, dict[str, object]]:
    say = Phrases(language, "examples")
    found: dict[str, dict[str, object]] = {}
    for template in say.names("examples"):
        lines = str(say.find(f"examples.{template}.table")).splitlines()
        headings, *rows = ([cell.strip() for cell in line.split("|")] for line in lines)
        part = {"template": template, "rows": [dict(zip(headings, row, strict=True)) for row in rows]}
        found[say(f"examples.{template}.name")] = {"parts": {"cards": part}}
    return found
