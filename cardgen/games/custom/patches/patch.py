"""Holds a game's pieces against those of an earlier run, and keeps only what is to be printed."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.core.problems import Problem, Where, msg, note, warning
from cardgen.games.common.cover import Cover
from cardgen.games.custom.patches.ledger import KEY, Design, Held, Ledger
from cardgen.games.custom.patches.slip import slip
from cardgen.games.custom.patches.stock import StockItem
from cardgen.games.custom.patches.version_mark import with_mark
from cardgen.pieces.game import Kit
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Part


class Changes(NamedTuple):
    kept: list[Held]
    added: list[StockItem]
    removed: list[Held]


def changes_from(earlier: Sequence[Held], items: Sequence[StockItem], version: int) -> Changes:
    """Where there are too many copies of a card, the oldest stay."""
    pool: dict[str, list[Held]] = defaultdict(list)
    for one in sorted(earlier, key=lambda one: one.version):
        pool[one.digest].append(one)
    kept, added = [], []
    for held, pieces in items:
        lacking, alike = held.copies, pool[held.digest]
        while lacking and alike:
            found = alike.pop(0)
            taken = min(lacking, found.copies)
            kept.append(held._replace(copies=taken, version=found.version))
            alike[:0] = [found._replace(copies=found.copies - taken)] if found.copies > taken else []
            lacking -= taken
        if lacking:
            extra = pieces[: len(pieces) // held.copies * lacking]
            added.append(StockItem(held._replace(copies=lacking, version=version), extra))
    return Changes(kept, added, [one for alike in pool.values() for one in alike])


def patched(
    job: Job,
    kit: Kit,
    items: Sequence[StockItem],
    designs: Mapping[str, Design],
    earlier: Ledger,
    aside: Collection[str],
    cover: Cover,
) -> Kit:
    """`aside` are the earlier run's parts that this one does not print. They stay as they are."""
    version = earlier.version + 1
    kept, added, removed = changes_from([one for one in earlier.held if one.part not in aside], items, version)
    new = [item.held for item in added]
    held = [*(one for one in earlier.held if one.part in aside), *kept, *new]
    all_designs = {**{name: one for name, one in earlier.designs.items() if name in aside}, **designs}
    version = version if added or removed else earlier.version
    ledger = Ledger(version, job.title, job.options.ink if added else earlier.ink, all_designs, held)
    parts = [part for whole in kit.parts if (part := _only(job, whole, added, version)).pieces]
    counts = {"added": sum(one.copies for one in new), "removed": sum(one.copies for one in removed)}
    return kit._replace(
        parts=[*parts, slip(job, cover, version, removed, new)],
        problems=[*kit.problems, *_mismatches(job, earlier, designs, kept, new)],
        record={**kit.record, KEY: ledger._asdict()},
        summary=[
            *kit.summary,
            job.say(f"patch.{'summary' if added or removed else 'same'}", version=version, **counts),
        ],
    )


def _only(job: Job, part: Part, added: Sequence[StockItem], version: int) -> Part:
    pieces = [piece for held, some in added if held.part == part.name for piece in some]
    part = replace(part, pieces=[piece._replace(number=number) for number, piece in enumerate(pieces, 1)])
    return with_mark(job, part, version) if part.form == "cards" else part


def _mismatches(
    job: Job, earlier: Ledger, designs: Mapping[str, Design], kept: Sequence[Held], new: Sequence[Held]
) -> list[Problem]:
    template = msg(
        "No card of the part '{name}' is as it was. If you did not mean that, give the earlier title, back, template, "
        "size and theme again."
    )
    redrawn = (designs.keys() & earlier.designs.keys()) - {one.part for one in kept}
    problems = [note("all-changed", template, name=name) for name in sorted(redrawn)]
    if kept and new and earlier.ink != job.options.ink:
        template = msg(
            "The earlier cards were made with --ink {ink}, so the backs of these will stand out.", name="other-ink"
        )
        problems.append(warning("other-ink", template, Where(field="ink"), ink=earlier.ink))
    return problems
