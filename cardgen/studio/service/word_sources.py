"""Reads a draft's words from its text box, its uploads and bundled lists, and says what columns each has."""

from contextlib import suppress
from functools import partial

from cardgen.core.problems import CardgenError, Problem, Where
from cardgen.decks.word_lists import gathered
from cardgen.inputs.bundled_lists import bundled_list
from cardgen.inputs.sources import MemoryFile, Source, in_memory
from cardgen.inputs.tables import Picks, Table, read_tables
from cardgen.inputs.tables.picks import EVERYTHING
from cardgen.inputs.words import Word, word_key
from cardgen.inputs.words.columns import choose_columns
from cardgen.inputs.words.reading import words_in
from cardgen.studio.service.drafts import Draft
from cardgen.studio.service.table_views import number_of, table_view

PASTED = "<pasted>"
"""What problems call the text box. No upload can have this name."""
_LEAST_ON_A_LINE = 3  # two are likelier a word and its translation

Tables = dict[str, dict[str, object]]


def draft_words(draft: Draft, tables: Tables) -> tuple[list[Word], list[Problem]]:
    """Adds to `tables` each source that has rows, even if it is refused for want of a choice."""
    return gathered(partial(_read, source, picks, tables) for source, picks in _sources(draft))


def without_struck(words: list[Word], struck: list[str]) -> list[Word]:
    keys = set(map(word_key, struck))
    return [word for word in words if word_key(word.text) not in keys] if keys else words


def _sources(draft: Draft) -> list[tuple[Source, Picks]]:
    language = str(draft.entries.get("language", "en"))
    pasted = in_memory(PASTED, draft.pasted.encode(errors="replace"))
    sources = [(pasted, draft.pasted_picks)] if draft.pasted.strip() else []
    for name, picks in draft.lists:
        bundled = None if name in draft.files else bundled_list(name, language)
        sources.append((in_memory(name, bundled.read()) if bundled else MemoryFile(name, draft.files), picks))
    return sources


def _read(source: Source, picks: Picks, tables: Tables) -> tuple[list[Word], list[Problem]]:
    # The columns are offered even where a filter names one that is not there.
    unfiltered, problems = read = read_tables(source, picks._replace(where=()))
    if wide := [table for table in unfiltered if len(table.columns) > 1 and table.rows]:
        if _is_running_text(source, wide[-1], picks):
            picks = picks._replace(column=(EVERYTHING,))
            read = unfiltered, [problem for problem in problems if problem.code != "maybe-header"]
        tables[source.name] = _table(wide[-1], picks)
    elif narrow := [table for table in unfiltered if table.top]:
        tables[source.name] = _table(narrow[-1], picks)
    return words_in(*(read_tables(source, picks) if picks.where else read), picks, Where(source.name))


def _is_running_text(source: Source, table: Table, picks: Picks) -> bool:
    """The box invites words with commas between them, and lines may happen to hold as many each."""
    if source.name != PASTED or picks.named_columns or table.form != "columns" or table.separator in ("\t", "|"):
        return False
    return len(table.columns) >= _LEAST_ON_A_LINE and all(
        not column.name and column.holds_words and 2 * len(set(column.cells)) > len(column.cells)
        for column in table.columns
    )


def _table(table: Table, picks: Picks) -> dict[str, object]:
    chosen = []
    with suppress(CardgenError):
        chosen = choose_columns(table, picks).words
    return {
        **table_view(table, picks),
        "column": [str(column.place + 1) for column in chosen],
        "back_column": number_of(table, picks.back_column),
        "hint_column": number_of(table, picks.hint_column),
    }
