"""The record embedded in a PDF: what should be printed, but never where. docs/inside-the-check.md describes it."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, Self, get_args

from cardgen.core import limits
from cardgen.core.geometry import Box, Point, Size
from cardgen.core.options import INKS, SIDES
from cardgen.pieces.claims import Claim, Claims, as_text, entries_of, read_claims, require
from cardgen.version import VERSION

FORMAT = 1
ATTACHMENT = "cardgen.json"
OURS = "cardgen"
"""Marks everything that cardgen drew on a page."""
IMPRINT = "imprint"
"""A number that follows from all that is drawn in a file. It is in the record, and a property of each page's `OURS`."""
SHEET = f"{OURS}.sheet"
"""Marks footers and joining notes, whose text may lie over that of a split piece."""

Side = Literal["front", "back"]
Form = Literal["cards", "net", "poster", "leaflet"]
"""Cards are cut on a grid. A poster is split over sheets if it must be; so is a net, which has an outline of its
own. A leaflet is not cut, and shrinks to fit."""
Shape = Literal["rectangle", "circle", "hexagon"]
FaceId = tuple[str, int, str]
"""Part, number and side."""


def tag(part: str, number: int, side: str) -> str:
    """Marks the shape that is a face's ground, cut to its exact size. `side` may also be `window`."""
    return f"{OURS}.{part}.{number}.{side}"


class PartRecord(NamedTuple):
    name: str
    form: Form
    size: Size
    secret: bool
    claims: Claims
    faces: Mapping[tuple[int, str], Claims]
    """By number and side."""
    shape: Shape = "rectangle"

    def as_json(self) -> dict[str, object]:
        faces: list[Any] = [[*face, entries_of(claims)] for face, claims in self.faces.items()]
        # An icon may be on every card, so a part lists each likeness once.
        likenesses: dict[tuple[object, ...], int] = {}
        for _, _, entries in faces:
            for picture in entries.get("pictures", ()):
                picture[2] = likenesses.setdefault(tuple(picture[2]), len(likenesses))
        return {
            "name": self.name,
            "form": self.form,
            "size": [round(length, 3) for length in self.size],
            **({} if self.shape == "rectangle" else {"shape": self.shape}),
            "secret": self.secret,
            "claim": entries_of(self.claims),
            "faces": faces,
            **({"likenesses": list(likenesses)} if likenesses else {}),
        }

    @classmethod
    def read(cls, entries: Mapping[str, Any], kinds: Sequence[type[Claim]]) -> Self:
        from cardgen.pieces.glimpses import with_likenesses_in_full

        size = Size(*map(float, entries["size"]))
        require(all(4 <= length <= 12 * limits.LENGTH_MM for length in size) and entries["form"] in get_args(Form))

        def box(numbers: list[float]) -> Box:
            found = Box(*map(float, numbers))
            require(found.x > -1 and found.y > -1 and found.width > 0.5 and found.height > 0.5)
            require(found.right < size.width + 1 and found.bottom < size.height + 1)
            return found

        faces = {
            (int(number), side): read_claims(with_likenesses_in_full(claim, entries.get("likenesses", ())), kinds, box)
            for number, side, claim in entries["faces"]
        }
        require(faces and {side for _, side in faces} <= set(get_args(Side)))
        shared = read_claims(entries["claim"], kinds, box)
        require((shape := entries.get("shape", "rectangle")) in get_args(Shape))
        return cls(as_text(entries["name"]), entries["form"], size, bool(entries["secret"]), shared, faces, shape)


class Record(NamedTuple):
    pages: int
    sides: str
    shop: bool
    offset: Point
    ink: str
    parts: Mapping[str, PartRecord]
    more: Mapping[str, Any]
    """The name of its `game`, what that game's checks need, and the `run` to reprint from."""

    def as_json(self) -> dict[str, object]:
        printing = {"pages": self.pages, "sides": self.sides, "shop": self.shop, "offset": self.offset, "ink": self.ink}
        parts = [part.as_json() for part in self.parts.values()]
        return {"format": FORMAT, "version": VERSION, **printing, "parts": parts, **self.more}

    @classmethod
    def read(cls, entries: Mapping[str, Any], kinds: Sequence[type[Claim]]) -> Self:
        """The entries are untrusted. Raises ValueError, or fails as plain Python does, if they are damaged."""
        parts = {part.name: part for part in (PartRecord.read(part, kinds) for part in entries["parts"])}
        x, y = map(float, entries["offset"])
        require(parts and entries["sides"] in SIDES and entries["ink"] in INKS and abs(x) + abs(y) < 100)
        more = {key: value for key, value in entries.items() if key not in _OWN}
        return cls(int(entries["pages"]), entries["sides"], bool(entries["shop"]), (x, y), entries["ink"], parts, more)


_OWN = ("format", "version", "pages", "sides", "shop", "offset", "ink", "parts")
