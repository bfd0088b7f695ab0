"""A deck that is previewed at every keystroke. Only the rows that have changed since the last time are set again."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.core.problems import Problem
from cardgen.games.custom.art.faces import Compositor, Made
from cardgen.games.custom.cards import Card
from cardgen.games.custom.colours import kind_key
from cardgen.games.custom.contents import OwnGame
from cardgen.games.custom.stacks import Stack
from cardgen.inputs.sources import MemoryFile
from cardgen.pieces.game import Kit
from cardgen.pieces.job import Job

_SPARE_ROWS = 1_000
"""So many rows that are no longer in the table may pile up before all are forgotten."""


class _Memory:
    def __init__(self, settings: object, compositor: Compositor) -> None:
        self.settings, self._compositor, self._make = settings, compositor, compositor.make
        self.made: dict[object, tuple[Card, Made]] = {}
        _ = compositor.shared_back
        self._problems_of_back = list(compositor.lettering.problems)
        compositor.make = self._remembered  # type: ignore[method-assign]

    def compositor_for(self, stack: Stack) -> Compositor:
        self._compositor.stack, self._compositor.printed = stack, []
        self._compositor.lettering.problems = list(self._problems_of_back)
        return self._compositor

    def _remembered(self, card: Card) -> Made:
        kinds = self._compositor.stack.kinds
        texts = tuple((slot, one.heading, one.text) for slot, some in card.slots.items() for one in some)
        key = texts, tuple(kinds.get(kind_key(one.text)) for one in card.slots.get("kind", ()))
        if key not in self.made:
            self.made[key] = card, self._make(card)
        before, made = self.made[key]
        return made._replace(problems=[_moved(problem, before, card) for problem in made.problems])


def _moved(problem: Problem, before: Card, now: Card) -> Problem:
    """A row that has only moved looks the same, but its problems must name its new place."""
    cells = ((old, new) for slot, some in now.slots.items() for old, new in zip(before.slots[slot], some, strict=True))
    places = {old.where: new.where for old, new in cells} | {before.where: now.where}
    values = {**problem.values, "row": now.row} if "row" in problem.values else problem.values
    return replace(problem, where=places.get(problem.where, problem.where), values=values)


_memories: dict[str, _Memory] = {}
"""By the deck's name for each part."""


class Previewed(OwnGame):
    """The claims of its faces may name rows as they were numbered before, so its PDFs are only to be looked at."""

    def compositor(self, job: Job, name: str) -> Compositor:
        stack, settings = self.stacks[name], self._settings(job, self.stacks[name])
        for gone in _memories.keys() - self.root["parts"].fields.keys():
            del _memories[gone]
        memory = _memories.get(stack.label)
        if not memory or memory.settings != settings or len(memory.made) > 2 * len(stack.table.rows) + _SPARE_ROWS:
            memory = _memories[stack.label] = _Memory(settings, super().compositor(job, name))
        return memory.compositor_for(stack)

    def _recorded(self, job: Job, kit: Kit, compositors: Sequence[Compositor]) -> Kit:
        """No later run is held against a preview, so it needs no ledger."""
        return super()._recorded(job, kit, compositors) if self.earlier else kit

    def _settings(self, job: Job, stack: Stack) -> object:
        """All that a card's look depends on, besides its row."""
        parts, source = self.root["parts"].fields, self.root.source
        deck = {key: node.plain() for key, node in self.root.fields.items() if key not in ("parts", "rules", "box")}
        own = parts[stack.label].fields
        part = {key: node.plain() for key, node in own.items() if key not in ("table", "rows", "template", "fields")}
        tables = (one["table"].get("file") for one in parts.values() if one.get("table"))
        apart = {node.source.beside(node.text).name for node in (self.root.get("rules"), *tables) if node}
        files = source.files if isinstance(source, MemoryFile) else {}
        others = {name: data for name, data in files.items() if name not in apart}
        folder = stack.table_file and stack.table_file.beside(".").name
        return deck, part, stack.choice.template.name, job.options._replace(parts=()), others, folder
