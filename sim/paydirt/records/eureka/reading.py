"""Replays a record, refusing a bad line with the reason."""

from collections.abc import Sequence
from pathlib import Path

from eureka import refusals
from eureka.game import Game
from eureka.layers import (
    ALIKE,
    FACES,
    FULL_HOUSE,
    LAYERS,
    SIXES,
    SPACES,
    dice_in,
    suits,
)
from eureka.levels import MOST_LEVELS
from eureka.mine import Mine
from eureka.moves import END, PER_FACE, ROLL
from eureka.setup import DICE_PER_ROLL, MOST_DICE, MOST_ROUNDS
from paydirt.levels import load_levels, plain_setup
from paydirt.levels.setups import (
    LAYER_NAMES,
    MARKS,
    MOST_POINTS,
    POINT_ROWS,
    SetupBuilder,
    SetupError,
)
from paydirt.records.eureka.writing import waiting_dice
from paydirt.records.statements import Statement, quoted

# Each statement, by an example that also shows how many words it has.
_SETUP_LINES = {
    "level": "level 2",
    "plain": "plain",
    "dice": "dice 13",
    "flag": "flag 150",
    "points": "points ones 1 2 3 4 5",
    "larry": "larry chance 20",
    "diana": "diana fours 3",
    **{mark: f"{mark} sixes" for mark in MARKS},
    "flood": "flood sixes 5",
}
_MOVE_LINES = {
    "roll": "roll 6 6 1 2 2",
    "place": "place 6 sixes",
    "score": "score sixes",
    "end": "end",
}
_EXAMPLES = _MOVE_LINES | _SETUP_LINES


def replay(statements: Sequence[Statement], levels: Path | None = None) -> Game:
    """`statements` starts with the `game` line."""
    body = statements[1:]
    count = next((n for n, line in enumerate(body) if line.words[0] not in _SETUP_LINES), len(body))
    game = _start(body[:count], levels)
    scored_unasked = 0
    for statement in body[count:]:
        _check_shape(statement)
        if statement.words[0] in _SETUP_LINES:
            raise statement.error("set-up lines must come before the first move")
        move = _read_move(statement, game)
        if move < LAYERS and scored_unasked >> move & 1:
            scored_unasked ^= 1 << move  # a full layer needs no line, but may have one
            continue
        if reason := game.refusal(move):
            raise statement.error(_explain(reason, move, game.mine))
        before = game.mine.scored
        game.apply(move)
        if move == ROLL or move >= PER_FACE:
            scored_unasked = game.mine.scored ^ before
    return game


def _check_shape(statement: Statement) -> None:
    verb = statement.words[0]
    if verb not in _EXAMPLES:
        raise statement.error(f"unknown word {quoted(verb)}; use one of: {', '.join(_EXAMPLES)}")
    is_row = verb == "points" and len(statement.words) > 1  # the builder counts those numbers
    if len(statement.words) != len(_EXAMPLES[verb].split()) and not is_row:
        raise statement.error(f"{verb} is written like this: {_EXAMPLES[verb]}")


def _start(statements: Sequence[Statement], path: Path | None) -> Game:
    """`level` and `plain` choose what the other lines change, wherever they stand."""
    levels = load_levels(path)
    once: dict[str, Statement] = {}
    for statement in statements:
        _check_shape(statement)
        verb = statement.words[0]
        if (
            verb in ("level", "plain", "dice", "flag")
            and once.setdefault(verb, statement) is not statement
        ):
            raise statement.error(f"{verb} is already given, on line {once[verb].line}")
    level = 1
    if line := once.get("level"):
        level = line.number(
            line.words[1], "the level", 1, MOST_LEVELS if "plain" in once else len(levels)
        )
    builder = SetupBuilder(plain_setup() if "plain" in once else levels[level - 1].setup)
    for statement in statements:
        try:
            _change_setup(builder, statement)
        except SetupError as error:
            raise statement.error(str(error)) from None
    setup = builder.build()
    if line := once.get("flag"):
        setup.flag = line.number(line.words[1], "the flag", 1, 0xFFFF)
    return Game(setup, level=level)


def _change_setup(builder: SetupBuilder, statement: Statement) -> None:
    verb, *words = statement.words
    number = statement.number
    if verb == "dice":
        builder.dice(number(words[0], "dice", DICE_PER_ROLL, MOST_DICE))
    elif verb == "points":
        statement.choice(words[0], "row of points", list(POINT_ROWS))
        builder.points(words[0], [number(word, "points", 0, MOST_POINTS) for word in words[1:]])
    elif verb not in ("level", "plain", "flag"):
        layer = statement.choice(words[0], "layer", LAYER_NAMES)
        if verb == "larry":
            builder.larry(layer, number(words[1], "Larry's sum", 0, MOST_POINTS))
        elif verb == "diana":
            builder.diana(layer, number(words[1], "the space", 1, SPACES[layer]))
        elif verb == "flood":
            builder.flood(layer, number(words[1], "the round", 0, MOST_ROUNDS))
        else:
            builder.mark(layer, verb)


def _read_move(statement: Statement, game: Game) -> int:
    """A roll's dice are handed to the game here, ready for the move."""
    verb, *words = statement.words
    if verb == "end":
        return END
    if verb == "roll":
        game.rolls.extend([statement.number(word, "a die", 1, FACES) for word in words])
        return ROLL
    face = statement.number(words[0], "a die", 1, FACES) if verb == "place" else 0
    return face * PER_FACE + statement.choice(words[-1], "layer", LAYER_NAMES)


def _explain(reason: int, move: int, mine: Mine) -> str:
    face, layer = divmod(move, PER_FACE)
    name = LAYER_NAMES[layer] if layer < LAYERS else ""
    tray = " ".join(map(str, waiting_dice(mine)))
    match reason:
        case refusals.GAME_OVER:
            return "the game is over"
        case refusals.ROLL_FIRST:
            return "nothing has been rolled yet"
        case refusals.DICE_WAITING:
            return f"a die that fits must be placed first, and the tray still holds {tray}"
        case refusals.TOO_FEW_DICE:
            return f"a roll needs 5 dice and the supply has {mine.supply}; score a layer, or end"
        case refusals.ROCKFALL:
            return "a die was lost past the flag, so the dig must end"
        case refusals.ENOUGH_DICE:
            return f"the game cannot end while the supply has five dice or more ({mine.supply})"
        case refusals.NO_SUCH_DIE if tray:
            return f"there is no {face} in the tray, which holds {tray}"
        case refusals.NO_SUCH_DIE if face in mine.tray:
            return f"the {face} fitted no layer, so it is lost"
        case refusals.NO_SUCH_DIE:
            return f"there is no {face} to place: the tray is empty"
        case refusals.ALREADY_SCORED:
            return f"{name} is already scored"
        case refusals.BURIED:
            return f"{name} is buried until {LAYER_NAMES[layer - 1]} is scored"
        case refusals.DIANA_WAITING:
            return f"{name} cannot be scored while Diana is on it"
    return f"a {face} does not fit {name}: {_what_it_takes(layer, mine.piles[layer])}"


def _what_it_takes(layer: int, pile: int) -> str:
    if dice_in(pile) == SPACES[layer]:
        return "it is full"
    faces = " or ".join(str(face) for face in range(1, FACES + 1) if suits(layer, pile, face))
    if ALIKE[layer]:
        goal = (
            "three of one face and two of another"
            if layer == FULL_HOUSE
            else f"{ALIKE[layer]} alike"
        )
        return f"to reach {goal}, it needs a {faces}"
    return f"it takes only {faces}s" if layer <= SIXES else f"its next space needs a {faces}"
