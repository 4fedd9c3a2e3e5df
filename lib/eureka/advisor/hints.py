"""The advisor's moves for the rest of a round, each with its reason.

A reason is a key of the section eureka/advice/hint, and the numbers that its words need. It speaks
of the position at the end of the plan, since one die's move often makes sense only with the rest.
"""

from __future__ import annotations

from collections import namedtuple

from micropython import const

from eureka.advisor.network import fuse, most_pips
from eureka.advisor.search import digs_out
from eureka.layers import (
    ALIKE,
    FULL_HOUSE,
    LAYERS,
    LONG_RAIL,
    SHORT_RAIL,
    SIXES,
    SPACES,
    dice_in,
    die_on,
    largest_group,
    leader,
)
from eureka.mine import ALL_LAYERS, position_after
from eureka.moves import PER_FACE, ROLL
from eureka.setup import DICE_PER_ROLL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Generator

    from eureka.advisor.search import Advisor
    from eureka.game import Game
    from eureka.mine import Mine

    Reason = tuple[str, dict[str, int]]

# `is_advice` is false where the player had nothing to choose, or is only told to carry on.
Hint = namedtuple("Hint", ("move", "key", "fields", "is_advice"))


def rest_of_the_round(game: Game, advisor: Advisor) -> Generator[None, None, bytes]:
    """The round's plan stands while it is followed, in any order. Otherwise it is made afresh."""
    moves = list((yield from advisor.plan(game.round_start))[0])
    for move in game.moves[game.rolled_at :]:
        if move not in moves:
            return (yield from advisor.search(game.mine.snapshot()))[0]
        moves.remove(move)
    return bytes(moves)


def plan_hints(game: Game, advisor: Advisor) -> Generator[None, None, list[Hint]]:
    """Each reason fits the position in which its move comes next. `game` is left alone."""
    moves = yield from rest_of_the_round(game, advisor)
    yield
    return (yield from explain(game.mine, moves))


def explain(start: Mine, moves: bytes) -> Generator[None, None, list[Hint]]:
    mine = position_after(start.setup, start.snapshot())
    after = position_after(start.setup, start.snapshot(), moves)
    hints = []
    for move in moves:
        yield
        is_advice = move < ROLL
        if move >= PER_FACE:
            face, layer = move // PER_FACE, move % PER_FACE
            homes = sum(mine.fits(face, other) for other in range(LAYERS))
            others = set(mine.tray) - {0, face}
            is_advice = homes > 1 or any(map(mine.has_room_for, others))
            reason = _why_place(mine, after, face, layer) or _why_else(after, layer, homes)
        elif move < ROLL:
            reason = _why_score(mine, move)
        elif move == ROLL:
            reason = ("roll", {})
        else:
            reason = ("end", {})
        hints.append(Hint(move, reason[0], reason[1], is_advice))
        mine.play(move)
    return hints


def _why_score(mine: Mine, layer: int) -> Reason:
    freed = mine.setup.dice_returned(layer, mine.piles[layer])
    if freed and mine.supply < DICE_PER_ROLL:
        return "short", {"dice": freed, "needed": DICE_PER_ROLL - mine.supply}
    if digs_out(mine, layer):
        return "dig", {}
    return "spare", {"dice": freed}


def _why_place(mine: Mine, after: Mine, face: int, layer: int) -> Reason | None:
    """What the die does for its layer, if anything."""
    pile = after.piles[layer]
    if mine.dianas(layer) and not after.dianas(layer):
        return "defuse", {}
    if mine.dianas(layer) and after.scored != ALL_LAYERS:
        return "fuse", {"dice": fuse(mine.setup, layer, pile)}
    if after.scored >> layer & 1:
        return _why_for_now(after, layer)
    if is_hopeless(after, layer):
        return None
    return _why_for_later(after, face, layer)


def _why_for_now(after: Mine, layer: int) -> Reason | None:
    """The layer gets no more dice after this round."""
    pile = after.piles[layer]
    points = after.points(layer, pile)
    is_last = after.scored == ALL_LAYERS
    if not points or is_last and after.would_boom():
        return None
    if is_last:
        return "last", {"points": points}
    returned = after.setup.dice_returned(layer, pile)
    if not returned:
        return "maggie", {"points": points}
    if dice_in(pile) < SPACES[layer] and after.must_score(layer, pile):
        return "flooded", {"points": points}
    return "pays", {"points": points, "dice": returned}


def _why_for_later(after: Mine, face: int, layer: int) -> Reason:
    """The layer stays open, and can still pay."""
    setup = after.setup
    pile = after.piles[layer]
    count = dice_in(pile)
    free = SPACES[layer] - count
    full = full_points(after, layer)
    if setup.shortfall(layer, pile):
        return "larry", {"pips": setup.shortfall(layer, pile)}
    if setup.flo[layer]:
        return "flo", {"dice": free, "points": full}
    if layer <= SIXES:
        return _why_upper(after, layer)
    if layer in (SHORT_RAIL, LONG_RAIL):
        return "rail", {"face": die_on(pile, count - 1) + 1, "points": full}
    if layer != FULL_HOUSE:
        group = largest_group(pile)
        if group >= ALIKE[layer]:
            return "any", {"dice": free, "points": full}
        if group == 1 < count or face != leader(pile) and group > count - group:
            return "odd", {"points": full}
        if ALIKE[layer] - group == free and group > count - group:
            return "alike", {"dice": free, "face": face, "points": full}
    return "fill", {"dice": free, "points": full}


def _why_upper(after: Mine, layer: int) -> Reason:
    pile = after.piles[layer]
    count = after.counted(layer, pile)
    if after.setup.dottie[layer]:
        return "dottie", {
            "dice": SPACES[layer] - dice_in(pile),
            "points": full_points(after, layer),
        }
    # Small dice are worth little in themselves.
    bonus = after.setup.bonus[count]
    if count <= after.lowest_upper(after.scored) and bonus > after.points(layer, pile):
        return "bonus", {"dice": count, "points": bonus}
    return "grow", {"points": after.points(layer, pile), "full": full_points(after, layer)}


def _why_else(after: Mine, layer: int, homes: int) -> Reason:
    """The die earns nothing where it goes, but a die that fits must go somewhere."""
    if homes == 1:
        return "only", {}
    if after.scored == ALL_LAYERS:
        return "spent", {}
    if not after.scored >> layer & 1:
        return "hopeless", {}
    return "back" if after.setup.dice_returned(layer, after.piles[layer]) else "nest", {}


def is_hopeless(mine: Mine, layer: int) -> bool:
    """Whether Larry's sum is out of reach."""
    least = mine.setup.larry[layer]
    return least > 0 and most_pips(layer, mine.piles[layer]) < least


def full_points(mine: Mine, layer: int) -> int:
    doubled = mine.setup.dottie[layer]
    return mine.printed_points(layer, SPACES[layer]) * (2 if doubled else 1)
