"""The objects of a PDF as bytes, which PDFium does not show. They serve only to tell that two things are the same.

Only a file that is laid out as cardgen writes it can be read. Any other is checked without this shortcut.
"""

import re
import zlib
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from typing import NamedTuple

_MOST_CONTENT = 20_000_000
_REFERENCE = re.compile(rb"(\d+)\s+0\s+R\b")
_NAMED = re.compile(rb"/(\w+)\s+(\d+)\s+0\s+R\b")
_NAME = re.compile(rb"/([\w.-]+)")
_TABLE = re.compile(rb"xref\s+0 \d+\s+0{10} 65535 f\s+((?:\d{10} 00000 n\s+)+)trailer(.*)startxref", re.DOTALL)
_PAGE_NAMES = {b"Type", b"Page", b"Parent", b"Contents", b"Resources", b"MediaBox", b"TrimBox", b"BleedBox", b"Rotate"}
_IMPRINT = re.compile(rb"/Properties <</imprint<</imprint (\d+)>>>>")
_RESOURCES = re.compile(rb"\s*<<(?:\s*/(?:Font|XObject)\s*(?:\d+ 0 R|<<(?:\s*/\w+\s+\d+\s+0\s+R)*\s*>>))*\s*>>\s*")
FAILURES = (LookupError, ValueError, TypeError, RecursionError, zlib.error)
"""What reading any other file raises."""


class PlainPage(NamedTuple):
    operators: bytes
    settings: bytes
    """Its boxes and its rotation."""
    imprint: int | None
    digest_of: Callable[[bytes], bytes]
    """Of some of its operators, and of every font, stamp and photo that they use."""


class PdfObjects:
    def __init__(self, data: bytes) -> None:
        start = int(data[data.rindex(b"startxref") :].split()[1])
        table = _TABLE.match(data, start)
        if not table or re.search(rb"/(Prev|Encrypt|XRefStm)", table[2]):
            raise ValueError
        starts = [int(entry) for entry in table[1].split()[::3]]
        in_order = sorted(starts)
        ends = dict(zip(in_order, [*in_order[1:], start], strict=True))
        self._data, self._spans = data, {number: (at, ends[at]) for number, at in enumerate(starts, 1)}
        self._digests: dict[int, bytes] = {}
        self._resources: dict[int, dict[bytes, int]] = {}
        catalogue = self._head(_entry(table[2], b"Root"))
        tree = self._head(_entry(catalogue, b"Pages"))
        if b"/OCProperties" in catalogue or not set(_NAME.findall(tree)) <= {b"Type", b"Pages", b"Count", b"Kids"}:
            raise ValueError
        self.pages = [int(number) for number in _REFERENCE.findall(tree)]

    def page(self, index: int) -> PlainPage:
        head = self._head(self.pages[index])
        if not set(_NAME.findall(head)) <= _PAGE_NAMES:
            raise ValueError
        about, packed = self._parts(_entry(head, b"Contents"))
        unpacker = zlib.decompressobj()
        operators = unpacker.decompress(packed, _MOST_CONTENT)
        if not unpacker.eof or set(_NAME.findall(about)) != {b"Filter", b"FlateDecode", b"Length"}:
            raise ValueError
        resources, settings = _entry(head, b"Resources"), b" ".join(_REFERENCE.sub(b"", head).split())
        imprint = _IMPRINT.search(self._head(resources))
        digest_of = partial(self._digest_of, self._named(resources))
        return PlainPage(operators, settings, int(imprint[1]) if imprint else None, digest_of)

    def _digest_of(self, known: dict[bytes, int], operators: bytes) -> bytes:
        used = sorted(known.keys() & set(_NAME.findall(operators)))
        return sha256(b"".join([operators, *(self._digest(known[name]) for name in used)])).digest()

    def _named(self, resources: int) -> dict[bytes, int]:
        if resources not in self._resources:
            head = _IMPRINT.sub(b"", self._head(resources))
            if not _RESOURCES.fullmatch(head):
                raise ValueError
            pairs = _NAMED.findall(head)
            for kind, number in list(pairs):
                pairs += _NAMED.findall(self._head(int(number))) if kind in (b"Font", b"XObject") else []
            self._resources[resources] = {name: int(number) for name, number in pairs}
        return self._resources[resources]

    def _digest(self, number: int) -> bytes:
        """The same in any file, whatever numbers its objects have there."""
        if number not in self._digests:
            head, stream = self._parts(number)
            resolved = _REFERENCE.sub(lambda reference: self._digest(int(reference[1])), head)
            self._digests[number] = sha256(resolved + stream).digest()
        return self._digests[number]

    def _head(self, number: int) -> bytes:
        return self._parts(number)[0]

    def _parts(self, number: int) -> tuple[bytes, bytes]:
        """Its dictionary, and its stream if it has one."""
        start, end = self._spans[number]
        label, _, body = self._data[start:end].partition(b"obj")
        if int(label.split()[0]) != number:
            raise ValueError
        head, _, stream = body[: body.rindex(b"endobj")].partition(b"stream\n")
        return head, stream


def _entry(dictionary: bytes, name: bytes) -> int:
    return int(dict(_NAMED.findall(dictionary))[name])
