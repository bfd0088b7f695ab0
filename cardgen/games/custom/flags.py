"""The deck entries that a command's flags stand for."""

from pathlib import Path

from cardgen.core.options import Options
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.games.custom import PICKS, CardOptions
from cardgen.games.custom.picture_files import SUFFIXES
from cardgen.inputs.nodes import Node
from cardgen.inputs.sources import DiskFile
from cardgen.inputs.tables import Picks


def entries_of_flags(options: Options, parts: list[str]) -> dict[str, object]:
    """`parts` are the deck's names for those that are made from tables."""
    given = options.of(CardOptions)
    fields: dict[str, list[str]] = {}
    for slot, column in given.field:
        fields.setdefault(slot, []).append(column)
    picks = {name: value for name, value in Picks.from_options(options).as_mapping().items() if name in PICKS}
    for name in [*picks, *(name for name in ("template", "field") if getattr(given, name))] if len(parts) > 1 else ():
        template = msg("This deck has several parts, so {flag} could mean any of them. Write it in the deck instead.")
        raise CardgenError(error("parts", template, Where(field=name), flag=f"--{name}"))
    entries = {
        "table": picks,
        "template": given.template and _typed_path(given.template),
        "fields": fields,
        "back": {"picture": _typed_path(given.back)}
        if given.back and given.back.lower().endswith(SUFFIXES)
        else given.back,
        "markup": given.markup,
    }
    entries = {key: value for key, value in entries.items() if value}
    return {"title": given.title, "parts": dict.fromkeys(parts, entries) if entries else None}


def _typed_path(typed: str) -> Node:
    """A flag's path starts from the working folder."""
    return Node(typed, DiskFile(Path()), None)
