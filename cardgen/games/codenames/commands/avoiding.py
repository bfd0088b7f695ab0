"""Reads the files that `--avoid` names: key files, decks, word lists, and cardgen's own PDFs."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.core import limits
from cardgen.core.options import Options
from cardgen.core.problems import CardgenError, Problem, Where, error, msg, raise_errors
from cardgen.decks.loading import LoadedDeck, adjusted, read_deck
from cardgen.decks.word_lists import is_deck
from cardgen.games.codenames.commands.sources import word_contents
from cardgen.games.codenames.contents import WordDeck, fixed_keys
from cardgen.games.codenames.owned import Collection, Owned
from cardgen.inputs.sources import Source
from cardgen.inputs.tables import Picks
from cardgen.inputs.words import read_words


def avoiding(deck: LoadedDeck, sources: Sequence[Source], options: Options) -> LoadedDeck:
    """The deck, set to deal keys far from those in the sources and to leave their words out."""
    contents = word_contents(deck)
    owned = []
    problems: list[Problem] = []
    for source in sources:
        try:
            owned.append(_owned(source, deck, options, problems))
        except CardgenError as refusal:
            problems += refusal.problems
    raise_errors(problems)
    return replace(
        deck, contents=_away_from(contents, Collection(owned, sources)), problems=(*deck.problems, *problems)
    )


def _away_from(game: WordDeck, owned: Collection) -> WordDeck:
    if game.spelled_keys and (game.laid or any(one.keys for one in owned.files)):
        raise CardgenError(fixed_keys(game.root, "avoid"))
    first = game.first_key if game.spelled_keys else max(game.first_key, owned.last_number + 1)
    return replace(game, owned=owned, first_key=first)


def _in_deck(game: WordDeck, file: str) -> Owned:
    """What somebody has who printed it."""
    keys = game.spelled_keys or ()
    has_words = game.vocabulary or not (keys or game.pictures)
    words = [word.text for word in game.words] if has_words else []
    last_number = game.first_key + len(keys) - 1 if keys else 0
    if printed := game.root.get("last_key"):
        last_number = max(last_number, printed.number)
    return Owned(file, words, bool(game.laid), keys, last_number, game.table.layout)


def _owned(source: Source, deck: LoadedDeck, options: Options, problems: list[Problem]) -> Owned:
    owned = None
    if source.starts_with(b"%PDF-"):
        owned = _in_pdf(source)
    elif not is_deck(source):
        owned = Owned(source.name, _listed(source, options, problems))
    else:
        other = read_deck(source)
        if not other.root.get("language") and deck.language != other.language:
            other = adjusted(other, Options(lang=deck.language))
        if isinstance(other.contents, WordDeck):
            owned = _in_deck(other.contents, source.name)
    if owned is None:
        template = msg("This file is of another game, so it has no keys or words to avoid. Leave it out.")
        raise CardgenError(error("other-game", template, Where(source.name, field="avoid")))
    return owned


def _listed(source: Source, options: Options, problems: list[Problem]) -> list[str]:
    """The flags that pick the new words' column serve this list too, if they fit it. Every row counts."""
    try:
        words, found = read_words(
            source, Picks(options.column, options.list, options.encoding, separator=options.separator)
        )
    except CardgenError as refusal:
        try:
            words, found = read_words(source)
        except CardgenError:
            raise refusal from None
    problems += [one for one in found if "duplicate" not in (one.code, one.values.get("kind"))]
    return [word.text for word in words]


def _in_pdf(source: Source) -> Owned | None:
    from cardgen.checking.records import inspector_for, opened_or_refused
    from cardgen.games.codenames.checks.inspector import WordGameInspector

    with opened_or_refused(source.read(limits.PDF_BYTES), source.name) as document:
        inspector = inspector_for(document, source.name)
    return inspector.as_owned(source.name) if isinstance(inspector, WordGameInspector) else None
