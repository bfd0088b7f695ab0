"""Reads each key and tile, and holds it to its claim."""

from collections.abc import Hashable, Sequence

from cardgen.core.geometry import Box, enclosing, overlap
from cardgen.core.problems import Where, msg, raise_errors
from cardgen.games.codenames.checks.first_colours import first_colours
from cardgen.games.codenames.checks.grid_reader import GridReader
from cardgen.games.codenames.checks.judging import judge_keys, judge_tiles, keys_among
from cardgen.games.codenames.checks.symbols import PIXELS, SymbolReader
from cardgen.games.codenames.claims import (
    GridPlaces,
    InSet,
    KeyPlaces,
    RoleColours,
    RolePlace,
    ShowsGame,
    ShowsKey,
    ShowsRole,
)
from cardgen.games.codenames.grids.order import CARDS
from cardgen.games.codenames.keys.judging import judge
from cardgen.games.codenames.layouts import LAYOUT, read_layout
from cardgen.games.codenames.owned import Owned
from cardgen.games.codenames.rules import LETTERS, ROLES, TEAMS, Layout
from cardgen.inputs.nodes import from_plain
from cardgen.inputs.sources import in_memory
from cardgen.pieces.claims import as_text, claim_of, require, word_in
from cardgen.pieces.glimpses import ShowsPictures
from cardgen.pieces.inspection import Findings, Inspector, PrintedFace, Sighting
from cardgen.pieces.record import PartRecord, Record

_UNREADABLE = "?"


class WordGameInspector(Inspector):
    kinds = (ShowsKey, KeyPlaces, ShowsRole, RolePlace, RoleColours, InSet, ShowsGame, GridPlaces, ShowsPictures)

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.layout = _layout(record.more["layout"])
        self._names = {role: as_text(name) for role, name in dict(record.more.get("names", {})).items()}
        self._games = GridReader(record, self.layout)
        self._symbols: dict[str, SymbolReader] = {}
        self._grids: dict[str, Box] = {}
        for name, part in record.parts.items():
            _require_places(part, self.layout)
            claimed, places = claim_of(RoleColours, part.claims), claim_of(KeyPlaces, part.claims)
            colours = claimed.colours if claimed else first_colours(name, record.ink)
            self._symbols[name] = SymbolReader(colours, has_dashes=name == CARDS)
            self._grids |= {name: enclosing(places.cells).inset(-0.5)} if places else {}

    def read(self, face: PrintedFace) -> Hashable:
        key, role = claim_of(ShowsKey, face.claims), claim_of(ShowsRole, face.claims)
        if game := claim_of(ShowsGame, face.claims):
            self._games.read(face)
        if key and (places := claim_of(KeyPlaces, face.part.claims)):
            return self._read_key(face, key, places)
        if role and (place := claim_of(RolePlace, face.part.claims)):
            found = self._role_in(face, place.box, 2 * PIXELS)
            if found != role.role:
                template = msg("Card {number} ({part}) should show {expected}, but shows {found}. Make the PDF again.")
                face.fault("wrong-role", template, expected=role.role, found=found or _UNREADABLE)
            return ShowsRole(found) if found else _UNREADABLE
        return game

    def _role_in(self, face: PrintedFace, box: Box, pixels: int) -> str | None:
        return self._symbols[face.part.name].role(face.view(box, (pixels + 0.01) / box.width), box)

    def _read_key(self, face: PrintedFace, claim: ShowsKey, places: KeyPlaces) -> Hashable:
        symbols = self._symbols[face.part.name]
        view = face.view(self._grids[face.part.name], PIXELS / places.cells[0].width)
        roles = [symbols.role(view, box) for box in places.cells]
        for index, (role, letter) in enumerate(zip(roles, claim.grid, strict=True)):
            if role != ROLES[letter]:
                template = msg(
                    "Card {number} ({part}), cell {cell} (row {row}, column {column}) should be {expected}, but "
                    "shows {found}. Make the PDF again."
                )
                face.fault(
                    "wrong-cell", template, expected=ROLES[letter], found=role or _UNREADABLE, **self._cell(index)
                )
        # A two-sided key has one green lamp, on its top edge.
        lamps = [self._role_in(face, box, PIXELS) for box in places.lamps[: 4 if claim.starts else 1]]
        for edge, lamp in zip(("top", "right", "bottom", "left"), lamps, strict=False):
            if lamp != (wanted := claim.starts or "green"):
                template = msg(
                    "Card {number} ({part}): the mark on the {edge} edge should be {expected}, but shows {found}. "
                    "Make the PDF again."
                )
                face.fault("wrong-edge", template, edge=edge, expected=wanted, found=lamp or _UNREADABLE)
        if not all(roles):
            return _UNREADABLE
        agreed = lamps[0] if len(set(lamps)) == 1 and lamps[0] in TEAMS else claim.starts
        return ShowsKey("".join([LETTERS[role] for role in roles if role]), claim.starts and agreed)

    def _cell(self, index: int) -> dict[str, object]:
        row, column = divmod(index, self.layout.columns)
        return {"cell": self.layout.cell_names[index], "row": row + 1, "column": column + 1}

    def blame_foreign_ink(self, face: PrintedFace, box: Box) -> bool:
        places = claim_of(ShowsKey, face.claims) and claim_of(KeyPlaces, face.part.claims)
        shares = [overlap(cell, box) for cell in places.cells] if places else []
        cells = [(share.width * share.height, index) for index, share in enumerate(shares) if share]
        if cells:
            template = msg(
                "Card {number} ({part}), cell {cell} (row {row}, column {column}) has ink that cardgen did "
                "not draw. Make the PDF again."
            )
            face.fault("foreign-ink", template, **self._cell(max(cells)[1]))
        return bool(cells)

    def judge(self, sightings: Sequence[Sighting], file: str) -> Findings:
        sightings = list(map(self._games.as_dealt, sightings))
        sets: dict[InSet | None, list[Sighting]] = {}
        for sighting in sightings:
            part, number, side = sighting.face
            sets.setdefault(claim_of(InSet, self.record.parts[part].faces[number, side]), []).append(sighting)
        verdicts = [judge_keys(self.layout, one, file) for one in sets.values()]
        problems = [problem for verdict in verdicts for problem in verdict.problems]
        problems += [problem for one in sets.values() for problem in judge_tiles(self.layout, one, file)]
        first, games = next(iter(verdicts), Findings()), self._games.judge(sightings, file)
        pieces = {**first.pieces, **games.pieces}
        return first._replace(problems=[*problems, *games.problems], pieces=pieces, labels=self._names)

    def as_owned(self, file: str) -> Owned:
        words: list[str] = []
        sightings = []
        for part in self.record.parts.values():
            for (number, side), claims in part.faces.items():
                words += filter(None, [word_in(claims)])
                if key := claim_of(ShowsKey, claims):
                    sightings.append(self._games.as_dealt(Sighting((part.name, number, side), Where(file), key)))
        numbered = keys_among(self.layout, sightings)
        keys = list(dict.fromkeys(key for key, _ in numbered.values()))
        raise_errors(judge(self.layout, keys, [Where(file)] * len(keys)))
        played = self._games.words()
        return Owned(
            file, words + played, bool(played), keys, max([*numbered, *self._games.numbers()], default=0), self.layout
        )


def _layout(entries: object) -> Layout:
    node = from_plain(entries, in_memory("", b""))
    require(LAYOUT.admit(node, []))
    table = read_layout(node)[0]
    if table is None:
        raise ValueError
    return table.layout


def _require_places(part: PartRecord, layout: Layout) -> None:
    places, place = claim_of(KeyPlaces, part.claims), claim_of(RolePlace, part.claims)
    for (_, side), claims in part.faces.items():
        key = claim_of(ShowsKey, claims)
        if key or (places and side == "front"):
            require(key and places and len(key.grid) == len(places.cells) == layout.cells)
        require(place or not claim_of(ShowsRole, claims))
