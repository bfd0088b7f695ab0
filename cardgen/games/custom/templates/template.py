"""A template that is known to be sound, and the bundled ones."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from cardgen.core import bundled
from cardgen.core.geometry import Size
from cardgen.core.lengths import CARD_SIZES, parse_size
from cardgen.core.problems import Problem
from cardgen.games.custom.templates.elements import DECK, PAGE, Element, Measurer, slot_name
from cardgen.games.custom.templates.format import CONTAINERS
from cardgen.inputs.nodes import Node, bundled_yaml
from cardgen.inputs.sources import DiskFile, Source

USUAL = "game"
"""Lends its back to a template that has none."""
TOKEN = "token"
SMALLEST_SIDE = 8.0


@dataclass(frozen=True, eq=False)
class Template:
    name: str
    """A bundled one's name, or a file's as it was typed."""
    root: Node
    problems: tuple[Problem, ...] = ()

    @property
    def is_bundled(self) -> bool:
        return self.name in template_names()

    @property
    def size(self) -> Size:
        return self.size_of(self.entry("size") or "poker")

    def entry(self, key: str) -> str:
        return self.root[key].text if self.root.get(key) else ""

    def size_of(self, typed: str) -> Size:
        """A named size is turned to stand as the template does."""
        size = parse_size(typed, CARD_SIZES, SMALLEST_SIDE)
        if typed.strip().lower() not in CARD_SIZES:
            return size
        own = self.entry("size")
        is_wide = own and own.strip().lower() not in CARD_SIZES and own != typed and self.size.width > self.size.height
        return size if is_wide or self.entry("stands") == "sideways" else size.turned

    def scale_for(self, card: Size) -> float:
        return Measurer(self.size, card).scale

    def side(self, name: str, card: Size) -> Element | None:
        node = self.root.get(name)
        if node is None:
            return bundled_template(USUAL).side(name, card)
        return Measurer(self.size, card).side(node) if isinstance(node.value, dict) else None

    def boxes(self) -> Iterator[Node]:
        for side in ("front", "back"):
            if (node := self.root.get(side)) and isinstance(node.value, dict):
                yield from (box for box, _ in boxes_in(node))

    @property
    def slots(self) -> dict[str, Node]:
        """Those that columns fill, each with an entry that names it."""
        found: dict[str, Node] = {}
        for box in self.boxes():
            for key in ("slot", "each", "when", "unless"):
                if node := box.get(key):
                    names = [node.text] if isinstance(node.value, str) else node.plain() or ()
                    found |= {slot_name(str(name)): node for name in names} | found
        if twin := self.root.get("twin"):
            found[slot_name(twin.text)] = twin
        return {slot: node for slot, node in found.items() if slot not in (PAGE, DECK)}

    @property
    def files(self) -> list[Source]:
        fonts = self.root["fonts"].fields.values() if self.root.get("fonts") else ()
        drawings = (box[key] for box in self.boxes() for key in ("icon", "emblem", "image") if box.get(key))
        named = (node.source.beside(node.text) for node in (*fonts, *drawings))
        return [] if self.is_bundled else [self.root.source, *(source for source in named if source.exists())]


def boxes_in(node: Node, depth: int = 1) -> Iterator[tuple[Node, int]]:
    yield node, depth
    for key in CONTAINERS:
        if (inner := node.get(key)) and isinstance(inner.value, list):
            for child in inner.items:
                yield from boxes_in(child, depth + 1) if isinstance(child.value, dict) else ()


@cache
def template_names() -> tuple[str, ...]:
    return tuple(bundled.names("templates", ".yaml"))


def template_file(name: str) -> DiskFile:
    return DiskFile(bundled.DATA / "templates" / f"{name}.yaml")


@cache
def bundled_template(name: str) -> Template:
    return _read(name, template_file(name))


@cache
def token_back() -> Template:
    return _read(TOKEN, DiskFile(bundled.DATA / "token-back.yaml"))


def _read(name: str, source: DiskFile) -> Template:
    return Template(name, bundled_yaml(source))
