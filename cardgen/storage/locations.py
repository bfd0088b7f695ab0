"""What the files of a run are called, and where they go."""

import os
from pathlib import Path

from cardgen.core.options import Options
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.pieces.game import Game

OUTPUT = Path("output")
COMPLETE = "complete.pdf"
PRECUT = "pre-cut.pdf"
REPRINT = "reprint.pdf"
PRECUT_REPRINT = f"reprint-{PRECUT}"
CUTS = "-cuts"
CALIBRATION_SHEET = "calibration.pdf"


def file_name(game: Game, part: str) -> str:
    return f"{game.file_stems.get(part, part)}.pdf"


def reprint_path(pdf: Path) -> Path:
    return pdf.with_name(f"{pdf.stem}-{REPRINT}")


def cuts_folder(pdf: Path) -> Path:
    return pdf.with_name(pdf.stem + CUTS)


def pdf_path(output: Path | None, usual: str) -> Path:
    """Where -o puts a PDF: in that file, or under its usual name in that folder."""
    if output is None:
        return OUTPUT / usual
    if str(output) == "-":
        raise CardgenError(
            error("cannot-write", msg("A PDF cannot go to standard output. Name a file with -o."), Where())
        )
    try:
        if output.is_dir():
            return output / usual
        return output if output.suffix or output.exists() else output.with_suffix(".pdf")
    except OSError:  # a name too long, which writing will report
        return output


def folder_for(deck_name: str, options: Options, output: Path | None, suffix: str = "") -> Path:
    language = f"-{options.lang}" if options.lang not in (None, "en") else ""
    return output or OUTPUT / f"{deck_name}{language}{suffix}"


def path_from(folder: Path, file: str) -> str:
    """How a deck in the folder names the file."""
    # Through links, since that is how the system will follow each "..".
    path = os.path.realpath(file)
    try:
        return Path(os.path.relpath(path, os.path.realpath(folder))).as_posix()
    except ValueError:  # on another drive
        return Path(path).as_posix()
