"""A fingerprint of Rulepress itself, so that the cache never hands back what other code made."""

import sys
import zlib
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from rulepress.model.bundled import bundled
from rulepress.model.version import VERSION

LIBRARIES = (
    "reportlab",
    "PIL",
    "pypdfium2",
    "fontTools",
    "svglib",
    "uharfbuzz",
    "pyphen",
    "jinja2",
    "markdown",
)


@cache
def product_stamp() -> str:
    """Covers the version, the code, the bundled fonts, layouts and icons, and the libraries that draw."""
    stamp = sha256(f"{VERSION} {sys.version} {zlib.ZLIB_RUNTIME_VERSION}".encode())
    code = (path for ending in ("py", "yaml") for path in Path(__file__).parent.parent.rglob(f"*.{ending}"))
    templates = (path for name in ("fonts", "icons", "layouts", "site") for path in bundled(name).rglob("*"))
    for path in sorted(path for path in (*code, *templates) if path.is_file()):
        stamp.update(path.name.encode() + path.read_bytes())
    for name in LIBRARIES:
        # Reading a library's version would mean importing it; installing another one changes this file's time.
        if (spec := find_spec(name)) and spec.origin:
            stat = Path(spec.origin).stat()
            stamp.update(f"{name} {stat.st_size} {stat.st_mtime_ns}".encode())
    return stamp.hexdigest()
