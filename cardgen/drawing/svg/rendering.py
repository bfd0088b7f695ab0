"""Any SVG as pixels, by resvg. It is handed only a copy that names no other file, and only the bundled fonts."""

import base64
import io
import marshal
import re
import subprocess
import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any
from xml.etree import ElementTree

from cardgen.core import limits
from cardgen.core.bundled import FONTS
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.drawing.bitmaps import decoding, in_srgb, upright_bitmap
from cardgen.drawing.svg.elements import SVG, not_alone, not_svg, too_intricate
from cardgen.drawing.svg.styles import for_print
from cardgen.inputs.pictures import is_svg
from cardgen.inputs.sources import Source, in_memory

if TYPE_CHECKING:
    from PIL.Image import Image

_EMBEDDED = re.compile(r"data:[\w/+.-]*(?:;[\w=-]+)*;base64,")
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_LETTERING = {
    "skip_system_fonts": True,
    "font_dirs": [str(FONTS)],
    **{f"{kind}_family": "Fira Sans Condensed" for kind in _FAMILIES},
}
# In a process of its own, because an absurd number in a filter or a pattern makes it abort, or run for hours.
_RENDER = """import marshal, sys, resvg_py
sys.stdout.buffer.write(resvg_py.svg_to_bytes(**marshal.load(sys.stdin.buffer)))"""


def render_svg(source: Source, pixels: int) -> "Image":
    """In RGBA, with `pixels` along its longer side."""
    from PIL import Image

    where = Where(source.name)
    text = _standing_alone(source, pixels)
    request = {"svg_string": text, "width": pixels, "height": pixels, "dpi": 96, **_LETTERING}
    try:
        png = _rendered(request)
    except (subprocess.SubprocessError, ValueError):
        template = msg("This SVG cannot be drawn, or not within {limit} seconds. Save it as a PNG.")
        raise CardgenError(error("svg", template, where, limit=limits.SVG_SECONDS)) from None
    return Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA")


def _rendered(request: Mapping[str, Any]) -> bytes:
    if sys.platform == "emscripten":  # a browser has no processes, but its worker can be stopped
        import resvg_py

        return resvg_py.svg_to_bytes(**request)
    command, asked = [sys.executable, "-P", "-c", _RENDER], marshal.dumps(dict(request))
    return subprocess.run(command, input=asked, capture_output=True, check=True, timeout=limits.SVG_SECONDS).stdout


def _standing_alone(source: Source, pixels: int) -> str:
    """Written out afresh, so that the renderer sees just what was looked over, with no entity left to expand."""
    where = Where(source.name)
    try:
        root = ElementTree.fromstring(source.read(limits.SVG_BYTES).lstrip())
    except ElementTree.ParseError as slip:
        raise not_svg(Where(source.name, slip.position[0])) from None
    except (ValueError, LookupError):
        raise not_svg(where) from None
    if root.tag == "svg":
        root.set("xmlns", SVG)
    elif root.tag != f"{{{SVG}}}svg":
        raise not_svg(where)
    level = [root]
    for _ in range(limits.SVG_NESTING):
        level = [child for element in level for child in element]
    if level:
        raise too_intricate(where)
    for element in root.iter():
        tag = element.tag.rpartition("}")[2]
        if tag == "style":
            element.text = for_print(element.text or "")
        for name, value in element.items():
            if name.rpartition("}")[2] == "href" and tag in ("image", "feImage", "use"):
                element.set(name, _within(value.strip(), tag, source, pixels))
    return ElementTree.tostring(root, "unicode")


def _within(link: str, tag: str, source: Source, pixels: int) -> str:
    """An embedded picture is read as any other is, within the same limits, and put back as a PNG."""
    if re.fullmatch(r"#[^/\\]*", link) and tag != "image":
        return link
    if not (start := _EMBEDDED.match(link)):
        raise not_alone(Where(source.name))
    with decoding(source):
        inner = in_memory(source.name, base64.b64decode(link[start.end() :] + "=="))
        image, profile = (render_svg(inner, pixels), None) if is_svg(inner) else upright_bitmap(inner, pixels)
        (image if image.mode == "RGBA" else in_srgb(image, profile)).save(png := io.BytesIO(), "PNG", compress_level=1)
    return "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()
