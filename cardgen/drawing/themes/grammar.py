"""The keys of a `theme.yaml`. The roles that it may fill are those of the default theme."""

from cardgen.drawing.themes.formulas import LONGEST
from cardgen.inputs.grammar import Choice, Decimal, Either, Entry, Fields, ListOf, MappingOf, Rule, Text, Whole
from cardgen.inputs.nodes import Node

LAYER_KINDS = ("fill", "panel", "disc", "rays", "diamonds", "rings", "skyline", "picture", "repeat", "corners")

_FORMULA = Text(LONGEST)
# A name has no dots and starts with no slash, so a theme reaches nothing outside its own folder.
_DRAWING = Text(80, r"[\w-]+(/[\w-]+)*", "cast/fox")
_FONT = Text(80, r"([\w-]+/)*\w[\w ,\[\]-]*\.(ttf|otf|ttc|TTF|OTF|TTC)", "MyFont-Bold.ttf")
_PERCENT = Decimal(-200, 300)


def _fields(**rules: Rule) -> Fields:
    return Fields({name: Entry(rule, "") for name, rule in rules.items()})


_LAYER = _fields(
    fill=_FORMULA,
    panel=Decimal(-10, 200),
    disc=Decimal(1, 400),
    rays=Whole(2, 200),
    diamonds=Decimal(0.8, 200),
    rings=Decimal(0.8, 200),
    skyline=Decimal(3, 200),
    picture=_DRAWING,
    repeat=_DRAWING,
    corners=_DRAWING,
    inset=Decimal(-10, 200),
    length=Decimal(1, 200),
    paint=_FORMULA,
    windows=_FORMULA,
    width=Decimal(0, 50),
    dash=ListOf(Decimal(0.1, 100), 2, 8),
    radius=Decimal(0, 200),
    bevel=Decimal(0, 200),
    area=ListOf(_PERCENT, 4, 4),
    at=ListOf(_PERCENT, 2, 2),
    within=Choice("box", "focus"),
    size=Decimal(1, 400),
    pitch=Decimal(8, 400),
    turn=Decimal(-360, 360),
    fit=Choice("whole", "fill", "stretch"),
    **{"from": Decimal(0, 200)},
)
_PERSON = _fields(parts=ListOf(_DRAWING, 1, 20), colours=MappingOf(_FORMULA, 50), emblem=_DRAWING)


def theme_grammar(default: Node) -> Fields:
    def roles(section: str, rule: Rule) -> Fields:
        return _fields(**dict.fromkeys(default[section].fields, rule))

    return _fields(
        cardgen=Whole(1, 1),
        extends=Text(40),
        wording=Choice("usual", "gentle", "neutral"),
        corners=Decimal(0, 3),
        fonts=roles("fonts", _FONT),
        colours=MappingOf(_FORMULA, 300),
        paints=MappingOf(_FORMULA, 300),
        hue=MappingOf(_FORMULA, 100),
        hues=roles("hues", Either(_FORMULA, MappingOf(_FORMULA, 100))),
        icons=roles("icons", Text()),
        scenes=roles("scenes", ListOf(_LAYER, 0, 40)),
        cast=roles("cast", ListOf(_PERSON, 1, 60)),
    )
