import zipfile

import pytest

from paydirt import folders
from paydirt.build import cache
from paydirt.build.output import write_build
from paydirt.errors import UserError

FILES = {"code.py": b"code", "lib/game.mpy": b"game"}


def everything(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("path", ["CIRCUITPY/lib/game.mpy", "CIRCUITPY/boot.py", "paydirt.zip"])
def test_a_build_never_loses_an_edit_to_its_output(tmp_path, path):
    write_build(FILES, tmp_path)
    if path.endswith(".zip"):
        with zipfile.ZipFile(tmp_path / path, "a") as archive:
            archive.writestr("settings.toml", "mine")
    else:
        (tmp_path / path).write_text("mine")
    before = everything(tmp_path)
    with pytest.raises(UserError, match=f"{path} is not as Paydirt built it"):
        write_build({"code.py": b"newer", "boot.py": b"boot"}, tmp_path)
    assert everything(tmp_path) == before


def test_a_build_is_made_again_only_when_something_that_it_depends_on_changes(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(folders, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr(cache, "GAME_ROOT", tmp_path)
    (tmp_path / "lib").mkdir()
    for name in ("boot.py", "code.py", "safemode.py", "lib/a.py", "levels.toml"):
        (tmp_path / name).write_text("1")
    made = []

    def make():
        made.append(({"code.py": bytes([len(made)])}, ["a warning"]))
        return made[-1]

    def builds_made(choice="pygamer"):
        assert cache.cached(make, [tmp_path / "levels.toml", None], choice) == made[-1]
        return len(made)

    assert builds_made() == builds_made() == 1
    for count, name in enumerate(("code.py", "lib/a.py", "lib/b.py", "levels.toml"), 2):
        (tmp_path / name).write_text("2")
        assert builds_made() == builds_made() == count
    stored = tmp_path / "cache/last-build"
    stored.write_bytes(stored.read_bytes()[:-1])
    assert (builds_made(), builds_made("sprig")) == (6, 7)
