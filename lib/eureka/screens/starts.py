"""The ways into a game: a saved one, a new one, a friend's dice, or the same dice again."""

from array import array
from struct import unpack_from

from eureka.codes import SEEDS
from eureka.game import (
    FROM_CODE,
    HELPED,
    HINTED,
    IN_DUEL,
    KNOWN_DICE,
    OPENS_DUEL,
    SECOND_TRY,
    Game,
    marked,
)
from eureka.moves import ROLL
from eureka.progress.booklet import MOST_OWN_ENTRIES, UNPLAYED
from eureka.progress.results import Verdict
from eureka.screens.views.sprites import TITLE_WIDTH
from eureka.session import GAME_RECORD, TARGETS_LAYOUT, GameSession
from handheld.lesson import Lesson
from handheld.players import Player
from handheld.session import fresh_seed
from handheld.stage import load
from handheld.text import phrase, words
from tabletop.types import Action


def resume(session: GameSession, record: str) -> None:
    """The game or the run that the title screen offered."""
    from handheld.players import Players

    players = Players(session.app.saves)
    owner = players.owner_of(record)
    if not owner:
        session.open("")
        return
    players.choose(owner)
    session.seat(owner)
    if record == session.record:
        session.resume()
    else:
        load("eureka.screens.deep_dig.entry.resume")(session)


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


def introduce(session: GameSession, number: int, is_asked: bool = False) -> None:
    """Have the level's host say its note. Unasked, it makes way for a stranger's own greeting."""
    level = session.campaign().level(number)
    if level.note and (is_asked or not session.diary().strangers(level.setup)):
        session.stage.ask({"title": level.name, "face": level.host(), "text": level.note})


def open_level(session: GameSession, number: int, flags: int = 0) -> None:
    """Start it, with a word if the booklet will have to drop a result to keep this one."""
    start_level(session, number, flags)
    if session.campaign().level_set and session.booklet().is_full_for(number):
        session.stage.ask(words("eureka/booklet-full", most=MOST_OWN_ENTRIES))


def go_on(session: GameSession, verdict: Verdict) -> None:
    if verdict.letter:
        session.go_to("eureka.screens.story.Letter", verdict.letter)
    elif verdict.level:
        open_level(session, verdict.level)
        if session.booklet().best(verdict.level) == UNPLAYED:
            introduce(session, verdict.level)
    else:
        session.show_map()


def offer(session: GameSession, player: Player, start: Action) -> None:
    """Start a game, asking first if that gives up another."""
    diary = session.diary(player)
    game = diary.unfinished(GAME_RECORD % player.number, session.decode)
    if not game:
        start()
        return
    page = words("eureka/campaign/give-up", player=player.name, level=game.level)
    page["face"] = player.face
    if diary.rival_in(game):
        page["text"] = page["duel"]

    def replace() -> None:
        diary.give_up(game)
        start()

    session.stage.ask(page, None, replace)


def challenge(session: GameSession, game: Game, targets: tuple[int, ...], to_beat: int) -> None:
    """Play dice that someone has played before. It is a second try if that was this player."""
    diary = session.diary()
    if diary.find(game):
        game.flags |= SECOND_TRY
    dig = diary.note(game)
    dig.to_beat = to_beat or dig.to_beat
    diary.save()
    take_up(session, game, targets, "again" if game.flags & SECOND_TRY else "")


def invite(session: GameSession, player: Player) -> None:
    """Start `player` on the dice of the game that has just ended."""

    def start() -> None:
        from handheld.players import Players

        played, host, record = session.game, session.player, session.record
        # A record that is written again after another waits for the drive, so each comes in turn.
        Players(session.app.saves).choose(player)
        session.seat(player)
        session.app.saves.write(record, b"")
        diary = session.diary()
        diary.rival = host.number
        diary.flags = played.flags
        diary.snapshot = played.mine.snapshot()
        diary.totals = _totals_of(played)
        diary.save()
        game = Game(played.mine.setup, played.seed, played.level, played.level_set)
        game.flags = played.flags & FROM_CODE | IN_DUEL
        # A code has no room for a mark, so a score that had help is not passed on.
        challenge(session, game, session.targets, 0 if played.flags & HELPED else played.score)
        session.stage.switch("eureka.screens.duel.HandOver")

    offer(session, player, start)


def _totals_of(played: Game) -> bytes:
    """What the top line showed at the end of each round but the last."""
    game = Game(played.mine.setup, played.seed)
    game.rolls = played.rolls
    totals = array("H")
    for move in played.moves:
        if move == ROLL and game.moves:
            totals.append(game.mine.total())
        game.apply(move)
    return bytes(totals)
