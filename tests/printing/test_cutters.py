"""Cut files are read with other libraries, and laid over the rendered page."""

import io
import math
from functools import cache
from pathlib import Path

import ezdxf
import ezdxf.path
import pytest
import svgelements
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from cardgen import check
from tests.support.looking import crop, edges, faces_in, ink_edges, page_sizes, picture, texts
from tests.support.making import errors_in, run_of
from tests.support.sheets import assert_apart_and_out_of_margins, assert_backs_behind_fronts, flooding

WAYS = [
    ("silhouette", "a4", {}),
    ("silhouette", "letter", {"sides": "short", "back_offset": "2,-1", "bleed": 3}),
    ("silhouette", "297x210", {"sides": "manual", "margin": 12}),
    ("svg", "a4", {"margin": 3}),
    ("silhouette-alpha", "letter", {}),
]
SCALE = 4


def printed(run, sections):
    return run.pdf(sections), run.cut_files(sections)


@cache
def cards(way):
    cutter, paper, typed = WAYS[way]
    run = run_of(["stand"], cutter=cutter, paper=paper, **typed)
    return *printed(run, run.sections([flooding("keys", (67, 45), 19)])), run.job.options


def in_svg(data):
    """The page's size, its closed outlines and its folds, as points in mm."""
    drawing = svgelements.SVG.parse(io.BytesIO(data), ppi=25.4)
    layers = {group.id: [_along(path) for path in group] for group in drawing if isinstance(group, svgelements.Group)}
    assert all(isinstance(path[-1], svgelements.Close) for group in drawing if group.id == "cuts" for path in group)
    return (drawing.width, drawing.height), layers["cuts"], layers.get("folds", [])


def _along(path):
    drawn = [segment for segment in path if not isinstance(segment, svgelements.Move)]
    steps = (0, 0.25, 0.5, 0.75, 1)
    return [tuple(one.point(at)) for one in drawn for at in (steps if isinstance(one, svgelements.Arc) else (0, 1))]


def in_dxf(data, height):
    drawing = ezdxf.read(io.StringIO(data.decode()))
    assert (drawing.acad_release, drawing.units) == ("R2010", ezdxf.units.MM)
    audit = drawing.audit()
    assert (audit.errors, audit.fixes) == ([], [])
    lines = {True: [], False: []}
    for line in drawing.modelspace():
        assert (line.dxftype(), line.dxf.layer) == ("POLYLINE", "CUTS" if line.is_closed else "FOLDS")
        lines[line.is_closed].append([(at.x, height - at.y) for at in ezdxf.path.make_path(line).flattening(0.01)])
    return lines[True], lines[False]


def readings(files, stem, paper):
    size, *from_svg = in_svg(files[f"{stem}.svg"])
    assert size == pytest.approx(paper, abs=0.01)
    return [from_svg, *([in_dxf(files[f"{stem}.dxf"], paper[1])] if f"{stem}.dxf" in files else [])]


def test_a_dxf_is_whole_before_any_reader_mends_it():
    lines = cards(0)[1]["01-keys.dxf"].decode().splitlines()
    tags = [(int(code), value) for code, value in zip(lines[::2], lines[1::2], strict=True)]

    def after(*tag):
        return [tags[at + 1][1] for at, one in enumerate(tags) if one == tag]

    assert after(0, "SECTION") == ["HEADER", "CLASSES", "TABLES", "BLOCKS", "ENTITIES", "OBJECTS"]
    assert " ".join(after(0, "TABLE")) == "VPORT LTYPE LAYER STYLE VIEW UCS APPID DIMSTYLE BLOCK_RECORD"
    seed, *handles = (int(value, 16) for code, value in tags if code in (5, 105))
    assert (len(set(handles)), max(handles) < seed) == (len(handles), True)
    assert {int(value, 16) for code, value in tags if code in (330, 350)} <= {0, *handles}


def area(points):
    return abs(sum(x * b - a * y for (x, y), (a, b) in zip(points, [*points[1:], points[0]], strict=True))) / 2


def mask(size, outlines):
    image = Image.new("L", size)
    for outline in outlines:
        ImageDraw.Draw(image).polygon([(x * SCALE, y * SCALE) for x, y in outline], fill=255)
    return image


@pytest.mark.parametrize("way", range(len(WAYS)))
def test_each_card_has_one_round_cornered_outline_with_nothing_but_its_colour_around_it(way):
    data, files, options = cards(way)
    faces = [face for face in faces_in(data) if face.side == "front"]
    pages, stems = sorted({face.page for face in faces}), sorted({Path(name).stem for name in files})
    assert len(files) == len(pages) * (1 if options.cutter == "svg" else 2)
    for page, stem in zip(pages, stems, strict=True):
        assert f"cut file {stem}" in texts(data)[page - 1]
        image = picture(data, page, SCALE)
        for cuts, folds in readings(files, stem, options.paper):
            assert folds == []
            assert list(map(edges, cuts)) == [pytest.approx(face.cut, abs=0.02) for face in faces if face.page == page]
            assert [area(one) for one in cuts] == [pytest.approx(67 * 45 - 9 * (4 - math.pi), abs=0.9)] * len(cuts)
            left, top, right, bottom = edges([point for cut in cuts for point in cut])
            assert (left + right, top + bottom) == pytest.approx(options.paper, abs=0.02)
        astray = ImageChops.difference(image, Image.new("RGB", image.size, "#ff00ff")).convert("L")
        assert ImageChops.multiply(astray, mask(image.size, cuts).filter(ImageFilter.MaxFilter(3))).getbbox() is None
    assert_backs_behind_fronts(data, options)
    assert_apart_and_out_of_margins(data, options)


@pytest.mark.parametrize(("way", "inset"), [(0, 10), (1, 10), (2, 13), (4, 10)])
def test_a_silhouettes_marks_are_alone_in_their_corners(way, inset):
    data, _, options = cards(way)
    image, right, bottom = picture(data, 1, SCALE), options.paper.width - inset, options.paper.height - inset
    marks = {
        (inset, inset): ((0, 0, 5, 5), 25),
        (right - 20, inset): ((0, -0.25, 20.25, 20), 20),
        (inset, bottom - 20): ((-0.25, 0, 20, 20.25), 20),
    }
    if options.cutter == "silhouette-alpha":
        marks[inset, inset] = (-0.25, -0.25, 20, 20), 20
        marks[right - 20, bottom - 20] = (0, 0, 20.25, 20.25), 20
    for (x, y), (extent, black) in marks.items():
        zone = crop(image, (x - 1.25, y - 1.25, x + 21.25, y + 21.25), SCALE)
        assert [edge - 1.25 for edge in ink_edges(zone, SCALE, 200)] == pytest.approx(extent, abs=0.3)
        assert sum(255 - level for level in zone.convert("L").tobytes()) / 255 / SCALE**2 == pytest.approx(
            black, rel=0.11
        )
    back = next(face.page for face in faces_in(data) if face.side == "back")
    assert ink_edges(crop(picture(data, back, 1), (0, 0, inset + 15, inset + 15), 1)) is None


@pytest.mark.parametrize(
    ("deck", "part", "cutter", "outlines", "folds"),
    [
        ("spy-alley", "die", "silhouette", [1], [12]),
        ("spy-alley", "pawns", "svg", [6], [18]),
        ("codenames", "stand", "silhouette", [2], [5]),
        ("codenames", "box-lid", "svg", [1, 1], [5, 5]),
        ("spy-alley", "board", "svg", [1, 1], None),
    ],
)
def test_the_cuts_and_folds_of_a_net_lie_on_those_that_are_printed(deck, part, cutter, outlines, folds):
    run = run_of([part], deck, cutter=cutter, ink="mono")
    data, files = printed(run, run.sections())
    assert errors_in(data) == []
    for page, stem in enumerate(sorted({Path(name).stem for name in files}), 1):
        image, shown = picture(data, page, SCALE), [face.painted for face in faces_in(data) if face.page == page]
        for cuts, scores in readings(files, stem, page_sizes(data)[0]):
            assert len(cuts) == outlines[page - 1]
            assert folds is None or len(scores) == folds[page - 1]
            whole = edges([point for cut in cuts for point in cut])
            if part in ("die", "stand"):
                assert f"at X {whole[0]:.1f}, Y {whole[1]:.1f} mm" in texts(data)[0]
            if part in ("board", "box-lid"):
                assert whole == pytest.approx(shown[0], abs=0.02)
            # Where a split piece ends at its glue strip, nothing is printed to show it.
            ends = [] if part == "board" else [*scores, *([] if part == "pawns" else cuts)]
            for x, y in (point for line in ends for point in line):
                is_at_join = part == "box-lid" and min(abs(x - shown[0][0]), abs(x - shown[0][2])) < 0.1
                assert is_at_join or ink_edges(crop(image, (x - 1.5, y - 1.5, x + 1.5, y + 1.5), SCALE)), (x, y)


def listed(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def test_a_run_says_which_sheets_share_a_cut_file(cardgen):
    said = cardgen("keycards", "--plain", "--count", 27, "--cutter", "svg", "-o", "keys.pdf").stdout
    *full, last = (path.read_bytes() for path in sorted(Path("keys-cuts").iterdir()))
    assert (len(set(full)), last in full) == (1, False)
    assert f"one cut file: 01-keys (sheets 1-{len(full)})." in said
    assert "one cut file" not in cardgen("keycards", "--count", 2, "--cutter", "svg").stdout


def test_cut_files_come_and_go_with_their_pdf_and_a_users_own_stay(cardgen):
    assert "tiles-cuts" in cardgen("tiles", "--cutter", "silhouette", "-o", "tiles.pdf").stdout
    assert listed("tiles-cuts") == [f"0{sheet}-tiles.{kind}" for sheet in (1, 2, 3) for kind in ("dxf", "svg")]
    cardgen("tiles", "--only", "2", "-o", "tiles.pdf")
    assert listed("tiles-reprint-cuts") == ["01-tiles.dxf", "01-tiles.svg"]
    cardgen("tiles", "--only", "2", "-o", "tiles.pdf", "--cutter", "none")
    assert not Path("tiles-reprint-cuts").exists()

    cardgen("tiles", "--only", "2", "-o", "tiles.pdf")
    edited = Path("tiles-cuts/01-tiles.svg")
    edited.write_bytes(edited.read_bytes().replace(b"#ff0000", b"#000000"))
    before = {path: path.read_bytes() for path in Path().rglob("*.*")}
    assert "edited by hand" in cardgen("tiles", "--cutter", "svg", "-o", "tiles.pdf", exits=1).stderr
    assert {path: path.read_bytes() for path in Path().rglob("*.*")} == before
    cardgen("tiles", "-o", "tiles.pdf")
    assert (listed("."), listed("tiles-cuts")) == (["tiles-cuts", "tiles.pdf"], ["01-tiles.svg"])


def test_a_set_has_cut_files_for_each_pdf_and_check_misses_one(cardgen):
    build = ("build", "spy-alley", "-o", "set", "--parts", "board,pawns,die")
    assert "cut them by hand: board" in cardgen(*build, "--cutter", "silhouette", "--marks", "none").stdout
    assert listed("set/complete-cuts") == ["04-pawns.dxf", "04-pawns.svg", "05-die.dxf", "05-die.svg"]
    assert check("set").ok
    Path("set/die-cuts/01-die.dxf").unlink()
    Path("set/die-cuts/01-die.svg").write_bytes(Path("set/pawns-cuts/01-pawns.svg").read_bytes())
    assert [one.problems[0].code for one in check("set").files if not one.ok] == ["missing-file", "other-run"]
    Path("set/die-cuts/01-die.svg").unlink()
    cardgen(*build[:4], "--only", "pawns:1")
    assert listed("set/reprint-cuts") == ["01-pawns.dxf", "01-pawns.svg"]
    cardgen(*build)
    assert [path.name for path in Path("set").glob("*-cuts") if path.name != "die-cuts" or listed(path)] == []


@pytest.mark.parametrize("flags", [("--paper", "card"), ("--paper", "screen"), ("--sides", "fold")])
def test_what_no_machine_can_cut_is_refused(cardgen, flags):
    assert "--cutter" in cardgen("tiles", "--cutter", "svg", *flags, exits=1).stderr
