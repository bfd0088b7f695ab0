"""The text of `cardgen list`."""

import json
from collections.abc import Sequence
from pathlib import Path

from cardgen.cli.speech import Speech
from cardgen.core import bundled
from cardgen.core.lengths import CARD_SIZES, PAPERS
from cardgen.core.precut import PreCut, precut_stock
from cardgen.core.problems import CardgenError, counted, error, msg
from cardgen.decks.jobs import phrases_of, theme_of
from cardgen.decks.loading import LoadedDeck
from cardgen.drawing.icons import icon_codes
from cardgen.games import choices, options_of
from cardgen.inputs.bundled_lists import packs
from cardgen.language.direction import columns_in_order
from cardgen.language.icon_words import icons_for, likely_icons, search_words
from cardgen.language.messages import said

_SIZE = msg("{size} mm")


def listing(language: str) -> str:
    say = Speech(language)
    words = counted("{count} word", "{count} words")
    papers = {name: say(_SIZE, size=size) for name, size in PAPERS.items()}
    papers |= {"screen": say(msg("16:9, to show or project")), "card": say(msg("one piece a page"))}
    of_games = [one for one in reversed(options_of().values()) if one.listed]
    tables = {
        say(msg("Decks")): {name: say(line) for name, line in deck_descriptions().items()},
        say(msg("Word lists")): {name: said(words, language, count=count) for name, count in _word_counts().items()},
        say(msg("Word packs (in the language of --lang)")): {name: ", ".join(tags) for name, tags in packs().items()},
        say(msg("Themes (--theme)")): {name: say(line) for name, line in theme_descriptions().items()},
        **{say(one.listed): choices(one.name, language) for one in of_games},
        say(msg("Papers (--paper)")): papers,
        say(msg("Pre-cut card (--paper)")): {name: _described(one, language) for name, one in precut_stock().items()},
        say(msg("Card sizes (--size)")): {name: say(_SIZE, size=size) for name, size in CARD_SIZES.items()},
    }
    blocks = ([title, *(f"  {name:<16}  {text}" for name, text in rows.items())] for title, rows in tables.items())
    return columns_in_order("\n\n".join(map("\n".join, blocks)))


def deck_descriptions() -> dict[str, str]:
    return {name: _first_line(bundled.DATA / "decks" / f"{name}.yaml") for name in bundled.deck_names()}


def theme_descriptions() -> dict[str, str]:
    return {name: _first_line(bundled.theme_path(name)) for name in bundled.theme_names()}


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
    advice = msg("Copy lines under `text:` in your deck, indented, or save all this as a file for `text` to name.")
    return "\n".join([f"# {said(advice, decks[0].language)}", *blocks])


def icon_listing(word: str, language: str) -> str:
    """One a line, with what people call it. With no word, all of them."""
    names = icons_for(word, icon_codes(), language) or likely_icons(word, icon_codes()) if word else icon_codes()
    if not names:
        template = msg("No icon fits '{typed}'. Try a broader word, such as animal, or use a picture of your own.")
        raise CardgenError(error("emblem", template, typed=word[:60]))
    words = search_words(language)
    return "\n".join(f"{name:<23} {words.get(name, '')}".rstrip() for name in names)


def _described(stock: PreCut, language: str) -> str:
    paper = next(name for name, size in PAPERS.items() if size == stock.paper)
    template = counted("{count} card of {size} mm on {paper}", "{count} cards of {size} mm on {paper}")
    line = said(template, language, count=stock.columns * stock.rows, size=stock.card, paper=paper)
    if not stock.other_names:
        return line
    return said(msg("{stock}; also {names}"), language, stock=line, names=", ".join(stock.other_names))


def _first_line(path: Path) -> str:
    return path.read_text("utf-8").partition("\n")[0].lstrip("# ")


def _word_counts() -> dict[str, int]:
    paths = {name: bundled.DATA / "words" / f"{name}.txt" for name in bundled.names("words", ".txt")}
    return {name: len(path.read_text("utf-8").splitlines()) for name, path in paths.items()}
