import pytest

from cardgen.inputs.nodes import read_yaml
from cardgen.inputs.sources import in_memory
from cardgen.inputs.words import words_from_nodes


@pytest.mark.parametrize(
    "text",
    [
        '// mine\n["ant", "bee",]',
        '{"title": "Insects", "words": ["ant", "bee"], "tags": ["small"]}',
        '[{"id": 1, "word": "ant"}, {"word": "bee", "id": 2}]',
        '{"word": "ant"}\n{"word": "bee"}',
        '[[1, "ant"], [2, "bee"]]',
        '{"en": {"insects": ["ant", "bee"]}}',
        "cardgen: 1\nwords:\n  - ant\n  - bee\n",
        "```yaml\nwords: [ant, bee]\n```",
    ],
)
def test_shapes(text, read):
    assert read(text)[0] == ["ant", "bee"]


def test_json_values_stay_as_typed(read):
    words, [problem] = read('["\\ud83d\\ude80", 1.10,\nnull, true]')
    assert (words, problem.code, problem.line) == (["🚀", "1.10", "true"], "empty-item", 2)


@pytest.mark.parametrize(
    "text",
    [
        "Animals:\n  - seal\nTools:\n  - file\n",
        '[{"name": "Animals", "words": ["seal"]}, {"name": "Tools", "words": ["file"]}]',
    ],
)
def test_named_lists(text, read, refusal):
    assert refusal(text).values["choices"] == [("Animals", "Animals: seal"), ("Tools", "Tools: file")]
    assert read(text, list="tools")[0] == read(text, list="2")[0] == ["file"]
    assert read(text, list="all")[0] == ["seal", "file"]


def test_words_with_meanings_are_two_columns(read):
    assert read('{"ant": "an insect", "cat": "a pet"}', column="1")[0] == ["ant", "cat"]


@pytest.mark.parametrize(
    ("name", "text", "code", "line"),
    [
        ("a.json", '["ant",\n"bee"\n"cat"]', "syntax", 3),
        ("a.json", '["ant"', "syntax", 1),
        ("a.json", '{"a": ["ant"],\n"a": ["bee"]}', "repeated-key", 2),
        ("a.json", "[" * 50 + "]" * 50, "too-deep", 1),
        ("a.json", "[]", "no-words", None),
        ("a.yaml", "- ant\n- AREA #51", "needs-quotes", 2),
    ],
)
def test_slips(name, text, code, line, refusal):
    problem = refusal(text, name)
    assert (problem.code, problem.line) == (code, line)


def test_bullets_under_a_heading_need_not_be_valid_yaml(read):
    assert read("Films:\n- Up\n- Star Wars: IV\n")[0] == ["Up", "Star Wars: IV"]
    assert read("- Up\n- Star Wars: IV\n", "a.yaml")[0] == ["Up", "Star Wars: IV"]


def test_a_decks_words_keep_their_numbers_and_return_every_error():
    text = f"- 1. ant\n- 2. bee\n- Star Wars: IV\n- [a, b]\n- {'x' * 101}\n- 1. ANT\n"
    words, problems = words_from_nodes(read_yaml(in_memory("deck.yaml", text.encode()))[0].items)
    assert [word.text for word in words] == ["1. ant", "2. bee"]
    assert [(problem.line, problem.severity, problem.code) for problem in problems] == [
        (3, "error", "not-a-word"),
        (4, "error", "not-a-word"),
        (5, "error", "word-too-long"),
        (6, "warning", "duplicate"),
    ]
    assert problems[0].values["word"] == "Star Wars: IV"


@pytest.mark.parametrize("name", ["tags", "Insects that the second year met on their trip to the farm"])
def test_the_flag_offered_for_a_list_that_was_left_out_reads_it(name, read):
    text = f"words: [ant, bee]\n{name}: [fly, moth]\n"
    (left_out,) = read(text, "lists.yaml")[1]
    offered = left_out.message.partition("--list '")[2].partition("'")[0]
    assert read(text, "lists.yaml", list=offered)[0] == ["fly", "moth"]
