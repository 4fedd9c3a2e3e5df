"""What Eureka!'s screens share: who is playing, and the game in hand with its targets."""

from __future__ import annotations

from struct import pack

from micropython import const

from eureka.game import KNOWN_DICE, Game
from eureka.progress.diary import Rival
from handheld.players import Player
from handheld.session import Session
from handheld.stage import load
from handheld.text import phrase
from tabletop.types import Action

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from eureka.levels import Campaign
    from eureka.progress.booklet import Booklet
    from eureka.progress.diary import Diary

GAME_RECORD = "eureka/game%d"
# A game is saved behind its medal targets, so that it outlives any change to its level.
TARGETS_LAYOUT = "<3H"
_TARGETS_BYTES = const(6)


class GameSession(Session):
    rules = Game
    play_scene = "eureka.screens.play.Play"
    result_scene = "eureka.screens.result.Result"
    lobby_scene = "eureka.screens.map.MineMap"
    keeps_ending = True  # So a cut brings the same result back. `go_to` clears it.

    game: Game
    player: Player
    targets: tuple[int, ...]
    rival: Rival | None
    to_beat: int  # The rival's or a friend's score on these dice, or 0.
    scenery: str  # The name of what surrounds its board.
    heading: str  # What the play screen calls it.
    greeting: str  # For the play screen to open with.
    plans: dict[bytes, tuple[bytes, int]]  # The advisor's, for the round in hand.
    last_level = 0  # Where the map's cursor starts, or 0 for the next level to win.
    run = b""  # The saved form of the Deep Dig's run, if the game in hand is one of its digs.

    def open(self, record: str) -> None:
        if record in ("", "link"):
            self.go_to("eureka.screens.crew.Crew", record == "link")
        else:
            load("eureka.screens.starts.resume")(self, record)

    def seat(self, player: Player) -> None:
        self.player = player
        self.record = GAME_RECORD % player.number
        self.last_level = 0

    def title(self) -> str:
        key = "lesson" if self.lesson else "dig" if self.run else "level"
        return phrase("eureka/session", key).format(self.game.level)

    def run_record(self) -> str:
        """A run is saved apart from the player's other game, so neither ends the other."""
        return f"eureka/game-deep{self.player.number}"

    def campaign(self) -> Campaign:
        from eureka.levels import Campaign

        # Closed when collected. Nothing is written to it, so closing touches no flash.
        return Campaign(open("/assets/levels.bin", "rb"))

    def booklet(self) -> Booklet:
        from eureka.progress.booklet import Booklet

        return Booklet(self.app.saves, self.player.number, self.campaign())

    def diary(self, player: Player | None = None) -> Diary:
        from eureka.progress.diary import Diary

        return Diary(self.app.saves, (player or self.player).number)

    def encode(self) -> bytes:
        return (self.run or pack(TARGETS_LAYOUT, *self.targets)) + super().encode()

    def decode(self, saved: bytes) -> Game:
        return Game.from_bytes(saved[_TARGETS_BYTES:])

    def record_in_hand(self) -> str:
        return self.run_record() if self.run else self.record

    def restore(self, saved: bytes) -> None:
        load("eureka.screens.starts.restore")(self, saved)

    def restart(self) -> None:
        load("eureka.screens.starts.restart")(self)

    def end_lesson(self) -> None:
        load("eureka.screens.starts.end_lesson")(self)

    def offer_restart(self) -> None:
        page = "eureka/restart-same" if self.game.flags & KNOWN_DICE else "eureka/restart"
        self.stage.ask("eureka/restart-duel" if self.rival else page, None, self.restart)

    def pause_items(self) -> list[tuple[str, Action]]:
        items = [] if self.run else super().pause_items()  # A restart would dodge a miss.
        if self.game:
            items.append((phrase("eureka/session", "map"), self.show_map))
        return items

    def go_to(self, path: str, *arguments: object) -> None:
        if self.game and self.game.over and not self.run:
            self.app.saves.write(self.record, b"")
        super().go_to(path, *arguments)

    def show_map(self) -> None:
        self.go_to(self.lobby_scene)
