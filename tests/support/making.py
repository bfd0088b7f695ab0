"""PDFs made in memory, from options as they would be typed."""

from cardgen.building.complete import CompleteSet
from cardgen.building.run import start
from cardgen.checking.pdf import verify_pdf
from cardgen.decks.loading import find_deck, read_deck
from cardgen.games import options_from
from cardgen.inputs.sources import in_memory


def run_of(parts=None, deck="codenames", **typed):
    """`deck` is a bundled name, a path, or the text of a deck."""
    options = options_from({"seed": 1, **typed})
    source = in_memory("deck.yaml", deck.encode()) if "\n" in deck else find_deck(deck)
    return start(read_deck(source, options), options, parts)


def pdf_of(part, deck="codenames", **typed):
    run = run_of([part], deck, **typed)
    return run.pdf(run.sections())


def complete_pdf(deck="codenames", **typed):
    run = run_of(None, deck, **typed)
    return run.pdf(CompleteSet(run).sections)


def deck_with(words, more=""):
    quoted = "".join("  - '{}'\n".format(word.replace("'", "''")) for word in words)
    return f"extends: codenames\n{more}\nwords:\n{quoted}"


def errors_in(data):
    return [problem for problem in verify_pdf(data, "test.pdf").problems if problem.severity == "error"]
