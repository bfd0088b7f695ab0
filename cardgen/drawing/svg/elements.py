"""An SVG file as a tree of elements that know their lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

from cardgen.core import limits
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.inputs.sources import Source

SVG = "http://www.w3.org/2000/svg"
_RENAMED = {"http://www.w3.org/1999/xlink href": "href", "http://www.inkscape.org/namespaces/inkscape label": "label"}
_OUTSIDE = re.compile(r"""url\((?!\s*['"]?#)|@import""", re.IGNORECASE)


@dataclass(eq=False)
class SvgElement:
    tag: str
    """Empty for one of an editor's own, such as Inkscape's guides."""
    attributes: dict[str, str]
    where: Where
    children: "list[SvgElement]" = field(default_factory=list)
    text: str = ""

    def walk(self) -> "Iterator[SvgElement]":
        yield self
        for child in self.children:
            yield from child.walk()


def unsupported(feature: str, where: Where) -> CardgenError:
    template = msg("cardgen cannot draw '{feature}' in an SVG. Turn it into plain paths in flat colours, or remove it.")
    return CardgenError(error("svg", template, where, feature=feature[:60]))


def not_svg(where: Where) -> CardgenError:
    return CardgenError(error("svg", msg("This is not an SVG drawing. Save it as plain SVG."), where))


def not_alone(where: Where) -> CardgenError:
    return CardgenError(error("svg", msg("The SVG refers to another file. Make it stand alone."), where))


def too_intricate(where: Where) -> CardgenError:
    template = msg(
        "The SVG has more than {count} elements or {steps} points, or is nested over {depth} deep. Simplify it."
    )
    values = {"count": limits.SVG_ELEMENTS, "steps": limits.SVG_POINTS, "depth": limits.SVG_NESTING}
    return CardgenError(error("svg-limit", template, where, **values))


def read_elements(source: Source) -> SvgElement:
    root = _Builder(source.name).tree(source.read(limits.SVG_BYTES))
    if root.tag != "svg":
        raise not_svg(root.where)
    for element in root.walk():
        _refuse_unsafe(element)
    return root


def _refuse_unsafe(element: SvgElement) -> None:
    """Even where it would not be drawn: a theme's files travel on, in the studio's zips."""
    if element.tag in ("script", "foreignObject", "image"):
        raise unsupported(element.tag, element.where)
    for name in element.attributes:
        if name.lower().startswith("on"):
            raise unsupported(name, element.where)
    values = [*element.attributes.values(), element.text if element.tag == "style" else ""]
    if not element.attributes.get("href", "#").startswith("#") or any(map(_OUTSIDE.search, values)):
        raise not_alone(element.where)


class _Builder:
    def __init__(self, file: str) -> None:
        self.file, self.count = file, 0
        self.open = [SvgElement("", {}, Where(file))]
        self.parser = expat.ParserCreate(namespace_separator=" ")
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = lambda name: self.open.pop()
        self.parser.CharacterDataHandler = self.characters
        self.parser.EntityDeclHandler = self.refuse_entity

    @property
    def where(self) -> Where:
        return Where(self.file, self.parser.CurrentLineNumber)

    def tree(self, data: bytes) -> SvgElement:
        try:
            self.parser.Parse(data.lstrip(), True)
        except (expat.ExpatError, ValueError, LookupError):
            raise not_svg(self.where) from None
        return self.open[0].children[0]

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self.count += 1
        if self.count > limits.SVG_ELEMENTS or len(self.open) > limits.SVG_NESTING:
            raise too_intricate(self.where)
        space, _, tag = name.rpartition(" ")
        own = {
            _RENAMED.get(key, key): value.strip()
            for key, value in attributes.items()
            if " " not in key or key in _RENAMED
        }
        element = SvgElement(tag if space in ("", SVG) or tag == "script" else "", own, self.where)
        self.open[-1].children.append(element)
        self.open.append(element)

    def characters(self, text: str) -> None:
        if self.open[-1].tag == "style":
            self.open[-1].text += text

    def refuse_entity(self, *declaration: object) -> None:
        raise unsupported("ENTITY", self.where)
