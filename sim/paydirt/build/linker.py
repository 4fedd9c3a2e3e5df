"""Joins modules that are always loaded together, since each module costs the board about 300 bytes.

A joined module keeps the name of its host. Its parts follow one another, and `index` says on which
line each begins, for reading a traceback.
"""

import ast
from collections.abc import Iterator
from graphlib import TopologicalSorter

from paydirt.contents import imported_from, module_name
from paydirt.errors import UserError

# These stay loaded for as long as anything else in their package does. They take in all that they
# import, and all that a play screen shares with other screens. Any other module with only one user
# joins that user.
_RESIDENT = ("handheld.app", ".screens.session")
_PLAY = ".screens.play"


class Linker:
    def __init__(self, sources: dict[str, bytes]) -> None:
        self._paths = {module_name(path): path for path in sources}
        self._imports = {
            name: sorted(set(self._modules_imported(path, sources[path])))
            for name, path in self._paths.items()
        }
        self._hosts = {name: name for name in self._paths}
        self._order = list(TopologicalSorter(self._imports).static_order())
        residents = {
            name.partition(".")[0]: name for name in self._paths if name.endswith(_RESIDENT)
        }
        always = {used for name in residents.values() for used in self._needs(name)}
        in_play = {
            used for name in self._paths if name.endswith(_PLAY) for used in self._needs(name)
        }
        text = b"".join(sources.values()).decode()
        for name in reversed(self._order):
            users = {self._hosts[user] for user, used in self._imports.items() if name in used}
            resident = residents.get(name.partition(".")[0]) or residents.get("handheld")
            in_package = name[name.find(".") :]
            if f'"{name}.' in text or f'+ "{in_package}' in text:
                continue  # It is opened by name.
            if resident and (name in always or name in in_play and len(users) > 1):
                self._hosts[name] = resident
            elif len(users) == 1:
                self._hosts[name] = users.pop()

    def groups(self) -> dict[str, list[str]]:
        """By the path of each host, the paths of its parts, each after those that it imports."""
        groups: dict[str, list[str]] = {}
        for name in self._order:
            groups.setdefault(self._paths[self._hosts[name]], []).append(self._paths[name])
        return groups

    def join(self, sources: dict[str, bytes]) -> dict[str, bytes]:
        joined = {}
        for host, paths in self.groups().items():
            _refuse_clashes({path: sources[path] for path in paths})
            joined[host] = b"".join(self._redirected(path, sources[path]) for path in paths)
        return joined

    def index(self, sources: dict[str, bytes]) -> bytes:
        lines = ["A traceback's module and line, and the source file that starts there."]
        for host, paths in self.groups().items():
            start = 1
            for path in paths if len(paths) > 1 else ():
                lines.append(f"{module_name(host)} {start}: {path}")
                start += sources[path].count(b"\n")
        return "\n".join([*lines, ""]).encode()

    def _needs(self, name: str) -> set[str]:
        return {each for used in self._imports[name] for each in (used, *self._needs(used))}

    def _modules_imported(self, path: str, source: bytes) -> Iterator[str]:
        """Ours only, and only at the top level: an import in a function is meant to wait."""
        for node in ast.parse(source).body:
            if isinstance(node, ast.ImportFrom):
                module = imported_from(node, path)
                if any(f"{module}.{alias.name}" in self._paths for alias in node.names):
                    raise UserError(f"{path}:{node.lineno}: import names from a module, not it")
                if module in self._paths:
                    yield module

    def _redirected(self, path: str, source: bytes) -> bytes:
        """Its imports go to the hosts. Inlining has left each import on a line of its own."""
        lines = source.splitlines(keepends=True)
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.ImportFrom) and imported_from(node, path) in self._hosts:
                node.module, node.level = self._hosts[imported_from(node, path)], 0
                is_inside = node.module == self._hosts[module_name(path)]
                renames = [f"{alias.asname} = {alias.name}" for alias in node.names if alias.asname]
                text = "; ".join(["pass", *renames]) if is_inside else ast.unparse(node)
                lines[node.lineno - 1] = f"{' ' * node.col_offset}{text}\n".encode()
        return b"".join(lines)


def top_level_names(tree: ast.Module) -> Iterator[str]:
    for node in tree.body:
        match node:
            case ast.FunctionDef(name) | ast.ClassDef(name):
                yield name
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                yield name


def _refuse_clashes(parts: dict[str, bytes]) -> None:
    owners: dict[str, str] = {}
    for path, source in parts.items():
        for name in top_level_names(ast.parse(source)):
            if owners.setdefault(name, path) != path:
                raise UserError(f"{path}: it is loaded with {owners[name]}, and both define {name}")
