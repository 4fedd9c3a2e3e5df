"""`paydirt web`."""

import sys
import tempfile
import time
import webbrowser
from pathlib import Path

from paydirt.web.page import browser_files, build_page
from paydirt.web.server import serving
from paydirt.web.site import write_page, write_site


def run(output: Path | None, port: int, levels: Path | None) -> None:
    page = build_page(browser_files(levels))
    built = f"Built {output} ({len(page) // 1000} KB)."
    if output is None:
        _serve(page, port)
    elif output.suffix.lower() in (".html", ".htm"):
        write_page(page, output)
        print(f"{built} It is the whole game: open it in a browser, or send it to a friend.")
    else:
        write_site(page, output)
        print(f"{built} Put it on any web server, in any folder.")


def _serve(page: bytes, port: int) -> None:
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder), port) as address:
        write_site(page, Path(folder))
        print(f"Paydirt is at {address} until you press Ctrl+C.", flush=True)
        if sys.stdout.isatty():
            webbrowser.open(address)
        while True:
            time.sleep(60)
