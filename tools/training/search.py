"""The advisor's search, compiled. Mirrors `eureka.advisor`; a test holds it to the same games."""

import numpy as np

from eureka.advisor import BANKED_PREMIUM, BEAM_WIDTH, FINALISTS, LEAVE, STEP_BITS, STEP_MASK, WORST
from eureka.layers import LAYERS, SIXES
from eureka.mine import ALL_LAYERS
from eureka.network import POINT
from eureka.setup import DICE_PER_ROLL
from training.position import (
    PLAY,
    Record,
    compiled,
    estimate,
    fits,
    follow,
    hold,
    is_open,
    look,
    must_score,
    new_game,
    result,
)

# While the weights are not yet whole numbers, one position's estimates differ by rounding.
_SAME_VALUE = np.float32(0.25)


@compiled
def _offer(play: Record, beam: int, width: int, value: np.float32, path: int) -> None:
    rank = size = play.sizes[beam]
    while rank and play.values[beam, rank - 1] <= value + _SAME_VALUE:
        rank -= 1
    if rank < size and play.values[beam, rank] >= value - _SAME_VALUE:
        play.paths[beam, rank] = min(path, play.paths[beam, rank])
    elif rank < width:
        play.sizes[beam] = min(width, size + 1)
        for lower in range(play.sizes[beam] - 1, rank, -1):
            play.values[beam, lower] = play.values[beam, lower - 1]
            play.paths[beam, lower] = play.paths[beam, lower - 1]
        play.values[beam, rank] = value
        play.paths[beam, rank] = path


@compiled
def _branch(
    play: Record, net: Record, rules: Record, width: int, path: int, depth: int, gamble: int
) -> None:
    face = play.tray[depth]
    homes = eventful = 0
    follow(play, rules, path, depth)
    look(play, net, rules, play.scored, DICE_PER_ROLL - depth)
    for layer in range(LAYERS):
        if fits(play, rules, face, layer):
            homes += 1 if layer > SIXES else DICE_PER_ROLL
            state = rules.after[play.states[layer], face]
            if rules.fuse[play.states[layer]] or must_score(play, rules, layer, state):
                eventful |= 1 << layer
            else:
                value = estimate(play, net, play.rows[layer], rules.row[state])
                _offer(play, depth + 1, width, value, path | layer << STEP_BITS * depth)
    for later in range(depth + 1, DICE_PER_ROLL):
        if gamble and play.tray[later] > face:
            homes -= 1
    if homes <= 0:
        eventful |= 1 << LEAVE
    for step in range(LEAVE + 1):
        if eventful >> step & 1:
            longer = path | step << STEP_BITS * depth
            follow(play, rules, longer, depth + 1)
            look(play, net, rules, play.scored, DICE_PER_ROLL - depth - 1)
            _offer(play, depth + 1, width, estimate(play, net, 0, 0), longer)


@compiled
def _leaves_a_die_that_fits(play: Record, rules: Record, path: int) -> bool:
    for depth in range(DICE_PER_ROLL):
        if path >> STEP_BITS * depth & STEP_MASK == LEAVE:
            for layer in range(LAYERS):
                if fits(play, rules, play.tray[depth], layer):
                    return True
    return False


@compiled
def score_best_layer(play: Record, net: Record, rules: Record) -> bool:
    """From the position last looked at, score the layer that helps most, if one does."""
    scored = chosen = play.done
    best = np.float32(WORST) if play.supply < DICE_PER_ROLL else estimate(play, net, 0, 0)
    for layer in range(LAYERS):
        state = play.states[layer]
        more = scored | 1 << layer
        digs_out = rules.rock[layer + 1] and not scored >> layer + 1 & 1
        helps = rules.held[state] > rules.kept[state] or digs_out
        if helps and more != ALL_LAYERS and is_open(rules, scored, layer) and not rules.fuse[state]:
            look(play, net, rules, more, 0)
            value = estimate(play, net, 0, 0)
            if value > best:
                best = value
                chosen = more
    look(play, net, rules, chosen, 0)
    return bool(chosen != scored)


@compiled
def _finish(play: Record, net: Record, rules: Record) -> np.float32:
    look(play, net, rules, play.scored, 0)
    while score_best_layer(play, net, rules):
        pass
    if play.done != ALL_LAYERS and play.supply >= DICE_PER_ROLL:
        return estimate(play, net, 0, 0)
    play.done = ALL_LAYERS
    return np.float32(result(play, rules) * POINT)


@compiled
def plan(play: Record, net: Record, rules: Record, width: int, finalists: int) -> np.float32:
    """Set `best_path` and `best_scored` for the round, and give the score that they expect."""
    best = np.float32(WORST)
    play.sizes[0] = 1
    for gamble in (1, 0):
        for depth in range(DICE_PER_ROLL):
            hold(play, net, depth + 1)
            play.sizes[depth + 1] = 0
            for rank in range(play.sizes[depth]):
                _branch(play, net, rules, width, play.paths[depth, rank], depth, gamble)
        for rank in range(play.sizes[DICE_PER_ROLL]):
            path = play.paths[DICE_PER_ROLL, rank]
            follow(play, rules, path, DICE_PER_ROLL)
            if finalists and not _leaves_a_die_that_fits(play, rules, path):
                finalists -= 1
                value = _finish(play, net, rules) + np.float32(play.banked * play.premium)
                if value > best:
                    best = value
                    play.best_path = path
                    play.best_scored = play.done
        if best != WORST:
            break
    return best


@compiled
def roll(play: Record, rolls: np.ndarray) -> None:
    for die in range(DICE_PER_ROLL):
        play.tray[die] = rolls[play.round, die]
    play.round += 1


@compiled
def play_the_plan(play: Record, rules: Record) -> None:
    follow(play, rules, play.best_path, DICE_PER_ROLL)
    for layer in range(LAYERS):
        play.start[layer] = play.states[layer]
    play.lost += play.left
    play.left = 0
    play.scored = play.best_scored


@compiled
def _play_games(
    play: Record, net: Record, rules: Record, rolls: np.ndarray, out: np.ndarray
) -> None:
    for game in range(len(rolls)):
        new_game(play)
        while play.scored != ALL_LAYERS:
            roll(play, rolls[game])
            plan(play, net, rules, BEAM_WIDTH, FINALISTS)
            play_the_plan(play, rules)
        out[game] = result(play, rules)


def play_games(
    network: np.ndarray, rules: np.ndarray, rolls: np.ndarray, premium: int = BANKED_PREMIUM
) -> np.ndarray:
    """The advisor's results. `rolls` holds sorted faces, by game, round and die."""
    results = np.zeros(len(rolls), int)
    play = np.zeros(1, PLAY)[0]
    play["premium"] = premium
    _play_games(play, network[0], rules[0], rolls, results)
    return results
