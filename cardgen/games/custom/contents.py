"""A game of one's own, once its deck and its tables are read."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from cardgen.core.problems import counted, note
from cardgen.drawing.graphics import Graphic
from cardgen.games.custom.boxes.choice import PARTS_OF, is_small
from cardgen.games.custom.colours import kinds_as_before
from cardgen.games.custom.deck_format import EARLIER
from cardgen.games.custom.extras import BoardPicture, Extras
from cardgen.games.custom.patches.ledger import KEY, Ledger
from cardgen.games.custom.stacks import Stack
from cardgen.inputs.nodes import Node
from cardgen.inputs.tables import Column
from cardgen.language.phrases import Name, Own, Phrases
from cardgen.pieces.game import Contents, Kit
from cardgen.pieces.inspection import Findings
from cardgen.pieces.personal import OwnText
from cardgen.typesetting.spacing import space_between

if TYPE_CHECKING:
    from cardgen.games.custom.art.faces import Compositor
    from cardgen.pieces.job import Job
    from cardgen.pieces.parts import Part

_STEPS = {"cards": "cards", "poster": "board", "leaflet": "rules", "net": "box"}
_MAKES = {
    "cards": counted(
        "The part '{name}' makes {count} card, on the template {template}.",
        "The part '{name}' makes {count} cards, on the template {template}.",
    ),
    "tokens": counted(
        "The part '{name}' makes {count} token, on the template {template}.",
        "The part '{name}' makes {count} tokens, on the template {template}.",
    ),
    "tiles": counted(
        "The part '{name}' makes {count} tile, on the template {template}.",
        "The part '{name}' makes {count} tiles, on the template {template}.",
    ),
}


class OwnGame(Contents):
    def __init__(self, root: Node, stacks: Sequence[Stack], icons: Mapping[str, Graphic], extras: Extras) -> None:
        self.root, self.icons, self.extras = root, icons, extras
        self.earlier = Ledger.read(root[EARLIER].plain(), root[EARLIER].where) if root.get(EARLIER) else None
        """The run that this is a patch to."""
        self.stacks = {stack.name: self._in_earlier_colours(stack) for stack in stacks}
        self._named: list[Stack | BoardPicture] = [*stacks, *extras.boards.values()]
        self.resizable = [part.name for part in self._named]
        self.optional_parts = PARTS_OF[extras.box.kind]
        named = (node.source.beside(node.text) for node in root["icons"].fields.values()) if icons else ()
        self.inputs = [*(file for stack in stacks for file in stack.inputs), *(one for one in named if one.exists())]
        self.inputs += extras.inputs
        self.own_texts = [OwnText(one.label, one.where) for one in self._named if not one.label.isascii()]

    def _in_earlier_colours(self, stack: Stack) -> Stack:
        if not (self.earlier and (design := self.earlier.designs.get(stack.name))):
            return stack
        given = self.root["parts"][stack.label].get("colours")
        return replace(
            stack, kinds=kinds_as_before(stack.kinds, design.kinds, given.fields if given else (), self.icons)
        )

    def whole_set(self) -> list[str]:
        return [*self.stacks, *self.extras.part_names]

    def phrases(self, usual: Phrases) -> Own:
        own = (part for part in self._named if part.label != "cards")
        names = {f"parts.{one.name}": Name(one.label[:1].upper() + one.label[1:]) for one in own}
        return {**names, "summary.checked": usual.find("patch.checked")} if self.earlier else {**names}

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
        # With several parts, a flag could mean any of them, and is refused.
        accounts = (
            _account(job.say, self.stacks[one.name], one, len(self.stacks) == 1) for one in parts if one.name in names
        )
        summary = [line for account in accounts for line in account]
        kit = Kit(parts)
        if not set(names) <= set(self.stacks):
            from cardgen.games.custom.boxed_set import boxed_set

            kit = boxed_set(job, self.extras, self.icons, names, parts, compositors)
        kit = self._recorded(
            job, kit._replace(summary=summary), [one for one in compositors if one.stack.name in names]
        )
        is_needed = {"cards": job.is_cut_by_hand, "shapes": not job.options.cutter}
        steps = dict.fromkeys(step for step in map(_step, kit.parts) if is_needed.get(step, True))
        return kit._replace(steps=[job.say(f"assembly.{step}") for step in steps])

    def _recorded(self, job: "Job", kit: Kit, compositors: "Sequence[Compositor]") -> Kit:
        """With a ledger of all that it holds; and as a patch, if it follows another run."""
        from cardgen.games.custom.patches.stock import Stocktaker

        taker = Stocktaker(job, self.root["icons"].fields if self.icons else {})
        designs = {one.stack.name: taker.design(one) for one in compositors}
        items = [item for one in compositors for item in taker.cards(one, designs[one.stack.name])]
        items += [taker.other(part, self.extras) for part in kit.parts if part.name not in designs]
        if not self.earlier:
            ledger = Ledger(1, job.title, job.options.ink, designs, [item.held for item in items])
            return kit._replace(record={KEY: ledger._asdict()})
        from cardgen.games.custom.boxed_set import cover_of
        from cardgen.games.custom.patches.patch import patched

        # A part that the deck no longer has leaves the game, unless only some parts are being printed.
        names = {part.name for part in kit.parts}
        earlier = {one.part for one in self.earlier.held}
        aside = (earlier if job.options.parts else earlier - self.earlier.designs.keys() | {*self.whole_set()}) - names
        return patched(job, kit, items, designs, self.earlier, aside, cover_of(job, self.extras, self.icons))

    def review(self, job: "Job") -> Findings:
        parts = self.make(job, self.whole_set()).parts
        problems = [problem for part in parts for problem in part.problems]
        for part in parts[: len(self.stacks)]:
            stack = self.stacks[part.name]
            values = {"name": stack.label, "count": len(part.pieces), "template": stack.choice.template.name}
            problems.append(note("cards", _MAKES[_kind_of(part)], **values))
        return Findings(problems)

    def replay(self, names: Sequence[str]) -> dict[str, object]:
        parts = {stack.label: stack.replay() for stack in self.stacks.values()}
        earlier = {EARLIER: self.earlier._asdict()} if self.earlier else {}
        return {"parts": parts, "box": self.extras.box.replay(), **earlier}


def _step(part: "Part") -> str:
    """Of putting it together."""
    return "shapes" if part.is_shaped else {"slip": "slip", "box": "tuck"}.get(part.name, _STEPS[part.form])


def _kind_of(part: "Part") -> str:
    return "cards" if not part.is_tokens else "tokens" if is_small(part.size) else "tiles"


def _account(say: Phrases, stack: Stack, part: "Part", has_flags: bool) -> Iterator[str]:
    """What was chosen and what was left out, each with the flag that changes it if the deck `has_flags`."""

    def listed(columns: Sequence[Column], between: str) -> str:
        return between.join(column.name or str(column.place + 1) for column in columns)

    def line(phrase: str, flag: str, **values: object) -> str:
        said, hint = say(f"summary.{phrase}", **values), say(f"summary.flags.{flag}")
        return said + space_between(said, hint) + hint if has_flags else said

    template, slots, left_out = stack.choice
    name = say(f"parts.{part.name}")
    yield line(_kind_of(part), "template", part=name, count=len(part.pieces), template=template.name)
    filled = sorted((columns[0].place, slot) for slot, columns in slots.items() if columns)
    yield "  " + line("slots", "slots", slots=", ".join(f"{slot}={listed(slots[slot], '+')}" for _, slot in filled))
    if left_out:
        yield "  " + line("left_out", "left_out", columns=listed(left_out, ", "))
