"""Remembers the last build, so that repeating `build` or `flash` does not compile it again."""

import zipfile
import zlib
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from paydirt.build import compile_game
from paydirt.build.output import write_zip

_DESKTOP_CODE = Path(__file__).parents[1]


def cached_build(files: dict[str, bytes], folder: Path) -> dict[str, bytes]:
    """The same as `compile_game(files)`. A cache that is damaged or unwritable is passed over."""
    archive = folder / f"build-{_key(files)}.zip"
    with suppress(OSError, zipfile.BadZipFile, zlib.error), zipfile.ZipFile(archive) as kept:
        return {path: kept.read(path) for path in kept.namelist()}
    build = compile_game(files)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        for old in folder.glob("build-*.zip"):
            old.unlink()
        write_zip(build, archive)
    return build


def _key(files: dict[str, bytes]) -> str:
    """Changes with the game, the code that compiles it, and the stand-ins, whose names it keeps."""
    patterns = ("build/*.py", "standins/*.py", "contents.py")
    compiler = [path for pattern in patterns for path in sorted(_DESKTOP_CODE.glob(pattern))]
    parts = [*map(Path.read_bytes, compiler), *map(str.encode, files), *files.values()]
    return sha256(b"".join(sha256(part).digest() for part in parts)).hexdigest()
