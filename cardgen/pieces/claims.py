"""Claims: what `check` must find on a face. docs/inside-the-check.md lists them. A game may add its own."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from types import NoneType
from typing import Any, ClassVar, Self, TypeVar, get_args

from cardgen.core.geometry import Box

BoxReader = Callable[[Any], Box]
"""Reads a box from a record, and raises ValueError unless it lies on the piece."""
_SMALL = 20.0  # mm; a smaller box may be looked at so closely that a hundredth matters


class Claim:
    """Each kind is a frozen dataclass. A record holds its fields as they are, and they are read back by their types."""

    __slots__ = ()
    __match_args__: ClassVar[tuple[str, ...]]
    keys: ClassVar[tuple[str, ...]]
    """The entry of each field in a record. The first is always there."""

    def entries(self) -> dict[str, object]:
        return {key: _written(getattr(self, name)) for key, name in zip(self.keys, self.__match_args__, strict=True)}

    @classmethod
    def read(cls, entries: Mapping[str, Any], box: BoxReader) -> Self:
        """The entries are untrusted. Raises ValueError, or fails as plain Python does, if they are damaged."""
        kind: type = cls
        claim = cls(*_reader(kind)(list(map(entries.get, cls.keys)), box))
        require(claim.is_sound())
        return claim

    def is_sound(self) -> bool:
        """Whether values of the right types also make sense."""
        return True


Claims = tuple[Claim, ...]
Kind = TypeVar("Kind", bound=Claim)


@dataclass(frozen=True)
class Says(Claim):
    """Each box holds exactly its text, visibly."""

    keys = ("says",)
    labels: tuple[tuple[str, Box], ...]


@dataclass(frozen=True)
class ShowsWord(Claim):
    """The word is in each of its part's `WordBoxes`."""

    keys = ("word",)
    word: str


@dataclass(frozen=True)
class WordBoxes(Claim):
    """Made by a part, for all its faces."""

    keys = ("word_boxes",)
    boxes: tuple[Box, ...]


COMMON_KINDS: tuple[type[Claim], ...] = (Says, ShowsWord, WordBoxes)


def says(*labels: tuple[str, Box]) -> Claims:
    return (Says(labels),)


def claim_of(kind: type[Kind], claims: Iterable[Claim]) -> Kind | None:
    return next((claim for claim in claims if isinstance(claim, kind)), None)


def word_in(claims: Iterable[Claim]) -> str | None:
    claim = claim_of(ShowsWord, claims)
    return claim.word if claim else None


def entries_of(claims: Claims) -> dict[str, object]:
    entries: dict[str, object] = {}
    for claim in claims:
        entries |= claim.entries()
    return entries


def read_claims(entries: Mapping[str, Any], kinds: Sequence[type[Claim]], box: BoxReader) -> Claims:
    """An entry of no known kind is refused: passing over it would leave something unchecked."""
    present = [kind for kind in kinds if kind.keys[0] in entries]
    require(entries.keys() <= {key for kind in present for key in kind.keys})
    return tuple(kind.read(entries, box) for kind in present)


def _written(value: object) -> object:
    if isinstance(value, Box):
        return [round(length, 2 if max(value.size) > _SMALL else 3) for length in value]
    if isinstance(value, tuple):
        return list(map(_written, value))
    return value.hex() if isinstance(value, bytes) else value


@cache
def _reader(kind: Any) -> Callable[[Any, BoxReader], Any]:
    """What turns a written value back into this type. A claim's fields are left as a tuple."""
    inner = get_args(kind)
    if kind is Box:
        return lambda value, box: box(value)
    if kind in _PLAIN:
        return lambda value, _: _PLAIN[kind](value)
    if NoneType in inner:
        return lambda value, box: None if value is None else _reader(inner[0])(value, box)
    if ... in inner:
        return lambda values, box: tuple(_reader(inner[0])(value, box) for value in values)
    readers = list(map(_reader, inner or kind.__annotations__.values()))
    make = getattr(kind, "_make", tuple)
    return lambda values, box: make(read(value, box) for read, value in zip(readers, values, strict=True))


def require(condition: object) -> None:
    if not condition:
        raise ValueError


def as_text(value: str) -> str:
    value.encode()  # fails on anything but text that can be shown
    return value


def _as_flag(value: bool) -> bool:
    require(isinstance(value, bool))
    return value


_PLAIN: dict[type, Callable[[Any], object]] = {str: as_text, int: int, bool: _as_flag, bytes: bytes.fromhex}
