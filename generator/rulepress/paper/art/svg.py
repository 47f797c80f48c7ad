"""SVG pictures, made self-contained before svglib sees them."""

import base64
import logging
import re
from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from lxml import etree
from reportlab.graphics.shapes import Group
from reportlab.lib.colors import HexColor
from svglib.svglib import svg2rlg

from rulepress.model.values import Asset
from rulepress.paper.art.bitmap import open_whole
from rulepress.paper.art.svg_fonts import svg_font
from rulepress.paper.art.vector import Vector
from rulepress.paper.files import File, UnusableFile, game_file

MAX_SVG_BYTES = 10_000_000
MAX_SVG_ELEMENTS = 20_000  # counting each use of a shared element
UNDRAWN = {"mask": "masks", "filter": "filters", "pattern": "patterns", "foreignObject": "embedded HTML"}
HREFS = ("href", "{http://www.w3.org/1999/xlink}href")

logging.getLogger("svglib").setLevel(logging.CRITICAL)  # what matters is reported as findings


class _BundledFonts:
    """Stands in for svglib's font map, which would search the machine and take a family's name for a path."""

    def find_font(self, font_name: str, weight: str = "normal", style: str = "normal") -> tuple[str, bool]:
        bold = weight in ("bold", "bolder", "600", "700", "800", "900")
        return svg_font(bold, style != "normal"), True

    def _is_registered(self, *font: str) -> bool:
        return True


def read_svg(file: File, folder: Path) -> Vector:
    data = file.path.read_bytes()
    if len(data) > MAX_SVG_BYTES:
        raise _too_large(f"{MAX_SVG_BYTES // 10**6} MB for an SVG")
    try:
        root = etree.fromstring(data, etree.XMLParser(resolve_entities="internal", remove_comments=True))
        if _drawn_elements(root) > MAX_SVG_ELEMENTS:
            raise _too_large(f"{MAX_SVG_ELEMENTS:,} SVG elements")
        dropped = sorted(set(_make_self_contained(root, file.path.parent.relative_to(folder.resolve()), folder)))
        source = etree.tostring(root)
        picture = drawing(source)
        if picture.width <= 0 or picture.height <= 0:
            raise ValueError("no size")
    except UnusableFile:
        raise
    except Exception as error:  # svglib raises anything at all on a malformed file
        raise UnusableFile("print-art-unreadable", "is not an SVG that can be drawn", "export it again") from error
    paints = [paint for shape in _shapes(picture) for paint in _paints(shape).values()]
    plain = all(paint.rgb() == (0, 0, 0) for paint in paints) and not re.search(rb"Gradient|<image", source)
    return Vector(sha256(source).hexdigest()[:24], picture.width, picture.height, plain, tuple(dropped), source)


@lru_cache(64)
def drawing(source: bytes, tint: str = "") -> Any:
    picture = svg2rlg(BytesIO(source), font_map=_BundledFonts())
    if picture is None:
        raise ValueError("not an SVG")
    for shape in _shapes(picture) if tint else ():
        for name, paint in _paints(shape).items():
            setattr(shape, name, HexColor(tint).clone(alpha=paint.alpha))
    return picture


def _make_self_contained(root: Any, here: Path, folder: Path) -> Iterator[str]:
    """Copies linked pictures in, and yields the name of each effect that will be lost."""
    copied = 0
    for element in root.iter(etree.Element):
        tag = etree.QName(element).localname
        if tag in UNDRAWN:
            yield UNDRAWN[tag]
        for attribute in HREFS:
            target = element.get(attribute, "#").strip()
            if target.startswith("#"):
                continue
            del element.attrib[attribute]
            if tag == "a":
                continue
            data = _linked(target, here, folder)
            if tag != "image" or data.lstrip().startswith(b"<"):
                yield "parts from other SVG files"
                continue
            if (copied := copied + len(data)) > MAX_SVG_BYTES:
                raise _too_large(f"{MAX_SVG_BYTES // 10**6} MB for an SVG and its pictures")
            element.set(attribute, _data_address(data))


def _linked(target: str, here: Path, folder: Path) -> bytes:
    if target.startswith("data:"):
        return base64.b64decode(target.partition(",")[2])
    address = urlsplit(target)
    try:
        if address.scheme or address.netloc:
            raise UnusableFile("print-outside", "is outside the game folder", "copy it into the folder")
        return game_file(
            folder, Asset((here / unquote(address.path)).as_posix()), "print-art-missing"
        ).path.read_bytes()
    except UnusableFile as problem:
        raise UnusableFile(problem.code, f"refers to {target[:80]}, which {problem.reason}", problem.help) from problem


def _data_address(data: bytes) -> str:
    with open_whole(data) as image:
        if image.format not in ("JPEG", "PNG"):
            image.save(png := BytesIO(), "PNG")
            data = png.getvalue()
        return f"data:image/{'jpeg' if image.format == 'JPEG' else 'png'};base64,{base64.b64encode(data).decode()}"


def _drawn_elements(root: Any) -> int:
    by_id = {f"#{element.get('id')}": element for element in root.iter(etree.Element)}
    counts: dict[Any, int] = {}

    def count(element: Any) -> int:
        if element not in counts:
            counts[element] = MAX_SVG_ELEMENTS  # what it counts for if it turns out to contain itself
            used = [by_id[element.get(name)] for name in HREFS if element.get(name) in by_id]
            counts[element] = 1 + sum(count(child) for child in (*element, *used))
        return counts[element]

    return count(root)


def _shapes(node: Any) -> Iterator[Any]:
    for child in node.contents:
        yield from _shapes(child) if isinstance(child, Group) else (child,)


def _paints(shape: Any) -> dict[str, Any]:
    return {name: paint for name in ("fillColor", "strokeColor") if (paint := getattr(shape, name, None)) is not None}


def _too_large(limit: str) -> UnusableFile:
    return UnusableFile("print-limit", f"is past the limit of {limit}", "simplify it, or export it as a PNG")
