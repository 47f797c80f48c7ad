"""One file from the web, whole or not at all."""

import time
from dataclasses import dataclass
from http.client import HTTPException, HTTPResponse, IncompleteRead
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

from rulepress.load import limits
from rulepress.model.finding import RulepressError
from rulepress.model.version import VERSION

SILENT_SECONDS = 30
MOST_SECONDS = 300
SHARE_IT = 'in Google Sheets, choose Share, then "Anyone with the link"'
CUT_OFF = "the reply was cut off; try again"
_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")
_ADVICE = {401: SHARE_IT, 403: SHARE_IT, 400: "check the address and its gid", 404: "check the address"}


@dataclass(frozen=True)
class Reply:
    data: bytes
    media_type: str
    measured: bool  # whether the server said where it ends, so that a cut would have shown


class _WebRedirects(HTTPRedirectHandler):
    def redirect_request(self, req: Request, fp: Any, code: int, msg: str, headers: Any, newurl: str) -> Request | None:
        fp.close()  # or its body would be read, however long
        if urlsplit(newurl).scheme not in ("https", req.type):
            raise RulepressError("the server sent us on to an address that is less safe; check the address")
        return super().redirect_request(req, fp, code, msg, headers, newurl)


def download(address: str) -> Reply:
    host = urlsplit(address).hostname
    opener = build_opener(_WebRedirects, ProxyHandler({} if host in _THIS_COMPUTER else None))
    request = Request(address, headers={"User-Agent": f"Rulepress/{VERSION}"})
    try:
        with opener.open(request, timeout=SILENT_SECONDS) as response:
            measured = response.chunked or response.length is not None
            return Reply(_body(response), response.headers.get_content_type(), measured)
    except HTTPError as error:
        error.close()
        advice = _ADVICE.get(error.code, "check the address" if error.code < 400 else "try again later")
        raise RulepressError(f"{host} answered with the error {error.code}; {advice}") from error
    except (IncompleteRead, ConnectionResetError) as error:
        raise RulepressError(CUT_OFF) from error
    except (OSError, HTTPException, ValueError) as error:
        reason = getattr(error, "reason", error)
        raise RulepressError(f"{host} gave no reply ({reason}); check the address and your connection") from error


def _body(response: HTTPResponse) -> bytes:
    data, deadline = bytearray(), time.monotonic() + MOST_SECONDS
    while len(data) + (response.length or 0) <= limits.FILE_BYTES:
        if time.monotonic() > deadline:
            raise RulepressError(f"the reply took more than {MOST_SECONDS} seconds; try again later")
        if not (part := response.read1(1 << 16)):
            if response.length:
                raise RulepressError(CUT_OFF)
            return bytes(data)
        data += part
    raise RulepressError(f"the reply is larger than the limit of {limits.FILE_BYTES // limits.MEGABYTE} MB")
