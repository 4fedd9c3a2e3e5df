import random
import traceback
from textwrap import dedent

import pytest

from paydirt.build.compiler import compile_modules
from paydirt.build.constants import inline_constants
from paydirt.errors import UserError

FACTS = '''
    """Only constants."""
    from micropython import const
    SIDES = const(6)
    DEBT = const(-SIDES // 2)
'''


def inline(**modules):
    sources = {f"lib/game/{name}.py": dedent(text).encode() for name, text in modules.items()}
    return inline_constants(sources)


def run(source):
    names = {}
    exec(compile(source, "rules.py", "exec"), names)
    return names


def test_values_cross_modules_and_keep_their_meaning_beside_any_operator():
    inlined = inline(
        rules="""
            from micropython import const
            from .more import SIDES as FACES
            from game.facts import DEBT
            _DICE = const(FACES - 1)
            def result(count=_DICE):
                return "café", DEBT**2, 1 - DEBT, FACES.to_bytes(1, "big"), f"{count}/{FACES}"
        """,
        more="from game.facts import SIDES",
        facts=FACTS,
    )
    assert list(inlined) == ["lib/game/rules.py"]
    assert run(inlined["lib/game/rules.py"])["result"]() == ("café", 9, 4, b"\x06", "5/6")


def test_random_chains_of_constants_equal_plain_python():
    chance = random.Random(7)
    for _ in range(20):
        values, modules = {"C0": 3}, {"m0": "C0 = const(3)"}
        for index in range(1, 8):
            left, right = chance.choices(list(values), k=2)
            expression = f"{left} {chance.choice('+-*^|&')} -{right}"
            imports = "".join(f"from game.m{name[1:]} import {name}\n" for name in (left, right))
            values[f"C{index}"] = eval(expression, {}, values)
            modules[f"m{index}"] = f"{imports}C{index} = const({expression})"
        modules["rules"] = "from game.m7 import C7\nanswer = C7"
        inlined = inline(**dict(chance.sample(list(modules.items()), len(modules))))
        assert run(inlined["lib/game/rules.py"])["answer"] == values["C7"]


def test_no_trace_is_left_in_the_bytecode():
    inlined = inline(
        facts=FACTS + "    def roll(): return SIDES",
        rules="""
            from __future__ import annotations
            from micropython import const
            from game.facts import SIDES, roll
            TYPE_CHECKING = const(False)
            if TYPE_CHECKING:
                from typing import Iterator
            def best() -> Iterator[int]:
                yield roll() == SIDES
        """,
    )
    bytecode = compile_modules(inlined)
    assert b"roll" in bytecode["lib/game/rules.mpy"]
    for word in (b"SIDES", b"DEBT", b"TYPE_CHECKING", b"typing", b"Iterator", b"__future__"):
        assert word not in b"".join(bytecode.values())
    assert b"import" not in inlined["lib/game/facts.py"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_tracebacks_keep_their_line_numbers(line_end):
    lines = ["from game.facts import (", "  SIDES,", ")", "ZERO = const(", "0)", "SIDES // ZERO"]
    inlined = inline(facts=FACTS, rules=line_end.join(lines))
    with pytest.raises(ZeroDivisionError) as caught:
        run(inlined["lib/game/rules.py"])
    assert traceback.extract_tb(caught.tb)[-1].lineno == len(lines)


def test_packages_and_constants_that_are_not_whole_numbers_stay():
    inlined = inline(__init__=FACTS, names="SIZE = const(2)\nNAMES = const((b'a', SIZE))")
    assert "lib/game/__init__.py" in inlined
    assert inlined["lib/game/names.py"] == b"pass\nNAMES = const((b'a', (2)))"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("SIDES = 8", "nothing else may take its name"),
        ("SIDES = const(8)", "nothing else may take its name"),
        ("def f(SIDES): pass", "nothing else may take its name"),
        ("def SIDES(): pass", "nothing else may take its name"),
        ("x = [1 for SIDES in ()]", "nothing else may take its name"),
        ("from math import pi as SIDES", "nothing else may take its name"),
        ("from game.facts import DEBT as SIDES", "nothing else may take its name"),
        ("import game.facts; game.facts.DEBT", "not game.facts.DEBT"),
        ("import game.facts as known; known.DEBT", "not known.DEBT"),
        ("from . import facts; facts.DEBT", "not facts.DEBT"),
        ("from game.facts import *", "not with *"),
        ("class Die: SPOTS = const(21)", "at the top level"),
        ("SPOTS: int = const(21)", "at the top level"),
    ],
)
def test_whatever_inlining_would_change_is_refused(line, reason):
    with pytest.raises(UserError, match="^lib/game/rules.py:2: ") as caught:
        inline(facts=FACTS, rules=f"from game.facts import SIDES\n{line}")
    assert reason in str(caught.value)


def test_an_attribute_of_the_same_name_is_left_alone():
    inlined = inline(facts=FACTS, rules="from game.facts import SIDES\nx = shape.SIDES + SIDES")
    assert inlined["lib/game/rules.py"] == b"pass\nx = shape.SIDES + (6)"
