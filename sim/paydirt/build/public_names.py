"""Picks short stand-ins for our public names, which the two games can then share.

Only a name that nothing outside lib/ knows is safe to change. The game may use no more of the
firmware than the simulator has stand-ins for, so their source lists the firmware's side of that.
"""

import ast
import builtins
import io
import re
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from paydirt.contents import module_name

_STANDINS = Path(__file__).parents[1] / "standins"
_BUILT_IN = (builtins, int, str, bytearray, list, dict, set, memoryview, range, array, io.FileIO)
_WORD = re.compile(r"[A-Za-z_]\w*")


def public_names(ours: dict[str, bytes], outsiders: Iterable[bytes]) -> dict[str, str]:
    """Each name that can change, and what to. `outsiders` are the other programs on the drive."""
    known = {name for source in _BUILT_IN for name in dir(source)}
    for source in (*outsiders, *(path.read_bytes() for path in _STANDINS.glob("*.py"))):
        known.update(_identifiers(ast.parse(source)))
    users = defaultdict(set)
    defined: set[str] = set()
    for path, source in ours.items():
        tree = ast.parse(source, path)
        known.update(module_name(path).split("."), _looked_up_by_name(tree))
        defined.update(_definitions(tree))
        for name in _identifiers(tree):
            users[name].add(module_name(path).partition(".")[0])

    # A package that no other imports from numbers its own names from where the shared ones end.
    names = sorted(name for name in defined - known if not re.search(r"^_|Error$", name))
    imported = _imported_packages(ours)
    shared = [name for name in names if len(users[name]) > 1 or users[name] <= imported]
    short = {name: f"_p{number}" for number, name in enumerate(shared)}
    for package in sorted(set().union(*users.values()) - imported):
        own = [name for name in names if users[name] == {package}]
        short |= {name: f"_p{number}" for number, name in enumerate(own, len(shared))}
    return short


def _imported_packages(ours: dict[str, bytes]) -> set[str]:
    return {
        package.decode()
        for path, source in ours.items()
        for package in re.findall(rb"^from (\w+)\.", source, re.MULTILINE)
        if not module_name(path).startswith(package.decode())
    }


def _identifiers(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Name(name) | ast.Attribute(attr=name) | ast.arg(name) | ast.keyword(str(name)):
                yield name
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.alias(name):
                yield name
    yield from _looked_up_by_name(tree)


def _looked_up_by_name(tree: ast.AST) -> Iterator[str]:
    """The words of every string but the docstrings: a scene's path, say, or a tuple's fields."""
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield from () if node in docstrings else _WORD.findall(node.value)


def _definitions(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name) | ast.ClassDef(name):
                yield name
            case ast.Attribute(attr=name, ctx=ast.Store()):
                yield name
            case ast.Name(name, ast.Store()) if name.isupper():
                yield name
