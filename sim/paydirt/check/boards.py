"""Tries the code and each board's file against the simulated hardware."""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from paydirt.check.firmware import firmware_for, is_board_file
from paydirt.check.language import imports_of, unportable
from paydirt.check.project import Module, Node, Project
from paydirt.contents import board_path, read_board_file
from paydirt.errors import UserError
from paydirt.machine import DeviceError, Machine
from paydirt.machine.own_board import OwnBoard
from paydirt.standins.models import MODELS


@cache
def _bare_machine(board: str) -> Machine:
    machine = Machine(board, files={"code.py": b""})
    machine.power_on()
    return machine


@cache
def _is_simulated(board: str, module: str, name: str) -> bool:
    try:
        _bare_machine(board).execute(f"import {module}; {module}.{name or '__name__'}")
    except (ImportError, AttributeError):
        return False
    return True


def unsimulated(project: Project) -> Iterator[str]:
    """The stand-ins offer only what both CircuitPython 9 and 10 have, on every board of ours."""
    for module in project.modules:
        firmware = firmware_for(module.path)
        if not firmware or is_board_file(module.path):
            continue
        for node, source, name in _uses(module):
            if source in firmware.modules:
                if not all(_is_simulated(board, source, name) for board in ("pygamer", "pico")):
                    used = f"{source}.{name}".rstrip(".")
                    reason = "is not on every board, or has no stand-in in sim/paydirt/standins"
                    yield module.fault(node, f"{used} {reason}")


def _uses(module: Module) -> Iterator[tuple[Node, str, str]]:
    """Each module that it imports, and each name that it takes from one."""
    whole = set()
    for node, source in imports_of(module):
        if isinstance(node, ast.ImportFrom):
            yield from ((node, source, alias.name.strip("*")) for alias in node.names)
        else:
            whole.add(source)
            yield node, source, ""
    for node in module.nodes:
        match node:
            case ast.Attribute(value=ast.Name(id=source), attr=name) if source in whole:
                yield node, source, name


def faults_in_boards(files: dict[str, bytes], own_file: Path | None) -> Iterator[str]:
    """Of every file in lib/boards, and of `own_file`."""
    known = {board_path(model.board_id): name for name, model in reversed(MODELS.items())}
    for path in filter(is_board_file, files):
        yield from _faults_in_board(files, path, files[path], known.get(path))
    if own_file:
        source = read_board_file(own_file)
        path = board_path(own_file.stem)
        project = Project({name: b"" for name in files if name.endswith(".py")} | {path: source})
        for fault in list(unportable(project)) or _faults_in_board(files, path, source, None):
            yield fault.replace(path, str(own_file))


def _faults_in_board(
    files: dict[str, bytes], path: str, source: bytes, model: str | None
) -> Iterator[str]:
    try:
        own = OwnBoard(Path(path), source, files)
        machine = Machine(model or own.model, 1, files if model else own.files)
        machine.power_on()
        machine.frame()
    except UserError as error:
        yield str(error)
    except DeviceError as error:
        yield f"{path}: {str(error).strip().splitlines()[-1]}"
