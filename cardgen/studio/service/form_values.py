"""What the form shows for a deck."""

from typing import Any

from cardgen.core import bundled
from cardgen.core.problems import CardgenError
from cardgen.decks.jobs import phrases_of
from cardgen.decks.loading import LoadedDeck
from cardgen.drawing.themes.loading import bundled_theme
from cardgen.drawing.themes.theme import Theme
from cardgen.language.topics import spoken
from cardgen.pieces.game import Game
from cardgen.studio.service.draft_decks import deck_of_entries
from cardgen.studio.service.drafts import Draft


def starting_entries(game: Game, language: str = "en") -> dict[str, object]:
    example = next(iter(game.form_examples(language).values()), {})
    return {"extends" if bundled.deck_path(game.name) else "game": game.name, **example}


def form_values(deck: LoadedDeck, theme: Theme | None = None) -> dict[str, Any]:
    """The deck with all that it inherits, for fields that the user has left alone."""
    theme = theme or bundled_theme(deck.game.theme)
    say = deck.game.phrases(deck.language, theme.wording, deck.phrases)
    named = phrases_of(deck, theme.wording)
    return {
        "entries": {"title": say(deck.contents.title_phrase), **_entries(deck)},
        "title": say(deck.contents.title_phrase),
        "spoken": spoken(deck.language),
        "parts": deck.contents.whole_set(),
        "part_labels": {name: named(f"parts.{name}") for name in deck.contents.whole_set()},
        "words": len(deck.contents.words),
        "optional": deck.contents.optional_parts,
        "hues": {role: theme.hue(role).colour for role in theme.root["hues"].fields},
        "icons": theme.root["icons"].plain(),
        **deck.contents.form_values(say),
    }


def inherited(draft: Draft) -> dict[str, object]:
    """What the deck would be without its own entries. This is known even while they are at fault."""
    try:
        return _entries(deck_of_entries({"extends": draft.entries["extends"]}, draft.files))
    except (CardgenError, KeyError):
        return {}


def names_given(draft: Draft) -> dict[str, str]:
    """By the keys of what they name. They stand in for the `labels` of a deck that is at fault."""
    groups = (group for group in draft.entries.values() if isinstance(group, dict))
    named = (one for group in groups for one in group.items() if isinstance(one[1], dict))
    return {key: str(entry["name"]) for key, entry in named if entry.get("name")}


def _entries(deck: LoadedDeck) -> dict[str, object]:
    return {key: node.plain() for key, node in deck.root.fields.items() if key != "words"}
