"""For Tabletop Simulator: images, and one saved object that lays the game out. docs/export.md cites the format."""

from cardgen.export.tts.saving import export_tts

__all__ = ["export_tts"]
