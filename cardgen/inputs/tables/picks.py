"""The choices that say what to read from a file."""

from collections.abc import Mapping
from typing import NamedTuple

from cardgen.core.options import Condition, Options, parse_options

EVERYTHING = "all"
"""The pick that takes every column, or every list."""


class Picks(NamedTuple):
    """Each is the option of the same name. A source ignores those that do not apply to it."""

    column: tuple[str, ...] = ()
    list: tuple[str, ...] = ()
    encoding: str | None = None
    skip: int | None = None
    where: tuple[Condition, ...] = ()
    back_column: str | None = None
    hint_column: str | None = None
    separator: str | None = None
    headings: int | None = None
    """The row that holds the headings, counted as --skip counts; 0 for none. Only a page or a deck sets it."""

    @classmethod
    def from_options(cls, options: Options) -> "Picks":
        picks = cls(**{name: getattr(options, name) for name in cls._fields if name in Options._fields})
        return picks._replace(column=tuple(filter(None, picks.column)), list=tuple(filter(None, picks.list)))

    @classmethod
    def from_mapping(cls, given: Mapping[str, object]) -> "Picks":
        """The picks among a deck's or a page's values. Other keys are passed over; a bad value raises CardgenError."""
        typed = {name: given[name] for name in cls._fields if given.get(name) not in (None, "")}
        row = str(typed.pop("headings", ""))
        headings = int(row) if row.isdecimal() and len(row) < 7 else None
        return cls.from_options(parse_options(typed))._replace(headings=headings)

    def as_mapping(self) -> dict[str, object]:
        """Those that are set, as a deck writes them. `where` is a list, so that it replaces an inherited one."""
        values = self._asdict() | {"where": tuple(map(str, self.where))}
        return {name: value for name, value in values.items() if value not in (None, "", ())}

    @property
    def named_columns(self) -> tuple[str, ...]:
        """Every column that a pick speaks of."""
        others = (self.back_column, self.hint_column, *(condition.column for condition in self.where))
        return (*self.column, *filter(None, others))
