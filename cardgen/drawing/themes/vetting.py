"""Finds what is wrong in a theme before anything is drawn with it."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from cardgen.core.problems import CardgenError, Problem, Where, closest, error, msg, unknown
from cardgen.drawing.icons import unknown_icon
from cardgen.drawing.paints import WHITE, lightness
from cardgen.drawing.themes.grammar import LAYER_KINDS
from cardgen.drawing.themes.palettes import Palette
from cardgen.drawing.themes.theme import Person, Theme
from cardgen.inputs.nodes import Node

FRAMES = ("lid-frame", "banner-frame", "board-frame", "note-frame")
DRAWINGS = ("embassy", "pawn", "step")
_LEAST_CONTRAST = 0.3


def vet(theme: Theme, own: Node, parent: Theme) -> list[Problem]:
    """`own` is what the theme itself says, and `parent` the sound theme that it extends."""
    problems = [problem for node in theme.root["icons"].fields.values() for problem in unknown_icon(node)]
    for attempt in _attempts(theme):
        try:
            attempt()
        except CardgenError as refusal:
            problems += refusal.problems
    return problems or [*_misspelt(theme, own, parent), *_faint_symbols(theme, own)]


def _attempts(theme: Theme) -> Iterator[Callable[[], object]]:
    yield theme.lettering
    for palette in (theme.paints, *map(theme.hue, theme.root["hues"].fields)):
        yield partial(_mix_all, palette)
    yield from (partial(theme.artwork, name) for name in DRAWINGS)
    yield from (partial(_frame, theme, name) for name in FRAMES)
    for scene in theme.root["scenes"].fields.values():
        yield from (partial(_layer, theme, layer) for layer in scene.items)
    for group, people in theme.root["cast"].fields.items():
        yield from (partial(_person, theme, group, index) for index in range(len(people.items)))


def _mix_all(palette: Palette) -> None:
    for name in palette.own_names:
        palette.value(name)


def _drawing(theme: Theme, named: Node, folder: str = "") -> None:
    if not theme.file(file := f"{folder}{named.text}.svg").exists():
        raise CardgenError(
            error("missing-file", msg("There is no drawing '{typed}' in the theme's folder."), named.where, typed=file)
        )
    theme.artwork(folder + named.text)


def _frame(theme: Theme, name: str) -> None:
    for layer in ("figure", "window"):
        outline = theme.artwork(name).outline_of(layer)
        if not outline or min(outline.bounds.size) < min(theme.artwork(name).box.size) / 10:
            template = msg("A frame needs a layer called '{layer}', with a shape that marks that place. Add one.")
            raise CardgenError(error("theme", template, Where(theme.file(f"{name}.svg").name), layer=layer))


def _layer(theme: Theme, layer: Node) -> None:
    if sum(key in LAYER_KINDS for key in layer.fields) != 1:
        template = msg("A layer is exactly one of: {known}.")
        raise CardgenError(error("theme", template, layer.where, known=", ".join(LAYER_KINDS)))
    if area := layer.get("area"):
        left, top, right, bottom = (float(edge.text) for edge in area.items)
        if min(right - left, bottom - top) < 0.1:
            raise CardgenError(
                error("theme", msg("An area is [left, top, right, bottom] in per cent, and not empty."), area.where)
            )
    for key, node in layer.fields.items():
        if key in ("fill", "paint", "windows") and node.text not in theme.paints.names:
            raise CardgenError(unknown("theme", node.text, theme.paints.names, node.where))
        if key in ("picture", "repeat", "corners"):
            _drawing(theme, node)


def _person(theme: Theme, group: str, index: int) -> None:
    entry = theme.root["cast"][group].items[index]
    if bool(entry.get("parts")) == bool(entry.get("emblem")):
        raise CardgenError(error("theme", msg("Give each of the cast either 'parts' or an 'emblem'."), entry.where))
    for part in entry["parts"].items if entry.get("parts") else [entry["emblem"]]:
        _drawing(theme, part, "cast/")
    if isinstance(person := theme.person(group, index), Person):
        _mix_all(person.palette)


def _misspelt(theme: Theme, own: Node, parent: Theme) -> Iterator[Problem]:
    """A theme may add names for its own use. One that nothing uses, and that is nearly a role, was meant as that."""
    words = re.findall(r"\w+", " ".join(_texts(theme.root)))
    roles = (paint for art in theme.artworks for shape in art.shapes for paint in (shape.fill, shape.line))
    used = {*words, *(role.rpartition(".")[2] for role in roles if isinstance(role, str))}
    shared = [*parent.root["colours"].fields, *parent.root["paints"].fields]
    tables = [(own.get(section), shared) for section in ("colours", "paints")]
    hues = own["hues"].fields.values() if own.get("hues") else ()
    tables += [(node, list(parent.root["hue"].fields)) for node in (own.get("hue"), *hues)]
    for table, known in tables:
        for name, node in table.fields.items() if table and isinstance(table.value, dict) else ():
            if name not in known and name not in used and closest(name, known):
                yield unknown("unknown-key", name, known, node.where)
            elif name not in known and name in theme.root["hues"].fields:
                yield error("theme", msg("'{key}' is a hue. Move it under 'hues'."), node.where, key=name)


def _texts(node: Node) -> Iterator[str]:
    if isinstance(node.value, str):
        yield node.value
    elif node.value:
        for inner in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from _texts(inner)


def _faint_symbols(theme: Theme, own: Node) -> Iterator[Problem]:
    """A hue's symbols are how colour-blind players, and `check`, tell it from the others."""
    for role in theme.root["hues"].fields:
        hue = theme.hue(role)
        pairs = [pair for ground in (hue.wash, hue["hue.tile"]) for pair in zip(ground, hue.over, strict=True)]
        if any(
            not over or abs(lightness(ground or WHITE) - lightness(over)) < _LEAST_CONTRAST for ground, over in pairs
        ):
            template = msg(
                "Text and symbols on the hue '{key}' are too faint. Set its 'over' further from its 'wash' and 'tile'."
            )
            yield error("theme", template, (own.get("hues") or own.get("hue") or own).where, key=role)
