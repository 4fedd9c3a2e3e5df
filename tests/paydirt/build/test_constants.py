import pytest

from paydirt.build import compile_game
from paydirt.build.compiler import compile_modules
from paydirt.contents import game_files, library_sources
from paydirt.harness import WasmMachine, shipped_files
from paydirt.machine import DeviceError
from paydirt.saves import blank_save

DICE = '''"""Constants beside code, so those that nothing can reach are dropped."""
from micropython import const
SIDES = const(6)
DEBT = const(
    -SIDES // 2
); NAMES = const(("one", "two"))
HALF, NOTHING = SIDES // 2, None
TOP = SIDES * 5
WORD = "dé"
LONG_WORDS = WORD * 9
SEEN = []
def roll():
    return SIDES
def top():
    return TOP
'''.encode()
LOUD = b"from micropython import const\nVOLUME = const(11)\nprint('loaded')"
FILES = {
    "lib/kit/__init__.py": b"",
    "lib/kit/dice.py": DICE,
    "lib/kit/loud.py": LOUD,
    "lib/kit/relay.py": b"from kit.dice import SIDES\ndef f(): pass",
}
ORDINARY_PYTHON = [
    ("from . import dice\nPAIR = dice.DEBT**2, dice.WORD\nx = PAIR", (9, "dé")),
    ("from .dice import DEBT; x = 'é', DEBT**2, 1 - DEBT", ("é", 9, 4)),
    ("from .dice import SIDES, NAMES; x = SIDES.to_bytes(1, 'big'), NAMES[0]", (b"\6", "one")),
    ("'''Doc.'''\nA, B = 1, 2\nclass C: _x = A\nx = hasattr(C, '_x'), B", (True, 2)),
    ("from .dice import SIDES as FACES; x = FACES", 6),
    ("from .relay import SIDES; x = SIDES", 6),
    ("from .dice import SIDES; x = f'''{SIDES}\n{SIDES=}'''", "6\nSIDES=6"),
    ("from .dice import SIDES; SIDES += 1; x = SIDES", 7),
    ("from .dice import SIDES; x = (lambda SIDES: SIDES)(2), SIDES", (2, 6)),
    ("from .dice import SIDES; x = globals()['SID' + 'ES']", 6),
    ("from .dice import *; x = SIDES", 6),
    ("from . import dice; x = getattr(dice, 'SID' + 'ES')", 6),
    ("from . import dice; x = dice.SIDES, f'{dice.DEBT}', dice.roll()", (6, "-3", 6)),
    ("from . import dice; dice.DEBT += 1; x = dice.DEBT", -2),
    ("def f():\n from . import dice as d\n return d.SIDES\nx = f()", 6),
    ("from .dice import TOP, WORD; _A = (TOP - 1, WORD, b'x'); x = _A", (29, "dé", b"x")),
    ("from .dice import LONG_WORDS, SEEN; SEEN.append(len(LONG_WORDS)); x = SEEN", [18]),
    ("_A = -0.5; _B = 0.25; x = _A**2, _B", (0.25, 0.25)),
    ("import kit.dice; from .dice import top; kit.dice.TOP = 1; x = top()", 1),
    ("N = 1\ndef f():\n global N\n N += 1\nf(); x = N", 2),
    ("from . import relay; x = relay.SIDES", 6),
    ("x = __import__('kit.dice').dice.SIDES", 6),
    ("x = hasattr(__import__('kit.dice').dice, 'SIDES')", True),
    ("class Die:\n from .dice import SIDES\nx = Die.SIDES", 6),
    ("from micropython import const\nA = const(1)\nB: int = const(2)\nx = A + B + const(3)", 6),
    ("import sys; from .loud import VOLUME; x = VOLUME, 'kit.loud' in sys.modules", (11, True)),
]


@pytest.mark.parametrize(("source", "expected"), ORDINARY_PYTHON)
def test_the_build_means_what_the_source_does(make_bare, source, expected):
    machine = make_bare("from kit.user import x", FILES | {"lib/kit/user.py": source.encode()})
    assert machine.evaluate("x") == expected


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_tracebacks_name_real_files_lines_and_names(make_bare, line_end):
    lines = ["from .dice import (", "SIDES, roll", ")", "def _share():", "    SIDES // 0"]
    files = FILES | {"lib/kit/user.py": line_end.join(lines).encode()}
    machine = make_bare("from kit.user import _share; app.frame = _share", files)
    file = "user.mpy" if isinstance(machine, WasmMachine) else "user.py"  # The one on the drive.
    with pytest.raises(DeviceError, match=f'lib/kit/{file}", line 5, in _share'):
        machine.frame()


def test_no_trace_is_left_unless_code_py_needs_it():
    user = b"""
from __future__ import annotations
from micropython import const
from kit import dice
from kit.dice import SIDES, DEBT, TOP, SEEN
_LEFT = TOP - 4
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator
def best(seen: SEEN = 0) -> Iterator[int]:
    yield dice.roll() == SIDES + DEBT + dice.SIDES + _LEFT
"""
    files = FILES | {"lib/kit/user.py": user}
    build = compile_game(files | {"code.py": b"from kit.dice import DEBT"})
    assert b"DEBT" in build["lib/kit/dice.mpy"] and b"SIDES" not in build["lib/kit/dice.mpy"]
    for word in (
        b"SIDES",
        b"DEBT",
        b"TOP",
        b"_LEFT",
        b"SEEN",
        b"TYPE_CHECKING",
        b"typing",
        b"__future__",
        b"micropython",
    ):
        assert word not in build["lib/kit/user.mpy"]


def test_every_file_compiles_alone_and_inlining_changes_no_pixel(make_wasm):
    sources = library_sources(game_files())
    plain = WasmMachine(seed=1, files=shipped_files() | compile_modules(sources))
    machines = [plain, make_wasm()]
    try:
        for keys in ("a a a right a a select a start", "right a a a a a right b a select start"):
            for machine in machines:
                machine.hardware.drive.put("paydirt.sav", blank_save())
                machine.power_cycle()
                machine.settle()
            for key in keys.split():
                for machine in machines:
                    machine.keys(key)
                assert machines[0].rgb() == machines[1].rgb()
        assert plain.heap() > machines[1].heap()
    finally:
        plain.close()
