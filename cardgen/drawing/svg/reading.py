"""Walks an SVG's elements, and gathers its shapes with their layers, paints and clips."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from cardgen.core import limits
from cardgen.core.geometry import Affine, Box
from cardgen.core.path import joined
from cardgen.core.problems import CardgenError, error, msg, unknown
from cardgen.drawing.artwork import Artwork, Clip, Shape, Stroke
from cardgen.drawing.paints import Paint, solid
from cardgen.drawing.svg import values
from cardgen.drawing.svg.elements import SvgElement, read_elements, too_intricate, unsupported
from cardgen.drawing.svg.styles import Style, Styles
from cardgen.inputs.sources import Source

# These draw nothing where they stand. One that cannot be drawn is refused where it is used.
_SILENT = ("", "defs", "style", "title", "desc", "metadata", "clipPath", "symbol")
_DEFINITIONS = ("linearGradient", "radialGradient", "pattern", "filter", "mask", "marker")
_REFERENCE = re.compile(r"""url\(\s*['"]?#([^'")\s]+)""")


class _Context(NamedTuple):
    style: Style
    transform: Affine
    clips: tuple[Clip, ...] = ()
    layer: str = ""
    depth: int = 0


def read_svg(source: Source, roles: Collection[str] = ()) -> Artwork:
    """`roles` are the paints that classes may name. With none, as for a logo, shapes keep their own colours."""
    root = read_elements(source)
    with _blaming(root):
        box = _view(root)
    return Artwork(box, tuple(_Reader(root, box, roles).shapes(root, _Context({}, Affine()))))


@contextmanager
def _blaming(element: SvgElement) -> Iterator[None]:
    try:
        yield
    except ValueError as slip:
        template = msg("'{typed}' cannot be read in this <{tag}>. Mend it, or save the drawing again as plain SVG.")
        raise CardgenError(error("svg", template, element.where, typed=str(slip)[:40], tag=element.tag)) from None


def _view(root: SvgElement) -> Box:
    attributes = root.attributes
    if "viewBox" in attributes:
        numbers = values.lengths(attributes["viewBox"])
    else:
        numbers = (0, 0, *(values.length(attributes[side]) for side in ("width", "height") if side in attributes))
    if len(numbers) != 4 or min(numbers[2:]) < 0.01:
        raise ValueError("viewBox")
    return Box(*numbers)


class _Reader:
    def __init__(self, root: SvgElement, view: Box, roles: Collection[str]) -> None:
        self.root, self.view, self.roles = root, view, roles
        self.styles = Styles(root, has_roles=bool(roles))
        self.by_id = {one.attributes["id"]: one for one in root.walk() if "id" in one.attributes}
        self.visits = self.points = 0

    def shapes(self, element: SvgElement, outer: _Context) -> Iterator[Shape]:
        if element.tag in _SILENT or element.tag in _DEFINITIONS:
            return
        self.visits += 1
        if self.visits > limits.SVG_ELEMENTS or outer.depth > limits.SVG_NESTING:
            raise too_intricate(element.where)
        style = self.styles.of(element, outer.style)
        with _blaming(element):
            if style.get("display") == "none" or not _is_opaque(style, "opacity", element):
                return
            context = self._context(element, style, outer)
            if element.tag in values.SHAPES:
                yield from self._shape(element, context)
                return
        if element.tag == "use":
            yield from self.shapes(self._used(element), context)
        elif element.tag in ("g", "a") or element is self.root:
            for child in element.children:
                is_layer = element is self.root and child.tag == "g"
                name = child.attributes.get("label") or child.attributes.get("id", "")
                yield from self.shapes(child, context._replace(layer=name) if is_layer else context)
        else:
            raise unsupported(element.tag, element.where)

    def _context(self, element: SvgElement, style: Style, outer: _Context) -> _Context:
        transform = values.transform(style.get("transform", "")).then(outer.transform)
        if element.tag == "use":
            x, y = (values.length(element.attributes.get(name, "0")) for name in "xy")
            transform = Affine(e=x, f=y).then(transform)
        context = _Context(style, values.sane_transform(transform), outer.clips, outer.layer, outer.depth + 1)
        if style.get("clip-path", "none") == "none":
            return context
        clip = self._referred(style["clip-path"], element)
        if clip.tag != "clipPath" or clip.attributes.get("clipPathUnits") == "objectBoundingBox":
            raise unsupported("clip-path", element.where)
        within = values.transform(clip.attributes.get("transform", "")).then(transform)
        inner = _Context(self.styles.of(clip, {}), within, depth=context.depth)
        parts = [shape for child in clip.children for shape in self.shapes(child, inner)]
        outline = joined(part.path.transformed(part.transform) for part in parts)
        has_holes = any(self.styles.of(child, inner.style).get("clip-rule") == "evenodd" for child in clip.children)
        if not outline or any(part.clips for part in parts):
            raise unsupported("clip-path", element.where)
        return context._replace(clips=(*outer.clips, Clip(outline, has_holes)))

    def _used(self, element: SvgElement) -> SvgElement:
        target = self._referred(f"url({element.attributes.get('href', '')})", element)
        if target.tag in _SILENT:
            raise unsupported(target.tag or "use", element.where)
        return target

    def _referred(self, reference: str, element: SvgElement) -> SvgElement:
        found = _REFERENCE.match(reference)
        if not found or found[1] not in self.by_id:
            raise unsupported(reference, element.where)
        return self.by_id[found[1]]

    def _shape(self, element: SvgElement, context: _Context) -> Iterator[Shape]:
        style = context.style
        # Judged by its length first, since reading a huge path is what takes the time.
        if len(element.attributes.get("d", element.attributes.get("points", ""))) > 60 * limits.SVG_POINTS:
            raise too_intricate(element.where)
        path = values.outline(element.tag, element.attributes, self.view)
        self.points += len(path.steps) + sum(len(clip.path.steps) for clip in context.clips)
        if self.points > limits.SVG_POINTS:
            raise too_intricate(element.where)
        if not path or style.get("visibility") in ("hidden", "collapse"):
            return
        stroke = _stroke(style)
        # A viewer would show the fill of a mere line as a hairline.
        has_inside = len(path.steps) > 2 or path.steps[-1][0] == "curve"
        order = [name for name in style.get("paint-order", "").split() if name != "markers"]
        yield Shape(
            layer=context.layer,
            path=path,
            transform=context.transform,
            fill=self._paint("fill", "black", style, element) if has_inside else None,
            holes=style.get("fill-rule") == "evenodd",
            line=self._paint("stroke", "none", style, element) if stroke.width > 0 else None,
            stroke=stroke,
            is_line_beneath=order[:1] == ["stroke"],
            clips=context.clips,
        )

    def _paint(self, name: str, usual: str, style: Style, element: SvgElement) -> Paint | str | None:
        if role := style.get(f"{name}-role"):
            if role not in self.roles:
                raise CardgenError(unknown("theme", role, self.roles, element.where))
            return role
        text = style.get(name, usual)
        if text in ("none", "transparent") or not _is_opaque(style, f"{name}-opacity", element):
            return None
        if text.startswith("url"):
            raise unsupported(self._referred(text, element).tag, element.where)
        try:
            return solid(values.colour(style.get("color", "black") if text.lower() == "currentcolor" else text))
        except ValueError:
            raise ValueError(text) from None


def _is_opaque(style: Style, name: str, element: SvgElement) -> bool:
    """False if it is wholly clear. Anything between is refused, as inks are flat."""
    opacity = values.length(style.get(name, "1"), 1)
    if 0.01 < opacity < 0.99:
        raise unsupported(name, element.where)
    return opacity >= 0.99


def _stroke(style: Style) -> Stroke:
    dashes = style.get("stroke-dasharray", "none")
    dash = () if dashes == "none" else values.lengths(dashes)
    cap, join = style.get("stroke-linecap", "butt"), style.get("stroke-linejoin", "miter")
    if min(dash, default=0) < 0 or cap not in ("butt", "round", "square") or join not in ("miter", "round", "bevel"):
        raise ValueError("stroke")
    return Stroke(values.length(style.get("stroke-width", "1")), dash if sum(dash) >= 0.01 else (), cap, join)
