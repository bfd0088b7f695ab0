"""A game of one's own, once its deck and its tables are read."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from cardgen.core.problems import counted, note
from cardgen.drawing.graphics import Graphic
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
    def __init__(self, root: Node, stacks: Sequence[Stack], icons: Mapping[str, Graphic]) -> None:
        self.root, self.icons = root, icons
        self.stacks = {stack.name: stack for stack in stacks}
        self.resizable = list(self.stacks)
        named = (node.source.beside(node.text) for node in root["icons"].fields.values()) if icons else ()
        self.inputs = [*(file for stack in stacks for file in stack.inputs), *(one for one in named if one.exists())]
        self.own_texts = [OwnText(stack.label, stack.where) for stack in stacks if not stack.label.isascii()]

    def whole_set(self) -> list[str]:
        return list(self.stacks)

    def phrases(self, usual: Phrases) -> Own:
        own = (stack for stack in self.stacks.values() if stack.label != "cards")
        return {f"parts.{one.name}": Name(one.label[:1].upper() + one.label[1:]) for one in own}

    def compositor(self, job: "Job", name: str) -> "Compositor":
        """Makes any one row of a part."""
        from cardgen.games.custom.art.parts import compositor_for

        return compositor_for(job, self.stacks[name], self.icons, bool(self.root.get("title_font")))

    def make(self, job: "Job", wanted: Sequence[str] | None) -> Kit:
        from cardgen.games.custom.art.parts import part_of

        names = wanted or job.chosen(self.whole_set())
        compositors = [self.compositor(job, name) for name in names if name in self.stacks]
        parts = [part_of(compositor) for compositor in compositors]
        summary = [line for part in parts for line in _account(job.say, self.stacks[part.name], part)]
        return Kit(parts, steps=[job.say("assembly.cards")], summary=summary)

    def review(self, job: "Job") -> Findings:
        parts = self.make(job, list(self.stacks)).parts
        template = counted(
            "The part '{name}' makes {count} card, on the template {template}.",
            "The part '{name}' makes {count} cards, on the template {template}.",
        )
        problems = [problem for part in parts for problem in part.problems]
        for part in parts:
            stack = self.stacks[part.name]
            values = {"name": stack.label, "count": len(part.pieces), "template": stack.choice.template.name}
            problems.append(note("cards", template, **values))
        return Findings(problems)

    def replay(self, names: Sequence[str]) -> dict[str, object]:
        return {"parts": {stack.label: stack.replay() for stack in self.stacks.values()}}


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
