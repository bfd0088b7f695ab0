"""Damaged decks, themes and documents get problems, never a traceback."""

import io
import os
import random
import re
import zipfile
from pathlib import Path

import pytest

from cardgen import grids
from cardgen.building.run import start
from cardgen.checking.verdicts import check_source
from cardgen.core.bundled import DATA
from cardgen.core.options import parse_options
from cardgen.core.problems import CardgenError, has_errors
from cardgen.decks.loading import read_deck
from cardgen.inputs.sources import MemoryFile, in_memory
from cardgen.inputs.tables import Picks
from cardgen.inputs.words import read_words

ROOT = Path(__file__).parents[1]
FOLDERS = (DATA / "decks", ROOT / "examples", ROOT / "tests/decks/samples", ROOT / "tests/frozen/format-1")
DECKS = [path.read_text("utf-8") for folder in FOLDERS for path in sorted(folder.glob("*.yaml"))]
VALUES = [
    *("", "0", "1", "-1", "3", "99", "9" * 30, "1.5", "²", "٣", "x", "[]", "{}", "[x]", "[[1]]", "{a: b}", "[1, 2]"),
    *("~", '"\\0"', '" "', "*a", "&a x", "duet", "start", "french", "key", "alley entrance", "{move back: 24}"),
    *("#f00", "{N}", '"#ffffff"', "none", "mix(ink)", "hue.wash", "1e-9", "../x", "."),
]
ROUNDS = int(os.environ.get("CARDGEN_FUZZ_ROUNDS", 150))


def damaged(text, rng, others=DECKS):
    lines = text.splitlines()
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(lines))
        words = lines[at].split(" ")
        way = rng.randrange(6)
        if way == 0 and len(lines) > 1:
            del lines[at]
        elif way == 1:
            lines.insert(at, rng.choice(rng.choice(others).splitlines()))
        elif way == 2:
            other = rng.randrange(len(lines))
            lines[at], lines[other] = lines[other], lines[at]
        elif way == 3:
            lines[at] = f"{lines[at].partition(':')[0]}: {rng.choice(VALUES)}"
        else:
            index = rng.randrange(len(words))
            words[index] = rng.choice(VALUES) + words[index][len(words[index].rstrip(",:}]")) :]
            lines[at] = " ".join(words)
    print("\n".join(lines))
    return "\n".join(lines)


def is_accepted(source):
    problems = check_source(source).problems
    assert all(problem.file and problem.message for problem in problems)
    return not has_errors(problems)


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}


@pytest.mark.parametrize("seed", range(4))
def test_every_refusal_of_a_deck_has_a_file_and_a_message(seed):
    rng = random.Random(seed)
    decks = (damaged(rng.choice([*DECKS, *[max(DECKS, key=len)] * 8]), rng) for _ in range(ROUNDS))
    assert {is_accepted(in_memory("deck.yaml", deck.encode())) for deck in decks} == {True, False}


@pytest.mark.parametrize("name", ["wedding", "family"])
def test_a_personal_deck(name):
    rng, files, deck = random.Random(name), files_in(ROOT / "examples" / name), f"{name}.yaml"
    texts = (damaged(files[deck].decode(), rng, [files[deck].decode()]) for _ in range(ROUNDS // 5))
    assert {is_accepted(MemoryFile(deck, files | {deck: text.encode()})) for text in texts} == {True, False}


def test_the_key_file_of_some_grids():
    grids("codenames-kids", "games.pdf", count=2, seed=1)
    rng, whole = random.Random(1), Path("games.keys.yaml").read_text("utf-8")
    texts = (damaged(whole, rng, [whole]) for _ in range(ROUNDS // 2))
    assert {is_accepted(in_memory("games.keys.yaml", text.encode())) for text in texts} == {True, False}


def test_a_theme_that_is_accepted_can_be_drawn():
    rng, files, verdicts = random.Random(1), files_in(DATA / "themes" / "playground"), set()
    whole = re.sub(r"(?m)^\s*(#.*)?\n", "", files["theme.yaml"].decode())
    options = parse_options({"paper": "card", "ink": "low"})
    numbers = [found.span() for found in re.finditer(r"(?<=[ \[])[0-9.]+\b", whole)]
    for turn in range(ROUNDS // 12):
        at, end = rng.choice(numbers)
        number = rng.choice(["0", "0.001", "-1", "1", "100", "1000"])
        text = whole[:at] + number + whole[end:] if turn % 2 else damaged(whole, rng, [whole])
        deck = f"extends: {rng.choice(['codenames-kids', 'spy-alley'])}\ntheme: ."
        changed = files | {"theme.yaml": text.encode(), "deck.yaml": deck.encode()}
        try:
            run = start(read_deck(MemoryFile("deck.yaml", changed), options), options)
        except CardgenError as refusal:
            assert all(problem.file and problem.message for problem in refusal.problems)
            verdicts.add(False)
        else:
            verdicts.add(run.pdf(run.sections()).startswith(b"%PDF"))
    assert verdicts == {True, False}


@pytest.mark.parametrize("name", ["farm.xlsx", "farm.ods", "spelling.docx"])
def test_the_xml_inside_a_document(name):
    rng, verdicts = random.Random(name), set()
    with zipfile.ZipFile(ROOT / "tests/inputs/words/samples/office" / name) as archive:
        members = {member: archive.read(member) for member in archive.namelist()}
    read = [member for member in members if re.search("sheet1|Strings|workbook|content.xml|document|styles", member)]
    for _ in range(ROUNDS // 3):
        member = rng.choice(read)
        start_at, end = rng.choice([one.span() for one in re.finditer(rb'(?<==")[^"]*|(?<=>)[^<]+', members[member])])
        changed = members[member][:start_at] + rng.choice(VALUES).encode() + members[member][end:]
        saved = io.BytesIO()
        with zipfile.ZipFile(saved, "w") as archive:
            for key, data in (members | {member: changed}).items():
                archive.writestr(key, data)
        try:
            verdicts.add(bool(read_words(in_memory(name, saved.getvalue()), Picks(column=("1",), list=("1",)))[0]))
        except CardgenError as refusal:
            verdicts.add(not refusal.problems[0].message)
    assert verdicts == {True, False}
