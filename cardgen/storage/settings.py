"""What the user's printer is like, kept between runs."""

import os
from collections.abc import Container, Mapping
from pathlib import Path

import click

from cardgen.core.as_typed import typed_again
from cardgen.core.options import PRINTER_OPTIONS, parse_options
from cardgen.core.problems import CardgenError, Problem, error, msg, raise_errors
from cardgen.inputs.grammar import Entry, Fields, Text, Whole
from cardgen.inputs.nodes import read_yaml
from cardgen.inputs.sources import DiskFile
from cardgen.language.messages import said
from cardgen.storage.atomic import write_files

_GRAMMAR = Fields({"cardgen": Entry(Whole(1, 1), ""), **{name: Entry(Text(), "") for name in PRINTER_OPTIONS}})


def settings_path() -> Path:
    return Path(os.environ.get("CARDGEN_SETTINGS") or click.get_app_dir("cardgen")) / "settings.yaml"


def saved_settings(unless: Container[str] = ()) -> dict[str, str]:
    """The saved options, as they would be typed. Those in `unless` are beaten by a flag, so may be faulty."""
    source = DiskFile(settings_path())
    if not source.exists():
        return {}
    root, problems = read_yaml(source)
    if root.value is None:
        return {}
    if not isinstance(root.value, dict):
        raise CardgenError(error("settings", msg("These are not saved settings. Delete the file."), root.where))
    _GRAMMAR.admit(root, problems)
    saved = {name: node.text for name, node in root.fields.items() if name in PRINTER_OPTIONS and name not in unless}
    for name, typed in saved.items():
        problems += [problem.at(root[name].where) for problem in _faults(name, typed)]
    raise_errors(problems)
    return saved


def save_settings(typed: Mapping[str, object]) -> Path:
    options = parse_options(typed)
    tidy = typed_again(options)
    remark = msg("Your printer, saved by `cardgen calibrate --save`. A flag beats these.")
    lines = [f"# {said(remark, options.lang or '')}", "cardgen: 1"]
    lines += [f'{name}: "{tidy[name]}"' for name in PRINTER_OPTIONS]
    return write_files([(settings_path(), "\n".join([*lines, ""]).encode())])[0]


def _faults(name: str, typed: str) -> tuple[Problem, ...]:
    try:
        parse_options({name: typed})
    except CardgenError as refusal:
        return refusal.problems
    return ()
