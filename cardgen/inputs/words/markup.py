"""What a web page or a chat leaves on its words: character references, emphasis and quotation marks."""

import re

from cardgen.core.problems import Problem, msg, note
from cardgen.inputs.tables.quoting import short
from cardgen.inputs.tables.splitting import decoded_entities
from cardgen.inputs.words.word import Word, all_texts

_SURE_WRAPS = (r"\*\*\*?([^*]+)\*\*\*?", r"`([^`]+)`")
# A single word may well be written so, and these come off only where most of the list has them.
_COMMON_WRAPS = (
    r"\*([^*]+)\*",
    r"__?([^_]+)__?",
    r"[“„«]([^“”„«»]+)[”“»]",
    r"'([^']+)'",
    r'"([^"]+)"',
    r"([^_]+)_{4,}",
)
_SIGNS = ("&", "*", "`", "_", "“", "«", "„", "'", '"')


def without_markup(words: list[Word], problems: list[Problem]) -> list[Word]:
    joined = "".join(all_texts(words))
    if not any(sign in joined for sign in _SIGNS):
        return words
    common = [wrap for wrap in _COMMON_WRAPS if _count(wrap, words) * 2 > max(2, len(words))]
    wraps = re.compile("|".join([*_SURE_WRAPS, *common]))

    def bare(text: str, word: Word) -> str:
        while len(text) < 1000 and (match := wraps.fullmatch(text)) and (inside := match[match.lastindex or 0].strip()):
            text = inside
            problems.append(note("bold", msg("The marks around '{word}' were left out."), word.where, word=short(text)))
        if "&" in text and (decoded := decoded_entities(text)) != text:
            template = msg("The HTML code in '{text}' was read as '{word}'.")
            problems.append(note("entity", template, word.where, text=short(text), word=short(decoded)))
            return decoded
        return text

    return [Word(bare(word.text, word), word.where, bare(word.back, word), bare(word.hint, word)) for word in words]


def _count(pattern: str, words: list[Word]) -> int:
    wrap = re.compile(pattern)
    return sum(wrap.fullmatch(word.text[:1000]) is not None for word in words)
