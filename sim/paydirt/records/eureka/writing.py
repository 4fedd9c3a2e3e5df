"""A game as a record, as a drawing and as JSON."""

from collections.abc import Iterator
from typing import Any

from eureka.game import Game
from eureka.layers import LAYERS, SPACES, dice_in, die_on
from eureka.mine import Mine
from eureka.moves import END, PER_FACE, ROLL
from eureka.setup import DICE_PER_ROLL
from paydirt.levels import load_levels, plain_setup
from paydirt.levels.setups import LAYER_NAMES, point_rows, sidekicks


def waiting_dice(mine: Mine) -> list[int]:
    return [face for face in mine.tray if face and mine.waiting]


def move_line(move: int) -> str:
    """Any move but a roll, whose line needs the dice."""
    if move == END:
        return "end"
    face, layer = divmod(move, PER_FACE)
    return f"place {face} {LAYER_NAMES[layer]}" if face else f"score {LAYER_NAMES[layer]}"


def record_text(game: Game) -> str:
    lines = ["game eureka", *_setup_lines(game)]
    rolled = 0
    for move in game.moves:
        if move == ROLL:
            faces = game.rolls[rolled : rolled + DICE_PER_ROLL]
            rolled += DICE_PER_ROLL
            lines += ["", " ".join(["roll", *map(str, faces)])]
        else:
            lines.append(move_line(move))
    return "\n".join(lines) + "\n"


def _setup_lines(game: Game) -> Iterator[str]:
    """A built-in level by its number; any other in full, so that it replays without its file."""
    setup = game.mine.setup
    if game.level:  # The lesson has none.
        yield f"level {game.level}"
    if setup.flag:
        yield f"flag {setup.flag}"
    if [level.setup for level in load_levels()[game.level - 1 : game.level]] == [setup]:
        return
    yield "plain"
    yield f"dice {setup.dice}"
    for name, row in point_rows(setup).items():
        if row != point_rows(plain_setup())[name]:
            yield " ".join(["points", name, *map(str, row)])
    for layer, name in enumerate(LAYER_NAMES):
        for piece, number in sidekicks(setup, layer):
            yield f"{piece} {name} {number or ''}".rstrip()


def summary(game: Game) -> dict[str, Any]:
    mine = game.mine
    layers = {
        name: {
            "dice": [die_on(pile, space) for space in range(dice_in(pile))],
            "scored": bool(mine.scored >> layer & 1),
            "points": mine.points(layer, pile),
        }
        for layer, (name, pile) in enumerate(zip(LAYER_NAMES, mine.piles, strict=True))
    }
    return {
        "over": game.over,
        "score": game.score,
        "supply": mine.supply,
        "lost": mine.lost,
        "level": game.level,
        "round": mine.round,
        "tray": waiting_dice(mine),
        "boom": game.over and mine.would_boom(),
        "layers": layers,
    }


def drawing(game: Game) -> str:
    mine = game.mine
    tray = " ".join(map(str, waiting_dice(mine))) or "empty"
    if not game.over:
        outcome = f"Score so far: {game.score}"
    elif mine.would_boom():
        outcome = "Game over. BOOM! Diana went off. Score: 0"
    else:
        outcome = f"Game over. Score: {game.score}, with a bonus of {mine.bonus()}"
    return "\n".join(
        [
            f"Eureka! level {game.level}, round {mine.round}",
            *(_layer_line(mine, layer) for layer in range(LAYERS)),
            f"Tray: {tray}   Supply: {mine.supply}   Lost: {mine.lost}",
            outcome,
        ]
    )


def _layer_line(mine: Mine, layer: int) -> str:
    pile = mine.piles[layer]
    spaces = " ".join(
        str(die_on(pile, space) or ("*" if mine.dianas(layer) >> space & 1 else "."))
        for space in range(SPACES[layer])
    )
    notes = [
        f"{piece} {number or ''}".rstrip()
        for piece, number in sidekicks(mine.setup, layer)
        if piece != "diana" or mine.dianas(layer)
    ]
    if mine.scored >> layer & 1:
        state = f"scored {mine.points(layer, pile)}"
    else:
        state = "buried" if mine.setup.is_buried(layer, mine.scored) else ""
    return f"  {LAYER_NAMES[layer]:<11} {spaces:<10} {state:<11} {', '.join(notes)}".rstrip()
