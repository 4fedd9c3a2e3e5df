import pytest

from paydirt.build import compile_game
from paydirt.build.compiler import compile_modules
from paydirt.build.source import source_build
from paydirt.contents import game_files, is_adafruit, library_sources
from paydirt.errors import UserError

FILES = {
    "lib/game/__init__.py": b"",
    "lib/game/facts.py": b"SIDES = const(6)",
    "lib/game/rules.py": b"""
from micropython import const
from game.facts import SIDES
TOP = const(SIDES * 5)
_TOP = "taken"
def best():
    from game.facts import SIDES as FACES
    return TOP + FACES, _TOP  # a comment
""",
    "lib/game/huge.py": b"".join(b"def f%d(x): return x + %d\n" % (n, n) for n in range(400)),
    "lib/adafruit_thing.py": b"",
}


def test_source_keeps_its_names_and_comments_and_needs_no_constants_from_elsewhere():
    build, warnings = source_build(FILES, ["game.rules"])
    assert [path for path in build if path.endswith(".py")] == ["lib/game/rules.py"]
    source = build["lib/game/rules.py"]
    assert b"_SIDES = const(6)" in source and b"# a comment" in source and not warnings
    names = {}
    exec(source, names)
    assert names["best"]() == (36, "taken")


def test_a_module_too_big_for_the_board_to_compile_stays_compiled():
    build, (warning,) = source_build(FILES, None)
    assert warning.startswith("lib/game/huge.py stays compiled")
    assert sorted(build) == [
        "lib/adafruit_thing.mpy",
        "lib/game/__init__.py",
        "lib/game/huge.mpy",
        "lib/game/rules.py",
    ]


@pytest.mark.parametrize(
    ("name", "reason"), [("game.rule", "no module 'game.rule'"), ("game.facts", "but constants")]
)
def test_a_name_that_gives_no_source_is_refused(name, reason):
    with pytest.raises(UserError, match=reason):
        source_build(FILES, [name])


def test_the_real_game_as_source_loads_no_bigger_than_its_bytecode():
    files = game_files()
    ours = [path for path in library_sources(files) if not is_adafruit(path)]
    shipped = compile_game(files)
    for path, bytecode in compile_modules(library_sources(compile_game(files, ours))).items():
        assert len(bytecode) <= len(shipped[path]) + 80, path  # for two built-in imports
