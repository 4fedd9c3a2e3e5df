"""The ways into a game: what starting one gives up, and whose dice they are."""

from array import array

from eureka.game import FROM_CODE, HELPED, IN_DUEL, SECOND_TRY, Game, marked
from eureka.moves import ROLL
from eureka.progress.booklet import MOST_OWN_ENTRIES, UNPLAYED
from eureka.progress.diary import Diary
from eureka.progress.results import Verdict
from eureka.session import GAME_RECORD, GameSession
from handheld.players import Player
from handheld.text import words
from tabletop.types import Action


def introduce(session: GameSession, number: int, is_asked: bool = False) -> None:
    """Have the level's host say its note. Unasked, it makes way for a stranger's own greeting."""
    level = session.campaign().level(number)
    if level.note and (is_asked or not session.diary().strangers(level.setup)):
        session.stage.ask({"title": level.name, "face": level.host(), "text": level.note})


def open_level(session: GameSession, number: int, flags: int = 0) -> None:
    """Start it, with a word if the booklet will have to drop a result to keep this one."""
    from eureka.screens.starts import start_level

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
    diary = Diary(session.app.saves, player.number)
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
    from eureka.screens.starts import take_up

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
        from eureka.screens.starts import seat

        played, host, record = session.game, session.player, session.record
        # A record that is written again after another waits for the drive, so each comes in turn.
        seat(session, player)
        session.app.saves.write(record, b"")
        diary = session.diary()
        diary.rival = host.number
        diary.flags = played.flags
        diary.snapshot = played.mine.snapshot()
        diary.totals = _totals_of(played)
        diary.save()
        game = Game(played.mine.setup, played.seed, played.level, played.level_set)
        game.flags = played.flags & FROM_CODE | IN_DUEL
        facts = {"rival": host.name, "score": marked(played.score, played.flags)}
        page = words("eureka/campaign/hand-over", player=player.name, **facts)
        page["face"] = player.face
        # A code has no room for a mark, so a score that had help is not passed on.
        challenge(session, game, session.targets, 0 if played.flags & HELPED else played.score)
        session.stage.ask(page)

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
