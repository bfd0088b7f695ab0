"""`check` holds each card to its row, and pictures are found, shown or marked as missing."""

import io
import re

import pytest
from PIL import Image

from cardgen.core.options import INKS
from tests.support import looking
from tests.support.cards import as_csv, cards_pdf, cards_run, photo
from tests.support.editing import EditedPdf
from tests.support.making import errors_in

DRAWING = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="teal"/></svg>'
FILES = {"art/oak.jpg": photo("teal"), "art/trees/Elm.PNG": photo("purple", kind="PNG"), "ash.svg": DRAWING}
TABLE = as_csv(
    ["Name", "Picture", "Effect", "Qty"],
    ["Oak", "oak", "Gain 2 coins.\nDraw a card.", 1],
    ["Elm", "elm.png", "Gain 3 coins.\nDraw a card.", 1],
    ["Ash", "ash.svg", "Nothing.", 1],
    ["Yew", "", "Rest.", 2],
)


@pytest.fixture(scope="module")
def sound():
    data = cards_pdf(TABLE, FILES, paper="a4", bleed=None)
    assert errors_in(data) == []
    return data


def face_of(data, number, side="front"):
    seen = []
    EditedPdf(data).rewrite_face("cards", number, side, lambda text: seen.append(text) or text + " ")
    return seen[0]


def faults(data, number, change, side="front"):
    edited = EditedPdf(data).rewrite_face("cards", number, side, change).save()
    return [(problem.code, problem.message) for problem in errors_in(edited)]


def lines_of(face):
    return [line for line in face.split("\n") if " BT " in line]


def test_another_row_s_words_are_named_by_their_cell(sound):
    ours, theirs = (lines_of(face_of(sound, number))[1] for number in (1, 2))
    ((code, message),) = faults(sound, 1, lambda face: face.replace(ours, theirs))
    assert code == "wrong-text" and re.search(r"Card 1 .*Gain 2 coins.* row 2, column C \(Effect\).*Gain3", message)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda line: "", "wrong-text"),
        (lambda line: f"q 1 0 0 1 0 9 cm {line} Q", "wrong-text"),
        (lambda line: f"q 0 0 1 1 re W n {line} Q", "hidden-text"),
        (lambda line: f"{line}\n1 1 1 rg 6 60 51 22 re f", "hidden-text"),
    ],
    ids=["dropped", "moved", "clipped", "covered"],
)
def test_a_line_that_is_not_there_to_read(sound, change, code):
    last = lines_of(face_of(sound, 2))[-1]
    ((found, message),) = faults(sound, 2, lambda face: face.replace(last, change(last)))
    assert found == code and "ard 2 (cards)" in message and "row 3, column C (Effect)" in message


def test_a_wrong_or_missing_picture(sound):
    oak, elm = (re.search(r"/P\d+ Do", face_of(sound, number))[0] for number in (1, 2))
    drawing = re.findall(r"/S\d+ Do", face_of(sound, 3))[-1]
    for number, old, new in ((1, oak, elm), (2, elm, ""), (3, drawing, "")):
        ((code, message),) = faults(sound, number, lambda face, old=old, new=new: face.replace(old, new))
        assert code == "wrong-picture" and f"row {number + 1}, column B (Picture)" in message


def test_a_missing_copy_is_counted_against_its_row():
    edited = EditedPdf(cards_pdf(TABLE, FILES))
    del edited.pages[-2:]
    assert "Row 5 (cards) should make 2 cards, but the PDF has 1." in str(errors_in(edited.save())[-1])


def test_a_marked_or_wrong_back(sound):
    assert [code for code, _ in faults(sound, 4, lambda back: back + "0 0 0 rg 8 8 3 3 re f\n", "back")] == [
        "back-differs"
    ]
    flash = cards_pdf("Front,Back\nperro,dog\ngato,cat\n", paper="a4", bleed=None)
    ((code, message),) = faults(flash, 1, lambda _: face_of(flash, 2, "back"), "back")
    assert code == "wrong-text" and "row 2, column B (Back)" in message


@pytest.mark.parametrize(
    "damage",
    [
        *({"row": "x"}, {"cells": [[1]]}, {"cells": 3}),
        *({"pictures": [[None, [1, 1, 9, 9], ["zz"]]]}, {"pictures": [["", [1, 1, 9, 9], 99, None]]}),
    ],
)
def test_a_damaged_record_is_reported(sound, damage):
    edited = EditedPdf(sound)
    record = edited.record
    record["parts"][0]["faces"][0][2] |= damage
    edited.record = record
    assert [problem.code for problem in errors_in(edited.save())] == ["damaged"]


def test_an_emoji_or_an_icon_may_be_the_picture():
    run = cards_run(as_csv(["Name", "Icon", "Text"], ["Cod", "🐟", "Gain."], ["Elm", "{tree}", "Gain."]))
    data = run.pdf(run.sections())
    assert run.problems == [] and errors_in(data) == []
    for page in (1, 3):
        left, top, right, bottom = looking.ink_edges(looking.crop(looking.picture(data, page), (7, 19, 56, 47)), 4, 150)
        assert min(right - left, bottom - top) > 12


def test_pictures_are_found_and_shown(sound):
    first, second, third = [face for face in looking.faces_in(sound) if face.side == "front"][:3]
    image = looking.picture(sound).convert("RGB")
    for face, colour in ((first, (0, 128, 128)), (second, (128, 0, 128)), (third, (0, 128, 128))):
        assert looking.crop(image, face.cut).getpixel((140, 150)) == pytest.approx(colour, abs=6)


@pytest.mark.parametrize(
    ("named", "says"),
    [
        ("gone.png", "There is no picture"),
        ("bad.jpg", "cannot be read"),
        ("https://example.invalid/a.png", "not fetched"),
    ],
)
def test_a_prototype_prints_without_its_pictures(named, says):
    run = cards_run(as_csv(["Name", "Picture", "Text"], ["Oak", named, "Gain."]), {"bad.jpg": b"not a picture"})
    (problem,) = run.problems
    assert (problem.severity, problem.where.cell) == ("warning", "B2 (Picture)") and says in problem.message
    data = run.pdf(run.sections())
    assert (
        errors_in(data) == []
        and looking.crop(looking.picture(data), (26, 27, 38, 39)).convert("L").getextrema()[0] < 120
    )


@pytest.mark.slow
@pytest.mark.parametrize("ink", INKS)
def test_fine_patterns_and_cut_outs_pass_in_every_ink(ink):
    checks = Image.frombytes("L", (9, 7), bytes(255 * (n % 2) for n in range(63))).resize(
        (900, 700), Image.Resampling.NEAREST
    )
    cut_out = Image.new("RGBA", (300, 200))
    cut_out.paste("orange", (40, 30, 260, 170))
    files = {}
    for name, image in (("checks.png", checks), ("cut.png", cut_out)):
        image.save(data := io.BytesIO(), "PNG")
        files[name] = data.getvalue()
    table = as_csv(["Name", "Picture"], ["Oak", "checks"], ["", "cut"], ["Elm", "anchor"], ["Cod", "🐟"])
    for template in ("flash", "token"):
        assert errors_in(cards_pdf(table, files, template=template, ink=ink)) == []


def test_a_pale_drawing_is_not_paled_out_of_sight_to_save_ink():
    files = {"cloud.svg": DRAWING.replace(b"teal", b"#d8d8d8")}
    assert errors_in(cards_pdf(as_csv(["Name", "Picture"], ["Cloud", "cloud.svg"]), files, ink="low")) == []
