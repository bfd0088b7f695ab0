"""Tokens and tiles: their ink on the sheet, and their outlines for every kind of cutter."""

import io
import json
import math
import re
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image

from cardgen import build, cards, check
from cardgen.checking.faces import FaceReader
from cardgen.core.geometry import POINTS_PER_MM, Size
from cardgen.games.custom.templates.template import template_names
from cardgen.printing.uniform_grid import centred_grid
from tests.support import looking
from tests.support.cards import cards_pdf, photo
from tests.support.editing import EditedPdf
from tests.support.files import measured, text, texts
from tests.support.making import errors_in

AREAS = {"circle": math.pi / 4, "hexagon": 3 / 4}


def deck(shape, size="20x20", copies=7, more=""):
    part = f"{{shape: {shape}, size: {size}, template: token, rows: [{{title: '5', copies: {copies}}}], {more}}}"
    Path("my.yaml").write_text(f"cardgen: 1\ngame: custom\nbox: none\nparts:\n  coins: {part}\n")
    return "my.yaml"


@pytest.mark.parametrize("shape", ["circle", "hexagon"])
def test_nested_pieces_keep_apart_and_inside_any_room(shape):
    for across in range(10, 80, 3):
        cell = Size(across, across if shape == "circle" else across * 2 / math.sqrt(3))
        for room, turned in ((Size(200, 280), False), (Size(97, 205), True), (Size(205, 97), False)):
            grid = centred_grid(cell, turned, room.box, 60, shape=shape)
            areas = [grid.area(index) for index in range(min(60, grid.capacity))]
            assert len(areas) >= min(60, centred_grid(cell, turned, room.box, 60).capacity)
            assert all(math.dist(one.centre, other.centre) > across - 1e-6 for one, other in combinations(areas, 2))
            assert all(min(x, y, room.width - x - w, room.height - y - h) > -1e-3 for x, y, w, h in areas)


@pytest.mark.parametrize(("shape", "size", "count"), [("circle", "20×20", 119), ("hexagon", "20×17.3", 150)])
def test_a_sheet_holds_more_than_a_grid_would(shape, size, count):
    result = cards(deck(shape, copies=count, more="back: none"))
    assert result.sheets == 1 and len(texts(result.files[0])) == 1
    assert len(looking.faces_in(result.files[0].read_bytes())) == count
    assert measured(cards(deck(shape, copies=2)).files[0]) == {"coins": (2, size)}


@pytest.mark.parametrize("shape", ["circle", "hexagon"])
def test_ink_runs_past_the_cut_and_stops_short_of_the_neighbours(shape):
    Path("back.jpg").write_bytes(photo("navy", (400, 400)))
    (pdf,) = cards(deck(shape, "30x30", 12, "back: {picture: back.jpg}"), bleed=2, sides="long").files
    assert check(pdf).ok
    back = looking.picture(pdf.read_bytes(), 2, scale=4).convert("L").crop((0, 0, 840, 1100))
    flats = (30 if shape == "circle" else 30 * math.sqrt(3) / 2) + 4
    area = flats**2 * (math.pi / 4 if shape == "circle" else math.sqrt(3) / 2)
    assert sum(back.histogram()[:240]) / 16 == pytest.approx(12 * area, rel=0.02)


@pytest.mark.parametrize(("shape", "size"), [("circle", "20x20"), ("hexagon", "26x30")])
def test_a_cut_file_has_the_true_outline_round_each_face(shape, size):
    pdf, svg = cards(deck(shape, size), cutter="svg").files
    outlines = re.findall(r' d="([^"]+)"', svg.read_text())
    faces = [face for face in looking.faces_in(pdf.read_bytes()) if face.side == "front"]
    assert len(outlines) == len(faces) == 7
    for data, face in zip(outlines, faces, strict=True):
        ends = re.findall(r"([\d.]+) ([\d.]+)(?=[ALZ])", data)
        points = {(float(x) / POINTS_PER_MM, float(y) / POINTS_PER_MM) for x, y in ends}
        middle = [sum(axis) / 4 for axis in zip(*face.corners, strict=True)]
        radius, arcs, corners = (10, 4, 4) if shape == "circle" else (15, 0, 6)
        assert data.count("A28.346 28.346") == arcs
        assert [math.dist(middle, point) for point in points] == pytest.approx([radius] * corners, abs=0.02)


@pytest.mark.parametrize(("shape", "height"), [("circle", 30), ("hexagon", 15 * math.sqrt(3))])
def test_a_cricut_is_given_the_shapes(cardgen, shape, height):
    cardgen("export", deck(shape, "30x30", 3, "back: none"), "--to", "cricut", "-o", "out")
    (sheet,) = Path("out").glob("*.png")
    opaque = Image.open(io.BytesIO(sheet.read_bytes())).getchannel("A").histogram()[255]
    assert opaque * (25.4 / 300) ** 2 == pytest.approx(3 * AREAS[shape] * 30 * height, rel=0.015)


@pytest.mark.parametrize("shape", ["circle", "hexagon"])
def test_like_tiles_are_read_once_unless_a_neighbour_reaches_over_one(shape, monkeypatch):
    def flooded(page):
        """The last tile's own clip grows to its whole rectangle and more."""
        *others, last = re.split(r"(?m)^(?=.* h W n$)", page)
        return "".join(others) + re.sub(
            r"^.*\n.*re W n", "-20 -20 m 60 -20 l 60 60 l -20 60 l h W n\n-20 -20 80 80 re W n", last
        )

    read, original = [], FaceReader._read_ink
    monkeypatch.setattr(FaceReader, "_read_ink", lambda self, region: read.append(self) or original(self, region))
    data = cards(deck(shape, "40x40", 14, "back: Isle")).files[0].read_bytes()
    assert errors_in(data) == [] and len(read) == 2
    assert "back-differs" in {one.code for one in errors_in(EditedPdf(data).rewrite(2, flooded).save())}


def test_a_row_may_have_a_side_of_its_own():
    Path("my.yaml").write_text(
        "cardgen: 1\ngame: custom\nparts: {hits: {shape: circle, rows: [{title: Hit, back: Miss}, {title: Ok}]}}"
    )
    assert [page.strip() for page in texts(cards("my.yaml", paper="card").files[0])] == ["Hit", "Miss", "Ok", "Ok"]


@pytest.mark.slow
@pytest.mark.parametrize("shape", ["rectangle", "circle", "hexagon"])
@pytest.mark.parametrize(
    "typed",
    [
        *({"sides": sides} for sides in ("short", "manual", "fold", "single")),
        *({"paper": paper} for paper in ("letter", "card", "screen")),
        {"cutter": "silhouette", "back_offset": "1,-1"},
        {"bleed": 0, "ink": "mono"},
        {"marks": "corners", "theme": "poster", "lang": "ar"},
    ],
)
def test_secret_tiles_pass_their_check_however_they_are_printed(shape, typed):
    assert check(build(deck(shape, "35x40", 30, "back: Isle"), **typed).files[0].parent).ok


@pytest.mark.slow
def test_the_example_game_goes_to_a_shop_and_a_virtual_table(cardgen):
    example = Path(__file__).parents[3] / "examples/beeline/beeline.yaml"
    cardgen("export", example, "--to", "tgc", "-o", "shop")
    assert {path.name for path in Path("shop").iterdir()} == {"flights", "home", "order.txt", "run.json"}
    assert "home/complete.pdf" in Path("shop/order.txt").read_text("utf-8")
    at_home = measured("shop/home/complete.pdf")
    assert (at_home["flowers"], at_home["bees"]) == ((18, "50×43.3"), (4, "28×28")) and "flights" not in at_home
    assert "Your turn".upper() in text("shop/home/complete.pdf")
    cardgen("export", example, "--to", "tts", "--dpi", "40", "-o", "table")
    saved = json.dumps([json.loads(path.read_text("utf-8")) for path in Path("table").glob("[!r]*.json")])
    assert (saved.count('"CustomTile": {"Type": 1'), saved.count('"CustomTile": {"Type": 2')) == (18, 4)


@pytest.mark.parametrize("template", template_names())
def test_kinds_differ_by_shape_when_there_is_no_colour(template):
    table = "Name,Type\nOne,Ship\nOne,Crew\n"
    data = cards_pdf(table, template=template, ink="mono", sides="single")
    pages = range(1, len(looking.page_sizes(data)) + 1)
    assert len({looking.picture(data, page).tobytes() for page in pages}) == 2


def test_a_kinds_symbol_leaves_a_small_hexagon_room_for_a_picture_and_a_name():
    rows = "[{title: Wood, picture: tree, kind: Goods}, {title: Fishing Boat, kind: Ship}]"
    part = f"{{template: token, shape: hexagon, rows: {rows}}}"
    Path("my.yaml").write_text(f"cardgen: 1\ngame: custom\nparts: {{tiles: {part}}}\n")
    cards("my.yaml", "tiles.pdf")
    assert check("tiles.pdf").ok
