"""Imports run one way: code.py, handheld, a game's screens, its pure modules, tabletop."""

import ast

import pytest

from paydirt.contents import game_files, imported_from, is_adafruit, library_sources, module_name

SOURCES = {
    path: source for path, source in library_sources(game_files()).items() if not is_adafruit(path)
}
GAMES = {module_name(path).split(".")[0] for path in SOURCES} - {"handheld", "tabletop"}
LANGUAGE = {"__future__", "array", "binascii", "collections", "micropython", "struct", "typing"}
BOARD_MODULE = "handheld.hardware"


def imports(path, source):
    """Those made only for annotations count too."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{imported_from(node, path)}.{alias.name}" for alias in node.names)


def may_import(importer, imported):
    package, target = importer.split(".")[0], imported.split(".")[0]
    if target in LANGUAGE or target == "tabletop":
        return True
    if target == "board":
        return importer == BOARD_MODULE
    if target == "paydirt" or (target in GAMES and target != package):
        return False
    if package == "handheld" or importer.startswith(f"{package}.screens"):
        return True
    return target == package and not imported.startswith(f"{package}.screens")


def test_every_import_runs_the_right_way():
    pairs = [(module_name(path), name) for path in SOURCES for name in imports(path, SOURCES[path])]
    assert (BOARD_MODULE, "board") in pairs
    assert [pair for pair in pairs if not may_import(*pair)] == []


def test_pure_modules_open_no_files_and_nothing_asks_where_it_runs():
    for path, source in SOURCES.items():
        nodes = list(ast.walk(ast.parse(source)))
        assert not {"implementation", "platform"} & {getattr(n, "attr", "") for n in nodes}, path
        if not may_import(module_name(path), "displayio"):
            assert "open" not in {getattr(node, "id", "") for node in nodes}, path


@pytest.mark.parametrize(
    ("importer", "imported"),
    [
        ("tabletop.chance", "eureka.game"),
        ("tabletop.chance", "handheld.keys"),
        ("handheld.home", "eureka.screens.map"),
        ("handheld.lights", "board"),
        ("handheld.app", "paydirt.machine"),
        ("eureka.screens.play", "disk_of_doom.rules"),
        ("eureka.game", "eureka.screens.play"),
        ("eureka.game", "handheld.saves"),
        ("disk_of_doom.rules", "displayio"),
    ],
)
def test_a_wrong_way_is_noticed(importer, imported):
    assert not may_import(importer, imported)
