"""What the word game claims of its keys, its tiles and its ready grids."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from cardgen.core.geometry import Box
from cardgen.games.codenames.rules import LETTERS, ROLES, TEAMS
from cardgen.pieces.claims import BoxReader, Claim, require

Colours = tuple[tuple[str, str, str], ...]
"""Each role, with the colours of its ground and of its symbol."""


@dataclass(frozen=True)
class ShowsKey(Claim):
    """Each letter's role is in its cell, and the starting team on every edge. With none, the top edge is green."""

    keys = ("key", "starts")
    grid: str
    starts: str | None

    def is_sound(self) -> bool:
        return set(self.grid) <= ROLES.keys() and self.starts in (None, *TEAMS)


@dataclass(frozen=True)
class KeyPlaces(Claim):
    keys = ("cells", "lamps")
    cells: tuple[Box, ...]
    lamps: tuple[Box, ...]
    """Top, right, bottom, left; or the top alone."""

    def is_sound(self) -> bool:
        return len(self.lamps) in (1, 4)


@dataclass(frozen=True)
class RoleColours(Claim):
    """As a part prints them, in its theme and ink."""

    keys = ("colours",)
    colours: Colours

    def entries(self) -> dict[str, object]:
        return {"colours": {role: [ground, symbol] for role, ground, symbol in self.colours}}

    @classmethod
    def read(cls, entries: Mapping[str, Any], box: BoxReader) -> Self:
        pairs = [entries["colours"][role] for role in LETTERS]
        require(all(re.fullmatch("#[0-9a-f]{6}", colour) for pair in pairs for colour in pair))
        return cls(tuple((role, ground, symbol) for role, (ground, symbol) in zip(LETTERS, pairs, strict=True)))


@dataclass(frozen=True)
class ShowsRole(Claim):
    """The role's symbol and colour are in its part's `RolePlace`."""

    keys = ("role",)
    role: str

    def is_sound(self) -> bool:
        return self.role in LETTERS


@dataclass(frozen=True)
class RolePlace(Claim):
    keys = ("role_box",)
    box: Box


@dataclass(frozen=True)
class InSet(Claim):
    """Which of a class's sets the piece is in. Each set is judged alone."""

    keys = ("set",)
    number: int


@dataclass(frozen=True)
class ShowsGame(Claim):
    """The face says this code, and has the words or pictures that it stands for in its part's `GridPlaces`."""

    keys = ("code", "turned")
    code: str
    is_turned: bool = False
    """It shows the page as seen from its far side."""


@dataclass(frozen=True)
class GridPlaces(Claim):
    keys = ("grid_cells", "grid_insides")
    cells: tuple[Box, ...]
    insides: tuple[Box, ...]
    """Where each cell has its picture, or its word and then any other text."""
