"""Small TrueType fonts of the kinds that people download: in colour, or variable."""

from io import BytesIO

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation

BAR = [(100, 0), (100, 700), (140, 700), (140, 0)]
CORNERS = [(0, 0), (600, 700)]


def colour_font(outlines):
    """Each letter is a COLRv1 picture, over the outline given for it."""
    builder = _builder({**outlines, "layer": BAR})
    paint = {"Format": 10, "Glyph": "layer", "Paint": {"Format": 2, "PaletteIndex": 0, "Alpha": 1}}
    builder.setupCOLR(dict.fromkeys(outlines, paint), version=1)
    builder.setupCPAL([[(1, 0, 0, 1)]])
    return _saved(builder)


def thin_variable_font(letter):
    """Its one letter is a bar, 40 units wide at its default weight of 100, and 50 wider for each 100 more."""
    builder = _builder({letter: BAR})
    builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    moves = [(0, 0), (0, 0), (400, 0), (400, 0), *[(0, 0)] * 4]
    builder.setupGvar({letter: [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    return _saved(builder)


def _builder(outlines):
    glyphs = {name: _glyph(points) for name, points in {".notdef": [], **outlines}.items()}
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(name): name for name in glyphs if len(name) == 1})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (600, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Test", "styleName": "Regular"})
    return builder


def _glyph(points):
    pen = TTGlyphPen(None)
    if points:
        pen.moveTo(points[0])
        for point in points[1:]:
            pen.lineTo(point)
        pen.closePath()
    return pen.glyph()


def _saved(builder):
    file = BytesIO()
    builder.save(file)
    return file.getvalue()
