"""Codes that let a friend play the same level with the same dice, and may carry a score to beat.

Six letters give the dice. A score adds three more, or four from 529 up. Each part ends in a check
letter, and the second check covers the first part too. A run of the Deep Dig has seven letters.
Some of those are a level's code with one letter more, so whoever types one must say which it is.
"""

from micropython import const

from eureka.levels import MOST_LEVELS

# No two of these look alike in a small font.
ALPHABET = "34679ACDEFHJKLMNPRTVWXY"
CODE_LENGTH = const(6)
LONGEST_CODE = const(10)
SEEDS = const(257_453)  # a game has a code if its seed is below this: 23**5 // 25
# Prime, so a check letter catches any one wrong letter and any two swapped.
_BASE = const(23)
_DEPTHS = const(575)  # that fit beside a seed in six letters
# Nobody gets further, so a code that says so is a slip, such as a level's with a letter doubled.
_DEEPEST = const(49)
_HIGHEST_SCORE = const(999)


def code_for(level: int, seed: int, level_set: int, to_beat: int = 0) -> str:
    """The level set goes into the check letters, so most codes for other levels are refused."""
    code = _checked(_letters(seed * MOST_LEVELS + level - 1, CODE_LENGTH - 1), level_set)
    if to_beat:
        code = _checked(code + _letters(to_beat, 2 if to_beat < _BASE * _BASE else 3), level_set)
    return hyphenated(code)


def read_code(text: str, level_set: int) -> tuple[int, int, int] | None:
    """The level, the seed and the score to beat or 0; None if the code is mistyped."""
    code = bare(text)
    if not CODE_LENGTH <= len(code) <= LONGEST_CODE:
        return None
    seed, level = divmod(_number(code[: CODE_LENGTH - 1]), MOST_LEVELS)
    to_beat = _number(code[CODE_LENGTH:-1])
    is_sound = code_for(level + 1, seed, level_set, to_beat) == hyphenated(code)
    is_possible = 0 <= seed < SEEDS and to_beat <= _HIGHEST_SCORE
    return (level + 1, seed, to_beat) if is_sound and is_possible else None


def code_for_run(seed: int, depth: int) -> str:
    """The `depth` is for a friend to beat, or 0."""
    return hyphenated(_checked(_letters(seed * _DEPTHS + min(depth, _DEEPEST), CODE_LENGTH), 0))


def read_run_code(text: str) -> tuple[int, int] | None:
    """The seed and the depth to beat or 0; None if it is no run's code."""
    code = bare(text)
    seed, depth = divmod(_number(code[:CODE_LENGTH]), _DEPTHS)
    is_sound = 0 <= seed < SEEDS and code_for_run(seed, depth) == hyphenated(code)
    return (seed, depth) if is_sound else None


def bare(text: str) -> str:
    """A code's letters alone, however it was typed."""
    return "".join(text.upper().replace("-", " ").split())


def hyphenated(code: str) -> str:
    return code[:CODE_LENGTH] + "-" + code[CODE_LENGTH:] if code[CODE_LENGTH:] else code


def _letters(number: int, count: int) -> str:
    return "".join([ALPHABET[number // _BASE**place % _BASE] for place in range(count)])


def _number(letters: str) -> int:
    return sum(ALPHABET.find(letter) * _BASE**place for place, letter in enumerate(letters))


def _checked(letters: str, level_set: int) -> str:
    check = sum(ALPHABET.find(letter) * (place + 1) for place, letter in enumerate(letters))
    return letters + ALPHABET[(level_set + 1 + check) % _BASE]
