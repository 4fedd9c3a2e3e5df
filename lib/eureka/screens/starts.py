"""Takes a game up: a saved one, a new one, or the same one again.

This is apart from the session so that it takes no memory during play.
"""

from struct import unpack_from

from eureka.codes import SEEDS
from eureka.game import FROM_CODE, HINTED, KNOWN_DICE, OPENS_DUEL, SECOND_TRY, Game, marked
from eureka.screens.views.sprites import TITLE_WIDTH
from eureka.session import GAME_RECORD, TARGETS_LAYOUT, GameSession
from handheld.app import App
from handheld.lesson import Lesson
from handheld.players import Player
from handheld.scene import Scene
from handheld.session import fresh_seed
from handheld.stage import load
from handheld.text import phrase


class Lobby(Scene):
    """Never seen. Resumes a `record`; or asks who it is, then shows the map or takes a "link"."""

    session: GameSession

    def __init__(self, app: App, record: str) -> None:
        from handheld.players import Players

        super().__init__(app)
        session = self.session
        players = Players(app.saves)
        owner = players.owner_of(record)

        def admit(player: Player) -> None:
            seat(session, player)
            if record == "link":
                session.go_to("eureka.screens.codes.Codes", app.code)
            else:
                session.show_map()

        def back() -> None:
            """To the map if that is where they were, though its owner may have been erased."""
            if hasattr(session, "player"):
                admit(Players(app.saves).current)
            else:
                app.stage.leave()

        if owner:
            seat(session, owner)
            if record == session.record:
                session.resume()
            else:
                load("eureka.screens.deep_dig.entry.resume")(session)
        elif players.is_new:  # A newcomer is not held up by a choice of one.
            admit(players.current)
        else:
            title = phrase("eureka/session", "who")
            app.stage.open("handheld.screens.player_picker.PlayerPicker", title, admit, (), back)


def seat(session: GameSession, player: Player) -> None:
    from handheld.players import Players

    Players(session.app.saves).choose(player)
    session.player = player
    session.record = GAME_RECORD % player.number
    session.last_level = 0


def restore(session: GameSession, saved: bytes) -> None:
    take_up(session, session.decode(saved), unpack_from(TARGETS_LAYOUT, saved), "welcome")


def take_up(
    session: GameSession,
    game: Game,
    targets: tuple[int, ...],
    greeting: str = "",
    run: bytes = b"",
    lesson: Lesson | None = None,
) -> None:
    """Play a game from where it stands. The `greeting` is a key of eureka/greetings."""
    session.targets = targets
    session.run = run
    session.result_scene = (
        "eureka.screens.deep_dig.outcome.Outcome" if run else GameSession.result_scene
    )
    session.last_level = 0 if run else game.level
    session.scenery = scenery_of(game.level)
    session.plans = {}
    session.rival, session.to_beat = None, 0
    if game.flags & KNOWN_DICE:
        diary = session.diary()
        session.rival = diary.rival_in(game)
        session.to_beat = session.rival.mine.result() if session.rival else diary.note(game).to_beat
    name, score = session.player.name, str(session.to_beat or targets[0])
    if session.rival:
        greeting = "duel"
        name, score = session.rival.player.name, marked(session.to_beat, session.rival.flags)
    elif session.to_beat and greeting != "rewound":
        greeting = "to-beat"
    elif game.flags & KNOWN_DICE == FROM_CODE and not run:
        greeting = "friends-dice"
    session.greeting = greeting and phrase("eureka/greetings", greeting).format(name, score)
    session.start(game, lesson)
    session.heading = _heading(session)


def _heading(session: GameSession) -> str:
    """Whose dice they are, if they are someone else's."""
    if session.rival:
        title = phrase("eureka/session", "against").format(session.rival.player.name)
        fits = session.app.canvas.text_width(title) <= TITLE_WIDTH
        return title if fits else phrase("eureka/session", "duel")
    is_friends = session.to_beat or session.game.flags & KNOWN_DICE == FROM_CODE and not session.run
    return phrase("eureka/session", "friends") if is_friends else session.title()


def start_level(session: GameSession, number: int, flags: int = 0) -> None:
    levels = session.campaign()
    level = levels.level(number)
    game = Game(level.setup, fresh_seed() % SEEDS, number, levels.level_set)
    game.flags = flags
    take_up(session, game, level.targets, "opens-duel" if flags else "")


def offer_restart(session: GameSession) -> None:
    page = "eureka/restart-same" if session.game.flags & KNOWN_DICE else "eureka/restart"
    session.stage.ask("eureka/restart-duel" if session.rival else page, None, session.restart)


def restart(session: GameSession) -> None:
    game = session.game
    if game.flags & KNOWN_DICE and not game.over:
        if game.moves:
            session.diary().give_up(game)
        replay_from(session, 0)
    elif game.level_set == session.campaign().level_set:
        start_level(
            session, game.level, OPENS_DUEL if game.flags & OPENS_DUEL or session.rival else 0
        )
    else:  # Other levels were flashed meanwhile.
        session.show_map()


def replay_from(session: GameSession, number: int) -> None:
    """Take the game in hand back to just after that round's roll, or with 0 to its start."""
    played = session.game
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
    take_up(
        session, game, session.targets, "rewound" if number else "again" if played.moves else ""
    )


def end_lesson(session: GameSession) -> None:
    diary = session.diary()
    diary.was_offered_lesson = True
    diary.save()
    if session.has_saved_game() or session.booklet().data:
        session.show_map()
    else:
        start_level(session, 1)


def scenery_of(level: int) -> str:
    """It changes every five levels, as the campaign's chapters do. The lesson is level 0."""
    return f"chapter{max(1, (level + 4) // 5)}"
