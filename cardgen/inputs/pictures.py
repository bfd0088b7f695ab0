"""Pictures as decks name them: a file, a folder or a list, and how each is cropped."""

import re
from pathlib import PurePath
from typing import NamedTuple
from unicodedata import normalize

from cardgen.core import limits
from cardgen.core.geometry import Point
from cardgen.core.problems import Problem, Where, error, msg, note, warning
from cardgen.inputs.grammar import Choice, Decimal, Either, Entry, Fields, ListOf, Text, lacking
from cardgen.inputs.nodes import Node
from cardgen.inputs.sources import Source

PICTURE_SUFFIXES = (
    ".jpg",
    ".jpeg",
    ".jfif",
    ".png",
    ".webp",
    ".gif",
    ".bmp",
    ".tif",
    ".tiff",
    ".avif",
    ".heic",
    ".heif",
)
VIDEO_SUFFIXES = (".mov", ".mp4", ".m4v", ".avi", ".3gp", ".mkv", ".webm", ".mts")
SIDECAR_SUFFIXES = (".aae", ".xmp")
HEIF = re.compile(rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1)", re.DOTALL)
_MAGIC = rb"(?s)\xff\xd8\xff|\x89PNG|GIF8|RIFF....WEBP|....ftypavi[fs]"
_SYSTEM_NAMES = ("thumbs.db", "desktop.ini", "__macosx", "@eadir")
_DEEPEST = 4
_FOCUSES = {
    "top": (50, 0),
    "bottom": (50, 100),
    "left": (0, 50),
    "right": (100, 50),
    "centre": (50, 50),
    "center": (50, 50),
}

_CROPPED = Fields(
    {
        "file": Entry(Text(1000), "Its path from the deck's folder."),
        "focus": Entry(
            Either(Choice(*_FOCUSES), ListOf(Decimal(0, 100), 2, 2)),
            "What a crop keeps: a side, or [x, y] in per cent.",
        ),
        "fit": Entry(Choice("fill", "whole"), "Whether it is cropped to fill its place, or shown whole."),
    }
)
PICTURE = Either(Text(1000), _CROPPED)
PICTURES = Either(Text(1000), _CROPPED, ListOf(PICTURE, 1, limits.PICTURES))
NAME = Text(40)
_NAMED = Fields(
    {
        **_CROPPED.entries,
        "name": Entry(NAME, "Who it shows, to print under it."),
        "names": Entry(Choice("from-files"), "Prints each file's name under its picture."),
    }
)
PORTRAITS = Either(Text(1000), _NAMED, ListOf(Either(Text(1000), _NAMED), 1, limits.PICTURES))
_AROUND_A_NAME = r"^[\d\W_]+|[\s(_.-]*\d.*"
_CAMERA_NAME = r"(?i)(|img|dsc[fn]?|pxl|p|mvimg|(whatsapp )?image|photo|screen ?shot|untitled)"


class Picture(NamedTuple):
    source: Source
    focus: Point | None = None
    """The point to keep, as shares of its width and height."""
    fit: str | None = None
    """None leaves it to the place where the picture is printed."""
    name: str = ""
    """Of the person in it."""


def is_picture(head: bytes) -> bool:
    """By its first bytes, whatever its name."""
    return bool(re.match(_MAGIC, head) or HEIF.match(head))


def is_svg(source: Source) -> bool:
    """By how it starts, or else by its name."""
    head = source.head(200)
    return head.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<") or (
        source.name.lower().endswith(".svg") and not is_picture(head)
    )


def read_picture(node: Node | None, problems: list[Problem]) -> Picture | None:
    """`node` has been admitted by PICTURE."""
    picture = _named(node, problems) if node else None
    if node and picture and picture.source.children() is not None:
        problems.append(error("not-a-file", msg("This is a folder. Name a file in it."), node.where))
        return None
    return picture


def read_pictures(node: Node | None, problems: list[Problem]) -> list[Picture]:
    """`node` has been admitted by PICTURES or PORTRAITS. A folder's crop applies to all that is in it."""
    pictures = []
    for item in (node.items if isinstance(node.value, list) else [node]) if node else ():
        if not (picture := _named(item, problems)):
            continue
        sources = [picture.source] if picture.source.children() is None else _in_folder(picture.source, problems)
        is_named_by_files = isinstance(item.value, dict) and item.get("names") and not picture.name
        pictures += [
            picture._replace(source=source, name=_name_in(source, problems) if is_named_by_files else picture.name)
            for source in sources
        ]
        if node and (not sources or len(pictures) > limits.PICTURES):
            template = msg(
                "The folder '{typed}' holds {count} pictures. It needs 1 to {limit}, as JPEG or PNG files.",
                name="picture-count",
            )
            values = {"typed": picture.source.name, "count": len(sources) and len(pictures), "limit": limits.PICTURES}
            problems.append(error("picture-count", template, node.where, **values))
            break
    return pictures


def _named(node: Node, problems: list[Problem]) -> Picture | None:
    entries = node.fields if isinstance(node.value, dict) else {"file": node}
    if "file" not in entries:
        problems += lacking(node, ["file"])
        return None
    file, focus, fit = entries["file"], entries.get("focus"), entries.get("fit")
    source = file.source.beside(file.text)
    if not source.exists():
        template = msg(
            "There is no picture or folder '{typed}'. Give its path from this deck's folder.", name="missing-picture"
        )
        if not file.line:
            template = msg("There is no picture or folder '{typed}'. Check its name.", name="missing-picture")
        problems.append(error("missing-file", template, file.where, typed=file.text[:200]))
        return None
    point = None
    if focus:
        x, y = _FOCUSES[focus.text] if isinstance(focus.value, str) else (float(item.text) for item in focus.items)
        point = (x / 100, y / 100)
    name = " ".join(entries["name"].text.split()) if "name" in entries else ""
    return Picture(source, point, fit.text if fit else None, name)


def _name_in(file: Source, problems: list[Problem]) -> str:
    """Without the numbers that put files in order or tell them apart: "2-opa_heinz (1).jpg" is Opa Heinz."""
    stem = normalize("NFC", PurePath(file.name).stem)
    name = " ".join(re.sub(_AROUND_A_NAME, "", stem).replace("_", " ").split())
    if re.fullmatch(_CAMERA_NAME, name):
        template = msg("This file is not named after a person, so its tile has no name. Rename it.")
        problems.append(warning("unnamed-picture", template, Where(file.name)))
        return ""
    return name.title() if name.islower() else name


def _in_folder(folder: Source, problems: list[Problem], depth: int = 0) -> list[Source]:
    """A folder with no pictures of its own stands for those in it."""
    pictures = []
    for file in _in_order(folder.children() or []):
        suffix = PurePath(file.name).suffix.lower()
        if suffix in VIDEO_SUFFIXES:
            problems.append(note("skipped", msg("This is a video, so it was skipped."), Where(file.name)))
        elif suffix in PICTURE_SUFFIXES or is_picture(file.head(12)):
            pictures.append(file)
        else:
            problems.append(note("skipped", msg("This file is not a picture, so it was skipped."), Where(file.name)))
    inner = _in_order(folder.folders())
    if not pictures and depth < _DEEPEST:
        for one in inner:
            pictures += _in_folder(one, problems, depth + 1) if len(pictures) <= limits.PICTURES else []
        return pictures
    template = msg(
        "This subfolder was left out. To use its pictures, move them up, or list it in a deck too.", name="subfolder"
    )
    problems += [warning("subfolder", template, Where(one.name)) for one in inner if one.children() or one.folders()]
    return pictures


def _in_order(sources: list[Source]) -> list[Source]:
    """Without hidden ones, and by code point: systems differ in how they sort capitals and store accents."""
    names = {normalize("NFC", PurePath(source.name).name): source for source in sources}
    return [names[name] for name in sorted(names) if not name.startswith(".") and name.lower() not in _SYSTEM_NAMES]
