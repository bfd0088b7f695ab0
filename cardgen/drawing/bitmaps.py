"""Opens a picture that is made of pixels, whatever a camera or an editor left in it."""

import io
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from cardgen.core import limits
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.inputs.pictures import HEIF
from cardgen.inputs.sources import Source

if TYPE_CHECKING:
    from PIL.Image import Image

# Named so that Pillow never hands an upload to an outside program, as it would an EPS file.
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_ORIENTATION_TAG = 0x0112
_TURNS = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}
_PILLOW_FAILURES = (OSError, ValueError, SyntaxError, EOFError, LookupError, TypeError, RuntimeError, struct.error)


@contextmanager
def decoding(source: Source) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (*_PILLOW_FAILURES, ImportError):  # the static site has no library for HEIC
        template = msg("This is not a picture that can be read. Save it as JPEG or PNG.")
        raise CardgenError(error("picture", template, Where(source.name))) from None


def _opened(source: Source) -> "Image":
    from PIL import Image

    # Pillow's own ceiling would refuse a 200-megapixel phone photo. Its error comes at twice this figure.
    if Image.MAX_IMAGE_PIXELS:
        Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, limits.IMAGE_PIXELS // 2)
    data, formats = source.read(limits.IMAGE_BYTES), list(FORMATS)
    if HEIF.match(data):
        from pillow_heif import register_heif_opener

        register_heif_opener()
        formats.insert(0, "HEIF")
    try:
        image = Image.open(io.BytesIO(data), formats=formats)
        if image.width * image.height <= limits.IMAGE_PIXELS:
            return image
    except Image.DecompressionBombError:
        pass
    template = msg("The picture has more than {limit} million pixels. Save a smaller copy.")
    raise CardgenError(error("too-many-pixels", template, Where(source.name), limit=limits.IMAGE_PIXELS // 10**6))


def upright_bitmap(source: Source, needed: int) -> "tuple[Image, bytes | None]":
    """The picture in 8 bits, perhaps reduced to no less than `needed` pixels a side, and its colour profile."""
    from PIL import Image

    image = _opened(source)
    image.draft(None, (needed, needed))
    image.load()  # which turns a TIFF upright by itself
    # ImageOps.exif_transpose would write the EXIF data back, and fail on the odd values that cameras leave in it.
    if turn := _TURNS.get(image.getexif().get(_ORIENTATION_TAG, 1)):
        image = image.transpose(Image.Transpose[turn])
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # 16 bits a pixel, which convert() would clip to white
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    elif image.mode == "F":  # from 0 to 1
        image = image.point(lambda value: value * 255).convert("L")
    if image.has_transparency_data:
        image = image.convert("RGBA")
    elif image.mode not in ("RGB", "CMYK", "L"):
        image = image.convert("RGB")
    return image, profile


def in_srgb(image: "Image", profile: bytes | None) -> "Image":
    if profile and image.mode != "L":
        from PIL import ImageCms

        try:
            converted = ImageCms.profileToProfile(
                image, ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB"), outputMode="RGB"
            )
            return converted or image.convert("RGB")
        except (ImageCms.PyCMSError, OSError):
            pass  # a broken profile is no reason to refuse the photo
    return image.convert("RGB")
