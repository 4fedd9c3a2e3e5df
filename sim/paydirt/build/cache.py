"""Remembers the last build, so that flashing again neither converts nor compiles anything."""

import marshal
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from paydirt import GAME_ROOT, folders
from paydirt.contents import START_FILES
from paydirt.errors import MAX_FILE_BYTES

#: Files by their paths on the drive, and warnings about them.
Build = tuple[dict[str, bytes], list[str]]

_DESKTOP_CODE = Path(__file__).parents[1]
_LIBRARIES = ("mpy_cross", "adafruit_display_text", "adafruit_ticks", "PIL")
_DIGEST_BYTES = sha256().digest_size


def cached(make: Callable[[], Build], named: list[Path | None], choices: object) -> Build:
    """What `make` returns, which may depend on the project, the `named` files and the `choices`.

    A cache that is damaged or cannot be written is passed over.
    """
    if not all(file is None or _is_small_file(file) for file in named):
        return make()  # A pipe can be read only once, and `make` explains what else is wrong.
    store = folders.cache_folder() / "last-build"
    key = _key([file.read_bytes() if file else None for file in named], choices)
    with suppress(OSError):
        kept = store.read_bytes()
        digest, packed = kept[:_DIGEST_BYTES], kept[_DIGEST_BYTES:]
        if digest == sha256(key + packed).digest():
            build: Build = marshal.loads(packed)
            return build
    build = make()
    with suppress(OSError):
        store.parent.mkdir(parents=True, exist_ok=True)
        packed = marshal.dumps(build)
        store.write_bytes(sha256(key + packed).digest() + packed)
    return build


def _is_small_file(file: Path) -> bool:
    return os.path.isfile(file) and file.stat().st_size <= MAX_FILE_BYTES


def _key(named: list[bytes | None], choices: object) -> bytes:
    """By contents, since an edit need not change a file's size or date."""
    key = sha256(repr((named, choices, marshal.version)).encode())
    for path in _sources():
        with open(path, "rb") as file:
            key.update(os.fsencode(path) + sha256(file.read()).digest())
    return key.digest()


def _sources() -> Iterator[str]:
    """The game, and the code that builds it. Each library's first file holds its version."""
    yield from (str(GAME_ROOT / name) for name in START_FILES)
    yield from (spec.origin for spec in map(find_spec, _LIBRARIES) if spec and spec.origin)
    for top in (GAME_ROOT / "lib", GAME_ROOT / "assets", _DESKTOP_CODE):
        for folder, inner, names in os.walk(top):
            inner[:] = sorted(name for name in inner if name != "__pycache__")
            paths = (os.path.join(folder, name) for name in sorted(names) if name[0] != ".")
            yield from filter(os.path.isfile, paths)
