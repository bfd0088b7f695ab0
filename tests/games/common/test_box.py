import pytest
from PIL import ImageChops

from cardgen import build, load_deck
from cardgen.building.run import start
from cardgen.core.geometry import Size
from cardgen.games import options_from
from cardgen.games.common.packing import overflow, panels
from tests.support import looking
from tests.support.files import pictures
from tests.support.making import pdf_of

DPI = 127  # five pixels to the millimetre


def panel_and_depth(path):
    """Measured on the net: its corner is bare paper as far as the walls are deep."""
    (page,) = pictures(path, DPI)
    printed = ImageChops.invert(page.convert("L")).point(lambda level: 255 * (level > 8))
    left, _, right, _ = printed.crop((0, page.height - 60, page.width, page.height - 50)).getbbox()
    depth = left / 5
    return (right - left) / 5, page.height / 5 - 2 * depth, depth


def test_the_lid_slides_over_a_base_of_the_stated_size():
    folder = build("codenames-kids", paper="card", bleed=0, count=1).files[0].parent
    base, lid = (panel_and_depth(folder / f"box-{name}.pdf") for name in ("base", "lid"))
    assert base == pytest.approx((229, 159, 51), abs=0.7)
    assert 2 <= lid[0] - base[0] <= 4
    assert 2 <= lid[1] - base[1] <= 4
    assert lid[2] <= base[2]


@pytest.mark.parametrize(
    ("deck", "options", "fits"),
    [
        ("codenames", {}, True),
        ("codenames-duet", {}, True),
        ("spy-alley-retail", {}, True),
        ("codenames", {"size": "words=bridge"}, True),
        ("codenames", {"count": 2000, "plain": True}, False),
        ("codenames", {"size": "words=180x120"}, False),
    ],
)
def test_a_set_that_overflows_its_box_is_reported(deck, options, fits):
    run = start(load_deck(deck)._loaded, options_from(options))
    assert (overflow(run.kit.parts) == []) == fits
    assert ("box-too-small" in {problem.code for problem in run.problems}) != fits


@pytest.mark.parametrize("size", [Size(373, 258), Size(264, 352), Size(634, 384), Size(100, 100)])
def test_flat_pieces_fold_small_enough(size):
    across, down = panels(size)
    short, long = sorted((size.width / across, size.height / down))
    assert long < 229
    assert short < 159


@pytest.mark.parametrize(("deck", "line"), [("codenames", "40 × Key cards"), ("spy-alley", "78 × Banknotes")])
def test_a_box_printed_alone_lists_the_cards_that_come_from_elsewhere(deck, line):
    assert line in " ".join(looking.texts(pdf_of("box-base", deck, paper="card")))
