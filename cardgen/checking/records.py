"""Finds the record in a PDF, and the game that it belongs to."""

import ctypes
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from typing import Any

import pypdfium2.raw as pdfium
from pypdfium2 import PdfiumError

from cardgen.checking.rendering import opened
from cardgen.core import limits
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.games import GAMES, game_named
from cardgen.pieces import record
from cardgen.pieces.claims import COMMON_KINDS, require
from cardgen.pieces.game import Game
from cardgen.pieces.inspection import Inspector
from cardgen.pieces.record import Record

_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, RuntimeError, OverflowError)


@contextmanager
def opened_or_refused(data: bytes, file: str) -> Iterator[Any]:
    """As `opened`, for a PDF that may be damaged."""
    try:
        with opened(data) as document:
            yield document
    except PdfiumError:
        template = msg("This PDF cannot be opened: it is damaged or locked. Make it again.")
        raise CardgenError(error("damaged", template, Where(file))) from None


def read_record(document: Any, file: str) -> dict[str, Any]:
    """The record as it was written. Raises CardgenError if there is none, or it is not a record."""
    attached = _attached(document, file)
    try:
        contents: dict[str, Any] = json.loads(attached)
        is_newer = contents["format"] > record.FORMAT
    except _DAMAGE:
        raise _damaged(file) from None
    if is_newer:
        raise CardgenError(
            error("format", msg("A newer cardgen made this PDF. Upgrade cardgen to read it."), Where(file))
        )
    return contents


def record_digest(document: Any, file: str) -> str:
    """It outlasts saving the PDF again."""
    return sha256(_attached(document, file)).hexdigest()


def _attached(document: Any, file: str) -> bytes:
    attachments = (document.get_attachment(index) for index in range(min(document.count_attachments(), 100)))
    found = next((one for one in attachments if one.get_name() == record.ATTACHMENT), None)
    if found is None:
        template = msg("This PDF has no cardgen record, so it cannot be checked. Check the file as cardgen wrote it.")
        raise CardgenError(error("not-ours", template, Where(file)))
    try:
        length = ctypes.c_ulong()
        pdfium.FPDFAttachment_GetFile(found.raw, None, 0, length)
        require(length.value <= limits.PDF_RECORD_BYTES)
        return bytes(found.get_data())
    except _DAMAGE:
        raise _damaged(file) from None


def game_of(contents: Mapping[str, Any]) -> Game | None:
    """A record from 1.0.0 does not name it."""
    if "game" in contents:
        return game_named(contents["game"])
    return next((game for game in map(game_named, GAMES) if game.recognises(contents)), None)


def inspector_for(document: Any, file: str) -> Inspector:
    """It holds the record."""
    contents = read_record(document, file)
    try:
        game = game_of(contents)
        kind = game.inspector() if game else Inspector
        return kind(Record.read(contents, [*COMMON_KINDS, *kind.kinds]))
    except _DAMAGE:
        raise _damaged(file) from None


def _damaged(file: str) -> CardgenError:
    return CardgenError(
        error("damaged", msg("The cardgen record in this PDF is damaged. Make the PDF again."), Where(file))
    )
