"""A run of the Deep Dig as it is saved.

One record holds the run as it stood when its dig began, and then that dig's game, if there is one.
A finished game stays there until the player moves on, and its outcome is worked out afresh each
time. So no power cut can count a dig twice, or take back a miss.
"""

from __future__ import annotations

import struct

from micropython import const

from eureka.codes import code_for_run
from eureka.deep_dig import Run
from eureka.game import FROM_CODE, HINTED, Game

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from eureka.progress.depths import Depths

MARK = b"DEEP"  # No other saved game begins so.
# The mark, the run, its flags, a friend's depth, and the player's deepest before it began.
_LAYOUT = "<4s16sB2H"
_GAME_AT = const(25)


class SavedRun:
    """`flags` are a game's: HINTED from the first hint on, and FROM_CODE if it is just for fun."""

    def __init__(self, run: Run, flags: int = 0, to_beat: int = 0, best: int = 0) -> None:
        self.run = run
        self.flags = flags
        self.to_beat = to_beat
        self.best = best
        self.game: Game | None = None

    @classmethod
    def from_bytes(cls, data: bytes) -> SavedRun:
        if len(data) < _GAME_AT or not data.startswith(MARK):
            raise ValueError("not a saved run")
        _, run, flags, to_beat, best = struct.unpack_from(_LAYOUT, data)
        saved = cls(Run.from_bytes(run), flags, to_beat, best)
        if data[_GAME_AT:]:
            saved.game = Game.from_bytes(data[_GAME_AT:])
        return saved

    def to_bytes(self) -> bytes:
        """Without the game, which the session adds as it saves each move."""
        return struct.pack(_LAYOUT, MARK, self.run.to_bytes(), self.flags, self.to_beat, self.best)

    def finish(self, game: Game, depths: Depths) -> None:
        """Take a dig's result, and enter it in the player's `depths`, which is safe to do twice."""
        run = self.run
        self.flags |= game.flags & HINTED
        if not run.finish(game.score):
            depths.last = run.depth
            depths.code = code_for_run(run.seed, 0 if self.flags & HINTED else run.depth).encode()
        elif self.flags == HINTED:
            depths.hinted = max(depths.hinted, run.depth)
        elif not self.flags & FROM_CODE:
            depths.unaided = max(depths.unaided, run.depth)
        depths.save()
