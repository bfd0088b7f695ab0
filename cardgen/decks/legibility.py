"""Warns of a user's own text that shrinks past reading, on any piece."""

import re
from collections.abc import Iterable
from dataclasses import replace

from cardgen.core.geometry import POINTS_PER_MM
from cardgen.core.problems import Problem, msg, warning
from cardgen.decks.loading import LoadedDeck
from cardgen.language.phrases import GAP
from cardgen.pieces.claims import word_in
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Part

_FACES_MEASURED = 400  # of one part: those beyond are numbered copies, such as keys


def small_text(deck: LoadedDeck, job: Job, parts: Iterable[Part]) -> list[Problem]:
    """One warning for each text, about the part on which it is smallest. Word cards measure their own words."""
    if not deck.own_texts:
        return []
    from cardgen.drawing.measuring import MeasuringPen

    small = []
    for part in (part for part in parts if not part.is_always_legible):
        pen = MeasuringPen(job.look)
        faces = {id(face): face for piece in part.pieces for _, face in piece.faces() if word_in(face.claims) is None}
        for face in list(faces.values())[:_FACES_MEASURED]:
            face.draw(pen)
        small += [(size, _plain(job, label), part.name) for label, size in pen.too_small.items()]
    problems = []
    template = msg("'{word}' prints at only {points:.1f} pt on the {part}, too small to read. Shorten it.")
    for text, where in deck.own_texts:
        longest = _plain(job, max(GAP.split(text)[::2], key=len))
        pattern = re.compile(rf"(?<!\w){re.escape(longest)}(?!\w)" if len(longest) < 8 else re.escape(longest))
        if longest and (hits := [one for one in small if pattern.search(one[1])]):
            size, _, name = min(hits)
            shown = text if len(text) <= 60 else f"{text[:59]}…"
            problems.append(warning("small-text", template, where, word=shown, points=size * POINTS_PER_MM, part=name))
    return problems


def _plain(job: Job, text: str) -> str:
    return " ".join(job.upper(text).casefold().split())


def personal_problems(deck: LoadedDeck, job: Job) -> list[Problem]:
    """What a build would say of the deck's own text and pictures. The word lists have been looked at already."""
    if not (deck.own_texts or any(deck.personal) or deck.contents.inputs):
        return []
    names = [name for name in deck.contents.whole_set() if name not in ("words", "pictures")]
    parts = deck.contents.make(replace(job, options=job.options._replace(seed=0, count=1)), names).parts
    return [*(problem for part in parts for problem in part.problems), *small_text(deck, job, parts)]
