import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from click.shell_completion import ShellComplete

from cardgen import check, load_deck
from cardgen.cli.commands import cli
from cardgen.storage.settings import settings_path
from tests.support.files import measured, texts, write


def test_the_main_job_says_what_it_wrote_and_how_to_print_it(cardgen):
    result = cardgen("keycards", "--count", 40)
    assert result.stderr == ""
    assert all(words in result.stdout for words in ("fair set", "keycards.pdf (5 sheets)", "actual size", "long edge"))
    seed = re.search(r"Seed (\d+)", result.stdout)[1]
    assert yaml.safe_load(Path("output/keycards.keys.yaml").read_text("utf-8"))["seed"] == int(seed)
    assert f"seed {seed} · sheet 5 of 5" in texts("output/keycards.pdf")[-1]
    assert cardgen("check", "output").stdout.count(": OK") == 2


def test_check_json_has_the_promised_shape(cardgen):
    write("bad.yaml", "extends: codenames\nlayuot: duet\n")
    verdict = json.loads(cardgen("check", "bad.yaml", "codenames", "--json", exits=1).stdout)
    problem = {
        "severity": "error",
        "code": "unknown-key",
        "message": "'layuot' is not known here. Did you mean 'layout'?",
        "line": 2,
    }
    assert (verdict["ok"], verdict["files"][0], verdict["files"][1]["ok"]) == (
        False,
        {"path": "bad.yaml", "ok": False, "problems": [problem]},
        True,
    )


@pytest.mark.parametrize(
    ("command", "exits", "says"),
    [
        ("keycards --count 0", 2, "from 1 to 10000"),
        ("keycards --count 10001", 2, "from 1 to 10000"),
        ("keycards --paper a9", 2, "not a size"),
        ("keycards --sides both", 2, "long, short"),
        ("keycards --margin wide", 2, "not a length"),
        ("keycards --back-offset 1", 2, "not an offset"),
        ("keycards --only keys:9-3", 2, "keys:3,7"),
        ("keycards --lang ../x", 2, "language tag"),
        ("keycards --layout dute", 1, "Did you mean 'duet'?"),
        ("keycards codename", 1, "Did you mean 'codenames'?"),
        ("keycards gone.yaml", 1, "no such file"),
        ("keycards spy-alley", 1, "has no keys"),
        ("keycards --size 300x300", 1, "fit"),
        ("keycards --size 20x20", 1, "too small"),
        ("keycards --font gone.ttf", 1, "no such file"),
        ("build --size poker", 1, "--size words=bridge"),
        ("build spy-alley --layout duet", 1, "--layout is for another game"),
        ("words .", 1, "folder"),
        ("pictures gone", 1, "no picture or folder"),
        ("pictures .", 1, "0 pictures"),
    ],
)
def test_bad_input_gets_one_message_and_no_output(cardgen, command, exits, says):
    result = cardgen(*command.split(), exits=exits)
    assert says in result.stderr
    assert result.stderr.lower().count("error") == 1
    assert (result.stdout, list(Path().iterdir())) == ("", [])


def test_an_empty_folder_is_not_valid(cardgen):
    assert "no PDF or YAML" in cardgen("check", ".", exits=1).stdout


@pytest.mark.parametrize("flag", [("--count", 3), ("--layout", "classic")])
def test_spelled_keys_refuse_a_new_deal(cardgen, flag):
    cardgen("keycards", "--count", 2)
    assert flag[0] in cardgen("keycards", "output/keycards.keys.yaml", *flag, exits=1).stderr


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("deck", ["codenames", "spy-alley"])
def test_each_setting_in_a_new_deck_works_when_uncommented(cardgen, deck, language):
    cardgen("new", deck, "-o", "my.yaml", "--lang", language)
    starter = Path("my.yaml").read_text("utf-8")
    write("my-words.csv", "sun\n")
    settings = re.findall(r"(?m)^# [a-z_]+:.*\n(?:#   .*\n)*", starter)
    assert len(settings) >= 4
    for setting in settings:
        assert check(write("try.yaml", starter.replace(setting, re.sub("(?m)^# ", "", setting)))).ok, setting


def test_a_new_deck_extends_a_file_from_its_own_folder(cardgen):
    cardgen("new", write("a/base.yaml", "extends: codenames\ntitle: Base\n"), "-o", "b/my.yaml", "--lang", "es")
    deck = load_deck("b/my.yaml")
    assert (deck.title, deck.language) == ("Base", "es")


def test_import_keeps_the_language_of_a_deck_unless_the_flag_names_another(cardgen):
    deck = write("de.yaml", "extends: codenames\nlanguage: de\nwords: [Haus]\n")
    assert yaml.safe_load(cardgen("import", deck, "-o", "-").stdout)["language"] == "de"
    assert yaml.safe_load(cardgen("import", deck, "--lang", "en", "-o", "-").stdout)["language"] == "en"


def test_import_writes_words_that_any_yaml_reader_keeps(cardgen):
    words = ["NO", "007", "12:30", "Star Wars: IV", "AREA #51", "*", "año", "🚀"]
    cardgen("import", write("list.json", json.dumps(words)))
    assert yaml.safe_load(Path("my.yaml").read_text("utf-8")) == {"cardgen": 1, "extends": "codenames", "words": words}
    assert yaml.safe_load(cardgen("import", "my.yaml", "-o", "-").stdout)["words"] == words


def test_list_shows_everything_bundled(cardgen):
    shown = cardgen("list").stdout
    assert all(f"  {name} " in shown for name in ("spy-alley-retail", "es-kids", "three-teams", "tabloid", "bridge"))


def test_saved_settings_apply_until_a_flag_beats_them(cardgen):
    cardgen("calibrate", "--paper", "letter", "--sides", "single", "--save")
    cardgen("calibrate", "--back-offset", "1,-0.5", "--save")
    assert "Letter" in cardgen("keycards", "--count", 1).stdout
    assert len(texts("output/keycards.pdf")) == 1
    assert "A4" in cardgen("keycards", "--count", 1, "--paper", "a4", "--sides", "long").stdout
    assert measured("output/keycards.pdf") == {"keys": (1, "67×67")}


def test_damaged_settings_name_their_file_and_line(cardgen):
    write(settings_path(), "cardgen: 1\npaper: a9\n")
    assert f"{settings_path()}:2: error" in cardgen("tiles", exits=1).stderr


def test_a_flag_can_repair_a_damaged_setting(cardgen):
    write(settings_path(), "cardgen: 1\npaper: a9\n")
    cardgen("calibrate", "--paper", "letter", "--save")
    assert "Letter" in cardgen("tiles").stdout


@pytest.mark.parametrize(("typed", "written"), [("new/", "new/tiles.pdf"), ("mine", "mine.pdf"), (".", "tiles.pdf")])
def test_output_may_be_a_folder_or_a_bare_name(cardgen, typed, written):
    cardgen("tiles", "-o", typed)
    assert [path.as_posix() for path in Path().rglob("*.*")] == [written]


def test_a_folder_is_checked_whole_even_if_it_has_a_decks_name(cardgen):
    cardgen("build", "codenames-kids", "--count", 2, "-o", "codenames")
    cardgen("calibrate", "-o", "codenames")
    assert "complete.pdf: OK" in cardgen("check", "codenames").stdout
    Path("codenames/tiles.pdf").unlink()
    assert "tiles.pdf: error: There is no such file" in cardgen("check", "codenames", exits=1).stdout


def test_a_spanish_deck_is_answered_in_spanish(cardgen):
    said = cardgen("keycards", write("es.yaml", "extends: codenames\nlanguage: es\n")).stdout
    assert "juego equilibrado" in said
    assert "fair" not in said


def test_problems_follow_the_language_flag(cardgen):
    assert "¿Querías decir" in cardgen("keycards", "--layout", "dute", "--lang", "es", exits=1).stderr


@pytest.mark.parametrize(
    ("typed", "start", "offered"),
    [
        ([], "ke", ["keycards"]),
        (["build"], "spy", ["spy-alley", "spy-alley-retail"]),
        (["build", "--sides"], "s", ["short", "single"]),
        (["keycards", "--layout"], "d", ["duet"]),
    ],
)
def test_shell_completion(typed, start, offered):
    assert [one.value for one in ShellComplete(cli, {}, "cardgen", "").get_completions(typed, start)] == offered


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [
        ("--help", {"yaml", "reportlab", "PIL", "uharfbuzz"}),
        *(
            (command, {"flask", "pypdfium2", "openpyxl", "chardet", "PIL._imaging"})
            for command in ("keycards", "words")
        ),
    ],
)
def test_a_command_loads_only_what_it_needs(command, unwanted):
    run = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "cardgen", command], capture_output=True, check=True
    )
    loaded = set(re.findall(r"\| +([\w.]+)$", run.stderr.decode(), re.MULTILINE))
    assert "click" in loaded
    assert not loaded & unwanted


def test_help_lists_every_command_whole_and_every_option_once(cardgen):
    overview = " ".join(cardgen("--help").output.split())
    for name in cli.list_commands(None):
        command, shown = cli.get_command(None, name), cardgen(name, "--help").output
        assert f" {name} {command.help.splitlines()[0]} " in overview
        listed = re.findall(r"(?m)^  (?:-\w, )?(--[a-z-]+)", shown)
        assert sorted(listed) == sorted(["--help", *(one.opts[-1] for one in command.params if one.opts[0][0] == "-")])
    assert re.findall(r"(?m)^(\w.*):$", cardgen("build", "--help").output)[:2] == ["Example", "Most needed"]
