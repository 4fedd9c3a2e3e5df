"""What Eureka!'s screens share: who is playing, the game in hand, and saving it."""

from __future__ import annotations

from struct import pack, unpack_from

from micropython import const

from eureka.game import HINTED, Game
from handheld.saves import LEAVING, MILESTONE, MOVE
from handheld.session import Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from eureka.screens.coach import Coach
    from handheld.app import App

_GAME_RECORD = b"eureka/game%d"
# A game is saved behind its medal targets, so that it outlives any change to its level.
_TARGETS = "<3H"
_TARGETS_BYTES = const(6)
_ROUNDS_BETWEEN_MILESTONES = const(3)

MAP = "eureka.screens.map.MineMap"
_PLAY = "eureka.screens.play.Play"


class GameSession(Session):
    package = "eureka"

    def __init__(self, app: App, saved_name: bytes) -> None:
        super().__init__(app)
        app.session = self
        self.player = int(saved_name[-1:].decode()) if saved_name else -1  # The map knows who.
        self.game: Game | None = None
        self.targets: tuple[int, ...] = ()
        self.last_level = 0
        self._coach: Coach | None = None
        if saved_name:
            self.resume()
        else:
            app.switch(MAP, self)

    def saved_game(self) -> Game | None:
        """This player's unfinished game. Raises ValueError if it makes no sense."""
        record = self.app.saves.read(_GAME_RECORD % self.player)
        return Game.from_bytes(record[_TARGETS_BYTES:]) if record else None

    def resume(self) -> None:
        game = self.saved_game()
        assert game
        self._play(game, unpack_from(_TARGETS, self.app.saves.read(_GAME_RECORD % self.player)))

    def begin(self, game: Game, targets: tuple[int, ...]) -> None:
        self.app.saves.erases = 0
        self._play(game, targets)
        self.save()

    def save(self) -> None:
        """Store the game in hand. The lesson has no level, and the result screen enters results."""
        game = self.game
        assert game
        if game.level and not game.over:
            is_milestone = game.mine.round % _ROUNDS_BETWEEN_MILESTONES == 1 and not game.can_undo()
            record = pack(_TARGETS, *self.targets) + game.to_bytes()
            self.write_game(record, MILESTONE if is_milestone else MOVE)

    def write_game(self, record: bytes, importance: int) -> None:
        self.app.saves.write(_GAME_RECORD % self.player, record, importance)

    def note_hint(self) -> None:
        assert self.game
        if not self.game.flags & HINTED:
            self.game.flags |= HINTED
            self.save()

    def coach(self) -> Coach:
        if not self._coach:
            from eureka.screens.coach import Coach

            assert self.game
            self._coach = Coach(self.game)
        return self._coach

    def go_to(self, path: str, *arguments: object) -> None:
        """Put the game in hand away, and open another of Eureka!'s screens."""
        self.game = self._coach = None
        self.app.saves.checkpoint(LEAVING)
        self.app.switch(path, self, *arguments)

    def pause_items(self) -> list[tuple[bytes, Callable[[], None]]]:
        game = self.game
        if not game:
            return []
        to_map = (b"Mine map", lambda: self.go_to(MAP))
        if game.over or not game.level:
            return [to_map]
        return [(b"Restart", lambda: self.app.ask("eureka/restart", None, self.again)), to_map]

    def again(self) -> None:
        """Play the same level from the start."""
        self.app.switch("eureka.screens.starter.Again", self)

    def _play(self, game: Game, targets: tuple[int, ...]) -> None:
        self.game = game
        self.targets = targets
        self.last_level = game.level
        self._coach = None
        self.app.switch(_PLAY, self)
