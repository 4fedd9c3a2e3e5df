"""Makes the page: one file that holds its scripts, its styles, the interpreter and the game."""

import gzip
import html
import json
import os
import shutil
import subprocess
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from string import Template

from paydirt import GAME_ROOT
from paydirt.assets import books_in, packing, text
from paydirt.build import compile_game
from paydirt.contents import game_files, source_files
from paydirt.errors import UserError
from paydirt.saves import with_blank_save
from paydirt.web.runtime import find_package, for_micropython, system_files

SOURCE = GAME_ROOT / "web"
#: With a digest after it, this ends every whole page. web/offline.js looks for it.
RELEASE_MARK = "paydirt-release-"

_GUEST = Path(__file__).parent / "guest/page.py"
_GUEST_MODULES = ("web/guest/examining.py", "web/guest/loading.py", "outside/*.py")
_MICROPYTHON = "Copyright (c) 2013-2025 Damien P. George, under the MIT licence as above.\n"
# The interpreter's own script names these, but imports them only under Node.js.
_NODE_MODULES = ("fs", "module", "path", "url")


def browser_files(levels: Path | None = None) -> dict[str, bytes]:
    return game_files(levels) | {packing.WORDS_FILE: packing.pack_books(browser_books())}


def browser_books() -> dict[str, text.Book]:
    """The game's words, with the entries in web/words in place of those that suit only a board."""
    books = books_in(source_files())
    for file in sorted((SOURCE / "words").rglob("*.txt")):
        name = file.relative_to(SOURCE / "words").with_suffix("").as_posix()
        sections = text.convert_book(f"web/words/{name}.txt", file.read_bytes())
        if strays := sections.keys() - books.get(name, {}).keys():
            raise UserError(f"{file}: {text.FOLDER}{name}.txt has no section [{min(strays)}]")
        books[name] = {key: old | sections.get(key, {}) for key, old in books[name].items()}
    return books


def build_page(game: dict[str, bytes]) -> bytes:
    """It is all ASCII, so that it does not matter which encoding a host says that it has."""
    interpreter = find_package()
    script, style = (_joined(entry, interpreter) for entry in ("main.js", "style.css"))
    parts = {
        "script": script,
        "script_hash": _policy_hash(script),
        "style": style,
        "style_hash": _policy_hash(style),
        "icon": "data:image/png;base64," + b64encode((SOURCE / "icon.png").read_bytes()).decode(),
        "licences": html.escape(_licences(game)),
        "bundle": _bundle(
            interpreter={"wasm": (interpreter / "micropython.wasm").read_bytes()},
            system=system_files(_GUEST, *_GUEST_MODULES),
            drive=with_blank_save(compile_game(game), "pybadge"),
        ),
    }
    template = Template((SOURCE / "index.html").read_text("utf-8"))
    digest = sha256("".join([template.template, *parts.values()]).encode()).hexdigest()
    page = template.substitute(parts, release=RELEASE_MARK + digest[:16])
    return page.encode("ascii", "xmlcharrefreplace")


def _joined(entry: str, interpreter: Path) -> str:
    """That file of web/page with all that it imports."""
    programs = find_package("esbuild").with_name(".bin")
    command = [shutil.which("esbuild", path=programs) or "esbuild", entry, "--bundle"]
    command += ["--format=esm", "--minify-whitespace", "--loader:.svg=dataurl", "--log-level=error"]
    command += [f"--external:{name}" for name in _NODE_MODULES]
    environment = os.environ | {"NODE_PATH": str(interpreter.parents[1])}
    done = subprocess.run(command, cwd=SOURCE / "page", env=environment, capture_output=True)
    if done.returncode:
        raise UserError(f"cannot make the page:\n{done.stderr.decode(errors='replace').strip()}")
    return done.stdout.decode("ascii")


def _policy_hash(source: str) -> str:
    """How the page's content policy names the one script, or style sheet, that it allows."""
    return "sha256-" + b64encode(sha256(source.encode()).digest()).decode()


def _licences(game: dict[str, bytes]) -> str:
    """All are MIT licences, which ask to go wherever the code goes."""
    texts = {"Paydirt": (GAME_ROOT / "LICENSE").read_text("utf-8"), "MicroPython": _MICROPYTHON}
    texts |= {Path(p).stem: game[p].decode() for p in game if p.startswith("lib/licenses/")}
    return "\n\n".join(f"== {name} ==\n\n{licence}" for name, licence in texts.items())


def _bundle(**folders: dict[str, bytes]) -> str:
    """A line of JSON with each file's size, then the files end to end; gzipped, in base 64."""
    sizes = {name: [(p, len(data)) for p, data in files.items()] for name, files in folders.items()}
    contents = [data for files in folders.values() for data in for_micropython(files).values()]
    whole = b"".join([json.dumps(sizes).encode(), b"\n", *contents])
    return b64encode(gzip.compress(whole, compresslevel=6, mtime=0)).decode()
