import os
import random

import pytest

from cardgen.core.problems import Where
from cardgen.typesetting.markup import read_markup
from cardgen.typesetting.rich_text import as_typed, icons_in, words_of

ICONS = {"coins", "coin", "anchor"}
CELL = Where("cards.csv", 7)


def shown(text):
    """Bold in (), italic in [], an icon in ⟨⟩, and | between lines."""

    def of_span(span):
        inner = f"⟨{span.text}⟩" if span.is_icon else span.text
        inner = f"[{inner}]" if span.italic else inner
        return f"({inner})" if span.bold else inner

    return "|".join("◦" * bool(one.marker) + "".join(map(of_span, one.spans)) for one in text)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("**a** <b>b</b> <STRONG>c</STRONG>", "(a) (b) (c)"),
        ("*a* _b_ <i>c</i> <em>d</em>", "[a] [b] [c] [d]"),
        ("***a*** **b *c***", "([a]) (b )([c])"),
        ('_"Hello."_', '["Hello."]'),
        ("a\nb\r\nc<br>d<br/>e<br />f%ng\\nh", "a|b|c|d|e|f|g|h"),
        ("\n a %n%n%n b \n\n", "a||b"),
        ("<b>a\nb</b>", "(a)|(b)"),
        ("Choose:\n• a\n- *b*%n•c", "Choose:|◦a|◦[b]|◦c"),
        ("Gain {coins}{Coins}.", "Gain ⟨coins⟩⟨coins⟩."),
        ("**Lasting:**your ships", "(Lasting:)your ships"),
        ("先**“抽牌”**再说", "先(“抽牌”)再说"),
        ("\\*a\\* \\{coins} &amp; &lt;b>", "*a* {coins} & <b>"),
        ("e\u0301\tx", "é x"),
    ],
)
def test_markup_is_read(typed, expected):
    text, problems = read_markup(typed, ICONS)
    assert (shown(text), problems) == (expected, [])


@pytest.mark.parametrize(
    "typed",
    [
        *("____", '"____" or "____"', '"__" or "__"', "Here be ____.", "c_t and d__g", "snake_case_name"),
        *("2 * 3", "2*3*4", "2 ** 3", "=1+1", "=A1*B1*C1", "a < b", "a<b and c>d", "<3", "{1, 2}", "{}", "R&D", "5*"),
        *("+ 1 Action", "-1 Coin", "# 1", "1. One", "> a", "`a`", "[a](b)", "---", "•••", "-", "a\\b", "50%"),
    ],
)
def test_all_else_stays_as_typed(typed):
    assert read_markup(typed, ICONS) == (as_typed(typed), [])
    assert words_of(as_typed(typed)) == typed


@pytest.mark.parametrize(
    ("typed", "expected", "code", "named"),
    [
        ("{coinz} {coinz}", "{coinz} {coinz}", "unknown-icon", "{coins}"),
        ("{zebra}", "{zebra}", "unknown-icon", "list icons"),
        ("<blink>a", "<blink>a", "markup", "<blink>"),
        ("<b>a<b>: b", "(a: b)", "markup", "</b>"),
        ("a</i>", "a</i>", "markup", "closes nothing"),
    ],
)
def test_what_is_not_understood_gets_one_warning_at_its_cell(typed, expected, code, named):
    text, [problem] = read_markup(typed, ICONS, CELL)
    assert (shown(text), problem.severity, problem.code, problem.where) == (expected, "warning", code, CELL)
    assert named in problem.message


def test_without_markup_only_real_line_breaks_count():
    assert shown(as_typed("- **a**%n{coins}\r\n<b>")) == "- **a**%n{coins}|<b>"


def test_fuzz_no_letter_is_lost():
    rng = random.Random(1)
    marks = [
        "*",
        "**",
        "_",
        "__",
        "<b>",
        "</b>",
        "<i>",
        "</i>",
        "<",
        ">",
        "{",
        "}",
        "\\",
        "&",
        "%n",
        "\n",
        "- ",
        "•",
        " ",
    ]
    for _ in range(int(os.environ.get("CARDGEN_FUZZ_ROUNDS", 400))):
        typed = "".join(rng.choices([*marks, "{coins}", *"ЖЯ7中א"], k=rng.randint(0, 25)))
        text, problems = read_markup(typed, ICONS)
        assert [one for one in words_of(text) if one in "ЖЯ7中א"] == [one for one in typed if one in "ЖЯ7中א"], typed
        assert icons_in(text) <= {"coins"}
        assert all(problem.severity == "warning" and problem.message for problem in problems)
        assert all(span.text and "\n" not in span.text for one in text for span in one.spans)
