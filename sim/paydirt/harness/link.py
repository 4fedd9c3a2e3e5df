"""The line to a Node process in which MicroPython runs guest.py."""

import atexit
import builtins
import json
import shutil
import subprocess
from base64 import b64decode
from functools import cache
from pathlib import Path
from typing import Any

from paydirt import INSTALLED_ROOT
from paydirt.standins.audio import Note
from paydirt.standins.handheld import DeviceError
from paydirt.standins.models import Chip, Model
from paydirt.web.runtime import find_package, for_micropython, installed_package, system_files

_HERE = Path(__file__).parent
_LITERALS = {
    "Chip": Chip,
    "Model": Model,
    "Note": Note,
    "bytearray": bytearray,
    "set": set,
    "__builtins__": {},
}

Process = subprocess.Popen[bytes]
_spare_processes: dict[bool, list[Process]] = {False: [], True: []}


def why_unavailable() -> str | None:
    if shutil.which("node") is None:
        return "the 32-bit interpreter needs Node.js"
    if not installed_package(INSTALLED_ROOT):
        return "the 32-bit interpreter is not installed: run `npm install`"
    return None


def _encoded(files: dict[str, bytes]) -> dict[str, str]:
    return {path: data.hex() for path, data in for_micropython(files).items()}


@cache
def _system_files() -> dict[str, str]:
    return _encoded(system_files(_HERE / "guest.py"))


def _stop(process: Process) -> None:
    with process:
        process.kill()


def _start_node(for_timing: bool) -> Process:
    # V8's quick first compiler makes an interpreter that is several times slower.
    scripts = (find_package() / "micropython.mjs", INSTALLED_ROOT / "web/runtime/interpreter.js")
    command = ["node", "--no-liftoff", str(_HERE / "main.mjs"), *map(Path.as_uri, scripts)]
    command += ["--for-timing"] if for_timing else []
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    atexit.register(_stop, process)
    return process


class Link:
    """Each has a new interpreter, in a process that has already warmed up if one is spare."""

    def __init__(self, drive: dict[str, bytes], for_timing: bool) -> None:
        self._spares = _spare_processes[for_timing]
        self._process: Process | None = (
            self._spares.pop() if self._spares else _start_node(for_timing)
        )
        self._exchange(json.dumps({"system": _system_files(), "drive": _encoded(drive)}))

    def close(self) -> None:
        if self._process:
            self._spares.append(self._process)
        self._process = None

    def _exchange(self, line: str) -> str:
        process, self._process = self._process, None  # One left in mid-reply is of no more use.
        if not (process and process.stdin and process.stdout):
            raise RuntimeError("this machine is closed")
        process.stdin.write(line.encode("ascii") + b"\n")
        process.stdin.flush()
        reply = process.stdout.readline()
        if not reply:
            raise RuntimeError("Node has stopped; its message is on standard error")
        self._process = process
        return reply.decode()

    def rgba(self) -> bytes:
        return b64decode(self._exchange("#picture"))

    def run(self, statement: str) -> None:
        self.get("!" + statement)

    def get(self, expression: str) -> Any:
        """A copy of plain data, or else a Remote."""
        reply = self._exchange(expression)
        if reply[0] == "?":
            return Remote(self, expression)
        value = eval(reply[1:], dict(_LITERALS))
        if reply[0] == "!":
            kind, message = value
            raise getattr(builtins, kind, DeviceError)(message)
        return value


class Remote:
    """An object inside MicroPython, to get, set, index and call as if it were here."""

    _link: Link
    _path: str

    def __init__(self, link: Link, path: str) -> None:
        vars(self).update(_link=link, _path=path)

    def __getattr__(self, name: str) -> Any:
        return self._link.get(f"{self._path}.{name}")

    def __setattr__(self, name: str, value: object) -> None:
        self._link.run(f"{self._path}.{name} = {value!a}")

    def __getitem__(self, index: object) -> Any:
        return self._link.get(f"{self._path}[{index!a}]")

    def __call__(self, *values: object, **named: object) -> Any:
        arguments = [ascii(value) for value in values]
        arguments += [f"{name}={value!a}" for name, value in named.items()]
        return self._link.get(f"{self._path}({', '.join(arguments)})")
