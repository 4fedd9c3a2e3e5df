"""Writes the value of each constant wherever its name is used, across modules.

On the board a name costs memory for good, a slot in every module that imports it, and a look-up at
each use. The compiler removes all that only for a private `const` within one file. Here a constant
is any NAME that is given an unchanging value once, at the top level. The text is edited in place,
so tracebacks keep their line numbers, and a name stays wherever any code could still reach it.
"""

import ast
from collections import Counter
from collections.abc import Container, Iterator
from contextlib import suppress
from copy import deepcopy
from itertools import accumulate
from math import isfinite
from typing import Any, TypeGuard

from paydirt.contents import imported_from, module_name

_ARITHMETIC = (
    ast.Constant,
    ast.Name,
    ast.Load,
    ast.Tuple,
    ast.BinOp,
    ast.UnaryOp,
    ast.operator,
    ast.unaryop,
)
_INTERNED = 10  # The board shares a str up to this length between all modules.

_Edit = tuple[Any, str]  # A statement or expression, and its new text.


def inline_constants(sources: dict[str, bytes], as_written: Container[str]) -> dict[str, bytes]:
    """`sources` by path. Those in `as_written` may be edited later, so all that they use stays.

    A module of constants or types that nothing imports any more is left out.
    """
    modules: dict[str, _Module] = {}
    for path, source in sources.items():
        modules[module_name(path)] = _Module(path, source, path in as_written, modules)
    assigned = {name for module in modules.values() for name in module.attributes_assigned()}
    # A constant may be built on another module's, so values spread until no new one turns up.
    while sum(module.learn(assigned) for module in modules.values()):
        pass
    for module in modules.values():
        module.keep_what_it_reaches()
    inlined = {module: module.inlined() for module in modules.values()}
    return {module.path: text for module, text in inlined.items() if module.is_needed}


class _Module:
    def __init__(
        self, path: str, source: bytes, as_written: bool, modules: "dict[str, _Module]"
    ) -> None:
        self.path, self._source, self._modules = path, source, modules
        tree = ast.parse(source, path)
        self._body, self._nodes = tree.body, list(ast.walk(tree))
        self._bindings = Counter(filter(None, map(_name_bound_by, self._nodes)))
        self._names = [node for node in self._nodes if isinstance(node, ast.Name)]
        self._import_nodes = [n for n in self._nodes if isinstance(n, ast.Import | ast.ImportFrom)]
        owners = {node.value for node in self._nodes if _is_attribute_read(node)}
        self._bare = {name.id for name in self._names if name not in owners}
        # Python 3.11 misplaces what is in an f-string, and f"{NAME=}" prints its own text.
        f_strings = (node for node in self._nodes if isinstance(node, ast.JoinedStr))
        self._quoted = {part for node in f_strings for part in ast.walk(node)}
        self._is_frozen = as_written or "*" in self._bindings
        self._is_frozen |= any(name.id in ("eval", "exec", "globals") for name in self._names)
        #: Whether loading it only defines names, so that nothing is lost if it is never loaded.
        self._is_inert = all(map(_only_defines, self._body))
        self.is_needed = as_written or path.endswith("__init__.py")
        self.is_needed |= not all(map(_only_defines_constants, self._body))
        self.is_needed |= not any(map(_as_definition, self._body))
        self._values: dict[str, object] = {}  # As the code spells each: NAME or module.NAME.
        self._origins: dict[str, _Module] = {}  # Of the constants that it imports.
        self._holders: dict[str, _Module] = {}  # Modules that it uses only as `module.name`.
        self._kept: set[str] = set()
        self._exports: dict[str, object] = {}

    def attributes_assigned(self) -> Iterator[str]:
        for node in self._nodes:
            match node:
                case ast.Attribute(attr=name, ctx=ast.Store() | ast.Del()):
                    yield name
                case ast.Call(ast.Name("setattr"), [_, ast.Constant(str(name)), _]):
                    yield name

    def learn(self, assigned: set[str]) -> int:
        """Take in the constants that can be worked out by now, and return how many were new."""
        if self._is_frozen:
            return 0
        known = len(self._values)
        self._learn_imports()
        for name, expression in filter(None, map(_as_definition, self._body)):
            if self._bindings[name] == 1 and name not in assigned and name not in self._values:
                if (value := _evaluate(expression, self._values)) is not None:
                    self._values[name] = value
                    if self._is_inert and _is_free_to_copy(value):
                        self._exports[name] = value
        return len(self._values) - known

    def _imports(self) -> Iterator[tuple[ast.stmt, ast.alias, "_Module | None", "_Module | None"]]:
        """With each name, the module of ours that it comes from and the one that it is, if any."""
        for node in self._import_nodes:
            origin = imported_from(node, self.path) if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                itself = self._modules.get(f"{origin}.{alias.name}".strip(".*"))
                yield node, alias, self._modules.get(origin), itself

    def _learn_imports(self) -> None:
        for node, alias, origin, itself in self._imports():
            name = alias.name
            if origin and node in self._body and not alias.asname and self._bindings[name] == 1:
                if name in origin._exports:
                    self._values[name], self._origins[name] = origin._exports[name], origin
                elif itself and itself._exports and name not in self._bare:
                    self._holders[name] = itself
                    self._values |= {f"{name}.{key}": n for key, n in itself._exports.items()}

    def keep(self, *names: str) -> None:
        """Leave these bound here, and so wherever they come from."""
        for name in set(names) - self._kept:
            self._kept.add(name)
            if name in self._origins:
                self._origins[name].keep(name)

    def keep_what_it_reaches(self) -> None:
        for _, alias, origin, itself in self._imports():
            if alias.asname or alias.name not in self._origins.keys() | self._holders.keys():
                if origin:
                    origin.keep(alias.name)
                is_passed_around = (alias.asname or alias.name) in self._bare or not origin
                if itself and (is_passed_around or self._is_frozen):
                    itself.keep(*itself._bindings)
        anywhere = set()
        for node in self._nodes:
            match node:
                case ast.Name(name) if node in self._quoted and name in self._values:
                    self.keep(name)
                case ast.Attribute(ast.Name(owner), name) if owner in self._holders:
                    if self._value_of(node) is None:
                        self._holders[owner].keep(name)
                case ast.Attribute(attr=name) | ast.Call(args=[_, ast.Constant(str(name)), *_]):
                    anywhere.add(name)  # Its owner may be a module that was imported by name.
        for module in self._modules.values():
            # `canvas.sprites` does not reach a module of constants that is called `sprites`.
            module.keep(*anywhere & module._bindings.keys() - module._holders.keys())

    def _value_of(self, node: ast.AST) -> object:
        match node:
            case _ if node in self._quoted:
                return None
            case ast.Name(name, ast.Load()):
                return self._values.get(name)
            case ast.Attribute(ast.Name(owner), name):
                return self._values.get(f"{owner}.{name}")
        return None

    def _idle_imports(self, dropped: set[ast.AST]) -> set[str]:
        """Names used only in what is `dropped` and in annotations, which the board ignores."""
        notes = (getattr(n, part, None) for n in self._nodes for part in ("annotation", "returns"))
        unread = dropped | {part for note in notes if note for part in ast.walk(note)}
        idle = {n.id for n in self._names} - {n.id for n in self._names if n not in unread}
        imported = {
            alias.name
            for _, alias, origin, itself in self._imports()
            if not origin or (itself or origin)._is_inert
        }
        return idle & {"const", *imported}

    def _need_imports(self, gone: set[str]) -> None:
        for node, alias, origin, itself in self._imports():
            is_dropped = isinstance(node, ast.ImportFrom) and node in self._body
            if not (is_dropped and (alias.asname or alias.name) in gone):
                for module in filter(None, (origin, itself)):
                    module.is_needed = True

    def inlined(self) -> bytes:
        if self._is_frozen:
            self._need_imports(set())
            return self._source
        gone = self._values.keys() - self._kept
        definitions = [node for node in self._body if (_as_definition(node) or [""])[0] in gone]
        dropped = {part for node in definitions for part in ast.walk(node)}
        uses = [n for n in self._nodes if n not in dropped and self._value_of(n) is not None]
        dropped |= {part for node in uses for part in ast.walk(node)}
        gone |= self._idle_imports(dropped) - self._kept
        self._need_imports(gone)
        edits: list[_Edit] = [(node, f"({_line_breaks(node)}0)") for node in definitions]
        edits += [(node, f"({_line_breaks(node)}{self._value_of(node)!r})") for node in uses]
        imports = (node for node in self._body if isinstance(node, ast.ImportFrom))
        return _edited(self._source, edits + [(n, _import_without(gone, n)) for n in imports])


def _is_attribute_read(node: ast.AST) -> TypeGuard[ast.Attribute]:
    return isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load)


def _edited(source: bytes, edits: list[_Edit]) -> bytes:
    starts = [0, 0, *accumulate(map(len, source.splitlines(keepends=True)))]
    pieces, copied = [], 0
    for node, text in sorted(edits, key=lambda edit: (edit[0].lineno, edit[0].col_offset)):
        pieces += [source[copied : starts[node.lineno] + node.col_offset], text.encode()]
        copied = starts[node.end_lineno] + node.end_col_offset
    return b"".join(pieces) + source[copied:]


def _import_without(gone: set[str], node: ast.ImportFrom) -> str:
    kept = [ast.unparse(alias) for alias in node.names if (alias.asname or alias.name) not in gone]
    if not kept or node.module == "__future__":  # The board never evaluates annotations.
        return f"({_line_breaks(node)}0)"
    origin = "." * node.level + (node.module or "")
    return f"from {origin} import ({', '.join(kept)}{_line_breaks(node)})"


def _line_breaks(node: ast.AST) -> str:
    return "\n" * (getattr(node, "end_lineno", 0) - getattr(node, "lineno", 0))


def _as_definition(statement: ast.stmt) -> tuple[str, ast.expr] | None:
    match statement:
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [expression])):
            return name, expression
        case ast.Assign([ast.Name(name)], expression) if name.isupper():
            return name, expression
    return None


class _Qualified(ast.NodeTransformer):
    """Puts its value in place of each known `module.NAME`."""

    def __init__(self, values: dict[str, Any]) -> None:
        self._values = values

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        value = self._values.get(ast.unparse(node))
        return ast.parse(repr(value), mode="eval").body if _is_exact(value) else node


def _evaluate(expression: ast.expr, values: dict[str, object]) -> object:
    """None unless it is sure to give this on the board too, whose floats have fewer digits."""
    expression = _Qualified(values).visit(deepcopy(expression))
    if all(isinstance(node, _ARITHMETIC) for node in ast.walk(expression)):
        with suppress(Exception):
            value = eval(ast.unparse(expression), {"__builtins__": {}}, values)
            if _is_exact(value) or isinstance(expression, ast.Constant) and isfinite(value):
                return value
    return None


def _is_exact(value: object) -> bool:
    if isinstance(value, tuple):
        return all(map(_is_exact, value))
    return isinstance(value, int | str | bytes)


def _is_free_to_copy(value: object) -> bool:
    """Other values are objects, of which each module would hold its own."""
    return isinstance(value, int | float) or isinstance(value, str) and len(value) <= _INTERNED


def _only_defines_constants(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Constant()) | ast.ImportFrom(module="micropython" | "__future__"):
            return True
        case ast.If(ast.Name("TYPE_CHECKING")):
            return True
    return _as_definition(statement) is not None


def _only_defines(statement: ast.stmt) -> bool:
    match statement:
        case ast.Assign(targets):
            return not any(isinstance(each, ast.Attribute | ast.Subscript) for each in targets)
        case ast.Expr(ast.Constant()) | ast.If(ast.Name("TYPE_CHECKING")) | ast.AnnAssign():
            return True
    return isinstance(statement, ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef)


def _name_bound_by(node: ast.AST) -> str | None:
    match node:
        case ast.Name(name, ast.Store() | ast.Del()) | ast.arg(name):
            return name
        case ast.alias(name, asname):
            return asname or name
        case ast.FunctionDef() | ast.ClassDef() | ast.ExceptHandler():
            return node.name
    return None
