"""Serves a folder to the browsers of this computer alone."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from paydirt.errors import UserError

_LOOPBACK = "127.0.0.1"


class _Handler(SimpleHTTPRequestHandler):
    # Python would otherwise ask the system, and some Windows machines call .js plain text.
    extensions_map = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab may close in mid-download.
            super().handle()

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        if code != HTTPStatus.MOVED_PERMANENTLY:  # See learnRedirection in web/offline.js.
            self.send_header("Cache-Control", "no-store")

    def log_message(self, format: str, *values: object) -> None:
        pass


@contextmanager
def serving(folder: Path, port: int) -> Iterator[str]:
    """Gives the address. Port 0 is any that is free."""
    try:
        server = ThreadingHTTPServer((_LOOPBACK, port), partial(_Handler, directory=str(folder)))
    except OSError as error:
        raise UserError(f"cannot serve on port {port}: {error.strerror}; try --port N") from None
    with server:
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield f"http://{_LOOPBACK}:{server.server_port}/"
        finally:
            server.shutdown()
