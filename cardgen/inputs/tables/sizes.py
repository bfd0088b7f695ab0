"""The limits on a table's size."""

from cardgen.core import limits
from cardgen.core.problems import CardgenError, Where, error, msg


def check_count(count: int, where: Where, spare: int = 0) -> None:
    """Refuses too long a list. `spare` allows for titles and comments among lines that are not sorted out yet."""
    if count > limits.WORDS + spare:
        template = msg("The list has more than the limit of {limit} words. Split it.")
        raise CardgenError(error("too-many-words", template, Where(where.file), limit=limits.WORDS))


def check_cells(count: int, where: Where) -> None:
    if count > limits.SPREADSHEET_CELLS:
        template = msg("The table has more than the limit of {limit} cells. Copy the words into a new file.")
        raise CardgenError(error("too-many-cells", template, where, limit=limits.SPREADSHEET_CELLS))
