import pytest

from cardgen.core.problems import CardgenError
from cardgen.inputs.sources import in_memory
from cardgen.inputs.tables import Picks
from cardgen.inputs.words import read_words


@pytest.fixture
def read():
    """The texts and problems of a file's content."""

    def read(content, name="pasted", **picks):
        data = content.encode() if isinstance(content, str) else content
        words, problems = read_words(in_memory(name, data), Picks.from_mapping(picks))
        return [word.text for word in words], problems

    return read


@pytest.fixture
def refusal(read):
    """The first reason for which a file's content is refused."""

    def refusal(content, name="pasted", **picks):
        with pytest.raises(CardgenError) as raised:
            read(content, name, **picks)
        return raised.value.problems[0]

    return refusal
