"""Capital letters as each language writes them, where `str.upper` gets it wrong."""

import re
from unicodedata import normalize

_DOTTED_I_LANGUAGES = ("tr", "az")
_DIALYTIKA = "\u0308"
_STRESS_MARKS = frozenset("\u0300\u0301\u0342")
_DROPPED_MARKS = _STRESS_MARKS | frozenset("\u0313\u0314")  # stress and breathings
_DIPHTHONGS = frozenset(("ΑΙ", "ΕΙ", "ΟΙ", "ΥΙ", "ΑΥ", "ΕΥ", "ΗΥ", "ΟΥ"))
_GREEK_WORD = "(?:[Α-Ω][\u0300-\u036f]*)+"
_GREEK_LETTER = "([Α-Ω])([\u0300-\u036f]*)"
# The micro sign, or the Greek letter typed for it. Its capital looks like M, and µM is another unit than µm.
_MICRO = r"([µμ][A-Za-zΩ]{1,3}(?![^\W\d²³])|μ(?=[A-Za-z])|µ(?![ά-ώ])(?<![ά-ώ].))"
_GREEK_OR = "Η\u0301"
# Unicode gives Georgian capitals, but words are not written in them and few fonts have them.
_GEORGIAN = {capital: capital - 0x1C90 + 0x10D0 for capital in range(0x1C90, 0x1CC0)}


def capitals(text: str, language: str) -> str:
    """`text` in capitals, in NFC. `language` is a tag such as "es" or "tr-TR"."""
    language = language.lower().replace("_", "-").partition("-")[0]
    if language in _DOTTED_I_LANGUAGES:
        text = normalize("NFC", text).replace("i\u0307", "i").replace("i", "İ")
    if text.isascii():
        return text.upper()
    if len(pieces := re.split(_MICRO, text)) > 1:
        return "".join(piece if index % 2 else capitals(piece, language) for index, piece in enumerate(pieces))
    if language != "hyw":  # Unicode's ԵՒ is the Western Armenian spelling
        text = text.replace("և", "եվ")
    upper = normalize("NFD", text).replace("ß", "ẞ").upper()
    if max(upper) >= "\u1c90":
        upper = upper.translate(_GEORGIAN)
    return normalize("NFC", re.sub(_GREEK_WORD, _without_accents, upper))


def _without_accents(word: re.Match[str]) -> str:
    if word[0] == _GREEK_OR:  # keeps its accent, or it would read as the article
        return _GREEK_OR
    letters = []
    stressed = ""
    for letter, marks in re.findall(_GREEK_LETTER, word[0]):
        kept = "".join(mark for mark in marks if mark not in _DROPPED_MARKS)
        # The dropped accent was all that kept these two vowels apart: τσάι is ΤΣΑΪ.
        if stressed + letter in _DIPHTHONGS and _DIALYTIKA not in kept:
            kept = _DIALYTIKA + kept
        letters.append(letter + kept)
        stressed = "" if _STRESS_MARKS.isdisjoint(marks) else letter
    return "".join(letters)
