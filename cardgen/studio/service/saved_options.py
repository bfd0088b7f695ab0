"""What a zip from the studio says besides its deck: the options, the goal, and which of its files were made."""

import json
import re
from typing import Any, NamedTuple

from cardgen.building.products import PDF_FOLDER
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.games import option_named
from cardgen.studio.service.downloads import NOTES, SAVED_OPTIONS
from cardgen.studio.service.drafts import PAGE_OPTIONS, UPLOAD_OPTIONS


class Saved(NamedTuple):
    options: dict[str, object]
    named_uploads: dict[str, list[str]]
    goal: str
    is_projected: bool
    made: tuple[str, ...]


def saved_in(files: dict[str, bytes], deck: str) -> Saved:
    try:
        saved = json.loads(files[SAVED_OPTIONS]) if SAVED_OPTIONS in files else _in_notes(files.get(NOTES, b""))
        options = {
            name: list(map(str, value)) if option_named(name).multiple else str(value)
            for name, value in saved["options"].items()
            if name in PAGE_OPTIONS
        }
        named = {name: list(map(str, saved.get(name, ()))) for name in UPLOAD_OPTIONS}
        made = tuple(map(str, saved.get("made", [PDF_FOLDER])))
        return Saved(dict(options), named, str(saved.get("goal", "")), bool(saved.get("projected")), made)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        template = msg("The zip's {file} is damaged. Take that file out of it, or download the zip again.")
        raise CardgenError(error("damaged", template, Where(deck), file=SAVED_OPTIONS)) from None


def _in_notes(notes: bytes) -> Any:
    """A zip from 1.0.0 has its options only in the command that its notes give."""
    command = re.search(r"(?m)^    cardgen build .*", notes.decode(errors="replace"))
    given = re.findall(r"(--[a-z-]+)(?: (?!--)(\S+))?", command[0]) if command else []
    options: dict[str, object] = {}
    for name in PAGE_OPTIONS:
        if values := [value or "True" for flag, value in given if flag == option_named(name).flag]:
            options[name] = values if option_named(name).multiple else values[0]
    return {"options": options}
