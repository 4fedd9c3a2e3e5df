"""Plans the rest of a round. It is given only the position, never the seed.

The dice go down lowest first, which suits the rails and makes no difference elsewhere. After each
die only the BEAM_WIDTH most promising ways so far are kept. The best few are then finished by
scoring layers for as long as that helps.
"""

from __future__ import annotations

from micropython import const

from eureka.advisor.network import LEFT_ROW, SETTLED, Network
from eureka.advisor.weights import ORIGIN, POINT, estimate
from eureka.game import HINTED, Game
from eureka.layers import (
    CHANCE,
    FULL_HOUSE,
    LAYERS,
    SIXES,
    SPACES,
    THREE_KIND,
    dice_in,
    suits,
    with_die,
)
from eureka.mine import ALL_LAYERS, Mine
from eureka.moves import END, PER_FACE, ROLL
from eureka.setup import DICE_PER_ROLL, Setup
from tabletop.types import BinaryIO, Iterator, Job

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    Plan = tuple[bytes, int]  # the moves, and the final score that they expect, in POINTs
    # A die on a layer: the move, the layer's pile and vector, and what they add to a way's vector,
    # points and supply.
    Step = tuple[int, int, int, int, int, int]
    # The value and vector that a way has after a step, or after leaving the die.
    Offer = tuple[int, int, "_Way", Step | None]

BEAM_WIDTH = const(6)
FINALISTS = const(3)
_FOURS = const(3)
_QUICK_WIDTH = const(1)
# Between plans that are all but equal, prefer points in hand: advice that leaves a Eureka!
# one die short for no real gain looks like a fault.
BANKED_PREMIUM = const(2)  # in POINTs, for each point
ROCKFALL_COST = 1000 * POINT
WORST = const(-1_000_000)
_PAUSE_AFTER = (THREE_KIND, FULL_HOUSE, CHANCE)  # these cut a die's thinking into even slices


class _Way:
    """One way to place the dice so far."""

    def __init__(self, piles: list[int], vectors: list[int], moves: bytes, supply: int) -> None:
        self.piles = piles
        self.vectors = vectors  # one for each layer
        self.moves = moves
        self.supply = supply  # with the dice that full layers are about to give back
        self.vector = ORIGIN  # the whole position's
        self.points = 0  # what all the layers pay as they stand
        self.homes = 0  # for the next die


class Advisor:
    """Plans for one set-up. The file must stay open while it does.

    `plans` holds what `plan` has worked out, by snapshot, so that a caller can keep it.
    """

    def __init__(
        self, file: BinaryIO, setup: Setup, plans: dict[bytes, Plan] | None = None
    ) -> None:
        self.plans = {} if plans is None else plans
        self.network = Network(file, setup)
        self.mine = Mine(setup)
        self.beam: list[Offer] = []  # best first
        self.width = BEAM_WIDTH
        self.in_hand = 0

    def worth(self, mine: Mine) -> Job[int]:
        """The final score to expect, in POINTs, if the round ends here."""
        safe = mine.result() * POINT
        if mine.scored == ALL_LAYERS:
            return safe
        way = yield from self.survey(mine)
        return max(safe, self._settled_value(mine, way.vector, way.points))

    def plan(self, snapshot: bytes) -> Job[Plan]:
        """Like `search`, but a position is only ever thought about once."""
        if snapshot not in self.plans:
            self.plans[snapshot] = yield from self.search(snapshot)
        return self.plans[snapshot]

    def search(self, snapshot: bytes) -> Job[Plan]:
        """Think about a position from `Mine.snapshot`, in slices."""
        mine = self.mine
        finalists = FINALISTS
        best: Plan = (b"", 0)
        best_appeal = WORST
        mine.restore(snapshot)
        is_careful = mine.is_past_flag()  # There, one lost die brings a rockfall.
        # Leaving a die that fits is a gamble on later dice taking its place. In the rare round
        # where every way kept has lost that gamble, search again without it.
        for may_gamble in (False,) if is_careful else (True, False):
            mine.restore(snapshot)
            ways = yield from self._place_the_dice(may_gamble)
            for way in ways:
                if finalists and self.settle(snapshot, way):
                    finalists -= 1
                    yield
                    plan = yield from self.finish(way)
                    appeal = plan[1] + mine.banked * BANKED_PREMIUM
                    if is_careful and max(mine.tray):
                        appeal -= ROCKFALL_COST
                    if appeal > best_appeal:
                        best, best_appeal = plan, appeal
            if best_appeal != WORST:
                break
        return best

    def survey(self, mine: Mine) -> Job[_Way]:
        """The position as a way with no moves, whose vector has only the layers in it."""
        way = _Way(list(mine.piles), [0] * LAYERS, b"", mine.supply)
        way.points = mine.banked
        for layer, pile in enumerate(mine.piles):
            if not mine.scored >> layer & 1:
                way.vectors[layer] = self.network.layer(layer, pile, mine.round)
                way.vector += way.vectors[layer]
                if pile:
                    way.points += mine.points(layer, pile)
                    way.supply += _coming_back(mine, layer, pile)
            if layer == _FOURS:  # A level's own points make the upper layers slow.
                yield
        return way

    def _place_the_dice(self, may_gamble: bool) -> Job[list[_Way]]:
        mine = self.mine
        network = self.network
        dice = [face for face in mine.tray if face and mine.waiting]
        ways = [(yield from self.survey(mine))]
        ways[0].vector += network.counts(mine.lost, mine.lowest_upper(mine.scored))
        ways[0].vector += network.supply(SETTLED, ways[0].supply)
        self.in_hand = SETTLED
        self.beam = []
        hand = 0
        while dice:
            yield
            face = dice.pop(0)
            hand = self._pick_up(ways, dice, hand)
            for layer in range(LAYERS):
                if (layer > SIXES or layer == face - 1) and mine.is_open(layer):
                    self.consider(ways, face, layer)
                    if layer in _PAUSE_AFTER:
                        yield
            # The die may be left if there are enough higher ones to take all its homes.
            rivals = len(dice) - dice.count(face) if may_gamble else 0
            for way in ways:
                if way.homes <= rivals:
                    self.offer(way.vector + network.row(LEFT_ROW), way.points, way, None)
            ways = [follow(offer) for offer in self.beam]
            self.beam = []
        return ways

    def _pick_up(self, ways: list[_Way], dice: list[int], before: int) -> int:
        """Show each way that only `dice` are still in hand, and give their vector."""
        network = self.network
        hand = network.hand(dice)
        changes: dict[int, int] = {}
        for way in ways:
            supply = way.supply
            if supply not in changes:
                old = before + network.supply(self.in_hand, supply)
                changes[supply] = hand + network.supply(len(dice), supply) - old
            way.vector += changes[supply]
        self.in_hand = len(dice)
        return hand

    def consider(self, ways: list[_Way], face: int, layer: int) -> None:
        """Offer the beam each way with the die on this layer."""
        network = self.network
        steps: dict[int, Step | None] = {}  # most ways have the same pile here
        for way in ways:
            pile = way.piles[layer]
            if pile not in steps:
                steps[pile] = self.step(way, face, layer) if suits(layer, pile, face) else None
            step = steps[pile]
            if step:
                # No other face can take a die's place on its upper layer.
                way.homes += 1 if layer > SIXES else DICE_PER_ROLL
                _, _, _, change, gain, returned = step
                vector = way.vector + change
                if returned:
                    vector += network.supply(self.in_hand, way.supply + returned)
                    vector -= network.supply(self.in_hand, way.supply)
                self.offer(vector, way.points + gain, way, step)

    def step(self, way: _Way, face: int, layer: int) -> Step:
        mine = self.mine
        pile = with_die(way.piles[layer], face)
        vector = self.network.layer(layer, pile, mine.round)
        returned = gain = 0
        if layer <= SIXES or dice_in(pile) == SPACES[layer]:
            gain = mine.points(layer, pile) - mine.points(layer, way.piles[layer])
            returned = _coming_back(mine, layer, pile)
        return face * PER_FACE + layer, pile, vector, vector - way.vectors[layer], gain, returned

    def offer(self, vector: int, points: int, way: _Way, step: Step | None) -> None:
        beam = self.beam
        value = estimate(vector) + points * (POINT + BANKED_PREMIUM)
        rank = len(beam)
        while rank and beam[rank - 1][0] < value:
            rank -= 1
        # The same vector is the same position by another way, such as two equal dice swapped.
        if rank < self.width and not (rank and beam[rank - 1][:2] == (value, vector)):
            if len(beam) == self.width:
                beam.pop()
            beam.insert(rank, (value, vector, way, step))

    def settle(self, snapshot: bytes, way: _Way) -> bool:
        """Put a way on the board. It is no good if it leaves a die that fits."""
        mine = self.mine
        mine.restore(snapshot)
        if way.moves:
            mine.piles[:] = way.piles
            for move in way.moves:
                mine.tray[mine.slot_of(move // PER_FACE)] = 0
            mine.waiting -= len(way.moves)
            mine.settle()
        return not mine.waiting

    def finish(self, way: _Way) -> Job[Plan]:
        """Score layers for as long as that helps. Going on never pays less than ending."""
        mine = self.mine
        moves = way.moves
        safe = mine.result() * POINT
        if mine.scored == ALL_LAYERS:
            return moves, safe
        vector = ORIGIN
        freed = [0] * LAYERS
        for layer, pile in enumerate(mine.piles):
            if not mine.scored >> layer & 1:
                vector += way.vectors[layer]
                if pile and not mine.dianas(layer):
                    freed[layer] = mine.setup.dice_returned(layer, pile)
        if not _keepers(mine, freed):
            mine.end()
            return moves + bytes((END,)), safe
        value = WORST
        if mine.supply >= DICE_PER_ROLL:
            value = self._settled_value(mine, vector, way.points)
        yield
        while mine.round:
            layer, scored_value = self.best_to_score(way, vector, freed)
            if scored_value <= value and mine.supply >= DICE_PER_ROLL:
                break
            value = scored_value
            mine.score(layer)
            moves += bytes((layer,))
            vector -= way.vectors[layer]
            freed[layer] = 0
            yield
        return moves + bytes((ROLL,)), max(safe, value)

    def best_to_score(self, way: _Way, vector: int, freed: list[int]) -> tuple[int, int]:
        """The layer whose scoring leaves the best position, and that position's value."""
        mine = self.mine
        keepers = _keepers(mine, freed)
        before = (mine.supply, mine.lost, mine.scored, mine.banked)
        best_layer, best = 0, WORST
        for layer in range(LAYERS):
            # Scoring early gains nothing unless it frees dice or digs out the layer below.
            if (freed[layer] or digs_out(mine, layer)) and keepers != 1 << layer:
                mine.score(layer)
                value = self._settled_value(mine, vector - way.vectors[layer], way.points)
                mine.supply, mine.lost, mine.scored, mine.banked = before
                if value > best:
                    best_layer, best = layer, value
        return best_layer, best

    def _settled_value(self, mine: Mine, layers: int, points: int) -> int:
        network = self.network
        vector = layers + network.supply(SETTLED, mine.supply)
        vector += network.counts(mine.lost, mine.lowest_upper(mine.scored))
        return estimate(vector) + points * POINT


def peteys_game(game: Game, advisor: Advisor) -> Job[Game]:
    """The game that following every hint would have been. He sees each roll only when it comes."""
    his = Game(game.mine.setup, game.seed, game.level, game.level_set)
    his.rolls.extend(game.rolls)
    his.apply(ROLL)
    while not his.over:
        moves, _ = yield from advisor.search(his.round_start)
        yield
        for move in moves:
            his.apply(move)
    return his


def rounds_of(game: Game) -> Iterator[tuple[bytes, bytes, Mine]]:
    """For each finished round: its snapshot after the roll, its moves, and how they left the mine.

    Past a flag it is a matter of nerve, so a dig's rounds stop short of that, but for the first.
    """
    mine = Mine(game.mine.setup)
    lines = bytes(game.moves).split(bytes((ROLL,)))[1:]
    for number, moves in enumerate(lines if game.over else lines[:-1]):
        mine.roll(game.rolls[number * DICE_PER_ROLL : (number + 1) * DICE_PER_ROLL])
        start = mine.snapshot()
        for move in moves:
            mine.play(move)
        if number and mine.is_past_flag():
            return
        yield start, moves if mine.scored == ALL_LAYERS else moves + bytes((ROLL,)), mine


def look_back(game: Game, advisor: Advisor, hindsight: list[Plan]) -> Job[None]:
    """Add to `hindsight` a plan for each of the game's rounds that it lacks.

    It is the very search that gives hints, so that the two never disagree. Only a dig without hints
    gets a quicker one: the player waits for that, and cannot go back to ask for a hint.
    """
    if game.mine.setup.flag and not game.flags & HINTED:
        advisor.width = _QUICK_WIDTH
    for number, (start, _, _) in enumerate(rounds_of(game)):
        if number == len(hindsight):
            hindsight.append((yield from advisor.search(start)))


def digs_out(mine: Mine, layer: int) -> bool:
    """Whether the layer can be scored, and that would shift Rocky from one still to be scored."""
    return (
        layer != CHANCE
        and mine.setup.is_buried(layer + 1, mine.scored)
        and not mine.scored >> layer + 1 & 1
        and mine.is_open(layer)
        and not mine.dianas(layer)
    )


def follow(offer: Offer) -> _Way:
    _, vector, way, step = offer
    longer = _Way(way.piles[:], way.vectors[:], way.moves, way.supply)
    longer.vector = vector
    longer.points = way.points
    if step:
        move, pile, layer_vector, _, gain, returned = step
        longer.moves += bytes((move,))
        longer.piles[move % PER_FACE] = pile
        longer.vectors[move % PER_FACE] = layer_vector
        longer.points += gain
        longer.supply += returned
    return longer


def _coming_back(mine: Mine, layer: int, pile: int) -> int:
    return mine.setup.dice_returned(layer, pile) if dice_in(pile) == SPACES[layer] else 0


def _keepers(mine: Mine, freed: list[int]) -> int:
    """A bit for each layer that could be the one left open for another roll."""
    spare = mine.supply + sum(freed) - DICE_PER_ROLL
    keepers = 0
    for layer in range(LAYERS):
        if freed[layer] <= spare:
            keepers |= 1 << layer
    return keepers & ~mine.scored
