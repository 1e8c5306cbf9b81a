"""A plain static file server for `build.py serve` and the tests."""

import sys
import threading
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO

# Python's own table differs from one machine to the next, and a browser refuses a module of the wrong type.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}


def _etag_of(path: Path) -> str | None:
    """Last-Modified counts whole seconds, and two builds can fall within one."""
    try:
        facts = (path / "index.html" if path.is_dir() else path).stat()
    except (OSError, ValueError):
        return None
    return f'"{facts.st_mtime_ns}-{facts.st_size}"'


class SiteHandler(SimpleHTTPRequestHandler):
    server: "SiteServer"
    extensions_map = CONTENT_TYPES
    protocol_version = "HTTP/1.1"  # Chromium ignores the ETag of an older one.
    _etag: str | None = None

    def send_head(self) -> BinaryIO | None:
        if not self.path.startswith(self.server.prefix):
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        self.directory = str(self.server.folder)
        self.path = self.path[len(self.server.prefix) - 1 :]
        self._etag = _etag_of(Path(self.translate_path(self.path)))
        if self._etag and self._etag == self.headers["If-None-Match"]:
            self.send_response(HTTPStatus.NOT_MODIFIED)
            self.end_headers()
            return None
        return super().send_head()

    def end_headers(self) -> None:
        if self._etag:
            self.send_header("ETag", self._etag)
        self.send_header("Connection", "close")  # A kept connection would go on answering after `stop`.
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002 - the base class names it.
        """Stay quiet: a visit is a hundred requests."""


class SiteServer(ThreadingHTTPServer):
    """Serves `folder` under the path `prefix` on 127.0.0.1. Port 0 means any free one."""

    request_queue_size = 128

    def __init__(
        self, folder: Path, *, port: int = 0, prefix: str = "/", handler: type[SiteHandler] = SiteHandler
    ) -> None:
        # On Windows the option would let a second server bind a port that is in use, and is not needed to restart one.
        self.allow_reuse_address = sys.platform != "win32"
        super().__init__(("127.0.0.1", port), handler)
        self.folder = folder
        self.prefix = prefix
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"

    def start(self) -> None:
        """Serve in the background until `stop`."""
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A tab that closes drops its downloads.
            super().handle_error(request, client_address)
