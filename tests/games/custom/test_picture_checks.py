"""`check` knows which drawing is on a card, as a picture or within its text, and passes every sound one."""

import io
import re
from functools import cache

import pytest
from PIL import Image, ImageDraw

from cardgen.building.run import start
from cardgen.core.bundled import theme_names
from cardgen.core.options import INKS
from cardgen.decks.loading import read_deck
from cardgen.games import options_from
from cardgen.games.custom.templates.format import SHAPES
from cardgen.games.custom.templates.template import template_names
from cardgen.inputs.sources import MemoryFile
from tests.support.cards import as_csv, photo
from tests.support.editing import EditedPdf
from tests.support.making import errors_in


def svg(shapes):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{shapes}</svg>'.encode()


def png(corners):
    image, data = Image.new("RGBA", (64, 64)), io.BytesIO()
    ImageDraw.Draw(image).polygon(corners, "#c04000")
    image.save(data, "PNG")
    return data.getvalue()


DROP = '<circle cx="50" cy="{}" r="18" fill="teal"/>'
FILES = {
    "drop.svg": svg(DROP.format(25)),
    "drops.svg": svg(DROP.format(25) + DROP.format(75)),
    "up.png": png([(32, 4), (60, 60), (4, 60)]),
    "down.png": png([(32, 60), (60, 4), (4, 4)]),
    "hill.svg": svg('<path d="M5 80Q50 -20 95 80" fill="none" stroke="navy" stroke-width="0.8"/>'),
    "dale.svg": svg('<path d="M5 20Q50 120 95 20" fill="none" stroke="navy" stroke-width="0.8"/>'),
    "star.svg": svg('<path d="M50 3L78 90L5 36H95L22 90Z" fill="gold" stroke="red" stroke-width="5"/>'),
    "dashes.svg": svg('<path d="M9 9H90V90" fill="none" stroke="red" stroke-width="12" stroke-dasharray="15"/>'),
    "far.svg": svg('<path d="M20 20L9e4 30L30 9e4Z" fill="teal"/>'),
    "white.svg": svg('<circle cx="50" cy="50" r="40" fill="white" stroke="#eee" stroke-width="0.2"/>'),
    "oak.jpg": photo("teal"),
}
OWN = [name.partition(".")[0] for name in FILES if name != "oak.jpg"]
ALIKE = [("drop", "drops"), ("up", "down"), ("dice-four", "dice-five"), ("arrow-left", "arrow-right"), ("🐟", "🐠")]
PAIRED = [name for pair in [*ALIKE, ("hill", "dale")] for name in pair]
SLOW_INKS = [INKS[0], *(pytest.param(ink, marks=pytest.mark.slow) for ink in INKS[1:])]


def typed(name):
    return f"{{{name}}}" if name.isascii() else name


def made(table, part="template: game", files=None, **options):
    icons = ", ".join(f"{name.partition('.')[0]}: {name}" for name in FILES if name != "oak.jpg")
    deck = f"game: custom\nicons: {{{icons}}}\nparts: {{cards: {{table: t.csv, {part}}}}}\n"
    files = {"d.yaml": deck.encode(), "t.csv": table.encode(), **FILES, **(files or {})}
    options = options_from(options)
    run = start(read_deck(MemoryFile("d.yaml", files), options), options, ["cards"])
    return run.pdf(run.sections())


@cache
def sound(column, ink):
    """Cards that differ only in one drawing."""
    rows = [["Card", name, "Take it."] if column == "B" else ["Card", "", f"Take {typed(name)}"] for name in PAIRED]
    data = made(as_csv(["Name", "Picture", "Effect"], *rows), ink=ink, sides="single")
    assert errors_in(data) == []
    return data


def faces_of(data):
    faces = []
    for number in range(1, len(PAIRED) + 1):
        EditedPdf(data).rewrite_face("cards", number, "front", lambda face: faces.append(face) or face + " ")
    return faces


def blamed(data, faces):
    """The card, row and column of each fault, once the cards are drawn with these operators."""
    edited = EditedPdf(data)
    for number, face in enumerate(faces, 1):
        edited.rewrite_face("cards", number, "front", lambda _, face=face: face + " ")
    found = (re.search(r"ard (\d+) .*row (\d+), column (\w)", one.message) for one in errors_in(edited.save()))
    return [(int(one[1]), int(one[2]), one[3]) for one in found]


@pytest.mark.parametrize("ink", SLOW_INKS)
@pytest.mark.parametrize("column", "BC")
def test_each_drawing_is_told_from_one_much_like_it(column, ink):
    faces = faces_of(data := sound(column, ink))
    # Within a text, a hairline is a hundredth of a millimetre wide, and is not read.
    count = len(PAIRED) if column == "B" else 2 * len(ALIKE)
    swapped = [faces[index ^ 1] for index in range(count)]
    assert blamed(data, swapped) == [(number, number + 1, column) for number in range(1, count + 1)]


@pytest.mark.parametrize("ink", SLOW_INKS)
@pytest.mark.parametrize("column", "BC")
def test_a_drawing_that_is_missing(column, ink):
    data = sound(column, ink)
    # The last stamp or image of a face is the row's own; an emoji is none.
    bare = [re.sub(r"(?s)(.*)/[SP]\d+ Do", r"\1", face) for face in faces_of(data)[:8]]
    assert blamed(data, bare) == [(number, number + 1, column) for number in range(1, 9)]


@pytest.mark.parametrize(
    "change",
    [
        lambda art: f"q 1 0 0 1 9 0 cm {art} Q",
        lambda art: f"q -1 0 0 -1 100 100 cm {art} Q",
        lambda art: f"q 0 0 50 100 re W n {art} Q",
        lambda art: f"{art} 0.6 0 0 rg 32 7 36 36 re f",
    ],
    ids=["moved", "turned", "clipped", "painted over"],
)
@pytest.mark.parametrize("column", "BC")
def test_a_drawing_that_is_spoilt(column, change):
    data = sound(column, "colour")
    spoilt = re.sub(r"(?s)(.*)(/S\d+ Do)", lambda found: found[1] + change(found[2]), faces_of(data)[0])
    assert blamed(data, [spoilt]) == [(1, 2, column)]


def test_the_fault_names_the_icon_and_its_cell():
    data = sound("C", "colour")
    edited = EditedPdf(data).rewrite_face("cards", 5, "front", lambda _: faces_of(data)[5])
    ((code, message),) = [(one.code, one.message) for one in errors_in(edited.save())]
    assert code == "wrong-picture" and "icon {dice-four} of row 6, column C (Effect)" in message


def test_an_icon_on_every_card_is_described_once():
    rows = [[f"Card {number}", "Take {coins} " + "and {coins} " * number] for number in range(6)]
    (part,) = EditedPdf(made(as_csv(["Name", "Effect"], *rows))).record["parts"]
    assert (sum(len(claims.get("pictures", ())) for _, _, claims in part["faces"]), len(part["likenesses"])) == (21, 1)


def test_a_drawn_board_is_told_from_another():
    def board(file):
        files = {"d.yaml": f"game: custom\nparts: {{map: {{board: {file}, size: 150x150}}}}".encode(), **FILES}
        options = options_from({})
        run = start(read_deck(MemoryFile("d.yaml", files), options), options, ["map"])
        return EditedPdf(run.pdf(run.sections()))

    ours, other = board("drop.svg"), board("drops.svg")
    assert errors_in(ours.save()) == []
    ours.set_stream(ours.find("/Subtype /Form"), other.stream(other.find("/Subtype /Form")))
    assert [problem.code for problem in errors_in(ours.save())] == ["wrong-picture"]


def every_kind():
    names = [*OWN[:-1], "anchor", "🐟", "oak"]
    rows = [
        [f"N {typed(one)}", name, f"*of*{typed(one)}*j* {{white}}", f"{typed(one)}", "AB"[index % 2], typed(one)]
        for index, (name, one) in enumerate(zip(names, [*names[:-1], "coins"], strict=True))
    ]
    return as_csv(["Title", "Picture", "Text", "Back", "Kind", "Cost"], *rows)


@pytest.mark.slow
@pytest.mark.parametrize("template", template_names())
def test_sound_cards_pass_in_every_theme_and_ink(template):
    for index, theme in enumerate(theme_names()):
        options = {"ink": INKS[(index + len(template)) % 3], "lang": "ar" if index % 2 else "en"}
        assert errors_in(made(every_kind(), f"template: {template}", theme=theme, **options)) == [], (theme, options)


@pytest.mark.slow
@pytest.mark.parametrize("shape", [*SHAPES, "piece"])
def test_sound_cards_pass_whatever_lies_over_or_under_a_picture(shape):
    template = f"""
front:
  stack:
    - {{scene: secret_back, at: [0, 0], width: 30, height: 88}}
    - {{fill: navy, at: [0, 30], width: 63, height: 9}}
    - {{slot: picture, shape: {shape}, radius: 6, line: ink, fit: fill, at: [6, 6], width: 51, height: 40}}
    - {{slot: kind, badge: circle, at: [20, 20], width: 9, height: 9}}
    - {{image: oak.jpg, at: [32, 60], width: 30, height: 25}}
    - {{slot: text, at: [6, 62], width: 51, height: 20, size: 18pt, align: centre}}
    - {{scene: card_frame, bleed: 0}}
"""
    assert errors_in(made(every_kind(), "template: own.yaml", {"own.yaml": template.encode()})) == []
