"""Writes the value of each whole-number constant wherever its name is used, across modules.

On the board a public `NAME = const(3)` costs an interned name, a slot in every module that imports
it, and a look-up at each use. The compiler removes all that only for private names within one file.
Here the text is edited in place, so line numbers in tracebacks still match the source.
`TYPE_CHECKING` is such a constant too, and the compiler drops a block under `if (False):`.
"""

import ast
import re
from collections.abc import Container, Iterator
from itertools import accumulate

from paydirt.contents import imported_from, module_name
from paydirt.errors import UserError

#: The board's compiler understands both without being told.
_NEEDLESS_IMPORTS = {("micropython", "const"), ("__future__", "annotations")}

_Edit = tuple[ast.stmt | ast.expr, str]


def inline_constants(sources: dict[str, bytes], readable: Container[str] = ()) -> dict[str, bytes]:
    """The modules under lib/, by path, without their constants. Those left empty are dropped.

    A module in `readable` is for people: it gets a private copy of each constant, not bare numbers.
    """
    modules: dict[str, _Module] = {}
    for path, source in sources.items():
        modules[module_name(path)] = _Module(path, source, modules)
    # A constant may be built on another module's, so values spread until no new one turns up.
    while sum(module.learn_values() for module in modules.values()):
        pass
    for module in modules.values():
        module.refuse_unsafe_uses()
    return {
        module.path: module.with_private_copies() if module.path in readable else module.inlined()
        for module in modules.values()
        if module.is_needed()
    }


class _Module:
    def __init__(self, path: str, source: bytes, modules: "dict[str, _Module]") -> None:
        self.path = path
        self.values: dict[str, int] = {}
        self._source = source
        self._modules = modules
        self._tree = ast.parse(source, path)
        self._nodes = list(ast.walk(self._tree))
        self._imports = [node for node in self._nodes if isinstance(node, ast.ImportFrom)]
        #: The assignments and imported names that `values` came from, all of which are removed.
        self._origins: set[ast.AST] = set()

    def learn_values(self) -> int:
        """Take in the constants that can be worked out by now, and return how many were new."""
        known = len(self.values)
        for statement in self._imports:
            values = self._values_in(imported_from(statement, self.path))
            for alias in statement.names:
                self._learn(alias.asname or alias.name, values.get(alias.name), alias)
        for node in self._tree.body:
            if (definition := _as_definition(node)) and definition[0] not in self.values:
                self._learn(definition[0], self._evaluate(definition[1]), node)
        return len(self.values) - known

    def refuse_unsafe_uses(self) -> None:
        """Stop the build wherever inlining would change what the code does."""
        definitions = [node for node in self._tree.body if _as_definition(node)]
        removed = {part for origin in self._origins for part in ast.walk(origin)}
        defining = {part for definition in definitions for part in ast.walk(definition)}
        module_aliases = dict(self._module_aliases())
        for node in self._nodes:
            if node not in removed and (name := _name_bound_by(node)) in self.values:
                raise self._error(node, f"{name} is a constant, so nothing else may take its name")
            match node:
                case ast.alias(name="*"):
                    raise self._error(node, "import names one by one, not with *")
                case ast.Name(id="const") if node not in defining:
                    raise self._error(node, "use const only as NAME = const(...) at the top level")
                case ast.Attribute(value=owner, attr=name) if name.isupper():
                    module = ast.unparse(owner)
                    if name in self._values_in(module_aliases.get(module, module)):
                        raise self._error(
                            node, f"use 'from ... import {name}', not {module}.{name}"
                        )

    def is_needed(self) -> bool:
        """False for a module that held only constants."""
        emptied = {node for node in self._imports if not self._remaining_import(node)}
        body = self._tree.body[1:] if ast.get_docstring(self._tree) else self._tree.body
        only_constants = self.values and (emptied | self._origins).issuperset(body)
        return self.path.endswith("__init__.py") or not only_constants

    def inlined(self) -> bytes:
        edits: list[_Edit] = [(node, "pass") for node in self._tree.body if node in self._origins]
        edits += [(node, self._remaining_import(node) or "pass") for node in self._imports]
        edits += [(node, f"({self.values[node.id]})") for node in self._uses()]
        return self._edited([(node, text + "\n" * _line_breaks(node)) for node, text in edits])

    def with_private_copies(self) -> bytes:
        edits: list[_Edit] = [(node, self._private_name(node.id)) for node in self._uses()]
        for node in self._imports:
            names = [alias.asname or alias.name for alias in node.names if alias in self._origins]
            copies = [f"{self._private_name(name)} = const({self.values[name]})" for name in names]
            lines = filter(None, [self._remaining_import(node), *copies])
            if copies:
                edits.append((node, ("\n" + " " * node.col_offset).join(lines)))
        return self._edited(edits)

    def _edited(self, edits: list[_Edit]) -> bytes:
        starts = [0, *accumulate(map(len, self._source.splitlines(keepends=True)))]
        pieces, copied = [], 0
        for node, text in sorted(edits, key=lambda edit: (edit[0].lineno, edit[0].col_offset)):
            start = starts[node.lineno - 1] + node.col_offset
            end = starts[node.lineno - 1 + _line_breaks(node)] + (node.end_col_offset or 0)
            if start < copied:  # a name inside a definition that is already gone
                continue
            # Python 3.11 misplaces names inside some f-strings.
            if isinstance(node, ast.Name) and self._source[start:end] != node.id.encode():
                raise self._error(node, f"move {node.id} out of this f-string")
            pieces += [self._source[copied:start], text.encode()]
            copied = end
        return b"".join(pieces) + self._source[copied:]

    def _remaining_import(self, node: ast.ImportFrom) -> str:
        kept = [
            alias
            for alias in node.names
            if alias not in self._origins and (node.module, alias.name) not in _NEEDLESS_IMPORTS
        ]
        return ast.unparse(ast.ImportFrom(node.module, kept, node.level)) if kept else ""

    def _uses(self) -> Iterator[ast.Name]:
        return (n for n in self._nodes if isinstance(n, ast.Name) and n.id in self.values)

    def _private_name(self, name: str) -> str:
        if name.startswith("_"):
            return name
        while re.search(rf"\b_{name}\b".encode(), self._source):
            name += "_"
        return f"_{name}"

    def _learn(self, name: str, value: object, origin: ast.AST) -> None:
        if isinstance(value, int) and self.values.setdefault(name, value) == value:
            self._origins.add(origin)

    def _evaluate(self, expression: ast.expr) -> object:
        code = compile(ast.Expression(expression), self.path, "eval")
        try:
            return eval(code, {"__builtins__": {}}, self.values)
        except NameError:
            return None

    def _values_in(self, module: str) -> dict[str, int]:
        return self._modules[module].values if module in self._modules else {}

    def _module_aliases(self) -> Iterator[tuple[str, str]]:
        for node in self._nodes:
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = (
                    "" if isinstance(node, ast.Import) else imported_from(node, self.path) + "."
                )
                yield from ((name.asname or name.name, prefix + name.name) for name in node.names)

    def _error(self, node: ast.AST, reason: str) -> UserError:
        return UserError(f"{self.path}:{getattr(node, 'lineno', 1)}: {reason}")


def _as_definition(node: ast.stmt) -> tuple[str, ast.expr] | None:
    match node:
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [value])):
            return name, value
    return None


def _line_breaks(node: ast.stmt | ast.expr) -> int:
    return (node.end_lineno or node.lineno) - node.lineno


def _name_bound_by(node: ast.AST) -> str | None:
    match node:
        case ast.Name(name, ast.Store() | ast.Del()) | ast.arg(name):
            return name
        case ast.alias(name, asname):
            return asname or name
        case ast.FunctionDef() | ast.ClassDef() | ast.ExceptHandler():
            return node.name
    return None
