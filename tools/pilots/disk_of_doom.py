"""Plays Disk of Doom by its buttons."""

from collections import deque
from collections.abc import Iterator, Sequence

from disk_of_doom.cards import AT_NOTHING, AT_SQUARE, CARDS, WIDE_COIL
from disk_of_doom.game import Game
from disk_of_doom.opponents import Opponent
from disk_of_doom.position import DOWN, HARD, LEFT, RIGHT, SIDE, UP
from disk_of_doom.verbs import (
    BUY,
    DIG,
    DIG_BY_HAND,
    DIG_DEEPER,
    DRAW,
    END_TURN,
    SCAN,
    SELL,
    STEP,
    TARGET_MASK,
    TARGET_SHIFT,
    VERB_MASK,
)
from paydirt.records.disk_of_doom import replay
from paydirt.records.statements import parse_statements
from pilots import Handheld, choose, plant, point_at, screen

_ARROWS = {0: "a", UP: "up", RIGHT: "right", DOWN: "down", LEFT: "left"}
_VACANT = HARD + 1
_SEATS = 4
_FIRST_SEAT_ROW = 2


def game_on(handheld: Handheld) -> Game:
    return Game.from_bytes(bytes(handheld.evaluate("app.session.game.to_bytes()")))


def clever_move(game: Game) -> int:
    """What the hard opponent would do in the seat whose turn it is."""
    return Opponent(game.view(game.turn), HARD).choose()


def make(handheld: Handheld, game: Game, move: int) -> None:
    """Make a move, from the play screen, for the person whose turn it is."""
    verb, target = move & VERB_MASK, move >> TARGET_SHIFT & TARGET_MASK
    if verb in (SCAN, DIG, DIG_BY_HAND, END_TURN) and not game.refusal(DIG_DEEPER):
        handheld.keys("b")
    if verb == STEP:
        handheld.keys(_ARROWS[target])
    elif verb == SCAN:
        handheld.keys(f"b {_ARROWS[target]}" if game.players[game.turn].owns(WIDE_COIL) else "b")
    elif verb in (DIG, DIG_DEEPER, DIG_BY_HAND) or verb == END_TURN and game.dig_cost() > game.ap:
        handheld.keys("a")
        while screen(handheld) == "Play" and handheld.evaluate("bool(app.scene.question)"):
            line = handheld.evaluate("app.scene.question.message.detail")
            handheld.keys("a" if line.startswith("\x19By hand") else "right a")
    else:
        handheld.keys("select")
        use_pack(handheld, game, game.turn, move)


def use_pack(handheld: Handheld, game: Game, seat: int, move: int) -> None:
    verb, target = move & VERB_MASK, move >> TARGET_SHIFT & TARGET_MASK
    aim = CARDS[verb].aim
    if verb in (BUY, SELL, DRAW):
        pick(handheld, "shop")
    elif aim > AT_NOTHING:
        pick(handheld, verb)
    if aim == AT_SQUARE:
        here = game.players[seat].square
        down, right = target // SIDE - here // SIDE, target % SIDE - here % SIDE
        handheld.keys("down " * down + "up " * -down + "right " * right + "left " * -right + "a")
        return
    pick(handheld, move)
    if screen(handheld) == "Dialog":
        choose(handheld, "Yes")
    if screen(handheld) in ("Pack", "Shop"):
        handheld.keys("select")


def pick(handheld: Handheld, wanted: int | str) -> None:
    """In the pack or the shop, choose the cell with that move or picture."""
    field = "key" if isinstance(wanted, str) else "move"
    index = handheld.evaluate(f"[cell.{field} for cell in app.scene.cells]").index(wanted)
    columns = handheld.evaluate("app.scene.columns")
    while (cursor := handheld.evaluate("app.scene.cursor")) != index:
        is_in_row = cursor // columns == index // columns
        handheld.keys("down" if not is_in_row else "right" if cursor < index else "left")
    handheld.keys("a")


def lift(handheld: Handheld) -> None:
    """Go on from a cover or a notice."""
    is_latched = screen(handheld) == "Cover" and handheld.evaluate("app.scene.is_latched")
    handheld.keys("up a" if is_latched else "a")


def playing(handheld: Handheld) -> Iterator[Game]:
    """Play every person's turns to the end, yielding a copy of the game before each move."""
    while (showing := screen(handheld)) != "Result":
        if showing in ("Cover", "Alert", "Recap", "WholeDisk", "Champion"):
            lift(handheld)
            continue
        game = game_on(handheld)
        yield game
        make(handheld, game, clever_move(game))


def play(handheld: Handheld) -> Game:
    deque(playing(handheld), maxlen=0)
    return game_on(handheld)


def open_setup(handheld: Handheld) -> None:
    """From the home screen. A newcomer is offered the lesson, and puts the offer aside."""
    handheld.keys("right a")
    if screen(handheld) == "Dialog":
        handheld.keys("b")


def start(handheld: Handheld, grades: Sequence[int]) -> None:
    """From the set-up screen. A person is whoever is in the seat already, or else a guest."""
    for seat, grade in enumerate([*grades, _VACANT, _VACANT][:_SEATS]):
        point_at(handheld, _FIRST_SEAT_ROW + seat)
        while (choice := handheld.evaluate(f"app.scene.line_up.choices[{seat}]")) != grade:
            if choice > _VACANT and not grade:
                break
            handheld.keys("right" if choice < grade or choice > _VACANT else "left")
    choose(handheld, "Start")
    if screen(handheld) == "Dialog":
        choose(handheld, "Drop")


def open_rally(handheld: Handheld) -> None:
    """From the set-up screen, as whoever played last."""
    point_at(handheld, 0)
    handheld.keys("a a")


def position(lines: str, grades: Sequence[int] = ()) -> Game:
    """A game from the lines of a record, parted by semicolons."""
    game = replay(parse_statements("game disk-of-doom\n" + lines.replace(";", "\n"), "position"))
    for player, grade in zip(game.players, grades, strict=False):
        player.grade = grade
    return game


def resume(handheld: Handheld, game: Game) -> None:
    """Switch on with this as the saved game, and continue it."""
    plant(handheld, {"disk_of_doom/game": game.to_bytes()})
    handheld.keys("a")
