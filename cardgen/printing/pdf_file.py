"""The PDF file itself. This is the only module that touches reportlab, whose internals it needs for Type 3 fonts."""

import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NewType

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFDocument, PDFObject

from cardgen.core.geometry import POINTS_PER_MM, Box, Size
from cardgen.drawing.photos import Photo
from cardgen.pieces.record import IMPRINT
from cardgen.printing.glyphs import Subset
from cardgen.printing.pdf_pen import Stamp, Stock, traced
from cardgen.typesetting.fonts import Font, Metrics, Shape
from cardgen.version import VERSION

_COMPRESSION = 4  # nearly as small as the default level, in half the time
_FORM_REACH = 30_000  # a form clips to its box, and a drawing may be in small units
_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}


Contents = NewType("Contents", bytes)
"""What is drawn on a page. It is compressed, so that a long document is never held in memory as text."""


def page_contents(size: Size, operators: Sequence[str], is_packed: bool = True) -> Contents:
    to_millimetres = f"q {POINTS_PER_MM:.7f} 0 0 {-POINTS_PER_MM:.7f} 0 {size.height * POINTS_PER_MM:.4f} cm"
    text = "\n".join([to_millimetres, *operators, "Q\n"]).encode("ascii")
    return Contents((_stream(text) if is_packed else _packed_stream(text, {})).data)


class PdfFile:
    """reportlab numbers the objects and frames the file. Its canvas would only slow down the start."""

    def __init__(self, title: str, language: str, sides: str, is_packed: bool = True) -> None:
        self._is_packed = is_packed
        self._procedures: dict[tuple[Font, Shape], str] = {}
        self._bookmarks: list[tuple[str, str]] = []
        self._checksum = 0
        document: Any = PDFDocument(invariant=1, lang=language, pdfVersion=(1, 7))
        self._document = document
        self._resources = PDFDictionary({})
        self._of_every_page = {"Parent": self._link(self._document.Pages), "Resources": self._link(self._resources)}
        about = self._document.info
        about.title, about.creator, about.author, about.subject = title, f"cardgen {VERSION}", "", ""
        about.digest(self._document.signature)
        preferences = f"<</PrintScaling/None/DisplayDocTitle true/Duplex/{_DUPLEX.get(sides, 'Simplex')}>>"
        self._document.Catalog.ViewerPreferences = preferences

    def add_page(self, size: Size, contents: Contents, trim: Box | None = None, bookmarks: Sequence[str] = ()) -> None:
        boxes = {"MediaBox": _in_points(0, 0, *size)}
        if trim:
            edges = (trim.x, size.height - trim.bottom, trim.right, size.height - trim.y)
            boxes |= {"TrimBox": _in_points(*edges), "BleedBox": boxes["MediaBox"]}
        entries = {"Type": "/Page", **self._of_every_page, **boxes, "Contents": self._link(_Written(contents))}
        page = _Written(_dictionary(entries).encode())
        self._document.addPage(page)
        self._checksum = zlib.crc32(contents, self._checksum)
        self._bookmarks += [(title, self._link(page)) for title in bookmarks]

    def imprint(self, stocks: Iterable[Stock]) -> int:
        """Marks the pages as this file's. The mark is among their resources, which go with a page that is moved."""
        number = self._checksum
        for stock in stocks:
            letters = [(one.font.metrics(shape), text) for one in stock.glyphs.subsets for shape, text in one.glyphs]
            drawings = [stamp.operators for stamp in stock.stamps.values()]
            for data in (repr(letters).encode(), "".join(drawings).encode(), *(photo.data for photo in stock.photos)):
                number = zlib.crc32(data, number)
        number >>= 1  # a PDF's integers are signed
        self._resources.dict["Properties"] = f"<</{IMPRINT}<</{IMPRINT} {number}>>>>"
        return number

    def finish(self, stocks: Iterable[Stock], attachment: tuple[str, bytes] | None = None) -> bytes:
        """`stocks` are those of the pens that drew the pages."""
        fonts: dict[str, str] = {}
        objects: dict[str, str] = {}
        for stock in stocks:
            fonts |= {subset.name: self._font(subset) for subset in stock.glyphs.subsets}
            objects |= {name: self._photo(photo) for photo, name in stock.photos.items()}
            for stamp in stock.stamps.values():  # inner stamps come before those that use them
                if stamp.operators:
                    objects[stamp.name] = self._link(_form(stamp, fonts, objects, self._is_packed))
        self._resources.dict.update(Font=_dictionary(fonts), XObject=_dictionary(objects))
        if attachment:
            self._attach(*attachment)
        self._document.Catalog.Outlines = self._outline() if self._bookmarks else None
        data: bytes = self._document.format()
        return data

    def _outline(self) -> "_Written":
        """Its items link to each other, so all are numbered before any is written."""
        root, *items = (_Written(b"") for _ in range(len(self._bookmarks) + 1))
        parent, links = self._link(root), [self._link(item) for item in items]
        for index, (title, page) in enumerate(self._bookmarks):
            entries = {"Title": f"<feff{title.encode('utf-16-be').hex()}>", "Parent": parent, "Dest": f"[{page}/Fit]"}
            entries |= {
                key: links[at] for key, at in (("Prev", index - 1), ("Next", index + 1)) if 0 <= at < len(links)
            }
            items[index].data = _dictionary(entries).encode()
        root.data = _dictionary(
            {"Type": "/Outlines", "Count": len(links), "First": links[0], "Last": links[-1]}
        ).encode()
        self._document.Catalog.showOutline()
        return root

    def _refer(self, thing: object) -> Any:
        return self._document.Reference(thing)

    def _attach(self, name: str, data: bytes) -> None:
        self._document.signature.update(data)  # so that the file's ID follows its contents
        contents = PDFDictionary({"F": _stream(data, Type="/EmbeddedFile")})
        entry = PDFDictionary({"Type": "/Filespec", "F": f"({name})", "UF": f"({name})", "EF": contents})
        files = PDFDictionary({"Names": PDFArray([f"({name})", self._refer(entry)])})
        self._document.Catalog.Names = PDFDictionary({"EmbeddedFiles": files})

    def _link(self, thing: object) -> str:
        link: bytes = self._refer(thing).format(self._document)
        return link.decode()

    def _photo(self, photo: Photo) -> str:
        mask = self._link(_stream(photo.mask, **_image_entries(photo, grey=True))) if photo.mask else None
        return self._link(_image(photo, mask))

    def _procedure(self, font: Font, shape: Shape) -> str:
        """Stored once, however many subsets show it."""
        if (font, shape) not in self._procedures:
            self._procedures[font, shape] = self._link(_Written(_glyph_stream(font, shape)))
        return self._procedures[font, shape]

    def _font(self, subset: Subset) -> str:
        metrics = [subset.font.metrics(shape) for shape, _ in subset.glyphs]
        procedures = {f"g{code}": self._procedure(subset.font, shape) for code, (shape, _) in enumerate(subset.glyphs)}
        # Poppler guesses a Type 3 font's size from its "m", and splits a word whose fonts seem to differ in size.
        metrics.append(Metrics(600, 0, 0, 0, 0))
        procedures["m"] = self._link(_text_stream("600 0 0 0 0 0 d1"))
        _, lefts, bottoms, rights, tops = zip(*metrics, strict=True)
        entries = {
            "Type": "/Font",
            "Subtype": "/Type3",
            "Name": f"/{subset.name}",
            "FontMatrix": "[.001 0 0 .001 0 0]",
            "FontBBox": f"[{min(lefts) - 1} {min(bottoms) - 1} {max(rights) + 1} {max(tops) + 1}]",
            "FirstChar": 0,
            "LastChar": len(metrics) - 1,
            "Widths": f"[{' '.join(str(one.advance) for one in metrics)}]",
            "Encoding": f"<</Type/Encoding/Differences[0/{'/'.join(procedures)}]>>",
            "CharProcs": _dictionary(procedures),
            "Resources": "<<>>",
            "ToUnicode": self._link(_Written(_to_unicode(tuple(meaning for _, meaning in subset.glyphs)))),
        }
        return self._link(_Written(_dictionary(entries).encode()))


class _Written(PDFObject):
    """An object that is already bytes. reportlab is slow to write out thousands of small ones."""

    __RefOnly__ = 1

    def __init__(self, data: bytes) -> None:
        self.data = data

    def format(self, document: object) -> bytes:
        return self.data


def _dictionary(entries: Mapping[str, object]) -> str:
    return f"<<{' '.join(f'/{key} {value}' for key, value in entries.items())}>>"


def _in_points(*lengths: float) -> str:
    return f"[{' '.join(f'{length * POINTS_PER_MM:.4f}' for length in lengths)}]"


def _stream(data: bytes, **entries: object) -> _Written:
    return _packed_stream(zlib.compress(data, _COMPRESSION), {"Filter": "/FlateDecode", **entries})


def _packed_stream(packed: bytes, entries: Mapping[str, object]) -> _Written:
    about = _dictionary({**entries, "Length": len(packed)})
    return _Written(b"%b\nstream\n%b\nendstream\n" % (about.encode(), packed))


def _text_stream(text: str, **entries: object) -> _Written:
    return _packed_stream(_packed(text), {"Filter": "/FlateDecode", **entries})


@lru_cache(maxsize=1024)  # each stamp of a set is in two of its files
def _packed(operators: str) -> bytes:
    return zlib.compress(operators.encode("ascii"), _COMPRESSION)


@lru_cache(maxsize=1024)  # the files of a set share most of their letters
def _glyph_stream(font: Font, shape: Shape) -> bytes:
    advance, left, bottom, right, top = font.metrics(shape)
    text = f"{advance} 0 {left - 1} {bottom - 1} {right + 1} {top + 1} d1 {_painting(font, shape)}"
    return _stream(text.encode("ascii")).data


def _form(stamp: Stamp, fonts: Mapping[str, str], objects: Mapping[str, str], is_packed: bool) -> _Written:
    own_fonts = {name: fonts[name] for name in re.findall(r"/(F[0-9]+) 1 Tf", stamp.operators)}
    inner = {name: objects[name] for name in sorted(stamp.uses)}
    resources = _dictionary({"Font": _dictionary(own_fonts), "XObject": _dictionary(inner)})
    box = f"[{-_FORM_REACH} {-_FORM_REACH} {_FORM_REACH} {_FORM_REACH}]"
    entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": box, "Resources": resources}
    return _text_stream(stamp.operators, **entries) if is_packed else _packed_stream(stamp.operators.encode(), entries)


def _painting(font: Font, shape: Shape) -> str:
    if isinstance(shape, int):
        return f"{traced(outline, 0)}f" if (outline := font.outline(shape)) else ""
    return " ".join(f"q 1 0 0 1 {x} {y} cm {_painting(font, glyph)} Q" for glyph, x, y in shape)


def _image(photo: Photo, mask: str | None) -> _Written:
    entries = _image_entries(photo, photo.grey)
    if mask:
        return _stream(photo.data, **entries, SMask=mask)
    return _packed_stream(photo.data, {**entries, "Filter": "/DCTDecode"})


def _image_entries(photo: Photo, grey: bool) -> dict[str, object]:
    size = {"Width": photo.width, "Height": photo.height, "BitsPerComponent": 8}
    return {"Type": "/XObject", "Subtype": "/Image", **size, "ColorSpace": "/DeviceGray" if grey else "/DeviceRGB"}


@lru_cache(maxsize=64)
def _to_unicode(by_code: tuple[str, ...]) -> bytes:
    meanings = (meaning or "\u200b" for meaning in by_code)
    pairs = [f"<{code:02x}><{meaning.encode('utf-16-be').hex()}>" for code, meaning in enumerate(meanings)]
    batches = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
    text = "\n".join(
        [
            "/CIDInit/ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def",
            "/CMapName/Adobe-Identity-UCS def/CMapType 2 def",
            "1 begincodespacerange <00><ff> endcodespacerange",
            *(f"{len(batch)} beginbfchar {' '.join(batch)} endbfchar" for batch in batches),
            "endcmap CMapName currentdict/CMap defineresource pop end end",
        ]
    )
    return _stream(text.encode("ascii")).data
