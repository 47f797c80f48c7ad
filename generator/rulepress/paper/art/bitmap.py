"""JPEG, PNG and WebP pictures: upright, in RGB, and no larger than they print."""

import warnings
import zlib
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import ExifTags, Image, ImageOps

from rulepress.paper.files import File, UnusableFile

MAX_PIXELS = 80_000_000
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
PRINT_DPI = 300
SPARE = 1.4  # a picture with up to this many times the pixels needed each way is not worth resampling
JPEG_QUALITY = 93


class Bitmap(NamedTuple):
    """`width` and `height` are in pixels, once the picture has been turned upright."""

    file: File
    width: int
    height: int


class Pixels(NamedTuple):
    """One plane of a PDF image."""

    data: bytes
    filter: str
    space: str
    size: tuple[int, int]


def open_image(source: Path | BytesIO) -> Image.Image:
    """Reads only the header. Raises `UnusableFile`."""
    limit = f"has more than the limit of {MAX_PIXELS // 10**6} million pixels"
    too_large = UnusableFile("print-limit", limit, "scale it down; 300 dpi at its printed size is enough")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(source, formats=FORMATS)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError) as error:
        raise _damaged() from error
    if image.width * image.height > MAX_PIXELS:
        image.close()
        raise too_large
    return image


@lru_cache(4096)
def _upright_size(file: File) -> tuple[int, int]:
    with open_image(file.path) as image:
        width, height = image.size
        try:
            # Decoding is the only way to learn that a file is cut short; a JPEG can do it at an eighth of the size.
            image.draft(None, (1, 1))
            image.load()
            turned = _orientation(image) > 4
        except (OSError, ValueError, SyntaxError) as error:
            raise _damaged() from error
    return (height, width) if turned else (width, height)


def read_bitmap(file: File) -> Bitmap:
    return Bitmap(file, *_upright_size(file))


def for_print(bitmap: Bitmap, printed_width: float) -> tuple[Pixels, Pixels | None]:
    """The colours and the transparency of a picture that prints `printed_width` points wide."""
    scale = printed_width / 72 * PRINT_DPI / bitmap.width
    if scale * SPARE > 1:
        scale = 1.0
    with open_image(bitmap.file.path) as image:
        if scale == 1 and image.format == "JPEG" and image.mode in ("RGB", "L") and _orientation(image) == 1:
            space = "DeviceRGB" if image.mode == "RGB" else "DeviceGray"
            return Pixels(bitmap.file.path.read_bytes(), "DCTDecode", space, image.size), None
    return _converted(bitmap, scale)


@lru_cache(32)
def _converted(bitmap: Bitmap, scale: float) -> tuple[Pixels, Pixels | None]:
    size = (max(round(bitmap.width * scale), 1), max(round(bitmap.height * scale), 1))
    image, photograph = decoded(bitmap, size)
    mask = None
    if image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255):
        mask = Pixels(zlib.compress(image.getchannel("A").tobytes()), "FlateDecode", "DeviceGray", size)
    if not photograph:
        return Pixels(zlib.compress(image.convert("RGB").tobytes()), "FlateDecode", "DeviceRGB", size), mask
    image.convert("RGB").save(jpeg := BytesIO(), "JPEG", quality=JPEG_QUALITY, subsampling=0)
    return Pixels(jpeg.getvalue(), "DCTDecode", "DeviceRGB", size), mask


def decoded(bitmap: Bitmap, size: tuple[int, int]) -> tuple[Image.Image, bool]:
    """The picture at `size`, and whether it was stored as a photograph is, with loss."""
    with open_image(bitmap.file.path) as source:
        source.draft(None, (2 * max(size), 2 * max(size)))
        image = _in_rgb(ImageOps.exif_transpose(source))
        return image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3), source.format in ("JPEG", "MPO")


def _in_rgb(image: Image.Image) -> Image.Image:
    if image.mode == "CMYK" and (profile := image.info.get("icc_profile")):
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):  # a damaged profile leaves the plain conversion
            screen = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, BytesIO(profile), screen, outputMode="RGB") or image
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
        image = image.point(lambda level: level / 257).convert("L")
    return image.convert("RGBA" if image.has_transparency_data else "RGB")


def _orientation(image: Image.Image) -> int:
    orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    return int(orientation) if orientation in range(1, 9) else 1


def _damaged() -> UnusableFile:
    return UnusableFile("print-art-unreadable", "is not a whole JPEG, PNG, WebP or SVG file", "export it again")
