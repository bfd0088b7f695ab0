"""Print-ready homemade board games.

The names in `__all__` are the whole public API; docs/api.md describes them. Every submodule is private.
"""

from cardgen.version import VERSION as __version__

TYPE_CHECKING = False  # importing `typing` would come before the command line is ready for Ctrl-C

if TYPE_CHECKING:
    from cardgen.api import (
        CardgenError,
        Deck,
        FileReport,
        Key,
        Problem,
        Report,
        Result,
        Simulation,
        bingo,
        build,
        cards,
        check,
        generate_keys,
        grids,
        load_deck,
        simulate,
    )

__all__ = [
    "CardgenError",
    "Deck",
    "FileReport",
    "Key",
    "Problem",
    "Report",
    "Result",
    "Simulation",
    "__version__",
    "bingo",
    "build",
    "cards",
    "check",
    "generate_keys",
    "grids",
    "load_deck",
    "simulate",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # Loaded on first use, so that the command line does not pay for it.
        if name not in __all__:
            raise AttributeError(f"module 'cardgen' has no attribute {name!r}")
        from cardgen import api

        return getattr(api, name)
