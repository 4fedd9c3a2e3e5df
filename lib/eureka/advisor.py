"""Plans the rest of a round. It is given only the position, never the seed.

The dice go down lowest first, which suits the rails and makes no difference elsewhere. After each
die only the BEAM_WIDTH most promising ways so far are kept. The best few are then finished by
scoring layers for as long as that helps.

A way is a *path*: four bits for each die, holding its layer, or LEAVE for a die that will be lost.
"""

from __future__ import annotations

from micropython import const

from eureka.features import open_row
from eureka.layers import CHANCE, LAYERS, SIXES, suits, with_die
from eureka.mine import ALL_LAYERS, Mine
from eureka.moves import END, PER_FACE, ROLL
from eureka.network import POINT, Network
from eureka.setup import DICE_PER_ROLL
from eureka.twists import dice_returned, is_buried

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

BEAM_WIDTH = const(8)
FINALISTS = const(3)
# Between finished plans that are all but equal, prefer points in hand: advice that leaves a Eureka!
# one die short for no real gain looks like a fault.
BANKED_PREMIUM = const(8)  # in 256ths, for each point
LEAVE = const(13)
STEP_BITS = const(4)
STEP_MASK = const(0b1111)
WORST = const(-10_000_000)
_NO_LAYER = const(-1)
_SLICE_EFFORT = const(1000)
_PLACE_EFFORT = const(100)


class _Beam:
    """The best few paths, best first."""

    def __init__(self, width: int) -> None:
        self._width = width
        self.values: list[int] = []
        self.paths: list[int] = []

    def offer(self, value: int, path: int) -> None:
        values = self.values
        rank = len(values)
        while rank and values[rank - 1] <= value:
            rank -= 1
        if rank < len(values) and values[rank] == value:
            # The same position by another way, such as two equal dice swapped.
            self.paths[rank] = min(path, self.paths[rank])
        elif rank < self._width:
            if len(values) == self._width:
                values.pop()
                self.paths.pop()
            values.insert(rank, value)
            self.paths.insert(rank, path)


class Advisor:
    """After a plan, `moves` is the advice and `value` the final score that it expects."""

    def __init__(self, file: BinaryIO, setup: bytes) -> None:
        self._network = Network(file, setup)
        self.approximate = self._network.approximate
        self.moves = b""
        self.value = 0
        self._appeal = WORST
        self._start = Mine(setup)
        self._trial = Mine(setup)
        self._dice = b""
        self._due = 0  # a bit for each layer that is scored unasked, wherever the dice go

    def worth(self, mine: Mine) -> int:
        """The final score to expect if the round ends here."""
        if mine.scored == ALL_LAYERS:
            return mine.result() * POINT
        self._network.hold(b"")
        self._network.look(mine)
        return self._network.estimate()

    def plan(
        self, snapshot: bytes, width: int = BEAM_WIDTH, finalists: int = FINALISTS
    ) -> Iterator[None]:
        """Think about a position from `Mine.snapshot`, in slices."""
        for _ in self._search(snapshot, width, finalists):
            if self._network.effort >= _SLICE_EFFORT:
                self._network.effort = 0
                yield

    def _search(self, snapshot: bytes, width: int, finalists: int) -> Iterator[None]:
        start = self._start
        start.restore(snapshot)
        self._dice = bytes(face for face in start.tray if face and start.waiting)
        self._due = 0
        for layer in range(LAYERS):
            if not start.scored >> layer & 1 and start.must_score(layer, start.piles[layer]):
                self._due |= 1 << layer
        self._appeal = WORST
        # Leaving a die that fits is a gamble on later dice taking its place. In the rare round
        # where every path kept has lost that gamble, search again without it.
        for may_gamble in (True, False):
            self._trial.restore(snapshot)
            paths = [0]
            for depth in range(len(self._dice)):
                later = self._dice[depth + 1 :]
                self._network.hold(later)
                rivals = len(later) - later.count(self._dice[depth : depth + 1])
                beam = _Beam(width)
                for path in paths:
                    yield from self._branch(beam, path, depth, rivals if may_gamble else 0)
                paths = beam.paths
            yield from self._choose(snapshot, paths, finalists)
            if self._appeal != WORST:
                return

    def _branch(self, beam: _Beam, path: int, depth: int, rivals: int) -> Iterator[None]:
        """Offer the beam every way to go on from `path` with the next die.

        The die may be left if there are enough `rivals`, higher dice, to take all its homes.
        """
        network = self._network
        start = self._start
        trial = self._trial
        face = self._dice[depth]
        homes = 0
        eventful = 0  # steps that change more than one layer's row
        self._try(path, depth)
        for layer in range(LAYERS):
            pile = trial.piles[layer]
            if layer <= SIXES and layer != face - 1:
                continue
            if start.is_open(layer) and suits(layer, pile, face):
                # No other face can take a die's place on its upper layer.
                homes += 1 if layer > SIXES else DICE_PER_ROLL
                pile = with_die(pile, face)
                if trial.dianas(layer) or trial.must_score(layer, pile):
                    eventful |= 1 << layer
                else:
                    value = network.estimate(layer, open_row(trial.setup, layer, pile))
                    beam.offer(value, path | layer << STEP_BITS * depth)
                    yield
        if homes <= rivals:
            eventful |= 1 << LEAVE
        for step in range(LEAVE + 1):
            if eventful >> step & 1:
                longer = path | step << STEP_BITS * depth
                self._try(longer, depth + 1)
                beam.offer(network.estimate(), longer)
                yield

    def _try(self, path: int, steps: int) -> None:
        """Show the network where a path leads, with the layers that it fills already scored."""
        start = self._start
        trial = self._trial
        trial.piles[:] = start.piles
        trial.supply, trial.lost = start.supply, start.lost
        trial.scored, trial.banked = start.scored, start.banked
        due = self._due
        for depth in range(steps):
            layer = path >> STEP_BITS * depth & STEP_MASK
            if layer == LEAVE:
                trial.lost += 1
            else:
                pile = trial.piles[layer] = with_die(trial.piles[layer], self._dice[depth])
                if trial.must_score(layer, pile):
                    due |= 1 << layer
        layer = 0
        while due >> layer:
            if due >> layer & 1:
                trial.score(layer)
            layer += 1
        self._network.look(trial)

    def _choose(self, snapshot: bytes, paths: list[int], finalists: int) -> Iterator[None]:
        """Play the first few legal paths by the real rules, finish them and keep the best."""
        trial = self._trial
        for path in paths:
            trial.restore(snapshot)
            moves = bytearray()
            for face in self._dice:
                layer = path & STEP_MASK
                path >>= STEP_BITS
                if layer != LEAVE:
                    trial.place(face, layer)
                    moves.append(face * PER_FACE + layer)
                    self._network.effort += _PLACE_EFFORT
                    yield
            if not trial.waiting:
                yield from self._finish(moves)
                finalists -= 1
                if not finalists:
                    return

    def _finish(self, moves: bytearray) -> Iterator[None]:
        """Score layers for as long as that helps, then keep the plan if it is the best so far."""
        trial = self._trial
        placed = len(moves)
        value = self.worth(trial)
        while True:
            # Short of dice, any way to go on beats ending the game.
            best = _Beam(1)
            best.offer(WORST if trial.supply < DICE_PER_ROLL else value, _NO_LAYER)
            for layer in range(LAYERS):
                if _may_help_to_score(trial, layer):
                    best.offer(self._worth_of_scoring(layer), layer)
                    yield
            layer = best.paths[0]
            if layer == _NO_LAYER:
                break
            value = best.values[0]
            trial.score(layer)
            moves.append(layer)
        if trial.scored != ALL_LAYERS:
            if trial.supply < DICE_PER_ROLL:
                value = trial.result() * POINT
                moves = moves[:placed]
            moves.append(END if trial.supply < DICE_PER_ROLL else ROLL)
        appeal = value + trial.banked * BANKED_PREMIUM
        if appeal > self._appeal:
            self._appeal = appeal
            self.value = value
            self.moves = bytes(moves)

    def _worth_of_scoring(self, layer: int) -> int:
        trial = self._trial
        before = (trial.supply, trial.lost, trial.scored, trial.banked)
        trial.score(layer)
        self._network.look(trial)
        trial.supply, trial.lost, trial.scored, trial.banked = before
        return self._network.estimate()


def _may_help_to_score(mine: Mine, layer: int) -> bool:
    """Scoring early gains nothing unless it frees dice or digs out the layer below."""
    is_last = mine.scored | 1 << layer == ALL_LAYERS
    if is_last or not mine.round or not mine.is_open(layer) or mine.dianas(layer):
        return False
    if dice_returned(mine.setup, layer, mine.piles[layer]):
        return True
    return layer != CHANCE and is_buried(mine.setup, layer + 1, mine.scored)
