"""The studio's routes. Flask stands in front of them on a computer, and a worker on the static site."""

import json
import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import nullcontext
from typing import NamedTuple
from urllib.parse import quote

from cardgen.core.limits import MEGABYTE
from cardgen.core.problems import CardgenError, error, msg, unknown
from cardgen.games import GAMES
from cardgen.inputs.pictures import is_picture
from cardgen.language.topics import spoken
from cardgen.printing.document import Progress
from cardgen.storage.settings import saved_settings
from cardgen.studio.service import figures, uploads
from cardgen.studio.service.benches import template_pictures
from cardgen.studio.service.catalogue import catalogue, emblem_words
from cardgen.studio.service.downloads import CHANGES, download, record_of, since
from cardgen.studio.service.draft_decks import deck_of_entries, read_whole
from cardgen.studio.service.drafts import Draft, malformed, read_draft, read_earlier, read_files
from cardgen.studio.service.opening import is_deck_file, open_deck, open_files
from cardgen.studio.service.pictures import small_copy, theme_pictures
from cardgen.studio.service.presenting import presented
from cardgen.studio.service.preview import WantedSheet, preview, thumbnails
from cardgen.studio.service.printed_files import printed_in
from cardgen.studio.service.uploads import Uploads, refuse_too_much, safe_name
from cardgen.studio.service.verdicts import verdict

_CORE = threading.Lock()
"""The core shares fonts and caches between runs, so it does one job at a time."""


class Studio:
    """Each request carries its whole draft, so tabs share nothing but uploads."""

    def __init__(self, progress: Progress | None = None) -> None:
        saved_settings()  # a faulty file is reported at once, before anything listens
        self.uploads = Uploads()
        self.progress = progress


class Request(NamedTuple):
    studio: Studio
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
    def sent(self) -> object:
        try:
            return json.loads(self.body)
        except (ValueError, RecursionError):
            raise malformed() from None

    @property
    def draft(self) -> Draft:
        return read_draft(self.sent, self.studio.uploads)

    @property
    def file_name(self) -> str:
        return safe_name(self.text("name"))

    @property
    def held_file(self) -> bytes:
        digest = self.text("digest")
        return self.studio.uploads.fetch({digest: digest})[digest]


class Reply(NamedTuple):
    parts: Iterable[bytes]
    status: int = 200
    kind: str = "application/json"
    download_name: str = ""
    headers: Mapping[str, str] = {}


def _catalogue(asked: Request) -> object:
    return catalogue(saved_settings(), asked.text("languages").split(",") if "languages" in asked.query else None)


def _themes(asked: Request) -> object:
    if (game := asked.text("game")) not in GAMES:
        raise CardgenError(unknown("choice", game, GAMES))
    return theme_pictures(game, asked.language)


def _preview(asked: Request) -> object:
    view = WantedSheet(asked.text("part"), asked.number("sheet", 1), asked.number("line", 0))
    view = view._replace(table=asked.text("table"), row=asked.number("row", -1))
    return preview(asked.draft, view, asked.language)


def _changes(asked: Request) -> object:
    draft = asked.draft
    contents = deck_of_entries(draft.entries, draft.files).contents
    return [change._asdict() for change in contents.form_changes(asked.text("action"), asked.text("subject"))]


def _download(asked: Request) -> Reply:
    studio, draft, wanted = asked.studio, asked.draft, asked.text("wanted", "complete")
    if wanted == CHANGES:
        earlier = asked.held_file if asked.text("digest") else record_of(read_earlier(asked.sent, studio.uploads))
        draft = since(earlier, draft)
    name, parts, advice, record = download(draft, wanted, asked.language, studio.progress)
    headers = {"Studio-Advice": quote(json.dumps(advice, ensure_ascii=False), errors="replace")}
    if record:
        headers["Studio-Record"] = studio.uploads.add(record)
    return Reply(parts, kind=f"application/{name.rpartition('.')[2]}", download_name=name, headers=headers)


def _add_file(asked: Request) -> object:
    name, data = asked.file_name, asked.body
    refuse_too_much({name: data})
    kinds = {"is_deck": is_deck_file(name, {name: data}), "is_picture": is_picture(data)}
    return {"name": name, "digest": asked.studio.uploads.add(data), **kinds}


def _printed_in(asked: Request) -> object:
    inside = printed_in(asked.body, asked.file_name)
    return [{"name": path, "digest": asked.studio.uploads.add(held)} for path, held in inside.items()]


Handler = Callable[[Request], object]
"""It returns a Reply, or a value to send as JSON. It may raise CardgenError, or NotHeld for a lost upload."""

_READING: dict[str, Handler] = {
    "catalogue": _catalogue,
    "emblems": lambda asked: emblem_words(asked.language),
    "themes": _themes,
    "files/<digest>": lambda asked: Reply([asked.held_file], kind="application/octet-stream"),
    "pictures/<digest>": lambda asked: small_copy(asked.held_file, asked.number("pixels", 0)),
}
_TAKING_A_DRAFT: dict[str, Handler] = {
    "preview": _preview,
    "thumbnails": lambda asked: thumbnails(asked.draft),
    "templates": lambda asked: template_pictures(asked.draft, asked.text("table")),
    "costs": lambda asked: figures.costs(asked.draft),
    "sizes": lambda asked: figures.sizes(asked.draft),
    "changes": _changes,
    "simulation": lambda asked: figures.simulation(read_whole(asked.draft), asked.language),
    "pace": lambda asked: figures.pace(read_whole(asked.draft), asked.language),
    "download": _download,
    "open-files": lambda asked: open_files(read_files(asked.sent, asked.studio.uploads), "", asked.studio.uploads),
}
_TAKING_A_FILE: dict[str, Handler] = {
    "files": _add_file,
    "open": lambda asked: open_deck(asked.body, asked.file_name, asked.studio.uploads),
    "printed-in": _printed_in,
    "check": lambda asked: verdict(asked.body, asked.file_name, asked.language),
}
_WITHOUT_THE_CORE = ("emblems", "files/<digest>", "files", "printed-in")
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
    asked = Request(studio, query, read())
    try:
        with nullcontext() if route in _WITHOUT_THE_CORE else _CORE:
            result = _HANDLERS[route](asked)
    except CardgenError as refusal:
        return _json({"problems": presented(refusal.problems, language)}, 422)
    except uploads.NotHeld as lost:
        return _json({"send_again": lost.digests}, 409)
    return result if isinstance(result, Reply) else _json(result)


def _json(value: object, status: int = 200) -> Reply:
    return Reply([json.dumps(value, separators=(",", ":")).encode()], status)
