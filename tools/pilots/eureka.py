"""Plays Eureka! by its buttons."""

import copy
import io
import struct
from collections import deque
from collections.abc import Callable, Iterator

from eureka.game import Game
from eureka.levels import Campaign
from eureka.moves import END, ROLL
from eureka.progress.booklet import Booklet
from eureka.progress.diary import Diary
from eureka.screens.cursor import Cursor
from eureka.setup import SIDEKICKS
from handheld.keys import DOWN, LEFT, RIGHT, UP
from paydirt.levels import compile_levels, load_levels
from paydirt.records.eureka.hints import advise, load_advisor
from paydirt.saves import Records
from pilots import Handheld, choose, labels, plant, point_at_cell, screen

#: Gives the next few moves.
Player = Callable[[Game], bytes]

_DIRECTIONS = {"down": DOWN, "up": UP, "right": RIGHT, "left": LEFT}
_CHAPTERS = 5
_COLUMNS = 6
_SIGNS = ("deep", "duel", "codes", "lesson")
_RESULT_BUTTONS = ("next", "new-dice", "same-dice", "rewind", "duel", "review")


def advised(game: Game) -> bytes:
    return advise(game, load_advisor(game.mine.setup))


def hasty(game: Game) -> bytes:
    """Puts each die on the first layer that takes it, and never scores a layer early."""
    moves = game.legal_moves()
    return bytes([moves[0] if game.mine.waiting else moves[-1]])


def game_on(handheld: Handheld) -> Game:
    return Game.from_bytes(bytes(handheld.evaluate("app.session.game.to_bytes()")))


def hear_out(handheld: Handheld) -> None:
    """Close whatever is said before the first roll."""
    if screen(handheld) == "HandOver":
        handheld.keys("a")
    while screen(handheld) == "Dialog" and len(labels(handheld)) == 1:
        handheld.keys("a")


def route_to(handheld: Handheld, game: Game, move: int) -> list[str]:
    """The fewest arrow presses that bring the cursor to `move`."""
    cursor = Cursor(game.mine)
    where = "app.scene.cursor.slot, app.scene.cursor.face, app.scene.cursor.layer"
    cursor.slot, cursor.face, cursor.layer = handheld.evaluate(where)
    routes = deque([(cursor, list[str]())])
    seen = set()
    wanted = (ROLL, END) if move in (ROLL, END) else (move,)  # One button does both.
    while routes[0][0].move() not in wanted:
        cursor, route = routes.popleft()
        for name, key in _DIRECTIONS.items():
            moved = copy.copy(cursor)
            moved.step(key)
            if moved.move() not in seen:
                seen.add(moved.move())
                routes.append((moved, [*route, name]))
    return routes[0][1]


def make(handheld: Handheld, game: Game, move: int) -> None:
    """Make a move on the handheld, and on `game`, its copy."""
    is_at_the_flag = move in (ROLL, END) and game.mine.is_past_flag() and game.mine.could_go_on()
    handheld.keys(" ".join([*route_to(handheld, game, move), "a"]))
    if is_at_the_flag:
        choose(
            handheld, next(each for each in labels(handheld) if ("down" in each) == (move == END))
        )
    _agree(handheld)
    game.apply(move)


def open_review(handheld: Handheld) -> None:
    """From the result."""
    act(handheld, "review")


def follow_hint(handheld: Handheld) -> None:
    hear_out(handheld)
    handheld.keys("select")
    _agree(handheld)
    handheld.keys("a")
    _agree(handheld)


def _agree(handheld: Handheld) -> None:
    if screen(handheld) == "Dialog" and len(labels(handheld)) > 1:
        choose(handheld, "Yes")


def playing(handheld: Handheld, player: Player = advised) -> Iterator[Game]:
    """Play to the end, yielding the copy of the game after each move."""
    hear_out(handheld)
    game = game_on(handheld)
    while not game.over:
        for move in player(game):
            make(handheld, game, move)
            yield game


def play(handheld: Handheld, player: Player = advised) -> Game:
    return deque(playing(handheld, player), maxlen=1)[0]


def open_map(handheld: Handheld) -> None:
    """From the home screen, as whoever played last. Any offer of the lesson is put aside."""
    handheld.keys("left a")
    if screen(handheld) == "Crew":
        handheld.keys("a")
    if screen(handheld) == "Dialog":
        handheld.keys("b")


def go_to_stop(handheld: Handheld, row: int, column: int) -> None:
    """On the map of the built-in campaign. Column 0 is the letter, and the last row the signs."""
    for _ in range(_CHAPTERS):
        if handheld.evaluate("app.scene.cursor") // _COLUMNS != row:
            handheld.keys("down")
    across = column - handheld.evaluate("app.scene.cursor") % _COLUMNS
    handheld.keys("right " * across + "left " * -across)


def open_sign(handheld: Handheld, name: str) -> None:
    go_to_stop(handheld, _CHAPTERS, _SIGNS.index(name))
    handheld.keys("a")


def start_level(handheld: Handheld, number: int) -> None:
    """From the map."""
    row, column = divmod(number - 1, 5)
    go_to_stop(handheld, row, column + 1)
    handheld.keys("a")
    if screen(handheld) == "Dialog":
        handheld.keys("a")
    handheld.keys("a")
    _agree(handheld)
    hear_out(handheld)


def point_at_button(handheld: Handheld, name: str) -> None:
    """On the result screen."""
    point_at_cell(handheld, _RESULT_BUTTONS.index(name))


def act(handheld: Handheld, name: str) -> None:
    point_at_button(handheld, name)
    handheld.keys("a")


def plant_booklet(
    handheld: Handheld, levels_won: int, open_chapters: int, has_seen_ending: bool = True
) -> None:
    """Give three players medals of all three kinds on the first levels."""
    records = Records({"players": b"0\n0 player5 Ada\n1 player8 Mwwwwwww\n2 player10 Z 9"})
    for player in range(3):
        booklet = Booklet(records, player, Campaign(io.BytesIO(compile_levels())))
        for number, level in enumerate(load_levels()[:levels_won], start=1):
            booklet.enter(number, 0, level.targets[(number + player) % 3] + 3, not number % 4)
            booklet.enter(number, 1, level.targets[0] - 2 * number, not number % 8)
        for _ in range(open_chapters - 1):
            booklet.open_next_chapter()
        diary = Diary(records, player)  # type: ignore[arg-type]
        diary.was_offered_lesson = True
        diary.has_seen_ending = has_seen_ending
        for level in load_levels()[:levels_won]:
            for name in diary.strangers(level.setup):
                diary.meet(name)
        diary.save()
    plant(handheld, records)


def meet_everyone(handheld: Handheld) -> None:
    """So that no sidekick stops to greet the first player."""
    diary = Diary(records := records_of(handheld), 0)  # type: ignore[arg-type]
    for name in SIDEKICKS:
        diary.meet(name)
    handheld.execute(f"app.saves.write('eureka/diary0', {records['eureka/diary0']!r})")


def records_of(handheld: Handheld) -> Records:
    """A copy of all that is saved."""
    names = handheld.evaluate("app.saves.names()")
    return Records({name: bytes(handheld.evaluate(f"app.saves.read({name!r})")) for name in names})


def booklet_of(handheld: Handheld, player: int = 0) -> Booklet:
    return Booklet(records_of(handheld), player, Campaign(io.BytesIO(compile_levels())))


def resume(handheld: Handheld, game: Game) -> None:
    """Switch on with this as the first player's saved game, and continue it."""
    targets = struct.pack("<3H", *load_levels()[game.level - 1].targets)
    plant(handheld, {"eureka/game0": targets + game.to_bytes()})
    handheld.keys("a")
    hear_out(handheld)


def play_ahead(game: Game, player: Player = advised) -> int:
    """Make all but the game's last move, and return that."""
    ahead = Game.from_bytes(game.to_bytes())
    while not ahead.over:
        for move in player(ahead):
            ahead.apply(move)
    for move in ahead.moves[len(game.moves) : -1]:
        game.apply(move)
    return ahead.moves[-1]


def hurry(handheld: Handheld, player: Player = advised) -> tuple[Game, int]:
    """`play_ahead` on the game in hand. It presses no buttons, so it is not for the tour."""
    hear_out(handheld)
    game = game_on(handheld)
    made = len(game.moves)
    last = play_ahead(game, player)
    handheld.execute(f"for move in {bytes(game.moves[made:])!r}: app.session.game.apply(move)")
    handheld.execute("app.session.save(); app.session.show_game()")
    handheld.frame()
    handheld.settle()
    return game, last


def finish(handheld: Handheld, player: Player = advised) -> Game:
    game, last = hurry(handheld, player)
    make(handheld, game, last)
    return game
