"""What the form offers, taken from the core's own tables and from each game."""

from collections.abc import Sequence
from typing import Any

from cardgen.core import bundled
from cardgen.core.as_typed import typed_again
from cardgen.core.bundled import languages
from cardgen.core.lengths import CARD_SIZES
from cardgen.core.options import OPTIONS, Options
from cardgen.core.precut import precut_stock
from cardgen.core.tags import DEFAULT_LANGUAGE, serving
from cardgen.drawing.icons import icon_codes
from cardgen.export.shops import shops
from cardgen.games import GAMES, game_named
from cardgen.inputs.bundled_lists import packs
from cardgen.inputs.colours import COLOURS
from cardgen.inputs.grammar import Choice
from cardgen.inputs.pictures import NAME, PICTURE_SUFFIXES, SIDECAR_SUFFIXES, VIDEO_SUFFIXES
from cardgen.language.phrases import Phrases, is_counted
from cardgen.language.topics import about, fallbacks, topic
from cardgen.pieces.forms import Field, Section
from cardgen.pieces.game import Game
from cardgen.studio.service import uploads
from cardgen.studio.service.downloads import CRICUT
from cardgen.studio.service.draft_decks import deck_of_entries
from cardgen.studio.service.drafts import PAGE_OPTIONS
from cardgen.studio.service.form_values import form_values, starting_entries
from cardgen.studio.service.word_sources import PASTED


def catalogue(saved: dict[str, str], preferred: Sequence[str] | None) -> dict[str, object]:
    """`saved` are the printer's settings, which become the form's defaults.

    It has the text of the language that best serves the `preferred` tags; with None, that of every language.
    """
    served = (found for tag in preferred or () for found in serving(tag, languages()))
    language = next(served, DEFAULT_LANGUAGE)
    tags = languages() if preferred is None else (language,)
    games = [game for game in map(game_named, GAMES) if game.form]
    offered = {key: value for game in games for key, value in game.form_catalogue().items()}
    defaults = {**typed_again(Options()), **offered.get("defaults", {}), **saved}
    return {
        **offered,
        "language": language,
        "direction": "rtl" if about(language).is_right_to_left else "ltr",
        "text": {tag: _text(tag, games) for tag in tags},
        "games": {game.name: _game(game, tags, language) for game in games},
        "choices": {name: option.choices for name, option in OPTIONS.items() if option.choices},
        "defaults": {name: defaults[name] for name in PAGE_OPTIONS if defaults.get(name)},
        "saved": saved,
        "sizes": {name: str(size) for name, size in CARD_SIZES.items()},
        "stocks": list(precut_stock()),
        "shops": {key: shop.name for key, shop in shops().items()} | {CRICUT: "Cricut"},
        "themes": bundled.theme_names(),
        "colours": COLOURS,
        "lists": bundled.names("words", ".txt"),
        "packs": packs(),
        "icons": icon_codes(),
        "picture_suffixes": PICTURE_SUFFIXES,
        "skipped_suffixes": (*VIDEO_SUFFIXES, *SIDECAR_SUFFIXES),
        "pasted": PASTED,
        "limits": {
            "name": NAME.longest,
            "file": uploads.FILE_BYTES,
            "game": uploads.GAME_BYTES,
            "files": uploads.GAME_FILES,
        },
    }


def emblem_words(language: str) -> dict[str, str]:
    """What people call the icons that make good emblems."""
    words: dict[str, str] = _in_language(language, "emblems")
    return words


def _in_language(language: str, name: str) -> Any:
    """Whole, with what the language lacks taken from those that stand in for it."""
    text: Any = {}
    for tag in reversed(fallbacks(language)):
        text = _merged(text, topic(tag, name) or {})
    return text


def _merged(under: Any, over: Any) -> Any:
    if not isinstance(under, dict) or not isinstance(over, dict) or is_counted(over):
        return over
    return under | {key: _merged(under.get(key), value) for key, value in over.items()}


def _text(language: str, games: Sequence[Game]) -> dict[str, object]:
    """The page's words, with the names of games, papers and languages, which come from the core."""
    text = _merged(_in_language(language, "studio"), _in_language(language, "studio-tables"))
    say, own = Phrases(language, "studio"), {game.name: game.phrases(language) for game in games}
    declared = {
        "game": {name: one("title") for name, one in own.items()},
        "about": {name: one.find("form.about") or "" for name, one in own.items()},
    }
    text = _merged({"names": declared}, text)
    papers = {name: say("printing.stock", name=one.label, size=one.card) for name, one in precut_stock().items()}
    papers |= {"screen": say("papers.screen"), **text["names"]["paper"]}
    names = {**text["names"], "paper": papers, "language": {tag: about(tag).name for tag in languages()}}
    return {**text, "names": names}


def _game(game: Game, tags: Sequence[str], language: str) -> dict[str, object]:
    def labels(parts: Sequence[str]) -> dict[str, dict[str, str]]:
        return {part: _in_each(tags, game, f"parts.{part}") for part in parts}

    start = starting_entries(game, language)
    deck = deck_of_entries({**start, "language": language}, {})
    return {
        "start": start,
        "examples": game.form_examples(language),
        "icon": game.icon,
        "theme": game.theme,
        "values": form_values(deck),
        "resizable": labels(deck.contents.resizable),
        "parts": labels(game.part_names),
        "optional": deck.contents.optional_parts,
        "form": [_section(game, section, tags) for section in game.form],
    }


def _section(game: Game, section: Section, tags: Sequence[str]) -> dict[str, object]:
    fields = [_field(game, field, tags) for field in section.fields]
    heading = _in_each(tags, game, section.name) if fields else None
    return {"name": section.name, "heading": heading, "fields": fields, "edits": section.edits}


def _field(game: Game, field: Field, tags: Sequence[str]) -> dict[str, object]:
    entry = game.entries.get(field.entry)
    choices = entry.rule.choices if entry and isinstance(entry.rule, Choice) else ()
    return {**field._asdict(), "label": _in_each(tags, game, field.label), "choices": choices}


def _in_each(tags: Sequence[str], game: Game, phrase: str) -> dict[str, str]:
    return {tag: game.phrases(tag)(phrase) for tag in tags}
