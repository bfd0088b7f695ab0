"""Where a line may end. Japanese, Thai and Chinese put no spaces between words, so BudouX looks for those."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from budoux import Parser

Script = Literal["japanese", "thai", "chinese"]

_HAN = "\u3005-\u3007\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_KANA = "\u3041-\u30fa\u30fc-\u30ff\uff66-\uff9f"
_THAI = "\u0e01-\u0e5b"
_WIDE = f"{_HAN}{_KANA}\u3001-\u303f\u30fb\uff01-\uff65"
_LETTER = r"[\w\u0900-\u0dff]"  # \w leaves out the vowel signs of Indic scripts

# These are compiled on first use: ranges this wide take milliseconds, and most runs need none of them.
_TYPED = rf"[ \u200b\u3000\u1361](?![ \u200b\u3000·])|[-/–](?<={_LETTER}{_LETTER}.)(?={_LETTER}{_LETTER})"
_AT_PUNCTUATION = (
    "(?<=[、。，；：！？・])|(?<=[）】》」』])(?![ぁ-ゖ])|(?=[（【《「『])"  # a particle stays with its quotation
)
_BESIDE_WIDE = rf"(?<=[{_WIDE}])|(?=[{_WIDE}])|(?<=[”…—])(?=[\w“])"

_NEVER_FIRST = frozenset(
    "!%,.:;?/-~·’”…‥—–‰°℃、。〃々〜・！％，．／：；？～｡､･"
    "ーゝゞヽヾぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｬｭｮｯｰﾞﾟ"
    "ะาำๅๆฯ"
    " \u00a0\u3000\u200d\u2060"
)
_NEVER_LAST = frozenset("‘“$£¥€#＄￡￥＃เแโใไ\u00a0\u200d\u2060")

# BudouX learnt from sentences, and often cuts a name in two. So a break must beat its bar by this score...
_SURE_BY: dict[Script, int] = {"japanese": 1000, "thai": 2000, "chinese": 1500}
# ...and leave this many letters on either side.
_SHORTEST: dict[Script, int] = {"japanese": 2, "thai": 3, "chinese": 2}
_LONG = 10  # characters; in running text, a longer phrase is also cut where a word only probably ends


def unspaced_script(text: str, language: str) -> Script | None:
    """Han characters with no kana are Chinese, unless the language is Japanese."""
    if not any("\u0e01" <= one <= "\u0e5b" or one > "\u3000" for one in set(text)):
        return None
    thai, wide, kana = (len(re.findall(f"[{letters}]", text)) for letters in (_THAI, _WIDE, _KANA))
    if thai >= wide:
        return "thai" if thai else None
    language = language.lower()[:2]
    is_a_name_in_chinese = language == "zh" and 2 * kana < wide
    return "japanese" if language == "ja" or (kana and not is_a_name_in_chinese) else "chinese"


def at_spaces(text: str) -> list[str]:
    """Cut after spaces, zero-width ones too, and after hyphens and slashes. A dot between two phrases stays behind."""
    places = (place for place in _places(_TYPED, text) if text[place] != "\u2060")
    return _cut(text, (place for place in places if unicodedata.category(text[place])[0] != "M"))


def between_words(text: str, script: Script, is_sure: bool = True) -> list[str]:
    """Cut at spaces, at punctuation, and where a word surely ends, or else where one probably does."""
    parser = _parser(script, _SURE_BY[script] if is_sure else 0)
    places = set(_places(_AT_PUNCTUATION, text))
    own = _THAI if script == "thai" else _WIDE
    for end in accumulate(map(len, parser.parse(text)[:-1])):
        if re.search(f"[{own}]", text[end - 1 : end + 1]) and _leaves_enough(text, end, _SHORTEST[script]):
            places.add(end)
    return _cut_also(text, places)


def between_characters(text: str) -> list[str]:
    """As running Chinese is cut. Latin words and numbers stay whole."""
    return _cut_also(text, _places(_BESIDE_WIDE, text))


def in_running_text(text: str, language: str) -> list[str]:
    """Cut wherever a line of a paragraph may end."""
    script = unspaced_script(text, language)
    if script is None:
        words = at_spaces(text)
        return [part for word in words for part in _unglued(word)] if "\u00a0" in text else words
    if script == "chinese":
        return between_characters(text)
    sure = between_words(text, script)
    return [part for one in sure for part in (between_words(one, script, False) if len(one) > _LONG else [one])]


def _unglued(word: str) -> list[str]:
    """Text that is pasted from a web page may have no-break spaces between all its words."""
    return _cut(word, _places("\u00a0(?=\\w)", word)) if len(word) > 3 * _LONG else [word]


def _leaves_enough(text: str, place: int, least: int) -> bool:
    sides = text[:place].rpartition(" ")[2], text[place:].partition(" ")[0]
    return all(sum(map(str.isalnum, side)) >= least for side in sides)


def _cut_also(text: str, places: Iterable[int]) -> list[str]:
    allowed = {place for place in places if _may_part(text[place - 1], text[place])}
    return _cut(text, sorted(allowed.union(accumulate(map(len, at_spaces(text)[:-1])))))


def _may_part(before: str, after: str) -> bool:
    clings_back = after in _NEVER_FIRST or unicodedata.category(after) in ("Pe", "Mn", "Mc", "Me", "Cf")
    return not (clings_back or before in _NEVER_LAST or unicodedata.category(before) == "Ps")


def _places(pattern: str, text: str) -> list[int]:
    return [place for place in map(re.Match.end, re.finditer(pattern, text)) if 0 < place < len(text)]


def _cut(text: str, places: Iterable[int]) -> list[str]:
    return [text[start:end] for start, end in pairwise([0, *places, len(text)])]


@cache
def _parser(script: Script, margin: int) -> "Parser":
    import budoux

    load = {
        "japanese": budoux.load_default_japanese_parser,
        "thai": budoux.load_default_thai_parser,
        "chinese": budoux.load_default_simplified_chinese_parser,
    }[script]
    # The bar is half the sum of a model's weights, so a weight that matches nothing raises it.
    return budoux.Parser({**load().model, "margin": {"": 2 * margin}})
