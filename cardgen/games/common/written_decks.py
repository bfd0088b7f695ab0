"""Writes what was dealt as a deck that prints it again. PyYAML would take longer than dealing does."""

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from cardgen.core.bundled import theme_names
from cardgen.core.options import Options
from cardgen.inputs.nodes import Node
from cardgen.inputs.pictures import Picture
from cardgen.inputs.sources import DiskFile, Source

PathOf = Callable[[Source], str]
"""How the deck is to name another file."""
_KEPT = ("title", "subtitle", "dedication", "accent", "language", "case", "text")
_BARE = re.compile(r"[^\W\d_][\w-]*")
_NOT_TEXT = ("y", "n", "yes", "no", "on", "off", "true", "false", "null")


def deck_lines(game: str, entries: Mapping[str, object]) -> list[str]:
    """An entry that is None is left out."""
    lines = ["cardgen: 1", f"game: {game}"]
    for name, value in entries.items():
        if isinstance(value, list):
            lines += [f"{name}:", *(f"  - {written(item)}" for item in value)]
        elif value is not None:
            lines.append(f"{name}: {written(value, is_quoted=name == 'title')}")
    return lines


def written(value: object, is_quoted: bool = False) -> str:
    """As any YAML reader takes it back."""
    if isinstance(value, str) and not is_quoted and value.lower() not in _NOT_TEXT and _BARE.fullmatch(value):
        return value
    return json.dumps(value, ensure_ascii=False)


def kept_look(root: Node, options: Options, path_of: PathOf) -> dict[str, object]:
    """The entries that make the pieces look as they do now."""

    def path(named: Node) -> str:
        return path_of(named.source.beside(named.text))

    kept: dict[str, object] = {key: root[key].plain() for key in _KEPT if root.get(key)}
    if theme := root.get("theme"):
        kept["theme"] = theme.text if theme.text.lower() in theme_names() else path(theme)
    fonts = [path_of(DiskFile(Path(typed))) for typed in options.font]
    kept["fonts"] = list(dict.fromkeys([*fonts, *map(path, root["fonts"].items if root.get("fonts") else [])])) or None
    kept["title_font"] = path(root["title_font"]) if root.get("title_font") else None
    return kept


def picture_entry(picture: Picture, path_of: PathOf) -> object:
    path = path_of(picture.source)
    focus = picture.focus and [round(100 * share, 6) for share in picture.focus]
    crop = {name: value for name, value in (("focus", focus), ("fit", picture.fit)) if value}
    return {"file": path, **crop} if crop else path
