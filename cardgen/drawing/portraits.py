"""Head-and-shoulders portraits, built from a few flat shapes.

A portrait stands on the origin, and is HEIGHT units tall and nearly as wide.
"""

from typing import NamedTuple

from cardgen.drawing import paints
from cardgen.drawing.paints import Paint, flourish, mix, solid, washed
from cardgen.drawing.pen import Pen
from cardgen.drawing.shapes import circle, ellipse, svg

HEIGHT = 40.0

_DARK = "#15171f"
_OUTLINE = paints.keyline("#2a3040")
_SHIRT = solid("#fffaf0")


class Person(NamedTuple):
    woman: bool
    skin: str
    hair: str
    hair_colour: str
    coat: str
    coat_colour: str
    accent: str
    """Of the tie, scarf and hat band."""
    eyes: str = "shades"
    hat: str = ""
    hat_colour: str = _DARK
    whiskers: str = ""


_MAN = (
    "M -6.4 -27 C -6.4 -34 6.4 -34 6.4 -27 L 6.2 -20.6 C 5.8 -17.4 3.4 -14.6 0 -14.6 -3.4 -14.6 -5.8 -17.4 -6.2 -20.6 Z"
)
_WOMAN = "M -6.1 -26 C -6.1 -33.5 6.1 -33.5 6.1 -26 6.1 -20 3.4 -15.2 0 -15.2 -3.4 -15.2 -6.1 -20 -6.1 -26 Z"
_BROAD = (
    "M -18.5 1 L -17.4 -6.5 C -17 -9 -15.4 -10 -13 -10.7 L -4 -13.6 4 -13.6 13 -10.7 C 15.4 -10 17 -9 17.4 -6.5 L "
    "18.5 1 Z"
)
_NARROW = (
    "M -16 1 L -15 -6 C -14.6 -8.6 -13 -9.4 -11 -10 L -3.4 -12.6 3.4 -12.6 11 -10 C 13 -9.4 14.6 -8.6 15 -6 L 16 1 Z"
)
_CURLS = "".join(
    circle(x, y, 3.7)
    for x, y in (
        (-6.6, -22.4),
        (-7.6, -27),
        (-5.8, -31.4),
        (-2, -33.6),
        (2, -33.6),
        (5.8, -31.4),
        (7.6, -27),
        (6.6, -22.4),
    )
)
_SWEPT = svg("M -6.7 -23.5 C -8 -36 7.8 -36 6.7 -23.5 6 -26.5 4.6 -28.4 2.6 -29.6 0 -27.4 -3.6 -26.6 -5.6 -26.4 Z")

# What lies behind the head, and what lies over it.
_HAIR = {
    "bob": (
        svg("M -8.8 -17.4 C -9.6 -28 -7.6 -34.4 0 -34.4 7.6 -34.4 9.6 -28 8.8 -17.4 5 -15.6 -5 -15.6 -8.8 -17.4 Z"),
        svg("M -6.8 -26.8 C -7 -35 7 -35 6.8 -26.8 3 -27.6 -3 -27.6 -6.8 -26.8 Z"),
    ),
    "flip": (
        svg(
            "M 0 -34.8 C 8 -34.8 8.8 -27 8.4 -20 8.6 -17.6 10.4 -17.4 11.8 -18.4 11.8 -13.4 6 -13 3 -15 L -3 -15 "
            "C -6 -13 -11.8 -13.4 -11.8 -18.4 -10.4 -17.4 -8.6 -17.6 -8.4 -20 -8.8 -27 -8 -34.8 0 -34.8 Z"
        ),
        _SWEPT,
    ),
    "long": (svg("M -9 -11 C -10 -26 -8.6 -34.4 0 -34.4 8.6 -34.4 10 -26 9 -11 Z"), _SWEPT),
    "bun": (ellipse(0, -34.6, 4.2, 3.6), _SWEPT),
    "curls": (
        _CURLS + circle(0, -27, 7),
        svg("M -6.6 -25.5 C -7.4 -35 7.4 -35 6.6 -25.5 4.6 -30.6 -4.6 -30.6 -6.6 -25.5 Z"),
    ),
    "parted": (
        "",
        svg(
            "M -6.6 -24 C -8 -29 -7 -32 -4.6 -32.6 -2 -36 5 -35.4 6.6 -32 7.6 -29.6 7 -26.6 6.6 -24 L 5.6 -24.4 "
            "5 -28.6 C 2 -28.2 -1.6 -28.8 -3.8 -30 L -5.2 -28.4 -5.6 -24.4 Z"
        ),
    ),
    "cropped": (
        "",
        svg("M -6.6 -24 C -8.4 -37 8.4 -37 6.6 -24 L 5.6 -24.4 5.2 -28.8 C 2 -29.8 -2 -29.8 -5.2 -28.8 L -5.6 -24.4 Z"),
    ),
    "bald": (ellipse(0, -25.4, 7.3, 3.2), ""),
}

# The hat, its band, and its tilt.
_HATS = {
    "fedora": (
        svg("M -6.6 -29.6 L -5.6 -36 C -5.2 -38 -2.6 -37.8 0 -36.8 2.6 -37.8 5.2 -38 5.6 -36 L 6.6 -29.6 Z")
        + svg("M -12.4 -29 C -8 -31.4 8 -31.4 12.4 -29 8 -26 -8 -26 -12.4 -29 Z"),
        svg("M -6.25 -32.2 C -2 -31.6 2 -31.6 6.25 -32.2 L 6.55 -30.2 C 2 -29.5 -2 -29.5 -6.55 -30.2 Z"),
        -6,
    ),
    "wide": (
        svg("M -6.4 -30 C -6.6 -38.4 6.6 -38.4 6.4 -30 Z") + ellipse(0, -29.6, 14, 2.5),
        svg("M -6.1 -32.8 C -2 -32.2 2 -32.2 6.1 -32.8 L 6.4 -31 C 2 -30.3 -2 -30.3 -6.4 -31 Z"),
        8,
    ),
    "beret": (ellipse(-0.6, -32.2, 8.8, 3.5) + ellipse(-0.6, -36, 0.6, 1.1), "", -13),
    "bowler": (
        svg("M -6.4 -29.4 C -7 -39.6 7 -39.6 6.4 -29.4 Z") + ellipse(0, -29.2, 9.6, 1.4),
        svg("M -6.35 -31.8 L 6.35 -31.8 6.42 -30.3 -6.42 -30.3 Z"),
        3,
    ),
    "cap": (
        svg("M -6.6 -29 L -8.6 -33.4 C -5 -36.6 5 -36.6 8.6 -33.4 L 6.6 -29 C 4 -26.4 -4 -26.4 -6.6 -29 Z"),
        svg("M -7.2 -30.6 L 7.2 -30.6 6.7 -29.4 -6.7 -29.4 Z") + circle(0, -32.8, 1.1),
        0,
    ),
    "toque": (
        svg("M -6.2 -28.8 L -6.2 -34 6.2 -34 6.2 -28.8 Z")
        + "".join(circle(x, y, 3.2) for x, y in ((-5.2, -34.6), (0, -35.8), (5.2, -34.6))),
        svg("M -6.2 -30.4 L 6.2 -30.4 6.2 -29.6 -6.2 -29.6 Z"),
        0,
    ),
}
_WHISKERS = {
    "moustache": svg(
        "M 0 -19.9 C 1.6 -20.8 3 -19.8 3.8 -18.4 2.2 -18.4 1 -18.6 0 -19 -1 -18.6 -2.2 -18.4 -3.8 -18.4 -3 -19.8 "
        "-1.6 -20.8 0 -19.9 Z"
    ),
    "beard": svg(
        "M -6.4 -23.4 C -7 -16 -3.6 -12.8 0 -12.8 3.6 -12.8 7 -16 6.4 -23.4 5.4 -20 4 -19.4 2.6 -19.8 1 -20.4 -1 "
        "-20.4 -2.6 -19.8 -4 -19.4 -5.4 -20 -6.4 -23.4 Z"
    ),
}


def portrait(pen: Pen, person: Person) -> None:
    behind, over = _HAIR[person.hair]
    hair = washed(person.hair_colour, 0.62)
    _shape(pen, behind, hair)
    _body(pen, person)
    _head(pen, person)
    _shape(pen, over, hair)
    if person.whiskers:
        pen.fill(_WHISKERS[person.whiskers], hair)
    _features(pen, person)
    if person.coat == "cloak":
        _shape(
            pen,
            svg("M -11 -8 L -9.6 -22.6 0 -19.6 9.6 -22.6 11 -8 0 -4 Z"),
            washed(mix(person.coat_colour, "#ffffff", 0.1), 0.5),
        )
        pen.stroke(svg("M 0 -19.6 L 0 1"), solid(person.accent), 0.35)
    if person.hat:
        hat, band, tilt = _HATS[person.hat]
        with pen.at(0, -27, tilt), pen.at(0, 27):
            _shape(pen, hat, washed(person.hat_colour, 0.4))
            pen.fill(band, solid(person.accent))


def _shape(pen: Pen, path: str, paint: Paint) -> None:
    """Outlined beneath its fill, so that overlapping pieces of one shape show no inner lines."""
    pen.stroke(path, _OUTLINE, 0.55, rounded=True)
    pen.fill(path, paint)


def _both(pen: Pen, path: str, paint: Paint) -> None:
    for mirror in (False, True):
        with pen.at(0, 0, mirror=mirror):
            _shape(pen, path, paint)


def _body(pen: Pen, person: Person) -> None:
    coat = svg(_NARROW if person.woman else _BROAD)
    _shape(pen, coat, washed(person.coat_colour, 0.2))
    with pen.clip(coat):
        pen.fill(svg("M 7 -14 L 20 -14 20 2 11 2 Z"), flourish(mix(person.coat_colour, _DARK, 0.16)))
    neck = washed(mix(person.skin, "#5a2a1a", 0.25), 0.45)
    trim = washed(
        mix(person.coat_colour, "#ffffff" if paints.lightness(person.coat_colour) < 0.3 else _DARK, 0.17), 0.2
    )
    accent = washed(person.accent, 0.7)
    if person.coat in ("trench", "suit"):
        _shape(pen, svg("M -4 -13.4 L 4 -13.4 3.4 1 -3.4 1 Z"), _SHIRT)
    _shape(pen, svg("M -2.6 -18 L 2.6 -18 2.8 -12.6 0 -10.2 -2.8 -12.6 Z"), neck)
    if person.coat == "rollneck":
        _shape(pen, svg("M -3.6 -14.6 C -1 -13.6 1 -13.6 3.6 -14.6 L 4.2 -11 C 1.6 -9.2 -1.6 -9.2 -4.2 -11 Z"), trim)
        pen.fill(circle(-7, -5.4, 1.2), accent)
    elif person.coat == "collar":
        _both(pen, svg("M 0 -10.2 L -3.2 -13.8 C -7.6 -12 -6 -6 0 -10.2 Z"), _SHIRT)
        pen.fill("".join(circle(0, y, 0.65) for y in (-7.2, -4.4, -1.6)), accent)
    elif person.coat != "cloak":
        if person.woman:
            _shape(
                pen,
                svg(
                    "M -3.2 -13.8 C -1 -12.4 1 -12.4 3.2 -13.8 L 3.4 -11.4 1 -10 3 -4.6 .2 -5.8 -1.4 -3.6 -1.2 "
                    "-10 -3.4 -11.4 Z"
                ),
                accent,
            )
        else:
            _shape(pen, svg("M 0 -10.6 L 1.3 -9.4 .7 -8 1.7 -1 0 1 -1.7 -1 -.7 -8 -1.3 -9.4 Z"), accent)
        lapel = (
            "M -3.6 -15.4 L -9.8 -13 -7.6 -8.8 -10 -7.2 -1.6 1 0 1 Z"
            if person.coat == "trench"
            else "M -3.6 -13.8 L -6.8 -9.2 -5.2 -8.2 -6.2 -6.8 -1 1 -.4 1 Z"
        )
        _both(pen, svg(lapel), trim)


def _head(pen: Pen, person: Person) -> None:
    face = svg(_WOMAN if person.woman else _MAN)
    skin = washed(person.skin, 0.4)
    if not person.woman:
        _both(pen, ellipse(-6.5, -23.2, 1.2, 1.9), skin)
    _shape(pen, face, skin)
    with pen.clip(face):
        pen.fill(svg("M 3.6 -35 C 5.4 -26 4.6 -19 .6 -14 L 8 -14 8 -35 Z"), flourish(mix(person.skin, "#5a2a1a", 0.16)))
    if person.woman:
        _both(pen, circle(-6, -20.2, 0.85), solid(paints.GOLD_COLOUR))


def _features(pen: Pen, person: Person) -> None:
    dark = solid(_DARK)
    shadow = washed(mix(person.skin, "#4a1c10", 0.42), 0.8)
    pen.fill(svg("M .1 -23.6 L 1.4 -20.5 -.6 -20.3 Z"), shadow)
    if person.woman:
        lips = (
            "M -2.1 -18.3 C -1.2 -19.3 -.5 -19.2 0 -18.9 .5 -19.2 1.2 -19.3 2.1 -18.3 1.2 -16.8 -1.2 -16.8 -2.1 -18.3 Z"
        )
        pen.fill(svg(lips), solid("#b3202a"))
    else:
        mouth = "M -1.8 -17.7 L 1.8 -17.9" if person.eyes in ("shades", "mask") else "M -2 -18 C -1 -16.9 1 -16.9 2 -18"
        pen.stroke(svg(mouth), solid("#f2d8c0") if person.whiskers == "beard" else shadow, 0.5, rounded=True)
    for mirror in (False, True):
        with pen.at(0, 0, mirror=mirror):
            if person.eyes == "shades":
                cat = (
                    "M 0 -25 L .8 -25.2 C 2.6 -25.9 4.6 -25.9 6.8 -26.4 6.2 -23.4 5 -22.2 3.2 -22.2 1.6 -22.2 .9 "
                    "-23.2 .7 -24.3 L 0 -24.3 Z"
                )
                square = (
                    "M 0 -25.5 L 6.5 -25.7 6.4 -24.8 5.8 -24.6 C 5.8 -22.6 4.8 -22.1 3.2 -22.1 1.6 -22.1 .9 -23 .7 "
                    "-24.6 L 0 -24.6 Z"
                )
                pen.fill(svg(cat if person.woman else square), dark)
            elif person.eyes in ("mask", "glare"):
                if person.eyes == "mask":
                    pen.fill(svg("M -.05 -25.8 C 2 -26.8 5 -26.8 6.8 -26 6.8 -22.6 4 -21.2 -.05 -23 Z"), dark)
                pen.fill(svg("M 1.2 -23.9 L 5 -25.2 C 4.6 -23.2 2.6 -23 1.2 -23.9 Z"), _SHIRT)
                pen.fill(circle(3.1, -24.1, 0.6), dark)
            else:
                pen.fill(ellipse(2.8, -24, 0.62, 0.8), dark)
                pen.stroke(svg("M 1.6 -26.2 C 2.4 -26.8 3.4 -26.8 4.2 -26.2"), dark, 0.36, rounded=True)
                if person.eyes == "glasses":
                    pen.stroke(circle(2.9, -23.8, 2.1) + svg("M 0 -24.2 L .8 -24.2 M 5 -24.2 L 6.2 -24.6"), dark, 0.38)
    if person.eyes == "shades":
        pen.stroke(svg("M -4.4 -23.4 L -3.2 -24.8 M 2 -23.4 L 3.2 -24.8"), solid("#8d97ad"), 0.35, rounded=True)
