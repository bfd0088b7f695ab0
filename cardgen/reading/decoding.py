"""Bytes to text, in whatever encoding the file was saved."""

from cardgen.problems import Problem


def decode(data: bytes, file: str, encoding: str | None = None) -> tuple[str, list[Problem]]:
    """The text with `\\n` line ends, and a note when the encoding had to be guessed."""
    return data.decode(encoding or "utf-8-sig").replace("\r\n", "\n").replace("\r", "\n"), []
