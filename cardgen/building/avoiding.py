"""Reads the files that `--avoid` names: key files, decks, word lists, and cardgen's own PDFs."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.building.card_sources import is_deck, word_contents
from cardgen.core import limits
from cardgen.core.options import Options
from cardgen.core.problems import CardgenError, Problem, Where, error, msg, raise_errors
from cardgen.decks.loading import LoadedDeck, adjusted, read_deck
from cardgen.inputs.sources import Source
from cardgen.inputs.tables import Picks
from cardgen.inputs.words import read_words
from cardgen.pieces.game import WordContents
from cardgen.pieces.owned import Owned


def avoiding(deck: LoadedDeck, sources: Sequence[Source], options: Options) -> LoadedDeck:
    """The deck, set to deal keys far from those in the sources and to leave their words out."""
    if not sources:
        return deck
    contents = word_contents(deck)
    owned = []
    problems: list[Problem] = []
    for source in sources:
        try:
            owned.append(_owned(source, deck, options, problems))
        except CardgenError as refusal:
            problems += refusal.problems
    raise_errors(problems)
    return replace(deck, contents=contents.avoiding(owned, sources), problems=(*deck.problems, *problems))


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
        if other.game is deck.game and isinstance(other.contents, WordContents):
            owned = other.contents.as_owned(source.name)
    if owned is None:
        template = msg("This file is of another game, so it has no keys or words to avoid. Leave it out.")
        raise CardgenError(error("other-game", template, Where(source.name, field="avoid")))
    return owned


def _listed(source: Source, options: Options, problems: list[Problem]) -> list[str]:
    """The flags that pick the new words' column serve this list too, if they fit it. Every row counts."""
    try:
        words, found = read_words(source, Picks(options.column, options.list, options.encoding))
    except CardgenError as refusal:
        try:
            words, found = read_words(source)
        except CardgenError:
            raise refusal from None
    problems += [one for one in found if "duplicate" not in (one.code, one.values.get("kind"))]
    return [word.text for word in words]


def _in_pdf(source: Source) -> Owned | None:
    from cardgen.checking.pdf import embedded_record
    from cardgen.checking.records import inspector_for
    from cardgen.checking.rendering import opened

    data = source.read(limits.PDF_BYTES)
    embedded_record(data, source.name)  # which says what is wrong with a PDF that cannot be opened
    with opened(data) as document:
        return inspector_for(document, source.name).as_owned(source.name)
