"""A user's own template: what it can do, and that every fault has its line."""

import json
import random
import shutil

import jsonschema
import pytest
import yaml
from PIL import Image

from cardgen import CardgenError, cards
from cardgen.core.bundled import DATA, FONTS
from cardgen.games.custom.templates.format import BOX, TEMPLATE, json_schema
from cardgen.games.custom.templates.reading import read_template
from cardgen.games.custom.templates.template import template_file, template_names
from tests.support import looking
from tests.support.cards import SAMPLES, as_csv, letters_of, spelt
from tests.support.files import write
from tests.support.making import errors_in

HIDDEN = ("hidden-text", "wrong-picture", "blank")
"""What `check` rightly says if a template hides its own text, or leaves a side empty."""
TABLE = as_csv(["Name", "Type", "Attack", "Text"], ["Oak", "Ship", "7", "Gain."], ["Elm", "Crew", "8", "Lose."])


def printed(template, table=TABLE, may_hide=False, **typed):
    write("mine.yaml", template)
    data = (
        cards(write("my.csv", table), "out.pdf", template="mine.yaml", paper="card", bleed=0, **typed)
        .files[0]
        .read_bytes()
    )
    assert [one for one in errors_in(data) if not (may_hide and one.code in HIDDEN)] == []
    return data


def faults(template):
    with pytest.raises(CardgenError) as refusal:
        printed(template)
    return [(problem.line, problem.message) for problem in refusal.value.problems]


@pytest.mark.parametrize("name", template_names())
def test_bundled_templates_are_sound_and_suit_the_schema(name):
    assert read_template(template_file(name), name).problems == ()
    jsonschema.Draft202012Validator(json_schema()).validate(yaml.safe_load(template_file(name).read()))


def test_the_schema_is_current_and_the_manual_has_every_key():
    assert json.loads((DATA / "template.schema.json").read_text("utf-8")) == json_schema()
    assert not jsonschema.Draft202012Validator(json_schema()).is_valid({"front": {"row": [{"slto": "title"}]}})
    manual = (DATA.parent / "docs/templates.md").read_text("utf-8")
    assert [key for key in (*TEMPLATE.entries, *BOX.entries) if f"`{key}" not in manual] == []


@pytest.mark.slow
def test_a_copy_prints_as_the_bundled_one_does_and_is_never_written_over(cardgen):
    cardgen("template", "quiz", "-o", "mine.yaml")
    cardgen("template", "game", "-o", "mine.yaml", exits=1)
    bundled, own = (
        cards(SAMPLES / "quiz.csv", f"{n}.pdf", template=one).files[0] for n, one in enumerate(["quiz", "mine.yaml"])
    )
    assert looking.picture(own.read_bytes(), scale=2) == looking.picture(bundled.read_bytes(), scale=2)


def test_the_shortest_template_is_safe_from_the_cut_and_gets_a_back():
    front, back, *_ = letters_of(printed("front: {column: [{slot: title}, {slot: text}]}"))
    assert (spelt(front), spelt(back)) == ("OakGain.", "My") and min(front[0].left, front[0].top) >= 4


def test_boxes_lie_at_fixed_places_over_a_frame():
    frame = Image.new("RGB", (600, 800), "#ffe080")
    frame.paste("#80c0ff", (0, 400, 600, 800))
    frame.save("frame.png")
    data = printed(
        "size: 60x80\nback: none\nfront:\n  stack:\n"
        "  - {image: frame.png, bleed: 0}\n"
        "  - {slot: title, at: [10, 20], width: 30, height: 8, size: 14pt, colour: navy}\n"
        "  - {slot: Attack, at: [50%, 2in], width: 20, height: 8, align: end, when: {kind: [ship, Boat]}}\n"
    )
    oak, elm = letters_of(data)
    assert (spelt(oak), spelt(elm)) == ("Oak7", "Elm") and oak[0].points == 14
    assert oak[0].left == pytest.approx(10, abs=0.5) and 20 < oak[0].top < 23
    assert oak[-1].right == pytest.approx(50, abs=0.5) and 50.8 < oak[-1].top < 53
    image = looking.picture(data).convert("RGB")
    assert (image.getpixel((4, 4)), image.getpixel((235, 315))) == ((255, 224, 128), (128, 192, 255))
    assert (0, 0, 128) in {colour for _, colour in image.getcolors(10**5)}


def test_its_own_font_is_used():
    shutil.copy(FONTS / "CasefileType-Regular.ttf", "typed.ttf")
    plain = "back: none\nfront: {slot: title}\n"
    usual, dossier = (letters_of(printed(plain, theme=theme)) for theme in ("letterpress", "dossier"))
    assert letters_of(printed(plain + "fonts: {regular: typed.ttf}")) == dossier != usual


def test_a_fixed_box_runs_on_with_a_mark_of_its_own():
    words = [f"w{number}" for number in range(90)]
    template = "back: none\nfront:\n  stack:\n  - {slot: title}\n  - {slot: text, at: [5, 40], width: 50, height: 16}"
    pages = letters_of(printed(template, as_csv(["Name", "Text"], ["Oak", " ".join(words)])))
    bodies = [spelt(page).removeprefix("Oak").removesuffix(f"{n}of{len(pages)}") for n, page in enumerate(pages, 1)]
    assert len(pages) > 1 and "".join(bodies) == "".join(words)
    assert all(40 <= one.top < one.bottom <= 56.1 for page in pages for one in page[3:])


def test_text_on_a_dark_ground_is_pale_unless_it_is_given_a_colour():
    assert spelt(letters_of(printed("front: {slot: title, fill: navy}"))[0]) == "Oak"


def test_a_picture_or_an_icon_that_is_given_no_height_still_shows():
    Image.new("RGB", (900, 400), "#00ff00").save("oak.png")
    template = "front: {column: [{slot: picture}, {row: [{icon: square, colour: '#ff0000'}, {slot: title}]}]}"
    data = printed(template, "Name,Picture\nOak,oak.png\n")
    counts = {colour: count for count, colour in looking.picture(data).convert("RGB").getcolors(10**5)}
    assert counts[255, 0, 0] > 200 and sum(n for (red, green, _), n in counts.items() if red < 9 < 245 < green) > 10_000


def test_texts_over_one_another_are_refused():
    ((_, message), *_) = faults("front: {stack: [{slot: title}, {slot: text}]}")
    assert "'Oak' and 'Gain.' over one another" in message
    assert spelt(letters_of(printed("front: {stack: [{slot: title}, {slot: text, align: end}]}"))[0]) == "OakGain."


def test_every_fault_is_reported_with_its_line():
    lines = {
        "size: pocker": "not a size",
        "fonts: {title: none.ttf}": "no such file",
        "front:": "",
        "  column:": "",
        "  - {slot: title, stlye: bold}": "Did you mean 'style'?",
        "  - {slot: text, size: 4pt}": "cannot be set at 4pt",
        "  - {slot: text, icon: star}": "both 'slot' and 'icon'",
        "  - {icon: cions}": "coins",
        "  - {image: frame.png}": "no picture 'frame.png'",
        "  - {fill: hue.inc}": "Did you mean 'hue.ink'?",
        "  - {fill: '#12345'}": "not a colour",
        "  - {fill: 'mix(ink)'}": "cannot be used here",
        "  - {scene: card_fram}": "card_frame",
        "  - {slot: cost, at: [1, 2]}": "needs a width and a height",
        "  - {slot: cost, bleed: 3}": "can bleed",
        "  - {width: wide}": "20 / 20mm / 40% / fit",
        "  - just words": "name: value",
    }
    found = dict(faults("\n".join(lines)))
    expected = {number: part for number, part in enumerate(lines.values(), 1) if part}
    assert found.keys() == expected.keys() and all(part in found[number] for number, part in expected.items())


@pytest.mark.parametrize(
    ("template", "line", "part"),
    [
        ("front:\n  column:\n  - {slot: Defence}", 3, "No column is headed 'defence'"),
        ("front:\n  stack:\n  - {slot: title, at: [50, 5], width: 30, height: 8}", 3, "runs off the card"),
        ("front: " + "{row: [" * 8 + "{slot: title}" + "]}" * 8, 1, "more than 8 deep"),
        ("front: {row: [" + "{gap: 1}, " * 300 + "]}", 1, "more than 300 boxes"),
        ("Name,Text", 1, "not a template"),
        ("size: poker", 1, "'front' is missing"),
    ],
)
def test_faults_of_the_whole(template, line, part):
    ((found_line, message),) = faults(template)
    assert found_line == line and part in message


def random_box(rng, depth=0):
    values = {
        **{key: ["0", "3", "9999", "0.01"] for key in ("gap", "radius", "padding", "thickness", "bleed")},
        **{key: ["0", "10", "40%", "900%", "9999"] for key in ("width", "height", "tallest", "needs")},
        **{key: ["title", "text", "Attack", "stats", "group", "page", "kind"] for key in ("each", "when", "unless")},
        **{key: ["ink", "navy", "hue.tint", "none", "mix(hue, white, 0.5)"] for key in ("fill", "line", "divider")},
        **{key: list(BOX.entries[key].rule.choices) for key in ("as", "shape", "badge", "place", "align", "fit")},
        **{
            "grow": [0, 1],
            "at": [[0, 0], [20, 30]],
            "across": [2],
            "lines": [1],
            "size": ["6pt", "200pt"],
            "hue": ["field"],
        },
    }
    box = {key: rng.choice(values[key]) for key in rng.sample(sorted(values), rng.randrange(4))}
    box |= {"width": "30", "height": "20"} if "at" in box else {}
    if depth < 3 and rng.random() < 0.6 - depth / 8:
        return box | {
            rng.choice(["row", "column", "stack"]): [random_box(rng, depth + 1) for _ in range(rng.randint(1, 3))]
        }
    leaves = [{"slot": slot} for slot in ("title", "text", "Attack", "picture", "stats", "deck", "page")]
    return box | rng.choice([*leaves, {"text": "Hi"}, {"icon": "star"}, {"emblem": "sun"}, {"scene": "card_art"}, {}])


@pytest.mark.parametrize(
    "seeds", [range(12), pytest.param(range(12, 600), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_fuzz_any_template_prints_cards_that_pass_or_is_refused(seeds):
    table, made = TABLE + f"Ash,,,{'long words ' * 300}\r\n", 0
    for rng in map(random.Random, seeds):
        template = {"front": random_box(rng), "back": rng.choice(["none", random_box(rng)])}
        try:
            made += bool(printed(yaml.safe_dump(template), table, may_hide=True))
        except CardgenError as refusal:
            assert all(problem.file and problem.message for problem in refusal.problems)
    assert made > len(seeds) / 8
