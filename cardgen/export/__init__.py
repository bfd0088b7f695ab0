"""A whole game as images: for a print shop, a Cricut or Tabletop Simulator."""

from cardgen.export.folder import OrderFiles, export_game, order_files

__all__ = ["OrderFiles", "export_game", "order_files"]
