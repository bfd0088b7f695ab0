"""What the page sends: a deck in the making, its sources of words, its files and its options."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from cardgen.core import limits
from cardgen.core.options import PRINTER_OPTIONS
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.games import GAMES, game_named, options_of
from cardgen.inputs.tables import Picks
from cardgen.inputs.tables.sizes import check_cells
from cardgen.inputs.tables.workbook import Workbook
from cardgen.studio.service.sheets import without_rows
from cardgen.studio.service.uploads import Uploads, is_safe_path

_DECLARED = [option for option in options_of().values() if option.is_in_studio]
UPLOAD_OPTIONS = tuple(option.name for option in _DECLARED if option.metavar == "FILE")
"""A draft lists the uploads for each beside its options, under the option's name."""
_OF_GAMES = (option.name for option in _DECLARED if option.name not in UPLOAD_OPTIONS)
GAME_OPTIONS = ("ink", "bleed", "size", "count", *_OF_GAMES, "parts", "marks", "cutter")
"""Options that shape the game but have no place in a deck."""
PAGE_OPTIONS = (*PRINTER_OPTIONS, *GAME_OPTIONS)
"""All that the page may set. No option that takes a path may be here, such as `font` or `theme`."""
WHOLE_GAME = "game"

Kind = TypeVar("Kind")


class WordSource(NamedTuple):
    name: str
    """An uploaded file, or a bundled list."""
    picks: Picks


@dataclass(frozen=True)
class Draft:
    entries: dict[str, Any]
    """The deck, with every entry that it came with, whether or not the form shows it."""
    pasted: str
    pasted_picks: Picks
    lists: list[WordSource]
    files: dict[str, bytes]
    options: dict[str, object]
    spare_seed: int
    """For a deck that has no seed, so that its previews and its download agree."""
    goal: str
    """What is to be made: the whole game, or the game's own goal or the part of this name."""
    struck: list[str]
    """Words to leave out, whichever source they come from."""
    named_uploads: dict[str, list[str]]
    """For each of the `UPLOAD_OPTIONS`."""
    without: list[str]
    """Parts to leave out of the whole game. Unlike `parts`, this holds when words give way to pictures."""
    is_projected: bool
    """The game's own goal is for a screen."""
    written: Collection[str] = ()
    """Those of the `files` that were typed on the page: texts, and sheets."""

    @property
    def is_one_part(self) -> bool:
        return self.goal != WHOLE_GAME and not any(self.goal in game_named(name).goals for name in GAMES)


def read_draft(sent: object, uploads: Uploads) -> Draft:
    draft = _expect(sent, dict)
    options = _expect(draft.get("options", {}), dict)
    entries = _expect(draft.get("entries"), dict)
    if not options.keys() <= set(PAGE_OPTIONS) or _is_too_deep(entries):
        raise malformed()
    pasted = _expect(draft.get("pasted", {}), dict)
    lists = [_expect(one, dict) for one in _expect(draft.get("lists", []), list)]
    written = _expect(draft.get("written", {}), dict)
    if not all(map(is_safe_path, written)):
        raise malformed()
    files = read_files(draft, uploads) | {name: _written_file(name, one) for name, one in written.items()}
    return Draft(
        without_rows(entries, files),
        _expect(pasted.get("text", ""), str),
        _picks(pasted),
        [WordSource(_expect(one.get("name"), str), _picks(one)) for one in lists],
        files,
        options,
        _expect(draft.get("spare_seed", 0), int),
        _expect(draft.get("goal", WHOLE_GAME), str),
        _texts(draft.get("struck", [])),
        {name: _texts(draft.get(name, [])) for name in UPLOAD_OPTIONS},
        _texts(draft.get("without", [])),
        _expect(draft.get("projected", False), bool),
        list(written),
    )


def read_earlier(sent: object, uploads: Uploads) -> Draft:
    """The draft as it was before a newer copy of one of its tables came, or when it was opened."""
    draft = _expect(sent, dict)
    return read_draft({**draft, "written": {}, **_expect(draft.get("earlier"), dict)}, uploads)


def read_files(sent: object, uploads: Uploads) -> dict[str, bytes]:
    named = _expect(_expect(sent, dict).get("files", {}), dict)
    if not all(map(is_safe_path, named)):
        raise malformed()
    return uploads.fetch({name: _expect(digest, str) for name, digest in named.items()})


def _written_file(name: str, written: object) -> bytes:
    if isinstance(written, str):
        return written.encode(errors="replace")
    sheet = _expect(written, dict)
    headings, rows = _texts(sheet.get("headings")), list(map(_texts, _expect(sheet.get("rows"), list)))
    check_cells(len(rows) * max(map(len, [headings, *rows])), Where(name))
    return Workbook(headings, rows, {_expect(place, int) for place in _expect(sheet.get("hidden", []), list)})


def _texts(value: object) -> list[str]:
    return [_expect(one, str) for one in _expect(value, list)]


def _expect(value: object, kind: type[Kind]) -> Kind:
    if not isinstance(value, kind):
        raise malformed()
    return value


def malformed() -> CardgenError:
    return CardgenError(error("request", msg("The studio did not understand the page. Reload it.")))


def _picks(source: dict[str, object]) -> Picks:
    try:
        return Picks.from_mapping(source)
    except CardgenError:
        raise malformed() from None


def _is_too_deep(value: object, depth: int = 0) -> bool:
    inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return depth > limits.NESTING or any(_is_too_deep(one, depth + 1) for one in inside)
