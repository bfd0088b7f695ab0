"""The text of `cardgen list`."""

import json
from collections.abc import Sequence
from pathlib import Path

from cardgen.core import bundled
from cardgen.core.lengths import CARD_SIZES, PAPERS
from cardgen.core.precut import PreCut, precut_stock
from cardgen.core.problems import CardgenError, error, msg
from cardgen.decks.jobs import phrases_of, theme_of
from cardgen.decks.loading import LoadedDeck
from cardgen.drawing.icons import icon_codes
from cardgen.games import choices, options_of
from cardgen.inputs.bundled_lists import packs
from cardgen.language.icon_words import icons_for, likely_icons, search_words


def listing() -> str:
    decks, lists = _lines_of("decks", ".yaml"), _lines_of("words", ".txt")
    papers = {name: f"{size} mm" for name, size in PAPERS.items()}
    tables = {
        "Decks": {name: lines[0].lstrip("# ") for name, lines in decks.items()},
        "Word lists": {name: f"{len(lines)} words" for name, lines in lists.items()},
        "Word packs (in the language of --lang)": {name: ", ".join(tags) for name, tags in packs().items()},
        "Themes (--theme)": {name: _first_line(bundled.theme_path(name)) for name in bundled.theme_names()},
        **{f"{one.listed} ({one.flag})": choices(one.name) for one in reversed(options_of().values()) if one.listed},
        "Papers (--paper)": {**papers, "screen": "16:9, to show or project", "card": "one piece a page"},
        "Pre-cut card (--paper)": {name: _described(stock) for name, stock in precut_stock().items()},
        "Card sizes (--size)": {name: f"{size} mm" for name, size in CARD_SIZES.items()},
    }
    blocks = ([title, *(f"  {name:<18}{text}" for name, text in rows.items())] for title, rows in tables.items())
    return "\n\n".join(map("\n".join, blocks))


def text_listing(decks: Sequence[LoadedDeck]) -> str:
    """A file of phrases, from which any line can be copied under a deck's `text`. Several games get a section each."""
    blocks = []
    for deck in decks:
        lines = []
        for key, phrase in phrases_of(deck, theme_of(deck).wording).printed().items():
            forms = (
                {f"{key}.{form}": one for form, one in phrase.items()} if isinstance(phrase, dict) else {key: phrase}
            )
            lines += [f"{name}: {json.dumps(text, ensure_ascii=False)}" for name, text in forms.items()]
        blocks.append("\n  ".join([f"{deck.game.name}:", *lines]) if len(decks) > 1 else "\n".join(lines))
    advice = "# Copy lines under `text:` in your deck, indented, or save all this as a file for `text` to name."
    return "\n".join([advice, *blocks])


def icon_listing(word: str, language: str) -> str:
    """One a line, with what people call it. With no word, all of them."""
    names = icons_for(word, icon_codes(), language) or likely_icons(word, icon_codes()) if word else icon_codes()
    if not names:
        template = msg("No icon fits '{typed}'. Try a broader word, such as animal, or use a picture of your own.")
        raise CardgenError(error("emblem", template, typed=word[:60]))
    words = search_words(language)
    return "\n".join(f"{name:<23} {words.get(name, '')}".rstrip() for name in names)


def _described(stock: PreCut) -> str:
    paper = next(name for name, size in PAPERS.items() if size == stock.paper)
    others = f"; also {', '.join(stock.other_names)}" if stock.other_names else ""
    return f"{stock.columns * stock.rows} cards of {stock.card} mm on {paper}{others}"


def _first_line(path: Path) -> str:
    return path.read_text("utf-8").partition("\n")[0].lstrip("# ")


def _lines_of(folder: str, suffix: str) -> dict[str, list[str]]:
    paths = {name: bundled.DATA / folder / f"{name}{suffix}" for name in bundled.names(folder, suffix)}
    return {name: path.read_text("utf-8").splitlines() for name, path in paths.items()}
