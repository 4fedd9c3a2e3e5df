"""Turns Python source into .mpy files that CircuitPython 9 and 10 both load.

PyPI's mpy-cross is MicroPython's. Its output differs from CircuitPython's in the first byte alone,
as long as the source has no async code, native code or t-strings, so those are refused.
"""

import ast
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import mpy_cross

from paydirt.errors import UserError

#: C for CircuitPython, format 6, no native code, and small integers of 31 bits.
MPY_HEADER = b"C\x06\x00\x1f"
_MICROPYTHON_HEADER = b"M" + MPY_HEADER[1:]

# Measured over lib/: the 64-bit compiler needs at least this much of the 32-bit ARM one's heap.
_HEAP_PERCENT_OF_BOARD = 148 if sys.maxsize > 2**32 else 100

# Parsing is most of a build's time, so only files with one of these words get a closer look.
_SUSPECT = re.compile(rb"""async|await|native|viper|asm_|\b[rR]?[tT][rR]?["']""")


def compile_modules(sources: dict[str, bytes]) -> dict[str, bytes]:
    """`lib/x.py` and its text become `lib/x.mpy` and its bytecode."""
    for path, source in sources.items():
        if _SUSPECT.search(source):
            _refuse_unportable(path, source)
    with ThreadPoolExecutor() as pool:
        compiled = pool.map(_compile, sources, sources.values())
        return {path[:-2] + "mpy": code for path, code in zip(sources, compiled, strict=True)}


def compiles_within(path: str, source: bytes, board_bytes: int) -> bool:
    """Whether the board could compile `source` itself in that much RAM, found by trying it here."""
    heap = board_bytes * _HEAP_PERCENT_OF_BOARD // 100
    try:
        _compile(path, source, "-X", f"heapsize={heap}")
    except MemoryError:
        return False
    return True


def _refuse_unportable(path: str, source: bytes) -> None:
    # Before Python 3.14 a t-string is a SyntaxError here, which refuses it just as well.
    for node in ast.walk(ast.parse(source, path)):
        match node:
            case ast.AsyncFunctionDef() | ast.AsyncFor() | ast.AsyncWith() | ast.Await():
                line, construct = node.lineno, "async code"
            case ast.FunctionDef() if any(map(_asks_for_machine_code, node.decorator_list)):
                line, construct = node.lineno, "native code"
            case ast.expr() if type(node).__name__ == "TemplateStr":
                line, construct = node.lineno, "a t-string"
            case _:
                continue
        raise UserError(f"{path}:{line}: {construct} cannot be compiled for the board")


def _asks_for_machine_code(decorator: ast.expr) -> bool:
    return bool(re.fullmatch(r"(micropython\.)?(native|viper|asm_\w+)", ast.unparse(decorator)))


def _compile(path: str, source: bytes, *options: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        source_file, output = Path(folder, "module.py"), Path(folder, "module.mpy")
        source_file.write_bytes(source)
        # An import interns its file's path for good. Tracebacks share that, to save a second name.
        arguments = (*options, "-s", f"/{path[:-2]}mpy", "-o", output, source_file)
        process = mpy_cross.run(*arguments, stderr=subprocess.PIPE, text=True)
        complaint = process.communicate()[1].strip()
        if "MemoryError" in complaint:
            raise MemoryError(path)
        if process.returncode:
            line = "".join(re.findall(r", line (\d+)", complaint)[-1:])
            reason = complaint.rpartition("\n")[2]
            raise UserError(f"{path}:{line}: {reason}")
        bytecode = output.read_bytes()
    if not bytecode.startswith(_MICROPYTHON_HEADER):
        raise UserError("the installed mpy-cross writes the wrong format; install Paydirt again")
    return MPY_HEADER + bytecode[len(MPY_HEADER) :]
