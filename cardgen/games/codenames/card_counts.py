"""How many cards a list of words makes."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from cardgen.core.chance import Chance
from cardgen.core.problems import CardgenError, MessageTemplate, Where, counted, error, msg
from cardgen.language.phrases import Phrases

if TYPE_CHECKING:
    from cardgen.inputs.words import Word

EASY_CELLS = 16


def faces_per_card(faces: int, cells: int) -> int:
    """A short list gets a card for each face, so that it still fills the grid."""
    return 2 if faces >= 2 * cells else 1


class Draw(NamedTuple):
    words: "list[Word]"
    seed: int


def draw_words(words: "Sequence[Word]", cards: int, seed: int) -> Draw:
    """The words for that many two-sided cards. Every word has the same chance, wherever it stands."""
    has_backs = any(word.back for word in words)
    needed = cards if has_backs else 2 * cards
    if needed > len(words):
        template = msg("--count {cards} needs {needed} words, but there are only {listed}. Add more, or ask for fewer.")
        values = {"cards": cards, "needed": needed, "listed": len(words)}
        raise CardgenError(error("too-few-words", template, Where(field="count"), **values))
    return Draw(Chance(seed).shuffled(words)[:needed], seed)


def words_taken(words: "Sequence[Word]", say: Phrases) -> str:
    return say("summary.words", count=len(words), first=words[0].text, last=words[-1].text)


def account_of(words: "Sequence[Word]", per_card: int, say: Phrases, is_one_sided: bool) -> str:
    """What was taken from a list and what it makes, so that a stray heading or a missing half is noticed."""
    taken = words_taken(words, say)
    backs = sum(bool(word.back) for word in words)
    if is_one_sided and (backs or per_card == 2):
        return f"{taken} {say('summary.one_sided', count=len(words) + backs)}"
    return (
        f"{taken} {say('summary.paired' if per_card == 2 else 'summary.cards', count=math.ceil(len(words) / per_card))}"
    )


def too_few_words(is_easy_smaller: bool) -> MessageTemplate:
    if is_easy_smaller:
        return counted(
            "There is {count} word, and the grid needs {cells}. Add {more} more, or use --layout easy with 16.",
            "There are {count} words, and the grid needs {cells}. Add {more} more, or use --layout easy with 16.",
            name="too-few-words",
        )
    return counted(
        "There is {count} word, and the grid needs {cells}. Add {more} more, or use a smaller layout.",
        "There are {count} words, and the grid needs {cells}. Add {more} more, or use a smaller layout.",
        name="too-few-words",
    )


def too_few_pictures(is_easy_smaller: bool) -> MessageTemplate:
    if is_easy_smaller:
        return counted(
            "There is {count} picture, and the grid needs {cells}. Add {more} more, or use --layout easy with 16.",
            "There are {count} pictures, and the grid needs {cells}. Add {more} more, or use --layout easy with 16.",
            name="too-few-pictures",
        )
    return counted(
        "There is {count} picture, and the grid needs {cells}. Add {more} more, or use a smaller layout.",
        "There are {count} pictures, and the grid needs {cells}. Add {more} more, or use a smaller layout.",
        name="too-few-pictures",
    )
