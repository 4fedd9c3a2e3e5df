"""The ways into a game: who is to play, what that gives up, and whose dice they are."""

from __future__ import annotations

from micropython import const

from eureka.game import FROM_CODE, IN_DUEL, SECOND_TRY, Game
from handheld.scene import Scene
from handheld.text import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from eureka.progress.diary import Diary
    from eureka.session import GameSession
    from handheld.app import App
    from handheld.players import Player


class Arrival(Scene):
    """Never seen. Resumes a run; or asks who it is, then shows the map or follows a "link"."""

    def __init__(self, app: App, record: str) -> None:
        from handheld.players import Players

        super().__init__(app)
        session = self.session
        players = Players(app.saves)

        def follow() -> None:
            if record == "link":
                session.go_to("eureka.screens.codes.Codes", app.code)
            else:
                session.show_map()

        if players.owner_of(record):
            from eureka.screens.deep_dig.entry import resume

            resume(session)
        elif players.is_new:  # A newcomer is not held up by a choice of one.
            session.seat(players.current)
            follow()
        else:
            ask(session, follow, self.stage.leave)


def change_player(session: GameSession) -> None:
    """Going back leads to the map too, though whose it was may have been renamed or erased."""

    def back() -> None:
        from handheld.players import Players

        session.seat(Players(session.app.saves).current)
        session.show_map()

    ask(session, session.show_map, back)


def offer(session: GameSession, player: Player, start: Callable[[], object]) -> None:
    """Start a game, asking first if that gives up another."""
    game = session.unfinished(player)
    if game:
        page = words("eureka/campaign/give-up", player=player.name, level=game.level)
        page["face"] = player.face
        session.stage.ask(page, None, start)
    else:
        start()


def challenge(
    session: GameSession, game: Game, targets: tuple[int, ...], to_beat: int, diary: Diary
) -> None:
    """Play dice that someone has played before. It is a second try if that was this player."""
    if diary.find(game):
        game.flags |= SECOND_TRY
    dig = diary.note(game)
    dig.to_beat = to_beat or dig.to_beat
    diary.save()
    session.take_up(game, targets, "again" if game.flags & SECOND_TRY else "")


def ask(session: GameSession, action: Callable[[], object], back: Callable[[], object]) -> None:
    def pick(player: Player) -> None:
        session.seat(player)
        action()

    session.go_to(
        "handheld.screens.player_picker.PlayerPicker",
        words("eureka/session")["who"],
        pick,
        (),
        back,
    )


def invite(session: GameSession, player: Player) -> None:
    """Start `player` on the dice of the game that has just ended."""
    from eureka.progress.diary import Diary

    def start() -> None:
        played = session.game
        diary = Diary(session.app.saves, player.number)
        diary.rival = session.player.number
        diary.flags = played.flags
        diary.snapshot = played.mine.snapshot()
        game = Game(played.mine.setup, played.seed, played.level, played.level_set)
        game.flags = played.flags & FROM_CODE | IN_DUEL
        session.seat(player)
        challenge(session, game, session.targets, played.score, diary)

    offer(session, player, start)
