"""Where a deck's words come from. The readers are imported only once there are words to read."""

from typing import TYPE_CHECKING, NamedTuple

from cardgen.core import limits
from cardgen.core.options import Options
from cardgen.core.problems import CardgenError, Problem, error, has_errors, msg
from cardgen.inputs.bundled_lists import bundled_list, list_meant
from cardgen.inputs.grammar import Either, Entry, Fields, ListOf, MappingOf, Schema, Text, Whole
from cardgen.inputs.nodes import Node
from cardgen.inputs.sources import Source

if TYPE_CHECKING:
    from cardgen.inputs.words import Word

_PAIR = Fields(
    {
        "word": Entry(Text(), "The word."),
        "back": Entry(Text(), "What the back of its card says, such as its translation."),
        "hint": Entry(Text(), "A smaller second line under the word."),
    },
    required=["word"],
)
_NAMES = Either(Text(), ListOf(Text(), 1, 100))
_CONDITION = Text(200, "[^=]*[^= ][^=]*=.*", "Unit=1")


class Items(ListOf):
    """`words_from_nodes` reads the items, and knows better than a rule what a slip in one was meant to be."""

    def schema(self) -> Schema:
        return {**super().schema(), "items": {"anyOf": [super().schema()["items"], _PAIR.schema()]}}


WORDS = Either(
    Text(1000),
    Items(None, 1, limits.WORDS),
    Fields(
        {
            "file": Entry(Text(1000), "A word list: text, CSV, TSV, xlsx, xls, ods, docx, JSON or YAML."),
            "column": Entry(_NAMES, "The column or columns that hold the words."),
            "back_column": Entry(Text(), "The column with each word's own back, such as its translation."),
            "hint_column": Entry(Text(), "The column with a smaller second line for each word."),
            "where": Entry(
                Either(_CONDITION, ListOf(_CONDITION, 1, 100), MappingOf(_NAMES, 100)),
                "Keeps the rows that match, as in {Unit: 1} or {Unit: [1, 2]}.",
            ),
            "skip": Entry(Whole(0, limits.WORDS), "How many of the first rows to leave out, not counting blank ones."),
            "list": Entry(_NAMES, "The named lists or sheets that hold the words."),
            "separator": Entry(Text(20), "What parts the columns of a text file, or tab, space or none."),
            "encoding": Entry(Text(), "The file's encoding."),
        },
        required=["file"],
    ),
)


class Vocabulary(NamedTuple):
    words: "list[Word]"
    problems: list[Problem]
    files: tuple[Source, ...] = ()


def read_vocabulary(node: Node | None, language: str) -> Vocabulary:
    from cardgen.inputs.tables import Picks
    from cardgen.inputs.words import read_words, words_from_nodes

    if node is None:
        source = bundled_list("", language)
        assert source
        return Vocabulary(*read_words(source))
    if isinstance(node.value, list):
        words, problems = words_from_nodes(node.items)
        if not words and not has_errors(problems):
            problems.append(error("no-words", msg("The list has no words. Add some."), node.where))
        return Vocabulary(words, problems)
    given = node.fields if isinstance(node.value, dict) else {"file": node}
    named = given["file"]
    source = list_meant(named.text, language, named.source.beside(named.text))
    if not source.exists():
        template = msg(
            "There is no word list '{typed}'. Give its path from this deck's folder, or write words as [a, b].",
            name="missing-word-list",
        )
        return Vocabulary([], [error("missing-file", template, named.where, typed=named.text[:60])])
    try:
        picks = Picks.from_mapping({key: one.plain() for key, one in given.items()})
        return Vocabulary(*read_words(source, picks), (source,))
    except CardgenError as refusal:
        return Vocabulary([], list(refusal.problems))


def with_picks(words: Node | None, options: Options) -> dict[str, object] | None:
    """A deck's `words` under the flags that choose from a file. None if they change nothing."""
    if not words or isinstance(words.value, list):
        return None
    from cardgen.inputs.tables import Picks

    if not (picks := Picks.from_options(options).as_mapping()):
        return None
    return {"file": words.get("file") if isinstance(words.value, dict) else words, **picks}
