"""A fingerprint of Rulepress itself, so that the cache never hands back what other code made."""

import os
import sys
import zlib
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from rulepress.model.bundled import bundled
from rulepress.model.version import VERSION

LIBRARIES = ("reportlab", "PIL", "pypdfium2", "fontTools", "svglib", "uharfbuzz", "pyphen", "jinja2", "markdown")


@cache
def product_stamp() -> str:
    """Covers the version, the code, the bundled fonts, layouts and icons, and the libraries that draw."""
    stamp = sha256(f"{VERSION} {sys.version} {zlib.ZLIB_RUNTIME_VERSION}".encode())
    for top in (Path(__file__).parent.parent, *map(bundled, ("fonts", "icons", "layouts", "site"))):
        for folder, inner, names in os.walk(top):
            inner[:] = sorted({*inner} - {"__pycache__"})
            stamp.update(_states(f"{folder}/{name}" for name in sorted(names)))
    # Reading a library's version would mean importing it; installing another one changes this file's time.
    stamp.update(_states(spec.origin for name in LIBRARIES if (spec := find_spec(name)) and spec.origin))
    return stamp.hexdigest()


def _states(files: Iterable[str]) -> bytes:
    return str([(status.st_size, status.st_mtime_ns) for status in map(os.stat, files)]).encode()
