"""The advisor's search, compiled. Mirrors `eureka.advisor.search`."""

import numpy as np

from eureka.advisor.network import LEFT_ROW, SETTLED
from eureka.advisor.search import BANKED_PREMIUM, BEAM_WIDTH, FINALISTS, ROCKFALL_COST, WORST
from eureka.advisor.weights import POINT, UNITS
from eureka.layers import LAYERS, SIXES
from eureka.mine import ALL_LAYERS
from eureka.setup import DICE_PER_ROLL
from training.position import (
    PLAY,
    Record,
    add_up,
    compiled,
    copy_place,
    estimate,
    fits,
    freshen,
    is_open,
    new_game,
    points,
    result,
    roll,
    score,
    see_counts,
    see_hand,
    settle,
    supply_row,
)
from training.tables import AFTER

# A path has four bits for each die, holding its layer, or _LEAVE.
_LEAVE = LAYERS
_STEP_BITS = 4
_STEP_MASK = 0b1111
# While the weights are not yet whole numbers, one position's estimates differ by rounding.
_SAME = np.float32(0.02)


@compiled
def take_step(place: Record, rules: Record, face: int, path: int, depth: int) -> None:
    layer = path >> _STEP_BITS * depth & _STEP_MASK
    if layer == _LEAVE:
        place.left += 1
    else:
        place.states[layer] = AFTER[place.states[layer], face]
        state = rules.states[place.states[layer]]
        place.supply += state.returned if state.full else 0


@compiled
def _judge(play: Record, vector: np.ndarray, so_far: int) -> np.float32:
    value = estimate(vector, so_far)
    return value + np.float32(np.random.random() * play.noise) if play.noise else value


@compiled
def _is_same(play: Record, way: Record, value: np.float32) -> bool:
    """Whether the way has this value, and the vector in `play.sums`."""
    if way.value > value + _SAME:
        return False
    for unit in range(UNITS):
        if abs(way.vector[unit] - play.sums[unit]) > _SAME:
            return False
    return True


@compiled
def _rank(play: Record, beam: int, width: int, value: np.float32) -> int:
    """Make room in a beam for a way, and give its slot, or -1 if it is weak or there already."""
    order = play.order[beam]
    rank = size = play.sizes[beam]
    while rank and play.ways[beam, order[rank - 1]].value < value - _SAME:
        rank -= 1
    if rank == width or rank and _is_same(play, play.ways[beam, order[rank - 1]], value):
        return -1
    slot = size if size < width else order[size - 1]
    play.sizes[beam] = min(width, size + 1)
    for lower in range(play.sizes[beam] - 1, rank, -1):
        order[lower] = order[lower - 1]
    order[rank] = slot
    return int(slot)


@compiled
def _offer(
    play: Record, net: Record, rules: Record, width: int, way: Record, depth: int, layer: int
) -> None:
    face = play.tray[depth]
    supply, so_far = way.place.supply, way.points
    if layer == _LEAVE:
        for unit in range(UNITS):
            play.sums[unit] = way.vector[unit] + net.weights[LEFT_ROW, unit]
    else:
        old = way.place.states[layer]
        new = AFTER[old, face]
        before = play.vectors[freshen(play, net, rules, layer, old)]
        after = play.vectors[freshen(play, net, rules, layer, new)]
        for unit in range(UNITS):
            play.sums[unit] = way.vector[unit] + after[unit] - before[unit]
        so_far += rules.states[new].points - rules.states[old].points
        supply += rules.states[new].returned if rules.states[new].full else 0
    row = supply_row(DICE_PER_ROLL - 1 - depth, supply)
    for unit in range(UNITS):
        play.seen[unit] = play.sums[unit] + play.base[unit] + net.weights[row, unit]
    value = _judge(play, play.seen, so_far) + np.float32(so_far * play.premium)
    slot = _rank(play, depth + 1, width, value)
    if slot >= 0:
        longer = play.ways[depth + 1, slot]
        longer.value, longer.points = value, so_far
        longer.path = way.path | layer << _STEP_BITS * depth
        copy_place(longer.place, way.place)
        take_step(longer.place, rules, face, longer.path, depth)
        for unit in range(UNITS):
            longer.vector[unit] = play.sums[unit]


@compiled
def _branch(play: Record, net: Record, rules: Record, width: int, depth: int, rivals: int) -> None:
    for rank in range(play.sizes[depth]):
        play.ways[depth, rank].homes = 0
    for layer in range(LAYERS + 1):
        for rank in range(play.sizes[depth]):
            way = play.ways[depth, play.order[depth, rank]]
            if layer == _LEAVE:
                if way.homes <= rivals:
                    _offer(play, net, rules, width, way, depth, _LEAVE)
            elif fits(way.place, rules, play.tray[depth], layer):
                way.homes += 1 if layer > SIXES else DICE_PER_ROLL
                _offer(play, net, rules, width, way, depth, layer)


@compiled
def _leaves_a_die_that_fits(play: Record, rules: Record, way: Record) -> bool:
    for depth in range(DICE_PER_ROLL):
        if way.path >> _STEP_BITS * depth & _STEP_MASK == _LEAVE:
            for layer in range(LAYERS):
                if fits(way.place, rules, play.tray[depth], layer):
                    return True
    return False


@compiled
def leaves_a_die(path: int) -> bool:
    for depth in range(DICE_PER_ROLL):
        if path >> _STEP_BITS * depth & _STEP_MASK == _LEAVE:
            return True
    return False


@compiled
def _sum_layers(play: Record, net: Record, rules: Record, place: Record, out: np.ndarray) -> None:
    for unit in range(UNITS):
        out[unit] = 0
    for layer in range(LAYERS):
        if not place.scored >> layer & 1:
            vector = play.vectors[freshen(play, net, rules, layer, place.states[layer])]
            for unit in range(UNITS):
                out[unit] += vector[unit]


@compiled
def _settled_value(play: Record, net: Record, rules: Record, so_far: int) -> np.float32:
    """The estimate for `play.trial`, whose open layers add up to `play.sums`."""
    play.sight.size = 0
    see_counts(play.sight, rules, play.trial)
    add_up(play.seen, net, play.sight)
    row = supply_row(SETTLED, play.trial.supply)
    for unit in range(UNITS):
        play.seen[unit] += play.sums[unit] + net.weights[row, unit]
    return _judge(play, play.seen, so_far)


@compiled
def _freed(place: Record, rules: Record, layer: int) -> int:
    state = rules.states[place.states[layer]]
    return 0 if state.fuse or not is_open(rules, place.scored, layer) else int(state.returned)


@compiled
def keepers(place: Record, rules: Record) -> int:
    """A bit for each layer that could be the one left open for another roll."""
    spare = place.supply - DICE_PER_ROLL
    for layer in range(LAYERS):
        spare += _freed(place, rules, layer)
    found = 0
    for layer in range(LAYERS):
        if not place.scored >> layer & 1 and _freed(place, rules, layer) <= spare:
            found |= 1 << layer
    return found


@compiled
def score_best_layer(play: Record, net: Record, rules: Record) -> bool:
    """In `play.trial`, score the layer that helps most, if one does. Leaves `play.value`."""
    trial = play.trial
    scored, supply, lost = trial.scored, trial.supply, trial.lost
    kept = keepers(trial, rules)
    so_far = points(trial, rules, -1)
    _sum_layers(play, net, rules, trial, play.base)
    for unit in range(UNITS):
        play.sums[unit] = play.base[unit]
    play.value = WORST if supply < DICE_PER_ROLL else _settled_value(play, net, rules, so_far)
    chosen = -1
    for layer in range(LAYERS):
        state = rules.states[trial.states[layer]]
        helps = state.returned or rules.rock[layer + 1] and not scored >> layer + 1 & 1
        if helps and kept != 1 << layer and is_open(rules, scored, layer) and not state.fuse:
            vector = play.vectors[freshen(play, net, rules, layer, trial.states[layer])]
            for unit in range(UNITS):
                play.sums[unit] = play.base[unit] - vector[unit]
            score(trial, rules, layer)
            value = _settled_value(play, net, rules, so_far)
            trial.scored, trial.supply, trial.lost = scored, supply, lost
            if value > play.value:
                play.value, chosen = value, layer
    if chosen >= 0:
        score(trial, rules, chosen)
    return chosen >= 0


@compiled
def _finish(play: Record, net: Record, rules: Record) -> np.float32:
    trial = play.trial
    settle(trial, rules, play.round)
    safe = np.float32(result(trial, rules) * POINT)
    if not keepers(trial, rules):
        trial.scored = ALL_LAYERS
        return safe
    while score_best_layer(play, net, rules):
        pass
    return max(safe, play.value)


@compiled
def _place_the_dice(play: Record, net: Record, rules: Record, width: int, gamble: int) -> None:
    first = play.ways[0, 0]
    copy_place(first.place, play.start)
    first.points = points(play.start, rules, -1)
    _sum_layers(play, net, rules, play.start, first.vector)
    play.sight.size = 0
    see_counts(play.sight, rules, play.start)
    add_up(play.sums, net, play.sight)
    for unit in range(UNITS):
        first.vector[unit] += play.sums[unit]
    play.sizes[0] = 1
    for depth in range(DICE_PER_ROLL):
        play.sight.size = play.sizes[depth + 1] = rivals = 0
        see_hand(play.sight, play, DICE_PER_ROLL - 1 - depth)
        add_up(play.base, net, play.sight)
        for later in range(depth + 1, DICE_PER_ROLL):
            rivals += gamble * (play.tray[later] > play.tray[depth])
        _branch(play, net, rules, width, depth, rivals)


@compiled
def plan(play: Record, net: Record, rules: Record, width: int, finalists: int) -> np.float32:
    """Set `best` and `best_path` for the round, and give the score that they expect."""
    best = np.float32(WORST)
    for gamble in (1, 0):
        _place_the_dice(play, net, rules, width, 0 if play.is_careful else gamble)
        for rank in range(play.sizes[DICE_PER_ROLL]):
            way = play.ways[DICE_PER_ROLL, play.order[DICE_PER_ROLL, rank]]
            if finalists and not _leaves_a_die_that_fits(play, rules, way):
                finalists -= 1
                copy_place(play.trial, way.place)
                value = _finish(play, net, rules)
                value += np.float32(points(play.trial, rules, play.trial.scored) * play.premium)
                if play.is_careful and way.place.left:
                    value -= np.float32(ROCKFALL_COST)
                if value > best:
                    best = value
                    play.best_path = way.path
                    copy_place(play.best, play.trial)
        if best != WORST:
            break
    return best


@compiled
def _play_games(
    play: Record,
    net: Record,
    rules: Record,
    rolls: np.ndarray,
    effort: tuple[int, int],
    out: np.ndarray,
) -> None:
    for game in range(len(rolls)):
        new_game(play, rules)
        while play.start.scored != ALL_LAYERS:
            roll(play, rolls[game])
            plan(play, net, rules, effort[0], effort[1])
            copy_place(play.start, play.best)
        out[game] = result(play.start, rules)


def play_games(
    network: np.ndarray,
    rules: Record,
    rolls: np.ndarray,
    effort: tuple[int, int] = (BEAM_WIDTH, FINALISTS),
) -> np.ndarray:
    """The advisor's results. `rolls` holds sorted faces, by game, round and die."""
    results = np.zeros(len(rolls), int)
    play = np.zeros(1, PLAY)[0]
    play["premium"] = BANKED_PREMIUM
    _play_games(play, network[0], rules, rolls, effort, results)
    return results
