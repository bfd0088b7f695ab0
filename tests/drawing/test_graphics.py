"""Icons and users' drawings print in their box, in every ink, whatever an editor saved."""

import base64
import io
from pathlib import Path

import pytest
from PIL import Image

from cardgen.core.geometry import Box, Size
from cardgen.core.problems import CardgenError, Where
from cardgen.drawing.artwork import Artwork
from cardgen.drawing.graphics import draw_graphic, find_graphic, load_graphic
from cardgen.drawing.paints import solid
from cardgen.drawing.photos import load_photo
from cardgen.inputs.pictures import Picture
from cardgen.inputs.sources import DiskFile, MemoryFile, in_memory
from cardgen.printing.document import sheet_pdf
from tests.support import looking
from tests.support.making import run_of

COLOURS = {(255, 255, 255): ".", (0, 0, 0): "#", (255, 0, 0): "r", (0, 0, 255): "b", (76, 76, 76): "g"}
COLOURS |= {(255, 127, 127): "h", (255, 171, 171): "p"}
LEFT = '<rect width="2" height="2" fill="%s"/>'
AS_PICTURE = '<filter id="f"><feOffset/></filter><g filter="url(#f)">%s</g>'


def svg(body, head=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'{head}<svg {spaces} width="40mm" height="20mm" viewBox="0 0 4 2">{body}</svg>'.encode()


def png(colour):
    image = Image.new("RGBA", (80, 40))
    image.paste(colour, (0, 0, 40, 40))
    image.save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def embedded(data, kind):
    return f'<image width="4" height="2" xlink:href="data:image/{kind};base64,{base64.encodebytes(data).decode()}"/>'


def loaded(data):
    return load_graphic(in_memory("art", data), 10)


def drawn(graphic, ink="colour", **how):
    """The colour in the middle of each of 4×4 squares of its box."""
    job = run_of(["keys"], count=1, ink=ink).job
    job = type(job)(job.title, job.options._replace(paper=Size(40, 40)), job.setter, job.theme, job.say)
    image = looking.picture(sheet_pdf(job, [lambda pen: draw_graphic(pen, graphic, Box(0, 0, 40, 40), **how)]), scale=1)

    def named(pixel):
        near = (name for colour, name in COLOURS.items() if max(map(lambda a, b: abs(a - b), colour, pixel)) < 3)
        return next(near, "?")

    return " ".join("".join(named(image.getpixel((x, y))) for x in (5, 15, 25, 35)) for y in (5, 15, 25, 35))


KINDS = {
    "shapes": lambda colour: svg(LEFT % colour),
    "rendered": lambda colour: svg(AS_PICTURE % LEFT % colour),
    "png": png,
}


@pytest.mark.parametrize("kind", KINDS)
def test_a_file_keeps_its_shape_and_colours_and_follows_the_ink(kind):
    red = loaded(KINDS[kind]("red"))
    assert isinstance(red.art, Artwork) == (kind == "shapes")
    assert drawn(red, paint=solid("#0000ff")) == ".... rr.. rr.. ...."
    assert drawn(red, "mono", fit="stretch") == "gg.. gg.. gg.. gg.."
    assert drawn(red, "low", fit="fill") == "rr.. rr.. rr.. rr.."
    assert drawn(red, "low", is_large=True) == ".... pp.. pp.. ...."


@pytest.mark.parametrize("kind", KINDS)
def test_a_silhouette_takes_the_paint_that_it_is_given(kind):
    black = loaded(KINDS[kind]("black"))
    assert drawn(black) == ".... ##.. ##.. ...."
    assert drawn(black, paint=solid("#0000ff")) == ".... bb.. bb.. ...."
    assert (black.is_pale, loaded(KINDS[kind]("white")).is_pale) == (False, True)


GRADIENT = '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="red"/></linearGradient>'
DARK_MODE = "<style>rect{fill:red} @media (prefers-color-scheme: dark) {rect{fill:white} g{fill:blue}}</style>"
FOR_PRINT = "<style>@media screen, print {rect{fill:red}} @media screen {rect{fill:blue}}</style>"
SAVED = {
    "gradient": svg(GRADIENT + LEFT % "url(#g)"),
    "selector": svg("<style>g > rect {fill: red}</style><g>" + LEFT % "blue" + "</g>"),
    "link": svg('<a xlink:href="https://example.invalid/">' + LEFT % "red" + "</a>"),
    "illustrator": svg(
        '<switch><foreignObject requiredExtensions="&ai;"/><g>' + LEFT % "red" + "</g></switch>",
        '<!DOCTYPE svg [<!ENTITY ai "http://ns.adobe.com/AdobeIllustrator/10.0/">]>',
    ),
    "embedded png": svg(embedded(png("red"), "png")),
    "embedded svg": svg(embedded(svg(LEFT % "red"), "svg+xml")),
    "many elements": svg("<g/>" * 6000 + LEFT % "red"),
    "no namespace": b'<svg viewBox="0 0 4 2">' + (GRADIENT + LEFT % "url(#g)").encode() + b"</svg>",
    "dark mode": svg(DARK_MODE + LEFT % "blue"),
    "for print": svg(FOR_PRINT + LEFT % "blue"),
    "for print, rendered": svg(FOR_PRINT + AS_PICTURE % LEFT % "blue"),
}


@pytest.mark.parametrize("name", SAVED)
def test_what_editors_save_is_printed(name):
    graphic = loaded(SAVED[name])
    assert drawn(graphic) == ".... rr.. rr.. ...."
    assert isinstance(graphic.art, Artwork) == (name in ("dark mode", "for print"))


def test_partial_opacity_and_text_are_printed():
    assert drawn(loaded(svg('<rect width="2" height="2" fill="red" opacity=".5"/>'))) == ".... hh.. hh.. ...."
    for text in ("Hi", "你好"):
        assert loaded(svg(f'<text y="1.5" font-size="2" font-family="No Such Font">{text}</text>')).art.getbbox()


@pytest.mark.parametrize(
    "body",
    [
        '<image width="4" height="2" href="%s"/>',
        '<image width="4" height="2" xlink:href="#/../%s"/>',
        '<filter id="f"><feImage href="%s"/></filter><rect width="4" height="2" filter="url(#f)"/>',
        '<use href="%s#a"/>',
    ],
)
def test_another_file_is_never_read_even_from_a_drawing_in_a_drawing(body):
    Path("other.png").write_bytes(png("red"))
    linking = svg(body % Path("other.png").resolve())
    for data in (linking, svg(embedded(linking, "svg+xml"))):
        Path("art.svg").write_bytes(data)
        with pytest.raises(CardgenError, match=r"art\.svg.*another file"):
            load_graphic(DiskFile(Path("art.svg")))


def test_what_is_no_drawing_is_refused():
    Path("other.txt").write_text("<rect/>")
    outside = svg("&a;", '<!DOCTYPE svg [<!ENTITY a SYSTEM "other.txt">]>')
    tenfold = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    swelling = svg("<desc>&e10;</desc>", f'<!DOCTYPE svg [<!ENTITY e0 "swelling">{tenfold}]>')
    for data in (b"<html/>", b"<svg", outside, swelling):
        with pytest.raises(CardgenError, match="not an SVG"):
            loaded(data)
    with pytest.raises(CardgenError, match="Simplify"):
        loaded(svg("<g>" * 5000 + "</g>" * 5000))


@pytest.mark.parametrize(
    "body",
    [
        '<filter id="f"><feOffset dx="1e9"/><feDisplacementMap scale="1" in2="SourceGraphic"/></filter>'
        '<pattern id="p" width="1e9" height="1"><circle r="1"/></pattern>'
        '<rect width="3" height="3" fill="url(#p)" stroke="red" filter="url(#f)"/>',
        '<g id="g0"/>' + "".join(f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(30)),
    ],
    ids=["absurd numbers", "uses that multiply"],
)
def test_what_the_renderer_fails_on_is_refused(body):
    with pytest.raises(CardgenError, match="art: error: This SVG cannot be drawn"):
        loaded(svg(body))


def test_a_drawing_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr("cardgen.core.limits.SVG_SECONDS", 0)
    with pytest.raises(CardgenError, match="not within 0 seconds"):
        loaded(SAVED["gradient"])


def test_a_name_is_an_icon_or_a_file_beside_the_deck():
    deck, where = MemoryFile("game/deck.yaml", {"game/art/wood.png": png("red")}), Where("deck.yaml", 3)
    square = drawn(find_graphic("square", deck, where), paint=solid("#0000ff"))
    assert square[5:14] == "bbb. bbb."  # from 5 to 35 mm
    assert drawn(find_graphic("art/wood.png", deck, where)) == ".... rr.. rr.. ...."
    for name, said in (("coinz", "Try coin"), ("art/wod.png", "no picture 'art/wod.png'")):
        with pytest.raises(CardgenError, match=f"deck.yaml:3.*{said}"):
            find_graphic(name, deck, where)


def test_an_svg_serves_as_a_photo():
    photo, problems = load_photo(Picture(in_memory("art.svg", svg(LEFT % "red"))), Size(40, 20), "colour")
    image = Image.open(io.BytesIO(photo.data))
    assert (problems, image.size) == ([], (472, 236))
    assert [image.getpixel((x, 100))[1] > 127 for x in (100, 400)] == [False, True]
