import pytest

from paydirt.build.source import source_build
from paydirt.contents import game_files
from paydirt.errors import UserError
from paydirt.harness import WasmMachine

FILES = {
    "lib/game/__init__.py": b"",
    "lib/game/dice.py": b"SIDES = const(6)\nFACES = const(2)\ndef roll(): pass",
    "lib/game/rules.py": b"from game.dice import SIDES\nTOP = const(30)  # a comment",
    "lib/game/score.py": b"from game.rules import TOP\nbest = TOP",
    "lib/game/large.py": b"".join(b"def f%d(x): return x + %d\n" % (n, n) for n in range(100)),
    "lib/game/huge.py": b"".join(b"def f%d(x): return x + %d\n" % (n, n) for n in range(400)),
    "lib/adafruit_thing.py": b"",
}


def test_source_is_the_very_file_and_its_constants_reach_compiled_modules():
    build, _ = source_build(FILES, ["game.rules"])
    assert [path for path in build if path.endswith(".py")] == ["lib/game/rules.py"]
    assert build["lib/game/rules.py"] == FILES["lib/game/rules.py"]
    assert b"TOP" in build["lib/game/score.mpy"]
    assert b"SIDES" in build["lib/game/dice.mpy"] and b"FACES" not in build["lib/game/dice.mpy"]


def test_modules_too_big_for_the_board_to_compile_anywhere_stay_compiled():
    build, (large, huge) = source_build(FILES, None)
    assert large.endswith("--only: game.dice, game.large, game.rules") and huge.endswith(
        "compile them: game.huge"
    )
    assert {path for path in build if path.endswith(".py")} == {
        "lib/game/__init__.py",
        "lib/game/score.py",
    }


def test_a_large_module_can_be_asked_for_by_name():
    build, (warning,) = source_build(FILES, ["game.large"])
    assert "lib/game/large.py" in build and "may run out of memory" in warning
    assert {"lib/game/large.py", "lib/game/huge.mpy"} < source_build(FILES, ["game"])[0].keys()


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("game.rule", "no module 'game.rule'"),
        ("game.huge", "too little memory to compile game.huge"),
    ],
)
def test_a_choice_that_cannot_work_is_refused(name, reason):
    with pytest.raises(UserError, match=reason):
        source_build(FILES, [name])


def test_the_real_game_plays_the_same_from_source(make_wasm):
    shipped = make_wasm()
    source = WasmMachine(seed=1, files=source_build(game_files(), None)[0])
    try:
        for machine in (shipped, source):
            machine.power_on()
            machine.settle()
            machine.keys("a b a a a a a a select")
        assert source.rgb() == shipped.rgb()
    finally:
        source.close()
