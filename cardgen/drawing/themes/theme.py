"""One look: its paints, lettering, icons, scenes and cast. Art asks for each by role."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from cardgen.core.bundled import FONTS, is_bundled
from cardgen.drawing.artwork import Artwork
from cardgen.drawing.themes.palettes import Palette
from cardgen.inputs.nodes import Node
from cardgen.inputs.sources import DiskFile, Source
from cardgen.typesetting.fonts import Font, bundled_font, user_font
from cardgen.typesetting.shaping import STYLES, Style

_BUNDLED_ARTWORK: dict[Source, Artwork] = {}


class Person(NamedTuple):
    """Drawings to lay over one another, layer by layer, in one person's colours."""

    parts: tuple[Artwork, ...]
    palette: Palette


Figure = Person | Artwork
"""One of a theme's cast: a person, or a drawing that takes the hue of whomever it stands for."""


class Theme:
    def __init__(self, name: str, root: Node, folders: Sequence[Source]) -> None:
        """`root` is merged with all that it extends. `folders` are their `theme.yaml` files, its own first."""
        self.name, self.root, self.folders = name, root, folders
        self.corners = float(root["corners"].text)
        """How round corners are, as a multiple of the usual radius."""
        self._hues: dict[str, Palette] = {}
        formulas = {**root["colours"].fields, **root["paints"].fields, **_of_a_hue(root["hue"])}
        self.paints = Palette(formulas, self._hues)
        self._hues.update({role: self.paints.but(_of_a_hue(node)) for role, node in root["hues"].fields.items()})
        self.paint = cache(self.paints.__getitem__)
        self.hue_of = cache(self._hue_of)
        self._artworks: dict[str, Artwork] = {}
        self.person = cache(self._person)

    def under(self, entries: Node, name: str | None = None, folder: Source | None = None) -> "Theme":
        """With some entries changed. Each role is replaced whole, but a hue keeps the paints that are not named."""
        sections = dict(self.root.fields)
        for key, node in entries.fields.items():
            if isinstance(node.value, dict):
                given = node.fields
                if key == "hues":
                    given = {role: _merged_hue(sections[key][role], hue) for role, hue in given.items()}
                node = replace(node, value={**sections[key].fields, **given})
            sections[key] = node
        # Colours and paints share their names, so the newer meaning must be the only one.
        for key, other in (("colours", "paints"), ("paints", "colours")):
            if changed := entries.get(key):
                kept = {role: node for role, node in sections[other].fields.items() if role not in changed.fields}
                sections[other] = replace(sections[other], value=kept)
        folders = [folder, *self.folders] if folder else self.folders
        return Theme(name or self.name, replace(self.root, value=sections), folders)

    @property
    def is_bundled(self) -> bool:
        return _is_bundled(self.folders[0])

    @property
    def wording(self) -> str:
        return self.root["wording"].text

    def hue(self, role: str) -> Palette:
        return self._hues[role]

    def _hue_of(self, colour: str) -> Palette:
        """For a colour that a deck chose."""
        return self.paints.but({"hue": replace(self.root, value=colour)})

    def icon(self, role: str) -> str:
        return self.root["icons"][role].text

    def lettering(self) -> dict[Style, Font]:
        fonts, bundled = {}, {path.name for path in FONTS.iterdir()}
        for style in STYLES:
            file = self.root["fonts"][style].text
            fonts[style] = bundled_font(file) if file in bundled else user_font(self.file(file))
        return fonts

    def scene(self, role: str) -> list[Node]:
        """Its layers, from the bottom up."""
        return self.root["scenes"][role].items

    def file(self, name: str) -> Source:
        """A theme's own file stands in for one of the same name in a theme that it extends."""
        candidates = [folder.beside(name) for folder in self.folders]
        return next((file for file in candidates if file.exists()), candidates[0])

    def artwork(self, name: str) -> Artwork:
        if name not in self._artworks:
            from cardgen.drawing.svg import read_svg

            file = self.file(f"{name}.svg")
            known = _BUNDLED_ARTWORK.get(file) or read_svg(file, self.paints.names)
            if _is_bundled(file):
                _BUNDLED_ARTWORK[file] = known
            self._artworks[name] = known
        return self._artworks[name]

    @property
    def artworks(self) -> list[Artwork]:
        """Those that have been asked for so far."""
        return list(self._artworks.values())

    def cast_size(self, group: str) -> int:
        return len(self.root["cast"][group].items)

    def _person(self, group: str, index: int) -> Figure:
        """A group goes round again when it runs out."""
        entry = self.root["cast"][group].items[index % self.cast_size(group)]
        if emblem := entry.get("emblem"):
            return self.artwork(f"cast/{emblem.text}")
        parts = tuple(self.artwork(f"cast/{part.text}") for part in entry["parts"].items)
        return Person(parts, self.paints.but(entry["colours"].fields if entry.get("colours") else {}))


def _is_bundled(file: Source) -> bool:
    return isinstance(file, DiskFile) and is_bundled(file.path)


def _merged_hue(inherited: Node, node: Node) -> Node:
    old, new = (hue.fields if isinstance(hue.value, dict) else {"colour": hue} for hue in (inherited, node))
    return replace(node, value={**old, **new})


def _of_a_hue(node: Node) -> Mapping[str, Node]:
    """A hue is a colour alone, or a colour and the paints in which it differs from other hues."""
    if isinstance(node.value, str):
        return {"hue": node}
    return {"hue" if key == "colour" else f"hue.{key}": formula for key, formula in node.fields.items()}
