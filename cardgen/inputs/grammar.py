"""Rules for the shape of a deck. The same rules check a file and write the JSON Schema, so the two cannot drift."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardgen.core.problems import Problem, counted, error, msg, unknown
from cardgen.inputs.nodes import Node

Schema = dict[str, object]
_MOST_STRAY_KEYS = 100  # looking for what each was meant to be is slow


class Rule(ABC):
    kind: type = str

    def admit(self, node: Node, problems: list[Problem]) -> bool:
        """Whether the node can be used. A mapping loses its faulty entries, so that the rest can still be read."""
        if isinstance(node.value, self.kind):
            return self._admit(node, problems)
        problems.append(_wrong_kind(node, self.kind))
        return False

    @abstractmethod
    def _admit(self, node: Node, problems: list[Problem]) -> bool: ...

    @abstractmethod
    def schema(self) -> Schema: ...


class Text(Rule):
    def __init__(self, longest: int = 100, pattern: str | None = None, example: str = "") -> None:
        self.longest, self.pattern, self.example = longest, pattern, example

    def _admit(self, node: Node, problems: list[Problem]) -> bool:
        if not node.text.strip():
            problems.append(_wrong_kind(Node(None, node.source, node.line, node.field), str))
        elif len(node.text) > self.longest:
            template = msg("'{key}' is longer than {limit} characters. Shorten it.", name="too-long")
            problems.append(error("too-long", template, node.where, key=node.field, limit=self.longest))
        elif self.pattern and not re.fullmatch(self.pattern, node.text):
            problems.append(self.unlike(node, self.example))
        else:
            return True
        return False

    def unlike(self, node: Node, example: str) -> Problem:
        template = msg("'{typed}' cannot be used for '{key}'. Write it like {example}.", name="value")
        return error("value", template, node.where, typed=node.text, key=node.field, example=example)

    def schema(self) -> Schema:
        if self.pattern:
            return {"type": "string", "pattern": f"^({self.pattern})$"}
        # An editor reads 007 and NO as a number and a boolean; cardgen keeps them as text.
        return {"type": ["string", "number", "boolean"], "maxLength": self.longest}


class Whole(Rule):
    def __init__(self, least: int, most: int) -> None:
        self.least, self.most = least, most

    def _admit(self, node: Node, problems: list[Problem]) -> bool:
        if re.fullmatch("[0-9]{1,20}", node.text) and self.least <= node.number <= self.most:
            return True
        template = msg("'{key}' must be a whole number from {least} to {most}, not '{typed}'.", name="number")
        values = {"key": node.field, "least": self.least, "most": self.most, "typed": node.text[:40]}
        problems.append(error("number", template, node.where, **values))
        return False

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


class Decimal(Rule):
    def __init__(self, least: float, most: float) -> None:
        self.least, self.most = least, most

    def _admit(self, node: Node, problems: list[Problem]) -> bool:
        typed = node.text.removesuffix("%")
        if (
            re.fullmatch(r"-?([0-9]{1,9}(\.[0-9]{0,20})?|\.[0-9]{1,20})", typed)
            and self.least <= float(typed) <= self.most
        ):
            node.value = typed
            return True
        template = msg("'{key}' must be a number from {least} to {most}, not '{typed}'.")
        values = {"key": node.field, "least": self.least, "most": self.most, "typed": node.text[:40]}
        problems.append(error("number", template, node.where, **values))
        return False

    def schema(self) -> Schema:
        return {"type": "number", "minimum": self.least, "maximum": self.most}


class Anything(Rule):
    """A mapping that is left to whoever reads it."""

    kind = dict

    def _admit(self, node: Node, problems: list[Problem]) -> bool:
        return True

    def schema(self) -> Schema:
        return {"type": "object"}


class Choice(Rule):
    def __init__(self, *choices: str) -> None:
        self.choices = choices

    def _admit(self, node: Node, problems: list[Problem]) -> bool:
        if node.text.lower() in self.choices:
            node.value = node.text.lower()
            return True
        problems.append(unknown("choice", node.text, self.choices, node.where))
        return False

    def schema(self) -> Schema:
        return {"enum": list(self.choices)}


class ListOf(Rule):
    kind = list

    def __init__(self, item: Rule | None, least: int, most: int) -> None:
        """With no rule for them, the items are left to whoever reads them."""
        self.item, self.least, self.most = item, least, most

    def _admit(self, node: Node, problems: list[Problem]) -> bool:
        if not self.least <= len(node.items) <= self.most:
            template = counted(
                "'{key}' has {count} item. It needs {least} to {most}.",
                "'{key}' has {count} items. It needs {least} to {most}.",
                name="item-count",
            )
            values = {"key": node.field, "count": len(node.items), "least": self.least, "most": self.most}
            problems.append(error("item-count", template, node.where, **values))
            return False
        before = len(problems)
        if self.item:
            for item in node.items:
                self.item.admit(item, problems)
        return len(problems) == before

    def schema(self) -> Schema:
        items = self.item.schema() if self.item else {"type": ["string", "number", "boolean", "null"]}
        return {"type": "array", "items": items, "minItems": self.least, "maxItems": self.most}


class Entry(NamedTuple):
    rule: Rule
    help: str


class Fields(Rule):
    kind = dict

    def __init__(self, entries: Mapping[str, Entry], required: Sequence[str] = ()) -> None:
        """`required` is for mappings that never merge; `lacking` serves those that do."""
        self.entries, self.required = entries, required

    def _admit(self, node: Node, problems: list[Problem]) -> bool:
        if not _has_room(node, len(self.entries) + _MOST_STRAY_KEYS, problems):
            node.value = {}
            return False
        missing = lacking(node, self.required)
        is_misspelt = not node.fields.keys() <= self.entries.keys()
        kept = {}
        for key, child in node.fields.items():
            if key not in self.entries:
                problems.append(unknown("unknown-key", key, self.entries, child.where))
            elif self.entries[key].rule.admit(child, problems):
                kept[key] = child
        problems += [] if is_misspelt else missing
        node.value = kept
        return all(key in kept for key in self.required)

    def schema(self) -> Schema:
        properties = {key: {"description": entry.help, **entry.rule.schema()} for key, entry in self.entries.items()}
        required = {"required": list(self.required)} if self.required else {}
        return {"type": "object", "properties": properties, "additionalProperties": False, **required}


class MappingOf(Rule):
    """A mapping whose keys the deck chooses."""

    kind = dict

    def __init__(self, value: Rule, most: int) -> None:
        self.value, self.most = value, most

    def _admit(self, node: Node, problems: list[Problem]) -> bool:
        if not _has_room(node, self.most, problems):
            return False
        node.value = {key: child for key, child in node.fields.items() if self.value.admit(child, problems)}
        return True

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": self.value.schema(), "maxProperties": self.most}


class Either(Rule):
    """One rule for each of text, a list and a mapping."""

    kind = object

    def __init__(self, *rules: Rule) -> None:
        self.rules = rules

    def _admit(self, node: Node, problems: list[Problem]) -> bool:
        rule = next((rule for rule in self.rules if isinstance(node.value, rule.kind)), self.rules[0])
        return rule.admit(node, problems)

    def schema(self) -> Schema:
        return {"anyOf": [rule.schema() for rule in self.rules]}


def lacking(node: Node, keys: Sequence[str]) -> list[Problem]:
    template = msg("'{key}' is missing. Add it.", name="missing-entry")
    prefix = f"{node.field}." if node.field else ""
    return [error("missing-key", template, node.where, key=prefix + key) for key in keys if key not in node.fields]


def _has_room(node: Node, most: int, problems: list[Problem]) -> bool:
    if len(node.fields) > most:
        template = msg("'{key}' has more than {limit} entries. Remove some.")
        problems.append(error("item-count", template, node.where, key=node.field or node.source.name, limit=most))
    return len(node.fields) <= most


def _wrong_kind(node: Node, kind: type) -> Problem:
    if node.value is None:
        return error(
            "empty",
            msg("'{key}' has no value. Give it one, or remove the line.", name="empty"),
            node.where,
            key=node.field,
        )
    if kind is list:
        return error("kind", msg("'{key}' must be a list, like [a, b]."), node.where, key=node.field)
    if kind is dict:
        return error("kind", msg("'{key}' must hold indented 'name: value' lines."), node.where, key=node.field)
    template = msg("'{key}' must be a single value. If it has a colon or brackets in it, put it in quotes.")
    return error("kind", template, node.where, key=node.field)
