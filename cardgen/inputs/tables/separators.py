"""What parts the columns of a text that does not say."""

import re
from collections import Counter

from cardgen.inputs.tables.splitting import guarded

SEPARATORS = "\t;,|，、；،"
"""In order of preference: words hold commas more often than semicolons, and semicolons more often than tabs."""
GAP = "  "
"""Stands for any run of two or more spaces."""

_SURE_MARK = r"[-=]{1,2}>|<->|[→⇒↔]|(?P<sign>[/:=~|#@^%+\\])(?P=sign){1,9}+"
_PHRASE_MARK = r" [-–—=:] |: |[：=:/|~]"
_MARKER = r"^\s*(?:[-*•]|\w{1,3}[.)])\s+"
_QUOTED = r'(?<![^\s,;|])"(?:[^"]++|"")*+"|"[^"\n]*+"'
_THOUSANDS = r"^[$€£¥]?\d{1,3}(?:,\d{3})+(?:\.\d+)?$"
_SAMPLED_LINES = 500
_TITLE_LINES = 10


def find_separator(lines: list[str], is_csv: bool, wants_columns: bool) -> str | None:
    """The first that most lines have of: a tab, a mark such as ->, a comma or the like, and a wide gap.

    Where columns are asked for, a mark that phrases have too, such as a dash or a colon, will do.
    """
    texts = bare_texts(lines, is_csv)
    usual = [one for one in SEPARATORS if _parts(texts, one, is_csv, wants_columns)]
    best = max(usual, key=lambda one: _agreeing(texts, one), default=None)
    if best and (is_csv or best == "\t"):
        return best
    mark, count = commonest_mark(texts, with_phrases=wants_columns)
    if count * 2 > len(texts) and (count > 1 or wants_columns) and not (best and mark in ":/=~|"):
        return mark
    gaps = [re.findall(r"(?<=[^\s,;:])[ \u3000]{2,}+(?=\S)", re.sub(_MARKER, "", text)) for text in texts]
    # A doubled space here and there is only a slip.
    is_wide = any(len(gap) > 2 for line in gaps for gap in line) or (len(gaps) > 2 and all(gaps))
    return best or (GAP if not is_csv and is_wide and sum(map(bool, gaps)) * 2 > len(texts) else None)


def bare_texts(lines: list[str], is_csv: bool = False) -> list[str]:
    """The first lines, without what is in quotes and other punctuation that separates nothing."""
    whole = _QUOTED if is_csv else f"(?m){_QUOTED}|{_THOUSANDS}"
    texts = re.sub(whole, "_", guarded("\n".join(lines[:_SAMPLED_LINES]))).split("\n")
    are_tabs_indents = not any("\t" in text.strip() for text in texts)
    return [text.strip()[:2000] if are_tabs_indents else text[:2000] for text in texts]


def commonest_mark(texts: list[str], with_phrases: bool) -> tuple[str, int]:
    """The mark that follows the first word or phrase of the most lines, and how many they are."""
    marks = f"{_SURE_MARK}|{_PHRASE_MARK}" if with_phrases else _SURE_MARK
    # What comes after a comma is inside a cell.
    first = re.compile(rf"(?:\d+(?: [-–—]|:) (?=.*(?: [-–—]|:) ))?[^\t,;]+?({marks})(?= *[^\s/])")
    found = Counter(match[1] for text in texts if (match := first.match(re.sub(_MARKER, "", text[:300]))))
    return found.most_common(1)[0] if found else ("", 0)


def is_phrase_mark(separator: str) -> bool:
    return re.fullmatch(_PHRASE_MARK, separator) is not None


def _parts(texts: list[str], separator: str, is_csv: bool, wants_columns: bool) -> bool:
    """Whether half the lines hold it, titles apart. Punctuation must also stand as evenly as columns do."""
    first = next((index for index, text in enumerate(texts[: _TITLE_LINES + 1]) if separator in text), len(texts))
    body = texts[first:]
    holding = [text for text in body if separator in text]
    if len(holding) < min(2, len(texts)) or len(holding) * 2 < len(body):
        return False
    if is_csv or separator in "\t|":
        return True
    if len(holding) < 2:
        return False
    if wants_columns:
        return True
    mark, count = commonest_mark(holding, with_phrases=True)
    if (" " in mark or mark == "：") and count * 2 > len(
        holding
    ):  # it stands in definitions, or in groups under labels
        return False
    is_spaced = all(separator + " " in text or not separator.isascii() for text in holding)
    are_sentences = all(text.endswith((".", "。", "?", "!", separator)) for text in holding[:-1])
    if is_spaced and (are_sentences or len(holding) * 10 < len(body) * 9):
        return False
    return _agreeing(holding, separator) * 2 > len(holding)


def _agreeing(texts: list[str], separator: str) -> int:
    """How many lines hold it equally often."""
    return max(Counter(text.count(separator) for text in texts if separator in text).values())
