"""A run of the Deep Dig as it is saved, and the ways into it.

One record holds the run as it stood when its dig began, and then that dig's game, if there is one.
A finished game stays there until the player moves on, and its outcome is worked out afresh each
time. So no power cut can count a dig twice, or take back a miss.
"""

from __future__ import annotations

from struct import pack, unpack_from

from micropython import const

from eureka.deep_dig import Run
from eureka.game import HINTED, Game
from handheld.text import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from eureka.session import GameSession

MARK = b"DEEP"  # No other saved game begins so.
# The mark, the run, its flags, a friend's depth, and the player's deepest before it began.
_LAYOUT = "<4s16sB2H"
_GAME_AT = const(25)
_MOST_LEVELS = const(255)  # That a saved game can number.


class Trip:
    """`flags` are a game's: HINTED from the first hint on, and FROM_CODE if it is just for fun."""

    def __init__(self, run: Run, flags: int, to_beat: int, best: int) -> None:
        self.run = run
        self.flags = flags
        self.to_beat = to_beat
        self.best = best
        self.game: Game | None = None

    @classmethod
    def from_bytes(cls, data: bytes) -> Trip:
        if len(data) < _GAME_AT or not data.startswith(MARK):
            raise ValueError("not a saved run")
        _, run, flags, to_beat, best = unpack_from(_LAYOUT, data)
        trip = cls(Run.from_bytes(run), flags, to_beat, best)
        if data[_GAME_AT:]:
            trip.game = Game.from_bytes(data[_GAME_AT:])
        return trip

    def to_bytes(self) -> bytes:
        """Without the game, which the session adds as it saves each move."""
        return pack(_LAYOUT, MARK, self.run.to_bytes(), self.flags, self.to_beat, self.best)

    def save(self, session: GameSession) -> None:
        """Between digs. It is on the drive before any shaft is seen."""
        session.app.saves.write(session.run_record(), self.to_bytes())
        session.app.saves.hurry()

    def choose(self, session: GameSession, kind: int) -> None:
        self.game = game = self.run.choose(kind)
        game.level = min(self.run.depth + 1, _MOST_LEVELS)
        game.flags = self.flags & HINTED
        self.resume(session)

    def resume(self, session: GameSession) -> None:
        if self.game:
            target = self.run.targets[self.run.chosen]
            session.take_up(self.game, (target,), "target", self.to_bytes())
        else:
            session.go_to("eureka.screens.shafts.Shafts")


def saved_trip(session: GameSession) -> Trip | None:
    try:
        return Trip.from_bytes(session.app.saves.read(session.run_record()))
    except ValueError:
        return None


def resume(session: GameSession) -> None:
    trip = saved_trip(session)
    if trip:
        trip.resume(session)
    else:
        session.show_map()


def offer_run(session: GameSession, seed: int, flags: int = 0, to_beat: int = 0) -> None:
    """Start a run, asking first if that gives up another. The code of the run in hand goes on."""

    def start() -> None:
        from eureka.screens.depths import Log

        best = Log(session.app.saves, session.player.number).unaided
        trip = Trip(Run(seed), flags, to_beat, best)
        trip.save(session)
        trip.resume(session)

    begun = saved_trip(session)
    if not begun:
        start()
    elif flags and begun.run.seed == seed:
        begun.resume(session)
    else:
        session.stage.ask(words("eureka/deep/give-up", dig=begun.run.depth + 1), None, start)
