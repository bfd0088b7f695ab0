"""Games that need no cutting: a page for the players, and a card for whoever knows the secret."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from cardgen.core.geometry import Size
from cardgen.inputs.sources import Source

PAGES = "grids"
CARDS = "spymasters"
"""The two parts. `Findings.pieces` has what each file shows of them under the same names."""


class GridOrder(NamedTuple):
    page: Size
    margin: float
    """To leave bare inside the page."""
    is_projected: bool
    kept: Mapping[str, object]
    """Entries for the key file that any deck may have, such as its title."""
    path_of: Callable[[Source], str]
    """How the key file is to name another file."""
