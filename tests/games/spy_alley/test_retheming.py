"""A deck's own emblems, names and currency, as they are printed."""

import re
from pathlib import Path

import pytest

from cardgen import build
from cardgen.checking.pages import DrawnPage
from cardgen.checking.rendering import opened
from cardgen.core import bundled
from cardgen.core.problems import CardgenError
from cardgen.games.spy_alley.currency import written_out
from cardgen.language.phrases import Phrases
from cardgen.typesetting.breaks import in_running_text
from tests.support.looking import picture, texts
from tests.support.making import errors_in, pdf_of, run_of

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="{}"/></svg>'
OWN_FILES = """extends: spy-alley
nations: {french: {emblem: green.svg}}
items: {key: {icon: pink.svg}}
"""
RENAMED = """extends: spy-alley
spaces: {move card: Zephyr, free gift: Flotsam, confiscate: Plunder, alley: Cove, embassy: Hideout}
"""


def said(part, deck, **typed):
    return " ".join(" ".join(texts(pdf_of(part, deck, **typed))).split())


def colours_of(data):
    return {colour for _, colour in picture(data).convert("RGB").getcolors(10**6)}


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("PLN N", "PLN 5"),
        ("NZ$N", "NZ$5"),
        ("N NOK", "5 NOK"),
        ("N$N", "N$5"),
        ("N N$", "5 N$"),
        ("Nuggets: N", "Nuggets: 5"),
        ("krN", "kr5"),
        ("N€", "5€"),
        ("RN", "R5"),
    ],
)
def test_the_number_takes_the_place_of_the_n_that_stands_alone(written, expected):
    run = run_of(["money"], f"extends: spy-alley\nmoney: {{written: '{written}', notes: {{5: 72, 10: 0, 20: 0}}}}")
    assert run.kit.parts[0].pieces[0].name == expected.replace(" ", "\u00a0")
    assert [problem.code for problem in run.problems] == []


@pytest.mark.parametrize(("written", "printed"), [("PLN", "PL20"), ("NZ$", "20Z$"), ("Nuggets", "20uggets")])
def test_a_currency_with_no_n_for_the_number_gets_a_warning(written, printed):
    (problem,) = run_of(["money"], f"extends: spy-alley\nmoney: {{written: {written}}}").problems
    assert (problem.code, problem.line) == ("currency", 2)
    assert f"prints as {printed}." in problem.message


@pytest.mark.parametrize("written", ["N gold coins", "N/-", "N half-pence", "N 枚金币", "N金貨", "金币N"])
@pytest.mark.parametrize("sentence", ["pay {} now", "向银行支付 {} 元"])
def test_an_amount_never_breaks_across_lines(written, sentence):
    amount = written_out(written, 15)
    assert any(amount in piece for piece in in_running_text(sentence.format(amount), "zh"))


@pytest.mark.parametrize(
    ("language", "more", "expected"),
    [("en", "", "$30"), ("de", "", "30 $"), ("pt-BR", "", "$ 30"), ("de", "money: {written: $N}", "$30")],
)
def test_amounts_follow_the_language_unless_the_deck_says_otherwise(language, more, expected):
    assert expected in said("scorecards", f"extends: spy-alley\nscorecards: 6\n{more}", lang=language)


@pytest.mark.parametrize("part", ["aids", "scorecards"])
def test_a_long_currency_has_one_readable_size_in_a_table(part):
    data = pdf_of(part, "extends: spy-alley\nmoney: {written: N doubloonz}", paper="card")
    with opened(data) as document:
        heights = [2 * half for letter, *_, half in DrawnPage(document[0], 1).letters if letter == "z"]
    in_the_table = sorted(heights)[:4] if part == "scorecards" else heights[-9:]
    assert len(in_the_table) >= 4
    assert min(in_the_table) == pytest.approx(max(in_the_table), rel=0.01)
    assert min(in_the_table) > 1.3
    assert errors_in(data) == []


def test_a_renamed_space_renames_its_deck_its_column_and_every_mention():
    printed = " ".join(said(part, RENAMED + "title: Ahoy") for part in ("rules", "aids", "board", "moves", "box-base"))
    assert re.findall(r"move cards?|gift|confiscat|alley|embassy", printed, re.IGNORECASE) == []
    assert all(words in printed for words in ("Play a “Zephyr” card", "BUY PLUNDER", "40 Flotsam", "COVE: ENTRANCE"))
    assert "FLOTSAM" in said("gifts", RENAMED)


@pytest.mark.slow
@pytest.mark.parametrize("language", bundled.languages())
def test_no_language_keeps_a_name_that_the_deck_replaced(language):
    usual = Phrases(language, "spy-alley")
    printed = " ".join(said(part, RENAMED + "title: Ahoy", lang=language) for part in ("rules", "aids")).casefold()
    names = [usual(f"spaces.{key}").split()[-1] for key in ("alley", "embassy")] + [usual("spaces.move_card")]
    assert [name for name in names if name.casefold() in printed] == []


def test_the_rules_settle_what_a_first_game_asks():
    rules = said("rules", "spy-alley")
    assert "1 Board 6 Identity cards 6 Scorecards 144 Markers 36 Move cards" in rules
    assert all(words in rules for words in ("RUSSIAN", "money where all can see", "its colour says", "Discards go"))
    assert "only three" not in rules
    assert "THE ALLEY" in said("board", "spy-alley")


def test_a_set_for_two_says_nothing_of_a_third_player():
    assert "survivor" not in said("rules", "extends: spy-alley\nplaying: [french, german, spanish]\nplayers: 2")


def test_emblems_and_icons_may_be_files_and_are_reprinted(cardgen):
    Path("game").mkdir()
    Path("game/deck.yaml").write_text(OWN_FILES)
    for name, colour in (("green", "#00ff00"), ("pink", "#ff00ff")):
        Path(f"game/{name}.svg").write_text(SVG.format(colour))
    build("game/deck.yaml", "out", parts="scorecards")
    cardgen("build", "game/deck.yaml", "-o", "out", "--only", "scorecards:1")
    for name in ("scorecards", "reprint"):
        assert {(0, 255, 0), (255, 0, 255)} <= colours_of(Path(f"out/{name}.pdf").read_bytes())
    assert ".svg" not in Path("out/run.json").read_text()


def test_a_missing_or_broken_emblem_file_is_named():
    Path("pink.svg").write_text("no picture")
    Path("deck.yaml").write_text(OWN_FILES)
    with pytest.raises(CardgenError) as refusal:
        run_of(["scorecards"], "deck.yaml")
    assert [(one.file, one.line) for one in refusal.value.problems if one.code == "missing-file"] == [("deck.yaml", 2)]
    assert "pink.svg" in str(refusal.value.problems[-1])


def test_icons_are_listed_by_a_word(cardgen):
    assert cardgen("list", "icons", "parrot").stdout.split()[:3] == ["bird", "bird,", "parrot,"]
    assert cardgen("list", "icons", "Schatz", "--lang", "de").stdout.startswith("treasure-chest")
    assert len(cardgen("list", "icons").stdout.splitlines()) > 1000


@pytest.mark.slow
def test_the_pirate_example_builds_without_a_word_of_advice():
    pirates = Path(__file__).parents[3] / "examples" / "pirates" / "pirates.yaml"
    assert [one for one in build(pirates).problems if one.severity != "note" or one.code == "arrange"] == []
