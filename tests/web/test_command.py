"""`paydirt web`, with no browser."""

import gzip
import re
import socket
import subprocess
import sys
from base64 import b64decode
from urllib.request import ProxyHandler, build_opener

import pytest

from paydirt import GAME_ROOT
from paydirt.assets.packing import WORDS_FILE
from paydirt.cli import main
from paydirt.errors import UserError
from paydirt.levels import load_levels
from paydirt.web import runtime
from paydirt.web.page import browser_books, browser_files
from paydirt.web.server import serving
from paydirt.web.site import write_page, write_site


def test_the_site_is_the_one_small_file_and_what_installing_needs(page, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    write_site(page.replace(b"<title>", b"<title>Old "), tmp_path)
    for output in (tmp_path, tmp_path / "Game.HTML"):
        assert main(["web", "--output", str(output)]) == 0
    names = "Game.HTML icon.png index.html manifest.webmanifest notes.txt offline.js"
    assert sorted(path.name for path in tmp_path.iterdir()) == names.split()
    assert (tmp_path / "Game.HTML").read_bytes() == (tmp_path / "index.html").read_bytes() == page
    assert len(page) < 2_000_000 and page.isascii()


def test_the_file_holds_one_s_own_levels(page, tmp_path):
    levels = (GAME_ROOT / "assets/levels.toml").read_text()
    (tmp_path / "mine.toml").write_text(levels.replace(load_levels()[0].name, "My own level"))
    output = tmp_path / "mine.html"
    assert main(["web", "--output", str(output), "--levels", str(tmp_path / "mine.toml")]) == 0
    bundle = re.search(rb'application/gzip">([^<]*)', output.read_bytes())[1]
    assert b"My own level" in gzip.decompress(b64decode(bundle))


def test_someone_else_s_page_is_not_written_over(page, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    for write, output in ((write_site, tmp_path), (write_page, tmp_path / "index.html")):
        with pytest.raises(UserError, match="index.html is not Paydirt's"):
            write(page, output)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_no_words_that_a_browser_can_show_speak_of_a_board_s_drive():
    # The page's handheld is whole, is never plugged in, and always has room on its drive.
    unreachable = {"cannot-start", "plugged-in", "computer-has-drive", "no-room"}
    for book in browser_books().values():
        for section, entries in book.items():
            for key, words in entries.items():
                is_of_a_board = re.search(r"\b(drive|serial)\b|settings\.toml", words)
                assert not is_of_a_board or unreachable & {section, key}, words
    assert b"MENU" in browser_files()[WORDS_FILE]


def test_it_serves_this_computer(page, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    command = [sys.executable, "-P", "-m", "paydirt", "web", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            [address] = [word for word in server.stdout.readline().split() if "//" in word]
            assert address.startswith("http://127.0.0.1:")
            assert build_opener(ProxyHandler({})).open(address).read() == page
        finally:
            server.terminate()


def test_a_port_in_use_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        with pytest.raises(UserError, match="--port"), serving(tmp_path, other.getsockname()[1]):
            pass


def test_without_the_interpreter_or_npm_it_says_in_one_line_what_it_needs(
    monkeypatch, tmp_path, capsys
):
    monkeypatch.setattr(runtime, "INSTALLED_ROOT", tmp_path)
    monkeypatch.setattr(runtime, "data_folder", lambda: tmp_path)
    monkeypatch.setenv("PATH", "")
    assert main(["web", "--output", str(tmp_path / "site")]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "Node.js" in line
