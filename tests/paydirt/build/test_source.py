import pytest

from harness import WasmMachine
from paydirt.build.source import SOURCE_EXTRA_BYTES, source_build
from paydirt.contents import game_files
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
    "lib/game/large.py": b"".join(b"def f%d(x): return x + %d\n" % (n, n) for n in range(100)),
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


def test_modules_too_big_for_the_board_to_compile_anywhere_stay_compiled():
    build, (large, huge) = source_build(FILES, None)
    assert large.endswith("--only: game.large") and huge.endswith("compile them: game.huge")
    assert [path for path in sorted(build) if path.endswith(".mpy")] == [
        "lib/adafruit_thing.mpy",
        "lib/game/huge.mpy",
        "lib/game/large.mpy",
    ]


def test_a_large_module_can_be_asked_for_by_name():
    build, (warning,) = source_build(FILES, ["game.large"])
    assert "lib/game/large.py" in build and "may run out of memory" in warning
    assert {"lib/game/large.py", "lib/game/huge.mpy"} < source_build(FILES, ["game"])[0].keys()


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("game.rule", "no module 'game.rule'"),
        ("game.facts", "but constants"),
        ("game.huge", "too little memory to compile game.huge"),
    ],
)
def test_a_choice_that_cannot_work_is_refused(name, reason):
    with pytest.raises(UserError, match=reason):
        source_build(FILES, [name])


def test_the_real_game_plays_the_same_from_source_within_the_stated_extra_memory(make_wasm):
    shipped = make_wasm()
    source = WasmMachine(seed=1, files=source_build(game_files(), None)[0])
    try:
        for machine in (shipped, source):
            machine.power_on()
            machine.settle()
            machine.keys("a b a a a a a a select")
        assert source.rgb() == shipped.rgb()
        assert 0 < source.heap() - shipped.heap() <= SOURCE_EXTRA_BYTES
    finally:
        source.close()
