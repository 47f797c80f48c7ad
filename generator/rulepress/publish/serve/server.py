"""Serves the preview to this computer alone. It answers from memory, so no address can reach a file on disk."""

import json
import sys
from contextlib import suppress
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from urllib.parse import parse_qs, quote, unquote

from rulepress.model.bundled import bundled
from rulepress.model.finding import RulepressError
from rulepress.publish.serve.preview import Preview

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8000, 8020)
OWN = ".rulepress/"
# Spelt out, as Windows takes these from a registry that other programs change.
MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".xml": "application/xml",
    ".pdf": "application/pdf",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
    ".ttf": "font/ttf",
}


class Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share one port
    request_queue_size = 64

    def __init__(self, preview: Preview, port: int) -> None:
        super().__init__((LOOPBACK, port), Handler)
        self.preview = preview

    def server_bind(self) -> None:
        """As `HTTPServer` does, less its look-up of this computer's name, which stalls some Macs for half a minute."""
        TCPServer.server_bind(self)
        self.server_name, self.server_port = LOOPBACK, self.server_address[1]

    @property
    def address(self) -> str:
        """Where to start reading: the game, if there is only one."""
        names = list(self.preview.games)
        return f"http://{LOOPBACK}:{self.server_port}/" + (f"{quote(names[0])}/" if len(names) == 1 else "")


def open_server(preview: Preview, port: int | None) -> Server:
    """Listen on `port`, or else on the first of the usual ones that is free."""
    for candidate in [*USUAL_PORTS, 0] if port is None else [port]:
        try:
            return Server(preview, candidate)
        except (OSError, OverflowError) as error:
            reason = getattr(error, "strerror", None) or error
    raise RulepressError(f"cannot listen on port {candidate}: {reason}. Choose another with --port.")


class Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        # A web page elsewhere can point its own host name at this computer; it must not get to read the game.
        if self.headers.get("Host", LOOPBACK).lower().partition(":")[0] not in (LOOPBACK, "localhost"):
            return self._send(HTTPStatus.FORBIDDEN, ".txt", f"Open {self.server.address}".encode())
        address, _, query = self.path.partition("?")
        path, preview = _file_at(address), self.server.preview
        if path == OWN + "status":
            status = preview.status(_file_at(parse_qs(query).get("page", ["/"])[0]))
            return self._send(HTTPStatus.OK, ".json", json.dumps(status).encode())
        if path in (OWN + "live.js", OWN + "live.css"):
            file = bundled("serve") / path.removeprefix(OWN)
            return self._send(HTTPStatus.OK, file.suffix, file.read_bytes())
        if path in preview.games:
            return self._send(HTTPStatus.FOUND, ".txt", b"", location=f"/{quote(path)}/")
        return self._send_file(path)

    do_HEAD = do_GET

    def handle(self) -> None:
        with suppress(ConnectionError):  # the browser moved on
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for findings."""

    def _send_file(self, path: str) -> None:
        preview, suffix = self.server.preview, PurePosixPath(path).suffix
        # Taken before the page is read, so that a rebuild in between leads to a reload.
        status = json.dumps(preview.status(path)) if suffix == ".html" else ""
        try:
            data = preview.read(path)
        except Exception as error:
            return self._send(HTTPStatus.INTERNAL_SERVER_ERROR, ".txt", f"{path}: {error}".encode(errors="replace"))
        code = HTTPStatus.NOT_FOUND if data is None else HTTPStatus.OK
        if suffix != ".html":
            return self._send(code, suffix if data else ".txt", data or b"")
        page = (bundled("serve") / "missing.html").read_bytes() if data is None else data
        script = f'<script src="/{OWN}live.js" data-status="{escape(status)}"></script>'.encode()
        before, end, after = page.rpartition(b"</body>")
        return self._send(code, suffix, before + script + end + after if end else page + script)

    def _send(self, code: HTTPStatus, suffix: str, body: bytes, location: str = "") -> None:
        self.send_response(code)
        self.send_header("Content-Type", MEDIA_TYPES.get(suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        if location:
            self.send_header("Location", location)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)


def _file_at(address: str) -> str:
    return (unquote(address) + ("index.html" if address.endswith("/") else "")).removeprefix("/")
