"""Lists as they are typed on a worksheet."""

import pytest

from cardgen.inputs.sources import in_memory
from cardgen.inputs.words import read_words


@pytest.mark.parametrize(
    ("text", "words", "code"),
    [
        ("Week 3 Spelling Words\n\ncat\ndog\nice cream\n", ["cat", "dog", "ice cream"], "title"),
        ("1. cat   2. dog   3. ice cream\n4. fish  5. bird\n", ["cat", "dog", "ice cream", "fish", "bird"], None),
        ("cat dog fish bird\n", ["cat dog fish bird"], "maybe-several"),
        ("Lord of Rings\n\nBeauty and Beast\nUp\nCars\n", ["Lord of Rings", "Beauty and Beast", "Up", "Cars"], None),
        ("Lord of Rings\n\nUp\n\nCars\n\nCoco\n", ["Lord of Rings", "Up", "Cars", "Coco"], None),
    ],
)
def test_titles_and_numbering_are_not_cards(text, words, code):
    found, problems = read_words(in_memory("list.txt", text.encode()))
    assert [word.text for word in found] == words
    assert [one.code for one in problems if one.severity == "warning"] == ([code] if code else [])
