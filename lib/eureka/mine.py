"""The position on the table: all that the player sees, and the rules that change it.

Its methods trust their caller. `eureka.game` decides what is legal.
"""

import struct

from micropython import const

from eureka import layers
from eureka.layers import FACES, LAYERS, SPACES, dice_in, suits, with_die
from eureka.moves import END, PER_FACE
from eureka.setup import DICE_PER_ROLL, Setup

ALL_LAYERS = const(0x1FFF)
POINTS_PER_GEM = const(10)
_SOUND = const(14)
_CREAKING = const(10)
_SNAPSHOT = "<4B2H5s13I"
_LOWER_POINTS = (15, 20, 25, 30, 40, 50, 10)

SAVE_VERSION = const(1)
# Version, level, flags, level set, seed; `rolled_at` and the lengths of `rolls` and `moves`; the
# set-up, a snapshot after this round's roll and a snapshot of now. The two logs follow, and for a
# dig of the Deep Dig, its flag in two bytes.
SAVE_LAYOUT = const("<3BHI3B89s65s65s")


class Mine:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.round = 0
        self.supply = setup.dice
        self.lost = 0
        self.waiting = 0  # dice still to be placed this round
        self.scored = 0  # a bit for each layer
        self.banked = 0  # the points of the scored layers
        # Sorted. A placed die leaves a 0; a lost one lies here until the next roll.
        self.tray = bytearray(DICE_PER_ROLL)
        # A scored layer's dice have gone, but its pile still tells what they were.
        self.piles = [0] * LAYERS

    def snapshot(self) -> bytes:
        counts = (self.round, self.supply, self.lost, self.waiting, self.scored, self.banked)
        return struct.pack(_SNAPSHOT, *counts, self.tray, *self.piles)

    def restore(self, snapshot: bytes) -> None:
        fields = struct.unpack(_SNAPSHOT, snapshot)
        self.round, self.supply, self.lost, self.waiting, self.scored, self.banked = fields[:6]
        self.tray[:] = fields[6]
        self.piles[:] = fields[7:]

    def is_open(self, layer: int) -> bool:
        scored = self.scored
        return not (scored >> layer & 1 or self.setup.is_buried(layer, scored))

    def fits(self, face: int, layer: int) -> bool:
        return self.is_open(layer) and suits(layer, self.piles[layer], face)

    def has_room_for(self, face: int) -> bool:
        for layer in range(layers.THREE_KIND, LAYERS):
            if self.fits(face, layer):
                return True
        return self.fits(face, face - 1)

    def dianas(self, layer: int) -> int:
        return self.setup.live_dianas(layer, self.piles[layer])

    def would_boom(self) -> bool:
        for layer in range(LAYERS):
            if self.setup.diana[layer] and self.dianas(layer):
                return True
        return False

    def must_score(self, layer: int, pile: int) -> bool:
        """Whether the layer, holding `pile`, is scored unasked once the tray is empty."""
        setup = self.setup
        return dice_in(pile) == SPACES[layer] or (
            setup.is_flooded(layer, self.round) and not setup.live_dianas(layer, pile)
        )

    def counted(self, layer: int, pile: int) -> int:
        """The dice that count for points and for the bonus."""
        is_short = self.setup.larry[layer] and self.setup.shortfall(layer, pile)
        return 0 if is_short else dice_in(pile)

    def printed_points(self, layer: int, count: int) -> int:
        """What the board shows for so many dice, before any sidekick has a say."""
        if layer > layers.SIXES:
            return _LOWER_POINTS[layer - layers.THREE_KIND] if count == SPACES[layer] else 0
        return self.setup.upper[layer][count - 1] if count else 0

    def points(self, layer: int, pile: int) -> int:
        """What the layer pays when scored with `pile` on it."""
        printed = self.printed_points(layer, self.counted(layer, pile))
        return printed * self.setup.multiplier(layer, pile)

    def full_points(self, layer: int, pile: int) -> int:
        """The most that the layer can pay once it is full."""
        if self.setup.is_hopeless(layer, pile):
            return 0
        points = self.printed_points(layer, SPACES[layer])
        return 2 * points if self.setup.dottie[layer] else points

    def lowest_upper(self, among: int = ALL_LAYERS) -> int:
        """The fewest counted dice on any upper layer whose bit is in `among`."""
        lowest = layers.MOST_SPACES
        for layer in range(layers.UPPER_LAYERS):
            if among >> layer & 1:
                if not self.piles[layer]:
                    return 0
                lowest = min(lowest, self.counted(layer, self.piles[layer]))
        return lowest

    def bonus(self) -> int:
        return self.setup.bonus[self.lowest_upper()]

    def result(self) -> int:
        """The final score, were the game to end now."""
        return 0 if self.would_boom() else self.total()

    def total(self) -> int:
        """All that the layers and the bonus pay as they stand, whatever Diana may do."""
        total = self.bonus()
        for layer in range(LAYERS):
            total += self.points(layer, self.piles[layer])
        return total

    def is_past_flag(self) -> bool:
        """In the Deep Dig: whether the player could go down now."""
        return 0 < self.setup.flag <= self.result()

    def gems(self, round_start: bytes) -> int:
        """What digging on past the flag has won."""
        if not self.is_past_flag() or self.has_rockfall(round_start):
            return 0
        return (self.result() - self.setup.flag) // POINTS_PER_GEM

    def has_rockfall(self, round_start: bytes) -> bool:
        """Whether a die had nowhere to go, in a round that was rolled from past the flag."""
        has_lost_a_die = self.setup.flag > 0 and not self.waiting and max(self.tray) > 0
        return has_lost_a_die and position_after(self.setup, round_start).is_past_flag()

    def roof(self) -> str:
        """How the odds of a rockfall look, by the number of ways in which a die could fit."""
        ways = sum(self.fits(face + 1, layer) for face in range(FACES) for layer in range(LAYERS))
        return "sound" if ways >= _SOUND else "creaking" if ways >= _CREAKING else "crumbling"

    def could_go_on(self) -> bool:
        """Whether scoring layers now could free enough dice for a roll and leave a layer open."""
        supply = self.supply
        scored = self.scored
        least_freed = layers.MOST_SPACES
        for layer in range(LAYERS):
            if self.is_open(layer) and not self.dianas(layer):
                freed = self.setup.dice_returned(layer, self.piles[layer])
                supply += freed
                least_freed = min(least_freed, freed)
                scored |= 1 << layer
        return supply - (least_freed if scored == ALL_LAYERS else 0) >= DICE_PER_ROLL

    def play(self, move: int) -> None:
        """Make any move but a roll, for which the dice are needed."""
        if move < LAYERS:
            self.score(move)
        elif move == END:
            self.end()
        elif move >= PER_FACE:
            self.place(move // PER_FACE, move % PER_FACE)

    def roll(self, dice: bytes | bytearray) -> None:
        self.round += 1
        self.supply -= DICE_PER_ROLL
        self.waiting = DICE_PER_ROLL
        self.tray[:] = bytes(sorted(dice))
        self.settle()

    def slot_of(self, face: int) -> int:
        """Where the first such die waits in the tray, or -1."""
        if self.waiting and 1 <= face <= FACES:
            for slot in range(DICE_PER_ROLL):
                if self.tray[slot] == face:
                    return slot
        return -1

    def place(self, face: int, layer: int) -> None:
        self.tray[self.slot_of(face)] = 0
        self.waiting -= 1
        self.piles[layer] = with_die(self.piles[layer], face)
        self.settle()

    def settle(self) -> None:
        """Once no die in the tray fits, the rest are lost and full layers are scored."""
        for face in self.tray:
            if face and self.has_room_for(face):
                return
        self.lost += self.waiting
        self.waiting = 0
        for layer in range(LAYERS):
            if not self.scored >> layer & 1 and self.must_score(layer, self.piles[layer]):
                self.score(layer)

    def score(self, layer: int) -> None:
        pile = self.piles[layer]
        returned = self.setup.dice_returned(layer, pile)
        self.supply += returned
        self.lost += dice_in(pile) - returned
        self.banked += self.points(layer, pile)
        self.scored |= 1 << layer

    def end(self) -> None:
        for layer in range(LAYERS):
            if not self.scored >> layer & 1:
                self.score(layer)


def position_after(setup: Setup, snapshot: bytes, moves: bytes = b"") -> Mine:
    mine = Mine(setup)
    mine.restore(snapshot)
    for move in moves:
        mine.play(move)
    return mine
