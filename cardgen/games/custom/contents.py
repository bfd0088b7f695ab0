"""A game of one's own, once its deck and its tables are read."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from cardgen.core.problems import counted, note
from cardgen.drawing.graphics import Graphic
from cardgen.games.custom.boxes.choice import PARTS_OF
from cardgen.games.custom.extras import Board, Extras
from cardgen.games.custom.stacks import Stack
from cardgen.inputs.nodes import Node
from cardgen.inputs.tables import Column
from cardgen.language.phrases import Name, Own, Phrases
from cardgen.pieces.game import Contents, Kit
from cardgen.pieces.inspection import Findings
from cardgen.pieces.personal import OwnText

if TYPE_CHECKING:
    from cardgen.games.custom.art.faces import Compositor
    from cardgen.pieces.job import Job
    from cardgen.pieces.parts import Part


class OwnGame(Contents):
    def __init__(self, root: Node, stacks: Sequence[Stack], icons: Mapping[str, Graphic], extras: Extras) -> None:
        self.root, self.icons, self.extras = root, icons, extras
        self.stacks = {stack.name: stack for stack in stacks}
        self._named: list[Stack | Board] = [*stacks, *extras.boards.values()]
        self.resizable = [part.name for part in self._named]
        self.optional_parts = PARTS_OF[extras.box.kind]
        named = (node.source.beside(node.text) for node in root["icons"].fields.values()) if icons else ()
        self.inputs = [*(file for stack in stacks for file in stack.inputs), *(one for one in named if one.exists())]
        self.inputs += extras.inputs
        self.own_texts = [OwnText(one.label, one.where) for one in self._named if not one.label.isascii()]

    def whole_set(self) -> list[str]:
        return [*self.stacks, *self.extras.part_names]

    def phrases(self, usual: Phrases) -> Own:
        own = (part for part in self._named if part.label != "cards")
        return {f"parts.{one.name}": Name(one.label[:1].upper() + one.label[1:]) for one in own}

    def compositor(self, job: "Job", name: str) -> "Compositor":
        """Makes any one row of a part."""
        from cardgen.games.custom.art.parts import compositor_for

        return compositor_for(job, self.stacks[name], self.icons)

    def make(self, job: "Job", wanted: Sequence[str] | None) -> Kit:
        from cardgen.games.custom.art.parts import part_of

        names = wanted or job.chosen(self.whole_set())
        # The rules list every piece and the box holds them all, whichever are being printed.
        needs_all = not set(names) <= set(self.resizable)
        compositors = [self.compositor(job, name) for name in self.stacks if needs_all or name in names]
        parts = [part_of(compositor) for compositor in compositors]
        summary = [line for one in parts if one.name in names for line in _account(job.say, self.stacks[one.name], one)]
        if set(names) <= set(self.stacks):
            return Kit(parts, steps=[job.say("assembly.cards")] if job.is_cut_by_hand else [], summary=summary)
        from cardgen.games.custom.boxed_set import boxed_set

        return boxed_set(job, self.extras, self.icons, names, parts, compositors)._replace(summary=summary)

    def review(self, job: "Job") -> Findings:
        parts = self.make(job, self.whole_set()).parts
        template = counted(
            "The part '{name}' makes {count} card, on the template {template}.",
            "The part '{name}' makes {count} cards, on the template {template}.",
        )
        problems = [problem for part in parts for problem in part.problems]
        for part in parts[: len(self.stacks)]:
            stack = self.stacks[part.name]
            values = {"name": stack.label, "count": len(part.pieces), "template": stack.choice.template.name}
            problems.append(note("cards", template, **values))
        return Findings(problems)

    def replay(self, names: Sequence[str]) -> dict[str, object]:
        parts = {stack.label: stack.replay() for stack in self.stacks.values()}
        return {"parts": parts, "box": self.extras.box.replay()}


def _account(say: Phrases, stack: Stack, part: "Part") -> Iterator[str]:
    """What was chosen and what was left out, each with the flag that changes it."""

    def listed(columns: Sequence[Column], between: str) -> str:
        return between.join(column.name or str(column.place + 1) for column in columns)

    template, slots, left_out = stack.choice
    yield say("summary.template", part=say(f"parts.{part.name}"), count=len(part.pieces), template=template.name)
    filled = sorted((columns[0].place, slot) for slot, columns in slots.items() if columns)
    yield "  " + say("summary.slots", slots=", ".join(f"{slot}={listed(slots[slot], '+')}" for _, slot in filled))
    if left_out:
        yield "  " + say("summary.left_out", columns=listed(left_out, ", "))
