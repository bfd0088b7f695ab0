import re
from random import Random

import pytest
from bidi import get_display

from cardgen.typesetting.bidi import levels, paragraph_level, visual_order


@pytest.mark.parametrize(
    ("text", "base", "expected"),
    [
        ("", None, ""),
        ("a (b)", None, "00000"),
        ("ab!", 1, "221"),
        ("אב 12", None, "11122"),
        ("a אב!", None, "00110"),
        ("א 5%", None, "1122"),
        ("ب 5%", None, "1121"),
        ("א (a) b", None, "1112112"),
        ("א a (b)", None, "1122222"),
        ("א a (b)\u0301", None, "11222222"),
        ("a א \u2329ב\u3009", None, "0011111"),
        ("a ب\u200cب", None, "00111"),
        ("a א\tב ", None, "001010"),
        ("\u202bא\u202c", None, "111"),
    ],
)
def test_levels(text, base, expected):
    assert "".join(map(str, levels(text, base))) == expected


@pytest.mark.parametrize(("text", "level"), [("", 0), ("12", 0), ("1 א a", 1), ("(ب)", 1), ("a א", 0), ("\u200fa", 1)])
def test_the_first_strong_character_sets_the_paragraph_level(text, level):
    assert paragraph_level(text) == level


def test_visual_order_reverses_from_the_highest_level_down():
    assert visual_order([]) == []
    assert visual_order([2, 2]) == [0, 1]
    assert visual_order([0, 1, 2, 2, 1, 0]) == [0, 4, 2, 3, 1, 5]


def displayed(text, base):
    """With each mark after its letter (rule L3), which in print is HarfBuzz's work."""
    found = levels(text, base)
    clusters = list(re.finditer("(?s).\u0301*", text))
    assert all(len(set(found[cluster.start() : cluster.end()])) == 1 for cluster in clusters), ascii(text)
    return "".join(clusters[index][0] for index in visual_order([found[cluster.start()] for cluster in clusters]))


@pytest.mark.parametrize("alphabet", ["abאבبج12٣٤+-$%,.: \t!\u0301", "abאבب1٣ ()[]()!,", "aאب12$,+ ()\u0301"])
@pytest.mark.parametrize(("base", "direction"), [(None, None), (0, "L"), (1, "R")])
def test_random_lines_are_ordered_as_by_python_bidi(alphabet, base, direction):
    random = Random(9)
    unmirrored = str.maketrans(")]", "([")
    for _ in range(600):
        text = "".join(random.choices(alphabet, k=random.randint(1, 14)))
        ours = displayed(text, base)
        assert ours.translate(unmirrored) == get_display(text, base_dir=direction).translate(unmirrored), ascii(text)
