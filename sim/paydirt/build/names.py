"""Gives names short stand-ins that many modules share.

The board keeps each distinct name that it has ever loaded, for good, at about 18 bytes apiece.
Private names and parameters are numbered afresh in each module. Line numbers are left as they are.
"""

import ast
import builtins
import re
from collections.abc import Iterable

from paydirt.build.linker import top_level_names
from paydirt.contents import imported_from, module_name
from paydirt.errors import UserError

# A string or comment, to be passed over, or else a name and whether it is an attribute.
_TOKEN = re.compile(
    rb'''[bBrR]{0,2}(?:"""(?:\\.|[^\\])*?"""|"(?:\\.|[^\\"])*"|'(?:\\.|[^\\'])*')|#[^\n]*'''
    rb"|(?P<dot>\.\s*)?\b(?P<name>[A-Za-z_]\w*)",
    re.DOTALL,
)


def shorten_names(
    sources: dict[str, bytes], groups: Iterable[list[str]], public: dict[str, str]
) -> dict[str, bytes]:
    """The modules under lib/, by path. The paths in a group will share one set of globals.

    `public` gives the stand-ins that are the same in every module.
    """
    modules = {module_name(path): _Module(path, source) for path, source in sources.items()}
    keywords = set().union(*(module.keywords for module in modules.values()))
    everywhere = {name.encode(): short.encode() for name, short in public.items()}
    shortened = {}
    for group in groups:
        globals_taken = 0
        for path in group:
            module = modules[module_name(path)]
            shortened[path] = module.renamed(modules, keywords, globals_taken, everywhere)
            globals_taken += len(module.private_globals)
    return shortened


class _Module:
    def __init__(self, path: str, source: bytes) -> None:
        self.path = path
        self.source = source
        self.keywords: set[str] = set()
        self._parameters: set[str] = set()
        self._fixed = set(dir(builtins))  # names that mean something outside a function
        self._defined: set[str] = set()
        self._attributes: dict[str, int] = {}
        self._origins: dict[str, str] = {}
        self._bases: list[str] = []
        tree = ast.parse(source, path)
        for node in ast.walk(tree):
            self._note(node)
        private = set(filter(_is_private, self._defined))
        self.private_globals = sorted(private & set(top_level_names(tree)))
        self._private = sorted(private - set(self.private_globals))
        for name, line in self._attributes.items():
            if _is_private(name) and name not in self._defined:
                raise UserError(f"{path}:{line}: {name} is private to another module")

    def renamed(
        self,
        modules: "dict[str, _Module]",
        keywords: set[str],
        taken: int,
        public: dict[bytes, bytes],
    ) -> bytes:
        # An instance holds its base classes' private names too, so ours are numbered after those.
        inherited = self._inherited(modules)
        if shared := set(inherited) & set(self._private) & self._attributes.keys():
            raise UserError(f"{self.path}: a base class also has {min(shared)}")
        attributes = _numbered(self._private, len(inherited))
        first_parameter = len(inherited) + len(attributes)
        attributes |= _numbered(self.private_globals, taken, b"_g")
        attributes |= public
        parameters = self._parameters - keywords - self._fixed - set(self._private)
        variables = attributes | _numbered(sorted(parameters), first_parameter)

        def replace(token: re.Match[bytes]) -> bytes:
            name = (attributes if token["dot"] else variables).get(token["name"])
            return (token["dot"] or b"") + name if name else token[0]

        return _TOKEN.sub(replace, self.source)

    def _inherited(self, modules: "dict[str, _Module]") -> list[str]:
        names: list[str] = []
        for origin in {self._origins[base] for base in self._bases if base in self._origins}:
            if origin in modules:
                chain = modules[origin]._inherited(modules) + modules[origin]._private
                names = max(names, chain, key=len)
        return names

    def _note(self, node: ast.AST) -> None:
        match node:
            case ast.Module(body) | ast.ClassDef(body=body):
                for statement in body:
                    if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
                        parts = ast.walk(statement)
                        self._fixed |= {part.id for part in parts if isinstance(part, ast.Name)}
        match node:
            case ast.keyword(arg=str(name)):
                self.keywords.add(name)
            case ast.arg(name):
                self._parameters.add(name)
            case ast.FunctionDef(name) | ast.ClassDef(name):
                self._defined.add(name)
                self._fixed.add(name)
                self._bases += map(ast.unparse, getattr(node, "bases", ()))
            case ast.Name(name, ast.Store()):
                self._defined.add(name)
            case ast.Attribute(attr=name):
                self._attributes[name] = node.lineno
                if isinstance(node.ctx, ast.Store):
                    self._defined.add(name)
            case ast.Import(names) | ast.ImportFrom(names=names):
                self._fixed.update(re.findall(r"\w+", ast.unparse(node)))
                if isinstance(node, ast.ImportFrom):
                    origin = imported_from(node, self.path)
                    self._origins |= {alias.asname or alias.name: origin for alias in names}
            case ast.JoinedStr():
                raise UserError(f"{self.path}:{node.lineno}: use % in place of an f-string")


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.endswith("_")


def _numbered(names: list[str], first: int, prefix: bytes = b"_") -> dict[bytes, bytes]:
    return {name.encode(): b"%s%d" % (prefix, number) for number, name in enumerate(names, first)}
