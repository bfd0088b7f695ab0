"""Ready grids and screens are easy to read, and say only what is of use."""

import pytest
from PIL import ImageChops

from cardgen import CardgenError, build, grids
from tests.support import looking
from tests.support.editing import EditedPdf
from tests.support.files import texts, write


def test_on_a_screen_a_word_keeps_clear_of_its_border():
    write("long.txt", "\n".join(f"ANTENNAS{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXY"))
    data = grids("long.txt", count=1, paper="screen").files[0].read_bytes()
    page = looking.picture(data)
    for x, y, width, height in EditedPdf(data).record["parts"][0]["claim"]["grid_cells"]:
        left, _, right, _ = looking.ink_edges(looking.crop(page, (x + 1, y + 3, x + width - 1, y + height - 3)))
        assert min(left + 1, width - 1 - right) >= 4.5


def test_a_bystander_has_the_legends_dash_on_the_spymasters_card():
    data = grids(count=1, paper="card", bleed=0, ink="mono").files[1].read_bytes()
    (part,) = EditedPdf(data).record["parts"]
    x, y, side, _ = part["claim"]["cells"][part["faces"][0][2]["key"].index("N")]
    symbol = looking.crop(looking.picture(data, scale=10), (x, y, x + side, y + side), 10).convert("L")
    left, top, right, bottom = ImageChops.invert(symbol).point(lambda ink: ink > 150).getbbox()
    assert right - left > 4 * (bottom - top) > 0


@pytest.mark.parametrize(("count", "layout", "is_named"), [(20, "classic", True), (12, "easy", False)])
def test_a_short_list_is_pointed_to_the_easy_layout(count, layout, is_named):
    with pytest.raises(CardgenError) as refusal:
        grids(write("short.txt", "\n".join(f"word {number}" for number in range(count))), layout=layout)
    assert ("--layout easy" in str(refusal.value)) == is_named


def test_a_set_for_a_screen_has_no_advice_about_card_or_cutting():
    result = build("codenames-kids", paper="screen", parts="words,stand", count=2)
    said = " ".join([texts(result.files[0])[0], *result.summary]).lower()
    assert "full screen" in said
    assert [word for word in ("print", "cut", "glue", "g/m²", "sheet") if word in said] == []
