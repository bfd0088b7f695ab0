"""The entries of a text's lines: one on each, or several that run on between commas or spaces."""

import re

from cardgen.core.problems import Problem, msg, note, warning
from cardgen.inputs.tables import Picks, Row
from cardgen.inputs.tables.headings import left_out
from cardgen.inputs.tables.names import listed
from cardgen.inputs.tables.quoting import short
from cardgen.inputs.tables.separators import SEPARATORS, bare_texts, commonest_mark
from cardgen.inputs.tables.sizes import check_count
from cardgen.inputs.tables.splitting import split_rows
from cardgen.inputs.tables.text import are_bare
from cardgen.inputs.words.cleaning import plainly_spaced
from cardgen.inputs.words.word import Word

_AND = "and|or|&|y|et|ou|und|oder|sowie|och|og|eller|oraz|ve|és|și|и|или|και|และ|그리고"
# These are articles or prepositions elsewhere, as in "en route", so they count only in a whole sentence.
_AND_IN_SENTENCE = _AND + "|e|ed|o|u|i|en|ja|dan"
_AND_SO_ON = r"(?i)(?:etc|usw|and so on|など|等等?)\.?|\.{3}|…"
_SMALL_WORDS = listed("""the|and|for|with|from|you|your|not|are|was|that|this|what|how|who|out|off|over|under|into|one
|los|las|una|del|con|por|para|que|les|des|une|est|pas|der|die|das|und|ein|eine|ist|den|dem|het|een|van""")
_LABEL = r"([^:：]{1,60}(?::(?= )|：)) *(\S.*)"
_MOST_ON_A_LINE = 1_000
_SEVERAL = r"[,;|\t](?![ \d])|[,;](?!\d{3}).*[,;]|[，、；]|: .*, "


def line_entries(rows: list[Row], picks: Picks, problems: list[Problem]) -> list[Word]:
    lines = [Word(row.cells[0], row.where) for row in rows]
    if picks.separator:
        return lines
    if are_bare([line.text for line in lines]):
        return _split_at_spaces(lines, problems)
    lines = [_without_remark(plainly_spaced(line, problems), problems) for line in lines]
    texts = bare_texts([line.text for line in lines])
    separator = _running_separator(texts)
    split = [row for line in lines for row in split_rows(line.text, line.where, separator)] if separator else []
    mark, count = commonest_mark(texts, with_phrases=True)
    if count > max(1, len(texts) / 2) and not _are_groups(split):
        pair = next(line for line in lines if mark in line.text)
        template = msg(
            "Lines such as '{word}' were kept whole. "
            "Use --column 1 to print only the first part, or --back-column 2 to put the rest on the back.",
            name="maybe-definitions",
        )
        if any(map(str.isalpha, pair.text.partition(mark)[0])):  # else they are sums
            problems.append(warning("maybe-definitions", template, pair.where, word=short(pair.text)))
        return lines
    if split:
        if len(split) > 1:
            template = msg(
                "The lines were split into words at each '{separator}'. Put quotes around a phrase that holds one."
            )
            problems.append(note("split", template, split[0].where, separator=separator))
        return cell_entries(split, problems)
    return _split_at_spaces([item for line in lines for item in _items(line, problems)], problems)


def cell_entries(rows: list[Row], problems: list[Problem]) -> list[Word]:
    """Every cell is an entry. A label in front is set apart, to be skipped as a heading."""
    check_count(sum(len(row.filled) for row in rows), rows[0].where)
    words = []
    for row in rows:
        items = row.filled
        if labelled := re.fullmatch(_LABEL, items[0]):
            words.append(Word(labelled[1], row.where))
            items = [labelled[2], *items[1:]]
        ends_list = row.cells[-1] and (len(items) > 1 or labelled or row is rows[-1])
        words += [Word(item, row.where) for item in (_unended(items, row, problems) if ends_list else items)]
    return words


def _running_separator(texts: list[str]) -> str | None:
    """The commonest separator, if there are as many as lines. Fewer are the punctuation of a few phrases."""
    texts = [text for text in texts if not text.endswith(":")] or texts  # without the headings
    counts = {one: sum(text.count(one) for text in texts) for one in SEPARATORS}
    best = max(counts, key=lambda one: (sum(one in text for text in texts), counts[one]))
    is_wrapped = len(texts) > 1 and all(text.endswith(best) for text in texts[:-1])
    is_grouped = counts[best] and sum(bool(re.fullmatch(_LABEL, text)) for text in texts) * 2 > len(texts)
    return best if counts[best] >= len(texts) or is_wrapped or is_grouped else None


def _are_groups(rows: list[Row]) -> bool:
    """Whether the lines are like "Animals: cat, dog", rather than a word and its definition."""
    labelled = [(found, row) for row in rows[:200] if (found := re.fullmatch(_LABEL, row.filled[0]))]
    items = [item for found, row in labelled for item in (found[2], *row.filled[1:])]
    phrases = sum(len(re.sub(rf"^(?:{_AND}) ", "", item).split()) > 1 for item in items)
    are_lists = sum(len(row.filled) > 1 for _, row in labelled) * 2 >= len(labelled) > 0
    return are_lists and phrases * 2 <= len(items) and not all(found[1].islower() for found, _ in labelled)


def _without_remark(line: Word, problems: list[Problem]) -> Word:
    text, mark, remark = line.text.partition(" # ")
    if mark:
        problems.append(left_out(Row(["# " + remark], line.where, "comment")))
    elif text.startswith("#") and text[1:2].isalpha():
        template = msg("'{word}' was kept as a word. If it is a comment, put a space after the #.")
        problems.append(note("maybe-comment", template, line.where, word=short(text)))
    return Word(text.strip(), line.where)


def _items(line: Word, problems: list[Problem]) -> list[Word]:
    """A line is one entry, unless it numbers several, as "1. cat 2. dog" does. Quotes protect a comma."""
    if quoted := re.fullmatch(r'"([^",;]*+[,;][^"]*+)"', line.text):
        return [Word(quoted[1], line.where)]
    if re.match(r"\d+[.)] ", line.text):
        items = re.split(r"(?<=\S)\s++(?=\d+[.)] +\S)", line.text, maxsplit=_MOST_ON_A_LINE)
        return [Word(item.rstrip(",;| "), line.where) for item in items]
    if re.search(_SEVERAL, re.sub(r"&#?\w+;", "_", line.text[:200])):
        problems.append(_maybe_several(line))
    return [line]


def _unended(items: list[str], row: Row, problems: list[Problem]) -> list[str]:
    """The items without the "and" before the last one, or the full stop after it."""
    *others, typed = items
    if others and re.fullmatch(_AND_SO_ON, typed):
        problems.append(_sentence(typed, others[-1], row))
        return others
    last = re.sub(r",? (?:etc\.?|usw\.)$|(?<=\w)(?:\.{3}|…)$", "", typed) or typed
    is_sentence = last.endswith((".", "。")) and last.count(".") < 2 and not any(one.endswith(".") for one in others)
    last = last[:-1].strip() or last if is_sentence else last
    conjunction = _AND_IN_SENTENCE if is_sentence else _AND
    bare = re.sub(rf"(?i)^(?:{conjunction}) +(?=\S)", "", last)
    if bare != typed:
        problems.append(_sentence(typed, bare, row))
    parts = re.split(rf" (?:{conjunction}) ", bare)
    if bare != last or len(parts) != 2:
        return [*others, bare]
    # "salt and pepper" may be one entry or the last two.
    if is_sentence:
        template = msg("'{text}' was read as two words. If it is one, give each word its own line.")
        problems.append(warning("sentence-split", template, row.where, text=short(bare, 100)))
        return [*others, *parts]
    problems.append(_maybe_several(Word(bare, row.where)))
    return [*others, bare]


def _sentence(typed: str, word: str, row: Row) -> Problem:
    template = msg("'{text}' ends a sentence, so the last word is '{word}'.")
    return note("sentence", template, row.where, text=short(typed), word=short(word))


def _split_at_spaces(lines: list[Word], problems: list[Problem]) -> list[Word]:
    """Long lines without the small words, repeats or punctuation that phrases have are lists themselves."""
    top = [line.text[:2000].lower().split() for line in lines[:50]]
    tokens = [token for line in top for token in line]
    signs = sum(len(token) < 3 or token in _SMALL_WORDS or not token[-1].isalpha() for token in tokens)
    are_phrases = (signs + len(tokens) - len(set(tokens))) * 10 > len(tokens)
    if len(tokens) < 4 or min(map(len, top[:-1] or top)) < 3 or (are_phrases and len(top) > 1):
        return lines
    if are_phrases or len(tokens) < max(10, 4 * len(top)):
        problems.append(_maybe_several(lines[0]))
        return lines
    template = msg(
        "The lines were split into words at their spaces. To keep a phrase whole, put commas between the words."
    )
    problems.append(warning("split-at-spaces", template, lines[0].where))
    return [Word(token, line.where) for line in lines for token in line.text.split()]


def _maybe_several(word: Word) -> Problem:
    template = msg("'{word}' was kept as one word. If it is several, give each its own line.")
    return warning("maybe-several", template, word.where, word=short(word.text, 100))
