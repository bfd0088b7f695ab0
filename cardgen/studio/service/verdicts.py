"""The verdict of `check` on a dropped file, or on those in a zip, with the figures for a chart of it."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.checking.verdicts import check_source
from cardgen.core.problems import Problem, Where, error, has_errors, msg
from cardgen.games import game_named
from cardgen.inputs.pictures import is_picture
from cardgen.inputs.sources import YAML_SUFFIXES, MemoryFile
from cardgen.inputs.tables.foreign import ZIP
from cardgen.pieces.inspection import Findings
from cardgen.studio.service.opening import is_deck_file
from cardgen.studio.service.presenting import presented
from cardgen.studio.service.unzipping import unzipped


def verdict(data: bytes, name: str, language: str) -> dict[str, object]:
    """`checked` is false for a file that is neither good nor bad, but of a kind that has no check, or not ours."""
    is_zip = data.startswith(ZIP)
    files = unzipped(data, name) if is_zip else {name: data}
    paths = [path for path in files if _has_a_check(path, files, is_zip)]
    findings = {path: check_source(MemoryFile(path, files)) for path in paths}
    checked = [path for path in paths if not any(one.code == "not-ours" for one in findings[path].problems)]
    problems = [
        one if one.file else one.at(Where(path))
        for path in checked or paths
        for one in _labelled(findings[path], language)
    ]
    if not paths:
        template = msg("Only PDFs made by cardgen, decks, key files and zips of them can be checked.")
        problems = [error("no-check", template, Where(name))]
    shown = [one for one in problems if one.severity != "note" or not is_zip]
    outcomes = {path: not has_errors(findings[path].problems) if path in checked else None for path in paths}
    charted = next((one for one in findings.values() if one.chart), Findings())
    labels = {key: label for one in findings.values() for key, label in one.labels.items()}
    said = shown if checked else [replace(one, severity="note") for one in shown]
    return {
        "name": name,
        "checked": bool(checked),
        "ok": not has_errors(problems),
        "problems": presented(said, language, labels=labels),
        "heat": charted.chart and {**charted.chart(), "labels": charted.labels},
        "files": outcomes if is_zip else {},
    }


def _labelled(findings: Findings, language: str) -> Iterator[Problem]:
    """With each part called as the form calls it."""
    say = game_named(findings.game).phrases(language) if findings.game else None
    for problem in findings.problems:
        label = say and "part" in problem.values and say.find(f"parts.{problem.values['part']}")
        yield replace(problem, values={**problem.values, "part": label}) if label else problem


def _has_a_check(path: str, files: dict[str, bytes], is_in_zip: bool) -> bool:
    """A YAML file that was dropped by itself was meant to be a deck. One in a zip may be a theme or a list."""
    suffixes = (".pdf",) if is_in_zip else (".pdf", *YAML_SUFFIXES)
    is_named_so = path.lower().endswith(suffixes) and not is_picture(files[path])
    return is_named_so or files[path].startswith(b"%PDF-") or is_deck_file(path, files)
