"""Chinese is spaced as Chinese is, and its punctuation prints."""

import pytest

from cardgen.typesetting.shaping import Typesetter
from cardgen.typesetting.spacing import leading_of, space_between
from tests.support import looking
from tests.support.making import deck_with, errors_in, pdf_of
from tests.support.setting import wrap


@pytest.mark.parametrize("theme", ["poster", "dossier", "playground"])
def test_the_wave_dash_prints_on_a_card_and_passes_the_check(theme):
    def card(word):
        deck = deck_with([word, *(f"word{number}" for number in range(24))])
        return pdf_of("words", deck, theme=theme, paper="card", bleed=0)

    def ink(data):
        return sum(looking.picture(data).convert("L").histogram()[:128])

    data = card("三\u301c五")
    assert errors_in(data) == []
    assert "三\u301c五" in looking.texts(data)[0]
    assert ink(data) > ink(card("三\u3000五")) + 40


@pytest.mark.parametrize(
    ("lead", "text", "space"),
    [
        ("起点：", "$15", ""),
        ("掷骰子", "并移动。", ""),
        ("1.", "打印", " "),
        ("Roll", "it", " "),
        ("주사위", "굴리기", " "),
    ],
)
def test_a_bold_lead_is_followed_by_a_space_only_where_the_script_has_them(lead, text, space):
    assert space_between(lead, text) == space


def test_lines_open_up_for_chinese_and_arabic_but_not_for_a_name():
    assert leading_of("轮到 Bride 了，请掷骰子。") == leading_of("الدور لفريق Bride الآن") > leading_of("Roll the die.")
    assert leading_of("Team 红队 is playing.") == leading_of("Roll the die.")


def test_no_paragraph_ends_with_one_character_on_a_line():
    assert wrap(Typesetter("zh-Hans"), "只有它没法打印。", "regular", 6.1) == ["只有它没法", "打印。"]
