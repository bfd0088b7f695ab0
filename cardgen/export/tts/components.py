"""Decides what each part of a printed game becomes on a virtual table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from cardgen.core.geometry import Size
from cardgen.drawing.paints import WHITE
from cardgen.drawing.pen import Pen
from cardgen.export.faces import caption, distinct_faces
from cardgen.export.tts import objects
from cardgen.export.tts.objects import Thing
from cardgen.export.tts.textures import BLANK, CardAtlas, deck_sheets, single
from cardgen.language.phrases import Phrases
from cardgen.pieces.claims import Claims
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Face, Part, Piece, with_page_margin

_LARGEST_TOKEN = 30.0  # mm; cards this small are hard to pick up, and would merge into decks where they touch
_MOST_PILES = 8
_BLANK_DPI = 50


class Components:
    def __init__(self, job: Job, say: Phrases, dpi: int) -> None:
        self.job, self.say, self.dpi = job, say, dpi
        self._bag_colour = job.theme.paints["bag"].colour or WHITE
        self._sheet_keys = count(1)

    def of(self, part: Part) -> list[Thing]:
        name = self.job.say(f"parts.{part.name}")
        if part.stands_for == "pawn":
            return [objects.pawn(piece.name) for piece in part.pieces]
        if part.stands_for == "die":
            return [objects.die()]
        if part.form == "net":  # boxes and stands
            return []
        if part.form == "poster":
            return self._tiles(part, name)
        if part.form == "leaflet":
            return self._tiles(with_page_margin(part), name, self.say("hint.read"))
        if part.cover:
            return [self._secret_pairs(part, part.cover, name)]
        if part.is_tokens or max(part.size) <= _LARGEST_TOKEN:
            return [
                objects.bag(tokens, name, self._bag_colour) for _, tokens in _sorted_out(part, self._tiles(part, name))
            ]
        hint = self.say("hint.shuffle") if part.secret else ""
        return [objects.pile(cards, kind or name, hint) for kind, cards in _sorted_out(part, self._cards(part))]

    def sets(self, parts: Sequence[Part]) -> list[Thing]:
        """A bag for each set of the parts that are copied: in one deck, a card would come up twice."""
        total = parts[0].sets
        bags = []
        for index in range(total):
            things = [thing for part in parts for thing in self.of(_one_set(part, index, total))]
            bags.append(objects.bag(things, self.say("tts.set", number=index + 1), self._bag_colour))
        return bags

    def _cards(self, part: Part) -> list[Thing]:
        faces, pieces = distinct_faces(self.job, part)
        places: dict[tuple[int, int | None], tuple[int, CardAtlas, int]] = {}
        for sheet in deck_sheets(part, faces, pieces, self.dpi):
            key = next(self._sheet_keys)
            places |= {sides: (key, sheet, slot) for slot, sides in enumerate(sheet.cards)}
        # A secret card has no name, so that no tooltip can give it away.
        return [objects.card(*places[one.front, one.back], "" if part.secret else caption(one.piece)) for one in pieces]

    def _tiles(self, part: Part, name: str, hint: str = "") -> list[Thing]:
        faces, pieces = distinct_faces(self.job, part)
        if part.shape == "hexagon":
            faces = [Face(partial(_in_a_square, part.size, face)) for face in faces]
            part = replace(part, size=Size(max(part.size), max(part.size)))
        textures = [single(part, face, self.dpi) for face in faces]
        # Without an image of its own, the underside would repeat the top.
        blank = single(part, BLANK, min(self.dpi, _BLANK_DPI))
        edge = getattr(part.ground, self.job.options.ink)
        return [
            objects.tile(textures[one.front], blank if one.back is None else textures[one.back], name, edge, hint)
            for one in pieces
        ]

    def _secret_pairs(self, part: Part, cover: Face, name: str) -> Thing:
        """Nothing stands between two players here, so each side of a two-sided secret becomes a secret card."""
        sides = [Piece(piece.number, face, cover) for piece in part.pieces for _, face in piece.faces()]
        cards = self._cards(replace(part, pieces=sides, secret=True))
        pairs = [objects.pile(cards[start : start + 2], name) for start in range(0, len(cards), 2)]
        return objects.bag(pairs, name, self._bag_colour, self.say("hint.pairs"))


def _in_a_square(size: Size, face: Face, pen: Pen) -> None:
    """The table cuts its hexagon from a square image, with the points to the left and the right."""
    turn = 0 if size.width > size.height else 90
    with pen.at(max(size) / 2, max(size) / 2, turn), pen.at(-size.width / 2, -size.height / 2):
        face.draw(pen)


def _one_set(part: Part, index: int, total: int) -> Part:
    each = len(part.pieces) // total
    return replace(part, pieces=part.pieces[index * each : (index + 1) * each])


def _sorted_out(part: Part, things: Sequence[Thing]) -> list[tuple[str, list[Thing]]]:
    """A supply of a few kinds, such as tiles or money, gets a named heap for each. Anything else stays in one."""
    heaps: dict[tuple[str, Claims], list[Thing]] = {}
    for piece, thing in zip(part.pieces, things, strict=True):
        heaps.setdefault((piece.name, piece.front.claims), []).append(thing)
    if part.secret or len(heaps) > _MOST_PILES or len(heaps) == len(things):
        return [("", list(things))]
    return [(name, heap) for (name, _), heap in heaps.items()]
