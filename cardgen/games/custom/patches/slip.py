"""The page that goes with a patch: what to take out of the game, and what to put in."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.games.common.cover import Cover
from cardgen.games.common.leaflet import Item, leaflet
from cardgen.games.custom.patches.ledger import Held
from cardgen.games.custom.patches.version_mark import mark_of
from cardgen.games.custom.rules.items import BODY, HEADINGS, LISTED, LeafletText, Manner
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Part
from cardgen.pieces.personal import Personal
from cardgen.typesetting.rich_text import as_typed

_LARGEST = 4.3  # 12 points
_IN_ONE_COLUMN = 15  # lines


def slip(job: Job, cover: Cover, version: int, removed: Sequence[Held], added: Sequence[Held]) -> Part:
    say = job.say
    has_parts = len({one.part for one in (*removed, *added)}) > 1
    opening = (
        say("patch.marks", mark=mark_of(version)) if added else "" if removed else say("patch.same", version=version)
    )
    items: list[Item] = []
    for heading, held in (("take_out", removed), ("put_in", added)):
        if held:
            *lines, last = _list(job, held, has_parts, version)
            if len(lines) < _IN_ONE_COLUMN:
                lines = [line._replace(manner=line.manner._replace(holds_next=True)) for line in lines]
            items += [_text(job, say.upper(f"patch.{heading}"), HEADINGS[0]), *lines, last]
    items += [_text(job, opening, BODY._replace(style="italic", before=0.6))] if opening else []
    cover = cover._replace(tagline=say("patch.version", version=version))
    return leaflet(replace(job, personal=Personal()), "slip", cover, items, _LARGEST)


def _list(job: Job, held: Sequence[Held], has_parts: bool, newest: int) -> Iterator[LeafletText]:
    counts = Counter[tuple[str, str, int]]()
    for one in held:
        counts[one.part, one.name, one.version] += one.copies
    for part in dict.fromkeys(one.part for one in held):
        title = job.say(f"parts.{part}") if isinstance(job.say.find(f"parts.{part}"), str) else part
        lines = sorted((key for key in counts if key[0] == part), key=lambda key: (key[1].casefold(), key[2]))
        if has_parts:
            yield _text(job, title, HEADINGS[1])
        for key in lines:
            _, name, version = key
            mark = f" · {mark_of(version)}" if 1 < version < newest and name != title else ""
            yield _text(job, job.look.directed(f"{counts[key]} × {name or job.say('patch.blank')}{mark}"), LISTED)


def _text(job: Job, words: str, manner: Manner) -> LeafletText:
    """A card that has left the game may have been in a font that has left with it."""
    if job.setter.missing(words):
        words = "".join("?" if job.setter.missing(letter) else letter for letter in words)
    return LeafletText(as_typed(" ".join(words.split())), manner)
