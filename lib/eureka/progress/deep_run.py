"""What is saved of the Deep Dig: a player's run, and how deep they have been.

One record holds the run as it stood when its dig began, and then that dig's game, if there is one.
A finished game stays there until the player moves on, and its outcome is worked out afresh each
time. So no power cut can count a dig twice, or take back a miss.
"""

from __future__ import annotations

import struct

from micropython import const

from eureka.codes import SEEDS
from eureka.deep_dig import DEEPEST, HELP, RICH, Run
from eureka.game import FROM_CODE, HINTED, Game, marked
from handheld.saves import Saves

NO_RUN = const(-1)
_DEPTHS_LAYOUT = "<2Hh8s"

MARK = b"DEEP"  # No other saved game begins so. The format's version follows.
# Then the seed, depth, gems, kit, wares, chest, both gifts, flags, `to_beat` and `best`.
_LAYOUT = "<5sI2H2I2BHB2H"
# In version 1: the seed, depth, both gifts, the shaft chosen, a spare byte, each shaft's flag, and
# the last three as above. It had no gems, so they make up for the digs cleared and a gift not won.
_OLD_LAYOUT = "<5sIHBH2B2HB2H"
_GEMS_FOR_A_DIG = const(6)
_GEMS_FOR_A_GIFT = const(12)
_MOST_GIFT_DICE = const(6)


class Depths:
    """The deepest `unaided` and `hinted`, and the depth and code of the `last` run to end."""

    def __init__(self, saves: Saves, player: int) -> None:
        self.saves = saves
        self.record = f"eureka/deepest{player}"
        saved = saves.read(self.record)
        is_sound = len(saved) == struct.calcsize(_DEPTHS_LAYOUT)
        fields = struct.unpack(_DEPTHS_LAYOUT, saved) if is_sound else (0, 0, NO_RUN, b"-" * 8)
        self.unaided, self.hinted, self.last, self.code = fields

    def marked_last(self) -> str:
        """A run had hints if its code does not carry its depth."""
        from eureka.codes import read_run_code

        run = read_run_code(self.code.decode())
        return marked(self.last, HINTED if run and run[1] == 0 < self.last else 0)

    def save(self) -> None:
        saved = struct.pack(_DEPTHS_LAYOUT, self.unaided, self.hinted, self.last, self.code)
        if saved != self.saves.read(self.record):
            self.saves.write(self.record, saved)


class SavedRun:
    """`flags` are a game's: HINTED from the first hint on, and FROM_CODE if it is just for fun.

    `to_beat` is a friend's depth, and `best` was the player's deepest when the run began.
    """

    def __init__(self, run: Run, flags: int = 0, to_beat: int = 0, best: int = 0) -> None:
        self.run = run
        self.flags = flags
        self.to_beat = to_beat
        self.best = best
        self.game: Game | None = None

    @classmethod
    def from_bytes(cls, data: bytes) -> SavedRun:
        layout = {MARK + b"\x01": _OLD_LAYOUT, MARK + b"\x02": _LAYOUT}.get(data[:5])
        if not layout or len(data) < struct.calcsize(layout):
            raise ValueError("not a saved run")
        fields, game = struct.unpack_from(layout, data), data[struct.calcsize(layout) :]
        run = Run(fields[1])
        if layout == _LAYOUT:
            run.depth, run.gems, run.kit, run.wares, run.chest = fields[2:7]
            run.gift_dice, run.gift_dotties = fields[7:9]
        else:
            game = _bring_up_to_date(run, fields[2:9], game)
        is_too_much = run.seed >= SEEDS or run.depth > DEEPEST or run.gift_dice > _MOST_GIFT_DICE
        if is_too_much or (run.kit | run.wares) >> len(HELP):
            raise ValueError("not a saved run")
        saved = cls(run, *fields[9:])
        saved.game = Game.from_bytes(game) if game else None
        return saved

    def to_bytes(self) -> bytes:
        """Without the game, which the session adds as it saves each move."""
        run = self.run
        place = (run.seed, run.depth, run.gems, run.kit, run.wares, run.chest)
        rest = (run.gift_dice, run.gift_dotties, self.flags, self.to_beat, self.best)
        return struct.pack(_LAYOUT, MARK + b"\x02", *(place + rest))

    def code(self) -> str:
        """It dares a friend to beat the depth, unless there were hints."""
        from eureka.codes import code_for_run

        return code_for_run(self.run.seed, 0 if self.flags & HINTED else self.run.depth)

    def finish(self, game: Game, depths: Depths) -> bool:
        """Take a dig's result, and say whether the run goes on. A friend's leaves no trace."""
        run = self.run
        self.game = None
        self.flags |= game.flags & HINTED
        is_cleared = game.mine.is_past_flag()
        if is_cleared:
            run.finish(game.mine.gems(game.round_start))
        if self.flags & FROM_CODE:
            return is_cleared
        if not is_cleared:
            depths.last, depths.code = run.depth, self.code().encode()
        elif self.flags & HINTED:
            depths.hinted = max(depths.hinted, run.depth)
        else:
            depths.unaided = max(depths.unaided, run.depth)
        depths.save()
        return is_cleared


def _bring_up_to_date(run: Run, fields: tuple[int, ...], game: bytes) -> bytes:
    """Fill in a run from version 1, and give its saved `game` the flag that it lacks."""
    run.depth, run.gift_dice, run.gift_dotties, chosen, _, safe_flag, rich_flag = fields
    run.gems = run.depth * _GEMS_FOR_A_DIG
    run.chest = _GEMS_FOR_A_GIFT if chosen == RICH else _GEMS_FOR_A_DIG
    if run.depth and not game:
        run.stock_shop()
    return game + struct.pack("<H", rich_flag if chosen == RICH else safe_flag) if game else b""
