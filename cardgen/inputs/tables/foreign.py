"""Files that are not text: the office formats that can be read, and what to save the others as."""

import re

from cardgen.core.problems import CardgenError, Problem, Where, error, msg

_PICTURE = rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP|\x00...ftyp|BM....\x00\x00\x00\x00"
_PAGE = rb"(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|\?xml|table|svg)"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
ZIP = b"PK\x03\x04"


def office_kind(data: bytes, file: str) -> str | None:
    """The suffix that an office file's content calls for, or None for text. Any other file is refused."""
    if data.startswith(ZIP):
        # An archive's names are not compressed, and OpenDocument stores its type uncompressed too.
        marks = {b"word/document": "docx", b"xl/workbook.xml": "xlsx", b"opendocument.spreadsheet": "ods"}
        if found := [(data.index(mark), kind) for mark, kind in marks.items() if mark in data]:
            return min(found)[1]
    has_workbook = data.startswith(_OLD_OFFICE) and (_has_stream(data, "Workbook") or _has_stream(data, "Book"))
    if has_workbook and not _has_stream(data, "WordDocument"):
        return "xls"
    if problem := _foreign(data, Where(file)):
        raise CardgenError(problem)
    return None


def _has_stream(data: bytes, name: str) -> bool:
    return f"{name}\0".encode("utf-16-le") in data


def locked(where: Where) -> Problem:
    return error("not-a-word-list", msg("This file has a password. Save a copy without one."), where)


def _foreign(data: bytes, where: Where) -> Problem | None:
    is_zip, is_old_office = data.startswith(ZIP), data.startswith(_OLD_OFFICE)
    if is_old_office and _has_stream(data, "EncryptedPackage"):
        return locked(where)
    if (
        data.startswith(b"{\\rtf")
        or (is_zip and b"opendocument.text" in data)
        or (is_old_office and _has_stream(data, "WordDocument"))
    ):
        template = msg("This kind of document cannot be read. Save it as .docx, or as plain text (.txt).")
        return error("not-a-word-list", template, where)
    if is_old_office or (is_zip and re.search(rb"xl/|\.iwa", data)):
        template = msg("This kind of spreadsheet cannot be read. Save it as .xlsx, .ods or CSV.")
        return error("not-a-word-list", template, where)
    if is_zip or data.startswith((b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a")):
        template = msg("This is an archive or a damaged document. Unpack it, or save the words as .txt, .csv or .xlsx.")
        return error("not-a-word-list", template, where)
    if data.startswith(b"%PDF-"):
        template = msg("This is a PDF. Copy its words into a plain text file (.txt), one on each line.")
        return error("not-a-word-list", template, where)
    if re.match(_PICTURE, data, re.DOTALL):
        template = msg("This is a picture. Type its words into a plain text file (.txt), one on each line.")
        return error("not-a-word-list", template, where)
    if re.match(_PAGE, data, re.IGNORECASE):
        template = msg("This is a web page or XML. Copy its words into a plain text file (.txt), one on each line.")
        return error("not-a-word-list", template, where)
    return None
