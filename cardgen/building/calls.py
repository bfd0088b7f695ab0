"""One call of a command. From Python it is silent; the command line's own kind prints, and reads standard input."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from cardgen.building.workshop import workshop_of
from cardgen.core.options import Options
from cardgen.core.problems import CardgenError, Problem
from cardgen.decks.loading import LoadedDeck, adjusted, find_deck, language_of, read_deck
from cardgen.games import DEFAULT_DECK, TABLE_GAME, options_from
from cardgen.inputs.sources import YAML_SUFFIXES, DiskFile, Source
from cardgen.language.phrases import Phrases
from cardgen.storage.atomic import write_new_deck


class Call:
    def __init__(
        self,
        names: Sequence[str | Path] | LoadedDeck = (),
        output: Path | None = None,
        typed: Mapping[str, object] = {},
        particular: Mapping[str, Any] = {},
    ) -> None:
        """`names` are its arguments, in which a `Path` always means the user's own file."""
        self.names: Sequence[str | Path] = () if isinstance(names, LoadedDeck) else names
        self.loaded = names if isinstance(names, LoadedDeck) else None
        self.output = output
        self.typed = {name: value for name, value in typed.items() if value not in (None, ())}
        self.particular = particular
        """The values of the options that only this command has."""
        self.language = str(self.typed.get("lang", "en")).replace("_", "-")
        """In which problems are told."""

    @cached_property
    def options(self) -> Options:
        return options_from(self.typed)

    def deck(self, usual: str = DEFAULT_DECK) -> LoadedDeck:
        """The one that the first argument names or, as a table, stands for."""
        if self.loaded:
            return self.prepared(adjusted(self.loaded, self.options))
        source = find_deck(self.names[0] if self.names else usual)
        if TABLE_GAME and _is_table(source):
            return self.prepared(workshop_of(TABLE_GAME).deck_of_table(source, self.options))
        return self.prepared(read_deck(source, self.options))

    def prepared(self, deck: LoadedDeck) -> LoadedDeck:
        """Ready to print. From here on, problems are told in its language."""
        self.language = deck.language
        return workshop_of(deck.game.name).prepared(deck, self.options, self.source)

    def sources(self) -> list[Source]:
        return [self.source(name) for name in self.names]

    def source(self, name: str | Path) -> Source:
        """A bundled deck, a file or folder, or else a bundled list."""
        from cardgen.decks.word_lists import find_words

        return find_words(name, self.language)

    def write_new(self, text: str, phrase: str, **values: object) -> None:
        """Writes a file for the user to edit where -o says, never over another, and tells of it with the phrase."""
        assert self.output
        write_new_deck(self.output, text)
        self.say(Phrases(self.language)(phrase, path=self.output, **values))

    def saved_settings(self) -> Mapping[str, str]:
        return {}

    def say(self, *lines: str) -> None: ...

    def report_refusal(self, refusal: CardgenError) -> None:
        """In the language of the first deck that was named, even if the run stopped before that was ready."""
        from cardgen.decks.word_lists import is_deck

        named = (DiskFile(Path(name)) for name in self.names)
        decks = (one for one in named if one.exists() and one.path.is_file() and is_deck(one))  # no pipe is read again
        if "lang" not in self.typed and (deck := next(decks, None)):
            self.language = language_of(deck) or self.language
        self.report(refusal.problems)

    def report(self, problems: Iterable[Problem]) -> None: ...

    def progress(self, done: int, total: int) -> None: ...


def _is_table(source: Source) -> bool:
    if not source.exists() or source.name.lower().endswith(YAML_SUFFIXES):
        return False
    from cardgen.decks.word_lists import reads_as_deck

    # A pipe can be read only once, so it is taken for a deck.
    return source.children() is not None or (Path(source.name).is_file() and not reads_as_deck(source))
