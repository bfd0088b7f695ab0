"""What every word goes through, whichever kind of file it came from."""

import re
from unicodedata import is_normalized, normalize

from cardgen.core import limits
from cardgen.core.problems import Problem, error, msg, note, warning
from cardgen.inputs.tables.quoting import short
from cardgen.inputs.tables.sizes import check_count
from cardgen.inputs.words.word import Word, all_texts, distinct

_COLOUR_CODE = r"\x1b\[[0-9;]{0,20}m"
# The joiners U+200C and U+200D are not junk: Persian, Indic scripts and emoji are spelled with them.
_JUNK = _COLOUR_CODE + r"|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
_EDGE_MARK = r"^[\u200e\u200f][\u200b\u200e\u200f]*|[\u200e\u200f]$"
# A zero-width space before a letter marks a place to break, in scripts that have no spaces. Any other is junk.
_STRAY_BREAK = r"(?<!\S)\u200b+|\u200b(?![^\W_])"
_GAP = r"[ \t\n\r\v\f\xa0\x85\u2028\u2029]+"
_MARKUP = r"</?[a-zA-Z][^<>]*>|&(?:[a-zA-Z]{2,8}|#\d+|#x[0-9a-fA-F]+);|`.+`|\*\*\w.*\*\*|\[.+\]\(.+[./].+\)"
# Damage done by an earlier program: replacement characters, or UTF-8 that it took for Windows-1252.
_GARBLED = "\ufffd|[ÃÂ][\xa1-\xbf]|â€"
_SUSPECT = ("  ", "<", "&", "**", "`", "](", "\ufffd", "Ã", "Â", "â€")


def cleaned(words: list[Word], problems: list[Problem]) -> list[Word]:
    """The words in NFC and trimmed, without blanks, repeats or over-long ones."""
    if not words:
        return words
    check_count(len(words), words[0].where)
    if not _all_clean(all_texts(words)):
        words = [
            Word(text, word.where, _clean(word.back, word, problems), _clean(word.hint, word, problems))
            for word in words
            if (text := _clean(word.text, word, problems))
        ]
    return distinct(words, problems)


def plainly_spaced(line: Word, problems: list[Problem]) -> Word:
    """A line of text without the no-break spaces and a terminal's colour codes that would hide its shape."""
    visible = re.sub(_COLOUR_CODE, "", line.text)
    if visible != line.text:
        problems.append(_invisible(short(visible), line))
    if "\xa0" in visible.strip():
        problems.append(_respaced(short(visible), line))
    return line._replace(text=visible.replace("\xa0", " "))


def _invisible(text: str, word: Word) -> Problem:
    return note("invisible", msg("Invisible characters were removed from '{word}'."), word.where, word=text)


def _respaced(text: str, word: Word) -> Problem:
    return note("spacing", msg("The spaces in '{word}' were made single and plain."), word.where, word=text)


def _all_clean(texts: list[str]) -> bool:
    joined = f" {' '.join(texts)} "  # so that a blank or untrimmed word shows as two spaces
    return max(map(len, texts)) <= limits.WORD_LENGTH and _is_plain(joined)


def _is_plain(text: str) -> bool:
    return text.isprintable() and not any(mark in text for mark in _SUSPECT) and is_normalized("NFC", text)


def _clean(typed: str, word: Word, problems: list[Problem]) -> str:
    """`typed` is the word's text, its back or its hint."""
    typed = typed.strip()
    if len(typed) <= limits.WORD_LENGTH and _is_plain(typed):
        return typed
    # Decomposed text is longer than what it spells, but never this much longer.
    text = typed if len(typed) > 10 * limits.WORD_LENGTH else _mended(typed, word, problems)
    if len(text) > limits.WORD_LENGTH:
        template = msg(
            "'{word}' is longer than the limit of {limit} characters. Shorten it, or give each word its own line."
        )
        if typed != word.text.strip():
            template = msg("'{word}' is longer than the limit of {limit} characters for a back or a hint. Shorten it.")
        problems.append(error("word-too-long", template, word.where, word=short(text), limit=limits.WORD_LENGTH))
        return ""
    if re.search(_GARBLED, text):
        template = msg("'{word}' seems to have been garbled by another program. It was kept; retype it if it is wrong.")
        problems.append(warning("garbled", template, word.where, word=text))
    elif re.search(_MARKUP, text):
        template = msg(
            "'{word}' seems to hold HTML or Markdown, which will be printed as typed. Remove it if unwanted."
        )
        problems.append(warning("markup", template, word.where, word=text))
    return text


def _mended(typed: str, word: Word, problems: list[Problem]) -> str:
    whole = re.sub("[\ud800-\udfff]", "\ufffd", typed)
    visible = re.sub(_EDGE_MARK, "", re.sub(_STRAY_BREAK, "", re.sub(_JUNK, "", whole))).strip()
    if not visible.strip("\u200c\u200d\u200e\u200f\ufe0f "):
        problems.append(note("invisible-entry", msg("An entry of invisible characters was skipped."), word.where))
        return ""
    spaced = re.sub(_GAP, " ", visible)
    text = normalize("NFC", spaced)
    if visible != whole:
        problems.append(_invisible(text, word))
    if re.search(r"[\t\n\r\v\f\x85\u2028\u2029]", visible):
        template = msg("A line break or tab inside '{word}' became a space. If these are two words, separate them.")
        problems.append(warning("joined", template, word.where, word=text))
    elif spaced != visible:
        problems.append(_respaced(text, word))
    return text
