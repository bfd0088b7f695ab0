import pytest

from cardgen import CardgenError
from cardgen.core import limits
from cardgen.inputs.nodes import read_yaml
from cardgen.inputs.sources import in_memory
from cardgen.inputs.yaml_parser import LOADER, PureLoader


def read(text):
    return read_yaml(in_memory("deck.yaml", text if isinstance(text, bytes) else text.encode()))


def test_scalars_stay_as_typed_and_know_their_lines():
    root, problems = read("a: [NO, on, null, ~, 007, 12:30, 1.10, 2001-01-01]\n\nb:\n  - x\n  - 'y'\nc:\n")
    assert problems == []
    assert root.plain() == {
        "a": ["NO", "on", "null", "~", "007", "12:30", "1.10", "2001-01-01"],
        "b": ["x", "y"],
        "c": None,
    }
    assert [root["b"].line, *(item.line for item in root["b"].items)] == [3, 4, 5]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_editor_gives_the_same_tree(encoding, line_end):
    root, _ = read("title: Añoranza\nwords:\n  - camión\n".replace("\n", line_end).encode(encoding))
    assert root.plain() == {"title": "Añoranza", "words": ["camión"]}
    assert root["words"].items[0].line == 3


def test_indentation_pasted_from_a_web_page_is_understood():
    assert read("words:\n\u00a0\u00a0-\u00a0a\n\u00a0\u00a0- b\n")[0].plain() == {"words": ["a", "b"]}


def test_a_code_fence_pasted_with_the_deck_is_ignored():
    root, _ = read("```yaml\ntitle: x\n```\n")
    assert (root.plain(), root["title"].line) == ({"title": "x"}, 2)


def test_aliases_and_merge_keys():
    root, _ = read("a: &base {x: 1, y: 2}\nb: {<<: *base, y: 3}\n")
    assert root["b"].plain() == {"x": "1", "y": "3"}


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("a:\n  - AREA #51\n", "needs-quotes", 2),
        ("a: 1\ncolour: #ff0000\n", "needs-quotes", 2),
        ("a:\n  - *star\n", "needs-quotes", 2),
        ("a:\n  - !bang\n", "needs-quotes", 2),
        ("a:\n  - CAT\n    - DOG\n", "over-indented", 2),
        ("a: 1\nb: 2\na: 3\n", "repeated-key", 3),
    ],
)
def test_yaml_that_is_not_what_was_meant_is_reported(text, code, line):
    assert [(one.code, one.line) for one in read(text)[1]] == [(code, line)]


def test_an_ordinary_comment_is_not_reported():
    assert read("a: 1  # one\n#b: 2\n")[1] == []


@pytest.mark.parametrize("loader", [LOADER, PureLoader], ids=["usual", "pure"])
@pytest.mark.parametrize(
    ("line", "says"),
    [
        ('cover: "C:\\photos\\me.jpg"', "backslash"),
        ('words: "C:\\Users\\anna\\words.txt"', "backslash"),
        ('title: "Family Night', "quote is opened"),
        ("words: [sun, moon", "bracket is never closed"),
        ("roles: {red: {name: Bride}", "bracket is never closed"),
        ("title Family Night", "needs a colon"),
        ("title:Family", "needs a colon"),
        ("title: Star Wars: IV", "colon is out of place"),
        ("  title: Family", "check the indentation"),
        ("title: @home", "starts with a sign"),
        ("title: * star", "starts with a sign"),
        ("title: >5 players", "starts with a sign"),
        ('title: "Star" Wars', "put text with punctuation in quotes"),
    ],
)
def test_broken_yaml_is_told_by_its_cause_with_either_parser(monkeypatch, loader, line, says):
    monkeypatch.setattr("cardgen.inputs.nodes.LOADER", loader)
    with pytest.raises(CardgenError) as refusal:
        read(f"extends: codenames\n{line}\nseed: 7\n")
    (problem,) = refusal.value.problems
    assert problem.line == 2 and says in problem.message


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    ("text", "code", "line", "says"),
    [
        ("a:\n\t- x\n", "syntax", 2, "tab"),
        ("a:\n  -\tx\n", "syntax", 2, "tab"),
        ("a: [x, y\nb: 2\n", "syntax", 1, "not valid YAML"),
        ("a: 1\n---\nb: 2\n", "syntax", 3, "second YAML document"),
        ("a: " + "[" * 30 + "]" * 30, "too-deep", 1, "nested"),
        (BOMB, "too-many-values", 6, "aliases"),
        ("a: &a x\nb: [" + "*a, " * (limits.ALIASES + 1) + "]", "too-many-aliases", 2, "aliases"),
        ("a: " + "x" * limits.TEXT_FILE_BYTES, "too-large", None, "5 MB"),
    ],
    ids=lambda value: str(value)[:15],
)
def test_broken_or_boundless_yaml_is_refused(text, code, line, says):
    with pytest.raises(CardgenError) as refusal:
        read(text)
    (problem,) = refusal.value.problems
    assert (problem.code, problem.file, problem.line) == (code, "deck.yaml", line)
    assert says in problem.message


def test_nesting_that_would_overflow_a_stack_is_refused():
    with pytest.raises(CardgenError, match="nest"):
        read("a: " + "[" * 200_000)
