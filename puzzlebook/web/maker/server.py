"""The maker on the loopback address, for its own page alone."""

import json
import mimetypes
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing, nullcontext, suppress
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from puzzlebook.web.maker.answers import answer
from puzzlebook.web.maker.making import progress
from puzzlebook.web.maker.site import UPLOAD_BYTES, page_files
from puzzlebook.web.serve import HOST, bind

_REQUEST_BYTES = 4 * UPLOAD_BYTES
_TYPES = {"js": "text/javascript", "svg": "image/svg+xml"}  # Windows may have them wrong


class _Gone(Exception):
    """The page has dropped its request. No OSError, which a build would take for the disk's."""


def listen(port: int) -> ThreadingHTTPServer:
    files = {name: cache(make) for name, make in page_files(is_static=False).items()}
    working = threading.Lock()  # fonts and caches are shared

    class Handler(BaseHTTPRequestHandler):
        timeout = 60

        def do_GET(self) -> None:
            name = urlsplit(self.path).path.removeprefix("/") or "index.html"
            if not self._is_addressed_here():
                self.send_error(HTTPStatus.FORBIDDEN)
            elif name not in files:
                self.send_error(HTTPStatus.NOT_FOUND)
            else:
                is_drawn = name.startswith(("pictures/", "opening"))
                with working if is_drawn else nullcontext():
                    body = files[name]()
                kind = _TYPES.get(name.rpartition(".")[2]) or mimetypes.guess_type(name)[0]
                with suppress(ConnectionError):
                    self._begin(kind or "application/octet-stream", len(body))
                    self.wfile.write(body)

        def do_POST(self) -> None:
            length, origin = self.headers.get("Content-Length", ""), self.headers.get("Origin")
            if not self._is_addressed_here() or origin != f"http://{self.headers['Host']}":
                self.send_error(HTTPStatus.FORBIDDEN)
            elif self.path != "/answer":
                self.send_error(HTTPStatus.NOT_FOUND)
            elif not length.isdecimal() or len(length) > 12 or int(length) > _REQUEST_BYTES:
                self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
            elif not _is_request(body := self.rfile.read(int(length))):
                self.send_error(HTTPStatus.BAD_REQUEST)
            else:
                with suppress(_Gone, ConnectionError):
                    self._begin("application/x-ndjson")
                    with working, closing(answer(body, self._tell)) as events:
                        for event in events:
                            self._send(event)

        def _is_addressed_here(self) -> bool:
            """Another site could point its own name at this address."""
            own = [f"{name}:{server.server_port}" for name in (HOST, "localhost")]
            return self.headers.get("Host") in own

        def _begin(self, kind: str, length: int | None = None) -> None:
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", kind)
            self.send_header(
                "Cache-Control", "max-age=3600" if "/fonts/" in self.path else "no-store"
            )
            self.send_header("Content-Security-Policy", "frame-ancestors 'self'")
            if length is not None:
                self.send_header("Content-Length", str(length))
            self.end_headers()

        def _tell(self, _stage: str, done: int, total: int) -> None:
            self._send(json.dumps(progress("files", done, total)))

        def _send(self, event: str) -> None:
            try:
                self.wfile.write(f"{event}\n".encode())
            except OSError as error:
                raise _Gone from error

        def log_message(self, format: str, *args: object) -> None:
            """Stay quiet."""

    server = bind(Handler, port)
    return server


def _is_request(body: bytes) -> bool:
    try:
        sent = json.loads(body)
    except (ValueError, RecursionError):
        return False
    parts = {"want": str, "make": str, "options": dict}
    return isinstance(sent, dict) and all(isinstance(sent.get(k), it) for k, it in parts.items())


def serve(port: int, opens: bool, report: Callable[[str], None]) -> None:
    """Until interrupted."""
    with listen(port) as server:
        address = f"http://{HOST}:{server.server_port}/"
        report(f"The maker is at {address} (Ctrl-C stops)")
        if opens:  # a browser in the terminal would not return
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
