"""What a game asks for in the studio."""

from typing import Literal, NamedTuple


class Field(NamedTuple):
    entry: str
    """The deck entry that it edits, such as `prices.key`."""
    label: str
    """A phrase in the game's own text."""
    kind: Literal["text", "number"] = "text"
    usual: str = ""
    """What the game takes while the deck has no such entry."""


class Section(NamedTuple):
    """One of the page's own sections, by its name; or a heading, from the game's text, over plain fields."""

    name: str
    fields: tuple[Field, ...] = ()
    entries: tuple[str, ...] = ()
    """The deck's keys that one of the page's own sections edits. Any other key is listed as kept."""

    @property
    def edits(self) -> list[str]:
        return [*self.entries, *(field.entry.partition(".")[0] for field in self.fields)]


class Change(NamedTuple):
    """A new value for one entry of the deck in the form."""

    path: tuple[str, ...]
    value: object
    """None removes the entry."""
