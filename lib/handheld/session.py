"""The shared middle of every game: it applies and saves moves, resumes, restarts and teaches."""

from __future__ import annotations

from os import urandom

from micropython import const

from handheld.text import words
from tabletop.game import Game
from tabletop.types import Action, Any, Callable

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.app import App
    from handheld.lesson import Lesson


def fresh_seed() -> int:
    """Thirty bits, never more on the way: CircuitPython 9 keeps a long integer long."""
    return int.from_bytes(urandom(3), "little") << 6 | urandom(1)[0] >> 2


class Session:
    """Each game has one, `GameSession` in its session.py. It lasts until the player leaves.

    A subclass names its `rules` and scenes, and has a `new_game`. The rest is optional.
    """

    rules: type[Game]
    play_scene = ""
    result_scene = ""  # Without one, the play screen shows the end too.
    lobby_scene = ""  # Without one, choosing the game goes straight to playing it.
    keeps_ending = False  # Whether a finished game stays saved until one of its screens clears it.

    def __init__(self, app: App, package: str) -> None:
        self.app = app
        self.stage = app.stage
        self.package = package
        self.record = package + "/game"  # The title screen knows saved games by this beginning.
        self.game: Any = None
        self.lesson: Lesson | None = None
        self.resumed = ""  # The record that has just been taken up, until the next press.

    def new_game(self) -> Game:
        """A game from its start. If one is in hand, this is to replace it."""
        raise NotImplementedError

    def encode(self) -> bytes:
        """The saved form of the game in hand."""
        return bytes(self.game.to_bytes())

    def decode(self, saved: bytes) -> Game:
        return self.rules.from_bytes(saved)

    def record_in_hand(self) -> str:
        """The name under which the game in hand is saved."""
        return self.record

    def keep_result(self) -> None:
        """Write whatever outlasts the game that has just ended.

        A power cut before the game is cleared lets its last move be made again, so this must be
        safe to do twice for one game.
        """

    def pause_items(self) -> list[tuple[str, Action]]:
        """What the pause menu offers, as labels and actions."""
        if not self.game or self.game.over or self.lesson:
            return []
        return [(words("handheld/pause")["restart"], self.offer_restart)]

    def open(self, record: str) -> None:
        """Called once, with the name of the saved game to continue, or "" to start afresh."""
        if record:
            self.record = record
            self.resume()
        elif self.lobby_scene:
            self.go_to(self.lobby_scene)
        elif self.has_saved_game():
            self.resume()
        else:
            self.restart()

    def has_saved_game(self) -> bool:
        return bool(self.app.saves.read(self.record))

    def resume(self, record: str = "", action: Callable[[bytes], object] | None = None) -> None:
        """Hand a saved game to `restore`, or another record to `action`.

        If that or the screen that follows fails, the player is offered a fresh start.
        """
        self.resumed = record or self.record
        (action or self.restore)(self.app.saves.read(self.resumed))

    def restore(self, saved: bytes) -> None:
        self._take_up(self.decode(saved))

    def start(self, game: Game, lesson: Lesson | None = None) -> None:
        """Play `game` in place of any saved one. A lesson's game is never saved."""
        self._take_up(game, lesson)
        self.save()

    def restart(self) -> None:
        self.start(self.new_game())

    def offer_restart(self) -> None:
        self.stage.ask(self.package + "/restart", None, self.restart)

    def show_game(self) -> None:
        """Go to the screen that the game in hand needs."""
        if self.lesson:
            self.stage.switch(self.lesson.scene)
        else:
            self.stage.switch(self.game.over and self.result_scene or self.play_scene)

    def go_to(self, path: str, *arguments: object) -> None:
        """Put the game in hand away, and open another of this game's screens."""
        self.game = self.lesson = None
        self.stage.switch(path, *arguments)

    def apply(self, move: int) -> None:
        """A move that cannot be undone is stored straight after this frame.

        So that switching off cannot take it back either, this frame must not show how it came out.
        """
        self.game.apply(move)
        self.save()
        if not self.game.can_undo():
            self.app.saves.hurry()

    def undo(self) -> None:
        self.game.undo()
        self.save()

    def save(self) -> None:
        if self.lesson:
            return
        if self.game.over:
            self.keep_result()  # First, so that no cut can lose both the game and its result.
        is_done = self.game.over and not self.keeps_ending
        self.app.saves.write(self.record_in_hand(), b"" if is_done else self.encode())
        if self.game.over:
            self.app.saves.hurry()  # A move may wait for a quiet moment, but not a result.

    def _take_up(self, game: Game, lesson: Lesson | None = None) -> None:
        self.game = game
        self.lesson = lesson
        self.show_game()
