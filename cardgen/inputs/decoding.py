"""Bytes to text, in whatever encoding the file was saved."""

import re

from cardgen.core.bundled import is_bundled
from cardgen.core.problems import CardgenError, Problem, Where, error, msg, warning

_CERTAIN = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")
_UNICODE = (*_CERTAIN, "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")  # these four have no byte-order mark
# A deck may have only a letter or two to go by, and each further candidate makes a wrong guess likelier.
_OF_DECKS = ("cp1252", "cp1250", "cp1251", "cp1256", "gb18030")
_OF_LISTS = (*_OF_DECKS, "cp1253", "cp1254", "cp1255", "cp874", "cp932", "cp949", "big5hkscs")


def decode(data: bytes, file: str, encoding: str | None = None, is_deck: bool = False) -> tuple[str, list[Problem]]:
    """The text with `\\n` line ends, and a warning when the encoding had to be guessed."""
    codec = "utf-8" if is_bundled(file) else _detected(data, file, encoding, _OF_DECKS if is_deck else _OF_LISTS)
    try:
        text = data.decode(codec)
    except UnicodeError as failure:
        line = data[: getattr(failure, "start", 0)].count(b"\n") + 1
        template = msg(
            "The text is not valid {encoding}. Save the file as UTF-8, or name its encoding with --encoding.",
            name="wrong-encoding",
        )
        raise CardgenError(error("wrong-encoding", template, Where(file, line), encoding=codec)) from None
    # Some programs write CR CR LF, and DOS ended files with Ctrl-Z.
    text = re.sub("\r\r\n|\r\n?", "\n", text).lstrip("\ufeff").removesuffix("\x1a")
    return text, [] if encoding or codec in _CERTAIN else [_guessed(text, codec, file, is_deck)]


def _detected(data: bytes, file: str, named: str | None, guesses: tuple[str, ...]) -> str:
    """One --encoding serves every source of a command, so it is a candidate beside Unicode and not an order."""
    from chardet import EncodingEra
    from chardet.pipeline.orchestrator import _run_pipeline_core
    from chardet.registry import lookup_encoding

    known = lookup_encoding("cp1252" if named.lower() == "ansi" else named) if named else None
    if named and not known:
        template = msg(
            "'{typed}' is not an encoding. Use one such as utf-8, utf-16, windows-1252, windows-1251 or shift_jis."
        )
        raise CardgenError(error("unknown-encoding", template, Where(file, field="encoding"), typed=named[:60]))
    # `chardet.detect` goes on to name the text's language, and loading its models for that is a third of a short run.
    best, *_ = _run_pipeline_core(
        data.removesuffix(b"\x1a"),
        EncodingEra.ALL,
        max_bytes=len(data) + 1,
        include_encodings=frozenset((*_UNICODE, *([known] if known else guesses))),
        no_match_encoding=known,
    )
    if codec := best.encoding or known:
        return codec
    template = msg(
        "This is not a text file. Save it as plain text in UTF-8, or name its encoding with --encoding.",
        name="not-text",
    )
    raise CardgenError(error("not-text", template, Where(file)))


def _guessed(text: str, codec: str, file: str, is_deck: bool) -> Problem:
    """Shows the line with the most different letters that a wrong guess would change."""
    lines = text.split("\n")
    line = max(lines, key=lambda line: len(set(re.findall("[^\0-\x7f]", line))))
    start = max(0, len(re.split("[^\0-\x7f]", line, maxsplit=1)[0]) - 20)
    template = msg(
        "The file is not UTF-8, so it was read as {encoding}, which gives '{text}'. "
        "If that is wrong, save it as UTF-8 or use --encoding.",
        name="encoding",
    )
    if is_deck:
        template = msg(
            "The file is not UTF-8, so it was read as {encoding}, which gives '{text}'. "
            "If that is wrong, save it as UTF-8.",
            name="deck-encoding",
        )
    values = {"encoding": codec.replace("cp125", "windows-125"), "text": line[start : start + 60].strip()}
    return warning("encoding", template, Where(file, lines.index(line) + 1), **values)
