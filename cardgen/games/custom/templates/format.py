"""The keys of a template. The same rules check a file and write its JSON Schema."""

from cardgen.core import limits
from cardgen.core.problems import Problem
from cardgen.inputs.grammar import Choice, Decimal, Either, Entry, Fields, ListOf, MappingOf, Rule, Schema, Text, Whole
from cardgen.inputs.nodes import Node

CONTAINERS = ("column", "row", "stack")
CONTENTS = (*CONTAINERS, "slot", "text", "icon", "emblem", "image", "scene")
"""A box has at most one of these keys."""
SHAPES = ("rectangle", "circle", "diamond", "hexagon", "shield", "ribbon", "notched")
STYLES = ("regular", "bold", "italic", "bold-italic", "title", "word")
KIND, HUES = "kind", ("field", "feature", "highlight")
"""What `hue` may name besides a colour: the card's own, or one of its theme's."""
PLACES = ("centre", "top", "bottom", "start", "end", "top-start", "top-end", "bottom-start", "bottom-end")


class _Measure(Text):
    """Editors read a length with no unit as a number."""

    def schema(self) -> Schema:
        return {"anyOf": [{"type": "number"}, super().schema()]}


class _Inner(Rule):
    """A box within a box."""

    kind = dict

    def _admit(self, node: Node, problems: list[Problem]) -> bool:
        return BOX.admit(node, problems)

    def schema(self) -> Schema:
        return {"$ref": "#/$defs/box"}


class _Boxes(ListOf):
    """A faulty box does not take its neighbours with it, so that their faults are found too."""

    def _admit(self, node: Node, problems: list[Problem]) -> bool:
        super()._admit(node, problems)
        node.value = [item for item in node.items[: self.most] if isinstance(item.value, dict)]
        return True


_NUMBER = r"([0-9]{1,4}(\.[0-9]{0,9})?|\.[0-9]{1,9})"
_LENGTH = _Measure(20, _NUMBER + " ?(mm|cm|in|pt)?", "5 / 5mm / 0.25in")
_EXTENT = _Measure(20, _NUMBER + " ?(mm|cm|in|pt|%)?", "20 / 20mm / 40%")
_WIDTH = _Measure(20, _NUMBER + " ?(mm|cm|in|pt|%)?|fit", "20 / 20mm / 40% / fit")
_POINTS = _Measure(20, _NUMBER + " ?(mm|pt)?", "9pt")
_PAINT = Text(200)
_SLOT = Text(200)
_BOXES = _Boxes(_Inner(), 1, limits.TEMPLATE_BOXES)
_CONDITION = Either(_SLOT, ListOf(_SLOT, 1, 20), MappingOf(Either(Text(200), ListOf(Text(200), 1, 100)), 20))

BOX: Fields = Fields(
    {
        "column": Entry(_BOXES, "Boxes from the top down. One whose slots are all empty gives up its room."),
        "row": Entry(_BOXES, "Boxes side by side, in reading order."),
        "stack": Entry(_BOXES, "Boxes over one another, from the bottom up."),
        "slot": Entry(_SLOT, "What it shows: a slot such as title, or the heading of any column."),
        "as": Entry(
            Choice("text", "picture", "heading", "initial", "number", "symbol"),
            "Shows the slot as text or a picture, or by its heading, first letter, place in a list, or kind's symbol.",
        ),
        "text": Entry(Text(limits.PHRASE_LENGTH), "Words that are the same on every card."),
        "icon": Entry(Text(1000), "A bundled icon, or a drawing beside the template."),
        "emblem": Entry(Text(1000), "The deck's logo if it has one, and otherwise this icon."),
        "image": Entry(Text(1000), "A picture beside the template, such as a frame drawn in another program."),
        "scene": Entry(Text(), "One of the theme's scenes, such as card_frame or secret_back."),
        "each": Entry(_SLOT, "Shows the box once for each column of list or stats, or for each row of a group."),
        "when": Entry(_CONDITION, "Shows the box only if these slots are filled, or have these values."),
        "unless": Entry(_CONDITION, "Leaves the box out if any of these slots is filled, or has such a value."),
        "at": Entry(ListOf(_EXTENT, 2, 2), "Fixes its top left corner, from that of the card."),
        "bleed": Entry(_LENGTH, "Makes it cover the whole card, and this much past the cut."),
        "width": Entry(_WIDTH, "A length, a share of the box around it, or `fit` for that of its contents."),
        "height": Entry(_EXTENT, "A length, or a share of the card. Its contents may add to it, unless it has `at`."),
        "grow": Entry(Decimal(0, 100), "Its share of the spare room in its row or column."),
        "tallest": Entry(_EXTENT, "It takes spare room first, but only up to this height."),
        "needs": Entry(_EXTENT, "Ornament that is left out if it would get less height than this."),
        "place": Entry(Choice(*PLACES), "Where it lies in room that is larger than it."),
        "padding": Entry(
            Either(_LENGTH, ListOf(_LENGTH, 2, 4)),
            "Inside its edge: one length, [down, across], or top, end, foot, start.",
        ),
        "gap": Entry(_LENGTH, "Between its boxes."),
        "across": Entry(Whole(1, 20), "Wraps a row, with this many equal boxes to a line."),
        "fill": Entry(_PAINT, "The colour of its ground."),
        "line": Entry(_PAINT, "The colour of its outline."),
        "divider": Entry(_PAINT, "The colour of lines between its boxes."),
        "thickness": Entry(_LENGTH, "Of its outline and dividers."),
        "shape": Entry(
            Choice(*SHAPES, "piece"), "Of its ground, outline and picture. `piece` is the part's own shape."
        ),
        "radius": Entry(_LENGTH, "Of its corners."),
        "badge": Entry(Choice(*SHAPES), "Sets a short text on this shape, in the colour of the card's kind."),
        "fit": Entry(Choice("fill", "whole", "stretch"), "Whether a picture is cropped, shown whole or stretched."),
        "hue": Entry(Text(40), "What hue.ink and its like are mixed from: kind, a colour, or the theme's field."),
        "colour": Entry(_PAINT, "Of text and icons, here and in the boxes inside."),
        "style": Entry(Choice(*STYLES), "Of text, here and in the boxes inside."),
        "size": Entry(_POINTS, "Of text that has room, in points."),
        "smallest": Entry(_POINTS, "Text runs on to another card rather than shrink below this."),
        "lines": Entry(Whole(1, 50), "A heading shrinks until it takes no more lines than this."),
        "case": Entry(Choice("upper", "typed"), "Whether text is set in capitals."),
        "align": Entry(Choice("start", "centre", "end", "auto"), "`auto` centres a short text, but not a long one."),
        "valign": Entry(Choice("top", "middle", "bottom"), "Where its contents lie if they do not fill it."),
    }
)

TEMPLATE = Fields(
    {
        "cardgen": Entry(Whole(1, 1), "The version of the format."),
        "about": Entry(Text(200), "What it is for, in a line."),
        "size": Entry(Text(40), "The card that it was drawn for: a size from `cardgen list`, or WxH."),
        "stands": Entry(Choice("upright", "sideways"), "Which way up a named size is turned."),
        "fonts": Entry(
            Fields({style: Entry(Text(1000), "A font file beside the template.") for style in STYLES}),
            "Its own font for any style.",
        ),
        "paints": Entry(MappingOf(_PAINT, 50), "Names for colours, or for formulas as a theme writes them."),
        "twin": Entry(_SLOT, "Each row makes a second card. If the row fills this slot, that card shows it as title."),
        "front": Entry(_Inner(), "The box that fills the front."),
        "back": Entry(Either(_Inner(), Choice("none")), "The box that fills the back, or none."),
    },
    required=("front",),
)


def json_schema() -> Schema:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "cardgen template",
        **TEMPLATE.schema(),
        "$defs": {"box": BOX.schema()},
    }
