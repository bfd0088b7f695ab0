"""Every bundled language is whole, counts as CLDR does, and leaves no English on a page."""

import re
import shutil
from functools import cache
from pathlib import Path
from unicodedata import is_normalized

import pytest
import yaml

import cardgen
from cardgen import build
from cardgen.building.complete import CompleteSet
from cardgen.core import bundled
from cardgen.inputs.nodes import parse_yaml
from cardgen.inputs.sources import DiskFile
from cardgen.inputs.yaml_parser import LOADER
from cardgen.language import topics
from cardgen.language.phrases import Phrases
from scripts.languages import lacks as lacking
from tests.support import looking
from tests.support.files import write
from tests.support.making import run_of

# What is typed, and what others say too.
NOT_PROSE = r"--\w+ \w+|cardgen calibrate|spy alley|codenames codenames|agent agent|mm in"
OTHERS = [tag for tag in bundled.languages() if tag != "en"]


@pytest.mark.parametrize("tag", bundled.languages())
def test_a_language_lacks_nothing(tag):
    assert list(lacking.lacks(tag)) == []


def test_bundled_text_has_none_of_the_slips_that_a_deck_is_refused_for():
    games = Path(cardgen.__file__).parent / "games"
    for path in [*topics.TEXT.glob("*/*.yaml"), *games.glob("*/text/*/*.yaml")]:
        text = path.read_text("utf-8")
        assert parse_yaml(text, DiskFile(path))[1] == []
        assert is_normalized("NFC", text), path
        assert not any(isinstance(event, yaml.SequenceStartEvent) for event in yaml.parse(text, LOADER)), path


@pytest.fixture
def draft(tmp_path, monkeypatch):
    """A copy of the text, in which Spanish has been passed off as Ukrainian, and Mexico has one word of its own."""
    for tag, source in {"en": "en", "es": "es", "uk": "es"}.items():
        shutil.copytree(topics.TEXT / source, tmp_path / "text" / tag)
    (tmp_path / "text" / "es-MX").mkdir()
    write(tmp_path / "text" / "es-MX" / "common.yaml", "box: {glue: resistol}")
    monkeypatch.setattr(topics.topic.__wrapped__, "__defaults__", (tmp_path / "text",))
    for module in ("language.phrases", "language.messages"):
        monkeypatch.setattr(f"cardgen.{module}.TEXT", tmp_path / "text")
    monkeypatch.setattr(lacking, "TEXT", tmp_path / "text")
    for module in (bundled, lacking):
        monkeypatch.setattr(module, "languages", lambda: ("en", "es", "es-MX", "uk"))
    yield tmp_path / "text"
    for remembered in (topics.topic, topics.about):
        remembered.cache_clear()


def test_a_contributor_is_told_what_a_language_lacks(draft):
    write(draft / "uk" / "common.yaml", "and: '{first} і {останнє}'\ncoma: x")
    (draft / "uk" / "export.yaml").unlink()
    assert {
        "language.yaml: by CLDR, 0 takes the form 'many'.",
        "common.yaml: comma is missing.",
        "common.yaml: coma is not a phrase of English.",
        "common.yaml: and should have the gaps ['first', 'last'].",
        "export.yaml is missing.",
        "data/words/uk-kids.txt has 0 of 200 words.",
    } <= set(lacking.lacks("uk"))


def test_a_regional_folder_needs_only_what_differs(draft):
    say = Phrases("es-mx", folder=draft)
    assert (say("box.glue"), say("parts.rules"), list(lacking.lacks("es-MX"))) == ("resistol", "Reglas", [])


@cache
def printed_text(deck, tag):
    run = run_of(None, deck, lang=tag)
    sections = [one for one in CompleteSet(run).sections if one.part.name != "words"]
    return " ".join(looking.texts(run.pdf(sections))).lower()


@pytest.mark.parametrize("tag", OTHERS)
@pytest.mark.parametrize("deck", ["codenames", "spy-alley"])
def test_no_page_has_english(deck, tag):
    """Languages share single words, such as piano, but hardly two in a row."""

    def pairs(text):
        return set(re.findall(r"(?=\b([a-z]{2,} [a-z]{2,})\b)", re.sub(NOT_PROSE, "|", text)))

    assert pairs(printed_text(deck, tag)) & pairs(printed_text(deck, "en")) == set()


@pytest.mark.parametrize(
    ("tag", "codes"),
    [
        ("nl", {"untranslated", "untranslated-words"}),
        ("zh-TW", {"untranslated", "untranslated-words"}),
        ("es-AR", set()),
    ],
)
def test_a_language_with_no_text_says_that_the_words_are_english_too(tag, codes):
    problems = build("codenames-kids", lang=tag, parts="words").problems
    assert {problem.code for problem in problems if problem.code.startswith("untranslated")} == codes


def test_a_contributor_is_told_of_a_rewording_that_would_do_nothing(draft):
    lines = ["role: {red: Rojo}", "grids: {starts: 'Va {team}'}", "natural:"]
    lines += ["  'Va {team=Roja}': a", "  'Sale {team=Rojo}': b", "  '{team=Rojo}': '{other}'"]
    write(draft / "uk" / "codenames.yaml", "\n".join(lines))
    assert [line for line in lacking.lacks("uk") if line.startswith("codenames.yaml: natural")] == [
        "codenames.yaml: natural: “Roja” is not a bundled name.",
        "codenames.yaml: natural: no phrase has “Sale {team}”.",
        "codenames.yaml: natural: “{other}” has a gap that its phrase lacks.",
    ]
