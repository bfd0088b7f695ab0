"""The deck of a game of one's own, and what it means."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from cardgen.core import bundled
from cardgen.core.options import Options
from cardgen.core.problems import CardgenError, Problem, error, has_errors, msg
from cardgen.games.custom.deck_format import EARLIER, ENTRIES, is_recorded
from cardgen.inputs.grammar import lacking
from cardgen.inputs.nodes import Node
from cardgen.language.messages import said
from cardgen.pieces.forms import Section
from cardgen.pieces.game import Bench, Contents, Game

if TYPE_CHECKING:
    from cardgen.pieces.inspection import Inspector

_TAKEN_NAMES = ("guide", "slip", "rules", "box", "box-lid", "box-base", "complete", "essential", "reprint", "pre-cut")


class Custom(Game):
    name = "custom"
    entries = ENTRIES
    theme = "letterpress"
    part_names = ("cards",)
    personal_keys = (EARLIER,)
    orders_hold_the_rest = True
    form = (Section("cards", entries=("parts", "rules", "box")),)
    icon = "table"

    def resolve(self, layer: Node, inherited: Node) -> list[Problem]:
        """A table is always a mapping, so that flags and other decks can add to it."""
        problems: list[Problem] = []
        for label, part in layer["parts"].fields.items() if layer.get("parts") else ():
            if (table := part.get("table")) and isinstance(table.value, str):
                part.fields["table"] = replace(table, value={"file": table})
            if is_recorded(part):
                problems += _keep_own_template(part, _of_tables(inherited).get(label))
        return problems

    def entries_from(self, options: Options, root: Node) -> dict[str, object]:
        from cardgen.games.custom.flags import entries_of_flags

        return entries_of_flags(options, list(_of_tables(root)))

    def read(self, root: Node, language: str, broken: Collection[str]) -> tuple[Contents | None, list[Problem]]:
        from cardgen.drawing.graphics import find_graphic
        from cardgen.games.custom.contents import OwnGame
        from cardgen.games.custom.extras import read_extras
        from cardgen.games.custom.stacks import read_stack

        problems: list[Problem] = []
        icons, stacks = {}, []
        named = root["icons"].fields if root.get("icons") else {}
        for name, node in named.items():
            try:
                icons[name] = find_graphic(node.text, node.source, node.where)
            except CardgenError as refusal:
                problems += refusal.problems
        if "parts" in broken:  # what is left of a part would only be blamed for what it has lost
            return None, problems
        if not (root.get("parts") and root["parts"].fields):
            return None, [*problems, *lacking(replace(root, value={}), ["parts"])]
        names = part_names(list(root["parts"].fields))
        for label, part in _of_tables(root).items():
            try:
                stacks.append(read_stack(names[label], label, part, named, problems))
            except CardgenError as refusal:
                problems += refusal.problems
        extras = read_extras(root, names, named, problems)
        return None if has_errors(problems) else OwnGame(root, stacks, icons, extras), problems

    def inspector(self) -> "type[Inspector]":
        from cardgen.games.custom.checks import CardInspector

        return CardInspector

    def check_own_file(self, top: Node) -> Sequence[Problem] | None:
        from cardgen.games.custom.templates.reading import read_template

        is_template = (front := top.get("front")) and isinstance(front.value, dict)
        return read_template(top.source, top.source.name).problems if is_template else None

    def choices(self, language: str) -> Mapping[str, Mapping[str, str]]:
        from cardgen.games.custom.templates.template import bundled_template, template_names

        about = {name: bundled_template(name).entry("about") for name in template_names()}
        return {"template": {name: said(msg(line), language) for name, line in about.items()}}

    def form_catalogue(self) -> Mapping[str, Any]:
        from cardgen.games.custom.bench import offered

        return offered()

    def form_examples(self, language: str) -> Mapping[str, Mapping[str, object]]:
        from cardgen.games.custom.bench import examples

        return examples(language)

    def names_of_parts(self, labels: list[str]) -> Mapping[str, str]:
        return part_names(labels)

    def bench(self, part: Node, name: str, contents: Contents | None) -> Bench | None:
        from cardgen.games.custom.bench import CardBench

        return None if part.get("board") else CardBench(part, name, contents)

    def previewed(self, contents: Contents) -> Contents:
        from cardgen.games.custom.contents import OwnGame
        from cardgen.games.custom.previewing import Previewed

        assert isinstance(contents, OwnGame)
        return Previewed(contents.root, list(contents.stacks.values()), contents.icons, contents.extras)


def _of_tables(root: Node) -> Mapping[str, Node]:
    parts = root["parts"].fields if root.get("parts") else {}
    return {label: part for label, part in parts.items() if not part.get("board")}


def _keep_own_template(recorded: Node, current: Node | None) -> list[Problem]:
    """A record names a user's template, but only the deck or the flag can say where it is."""
    name = recorded["template"].text if recorded.get("template") else ""
    if not name or name in bundled.names("templates", ".yaml"):
        return []
    del recorded.fields["template"]
    if current and current.get("template") and PurePath(current["template"].text).name == name:
        return []
    template = msg("The recorded run used '{typed}'. Give the same {flag} again.")
    return [error("no-run", template, typed=name, flag="--template")]


def part_names(labels: list[str]) -> dict[str, str]:
    """For each of the deck's names, one that is safe in a PDF, a command and a file's name."""
    names: dict[str, str] = {}
    for place, label in enumerate(labels, 1):
        plain = unicodedata.normalize("NFKD", label.casefold()).encode("ascii", "ignore").decode()
        name = "-".join(re.findall("[a-z0-9]+", plain))[:40]
        name = name if name[:1].isalpha() else f"part-{name or place}"
        while name in (*_TAKEN_NAMES, *names.values()):
            name += f"-{place}"
        names[label] = name
    return names


GAME = Custom()
