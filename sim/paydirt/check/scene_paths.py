"""Checks the paths by which scenes open each other, which to a type checker are only text."""

import ast
import re
from collections.abc import Iterator

from paydirt.check.project import Project
from paydirt.contents import imported_from, module_name

_OPENERS = ("open", "switch", "leave", "go_to")  # Each takes a path and the scene's arguments.
_PATH = re.compile(r"[a-z_]+(\.[a-z_0-9]+)+\.[A-Z]\w*")


def wrong_scene_paths(project: Project) -> Iterator[str]:
    """A line for each path that names no class, or comes with the wrong number of arguments."""
    trees = {module.path: module.tree for module in project.modules}
    classes = _Classes(trees)
    for path, tree in trees.items():
        constants = {
            ast.unparse(node.targets[0]): _text_of(node.value)
            for node in tree.body
            if isinstance(node, ast.Assign)
        }
        for node in ast.walk(tree):
            match node:
                case ast.Constant(value=str(scene)) if _PATH.fullmatch(scene):
                    if scene not in classes.definitions:
                        yield f"{path}:{node.lineno}: there is no scene {scene}"
                case ast.Call(func=ast.Attribute(attr=method), args=[first, *arguments]):
                    scene = _text_of(first) or constants.get(ast.unparse(first), "")
                    if method in _OPENERS and not classes.accepts(scene, arguments):
                        yield f"{path}:{node.lineno}: {scene} takes another number of arguments"


def _text_of(node: ast.expr) -> str:
    match node:
        case ast.Constant(value=str(text)):
            return text
        case ast.Call(func=ast.Name(id="const"), args=[value]):
            return _text_of(value)
    return ""


class _Classes:
    def __init__(self, trees: dict[str, ast.Module]) -> None:
        self.definitions: dict[str, ast.ClassDef] = {}
        self.imported: dict[str, str] = {}  # From a name in one module to where it comes from.
        for path, tree in trees.items():
            module = module_name(path)
            for node in tree.body:
                if isinstance(node, ast.ClassDef):
                    self.definitions[f"{module}.{node.name}"] = node
                elif isinstance(node, ast.ImportFrom):
                    source = imported_from(node, path)
                    for alias in node.names:
                        local = alias.asname or alias.name
                        self.imported[f"{module}.{local}"] = f"{source}.{alias.name}"

    def accepts(self, scene: str, arguments: list[ast.expr]) -> bool:
        """True where it cannot be told."""
        signature = self._signature(scene)
        if not signature or any(isinstance(argument, ast.Starred) for argument in arguments):
            return True
        most = len(signature.args) - len(("self", "app"))
        fewest = most - len(signature.defaults)
        return fewest <= len(arguments) and (bool(signature.vararg) or len(arguments) <= most)

    def _signature(self, name: str) -> ast.arguments | None:
        name = self.imported.get(name, name)
        definition = self.definitions.get(name)
        if not definition:
            return None
        for node in definition.body:
            if isinstance(node, ast.FunctionDef) and node.name == "__init__":
                return node.args
        module = name.rpartition(".")[0]
        bases = definition.bases
        return self._signature(f"{module}.{ast.unparse(bases[0])}") if bases else None
