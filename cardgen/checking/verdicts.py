"""The verdict on decks and the files that they use, key files, PDFs and folders of them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.checking.exports import check_images
from cardgen.core import bundled, limits
from cardgen.core.options import Options
from cardgen.core.problems import CardgenError, Problem, Where, error, has_errors, msg, warning
from cardgen.games import GAMES, game_named
from cardgen.inputs.sources import YAML_SUFFIXES, DiskFile, Source
from cardgen.pieces.inspection import CheckedFile, Findings
from cardgen.storage.cut_folders import is_sealed_cut_file
from cardgen.storage.locations import CALIBRATION_SHEET, CUTS
from cardgen.storage.ownership import RUN_RECORD, is_as_recorded, is_sealed, is_within, read_run_record
from cardgen.storage.staging import left_behind

if TYPE_CHECKING:
    from cardgen.checking.readings import Memory


@dataclass(frozen=True)
class FileReport:
    path: str
    problems: tuple[Problem, ...]

    @property
    def ok(self) -> bool:
        return not has_errors(self.problems)


@dataclass(frozen=True)
class Report:
    files: tuple[FileReport, ...]

    @property
    def ok(self) -> bool:
        return all(file.ok for file in self.files)

    def as_json(self) -> dict[str, object]:
        """What `cardgen check --json` prints."""
        files = [
            {"path": file.path, "ok": file.ok, "problems": [_as_json(one, file.path) for one in file.problems]}
            for file in self.files
        ]
        return {"ok": self.ok, "files": files}


def check_paths(paths: Iterable[str | Path], options: Options = Options()) -> Report:
    """A path that does not exist may be the name of a bundled deck."""
    reports = []
    named: dict[Path, Findings] = {}
    for path in paths:
        source = DiskFile(Path(path))
        if not source.exists():
            source = DiskFile(bundled.deck_path(path) or source.path)
        if source.exists() and source.path.is_dir():
            found = _check_tree(source.path, options)
        else:
            named[source.path] = check_source(source, options)
            found = {source.path: named[source.path].problems}
        reports += [FileReport(str(file), tuple(problems)) for file, problems in found.items()]
    if len(named) > 1:
        paired = {str(path): (problem,) for path, problem in _pairings(_sound(named), are_named=True).items()}
        reports = [FileReport(one.path, one.problems + paired.get(one.path, ())) for one in reports]
    return Report(tuple(reports))


def check_source(source: Source, options: Options = Options(), memory: "Memory | None" = None) -> Findings:
    try:
        if _is_pdf(source):
            from cardgen.checking.pdf import verify_pdf

            return verify_pdf(source.read(limits.PDF_BYTES), source.name, memory)
        return _check_yaml(source, options)
    except CardgenError as refusal:
        return Findings(refusal.problems)


def _is_pdf(source: Source) -> bool:
    return source.name.lower().endswith(".pdf") or source.starts_with(b"%PDF-")


def _check_yaml(source: Source, options: Options) -> Findings:
    from cardgen.decks.accessories import check_accessory
    from cardgen.decks.jobs import job_for
    from cardgen.decks.legibility import personal_problems
    from cardgen.decks.loading import deck_from
    from cardgen.inputs.nodes import read_yaml

    top, slips = read_yaml(source)
    if (problems := check_accessory(top)) is not None:
        return Findings(problems)
    deck = deck_from(top, slips, options)
    job = job_for(deck, options)
    findings = deck.contents.review(job)
    found = dict.fromkeys(
        [*findings.problems, *([] if has_errors(findings.problems) else personal_problems(deck, job))]
    )
    placed = (one if one.file else one.at(Where(source.name)) for one in found)
    return findings._replace(problems=[*deck.problems, *placed], game=deck.game.name)


def _check_tree(top: Path, options: Options) -> dict[Path, Sequence[Problem]]:
    folders: dict[Path, set[Path]] = defaultdict(set)
    shown = [path for path in top.rglob("*") if not any(part.startswith(".") for part in path.relative_to(top).parts)]
    for path in filter(Path.is_file, shown):
        folders[path.parent].add(path)
    found: dict[Path, Sequence[Problem]] = {}
    for folder, paths in folders.items():
        found |= _check_folder(folder, paths, options)
    found = _without_accessories(found)
    for folder in (top, *(path for path in shown if path.is_dir())):
        found = _with_killed_runs(folder, found)
    empty = error(
        "nothing-to-check", msg("The folder holds no PDF or YAML files. Name one that does."), Where(str(top))
    )
    return dict(sorted(found.items())) or {top: [empty]}


def _without_accessories(found: dict[Path, Sequence[Problem]]) -> dict[Path, Sequence[Problem]]:
    """A list or a file of phrases is no deck. It has been checked with the deck that names it."""
    from cardgen.decks.accessories import named_by_decks

    files = [path for path in found if path.suffix.lower() in YAML_SUFFIXES]
    used = named_by_decks([path for path in files if has_errors(found[path])], among=files)
    return {path: problems for path, problems in found.items() if path not in used}


def _with_killed_runs(folder: Path, found: dict[Path, Sequence[Problem]]) -> dict[Path, Sequence[Problem]]:
    """If a run was killed while it moved its files, that one line takes the place of one for each that is missing."""
    if not (stages := left_behind(folder)):
        return found
    if any(stage.pending() for stage in stages) or not any(folder in path.parents for path in found):
        template = msg("A run was cut short here, so files are missing. Run the same command again to mend the folder.")
        others = {path: problems for path, problems in found.items() if path.exists() or folder not in path.parents}
        return others | {folder: [error("cut-short", template, Where(str(folder)))]}
    template = msg("A run was cut short here, so these may be an earlier run's files. Run the same command again.")
    return found | {folder: [warning("cut-short", template, Where(str(folder)))]}


def _check_folder(folder: Path, present: set[Path], options: Options) -> dict[Path, Sequence[Problem]]:
    """With any file that a run's record lists and that has since gone, so that a set with a part missing fails."""
    from cardgen.checking.agreement import disagreements
    from cardgen.checking.readings import Memory

    run, memory = read_run_record(folder) if folder / RUN_RECORD in present else {}, Memory()
    digests = run.get("files", {})
    found = check_images(folder, run)
    if not run and DiskFile(folder / RUN_RECORD).starts_with(b'{"cardgen"'):
        template = msg("This record is damaged, so the files of its set cannot be compared. Build into a new folder.")
        found[folder / RUN_RECORD] = [error("damaged", template, Where(str(folder / RUN_RECORD)))]
    found |= _check_cut_files(folder, digests)
    paths = filter(_is_checked, sorted(present | {folder / name for name in digests if is_within(name)}))
    checked = {path: check_source(DiskFile(path), options, memory) for path in paths}
    found |= {path: findings.problems for path, findings in checked.items()}
    sound = _sound(checked)
    for path, problem in (_pairings(sound, are_named=False) | disagreements(sound, run)).items():
        # What was measured in a file that does not belong would only hide the one line that matters.
        found[path] = [problem] if problem.severity == "error" else [*found[path], problem]
    return found


def _sound(checked: Mapping[Path, Findings]) -> list[CheckedFile]:
    """The files that passed their own check."""
    sound = []
    for path, findings in checked.items():
        if not has_errors(findings.problems):
            is_pdf = _is_pdf(DiskFile(path))
            is_edited = not is_pdf and path.is_file() and not is_sealed(DiskFile(path).read())
            sound.append(CheckedFile(path, findings, is_pdf, is_edited))
    return sound


def _pairings(sound: Sequence[CheckedFile], are_named: bool) -> dict[Path, Problem]:
    by_game = {game: [file for file in sound if file.findings.game == game] for game in GAMES}
    found = (game_named(game).pairings(files, are_named) for game, files in by_game.items() if files)
    return {path: problem for some in found for path, problem in some.items()}


def _check_cut_files(folder: Path, digests: Mapping[str, object]) -> dict[Path, Sequence[Problem]]:
    """Only those at fault. One that its owner has edited is taken to be as they want it."""
    found: dict[Path, Sequence[Problem]] = {}
    for name in (name for name in digests if f"{CUTS}/" in name and is_within(name)):
        path = folder / name
        try:
            data = DiskFile(path).read().replace(b"\r\n", b"\n")
        except CardgenError as refusal:
            found[path] = refusal.problems
            continue
        if not is_as_recorded(name, data, digests[name]) and is_sealed_cut_file(path):
            template = msg("This file is from another run than its set. Put the right file back, or build again.")
            found[path] = [error("other-run", template, Where(str(path)))]
    return found


def _is_checked(path: Path) -> bool:
    # The calibration sheet holds no pieces, so there is nothing in it to check.
    return path.suffix.lower() in (".pdf", *YAML_SUFFIXES) and path.name != CALIBRATION_SHEET


def _as_json(problem: Problem, path: str) -> dict[str, object]:
    # A problem may lie in a file that the deck names or extends.
    place = {"file": problem.file if problem.file != path else None, "line": problem.line, "page": problem.page}
    place["cell"] = problem.where.cell
    about = {"severity": problem.severity, "code": problem.code, "message": problem.message}
    return {**about, **{key: value for key, value in place.items() if value}}
