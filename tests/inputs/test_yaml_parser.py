"""YAML reads the same with libyaml and without it."""

import pytest
import yaml

from cardgen.core.bundled import DATA
from cardgen.core.problems import CardgenError
from cardgen.inputs import nodes
from cardgen.inputs.sources import in_memory
from cardgen.inputs.yaml_parser import PureLoader

pytestmark = pytest.mark.skipif(not yaml.__with_libyaml__, reason="there is no libyaml to compare with")

DECK = """title: Who is it  # a comment
subtitle: "Two, or more"
words:
  - cat
  - {word: big dog, hint: 'it barks'}
pictures: [a.jpg, b c.jpg]
"""


@pytest.fixture
def both_ways(monkeypatch):
    def read(text, loader):
        monkeypatch.setattr(nodes, "LOADER", loader)
        try:
            root, problems = nodes.parse_yaml(text, in_memory("deck.yaml", b""))
        except CardgenError as refusal:
            return None, [(problem.code, problem.line) for problem in refusal.problems]
        return root.plain(), [(problem.code, problem.line) for problem in problems]

    return lambda text: (read(text, yaml.CBaseLoader), read(text, PureLoader))


def test_all_bundled_data(both_ways):
    paths = sorted(DATA.rglob("*.yaml"))
    assert len(paths) > 50
    for path in paths:
        fast, pure = both_ways(path.read_text("utf-8"))
        assert (fast == pure, bool(pure[0]), pure[1]) == (True, True, []), path


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("a: {lead: Your agent?, b: [Why?, Who? Me?]}", {"a": {"lead": "Your agent?", "b": ["Why?", "Who? Me?"]}}),
        ("a:\tone\ttwo\t# pasted from a sheet\nb: [c,\td]\t\n", {"a": "one\ttwo", "b": ["c", "d"]}),
        ("a:\n\tb: c", None),
        ('a: "\\ud83d"', None),
    ],
)
def test_what_the_parsers_would_differ_on(both_ways, text, read):
    fast, pure = both_ways(text)
    assert (pure, pure[0]) == (fast, read)


@pytest.mark.parametrize("typed", "?\t:-#&*,'\"\xa0😀")
def test_a_deck_that_libyaml_reads_is_read_alike_with_any_slip(both_ways, typed):
    for at in range(len(DECK)):
        fast, pure = both_ways(DECK[:at] + typed + DECK[at:])
        assert fast == pure or fast[0] is None, at
