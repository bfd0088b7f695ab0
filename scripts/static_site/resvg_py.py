"""Stands in on the site for resvg-py, which has no wheel for Pyodide, over resvg's own build for browsers."""

import re
from pathlib import Path

from pyodide.ffi import JsException, to_js  # type: ignore[import-not-found]
from resvg_wasm import Resvg  # type: ignore[import-not-found]


def svg_to_bytes(svg_string: str, width: int, dpi: int, font_dirs: list[str], font_family: str, **_: object) -> bytes:
    """The PNG fits a square of `width` pixels."""
    # Reading a font fetches it, and they are large.
    files = sorted(Path(font_dirs[0]).glob("*.tt[fc]")) if re.search("[<:]text", svg_string) else []
    fonts = {"fontBuffers": [file.read_bytes() for file in files], "defaultFontFamily": font_family}
    try:
        measured = Resvg.new(svg_string, to_js({"dpi": dpi}))
        fit = {"mode": "width" if measured.width >= measured.height else "height", "value": width}
        drawing = Resvg.new(svg_string, to_js({"dpi": dpi, "font": fonts, "fitTo": fit}))
        image = drawing.render()
    except JsException as failure:
        raise ValueError(str(failure)) from None
    png: bytes = image.asPng().to_bytes()
    for held in (measured, drawing, image):
        held.free()
    return png
