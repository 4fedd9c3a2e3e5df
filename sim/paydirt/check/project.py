"""A project's files, read once for all the checks."""

import ast
import operator
from collections.abc import Callable, Iterator
from functools import cache, cached_property

from PIL.Image import Image

from paydirt.assets import books_in, pictures_in, text, tunes
from paydirt.assets.text import Book
from paydirt.contents import is_adafruit
from paydirt.errors import UserError

#: Whatever has a place in a file.
Node = ast.stmt | ast.expr

_OPERATORS: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
}


class Module:
    """One file of the board's code."""

    def __init__(self, path: str, source: bytes) -> None:
        self.path = path
        self.tree = ast.parse(source, path)
        #: All that the board runs, which leaves out annotations and `if TYPE_CHECKING:`.
        self.nodes = list(_run_on_the_board(self.tree))
        self._constants = {
            node.targets[0].id: node.value
            for node in self.tree.body
            if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name)
            if node.targets[0].id.isupper()
        }

    def fault(self, node: Node, reason: str) -> str:
        return f"{self.path}:{node.lineno}: {reason}"

    def value_of(self, node: ast.expr, depth: int = 8) -> object:
        """Of a literal, one of this file's constants, or simple arithmetic on those; else None."""
        match node if depth else None:
            case ast.Constant(value=value):
                return value
            case ast.Name(id=name) if name in self._constants:
                return self.value_of(self._constants[name], depth - 1)
            case ast.Call(func=ast.Name(id="const"), args=[inner]):
                return self.value_of(inner, depth - 1)
            case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
                first, second = self.value_of(left, depth - 1), self.value_of(right, depth - 1)
                if isinstance(first, int) and isinstance(second, int):
                    return _OPERATORS[type(sign)](first, second)
        return None

    def texts_of(self, node: ast.expr) -> list[str]:
        """The strings that it is known to be, of which `a if b else c` has two."""
        if isinstance(node, ast.IfExp):
            return self.texts_of(node.body) + self.texts_of(node.orelse)
        value = self.value_of(node)
        return [value] if isinstance(value, str) else []


_module = cache(Module)


def _run_on_the_board(tree: ast.Module) -> Iterator[Node]:
    waiting: list[ast.AST] = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING":
            waiting += node.orelse
            continue
        if isinstance(node, ast.stmt | ast.expr):
            yield node
        dropped = (getattr(node, "annotation", None), getattr(node, "returns", None))
        waiting += [child for child in ast.iter_child_nodes(node) if child not in dropped]


class Project:
    """`files` are as `source_files` gives them. What cannot be read is left out, and is a fault."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self.files = files
        self.unreadable: list[str] = []
        self.modules: list[Module] = []
        self.books: dict[str, Book] = {}
        self.pictures: dict[str, Image] = {}
        self.tunes: dict[str, str] = {}  # Each one's folder, which says if it is music.
        for path, data in files.items():
            try:
                if path.endswith(".py") and not (path.startswith("assets/") or is_adafruit(path)):
                    self.modules.append(_module(path, data))
                elif path.startswith(text.FOLDER):
                    self.books |= books_in({path: data})
                elif tunes.is_tune(path):
                    self.tunes[tunes.name_of(path)] = tunes.folder_of(path)
                    tunes.convert_tune(path, data)
            except (SyntaxError, ValueError) as error:
                reason = getattr(error, "msg", error)
                self.unreadable.append(f"{path}:{getattr(error, 'lineno', 1) or 1}: {reason}")
            except UserError as error:
                self.unreadable.append(str(error))
        try:
            self.pictures = pictures_in(files)
        except UserError as error:
            self.unreadable.append(str(error))

    @cached_property
    def sections(self) -> dict[str, dict[str, str]]:
        """By the names that the game knows them by, such as "pig/play"."""
        return {
            f"{name}/{section}": entries
            for name, book in self.books.items()
            for section, entries in book.items()
        }

    @cached_property
    def defined_names(self) -> set[str]:
        """Every name that the code gives to anything: function, variable, attribute or keyword."""
        names: set[str | None] = set()
        for node in (node for module in self.modules for node in module.nodes):
            match node:
                case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                    names.add(name)
                case ast.Name(id=name, ctx=ast.Store()) | ast.Attribute(attr=name, ctx=ast.Store()):
                    names.add(name)
                case ast.Call(keywords=keywords):
                    names.update(keyword.arg for keyword in keywords)
        return set(filter(None, names))

    @cached_property
    def games(self) -> list[str]:
        """The packages in code.py's GAMES."""
        for module in self.modules:
            for node in module.tree.body if module.path == "code.py" else ():
                match node:
                    case ast.Assign([ast.Name("GAMES")], ast.Tuple(names) | ast.List(names)):
                        return [game for name in names for game in module.texts_of(name)]
        return []


def place_of(section: str, key: str = "") -> str:
    """Where words are written, as in `assets/text/pig.txt: [play] roll`."""
    book, _, name = section.rpartition("/")
    return f"{text.FOLDER}{book}.txt: [{name}] {key}".rstrip()
