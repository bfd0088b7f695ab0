"""Which font prints each character."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from cardgen.typesetting.fonts import EMOJI, Font, bundled_font

_INVISIBLE = dict.fromkeys(
    [
        *(0x00AD, 0x034F, 0x061C, 0xFEFF),
        *range(0x180B, 0x1810),
        *range(0x200B, 0x2010),
        *range(0x202A, 0x202F),
        *range(0x2060, 0x2070),
        *range(0xFE00, 0xFE10),
        *range(0xE0000, 0xE1000),
    ]
)
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_FIRST_RIGHT_TO_LEFT = "\u0590"


class FontStack:
    """Fonts in the order that they are tried. A name is that of a bundled font, which is opened only when reached."""

    def __init__(self, first: Font, others: Sequence[Font | str], language: str) -> None:
        self.first, self._others = first, others
        self._has_wide_quotes = language.lower().startswith("zh")
        self._simple: set[str] = set()
        self._covering = lru_cache(maxsize=4096)(self._search)

    def is_simple(self, text: str) -> bool:
        """Whether the text runs left to right in the first font, as nearly all does."""
        if self._simple.issuperset(text):
            return True
        self._simple.update(one for one in set(text) if self._is_plain(one) and self.first.glyph(one))
        return self._simple.issuperset(text)

    def font_for(self, cluster: str, previous: Font | None = None) -> Font | None:
        visible = cluster.translate(_INVISIBLE)
        emoji = bundled_font(EMOJI)
        if _asks_for_emoji(cluster) and emoji.covers(visible):
            return emoji
        if self._has_wide_quotes and visible in ("“", "”"):
            return self._covering(visible + "中")
        # Spaces and punctuation stay in the font of the word before them, so that its run is not broken.
        # Brackets and quotes do not, or the two of a pair could come from different fonts.
        category = unicodedata.category(cluster[0])
        is_neutral = category[0] in "ZPC" and category not in ("Ps", "Pe", "Pi", "Pf") and visible != '"'
        if is_neutral and previous and previous is not emoji and previous.covers(visible):
            return previous
        return self._covering(visible)

    def _is_plain(self, character: str) -> bool:
        if "\u2010" <= character <= "\u2026":  # dashes, curly quotes, bullets and the ellipsis
            return not self._has_wide_quotes
        return character < _FIRST_RIGHT_TO_LEFT

    def _search(self, characters: str) -> Font | None:
        return next((font for font in self._fonts() if font.covers(characters)), None)

    def _fonts(self) -> Iterator[Font]:
        yield self.first
        yield from (bundled_font(font) if isinstance(font, str) else font for font in self._others)


def can_spell(fonts: Sequence[Font], text: str) -> bool:
    """Whether they have all that words are made of. A space, an emoji or another sign may come from any font."""
    for cluster in clusters(text):
        visible = cluster.translate(_INVISIBLE)
        category = unicodedata.category(visible[0]) if visible else "Cf"
        is_in_a_word = (category[0] in "LMNP" or category == "Sc") and not _asks_for_emoji(cluster)
        if is_in_a_word and not any(font.covers(visible) for font in fonts):
            return False
    return True


def clusters(text: str) -> list[str]:
    """Each character with the marks and joiners that must share its font."""
    found: list[str] = []
    for one in text:
        attached = unicodedata.category(one)[0] == "M" or ord(one) in _INVISIBLE or ord(one) in _SKIN_TONES
        if found and (attached or (found[-1][-1] == "\u200d" and unicodedata.category(one)[0] == "S")):
            found[-1] += one
        else:
            found.append(one)
    return found


def _asks_for_emoji(cluster: str) -> bool:
    return "\ufe0f" in cluster or "\u20e3" in cluster
