"""Text always fits and can be read: as measured in the PDF, whatever the template and however long the cells."""

import random
import re
from collections import Counter, defaultdict
from itertools import combinations

import pytest

from cardgen import CardgenError, cards
from cardgen.core.bundled import theme_names
from cardgen.core.options import INKS
from cardgen.games.custom.templates.template import bundled_template, template_names
from tests.support import looking
from tests.support.cards import SAMPLES, as_csv, cards_pdf, cards_run, letters_of, photo, spelt
from tests.support.editing import EditedPdf
from tests.support.files import text, write
from tests.support.making import errors_in

SENTENCE = "each player draws a card and moves one step towards the harbour unless somebody objects"


def prose(count, seed=0):
    return " ".join(random.Random(seed).choices(SENTENCE.split(), k=count))


def random_table(rng, template, rows):
    """Each word is a number of its own, so that none can be lost or doubled unnoticed."""
    slots = [slot for slot in bundled_template(template).slots if slot not in ("picture", "kind")]
    columns = [slot for slot in slots for _ in range(rng.choice([2, 5, 14]) if slot in ("list", "stats") else 1)]
    numbers = iter(range(10_000, 100_000))

    def cell(slot):
        if slot == "group":
            return str(rng.randrange(2))
        sizes = [0, 1, 2, 4, 30] if slot in ("title", "cost", "value", "list", "stats") else [0, 1, 9, 60, 420]
        count = rng.choice([0, 1] if template == "token" else sizes)
        return "".join(
            f"{next(numbers)}q{rng.choice(['  ', ' ', ' ', ' ', '%n', '%n- '])}" for _ in range(count)
        ).strip("%n- ")

    body = [[*map(cell, columns), rng.choice(["", "Ship", "Crew"]), rng.choice(["", "a.jpg"])] for _ in range(rows)]
    headings = [f"H{chr(97 + place)}" for place in range(len(columns))]
    fields = [f"{slot}={heading}" for slot, heading in zip(columns, headings, strict=True)]
    return as_csv([*headings, "Type", "Picture"], *body), fields, set(re.findall(r"\d+q", str(body)))


def assert_sound(data, words):
    pages = letters_of(data)
    shown = "".join(map(spelt, pages))
    # A word that is wider than its box may be parted between two cards. `check` holds the record to the ink.
    cells = defaultdict(str)
    for _, _, claims in EditedPdf(data).record["parts"][0]["faces"]:
        for (said, _), cell in zip(claims.get("says", ()), claims.get("cells", ()), strict=False):
            cells[str(cell)] += said
    assert [word for word in words if word not in shown and not any(word in one for one in cells.values())] == []
    for letters, (width, height) in zip(pages, looking.page_sizes(data), strict=True):
        assert all(one.points >= 6 for one in letters)
        assert all(
            2.9 < one.left < one.right < width - 2.9 and 2.9 < one.top < one.bottom < height - 2.9 for one in letters
        )
        patches = Counter((round((one.left + one.right) * 2), round((one.top + one.bottom) * 2)) for one in letters)
        assert max(patches.values(), default=1) == 1
    assert errors_in(data) == []


def try_random_table(template, seed, rows, **typed):
    table, fields, words = random_table(random.Random(f"{template}{seed}"), template, rows)
    assert_sound(cards_pdf(table, {"a.jpg": photo("teal")}, template=template, field=fields, skip=0, **typed), words)


@pytest.mark.parametrize("template", ["stats", "quiz", "token"])
def test_no_word_is_lost_small_or_near_the_cut(template):
    try_random_table(template, 0, 1)


@pytest.mark.slow
@pytest.mark.parametrize("theme", theme_names())
@pytest.mark.parametrize("template", template_names())
def test_nor_in_any_theme_ink_size_or_direction(template, theme):
    for seed, (ink, size, lang) in enumerate(zip(INKS, ("poker", "mini", "large"), ("ar", "en", "de"), strict=True)):
        try_random_table(template, f"{theme}{seed}", 6, theme=theme, ink=ink, size=size, lang=lang)


@pytest.mark.slow
@pytest.mark.parametrize("template", [name for name in template_names() if name != "token"])
def test_every_sample_suits_every_template(template):
    for sample in SAMPLES.iterdir():
        assert errors_in(cards_pdf(sample.name, template=template)) == []


@pytest.mark.slow
def test_a_deck_shares_a_few_sizes():
    rows = [["Oak", prose(count)] for count in range(10, 250, 20)]
    fronts = letters_of(cards_pdf(as_csv(["Name", "Text"], *rows), template="reference"))[::2]
    sizes = [letters[-1].points for letters in fronts]
    assert len(fronts) == len(rows) and sizes == sorted(sizes, reverse=True) and set(sizes) == {9, 8, 7, 6}
    assert {letters[0].points for letters in fronts} == {12}


def test_a_long_row_runs_on_in_order_and_says_how_much_to_cut():
    words = prose(700).split()
    run = cards_run(as_csv(["Name", "Text", "Qty"], ["Oak", " ".join(words), 2]))
    fronts = [spelt(letters) for letters in letters_of(run.pdf(run.sections()))[::2]]
    count = len(fronts) // 2
    assert count > 1 and fronts[:count] == fronts[count:]
    bodies = [
        front.removeprefix("Oak").removesuffix(f"{number}of{count}") for number, front in enumerate(fronts[:count], 1)
    ]
    assert "".join(bodies) == "".join(words)
    (warning,) = run.problems
    assert (warning.code, warning.line) == ("runs-on", 2) and "Row 2 ('Oak')" in warning.message
    cut = warning.values["count"]
    for kept, cards_made in ((700 - cut, 1), (700 - cut + 15, 2)):
        shorter = cards_run(as_csv(["Name", "Text"], ["Oak", " ".join(words[:kept])]), template="reference")
        assert len(shorter.kit.parts[0].pieces) == cards_made


def test_overflow_may_be_refused():
    deck = (
        f"game: custom\nparts:\n  cards:\n    overflow: refuse\n    rows:\n    - {{title: Oak, text: {prose(600)}}}\n"
    )
    with pytest.raises(
        CardgenError, match=r"my.yaml:6: error: Row 6 \('Oak'\) does not fit on one card. Cut about \d+"
    ):
        cards(write("my.yaml", deck))


def test_each_answer_stays_behind_its_question():
    rows = [[1, f"Q{number}? {prose(40, number)}", f"A{number}."] for number in range(10)]
    pages = looking.texts(cards_pdf(as_csv(["Card", "Question", "Answer"], *rows)))
    asked, answered = ([re.findall(rf"{mark}(\d)", page) for page in pages[side::2]] for side, mark in enumerate("QA"))
    assert len(asked) > 1 and asked == answered and sum(asked, []) == list("0123456789")  # noqa: RUF017


def test_a_word_wider_than_the_card_is_kept_whole_or_wrapped():
    word = "Donaudampfschifffahrt" * 6
    data = cards_pdf(as_csv(["Name", "Text"], [word, word]))
    assert spelt(letters_of(data)[0]).count(word) == 2 and errors_in(data) == []


def test_cells_print_as_typed_if_asked():
    table = write("my.csv", as_csv(["Name", "Text"], ["Oak", "**Gain** <i>one</i> {coins}"]))
    assert "Gain one" in text(cards(table, "a.pdf").files[0])
    assert "**Gain** <i>one</i> {coins}" in text(cards(table, "b.pdf", markup="none").files[0])


def test_a_cell_of_nothing_but_markup_is_empty():
    data = cards_pdf("Name,Text,Cost\nOak,<br>,%n\n<b></b>,{coins},1\n")
    assert errors_in(data) == [] and spelt(letters_of(data)[0]) == "OakO"


def test_slips_in_a_cell_name_it():
    run = cards_run(as_csv(["Name", "Text"], ["Oak", "Two\nlines"], ["Elm", "Gain {coinz}."], ["Ash", "<b>Gain."]))
    icon, tag = run.problems
    assert (icon.severity, icon.where.cell) == ("warning", "B3 (Text)") and "coins" in icon.message
    assert (tag.severity, tag.where.cell) == ("warning", "B4 (Text)")
    with pytest.raises(CardgenError, match=r"B2 \(Text\): error: No font has the character") as refusal:
        cards_run(as_csv(["Name", "Text"], ["Oak", f"{prose(200)} \U00013000"]))
    assert len(str(refusal.value)) < 300


def test_a_latin_list_passes_its_check_in_a_deck_that_reads_from_the_right():
    assert (
        errors_in(
            cards_pdf(as_csv(["Name", "Text"], ["Oak", "Pick:\n- one\n- اثنان"], ["Elm", "- one\n- two"]), lang="ar")
        )
        == []
    )


def test_right_to_left_cards_are_mirrored():
    table = as_csv(["Name", "Cost", "Text", "Points"], ["Oak", "7", "Gain.", "9"])
    usual, mirrored = (
        {one.text: (one.left + one.right) / 2 for one in letters_of(cards_pdf(table, lang=lang))[0]}
        for lang in ("en", "ar")
    )
    assert usual["7"] < 15 and usual["9"] > 50
    assert [mirrored[digit] for digit in "79"] == pytest.approx([63.5 - usual[digit] for digit in "79"], abs=0.3)


def test_a_card_with_empty_slots_has_no_hole():
    """No band of a card is bare for more than a quarter of its height."""
    headings, full = ["Name", "Type", "Picture", "Text", "Points"], ["Oak", "Tree", "a.jpg", prose(20), "3"]
    rows = [
        [cell if place == 0 or place in kept else "" for place, cell in enumerate(full)]
        for kept in combinations(range(5), 2)
    ]
    data = cards_pdf(as_csv(headings, *rows), {"a.jpg": photo("teal")}, template="game")
    for page in range(1, 2 * len(rows), 2):
        inside = looking.crop(looking.picture(data, page, 2), (6, 5, 57, 84), 2).convert("L")
        inked = "".join(
            "x" if inside.crop((0, y, inside.width, y + 1)).getextrema()[0] < 240 else " " for y in range(inside.height)
        )
        assert " " * (inside.height // 4) not in inked


def test_a_short_text_leaves_no_hole_in_a_reference_card():
    table = as_csv(["Name", "Text"], ["Spark", "Light a candle."], ["Sleep", "It falls asleep for a minute. " * 20])
    short, long = (spelt(page) for page in letters_of(cards_pdf(table, template="reference", sides="single")))
    assert short == "SparkSLightacandle." and long.startswith("SleepIt")
