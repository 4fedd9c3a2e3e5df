"""Finds Python that CircuitPython lacks, even on lines that no run would reach."""

import ast
import builtins
import json
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ruff import find_ruff_bin

from paydirt.check.firmware import firmware_for, is_board_file
from paydirt.check.limits import HEAP_BYTES
from paydirt.check.project import Module, Node, Project
from paydirt.contents import imported_from, module_name
from paydirt.machine.importer import BUILTINS

# The firmware has these too, though the simulator replaces them or leaves them out.
_OTHER_BUILTINS = """
    BrokenPipeError ConnectionError FutureWarning IndentationError StopAsyncIteration TimeoutError
    Warning __import__ __name__ compile complex help input next open print
""".split()
_MISSING_BUILTINS = set(dir(builtins)) - {*BUILTINS, *_OTHER_BUILTINS}
_MISSING_METHODS = """
    bit_count capitalize casefold expandtabs format_map isalnum isdecimal isidentifier isnumeric
    isprintable istitle ljust removeprefix removesuffix rjust swapcase title translate zfill
""".split()
_UNDEFINED_NAMES = "F821,F822,F823"  # Ruff's rules.
_SHIPPED_IF_USED = ("adafruit_display_text", "adafruit_ticks")
_WORD_BYTES = 4


def unportable(project: Project) -> Iterator[str]:
    ours = {module_name(path) for path in project.files if path.endswith(".py")}
    ours |= {name.rpartition(".")[0] for name in ours}  # A folder is a package.
    defined: dict[str, set[str]] = defaultdict(set)
    for module in project.modules:
        functions = (node.name for node in module.nodes if isinstance(node, ast.FunctionDef))
        defined[_package_of(module)].update(functions)
    shared = set().union(*(defined[name] for name in defined if name not in project.games))
    for module in project.modules:
        yield from _missing_from_firmware(module, ours)
        # Games never call each other, so one game's own title() does not excuse another's call.
        methods = set(_MISSING_METHODS) - shared - defined[_package_of(module)]
        builtins_lacked = _MISSING_BUILTINS - _names_bound(module)
        for node in module.nodes:
            if reason := _lack(node, builtins_lacked, methods) or _excess(module, node):
                yield module.fault(node, reason)


def _package_of(module: Module) -> str:
    return module_name(module.path).partition(".")[0]


def _names_bound(module: Module) -> set[str]:
    names = set()
    for node in module.nodes:
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.ClassDef(name=name):
                names.add(name)
            case ast.FunctionDef(args=arguments) | ast.Lambda(args=arguments):
                names.update(arg.arg for arg in ast.walk(arguments) if isinstance(arg, ast.arg))
                names.add(getattr(node, "name", ""))
            case ast.ImportFrom(names=aliases):
                names.update(alias.asname or alias.name for alias in aliases)
    return names


def _lack(node: Node, builtins_lacked: set[str], methods_lacked: set[str]) -> str:
    match node:
        case ast.Name(id=name) if name in builtins_lacked:
            return f"CircuitPython has no {name}"
        case ast.Call(func=ast.Attribute(attr=name)) if name in methods_lacked:
            return f"CircuitPython has no method {name}()"
        case ast.Call(func=ast.Name(id="next"), args=[_, _]):
            return "CircuitPython's next() takes no default"
        case ast.Call(func=ast.Attribute(attr="from_bytes", value=ast.Name(id="int")), args=[_]):
            return "CircuitPython 9's from_bytes() needs the byte order, with no keyword"
        case ast.Call(func=ast.Attribute(attr="to_bytes"), args=[ast.Constant()]):
            return "CircuitPython 9's to_bytes() needs the byte order, with no keyword"
        case ast.Subscript(
            value=ast.List() | ast.ListComp() | ast.Call(ast.Name("list" | "sorted"))
        ):
            pass
        case ast.Subscript(slice=ast.Slice(step=ast.expr())):
            return "CircuitPython can slice only a list with a step: write list(...)[::step]"
    return ""


def _excess(module: Module, node: Node) -> str:
    match node:
        case ast.Call(func=ast.Name(id="bytearray" | "bytes"), args=[count]):
            each = 1
        case ast.BinOp(left=ast.List(elts=items), op=ast.Mult(), right=count):
            each = _WORD_BYTES * len(items)
        case _:
            return ""
    number = module.value_of(count)
    if isinstance(number, int) and number * each > HEAP_BYTES:
        return f"this alone takes {number * each // 1000} KB of {HEAP_BYTES // 1000}: does not fit"
    return ""


def imports_of(module: Module) -> Iterator[tuple[Node, str]]:
    """But for those inside a `try`, whose failure the code may expect."""
    tried = {line for node in module.nodes if isinstance(node, ast.Try) for line in node.body}
    for node in module.nodes:
        if isinstance(node, ast.Import) and node not in tried:
            yield from ((node, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node not in tried:
            yield node, imported_from(node, module.path)


def _missing_from_firmware(module: Module, ours: set[str]) -> Iterator[str]:
    firmware = firmware_for(module.path)
    for node, name in imports_of(module):
        package = name.partition(".")[0]
        if package in ours and name not in ours:
            yield module.fault(node, f"lib/ has no module {name}")
        elif firmware and not (package in ours | firmware.modules or package in _SHIPPED_IF_USED):
            lacking = f"CircuitPython for the {firmware.board_id} has no module {package}"
            yield module.fault(node, f"{lacking}, and it is not in lib/")
    if not (firmware and is_board_file(module.path)):
        return
    for node in module.nodes:
        match node:
            case ast.Attribute(ast.Name("board"), name) if name not in firmware.board_names:
                yield module.fault(node, f"the {firmware.board_id} has no board.{name}")


@contextmanager
def on_disk(project: Project) -> Iterator[Path]:
    """The code in a folder of its own, for a tool that reads files."""
    with tempfile.TemporaryDirectory() as folder:
        for module in project.modules:
            Path(folder, module.path).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, module.path).write_bytes(project.files[module.path])
        yield Path(folder).resolve()


def undefined_names(project: Project) -> Iterator[str]:
    """By ruff. A name that is only in an annotation does no harm, since the board drops those."""
    with on_disk(project) as folder:
        options = ["--isolated", "--no-cache", "--ignore-noqa", "--output-format=json"]
        command = [find_ruff_bin(), "check", *options, f"--select={_UNDEFINED_NAMES}", "."]
        findings = json.loads(subprocess.run(command, cwd=folder, capture_output=True).stdout)
    modules = {folder / module.path: module for module in project.modules}
    for finding in findings:
        module, line = modules[Path(finding["filename"])], finding["location"]["row"]
        for node in module.nodes:
            if isinstance(node, ast.Name) and node.lineno == line:
                if f"`{node.id}`" in finding["message"]:
                    yield module.fault(node, f"the name {node.id} is not defined")
