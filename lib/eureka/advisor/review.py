"""Goes over a game, round by round, to find what the player's choices cost."""

from __future__ import annotations

from collections import namedtuple

from micropython import const

from eureka.advisor.search import Advisor, digs_out, look_back, rounds_of
from eureka.advisor.weights import in_points
from eureka.game import Game
from eureka.layers import ALIKE, LAYERS, SPACES, dice_in
from eureka.mine import ALL_LAYERS, Mine, position_after
from tabletop.types import Job

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from eureka.advisor.hints import Reason
    from eureka.advisor.search import Plan

# `start` is a snapshot after the roll, and `cost` is how far the moves `played` fell short of the
# `better` ones. With a cost go a key of eureka/advice/better, and the numbers that its words need.
Round = namedtuple("Round", ("start", "played", "better", "cost", "key", "fields"))

_LEAST_COST = const(2)  # the network cannot tell a smaller one from none


def review(game: Game, advisor: Advisor, hindsight: list[Plan]) -> Job[list[Round]]:
    """Each of `rounds_of` the game. `look_back` may have begun `hindsight`."""
    yield from look_back(game, advisor, hindsight)
    rounds: list[Round] = []
    for start, played, mine in rounds_of(game):
        yield
        better, value = hindsight[len(rounds)]
        worth = value if played == better else (yield from advisor.worth(mine))
        cost = in_points(value) - in_points(worth)
        if cost < _LEAST_COST:
            rounds.append(Round(start, played, played, 0, "", {}))
        else:
            yield
            key, fields = why_better(mine, position_after(mine.setup, start, better))
            rounds.append(Round(start, played, better, cost, key, fields))
    return rounds


def why_better(played: Mine, better: Mine) -> Reason:
    """The weightiest way in which one end to a round is ahead of another."""
    if better.scored == ALL_LAYERS:
        return "result", {"points": better.result()}
    if played.scored == ALL_LAYERS:
        return "go-on", {}
    if _dice_for_diana(better) < _dice_for_diana(played):
        return "diana", {}
    if better.lost < played.lost:
        return "lost", {"dice": played.lost - better.lost}
    reason: Reason = ("odds", {})
    weight = 0
    if better.supply > played.supply:
        weight = better.supply - played.supply
        reason = ("supply", {"dice": weight})
    bonus = _best_bonus(better)
    if bonus - _best_bonus(played) > weight:
        weight, reason = bonus - _best_bonus(played), ("bonus", {"points": bonus})
    for layer in range(LAYERS):
        at_stake, key, points = compare(played, better, layer)
        if at_stake > weight:
            weight, reason = at_stake, (key, {"layer": layer, "points": points})
    return reason


def compare(played: Mine, better: Mine, layer: int) -> tuple[int, str, int]:
    """Roughly the points by which `better` is ahead on one layer, how, and what the layer pays."""
    was_scored = played.scored >> layer & 1
    paid = played.points(layer, played.piles[layer])
    if better.scored >> layer & 1:
        points = better.points(layer, better.piles[layer])
        if points <= paid and digs_out(played, layer) and better.is_open(layer + 1):
            return better.full_points(layer + 1, 0) // 2, "dig", points
        return points - paid, "pays", points
    if better.setup.is_hopeless(layer, better.piles[layer]):
        return 0, "", 0
    full = better.full_points(layer, better.piles[layer])
    if was_scored:
        return full - paid, "open", full
    if played.setup.is_hopeless(layer, played.piles[layer]):
        return full, "larry", full
    ahead = dice_in(better.piles[layer]) - dice_in(played.piles[layer])
    if ahead < 0 and ALIKE[layer]:
        return 1, "clear", full
    # Dice on an open layer may yet come to nothing, so they count for half.
    return full * ahead // (2 * SPACES[layer]), "build", full


def _dice_for_diana(mine: Mine) -> int:
    return sum(mine.setup.fuse(layer, pile) for layer, pile in enumerate(mine.piles))


def _best_bonus(mine: Mine) -> int:
    """The most that the scored upper layers still allow."""
    return mine.setup.bonus[mine.lowest_upper(mine.scored)]
