"""Whether the players' pages, the spymasters' cards and the key file of some games belong together."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import Path

from cardgen.core.problems import Problem, Where, error, msg, note
from cardgen.games.codenames.grids.order import CARDS, ON_SCREEN, PAGES
from cardgen.pieces.inspection import CheckedFile

_KEY_FILE = "key file"


def pairings(files: Sequence[CheckedFile], are_named: bool) -> dict[Path, Problem]:
    """A fault or a note for each file but the first of those that go together.

    They do so by their names; or, if they `are_named` one by one, by being the only one of each kind.
    """
    sound = {file.path: file for file in files if PAGES in file.findings.pieces}
    kinds = {path: _kind(file) for path, file in sound.items()}
    is_one_run = are_named and len(set(kinds.values())) == len(kinds)
    runs = defaultdict(list)
    for path in sorted(kinds, key=lambda path: ((PAGES, CARDS, _KEY_FILE).index(kinds[path]), path.stem)):
        stem = path.stem.removesuffix(".keys").removesuffix(f"-{CARDS}")
        # Pages for a screen go with those on paper, unless they are a run of their own under that name.
        if not any(other.name == f"{stem}-{CARDS}.pdf" for other in kinds):
            stem = stem.removesuffix(f"-{ON_SCREEN}")
        runs[None if is_one_run else (path.parent, stem)].append(path)
    problems: dict[Path, Problem] = {}
    for one, other in (pair for paths in runs.values() for pair in combinations(paths, 2)):
        mine, theirs = sound[one].findings.pieces, sound[other].findings.pieces
        differ = any(
            Counter(mine[name]) != Counter(theirs[name]) for name in {PAGES, CARDS} & mine.keys() & theirs.keys()
        )
        if differ and other not in problems:
            problems[other] = _problem(sound[other], one)
    template = msg("Its games pair up with those of {pdf}.")
    matches = {
        path: note("same-games", template, Where(str(path)), pdf=first.name)
        for first, *rest in runs.values()
        for path in rest
    }
    return matches | ({} if are_named else dict(_lonely(list(sound.values())))) | problems


def _lonely(files: Sequence[CheckedFile]) -> Iterator[tuple[Path, Problem]]:
    """Neither PDF is of use without the other, which may have been renamed."""
    pdfs = [file for file in files if file.is_pdf]
    for file in pdfs:
        path, kind, games = file.path, _kind(file), Counter(file.findings.pieces[PAGES])
        if any(_kind(other) != kind and Counter(other.findings.pieces[PAGES]) == games for other in pdfs):
            continue
        stem = path.stem.removesuffix(f"-{CARDS}").removesuffix(f"-{ON_SCREEN}")
        mate = path.with_name(f"{stem}.pdf" if kind == CARDS else f"{stem}-{CARDS}.pdf")
        # One that is there, but is damaged or from another run, has a fault of its own.
        if mate == path or not mate.exists():
            template = msg(
                "These games cannot be played without {other}, which is not in the folder. "
                "Put it back, or give their key file to `cardgen grids` to make both again."
            )
            yield path, error("missing-file", template, Where(str(path)), other=mate.name)


def _kind(file: CheckedFile) -> str:
    return _KEY_FILE if not file.is_pdf else CARDS if CARDS in file.findings.pieces else PAGES


def _problem(file: CheckedFile, other: Path) -> Problem:
    path = file.path
    if file.is_edited:
        template = msg("This file was edited, and its games are not those of {pdf}. Print it to play with them.")
        return note("other-games", template, Where(str(path)), pdf=other.name)
    template = msg("These are not the games of {pdf}: the two files are from different runs. Make them again together.")
    return error("other-games", template, Where(str(path)), pdf=other.name)
