from pathlib import Path

import pytest

from cardgen import CardgenError, check, generate_keys, load_deck
from cardgen.building.run import start
from cardgen.core import limits
from cardgen.decks.loading import find_deck, read_deck
from cardgen.games import options_from
from cardgen.inputs.sources import MemoryFile
from tests.support.files import write

SAMPLES = Path(__file__).parent / "samples"
FAULTS = {
    "bad-counts": ("layout-counts", 3, "26 roles for 25 cells"),
    "bad-duet-mirrored": ("key-overlap", 6, "mirrored"),
    "bad-misspelt": ("unknown-key", 3, "Did you mean 'layout'?"),
    "bad-price": ("number", 4, "-30"),
    "bad-turned-twin": ("key-duplicate", 13, "key 1 turned"),
    "bad-two-assassins": ("key-counts", 6, "2 assassin"),
    "bad-wrong-starter": ("key-starts", 6, "starts: red"),
}


def errors(path):
    with pytest.raises(CardgenError) as refusal:
        load_deck(path)
    return refusal.value.problems


def counts(key):
    return {letter: key.grid.count(letter) for letter in set(key.grid)}


@pytest.mark.parametrize("sample", sorted(SAMPLES.iterdir()), ids=lambda path: path.stem)
def test_samples_pass_or_fail_for_their_own_reason(sample):
    (report,) = check(sample).files
    found = [one for one in report.problems if one.severity == "error"]
    if sample.stem.startswith("good"):
        assert report.ok
    else:
        code, line, says = FAULTS[sample.stem]
        assert [(one.code, one.line) for one in found] == [(code, line)]
        assert says in found[0].message


def test_all_of_a_files_problems_come_together_in_order():
    deck = "extends: codenames\ntitel: x\nseed: abc\npaper: a4\nlayout: {agents: [9, 9]}\nwords:\n  - Star Wars: IV\n"
    found = errors(write("deck.yaml", deck))
    assert [(one.file, one.line) for one in found] == [("deck.yaml", line) for line in (2, 3, 4, 5, 7)]
    assert "Did you mean 'title'?" in found[0].message
    assert "printer" in found[2].message


def test_mappings_merge_after_a_layouts_name_is_resolved():
    write("base/easy.yaml", "extends: codenames\nlayout: easy\ntitle: Base\n")
    deck = write("mine/deck.yaml", "extends: ../base/easy.yaml\nlayout: {bystanders: 4, assassins: 1}\n")
    (key,) = generate_keys(deck, count=1, seed=1)
    assert sorted(counts(key).values()) == [1, 4, 5, 6]
    assert load_deck(deck).title == "Base"


@pytest.mark.parametrize("layout", ["classic", "{agents: [9, 8], bystanders: 7, assassins: 1}"])
def test_a_team_layout_over_duet_leaves_its_overlap_behind(layout):
    (key,) = generate_keys(write("deck.yaml", f"extends: codenames-duet\nlayout: {layout}\n"), count=1)
    assert key.back is None
    assert sorted(counts(key).values()) == [1, 7, 8, 9]


def test_names_are_understood_in_any_case():
    assert generate_keys(write("deck.yaml", "extends: CODENAMES\nlayout: Duet\n"), count=1)[0].back


def test_a_deck_can_name_its_own_layouts():
    deck = "extends: codenames\nlayouts:\n  tiny: {rows: 3, columns: 3, agents: [4, 3], bystanders: 2, assassins: 0}\n"
    assert len(generate_keys(write("deck.yaml", deck), layout="tiny", count=2)[0].grid) == 9


def test_files_are_found_beside_the_deck_that_names_them(cardgen):
    write("base/list.csv", "uno,one\ndos,two\n")
    write("base/deck.yaml", "extends: codenames\nwords: {file: list.csv, column: 2}\n")
    write("mine.yaml", "extends: base\\deck.yaml\n")
    assert cardgen("import", "mine.yaml", "-o", "-").stdout.endswith("words:\n  - one\n  - two\n")


def test_a_fault_in_an_extended_deck_names_that_deck():
    write("base.yaml", "game: codenames\n\nlayout: dute\n")
    (problem,) = errors(write("deck.yaml", "extends: base.yaml\n"))
    assert (problem.file, problem.line) == ("base.yaml", 3)
    assert "'duet'" in problem.message


@pytest.mark.parametrize(
    ("deck", "says"),
    [
        ("", "not a deck"),
        ("- a\n- b\n", "not a deck"),
        ("title: x\n", "does not say its game"),
        ("extend: codenames\n", "Did you mean 'extends'?"),
        ("extends: codename\n", "Did you mean 'codenames'?"),
        ("extends: gone.yaml\n", "no deck 'gone.yaml'"),
        ("extends: ./deck.yaml\n", "circle"),
        ("extends: codenames\ngame: spy-alley\n", "extends a deck of codenames"),
        ("cardgen: 2\nextends: codenames\nnovelty: 1\n", "Upgrade cardgen"),
        ("extends: codenames\nwords: []\n", "0 items"),
        ("extends: codenames\nwords: gone.csv\n", "no word list 'gone.csv'"),
        ("extends: codenames\npictures: gone\n", "no picture or folder"),
        ("extends: codenames\nlayout: {rows: 11}\n", "from 1 to 10"),
        ("extends: codenames\nlayout: {agents: [8, 9]}\n", "largest number first"),
        ("extends: codenames\nlayout: {agents: [17]}\n", "'overlap'"),
        ("extends: codenames-duet\nlayout: {overlap: {agent: {agent: 4}}}\n", "add up to 9, 13 and 3"),
        ("game: codenames\nkeys:\n  - starts: red\n", "'keys.grid' is missing"),
        ("game: codenames\nkeys:\n  - grid: [RBNRB, NRBAR, BNRBN, RBNRB]\n", "4 rows"),
        ("game: codenames\nkeys:\n  - grid: [RBNRB, NRBAR, BNRBN, RBNRB, NRBNX]\n", "letter 'X'"),
    ],
)
def test_each_fault_gets_one_message(deck, says):
    (problem,) = errors(write("deck.yaml", deck))
    assert says in problem.message
    assert problem.file == "deck.yaml"


def test_a_long_chain_is_refused():
    for index in range(limits.EXTENDS_CHAIN + 1):
        write(f"{index}.yaml", f"extends: {index + 1}.yaml\n")
    assert "More than 10 decks" in errors("0.yaml")[0].message


@pytest.mark.parametrize("entry", ["extends: {path}", "extends: codenames\nwords: {path}"])
def test_a_deck_in_memory_cannot_reach_the_disk(entry):
    path = write("real.yaml", "extends: codenames\nwords: [secret]\n").resolve()
    with pytest.raises(CardgenError, match="There is no"):
        read_deck(MemoryFile("deck.yaml", {"deck.yaml": entry.format(path=path).encode()}))


def test_check_names_the_line_of_a_character_that_no_font_has():
    (report,) = check(write("deck.yaml", "extends: codenames\nwords:\n  - sol\n  - ᚠ\n")).files
    (problem,) = [one for one in report.problems if one.severity == "error"]
    assert (problem.code, problem.line) == ("missing-glyph", 4)
    assert "U+16A0" in problem.message


def test_a_flood_of_unknown_keys_is_one_problem():
    (problem,) = errors(write("deck.yaml", "extends: codenames\n" + "".join(f"k{n}: 1\n" for n in range(500))))
    assert "more than" in problem.message


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["classic", "duet"])
def test_the_largest_key_file_that_can_be_written_can_be_read(layout):
    options = options_from({"count": limits.KEYS, "plain": True, "seed": 1, "layout": layout})
    run = start(read_deck(find_deck("codenames"), options), options, ["keys"])
    keys = generate_keys(write("keys.yaml", run.kit.companion.text(str)))
    assert [key.grid for key in keys] == [piece.front.claims[0].grid for piece in run.kit.parts[0].pieces]
