"""The numbers, bullets and tick boxes that people put in front of the words of a list."""

import re
from itertools import pairwise

from cardgen.core.problems import Problem, msg, note, warning
from cardgen.inputs.tables import Row
from cardgen.inputs.tables.headings import left_out
from cardgen.inputs.tables.names import listed
from cardgen.inputs.tables.quoting import short
from cardgen.inputs.tables.table import BULLETS
from cardgen.inputs.words.word import Word

_TICK_BOX = r"(?:\[[ xX✓✔_]?\]|\([ ✓✔]\))"

_BULLET = rf"(?:[-*+–—](?:\s+|$)(?:{_TICK_BOX}\s+)?|[{BULLETS}]\ufe0f?\s*|{_TICK_BOX}\s*)"
_BRACKETED_NUMBER = r"(?:[(\[（#]?\d{1,6}(?:(?:\.?\)|\])(?:\s+|$)|[、）]\s*)|[①-⑳]\s*)"
_LETTER = r"\(?[a-zA-Z]\)\s+"
# These also begin dates and sums (3. Oktober, 9 - 4), so they count only when the numbers lie close together.
_NUMBER = r"#?(\d{1,6})(?:(?:\.-|[.:]|\s[-–—])(?:\s+|$)|．\s*)"
# These also begin real words (7 dwarfs, 3-D, J. Edgar), so they count only when they run in order.
_LOOSE_NUMBER = r"#?(\d{1,6})(?:\.-|[.):-](?!\d)|\s)\s*(?=\S)"
_ROMAN = r"\(?(?:[ivxl]{1,7}|[IVXL]{1,7})[.)]\s+"
_LOOSE_LETTER = r"([a-zA-Z])\.\s+"
_SUM = r"\d+\s*(?:[-–—−+×x*·÷/:=<>^]\s*[\d(_?]|\d{3}\b|\d+/\d)"
_TIGHT_BULLET = r"[-*–—](?=[^\W\d])(?!.*\*$)"
_STRAY_MARK = r"[-*–—=+>~_](?=[^\W\d_])(?!.*[*_]$)"
_SUFFIXES = listed("""s|ly|ful|less|ness|ment|tion|sion|able|ible|ship|hood|ward|wise|ight|ough|ance|ence|ción|mente|dad
|ando|iendo|ismo|ista|heit|keit|lich|isch|chen|schaft|bar|los""")
_TITLE_LINES = 3


def without_markers(words: list[Word], problems: list[Problem]) -> list[Word]:
    texts = [word.text for word in words]
    if not re.search(r"\n(?:[\W\d_①-⑳]|\w[.)])", "\n" + "\n".join(texts)):
        return words
    patterns = [*_bullets(texts), *_numbering(words, problems), *_tight_bullets(words, problems)]
    prefix = re.compile("|".join(patterns) or "(?!)")
    found = [prefix.match(text) for text in texts]
    if not any(found):
        return words
    first = next(word for word, match in zip(words, found, strict=True) if match)
    template = msg("The numbers or bullets in front of the words were left out, starting with '{text}'.")
    problems.append(note("markers", template, first.where, text=short(first.text)))
    titles = _unmarked_titles([match is not None for match in found])
    problems += [skipped_title(words[index]) for index in sorted(titles)]
    return [
        word._replace(text=word.text[match.end() :]) if match else word
        for index, (word, match) in enumerate(zip(words, found, strict=True))
        # A number or a bullet alone is a line that was never filled in.
        if index not in titles and not (match and match.end() == len(word.text))
    ]


def skipped_title(title: Word) -> Problem:
    return left_out(Row([title.text], title.where, "title"))


def _unmarked_titles(marked: list[bool]) -> set[int]:
    """The lines without a marker, if the list starts with some and each later one heads marked lines of its own."""
    first = marked.index(True)
    later = [index for index in range(first, len(marked)) if not marked[index]]
    has_title = 0 < first <= _TITLE_LINES and sum(marked) > first + len(later)
    if has_title and all(marked[index + 1 : index + 3] == [True, True] for index in later):
        return {*range(first), *later}
    return set()


def _matches(pattern: str, texts: list[str]) -> list[re.Match[str]]:
    return list(filter(None, map(re.compile(pattern).match, texts)))


def _bullets(texts: list[str]) -> list[str]:
    return [rf"(?:[-*•]|(?:- )?{_TICK_BOX})$", _BULLET + r"(?=\S)"] if _matches(_BULLET + r"\S", texts) else []


def _numbering(words: list[Word], problems: list[Problem]) -> list[str]:
    """The patterns that this list is numbered with. One '1. FC Köln' among other words is not numbering."""
    texts = [word.text for word in words]

    def is_common(pattern: str) -> bool:
        count = len(_matches(pattern + r"(?=\S)", texts))
        return count > 2 or count * 2 >= len(texts)

    patterns = [pattern for pattern in (_BRACKETED_NUMBER, _LETTER) if is_common(pattern)]
    if [match[0].strip("(.) \t").lower() for match in _matches(_ROMAN, texts[:9])][:2] == ["i", "ii"]:
        patterns.append(_ROMAN)
    if len(_matches(_SUM, texts)) * 2 >= len(_matches(r"\d", texts)) > 0:
        return patterns
    if is_common(_NUMBER):
        numbered = _matches(_NUMBER, texts)
        if _lie_close([int(match[1]) for match in numbered]):
            patterns.append(_NUMBER)
        else:
            first = words[texts.index(numbered[0].string)]
            template = msg(
                "The numbers in entries such as '{word}' do not count up, so they were kept. Remove them if unwanted."
            )
            problems.append(warning("maybe-numbered", template, first.where, word=short(first.text)))
    for pattern in (_LOOSE_NUMBER, _LOOSE_LETTER):
        found = _matches(pattern, texts)
        places = [int(match[1]) if match[1].isdecimal() else ord(match[1]) % 32 for match in found]
        in_order = sum(later == earlier + 1 for earlier, later in pairwise(places))
        if in_order * 2 >= len(texts) and (places[:1] == [1] or in_order > 4) and not _are_amounts(found):
            patterns.append(pattern)
    return patterns


def _are_amounts(found: list[re.Match[str]]) -> bool:
    """In "1 o'clock, 2 o'clock" the number alone tells entries apart, and in "1 cat, 2 dogs, 3 hens" it counts."""
    rests = [match.string[match.end() :].lower() for match in found]
    plurals = [rest.endswith("s") for rest in rests]
    is_counted = len(rests) > 2 and found[0][0] == "1 " and not plurals[0] and all(plurals[1:])
    return is_counted or len(set(rests)) * 2 <= len(rests)


def _lie_close(numbers: list[int]) -> bool:
    """Whether these could be a list's numbers, though it has been sorted, thinned or numbered 1, 1, 1."""
    ordered = sorted(set(numbers))
    steps = [later - earlier for earlier, later in pairwise(ordered)]
    return steps.count(1) * 3 >= len(steps)


def _tight_bullets(words: list[Word], problems: list[Problem]) -> list[str]:
    """A dash with no space after it is a bullet in "-TENT", and part of the word in "-ing". Any other mark is named."""
    tight, stray = re.compile(_TIGHT_BULLET), re.compile(_STRAY_MARK)
    marked = [word for word in words if stray.match(word.text) and not _is_suffix(word.text)]
    dashed = [word for word in words if tight.match(word.text)]
    bulleted = [word for word in marked if tight.match(word.text)]
    are_bullets = len(bulleted) * 2 > len(dashed) >= min(2, len(words))
    if are_bullets and (len(dashed) < len(words) or all(word.text.islower() and len(word.text) < 6 for word in dashed)):
        template = msg(
            "The marks in front of words such as '{word}' were taken for bullets. To keep them, use a deck's list.",
            name="maybe-bullet",
        )
        problems.append(warning("maybe-bullet", template, bulleted[0].where, word=short(bulleted[0].text)))
    kept = [word for word in marked if not (are_bullets and tight.match(word.text))]
    if len(kept) * 2 <= len(words):
        template = msg("'{word}' was kept with the mark in front of it. If that is a bullet, remove it.")
        problems += [warning("maybe-bullet", template, word.where, word=short(word.text)) for word in kept]
    return [_TIGHT_BULLET] if are_bullets else []


def _is_suffix(text: str) -> bool:
    ending = text[1:]
    return text[0] in "-–—~" and (ending in _SUFFIXES or (ending[0] in "aeiouyéí" and len(ending) < 4))
