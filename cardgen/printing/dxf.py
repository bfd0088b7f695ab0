"""A whole DXF file of release 2010, which unlike release 12 can say that it is in millimetres."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from cardgen.printing.outlines import Outline

Tags = Iterator[tuple[int, object]]

_CLOCKWISE_QUARTER = -math.tan(math.radians(90 / 4))  # as a bulge
_MILLIMETRES = 4
_SPACES = ("*Model_Space", "*Paper_Space")
_SOLID = {70: 0, 3: "", 72: 65, 73: 0, 40: 0}


class Layer(NamedTuple):
    name: str
    colour: int
    lines: Sequence[Outline]
    is_closed: bool


def dxf(layers: Sequence[Layer], height: float) -> str:
    """Its y runs up from the bottom of a sheet of this height."""
    writer = _Writer()
    sections = {
        "CLASSES": [],
        "TABLES": [*writer.tables(layers)],
        "BLOCKS": [*writer.blocks()],
        "ENTITIES": [tag for layer in layers for line in layer.lines for tag in writer.polyline(line, layer, height)],
        "OBJECTS": [*writer.dictionaries()],
    }
    header: list[tuple[int, object]] = [(9, "$ACADVER"), (1, "AC1024"), (9, "$HANDSEED"), (5, writer.handle())]
    header += [(9, "$INSUNITS"), (70, _MILLIMETRES), (9, "$MEASUREMENT"), (70, 1)]
    tags = [
        tag
        for name, contents in {"HEADER": header, **sections}.items()
        for tag in ((0, "SECTION"), (2, name), *contents, (0, "ENDSEC"))
    ]
    return "".join(f"{code:>3}\n{value}\n" for code, value in [*tags, (0, "EOF")])


class _Writer:
    """Every object has a handle of its own (5), and names that of its owner (330)."""

    def __init__(self) -> None:
        self._numbers = count(1)
        self._records: dict[str, str] = {}

    def handle(self) -> str:
        return f"{next(self._numbers):X}"

    def tables(self, layers: Sequence[Layer]) -> Tags:
        """A reader may insist on each of these, and on their standard entries."""
        colours = {"0": 7} | {layer.name: layer.colour for layer in layers}
        yield from self._table("VPORT", "Viewport", {})
        yield from self._table("LTYPE", "Linetype", dict.fromkeys(("ByBlock", "ByLayer", "Continuous"), _SOLID))
        yield from self._table(
            "LAYER", "Layer", {name: {70: 0, 62: colours[name], 6: "Continuous"} for name in colours}
        )
        yield from self._table("STYLE", "TextStyle", {"Standard": {70: 0, 40: 0, 41: 1, 3: "txt"}})
        yield from self._table("VIEW", "View", {})
        yield from self._table("UCS", "UCS", {})
        yield from self._table("APPID", "RegApp", {"ACAD": {70: 0}})
        yield from self._table("DIMSTYLE", "DimStyle", {"Standard": {70: 0}})
        yield from self._table("BLOCK_RECORD", "Block", {name: {} for name in _SPACES})

    def _table(self, kind: str, subclass: str, entries: Mapping[str, Mapping[int, object]]) -> Tags:
        table, is_odd = self.handle(), kind == "DIMSTYLE"
        yield from ((0, "TABLE"), (2, kind), (5, table), (330, 0), (100, "AcDbSymbolTable"), (70, len(entries)))
        if is_odd:
            yield 100, "AcDbDimStyleTable"
        for name, values in entries.items():
            self._records[name] = self.handle()
            yield from ((0, kind), (105 if is_odd else 5, self._records[name]), (330, table))
            yield from ((100, "AcDbSymbolTableRecord"), (100, f"AcDb{subclass}TableRecord"), (2, name), *values.items())
        yield 0, "ENDTAB"

    def _entity(self, kind: str, handle: str, owner: str, layer: str) -> Tags:
        yield from ((0, kind), (5, handle), (330, owner), (100, "AcDbEntity"), (8, layer))

    def blocks(self) -> Tags:
        for name in _SPACES:
            yield from self._entity("BLOCK", self.handle(), self._records[name], "0")
            yield from ((100, "AcDbBlockBegin"), (2, name), (70, 0), (10, 0), (20, 0), (30, 0), (3, name), (1, ""))
            yield from self._entity("ENDBLK", self.handle(), self._records[name], "0")
            yield 100, "AcDbBlockEnd"

    def polyline(self, corners: Outline, layer: Layer, height: float) -> Tags:
        line = self.handle()
        yield from self._entity("POLYLINE", line, self._records[_SPACES[0]], layer.name)
        yield from ((62, layer.colour), (100, "AcDb2dPolyline"), (66, 1), (10, 0), (20, 0), (30, 0))
        yield 70, int(layer.is_closed)
        for x, y, radius in corners:
            yield from self._entity("VERTEX", self.handle(), line, layer.name)
            yield from (
                (100, "AcDbVertex"),
                (100, "AcDb2dVertex"),
                (10, f"{x:.3f}"),
                (20, f"{height - y:.3f}"),
                (30, 0),
            )
            if radius:
                yield 42, f"{_CLOCKWISE_QUARTER:.7f}"
        yield from self._entity("SEQEND", self.handle(), line, layer.name)

    def dictionaries(self) -> Tags:
        root, groups = self.handle(), self.handle()
        yield from ((0, "DICTIONARY"), (5, root), (330, 0), (100, "AcDbDictionary"), (3, "ACAD_GROUP"), (350, groups))
        yield from ((0, "DICTIONARY"), (5, groups), (330, root), (100, "AcDbDictionary"))
