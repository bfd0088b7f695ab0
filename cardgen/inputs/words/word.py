"""A word, and lists without repeats."""

from collections.abc import Iterable
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from cardgen.core.bundled import is_bundled
from cardgen.core.problems import Problem, Where, msg, warning
from cardgen.inputs.tables.names import word_key
from cardgen.inputs.tables.quoting import summarised
from cardgen.inputs.tables.sizes import check_count


class Word(NamedTuple):
    text: str
    where: Where
    back: str = ""
    """What the other side of its card says, such as its translation."""
    hint: str = ""
    """A smaller second line on its own side."""

    @property
    def is_paired(self) -> bool:
        return bool(self.back or self.hint)

    def as_item(self) -> str | dict[str, str]:
        """As a deck's list writes it."""
        if not self.is_paired:
            return self.text
        return {key: text for key, text in (("word", self.text), ("back", self.back), ("hint", self.hint)) if text}


def merge(lists: Iterable[list[Word]]) -> tuple[list[Word], list[Problem]]:
    """One list out of several, each word where it first appears."""
    problems: list[Problem] = []
    words = distinct(list(chain.from_iterable(lists)), problems)
    check_count(len(words), words[-1].where if words else Where())
    return words, summarised(problems)


def all_texts(words: list[Word]) -> list[str]:
    """The words' own texts, and their backs and hints."""
    sides = chain(map(attrgetter("back"), words), map(attrgetter("hint"), words))
    return [*map(attrgetter("text"), words), *filter(None, sides)]


def distinct(words: list[Word], problems: list[Problem]) -> list[Word]:
    """The words are clean, so none holds a line break."""
    keys = word_key("\n".join([word.text for word in words])).split("\n") if words else []
    if len(set(keys)) == len(keys):
        return words
    firsts: dict[str, Word] = {}
    for key, word in zip(keys, words, strict=True):
        if key in firsts:
            firsts[key] = _joined(firsts[key], word, problems)
        else:
            firsts[key] = word
    return list(firsts.values())


def _joined(first: Word, again: Word, problems: list[Problem]) -> Word:
    """A repeat gives the first the back or hint that it lacks. One that differs cannot be printed, and is named."""
    sides = ((first.back, again.back), (first.hint, again.hint))
    clashes = [(kept, lost) for kept, lost in sides if kept and lost and word_key(kept) != word_key(lost)]
    for kept, lost in clashes:
        template = msg(
            "'{word}' comes again with '{lost}', but is printed once, with '{kept}'. To have both, join them."
        )
        problems.append(warning("other-back", template, again.where, word=again.text, lost=lost, kept=kept))
    if clashes:
        return first
    if gained := [later for earlier, later in sides if later and not earlier]:
        template = msg("'{word}' comes again with '{text}', so it is printed once, with that.")
        problems.append(warning("duplicate", template, again.where, word=again.text, text=", ".join(gained)))
    elif not (is_bundled(first.where.file) and is_bundled(again.where.file)):  # packs overlap, and that is no slip
        problems.append(_repeat(again, first))
    return first._replace(back=first.back or again.back, hint=first.hint or again.hint)


def _repeat(word: Word, first: Word) -> Problem:
    file, line = first.where.file, first.where.line
    if file and file != word.where.file:
        template = msg("'{word}' repeats '{first}' from {file}, so it was skipped.")
        return warning("duplicate", template, word.where, word=word.text, first=first.text, file=file)
    if line:
        template = msg("'{word}' repeats line {line} ('{first}'), so it was skipped.")
        return warning("duplicate", template, word.where, word=word.text, first=first.text, line=line)
    template = msg("'{word}' repeats '{first}', so it was skipped.")
    return warning("duplicate", template, word.where, word=word.text, first=first.text)
