"""The zipped XML in which .xlsx, .ods and .docx files are kept, measured before it is parsed."""

import zipfile
from collections.abc import Iterator
from contextlib import suppress
from xml.parsers import expat

from cardgen.core import limits
from cardgen.core.problems import CardgenError, Where, error, msg

_MOST_PARTS = 2_000


def damaged(where: Where) -> CardgenError:
    return CardgenError(error("damaged", msg("The file is damaged or incomplete. Open it and save it again."), where))


def check_unpacked(parts: list[zipfile.ZipInfo], where: Where) -> None:
    # zipfile never unpacks more than a part declares.
    if sum(part.file_size for part in parts) > limits.SPREADSHEET_BYTES or len(parts) > _MOST_PARTS:
        template = msg("The file unpacks to more than the limit of {size} MB. Copy the words into a new file.")
        raise CardgenError(error("too-large", template, where, size=limits.SPREADSHEET_BYTES // limits.MEGABYTE))
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise damaged(where)


def chunks(archive: zipfile.ZipFile, part: zipfile.ZipInfo, where: Where) -> Iterator[bytes]:
    """The part, a megabyte at a time. No office program declares entities, which could expand without bound."""

    def refuse(*_: object) -> None:
        raise damaged(where)

    def stop(*_: object) -> None:
        raise expat.ExpatError

    prologue = expat.ParserCreate()
    prologue.EntityDeclHandler = refuse
    prologue.StartElementHandler = stop
    with archive.open(part) as stream:
        while chunk := stream.read(limits.MEGABYTE):
            # Once stopped, at the first element or by a part that is not XML, the parser reads no more.
            with suppress(expat.ExpatError):
                if not prologue.ErrorCode and "media/" not in part.filename:
                    prologue.Parse(chunk)
            yield chunk


def xml_part(archive: zipfile.ZipFile, name: str, where: Where) -> bytes:
    part = archive.getinfo(name)
    check_unpacked([part], where)
    return b"".join(chunks(archive, part, where))


def local(name: str) -> str:
    """A tag or an attribute without its namespace, which differs from one edition of a format to the next."""
    return name.rpartition("}")[2]
