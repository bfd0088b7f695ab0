"""All that the command line says follows --lang: help, usage errors, the list and the comments in new files."""

import os
import re
import subprocess
import sys
from pathlib import Path
from unicodedata import category, east_asian_width

import pytest
import yaml
from bidi import get_display

from cardgen import check
from cardgen.cli.commands import cli
from cardgen.core.bundled import languages
from cardgen.games.custom.templates.template import template_names
from cardgen.storage.settings import settings_path
from tests.support.files import texts, write

OTHERS = [tag for tag in languages() if tag != "en"]
HELP = [["--help"], *([name, "--help"] for name in cli.list_commands(None))]
WRONG_CALLS = {
    "keycard": "error: 'keycard' is not known here. Did you mean 'keycards'?",
    "--zzz": "error: This command has no option '--zzz'.",
    "words --colum 1": "error: '--colum' is not known here. Did you mean '--column'?",
    "words -x": "error: This command has no option '-x'.",
    "words --ink bw": "--ink: error: 'bw' is not known here. Use one of: colour, low, mono.",
    "words --ink": "--ink: error: This option needs a value after it.",
    "keycards --plain=yes": "--plain: error: This option takes no value.",
    "cards": "error: TABLE is missing. Add it to the command.",
    "export": "error: --to is missing. Add it to the command.",
    "tiles my game.yaml": "error: 'game.yaml' is more than this command takes. If a name has spaces, put it in quotes.",
    "list icon": "error: 'icon' is not known here. Did you mean 'icons'?",
}
TYPED_OR_NAMED = r"`[^`]*`|cardgen .*|-[-\w]+|\{.*\}|Spy Alley|The Game Crafter|Tabletop Simulator"


def word_pairs(text):
    """Languages share single words, but hardly two in a row."""
    text = re.sub(TYPED_OR_NAMED, "|", text)
    return set(re.findall(r"(?=\b([A-Za-z][a-z]+ [a-z]{2,})\b)", text))


def cells(line):
    return sum(2 if east_asian_width(one) in "WF" else category(one) not in ("Mn", "Cf") for one in line)


def unmarked(line):
    return re.sub("[\u200e\u200f\u2066-\u2069]", "", line)


@pytest.mark.parametrize("typed", WRONG_CALLS)
def test_a_wrong_call_is_told_its_cause_and_where_help_is(cardgen, typed):
    result = cardgen(*typed.split(), exits=2)
    cause, _, usage, hint = result.stderr.splitlines()
    assert (cause, result.stdout) == (WRONG_CALLS[typed], "")
    assert cardgen(*re.search("`(.*)`", hint)[1].split()[1:]).stdout.startswith(usage)


@pytest.mark.parametrize("tag", OTHERS)
def test_a_wrong_call_is_told_wholly_in_its_language(cardgen, tag):
    for typed in WRONG_CALLS:
        english = cardgen(*typed.split(), exits=2).stderr
        told = cardgen("--lang", tag, *typed.split(), exits=2).stderr
        assert word_pairs(told) & word_pairs(english) == set()
        assert "Usage:" not in told and f"--help --lang {tag}" in told


@pytest.mark.parametrize("typed", ["words --zzz --lang de", "words --lang=de --zzz", "words --ink bw --lang de_AT"])
def test_the_language_is_found_on_either_side_of_the_slip(cardgen, typed):
    assert "Fehler: " in cardgen(*typed.split(), exits=2).stderr


def test_a_wrong_call_sends_no_control_codes_to_the_terminal(cardgen):
    told = cardgen("words", "--\x07zzz", "--lang", "\x07", exits=2).stderr
    assert "zzz" in told and "\x07" not in told


def test_a_language_before_the_command_is_the_commands(cardgen):
    assert "juego equilibrado" in cardgen("--lang", "es", "keycards", "--count", 2).stdout
    assert cardgen("--lang", "es", exits=2).stderr == cardgen("--help", "--lang", "es").stdout


@pytest.mark.parametrize("tag", OTHERS)
def test_help_has_the_same_flags_and_no_english_and_fits_the_terminal(cardgen, tag):
    for asking in HELP:
        english, page = cardgen(*asking).stdout, cardgen(*asking, "--lang", tag).stdout
        names = r"(?m)^  (?:-\w, )?--[a-z-]+"
        assert re.findall(names, page) == re.findall(names, english)
        assert word_pairs(page) & word_pairs(english) == set()
        assert max(map(cells, page.splitlines())) <= 80
        assert [line for line in (english + page).splitlines() if line.count("`") % 2] == []


@pytest.mark.parametrize(("tag", "colon"), [("en", ":"), ("fr", "\u00a0:"), ("zh-Hans", "：")])
def test_the_headings_of_help_end_in_the_colon_of_the_language(cardgen, tag, colon):
    for asking in HELP:
        _usage, *headings = re.findall(r"(?m)^\S.*", cardgen(*asking, "--lang", tag).stdout)
        assert {re.search(r"\s?[:：]$", heading)[0] for heading in headings} == {colon}


@pytest.mark.parametrize("tag", OTHERS)
def test_the_list_has_the_same_names_and_no_english(cardgen, tag):
    english, shown = cardgen("list").stdout, cardgen("list", "--lang", tag).stdout
    assert re.findall(r"(?m)^  \S+ +", shown) == re.findall(r"(?m)^  \S+ +", english)
    assert word_pairs(shown) & word_pairs(english) == set()
    assert "Copy lines" not in cardgen("list", "text", "--lang", tag).stdout


def test_arabic_tables_keep_their_columns_and_read_from_the_right(cardgen):
    for asking in [*HELP, ["list"]]:
        for line in cardgen(*asking, "--lang", "ar").stdout.splitlines():
            names, seen = unmarked(line.partition("\u2067")[0]), unmarked(get_display(line))
            assert seen.startswith(names)
            assert [one for one in re.findall(r"--[a-z-]+|\d+×\d+|[\w/]+\.pdf", line) if one not in seen] == []
            arabic = re.findall("[\u0621-\u064a]", line)
            assert re.findall("[\u0621-\u064a]", seen) == arabic[::-1]


def test_help_reaches_a_console_that_lacks_the_script():
    command = [sys.executable, "-m", "cardgen", "--help", "--lang", "ru"]
    run = subprocess.run(command, env={**os.environ, "PYTHONIOENCODING": "cp1252"}, capture_output=True, check=True)
    assert b"keycards" in run.stdout


@pytest.mark.parametrize("tag", OTHERS)
def test_a_copied_template_differs_only_in_what_it_says_of_itself(cardgen, tag):
    for name in template_names():
        english, copy = (cardgen("template", name, "-o", "-", "--lang", one).stdout for one in ("en", tag))
        entries, usual = yaml.safe_load(copy), yaml.safe_load(english)
        assert entries.pop("about") != usual.pop("about")
        assert entries == usual
        comments = ["\n".join(re.findall("# (.*)", text)) for text in (english, copy)]
        assert word_pairs(comments[0]) & word_pairs(comments[1]) == set()
    write("mine.yaml", copy)
    cardgen("cards", write("a.csv", "Name\nStorm\n"), "--template", "mine.yaml")
    assert "storm" in " ".join(texts("output/cards.pdf")).lower()


@pytest.mark.parametrize("tag", OTHERS)
def test_a_new_theme_offers_the_same_settings_in_its_language(cardgen, tag):
    for one in ("en", tag):
        cardgen("theme", "-o", one, "--lang", one)
    english, own = (Path(one, "theme.yaml").read_text("utf-8") for one in ("en", tag))
    settings = r"(?m)^(?:# )?(?:[a-z_]+:|  ).*"
    assert re.findall(settings, own) == re.findall(settings, english)
    assert word_pairs(own) & word_pairs(english) == set()
    assert check(write("my.yaml", f"extends: codenames\ntheme: {tag}\n")).ok


def test_saved_settings_say_what_they_are_in_the_language(cardgen):
    cardgen("calibrate", "--paper", "letter", "--save", "--lang", "de")
    assert "Drucker" in settings_path().read_text("utf-8")
    assert "Letter" in cardgen("tiles").stdout


@pytest.mark.parametrize("command", ["build", "keycards", "words", "grids", "export --to png", "new -o b.yaml"])
def test_a_decks_own_errors_are_told_in_its_language_unless_the_flag_names_another(cardgen, command):
    write("base.yaml", "extends: codenames\nlanguage: es\n")
    asking = [*command.split(), write("a.yaml", "extends: base.yaml\nlayuot: duet\n")]
    assert "¿Querías decir «layout»?" in cardgen(*asking, exits=1).stderr
    assert "Did you mean 'layout'?" in cardgen(*asking, "--lang", "en", exits=1).stderr


def test_a_deck_is_refused_for_an_endless_language_tag_in_the_language_that_it_starts_with(cardgen):
    deck = write("a.yaml", "extends: codenames\nlanguage: de" + "-a" * 500_000)
    assert "a.yaml:2: Fehler" in cardgen("keycards", deck, exits=1).stderr


@pytest.mark.parametrize("fault", ["extends: gone", "cardgen: 9", "extends: a.yaml"])
def test_a_deck_that_cannot_be_followed_is_still_answered_in_its_language(cardgen, fault):
    assert "Fehler" in cardgen("build", write("a.yaml", f"{fault}\nlanguage: de\n"), exits=1).stderr
