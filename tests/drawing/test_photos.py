import io
import random
import struct
import zlib
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageCms

from cardgen.core.geometry import Size
from cardgen.core.problems import CardgenError
from cardgen.drawing.bitmaps import FORMATS
from cardgen.drawing.photos import load_photo
from cardgen.inputs.pictures import Picture
from cardgen.inputs.sources import in_memory
from tests.support.looking import picture
from tests.support.making import errors_in
from tests.support.tools import run_tool

INCH = Size(25.4, 25.4)
RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def prepared(data, ink="colour", frame=INCH):
    photo, problems = load_photo(Picture(in_memory("photo", data)), frame, ink)
    return Image.open(io.BytesIO(photo.data)), problems


def near(colour):
    return pytest.approx(colour, abs=8)


def red_top_left(size=(400, 400)):
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0] // 2, size[1] // 2))
    return image


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP"])
@pytest.mark.parametrize(("orientation", "red_at"), list(enumerate([(0, 0), (1, 0), (1, 1), (0, 1)] * 2, 1)))
def test_photos_stand_as_the_camera_meant(kind, orientation, red_at):
    exif = Image.Exif()
    exif[0x0112] = orientation
    image, _ = prepared(saved(red_top_left((400, 320)), kind, exif=exif))
    assert image.getpixel([75 + 150 * half for half in red_at]) == near(RED)
    assert not image.getexif()


@pytest.mark.parametrize(
    ("mode", "value", "kind", "options", "printed"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", {}, WHITE),
        ("RGBA", (255, 0, 0, 128), "PNG", {}, (255, 127, 127)),
        ("LA", (0, 0), "PNG", {}, WHITE),
        ("P", 0, "GIF", {"transparency": 0}, WHITE),
        ("RGB", RED, "PNG", {"transparency": RED}, WHITE),
        ("CMYK", (0, 255, 255, 0), "JPEG", {}, RED),
        ("CMYK", (255, 255, 0, 0), "TIFF", {}, BLUE),
        ("I;16", 0x8000, "PNG", {}, (128, 128, 128)),
        ("I;16", 0, "PNG", {"transparency": 0}, WHITE),
        ("I;16B", 0x4040, "TIFF", {}, (64, 64, 64)),
        ("F", 0.5, "TIFF", {}, (128, 128, 128)),
        ("LAB", (255, 128, 128), "TIFF", {}, WHITE),
        ("1", 0, "BMP", {}, (0, 0, 0)),
        ("RGB", RED, "JPEG", {"icc_profile": b"broken"}, RED),
        ("RGB", RED, "PNG", {"icc_profile": ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()}, RED),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_kind_of_pixel_prints_as_it_looks_on_white(mode, value, kind, options, printed):
    image, problems = prepared(saved(Image.new(mode, (300, 300), value), kind, **options))
    assert (image.getpixel((150, 150)), problems) == (near(printed), [])


def test_an_odd_value_in_the_exif_data_does_no_harm():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x011A: 72.0})
    # The resolution, a fraction, becomes the camera's maker, which should be text.
    data = saved(red_top_left(), "JPEG", exif=exif.tobytes().replace(b"\x01\x1a", b"\x01\x0f"))
    assert prepared(data)[0].getpixel((225, 75)) == near(RED)


def test_a_huge_photo_is_cropped_about_its_middle_and_brought_down_to_300_dpi():
    huge = Image.new("L", (9000, 5000))
    huge.paste(255, (1900, 0, 7100, 5000))
    image, _ = prepared(saved(huge, "JPEG"))
    assert image.size == (300, 300)
    assert image.convert("L").getextrema()[0] > 240


@pytest.mark.parametrize(("size", "dpi"), [((1, 1), 1), ((100, 4000), 100), ((149, 149), 149), ((150, 150), None)])
def test_a_small_photo_is_not_enlarged_and_gets_a_warning(size, dpi):
    image, problems = prepared(saved(Image.new("RGB", size), "PNG"))
    assert image.size == (min(size), min(size))
    assert [problem.values["dpi"] for problem in problems if problem.code != "cropped"] == [dpi] * bool(dpi)


def test_saving_ink_pales_a_photo_and_mono_greys_it():
    data = saved(Image.new("RGB", (300, 300), RED), "PNG")
    assert prepared(data, "low")[0].getpixel((9, 9)) == near((255, 171, 171))
    assert prepared(data, "mono")[0].mode == "L"


@pytest.mark.parametrize("side", [15_000, 60_000])
def test_too_many_pixels_are_refused_before_they_are_unpacked(side):
    data = bytearray(saved(Image.new("1", (1, 1)), "PNG"))
    data[16:24] = struct.pack(">2I", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    with pytest.raises(CardgenError, match="more than 210 million pixels"):
        prepared(bytes(data))


def mangled(kind, seed):
    chance = random.Random(seed)
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "maker", 0x011A: 72.0})
    data = bytearray(saved(red_top_left((24, 16)), kind, exif=exif))
    for _ in range(3):
        data[chance.randrange(min(len(data), 200))] = chance.choice([0, 1, 255, chance.randrange(256)])
    return bytes(data[: chance.choice([None, None, chance.randrange(len(data))])])


@pytest.mark.parametrize("kind", [kind for kind in FORMATS if kind != "AVIF"])
def test_a_damaged_picture_prints_or_is_refused_by_name(kind, monkeypatch):
    monkeypatch.setattr("cardgen.core.limits.IMAGE_PIXELS", 10**6)
    for seed in range(60):
        try:
            prepared(mangled(kind, seed))
        except CardgenError as refusal:
            assert refusal.problems[0].file == "photo"


def test_picture_cards_show_their_photos_upright_at_300_dpi(cardgen):
    Path("photos").mkdir()
    red_top_left((1600, 1200)).save("photos/a.jpg")
    cardgen("pictures", "photos", "--paper", "card", "--bleed", 0, "-o", "cards.pdf")
    data = Path("cards.pdf").read_bytes()
    card = picture(data, scale=1)
    assert [card.getpixel(at) for at in ((20, 20), (47, 20), (20, 47))] == [near(RED), near(BLUE), near(BLUE)]
    with pypdfium2.PdfDocument(data) as document:
        (photo,) = document[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        assert photo.get_metadata().horizontal_dpi == pytest.approx(300, abs=1)
    assert errors_in(data) == []
    run_tool("qpdf", "--check", "cards.pdf")
    run_tool("pdftoppm", "-r", 20, "cards.pdf", "page")
