"""Text with emphasis, icons and bullets, before any font or width is chosen."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

BULLET = "•"


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    is_icon: bool = False
    """The text is then the icon's name."""


class Paragraph(NamedTuple):
    """What lies between two line breaks. One with no spans is an empty line."""

    spans: tuple[Span, ...]
    marker: str = ""
    """A bullet or a number, which hangs before it."""
    depth: int = 0
    """How many steps it is indented."""


RichText = tuple[Paragraph, ...]


def as_typed(text: str) -> RichText:
    return tidied(Paragraph((Span(line),)) for line in text.splitlines())


def tidied(paragraphs: Iterable[Paragraph]) -> RichText:
    """Without spaces at the ends of lines, or empty lines at the ends of the text or after one another."""
    kept: list[Paragraph] = []
    for paragraph in paragraphs:
        spans = _stripped([span if span.is_icon else span._replace(text=_clean(span.text)) for span in paragraph.spans])
        if spans or (kept and kept[-1].spans):
            kept.append(paragraph._replace(spans=spans) if spans else Paragraph(()))
    return tuple(kept if not kept or kept[-1].spans else kept[:-1])


def words_of(text: RichText) -> str:
    """All that is set in type, on one line."""
    lines = ("".join(" " if span.is_icon else span.text for span in paragraph.spans) for paragraph in text)
    return " ".join(" ".join(lines).split())


def icons_in(text: RichText) -> set[str]:
    return {span.text for paragraph in text for span in paragraph.spans if span.is_icon}


def _clean(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\t", " "))


def _stripped(spans: list[Span]) -> tuple[Span, ...]:
    shown = [index for index, span in enumerate(spans) if span.text.strip()]
    if not shown:
        return ()
    spans = spans[shown[0] : shown[-1] + 1]
    spans[0] = spans[0]._replace(text=spans[0].text.lstrip())
    spans[-1] = spans[-1]._replace(text=spans[-1].text.rstrip())
    return tuple(span for span in spans if span.text)
