"""The studio's routes. Flask stands in front of them on a computer, and a worker on the static site."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple
from urllib.parse import quote

from cardgen.core.limits import MEGABYTE
from cardgen.core.problems import CardgenError, error, msg
from cardgen.language.topics import spoken
from cardgen.studio.service import uploads
from cardgen.studio.service.drafts import malformed
from cardgen.studio.service.presenting import presented
from cardgen.studio.service.preview import View
from cardgen.studio.service.studio import Studio


class Request(NamedTuple):
    query: Mapping[str, str]
    body: bytes

    def text(self, name: str, default: str = "") -> str:
        return self.query.get(name, default)

    def number(self, name: str, default: int) -> int:
        try:
            return int(self.query[name])
        except (KeyError, ValueError):
            return default

    @property
    def language(self) -> str:
        return spoken(self.text("language"))

    @property
    def draft(self) -> object:
        try:
            return json.loads(self.body)
        except (ValueError, RecursionError):
            raise malformed() from None


class Reply(NamedTuple):
    parts: Iterable[bytes]
    status: int = 200
    kind: str = "application/json"
    download_name: str = ""
    headers: Mapping[str, str] = {}


def _catalogue(studio: Studio, asked: Request) -> object:
    return studio.catalogue(asked.text("languages").split(",") if "languages" in asked.query else None)


def _preview(studio: Studio, asked: Request) -> object:
    view = View(asked.text("part"), asked.number("sheet", 1), asked.number("line", 0))
    view = view._replace(table=asked.text("table"), row=asked.number("row", -1))
    return studio.preview(asked.draft, view, asked.language)


def _download(studio: Studio, asked: Request) -> Reply:
    name, kind, parts, advice = studio.download(asked.draft, asked.text("wanted", "complete"), asked.language)
    headers = {"Studio-Advice": quote(json.dumps(advice, ensure_ascii=False), errors="replace")}
    return Reply(parts, kind=kind, download_name=name, headers=headers)


Handler = Callable[[Studio, Request], object]
"""It returns a Reply, or a value to send as JSON."""

_READING: dict[str, Handler] = {
    "catalogue": _catalogue,
    "emblems": lambda studio, asked: studio.emblems(asked.language),
    "themes": lambda studio, asked: studio.themes(asked.text("game"), asked.language),
    "files/<digest>": lambda studio, asked: Reply([studio.file(asked.text("digest"))], kind="application/octet-stream"),
    "pictures/<digest>": lambda studio, asked: studio.picture(asked.text("digest"), asked.number("pixels", 0)),
}
_TAKING_A_DRAFT: dict[str, Handler] = {
    "preview": _preview,
    "thumbnails": lambda studio, asked: studio.thumbnails(asked.draft),
    "templates": lambda studio, asked: studio.templates(asked.draft, asked.text("table")),
    "costs": lambda studio, asked: studio.costs(asked.draft),
    "sizes": lambda studio, asked: studio.sizes(asked.draft),
    "changes": lambda studio, asked: studio.changes(asked.draft, asked.text("action"), asked.text("subject")),
    "simulation": lambda studio, asked: studio.simulation(asked.draft, asked.language),
    "pace": lambda studio, asked: studio.pace(asked.draft, asked.language),
    "download": _download,
    "open-files": lambda studio, asked: studio.open_files(asked.draft),
}
_TAKING_A_FILE: dict[str, Handler] = {
    "files": lambda studio, asked: studio.add_file(asked.text("name"), asked.body),
    "open": lambda studio, asked: studio.open(asked.text("name"), asked.body),
    "printed-in": lambda studio, asked: studio.printed_in(asked.text("name"), asked.body),
    "check": lambda studio, asked: studio.check(asked.text("name"), asked.body, asked.language),
}
_HANDLERS = _READING | _TAKING_A_DRAFT | _TAKING_A_FILE
METHODS = {route: "GET" if route in _READING else "POST" for route in _HANDLERS}


def answer(studio: Studio, path: str, query: Mapping[str, str], size: int, read: Callable[[], bytes]) -> Reply:
    """`path` follows /api/. The body, of `size` bytes, is read only if it is within the route's limit."""
    route, _, digest = path.partition("/")
    if digest:
        route, query = f"{route}/<digest>", {**query, "digest": digest}
    limit = uploads.FILE_BYTES if route in _TAKING_A_FILE else uploads.DRAFT_BYTES
    language = spoken(query.get("language", ""))
    if size > limit:
        template = msg("This is more than the studio's limit of {size} MB. Make it smaller or split it.")
        return _json({"problems": presented([error("too-large", template, size=limit // MEGABYTE)], language)}, 413)
    try:
        result = _HANDLERS[route](studio, Request(query, read()))
    except CardgenError as refusal:
        return _json({"problems": presented(refusal.problems, language)}, 422)
    except uploads.NotHeld as lost:
        return _json({"send_again": lost.digests}, 409)
    return result if isinstance(result, Reply) else _json(result)


def _json(value: object, status: int = 200) -> Reply:
    return Reply([json.dumps(value, separators=(",", ":")).encode()], status)
