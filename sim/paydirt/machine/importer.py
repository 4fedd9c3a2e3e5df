"""Runs the device's files with their own module table and the board's builtins."""

import __future__

import builtins
import linecache
from collections.abc import Callable, Sequence
from functools import cache
from importlib.util import resolve_name
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from paydirt.contents import is_bare_package
from paydirt.standins.files import open_file
from paydirt.standins.flash import Drive
from paydirt.standins.native import Module
from paydirt.standins.system import print_line

BUILTINS = """
    ArithmeticError AssertionError AttributeError BaseException EOFError Ellipsis Exception
    GeneratorExit ImportError IndexError KeyError KeyboardInterrupt LookupError MemoryError
    NameError NotImplemented NotImplementedError OSError OverflowError RuntimeError StopIteration
    SyntaxError SystemExit TypeError UnicodeError ValueError ZeroDivisionError __build_class__
    abs all any bin bool bytearray bytes callable chr classmethod delattr dict dir divmod enumerate
    eval exec filter float frozenset getattr globals hasattr hash hex id int isinstance issubclass
    iter len list locals map max memoryview min object oct ord pow property range repr reversed
    round set setattr slice sorted staticmethod str sum super tuple type zip
""".split()


@cache
def _compiled(path: str, source: bytes) -> CodeType:
    # Tracebacks and pdb then show the lines, though the file is on no real disk.
    lines = source.decode().splitlines(keepends=True)
    linecache.cache[f"CIRCUITPY/{path}"] = (len(source), None, lines, path)
    never_evaluated = __future__.annotations.compiler_flag  # As on the board.
    code: CodeType = compile(source, f"CIRCUITPY/{path}", "exec", never_evaluated, True)
    return code


class Importer:
    def __init__(self, drive: Drive, native: dict[str, Any]) -> None:
        self._drive = drive
        self._modules: dict[str, Any] = {}
        #: What to do with a module, by its name, each time that it has been loaded.
        self.on_load: dict[str, Callable[[ModuleType], None]] = {}
        implementation = SimpleNamespace(name="circuitpython", version=(9, 0, 0, ""))
        sys = Module("sys", modules=self._modules, implementation=implementation)
        self._native = native | {"sys": sys}
        self.builtins = {name: getattr(builtins, name) for name in BUILTINS} | {
            "__import__": self._import,
            "next": lambda iterator: next(iterator),
            "open": open_file,
            "print": print_line,
        }

    def run(self, path: str, namespace: dict[str, Any]) -> None:
        namespace["__builtins__"] = self.builtins
        exec(_compiled(path, self._drive.get(path)), namespace)

    def _import(
        self,
        name: str,
        importer: dict[str, Any] | None = None,
        _locals: object = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> object:
        if level and importer:
            name = resolve_name("." * level + name, importer["__package__"])
        module = self._load(name)
        if not fromlist:
            return self._load(name.partition(".")[0])
        for member in fromlist:
            # Left to itself, CPython would look for a missing one among the desktop's modules.
            if member != "*" and not hasattr(module, member):
                self._load(f"{name}.{member}")
        return module

    def _find(self, name: str) -> str | None:
        stem = name.replace(".", "/")
        paths = (f"{root}{stem}{end}" for root in ("", "lib/") for end in ("/__init__.py", ".py"))
        return next((path for path in paths if self._drive.size(path) is not None), None)

    def _load(self, name: str) -> object:
        if name in self._native:
            return self._native[name]
        package, _, leaf = name.rpartition(".")
        parent = self._load(package) if package else None
        if name in self._modules:
            return self._modules[name]
        path = self._find(name)
        if path is None:
            raise ImportError(f"can't import '{name}'")
        module = self._modules[name] = ModuleType(name)
        module.__package__ = name if path.endswith("/__init__.py") else package
        if not is_bare_package(path, self._drive.get(path)):  # The build leaves those out.
            module.__file__ = path
        try:
            self.run(path, vars(module))
        except BaseException:
            self._modules.pop(name, None)
            raise
        if name in self.on_load:
            self.on_load[name](module)
        if parent:
            setattr(parent, leaf, module)
        return module
