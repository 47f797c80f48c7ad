"""PDF pages as pixels. Every picture of a card is its PDF, rasterised."""

from collections.abc import Iterator, Sequence
from io import BytesIO

import pypdfium2 as pdfium
from PIL import Image

PREVIEW_WIDTH = 480


def rasterise(pdf: bytes, sizes: Sequence[tuple[int, int]]) -> Iterator[Image.Image]:
    """The first pages in RGB, each at exactly its size in pixels; pypdfium2's own `render` rounds up."""
    with pdfium.PdfDocument(pdf) as document:
        for index, (width, height) in enumerate(sizes):
            page = document[index]
            bitmap = pdfium.PdfBitmap.new_native(width, height, pdfium.raw.FPDFBitmap_BGRx)
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
            pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
            yield Image.frombuffer("RGB", (width, height), bitmap.buffer, "raw", "BGRX", bitmap.stride, 1)
            page.close()


def webp(image: Image.Image) -> bytes:
    image.save(file := BytesIO(), "WEBP", quality=82, method=0)
    return file.getvalue()


def preview(pdf: bytes, width: int = PREVIEW_WIDTH) -> bytes:
    """A WebP of the first page."""
    with pdfium.PdfDocument(pdf) as document:
        page_width, page_height = document.get_page_size(0)
    (image,) = rasterise(pdf, [(width, round(width * page_height / page_width))])
    return webp(image)
