"""A preview server on the loopback address, which rebuilds the site and reloads the browser."""

import errno
import json
import mimetypes
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from watchfiles import watch

from puzzlebook.book.theme import BASE_THEME
from puzzlebook.errors import PuzzlebookError

HOST = "127.0.0.1"
_STATUS_PATH = "/.puzzlebook-status"
_INPUT_ENDINGS = (
    "",
    ".toml",
    ".html",
    ".css",
    ".js",
    ".png",
    ".jpg",
    ".jpeg",
    ".txt",
    ".json",
    ".ttf",
)
_EMPTY_PAGE = b'<!doctype html><html lang="en"><meta charset="utf-8"><title>Preview</title><body>'


@dataclass
class Preview:
    """The last site that was built, and the mistake that has stopped a newer one."""

    build: Callable[[], tuple[Path, Collection[str]]]  # gives the folder and its files
    report: Callable[[str], None]
    folder: Path = Path()
    files: Collection[str] = ()
    version: int = 0
    mistake: str | None = None
    lock: threading.Lock = field(default_factory=threading.Lock)

    def rebuild(self) -> None:
        with self.lock:
            try:
                self.folder, self.files = self.build()
                self.mistake = None
            except PuzzlebookError as error:
                self.mistake = str(error)
            self.version += 1
        self.report(f"error: {self.mistake}" if self.mistake else "Built.")

    def respond(self, path: str) -> tuple[HTTPStatus, str, bytes]:
        name = "index.html" if path == "/" else path.removeprefix("/")
        with self.lock:
            if path == _STATUS_PATH:
                status = {"version": self.version, "mistake": self.mistake}
                return HTTPStatus.OK, "application/json", json.dumps(status).encode()
            if name in self.files and not (self.folder / name).is_symlink():
                code, body = HTTPStatus.OK, (self.folder / name).read_bytes()
            elif name.endswith(".html"):
                has_site = bool(self.files)
                code, body = HTTPStatus.NOT_FOUND if has_site else HTTPStatus.OK, _EMPTY_PAGE
                body += b'<p>There is no such page. <a href="/">All mazes</a></p>' * has_site
            else:
                return HTTPStatus.NOT_FOUND, "text/plain", b"Not found"
            if name.endswith(".html"):
                body += self._reloader()
        return code, mimetypes.guess_type(name)[0] or "application/octet-stream", body

    def _reloader(self) -> bytes:
        script = (BASE_THEME / "reload.js").read_text(encoding="utf-8")
        state = json.dumps([_STATUS_PATH, self.version, self.mistake]).replace("<", "\\u003c")
        return f"<script>{script}\nwatchForChanges(...{state});</script>".encode()


def listen(preview: Preview, port: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self, send_body: bool = True) -> None:
            # Another site could point its own name at this address, and so read the book.
            if self.headers.get("Host", HOST).partition(":")[0] not in (HOST, "localhost"):
                self.send_error(HTTPStatus.FORBIDDEN)
                return
            code, kind, body = preview.respond(unquote(urlsplit(self.path).path))
            with suppress(ConnectionError):  # the browser has moved on
                self.send_response(code)
                self.send_header("Content-Type", kind)
                self.send_header("Content-Length", str(len(body)))
                self.send_header("Cache-Control", "no-store")
                self.end_headers()
                self.wfile.write(body if send_body else b"")

        def do_HEAD(self) -> None:
            self.do_GET(send_body=False)

        def log_message(self, format: str, *args: object) -> None:
            """Stay quiet: the page asks for the status twice a second."""

    try:
        return ThreadingHTTPServer((HOST, port), Handler)
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
        raise PuzzlebookError(f"port {port} {cause}; choose another with --port") from error


def serve(preview: Preview, port: int, home: Path, inputs: Callable[[], Collection[Path]]) -> None:
    """Serve until interrupted.

    `home` is the book's folder. `inputs` gives the files and folders that the site is made from.
    """
    with listen(preview, port) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            for round_number, _ in enumerate(_changes(home.resolve(), inputs, preview)):
                preview.rebuild()
                if round_number == 0:
                    preview.report(f"Serving at http://{HOST}:{server.server_port}/ (Ctrl-C stops)")
        finally:
            server.shutdown()


def _changes(
    home: Path, inputs: Callable[[], Collection[Path]], preview: Preview
) -> Iterator[None]:
    """Yields at once, and then whenever an input changes.

    The watch is running before each yield, so a change made during a build is not missed.
    """

    def folders() -> set[Path]:
        """Editors save by replacing a file, so it is the folders that are watched."""
        paths = [path.resolve() for path in inputs()]
        trees = [it for path in paths if path.is_dir() for it in (path, *path.rglob("*"))]
        return {it for it in (home, *trees, *(path.parent for path in paths)) if it.is_dir()}

    def matters(_change: object, name: str) -> bool:
        if preview.mistake:  # the cure may be a file that is not an input yet
            return Path(name).suffix.lower() in _INPUT_ENDINGS
        return any(Path(name).is_relative_to(path.resolve()) for path in inputs())

    while True:
        watched, is_new = folders(), True
        for changed in watch(
            *watched, watch_filter=matters, recursive=False, rust_timeout=200, yield_on_timeout=True
        ):
            if changed or is_new:
                is_new = False
                yield
                if not folders() <= watched:
                    break
