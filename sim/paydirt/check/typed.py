"""What only a type checker can find. This file is also the plug-in that tells mypy of the board."""

import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterator

from mypy.errorcodes import ErrorCode
from mypy.plugin import MethodContext, Plugin
from mypy.types import Type

from paydirt import folders
from paydirt.check.language import on_disk
from paydirt.check.project import Project
from paydirt.errors import UserError

_MISSING = {
    "builtins.bytearray": "__delitem__ clear copy insert pop remove reverse",
    "array.array": "__delitem__ count index insert pop remove reverse tobytes tolist",
}
_BOARD = ErrorCode("board", "CircuitPython lacks this", "General")
_ONLY_ON_THE_BOARD = {"mem_alloc", "mem_free"}
_SETTINGS = f"""[mypy]
plugins = {__name__}
mypy_path = lib
explicit_package_bases = True
check_untyped_defs = True
ignore_missing_imports = True
"""


class _Board(Plugin):
    def get_method_hook(self, fullname: str) -> Callable[[MethodContext], Type] | None:
        owner, _, method = fullname.rpartition(".")
        if method not in _MISSING.get(owner, "").split():
            return None

        def refuse(call: MethodContext) -> Type:
            reason = f"CircuitPython's {owner.partition('.')[2]} has no method {method}()"
            call.api.fail(reason, call.context, code=_BOARD)
            return call.default_return_type

        return refuse


def plugin(version: str) -> type[Plugin]:
    return _Board


def wrong_calls(project: Project) -> Iterator[str]:
    """Only those of mypy's findings that would stop the game; loose types do no harm."""
    with on_disk(project) as folder:
        (folder / "mypy.ini").write_text(_SETTINGS)
        (folder / "lib/board.pyi").write_text("def __getattr__(name: str): ...")  # Any pin.
        cache = f"--cache-dir={folders.cache_folder() / 'mypy'}"
        paths = [module.path for module in project.modules]
        command = [sys.executable, "-P", "-m", "mypy", cache, "--output=json", *paths]
        ran = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    if ran.returncode > 1 or (ran.returncode and not ran.stdout):
        raise UserError(f"mypy could not read the code: {(ran.stdout + ran.stderr).strip()}")
    for finding in map(json.loads, filter(None, ran.stdout.splitlines())):
        if finding["severity"] == "error" and _would_raise(finding, project):
            path = finding["file"].replace("\\", "/")
            yield f"{path}:{finding['line']}: {finding['message']}"


def _would_raise(finding: dict[str, str], project: Project) -> bool:
    """mypy may know a thing only as its base class, so a name that exists anywhere is let pass."""
    if finding["code"] == "attr-defined":
        names = re.findall(r'has no attribute "(\w+)"', finding["message"])
        return any(name not in project.defined_names | _ONLY_ON_THE_BOARD for name in names)
    return finding["code"] in (_BOARD.code, "call-arg")
