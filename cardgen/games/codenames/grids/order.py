"""Games that need no cutting: a page for the players, and a card for whoever knows the secret."""

from typing import NamedTuple

from cardgen.core.geometry import Size

PAGES = "grids"
CARDS = "spymasters"
"""The two parts. `Findings.pieces` has what each file shows of them under the same names."""
ON_SCREEN = "screen"
"""Ends the name of the pages that `--screen` adds."""


class GridOrder(NamedTuple):
    page: Size
    margin: float
    """To leave bare inside the page."""
    is_projected: bool
