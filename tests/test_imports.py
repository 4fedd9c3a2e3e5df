"""Imports run one way: code.py, boards, handheld, a game's screens, its pure modules, tabletop."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter

import pytest

from paydirt.contents import game_files, imported_from, is_adafruit, library_sources, module_name

SOURCES = {
    path: source for path, source in library_sources(game_files()).items() if not is_adafruit(path)
}
MODULES = {module_name(path): path for path in SOURCES}
GAMES = {name.split(".")[0] for name in MODULES} - {"boards", "handheld", "tabletop"}
LANGUAGE = {"__future__", "array", "binascii", "collections", "micropython", "struct", "typing"}


def imports(module):
    """Those made only for annotations count too."""
    path = MODULES[module]
    for node in ast.walk(ast.parse(SOURCES[path])):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = imported_from(node, path)
            for alias in node.names:
                yield f"{source}.{alias.name}" if f"{source}.{alias.name}" in MODULES else source


def is_pure(module):
    package, part = (module.split(".") + [""])[:2]
    return package in GAMES | {"tabletop"} and part not in ("screens", "session", "progress")


def may_import(importer, imported):
    package, target = importer.split(".")[0], imported.split(".")[0]
    if target in LANGUAGE or target == "tabletop":
        return True
    if target in ("board", "boards"):
        return package == "boards"
    if target == "paydirt" or (target in GAMES and target != package):
        return False
    return not is_pure(importer) or target == package and is_pure(imported)


def test_every_import_runs_the_right_way():
    pairs = [(module, name) for module in MODULES for name in imports(module)]
    assert ("boards.pygamer", "board") in pairs
    assert [pair for pair in pairs if not may_import(*pair)] == []


def test_no_imports_run_in_a_circle():
    order = list(TopologicalSorter({module: imports(module) for module in MODULES}).static_order())
    assert order.index("handheld.stage") < order.index("handheld.app")


def test_pure_modules_open_no_files_and_nothing_asks_where_it_runs():
    for module, path in MODULES.items():
        nodes = list(ast.walk(ast.parse(SOURCES[path])))
        # The firmware's version may matter, as it does to the speaker, but never whose it is.
        source = SOURCES[path].replace(b"sys.implementation.version", b"")
        assert b"sys.implementation" not in source and b"sys.platform" not in source, path
        if is_pure(module):
            assert "open" not in {getattr(node, "id", "") for node in nodes}, path


@pytest.mark.parametrize(
    ("importer", "imported"),
    [
        ("tabletop.chance", "eureka.game"),
        ("tabletop.chance", "handheld.keys"),
        ("handheld.screens.home", "eureka.screens.map"),
        ("handheld.lights", "board"),
        ("handheld.app", "boards.pygamer"),
        ("handheld.app", "paydirt.machine"),
        ("eureka.screens.play", "disk_of_doom.rules"),
        ("eureka.game", "eureka.screens.play"),
        ("eureka.game", "eureka.session"),
        ("eureka.game", "handheld.saves"),
        ("disk_of_doom.rules", "displayio"),
    ],
)
def test_a_wrong_way_is_noticed(importer, imported):
    assert not may_import(importer, imported)


def test_a_class_name_means_one_thing():
    """But for those that each game has one of."""
    homes = defaultdict(list)
    for module, path in MODULES.items():
        for node in ast.parse(SOURCES[path]).body:
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(module)
    for role in ("Game", "GameSession", "Play", "LessonPlay", "Result"):
        homes.pop(role, None)
    assert {name: modules for name, modules in homes.items() if len(modules) > 1} == {}
