"""From an address as people copy it to the one that gives the file."""

import re
from urllib.parse import parse_qsl, quote, urlencode, urlsplit, urlunsplit

from rulepress.model.finding import RulepressError

# Before the id there may be a company's domain and the number of a signed-in account; `e/` marks a published sheet.
_SHEET = re.compile(r"(?:/a/[^/]+)?(?:/u/\d+)?/spreadsheets(?:/u/\d+)?/d/(e/)?([\w-]+)(?:/[^.]*)?")
_GOOGLE = ("docs.google.com", "drive.google.com")


def download_address(written: str, format: str, *, every_tab: bool = False) -> str:
    """A sheet's address becomes that of its export in `format`. Any other web address stays as it is."""
    written = written.strip().strip("<>")
    try:
        address = urlsplit("https://" + written if written.startswith(_GOOGLE) else written)
        usable = address.scheme in ("http", "https") and address.hostname and address.port != 0
    except ValueError:
        usable = False
    if not usable or "@" in address.netloc:
        raise RulepressError("its `url` must be an http:// or https:// address, with no name or password in it")
    # The part after # follows the tab that is open.
    given = dict(parse_qsl(address.query) + parse_qsl(address.fragment))
    scheme, host, path = address[:3]
    if address.hostname in _GOOGLE:
        scheme, host = "https", _GOOGLE[0]
        if path == "/open" and "id" in given:
            path = f"/spreadsheets/d/{given['id']}"
    if sheet := _SHEET.fullmatch(path):
        published, id = sheet.groups()
        query = {"output" if published else "format": format}
        if given.get("gid", "").isdecimal() and not every_tab:
            query |= {"gid": given["gid"]} | ({"single": "true"} if published else {})
        query |= {"resourcekey": given["resourcekey"]} if "resourcekey" in given else {}
        path = f"/spreadsheets/d/e/{id}/pub" if published else f"/spreadsheets/d/{id}/export"
        return urlunsplit((scheme, host, quote(path), urlencode(query), ""))
    if address.hostname in _GOOGLE:
        raise RulepressError("its `url` is not that of a Google Sheet; open the sheet, and copy the browser's address")
    return urlunsplit((scheme, host, *(quote(part, safe="%/?:@!$&'()*+,;=") for part in address[2:4]), ""))
