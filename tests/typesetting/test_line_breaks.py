import random
import re
import subprocess
import sys

import pytest
from bidi.algorithm import get_display

from cardgen.typesetting.fitting import fit
from cardgen.typesetting.shaping import Typesetter
from tests.support.setting import printed_lines, wrap

SETTER = Typesetter("en")
CARD = (55.6, 13.7, 9.4)
CHINESE = (
    "队长只能说一个词和一个数字（例如“动物，3”），不得做手势、使眼色……如果是刺客，本队立即失败！"
    "请用A4纸以100%比例打印《间谍小巷》：共25张——每张$5。真的吗？「是。」"
)
STAND_INS = str.maketrans("homecatאבגדה01235%.,! ", "zzzzzzzתתתתת99999#::??")


def shown(line):
    """What a shaped line says, from left to right."""
    return "".join(meaning for run in line.runs for _, meaning, _ in run.glyphs)


def on_a_card(text, setter=SETTER, box=CARD):
    return [shown(line) for line in fit(setter, text, "word", *box).lines]


def cuts(pieces):
    return {len("".join(pieces[:count])) for count in range(1, len(pieces))}


@pytest.mark.parametrize(
    "phrase",
    [
        "スマートフォン|ケース",
        "インターナショナル|スクール",
        "東京|国際|空港|第二|ターミナル",
        "ハリー・|ポッターと|賢者の|石",
        "しょうぼう|じどうしゃ",
        "กรุงเทพ|มหานคร|อมร|รัตนโกสินทร์",
        "มหาวิทยาลัย|เชียงใหม่",
        "ไอศกรีม|ช็อกโกแลต",
        "สุขสันต์|วัน|เกิด|นะ|เพื่อน|รัก|ของ|ฉัน|ทุก|คน",
    ],
)
@pytest.mark.parametrize("box", [CARD, (20, 30, 9.4)])
def test_japanese_and_thai_break_between_words_or_not_at_all(phrase, box):
    words = phrase.split("|")
    lines = on_a_card("".join(words), box=box)
    assert "".join(lines) == "".join(words)
    assert cuts(lines) <= cuts(words)


@pytest.mark.parametrize(
    "lines",
    [
        ["ハリー・ポッターと", "賢者の石"],
        ["สุขสันต์วันเกิดนะ", "เพื่อนรักของฉันทุกคน"],
        ["中华人民共和国", "国家博物馆"],
        ["አዲስ፡አበባ፡ዩኒቨርሲቲ፡", "ቤተ፡መጻሕፍት"],
    ],
)
def test_a_long_phrase_without_spaces_wraps(lines):
    assert on_a_card("".join(lines)) == lines


def test_han_characters_alone_are_cut_anywhere_only_as_chinese():
    assert len(on_a_card("東" * 24)) == 2
    assert len(on_a_card("東" * 24, Typesetter("ja"))) == 1


@pytest.mark.parametrize(
    "lines",
    [
        ["スマートフォン", "ケースカバー"],
        ["DONAUDAMPFSCHIFF", "FAHRTSGESELLSCHAFT"],
        ["ハリー・ポッター", "と賢者の石"],
    ],
)
def test_a_zero_width_space_is_the_place_to_break(lines):
    assert on_a_card("\u200b".join(lines)) == lines
    assert (
        wrap(SETTER, "\u200b".join(lines), "regular", max(SETTER.shape(line, "regular").width for line in lines))
        == lines
    )


def test_a_zero_width_space_leaves_no_trace_on_one_line():
    assert fit(SETTER, "LA\u200bVA", "word", *CARD) == fit(SETTER, "LAVA", "word", *CARD)


def test_running_chinese_fills_its_lines_and_minds_its_punctuation():
    setter = Typesetter("zh-Hans")
    for width in range(7, 40):
        lines = wrap(setter, CHINESE, "regular", width)
        assert "".join(lines) == CHINESE
        assert [line for line in lines if re.search("^[，。、：！？）》」”…—%]|[（《「“$]$", line)] == []
        assert all(any(whole in line for line in lines) for whole in ("A4", "100%", "25", "$5"))
        *full, before_last, last = (setter.shape(line, "regular").width for line in lines)
        assert all(width - 5 < one <= width for one in full)
        # The last line may take a character from the one before it, so as not to hold only one.
        assert before_last <= width < before_last + last


def test_a_japanese_name_does_not_stop_chinese_from_breaking():
    lines = wrap(Typesetter("zh-Hans"), "请さくら先选一张卡片然后交给下一位玩家", "regular", 6)
    assert [len(line) for line in lines] == [6, 6, 5, 2]


@pytest.mark.parametrize(
    "paragraph",
    [
        "各|プレイヤーは|順番に|カードを|一枚|選び、|テーブルの|上に|置きます。|「動物」の|ように|言って|ください。",
        "ผู้|เล่น|แต่|ละ|คน|เลือก|การ์ด|หนึ่ง|ใบ|แล้ว|วาง|ไว้|บน|โต๊ะ|จาก|นั้น|หัวหน้า|ทีม|จะ|บอก|คำ|ใบ้|หนึ่ง|คำ",
    ],
)
def test_running_japanese_and_thai_stay_in_their_column(paragraph):
    words = paragraph.split("|")
    for width in range(9, 20):
        lines = wrap(SETTER, "".join(words), "regular", width)
        assert "".join(lines) == "".join(words)
        assert cuts(lines) <= cuts(words)
        assert max(SETTER.shape(line, "regular").width for line in lines) <= width


def test_each_line_runs_as_it_does_in_its_paragraph():
    rng = random.Random(1)
    for _ in range(150):
        words = rng.choices(["home", "cat", "אבג", "דה", "12", "50%", "3.5"], k=rng.randint(4, 9))
        paragraph = " ".join(word + rng.choice(["", "", ",", "!"]) for word in words)
        first_letter = re.search("[a-zא-ת]|$", paragraph)[0]
        end = 0
        width = rng.uniform(3, 8)
        lines = zip(wrap(SETTER, paragraph, "regular", width), printed_lines(SETTER, paragraph, width), strict=True)
        for bare, line in lines:
            start = paragraph.index(bare, end)
            end = start + len(bare)
            # The rest of the paragraph is swapped for characters that have the same pull and can be taken out again.
            before, after = (part.translate(STAND_INS) for part in (paragraph[:start], paragraph[end:]))
            whole = get_display(before + bare + after, base_dir="R" if first_letter > "z" else "L")
            expected = "".join(one for one in whole if ord(one) not in STAND_INS.values())
            assert shown(line) == expected, paragraph


def test_a_bracket_faces_its_partner_on_another_line():
    lines = printed_lines(SETTER, "אב Spy (Deluxe Edition) גד", 7)
    assert [shown(line) for line in lines] == ["Spy (Deluxe בא", "דג Edition)"]


def test_the_word_finder_loads_only_for_text_that_needs_it():
    code = f"""
import sys
from cardgen.typesetting.fitting import fit
from tests.support.setting import wrap
from cardgen.typesetting.shaping import Typesetter
setter = Typesetter("en")
for text in ("the quick brown fox jumps over the dog", "アイスクリーム", "โรงเรียน"):
    fit(setter, text, "word", *{CARD})
wrap(setter, "the quick brown fox jumps over the dog", "regular", 10)
wrap(setter, {CHINESE!a}, "regular", 10)
print("budoux" in sys.modules)
fit(setter, "スマートフォンケースカバー", "word", *{CARD})
print("budoux" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-"], input=code, capture_output=True, encoding="utf-8", check=True)
    assert done.stdout.split() == ["False", "True"]


@pytest.mark.parametrize(
    "text", ["Time · Bystander", "Base · glue under both feet", "时间 · 路人甲乙", "وقت · عابر سبيل"]
)
def test_no_line_begins_with_a_dot(text):
    wrapped = [wrap(SETTER, text, "bold", width / 2) for width in range(2, 16)]
    assert any(len(lines) > 1 for lines in wrapped)
    assert [line for lines in wrapped for line in lines if re.match(r"\W*·", line)] == []


def test_a_digit_is_not_left_alone_on_the_last_line():
    width = SETTER.shape("the other team has", "regular").width + 0.1
    assert wrap(SETTER, "the other team has 8.", "regular", width) == ["the other team", "has 8."]
