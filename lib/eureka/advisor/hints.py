"""The advisor's moves for the rest of a round, each with its reason.

A reason is a key of the section eureka/advice/hint, and the numbers that its words need. They are
true of the board once that one move is made, since the player does not see the rest of the plan.
"""

from __future__ import annotations

from collections import namedtuple

from micropython import const

from eureka import layers
from eureka.advisor.search import Advisor, digs_out
from eureka.game import Game
from eureka.layers import ALIKE, LAYERS, SPACES, dice_in, largest_group
from eureka.mine import ALL_LAYERS, Mine, position_after
from eureka.moves import END, PER_FACE, ROLL
from eureka.setup import DICE_PER_ROLL
from tabletop.types import Job

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    Reason = tuple[str, dict[str, int]]

# `is_advice` is false where the player had nothing to choose, or is only told to carry on.
Hint = namedtuple("Hint", ("move", "key", "fields", "is_advice"))

# The most gems that are worth risking on a roll, which wins about three more.
_NERVE = {"sound": 99, "creaking": 11, "crumbling": 0}


def plan_hints(game: Game, advisor: Advisor) -> Job[list[Hint]]:
    """The round's plan stands while it is followed, in any order. Otherwise it is made afresh."""
    moves = list((yield from advisor.plan(game.round_start))[0])
    for move in game.moves[game.rolled_at :]:
        if move not in moves:
            moves = list((yield from advisor.search(game.mine.snapshot()))[0])
            break
        moves.remove(move)
    yield
    return (yield from explain(game, mind_the_roof(game, bytes(moves))))


def mind_the_roof(game: Game, moves: bytes) -> bytes:
    """The plan, or past the flag and where a roll would be rash, just its dice and the way down."""
    end = position_after(game.mine.setup, game.mine.snapshot(), moves)
    if not end.is_past_flag() or moves[-1] != ROLL:
        return moves
    start = game.round_start
    if not end.has_rockfall(start) and is_worth_a_roll(end, end.gems(start)):
        return moves
    return bytes([move for move in moves if move >= PER_FACE] + [END])


def is_worth_a_roll(mine: Mine, gems: int) -> bool:
    return gems <= _NERVE[mine.roof()]


def explain(game: Game, moves: bytes) -> Job[list[Hint]]:
    mine = position_after(game.mine.setup, game.mine.snapshot())
    end = position_after(mine.setup, mine.snapshot(), moves)
    hints = []
    for move in moves:
        yield
        if move >= PER_FACE:
            hints.append(_place(mine, move, end))
        elif move < LAYERS:
            hints.append(Hint(move, *_why_score(mine, move), is_advice=True))
            mine.score(move)
        elif not mine.is_past_flag():
            key = "end" if move == END else "roll" if mine.round else "begin"
            hints.append(Hint(move, key, {}, False))
        elif mine.has_rockfall(game.round_start):
            hints.append(Hint(move, "rockfall", {}, False))
        else:
            hints.append(Hint(move, "go-down" if move == END else "dig-on", {}, True))
    return hints


def _why_score(mine: Mine, layer: int) -> Reason:
    freed = mine.setup.dice_returned(layer, mine.piles[layer])
    if freed and mine.supply < DICE_PER_ROLL:
        return "short", {"dice": freed, "needed": DICE_PER_ROLL - mine.supply}
    return ("dig", {}) if digs_out(mine, layer) else ("spare", {"dice": freed})


def _place(mine: Mine, move: int, end: Mine) -> Hint:
    """Put the die on its layer, and say what it does there. `end` is where the plan leads."""
    face, layer = move // PER_FACE, move % PER_FACE
    has_one_home = len([other for other in range(LAYERS) if mine.fits(face, other)]) == 1
    is_advice = not has_one_home or any(map(mine.has_room_for, set(mine.tray) - {0, face}))
    had_diana = mine.dianas(layer)
    mine.place(face, layer)
    pile = mine.piles[layer]
    reason: Reason
    if had_diana and not mine.dianas(layer):
        reason = "defuse", {}
    elif had_diana and not (end.scored == ALL_LAYERS and end.dianas(layer)):
        reason = "fuse", {"dice": mine.setup.fuse(layer, pile)}
    elif mine.setup.is_hopeless(layer, pile):
        reason = "hopeless", {}
    elif end.scored >> layer & 1 and (end.dianas(layer) or not end.points(layer, end.piles[layer])):
        reason = "only" if has_one_home else "dump", {}  # So promise nothing that won't be paid.
    elif mine.scored >> layer & 1 or dice_in(pile) == SPACES[layer]:
        reason = _why_finish(mine, layer)
    else:
        reason = _why_build(mine, face, layer)
    return Hint(move, *reason, is_advice=is_advice)


def _why_finish(mine: Mine, layer: int) -> Reason:
    """The layer can take no more dice."""
    pile = mine.piles[layer]
    points = mine.points(layer, pile)
    returned = mine.setup.dice_returned(layer, pile)
    if returned and dice_in(pile) == SPACES[layer] and mine.scored != ALL_LAYERS:
        return "pays", {"points": points, "dice": returned}
    return "scores" if returned else "maggie", {"points": points}


def _why_build(mine: Mine, face: int, layer: int) -> Reason:
    """The layer is open, and can still pay."""
    setup, pile = mine.setup, mine.piles[layer]
    count = dice_in(pile)
    to_go = {"dice": SPACES[layer] - count, "points": mine.full_points(layer, pile)}
    if setup.shortfall(layer, pile):
        return "larry", {"pips": setup.shortfall(layer, pile)}
    if setup.flo[layer] > mine.round:
        return "flo", to_go
    if layer <= layers.SIXES:
        return ("dottie", to_go) if setup.dottie[layer] else _why_upper(mine, layer)
    if layer in (layers.SHORT_RAIL, layers.LONG_RAIL):
        return "rail", {"face": face + 1, "points": to_go["points"]}
    if layer == layers.FULL_HOUSE:
        return "fill", to_go
    if largest_group(pile) >= ALIKE[layer]:
        return "any", to_go
    if layers.only_face(layer, pile) == face:
        return "alike", dict(to_go, face=face)
    return "fill", to_go


def _why_upper(mine: Mine, layer: int) -> Reason:
    pile = mine.piles[layer]
    count, points = dice_in(pile), mine.points(layer, pile)
    bonus = mine.setup.bonus[count]
    if bonus > points and count <= mine.lowest_upper(mine.scored):  # Small dice pay little alone.
        return "bonus", {"dice": count, "points": bonus}
    return "grow", {"points": points, "full": mine.full_points(layer, pile)}
