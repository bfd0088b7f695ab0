"""SVG files, as flat shapes or as pixels. A file is untrusted, and nothing that it names is ever fetched."""

from cardgen.drawing.svg.reading import read_svg

__all__ = ["read_svg"]
