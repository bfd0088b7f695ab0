"""The board, the rules and the box of a game of one's own, as they come out of the PDF."""

import io
import os
import random
import re
from functools import cache

import pytest
from PIL import Image, ImageDraw

from cardgen.building.run import start
from cardgen.core.bundled import languages, theme_names
from cardgen.core.problems import CardgenError
from cardgen.decks.loading import read_deck
from cardgen.games import options_from
from cardgen.games.common.packing import Carton, overflow
from cardgen.games.custom.boxes.tuck_net import TuckNet
from cardgen.inputs.sources import MemoryFile
from cardgen.printing.sharing import share
from tests.support.editing import EditedPdf
from tests.support.looking import faces_in, picture, texts
from tests.support.making import errors_in

RULES = """\
# Tides

Be the *richest* skipper.

## Setting up

3. Take 3 {gold}.
4. Deal **five** cards.
   - With two players, six.

| Cargo | Price |
|---|--:|
| Fish {anchor} | 2 |

> Keep "____" back.

![](map.png "The bay")
"""
SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30"><rect width="40" height="30" fill="#fc0"/>
<path d="M0 0L40 30M0 30L40 0M0 12H40" stroke="#006"/></svg>"""


@cache
def map_png(width=1200):
    image = Image.new("RGB", (width, width * 3 // 4), "#2060c0")
    ImageDraw.Draw(image).rectangle((0, 0, width // 2, width * 3 // 8), "#e02020")
    image.save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def made(more="", parts=None, rules=RULES, cards="{title: Storm, copies: 3}", files=None, **typed):
    deck = f"game: custom\ntitle: Tides\nicons: {{gold: coins}}\nparts:\n  cargo: {{template: game, rows: [{cards}]}}\n"
    data = rules if isinstance(rules, bytes) else rules.encode()
    files = {"rules.md": data, "map.png": map_png(), "map.svg": SVG.encode(), **(files or {})}
    options = options_from(typed)
    return start(read_deck(MemoryFile("d.yaml", {"d.yaml": (deck + more).encode(), **files}), options), options, parts)


def pdf(run):
    return run.pdf(run.sections())


def leaflet(rules=RULES, **settings):
    return made("rules: rules.md", ["rules"], rules, **settings)


def said(run):
    return " ".join(" ".join(texts(pdf(run))).split())


def refusal(*arguments, **settings):
    with pytest.raises(CardgenError) as failure:
        made(*arguments, **settings)
    [problem] = failure.value.problems
    return problem.code, problem.file, problem.line


def test_the_rules_are_set_in_order_with_the_pieces_and_the_key():
    run = leaflet(cards="{title: A, kind: Ship, copies: 3}, {title: B, kind: Crew}")
    assert run.problems == []
    assert said(run).startswith(
        "TIDES Be the richest skipper. THE PIECES Cargo 4 SETTING UP 3. Take 3 . 4. Deal five cards. "
        '• With two players, six. Cargo Price Fish 2 Keep "____" back. The bay '
        "KEY TO THE ICONS Gold Anchor Ship Crew"
    )
    assert errors_in(pdf(run)) == []


def test_long_rules_run_over_pages_and_lose_nothing():
    words = [f"w{number}" for number in range(2400)]
    run = leaflet(" ".join(words[:1500]) + "\n\n| a | b |\n|-|-|\n| x | " + " ".join(words[1500:]) + " |")
    assert len(texts(pdf(run))) > 1
    assert re.findall(r"w\d+", said(run)) == words


@pytest.mark.parametrize(
    ("rules", "code", "line"),
    [
        ("One\n\ntwo\nthree {coinz}", "unknown-icon", 4),
        ("- a\n- <b>b", "markup", 2),
        ("a\n\n![](nowhere.png)", "missing-picture", 3),
        ("![](https://example.com/a.png)", "missing-picture", 1),
        ("\n![](broken.png)", "picture", 2),
        ("| a |\n|-|\n| b |\n| c | d |", "rules", 4),
        ("---\ntitle: Tides\n---\n{coinz}", "unknown-icon", 4),
    ],
)
def test_a_slip_in_the_rules_is_a_warning_at_its_line(rules, code, line):
    [problem] = leaflet(rules, files={"broken.png": b"\x89PNG"}).problems
    assert (problem.severity, problem.code, problem.file, problem.line) == ("warning", code, "rules.md", line)


@pytest.mark.parametrize(
    ("rules", "code", "line"),
    [
        (" \n", "rules", None),
        (b"PK\x03\x04word", "rules", None),
        ("a " * 100_001, "too-long", None),
        ("a\n\n" + ">" * 30 + " b", "too-deep", 3),
        ("a\n\n" + "|a" * 13 + "\n" + "|-" * 13, "rules", 3),
        ("a\n\n## កង់", "missing-glyph", 3),
    ],
    ids=["empty", "docx", "long", "deep", "wide", "glyph"],
)
def test_rules_that_cannot_be_set_are_refused(rules, code, line):
    assert refusal("rules: rules.md", ["rules"], rules) == (code, "rules.md", line)


@pytest.mark.parametrize(
    ("more", "code"),
    [
        ("rules: other.md", "missing-file"),
        ("box: tin", "choice"),
        ("box: {card_thickness: 0}", "number"),
        ("  map: {board: other.png}", "missing-file"),
        ("  map: {board: map.png, size: 5x5}", "length"),
        ("  map: {board: map.png, template: game}", "unknown-key"),
    ],
)
def test_a_fault_in_the_deck_has_its_line(more, code):
    assert refusal(more) == (code, "d.yaml", 6)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_rules_saved_on_windows_are_the_same(encoding):
    text = "# Règles\n\nLe café est prêt à côté, dès que la fête a commencé.\n\n- un\n- deux\n"
    assert said(leaflet(text.replace("\n", "\r\n").encode(encoding))) == said(leaflet(text))


def test_fuzz_any_rules_print_and_pass_the_check():
    rng = random.Random(1)
    marks = [
        "\n",
        "\n\n",
        "\n# ",
        "\n- ",
        "\n  1. ",
        "\n> ",
        "\n---\n",
        "\n```\n",
        "\n|a|b|\n|-|-|\n",
        "|",
        "*",
        "**",
        "\\",
    ]
    marks += [
        "<b>",
        "<br>",
        "{gold}",
        "![](map.svg)",
        "[",
        "](x)",
        "    ",
        "word ",
        "well-known ",
        "سلام ",
        "中文",
        "W" * 60,
    ]
    for _ in range(int(os.environ.get("CARDGEN_FUZZ_ROUNDS", 60)) // 20):
        rules = "Start " + "".join(rng.choices(marks, k=rng.randint(1, 120)))
        assert errors_in(pdf(leaflet(rules))) == [], rules


def test_check_finds_a_line_of_the_rules_that_is_gone():
    edited = EditedPdf(pdf(leaflet())).rewrite_face("rules", 1, "front", lambda art: art[: art.rindex(" BT ")] + " ")
    assert {problem.code for problem in errors_in(edited.save())} == {"wrong-text"}


@pytest.mark.parametrize("file", ["map.png", "map.svg"])
def test_a_board_is_tiled_and_check_sees_its_picture(file):
    run = made(f"  map: {{board: {file}, size: 320x240}}", ["map"])
    data = pdf(run)
    assert (run.kit.parts[0].size, len(texts(data)), errors_in(data)) == ((320, 240), 2, [])
    blank = EditedPdf(data).rewrite(2, lambda art: re.sub(r"/[PS]\d+ Do", "", art))
    assert [(problem.code, problem.page) for problem in errors_in(blank.save())] == [("wrong-picture", 2)]


@pytest.mark.parametrize(
    ("board", "size", "codes"),
    [
        ("board: map.png, size: 200x150", (200, 150), []),
        ("board: map.png, size: 400x300", (400, 300), ["small-picture"]),
        ("board: map.svg", (500, 375), []),
        ("board: map.svg, size: a3", (420, 297), ["board-shape"]),
        ("board: {file: map.svg, fit: fill}, size: 300x300", (300, 300), []),
    ],
)
def test_a_board_warns_of_blur_and_of_blank_edges(board, size, codes):
    run = made(f"  map: {{{board}}}", ["map"])
    assert (run.kit.parts[0].size, [problem.code for problem in run.problems]) == (size, codes)


def test_a_board_for_a_shop_runs_into_its_bleed():
    image = picture(pdf(made("  map: {board: map.png, size: 200x150}", ["map"], paper="card")), 1, 1)
    assert image.getpixel((1, 40))[:3] == pytest.approx((0xE0, 0x20, 0x20), abs=8)
    assert image.getpixel((204, 154))[:3] == pytest.approx((0x20, 0x60, 0xC0), abs=8)


def inside_of(part):
    """The width, height and depth between a tuck box's folds."""
    uprights = [(a, b) for a, b in part.outline.face_folds.segments() if a[0] == b[0]]
    first, second, third, _ = sorted(a[0] for a, _ in uprights)
    return second - first, uprights[0][1][1] - uprights[0][0][1], third - second


@pytest.mark.parametrize(
    ("box", "typed", "count", "card"),
    [
        ("tuck", {}, 54, (63.5, 88.9, 0.32)),
        ("tuck", {"sides": "fold"}, 54, (63.5, 88.9, 0.64)),
        ("{card_thickness: 0.6}", {}, 80, (63.5, 88.9, 0.6)),
        ("{sleeves: yes}", {}, 60, (67.5, 92.9, 0.57)),
        ("tuck", {"size": "cargo=mini"}, 40, (41, 63, 0.32)),
        ("tuck", {}, 500, (63.5, 88.9, 0.32)),
    ],
)
def test_the_cards_go_into_the_tuck_box_and_do_not_rattle(box, typed, count, card):
    [part] = made(f"box: {box}", ["box"], cards=f"{{title: A, copies: {count}}}", **typed).kit.parts
    pile = card[2] * count / len(part.pieces)
    for room, taken in zip(inside_of(part), (*card[:2], pile), strict=True):
        assert taken + 1 <= room <= taken * 1.06 + 2.5


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_tuck_box_takes_one_sheet_and_check_reads_its_title(paper):
    data = pdf(made("", ["box"], cards="{title: A, copies: 160}", paper=paper))
    assert (len(texts(data)), errors_in(data)) == (1, [])
    bare = EditedPdf(data).rewrite_face("box", 1, "front", lambda art: re.sub("BT .*? ET", "", art))
    assert [problem.code for problem in errors_in(bare.save())] == ["wrong-text"]


@pytest.mark.parametrize(
    ("more", "count"), [("box: lidded", 10), ("box: lidded", 900), ("  map: {board: map.svg}", 10)]
)
def test_a_lidded_box_is_the_smallest_that_holds_everything(more, count):
    run = made(more, cards=f"{{title: A, copies: {count}}}")
    *contents, lid, base = run.kit.parts
    floor, lid_top = base.outline.face_folds.bounds, lid.outline.face_folds.bounds
    assert (run.problems, lid_top.width - floor.width) == ([], pytest.approx(3))
    assert (floor.width - 3) * (floor.height - 3) * floor.x > count * 63.5 * 88.9 * 0.32
    smaller = Carton(floor.inset(5, 3.5).size, floor.x)
    assert round(floor.width) == 120 or overflow(contents, smaller)


def test_no_box_is_made_if_none_is_wanted():
    assert [part.name for part in made("box: none").kit.parts] == ["cargo"]


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_every_theme_ink_paper_and_cutter_passes_the_check(language):
    rng = random.Random(language)
    for theme in theme_names():
        paper = rng.choice(["a4", "letter", "a3", "card", "screen"])
        typed = {"ink": rng.choice(["colour", "low", "mono"]), "paper": paper, "lang": language, "theme": theme}
        typed["cutter"] = None if paper in ("card", "screen") else rng.choice([None, "svg", "silhouette"])
        board, box = rng.choice(["map.png", "map.svg"]), rng.choice(["tuck", "lidded"])
        run = made(f"  map: {{board: {board}, size: 320x240}}\nrules: rules.md\nbox: {box}", **typed)
        assert errors_in(pdf(run)) == [], typed


HALVES = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="10 10 90 20"><path d="M10 10h45v20H10z" fill="#f00"/>
<path d="M55 10h45v20H55z" fill="#00f"/></svg>"""


@pytest.mark.parametrize(
    ("box", "crop", "colours", "codes"),
    [
        ("lidded", "focus: left", {(255, 0, 0)}, ["cropped"]),
        ("tuck", "focus: right", {(0, 0, 255)}, ["cropped"]),
        ("tuck", "fit: whole", {(255, 0, 0), (0, 0, 255)}, []),
    ],
)
def test_a_flat_cover_keeps_its_shapes_and_is_cropped_as_a_photo_is(box, crop, colours, codes):
    part = "box" if box == "tuck" else "box-lid"
    run = made(f"box: {box}\ncover: {{file: a.svg, {crop}}}", [part], files={"a.svg": HALVES}, paper="card")
    data = pdf(run)
    shown = {colour for count, colour in picture(data, scale=1).getcolors(10**6) if count > 100}
    assert shown & {(255, 0, 0), (0, 0, 255)} == colours
    assert (b"/Image" in data, [problem.code for problem in run.problems]) == (False, codes)


def colours_beside_the_box(run, distance):
    """Beyond the two cut edges that show on the finished box and also bound its net: the side and the foot."""
    data = run.pdf(share(run.sections(), run.job.options))
    [face] = [one for one in faces_in(data) if one.part == "box"]
    net, (origin, right, _, below) = TuckNet(*inside_of(run.kit.parts[-1])), face.corners
    points = [(net.size.width + distance, net.front.centre[1]), (net.front.centre[0], net.size.height + distance)]
    shares = [(x / net.size.width, y / net.size.height) for x, y in points]
    on_page = [[o + (r - o) * x + (b - o) * y for o, r, b in zip(origin, right, below, strict=True)] for x, y in shares]
    assert errors_in(data) == []
    return {picture(data, face.page).getpixel((round(4 * x), round(4 * y))) for x, y in on_page}


@pytest.mark.parametrize(
    ("typed", "bleed"),
    [({}, 3), ({"cutter": "silhouette"}, 3), ({"paper": "card"}, 3), ({"sides": "single"}, 2), ({"bleed": 0}, 0)],
)
def test_a_cut_that_misses_the_tuck_box_shows_no_white(typed, bleed):
    run = made(theme="poster", cards="{title: Storm}", **typed)
    [colour] = colours_beside_the_box(run, max(1, bleed - 0.6))
    assert (max(colour) < 80) == bool(bleed)


def test_tokens_and_tiles_are_called_so_and_no_refused_flag_is_offered():
    more = "  coins: {template: token, rows: [{title: A}]}\n  isles: {shape: hexagon, size: 50x50, rows: [{title: B}]}"
    assert made(more).kit.summary[::2] == [
        "Cargo: 3 cards, on the template game.",
        "Coins: 1 token, on the template token.",
        "Isles: 1 tile, on the template token.",
    ]
    assert made().kit.summary[0] == "Cargo: 3 cards, on the template game. Choose another with --template."


def test_tiles_take_no_sleeves():
    tiles = "  isles: {shape: hexagon, size: 100x100, rows: [{title: B}]}\nbox: {sleeves: yes}"
    assert inside_of(made(tiles, ["box"]).kit.parts[0])[1] == pytest.approx(102)


@pytest.mark.parametrize(("focus", "colour"), [("left", (255, 0, 0)), ("right", (0, 0, 255))])
def test_a_drawn_board_is_cropped_about_its_focus(focus, colour):
    board = f"  map: {{board: {{file: a.svg, focus: {focus}}}, size: 100x100}}"
    data = pdf(made(board, ["map"], files={"a.svg": HALVES}, paper="card"))
    image = picture(data, scale=1)
    assert ({image.getpixel((x, 50)) for x in (1, 50, 104)}, errors_in(data)) == ({colour}, [])
