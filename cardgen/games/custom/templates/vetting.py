"""The faults of a user's template that its grammar cannot see."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from cardgen.core.bundled import DEFAULT_THEME
from cardgen.core.lengths import CARD_SIZES, parse_size
from cardgen.core.problems import CardgenError, Problem, error, msg, unknown
from cardgen.drawing.graphics import find_graphic
from cardgen.drawing.themes.loading import bundled_theme
from cardgen.games.custom.colours import PAINTED, colour_named, own_paints
from cardgen.games.custom.templates.elements import POINT_SIZES, SMALLEST, Measurer, points, slot_name
from cardgen.games.custom.templates.format import CONTAINERS, CONTENTS, HUES, KIND
from cardgen.games.custom.templates.template import SMALLEST_SIDE, Template
from cardgen.inputs.grammar import lacking
from cardgen.inputs.nodes import Node
from cardgen.typesetting.fonts import user_font


def faults(root: Node, boxes: Sequence[Node]) -> list[Problem]:
    problems: list[Problem] = []
    for node in root["fonts"].fields.values() if root.get("fonts") else ():
        try:
            user_font(node.source.beside(node.text))
        except CardgenError as refusal:
            problems += [problem.at(node.where) for problem in refusal.problems]
    if size := root.get("size"):
        try:
            parse_size(size.text, CARD_SIZES, SMALLEST_SIDE)
        except CardgenError as refusal:
            problems += [problem.at(size.where) for problem in refusal.problems]
    for box in boxes:
        problems += [*_of_contents(box), *_of_sizes(box), *_of_place(box, Template("", root))]
    return [*problems, *_of_paints(root, boxes)]


def _of_contents(box: Node) -> Iterator[Problem]:
    first, *others = [key for key in box.fields if key in CONTENTS] or [""]
    for key in others:
        template = msg("One box cannot hold both '{first}' and '{second}'. Give each a box of its own.")
        yield error("template", template, box[key].where, first=first, second=key)
    for key, needed in (("as", "slot"), ("across", "row")):
        if box.get(key):
            yield from lacking(box, [needed])
    if (hue := box.get("hue")) and hue.text not in (KIND, *HUES) and not colour_named(hue.text):
        yield unknown("template", hue.text, (KIND, *HUES), hue.where)
    scenes = bundled_theme(DEFAULT_THEME).root["scenes"].fields
    if (scene := box.get("scene")) and scene.text not in scenes:
        yield unknown("template", scene.text, scenes, scene.where)
    for node in filter(None, map(box.get, ("icon", "emblem", "image"))):
        try:
            find_graphic(node.text, node.source, node.where)
        except CardgenError as refusal:
            yield from refusal.problems


def _of_sizes(box: Node) -> Iterator[Problem]:
    for node in filter(None, map(box.get, ("size", "smallest"))):
        if not SMALLEST <= round(points(node.text), 1) <= 3 * POINT_SIZES[0]:
            template = msg("Text cannot be set at {typed}. Use {least} to {most} pt.")
            yield error("template", template, node.where, typed=node.text, least=SMALLEST, most=3 * POINT_SIZES[0])


def _of_place(box: Node, template: Template) -> Iterator[Problem]:
    """Text that is cut off with the card's edge would be lost."""
    if (bleed := box.get("bleed")) and _has_text(box):
        yield error("template", msg("Only a ground or a picture can bleed. Put the text in another box."), bleed.where)
    if not box.get("at"):
        return
    if not box.get("width") or not box.get("height") or box["width"].text == "fit":
        yield error("template", msg("A box with 'at' needs a width and a height, each as a length."), box["at"].where)
        return
    with suppress(CardgenError, KeyError):  # a faulty size, or a faulty box inside, has its own message
        card = template.size
        fixed = Measurer(card, card).fixed({key: box[key].plain() for key in ("at", "width", "height")})
        if _has_text(box) and fixed and (fixed.right > card.width + 0.05 or fixed.bottom > card.height + 0.05):
            message = msg("This box runs off the card, which measures {size} mm. Move it, or make it smaller.")
            yield error("template", message, box["at"].where, size=str(card))


def _has_text(box: Node) -> bool:
    if slot := box.get("slot"):
        return (box["as"].text if box.get("as") else slot_name(slot.text)) != "picture"
    return any(box.get(key) for key in (*CONTAINERS, "text"))


def _of_paints(root: Node, boxes: Sequence[Node]) -> Iterator[Problem]:
    """Against the theme that all others extend, so that the template can wear any."""
    palette = bundled_theme(DEFAULT_THEME).paints.but(own_paints(root, boxes))
    for node in (box[key] for box in boxes for key in PAINTED if box.get(key)):
        try:
            palette[node.text]
        except KeyError:
            near = unknown("template", node.text, palette.names, node.where)
            template = msg("'{typed}' is not a colour. Write it like navy, \"#a66\" or hue.ink.")
            yield near if "meant" in near.values else error("template", template, node.where, typed=node.text[:60])
        except CardgenError as refusal:
            yield from refusal.problems
