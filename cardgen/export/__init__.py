"""A whole game as images: for a print shop, or for Tabletop Simulator."""

from cardgen.export.folder import export_game

__all__ = ["export_game"]
