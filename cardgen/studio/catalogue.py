"""What the form offers, taken from the core's own tables."""

from typing import Any

from cardgen import bundled
from cardgen.decks.loading import Deck, find_deck, read_deck
from cardgen.drawing.icons import icon_codes
from cardgen.games import GAMES, game_named
from cardgen.games.codenames.contents import USUAL_COUNT, WordGame
from cardgen.games.codenames.layouts import bundled_layouts
from cardgen.games.codenames.vocabulary import PICTURE_SUFFIXES
from cardgen.lengths import CARD_SIZES
from cardgen.options import OPTIONS, Options, typed_again
from cardgen.studio import uploads
from cardgen.studio.drafts import PAGE_OPTIONS
from cardgen.studio.making import PASTED
from cardgen.text.phrases import Phrases, languages, topic


def catalogue(saved: dict[str, str]) -> dict[str, object]:
    """`saved` are the printer's settings, which become the form's defaults."""
    defaults = {**typed_again(Options()), "count": str(USUAL_COUNT), **saved}
    return {
        "text": {language: topic(language, "studio") for language in languages()},
        "games": {name: _game(name) for name in GAMES},
        "choices": {name: option.choices for name, option in OPTIONS.items() if option.choices},
        "defaults": {name: defaults[name] for name in PAGE_OPTIONS if defaults.get(name)},
        "layouts": bundled_layouts().plain(),
        "sizes": {name: str(size) for name, size in CARD_SIZES.items()},
        "lists": bundled.names("words", ".txt"),
        "icons": icon_codes(),
        "picture_suffixes": PICTURE_SUFFIXES,
        "pasted": PASTED,
        "limits": {"file": uploads.FILE_BYTES, "game": uploads.GAME_BYTES},
    }


def form_values(deck: Deck) -> dict[str, object]:
    """The deck with all that it inherits, for fields that the user has left alone."""
    entries = {key: node.plain() for key, node in deck._root.fields.items() if key not in ("words", "keys")}
    say = Phrases(deck.language, deck.game)
    values: dict[str, object] = {"entries": {"title": say("title"), **entries}}
    contents: Any = deck._contents
    if isinstance(contents, WordGame):
        has_words = "words" in contents.whole_set()
        counts = {"words": len(contents.words) * has_words, "spelled_keys": len(contents.spelled_keys or ())}
        return {**values, **counts, "layout": contents.table.layout.name}
    names = {key: say(f"nations.{key}") if say.find(f"nations.{key}") else key for key in deck._root["nations"].fields}
    return {**values, "names": names, "colours": {nation.key: nation.colour for nation in contents.setup.nations}}


def _game(name: str) -> dict[str, object]:
    resizable = {
        part: {language: Phrases(language, name)(f"parts.{part}") for language in languages()}
        for part in game_named(name).resizable
    }
    return {"values": form_values(read_deck(find_deck(name))), "resizable": resizable}
