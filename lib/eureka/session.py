"""What Eureka!'s screens share: who is playing, and the game in hand with its targets."""

from __future__ import annotations

from struct import pack, unpack_from

from micropython import const

import eureka.screens.views  # noqa: F401 - Held here, or each change of screen would load it again.
from eureka.codes import SEEDS
from eureka.game import FROM_CODE, HINTED, KNOWN_DICE, OPENS_DUEL, SECOND_TRY, Game, marked
from handheld.session import Session, fresh_seed
from handheld.text import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from eureka.levels import Campaign
    from eureka.progress.booklet import Booklet
    from eureka.progress.diary import Diary, Rival
    from handheld.lesson import Lesson
    from handheld.players import Player

GAME_RECORD = "eureka/game%d"
# A game is saved behind its medal targets, so that it outlives any change to its level.
_TARGETS_LAYOUT = "<3H"
_TARGETS_BYTES = const(6)
_RESULT = "eureka.screens.result.Result"


class GameSession(Session):
    rules = Game
    play_scene = "eureka.screens.play.Play"
    result_scene = _RESULT
    lobby_scene = "eureka.screens.map.MineMap"
    keeps_ending = True  # So a cut brings the same result back. `go_to` clears it.

    game: Game
    player: Player
    targets: tuple[int, ...]
    rival: Rival | None
    to_beat: int  # The rival's or a friend's score on these dice, or 0.
    scenery: str  # The name of what surrounds its board.
    greeting: str  # For the play screen to open with.
    plans: dict[bytes, tuple[bytes, int]]  # The advisor's, for the round in hand.
    last_level = 0  # Where the map's cursor starts, or 0 for the next level to win.
    run = b""  # The saved form of the Deep Dig's run, if the game in hand is one of its digs.

    def open(self, record: str) -> None:
        from handheld.players import Players

        player = Players(self.app.saves).owner_of(record)
        if player:
            self.seat(player)
        if player and record == self.record:
            self.resume()
        else:
            self.go_to("eureka.screens.lobby.Lobby", record)

    def seat(self, player: Player) -> None:
        from handheld.players import Players

        Players(self.app.saves).choose(player)
        self.player = player
        self.record = GAME_RECORD % player.number
        self.last_level = 0

    def title(self) -> str:
        """What the play screen calls the game in hand."""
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

    def diary(self) -> Diary:
        from eureka.progress.diary import Diary

        return Diary(self.app.saves, self.player.number)

    def encode(self) -> bytes:
        return (self.run or pack(_TARGETS_LAYOUT, *self.targets)) + super().encode()

    def decode(self, saved: bytes) -> Game:
        return Game.from_bytes(saved[_TARGETS_BYTES:])

    def record_in_hand(self) -> str:
        return self.run_record() if self.run else self.record

    def restore(self, saved: bytes) -> None:
        self.take_up(self.decode(saved), unpack_from(_TARGETS_LAYOUT, saved), "welcome")

    def take_up(
        self,
        game: Game,
        targets: tuple[int, ...],
        greeting: str = "",
        run: bytes = b"",
        lesson: Lesson | None = None,
    ) -> None:
        """Play a game from where it stands. The `greeting` is a key of eureka/greetings."""
        self.targets = targets
        self.run = run
        self.result_scene = "eureka.screens.deep_dig.outcome.Outcome" if run else _RESULT
        self.last_level = 0 if run else game.level
        self.scenery = scenery_of(game.level)
        self.plans = {}
        self.rival, self.to_beat = None, 0
        if game.flags & KNOWN_DICE:
            diary = self.diary()
            self.rival = diary.rival_in(game)
            self.to_beat = self.rival.mine.result() if self.rival else diary.note(game).to_beat
        name, score = self.player.name, str(self.to_beat or targets[0])
        if self.rival:
            greeting = "duel"
            name, score = self.rival.player.name, marked(self.to_beat, self.rival.flags)
        elif self.to_beat and greeting != "rewound":
            greeting = "to-beat"
        elif game.flags & KNOWN_DICE == FROM_CODE and not run:
            greeting = "friends-dice"
        self.greeting = greeting and phrase("eureka/greetings", greeting).format(name, score)
        self.start(game, lesson)

    def start_level(self, number: int, flags: int = 0) -> None:
        levels = self.campaign()
        level = levels.level(number)
        game = Game(level.setup, fresh_seed() % SEEDS, number, levels.level_set)
        game.flags = flags
        self.take_up(game, level.targets, "opens-duel" if flags else "")

    def restart(self) -> None:
        game = self.game
        if game.flags & KNOWN_DICE and not game.over:
            if game.moves:
                self.diary().give_up(game)
            self.replay_from(0)
        elif game.level_set == self.campaign().level_set:
            self.start_level(game.level, OPENS_DUEL if game.flags & OPENS_DUEL or self.rival else 0)
        else:  # Other levels were flashed meanwhile.
            self.show_map()

    def replay_from(self, number: int) -> None:
        """Take the game in hand back to just after that round's roll, or with 0 to its start."""
        played = self.game
        game = Game(played.mine.setup, played.seed, played.level, played.level_set)
        # A finished duel stays finished, and a fresh start leaves its hints behind.
        game.flags = played.flags & (FROM_CODE if played.over else KNOWN_DICE)
        if number:
            game.flags |= played.flags & HINTED
        if played.moves:
            game.flags |= SECOND_TRY
        for move in played.moves:
            if game.mine.round == number:
                break
            game.apply(move)
        self.take_up(game, self.targets, "rewound" if number else "again" if played.moves else "")

    def offer_restart(self) -> None:
        page = "eureka/restart-same" if self.game.flags & KNOWN_DICE else "eureka/restart"
        self.stage.ask("eureka/restart-duel" if self.rival else page, None, self.restart)

    def pause_items(self) -> list[tuple[str, Callable[[], object]]]:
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

    def end_lesson(self) -> None:
        diary = self.diary()
        diary.was_offered_lesson = True
        diary.save()
        if self.has_saved_game() or self.booklet().data:
            self.show_map()
        else:
            self.start_level(1)


def scenery_of(level: int) -> str:
    """It changes every five levels, as the campaign's chapters do. The lesson is level 0."""
    return f"chapter{max(1, (level + 4) // 5)}"
