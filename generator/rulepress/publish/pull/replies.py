"""Whether a reply is the spreadsheet that was asked for. A private sheet can answer with a page, and no error."""

import csv
import re
import zlib
from codecs import lookup
from contextlib import suppress
from io import BytesIO, StringIO
from zipfile import BadZipFile, ZipFile

from rulepress.load import limits
from rulepress.load.damage import find_damage
from rulepress.model.finding import RulepressError
from rulepress.publish.pull.download import CUT_OFF, SHARE_IT, Reply

_MAIN_PART = {"xlsx": "xl/workbook.xml", "ods": "content.xml"}
FORMATS = ("csv", "tsv", *_MAIN_PART)
_PAGE = re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:!doctype|!--|\?xml|html|head|body|meta|script)", re.IGNORECASE)


def require_spreadsheet(reply: Reply, format: str, encoding: str) -> None:
    if not reply.data.strip():
        raise RulepressError("the reply is empty; check that the address names the tab with the cards")
    if reply.media_type == "text/html" or _PAGE.match(reply.data):
        raise RulepressError(f"the reply is a web page, such as a sign-in page, and no spreadsheet; {SHARE_IT}")
    if reply.media_type == "application/json":
        raise _wrong_kind(format)
    if format in _MAIN_PART:
        _require_workbook(reply.data, format)
    else:
        _require_rows(_text(reply.data, format, encoding or "utf-8"), format, reply.measured)


def _require_workbook(data: bytes, format: str) -> None:
    if not data.startswith(b"PK"):
        raise _wrong_kind(format)
    try:
        archive = ZipFile(BytesIO(data))
        if _MAIN_PART[format] not in archive.namelist():
            raise _wrong_kind(format)
        if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_UNPACKED_BYTES:
            most = limits.WORKBOOK_UNPACKED_BYTES // limits.MEGABYTE
            raise RulepressError(f"unpacked, the workbook is larger than the limit of {most} MB")
        if archive.testzip():
            raise BadZipFile
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise RulepressError("the workbook was cut off or is damaged; try again") from error


def _text(data: bytes, format: str, encoding: str) -> str:
    if data.startswith((b"PK\3\4", b"%PDF")):
        raise _wrong_kind(format)
    try:
        text = data.decode(encoding)
    except (LookupError, ValueError) as error:
        raise RulepressError(f"the reply is not whole text in {encoding}; check the deck's `encoding`") from error
    # An encoding left from the days of a file from Excel would garble every accent.
    if not lookup(encoding).name.startswith("utf-8"):
        with suppress(UnicodeDecodeError):
            if data.decode() != text:
                raise RulepressError(f"the reply is in UTF-8; remove `encoding: {encoding}` from the deck")
    if damage := find_damage(text):
        raise RulepressError(f"the reply {damage.fault}")
    return text


def _require_rows(text: str, format: str, measured: bool) -> None:
    if len(text.strip(" ,;\t\r\n\ufeff").splitlines()) < 2:
        raise RulepressError(
            "the reply has no rows under a header; check that the address names the tab with the cards"
        )
    if measured:
        return
    # All that tells a broken connection from the end is a last row that is not whole.
    separator = "\t" if format == "tsv" else max(",;\t|", key=text.count)
    try:
        widths = [len(row) for row in csv.reader(StringIO(text), delimiter=separator, strict=format == "csv") if row]
    except csv.Error as error:
        raise RulepressError(CUT_OFF) from error
    if not text.endswith("\n") and len(widths) > 1 and widths[-1] < widths[-2]:
        raise RulepressError(CUT_OFF)


def _wrong_kind(format: str) -> RulepressError:
    return RulepressError(f"the reply is no {format} file; check the address, and the ending of the deck's `file`")
