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
from itertools import count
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
    attributes: set[str] = set()
    variables: set[str] = set()
    for path, source in ours.items():
        tree = ast.parse(source, path)
        known.update(module_name(path).split("."), _looked_up_by_name(tree))
        defined.update(_definitions(tree))
        for name in _identifiers(tree):
            users[name].add(module_name(path).partition(".")[0])
        attributes.update(_attributes(tree))
        variables.update(_variables(tree))

    def number(names: list[str], first: int) -> dict[str, int]:
        """An attribute cannot be mistaken for a variable, so one of each can share a number."""
        both = [name for name in names if name in attributes and name in variables]
        numbers = dict(zip(both, count(first), strict=False))
        for other_kind in (attributes, variables):
            one_kind = [name for name in names if name not in other_kind]
            numbers |= zip(one_kind, count(first + len(both)), strict=False)
        return numbers

    # A package that no other imports from numbers its own names from where the shared ones end.
    names = sorted(name for name in defined - known if not re.search(r"^_|Error$", name))
    imported = _imported_packages(ours)
    numbers = number([name for name in names if len(users[name]) > 1 or users[name] <= imported], 0)
    first_unshared = max(numbers.values(), default=-1) + 1
    for package in sorted(set().union(*users.values()) - imported):
        numbers |= number([name for name in names if users[name] == {package}], first_unshared)
    return {name: f"_p{each}" for name, each in numbers.items()}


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


def _attributes(tree: ast.AST) -> Iterator[str]:
    """With every name that a class body uses, for there the two kinds do meet."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            yield node.attr
        elif isinstance(node, ast.ClassDef):
            for statement in node.body:
                if isinstance(statement, ast.FunctionDef):
                    yield statement.name
                    parts = [*statement.decorator_list, *statement.args.defaults]
                    yield from (name for part in parts for name in _identifiers(part))
                else:
                    yield from _identifiers(statement)


def _variables(tree: ast.AST) -> Iterator[str]:
    methods = {
        statement
        for node in ast.walk(tree)
        if isinstance(node, ast.ClassDef)
        for statement in node.body
    }
    for node in ast.walk(tree):
        match node:
            case ast.Name(name) | ast.arg(name) | ast.keyword(str(name)) | ast.ClassDef(name):
                yield name
            case ast.FunctionDef(name) if node not in methods:
                yield name
