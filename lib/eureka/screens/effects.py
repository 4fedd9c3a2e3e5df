"""What a move looks and sounds like: dice tumble, are lost, or fly home as the points count up."""

from __future__ import annotations

from micropython import const

from eureka.layers import LAYERS, SPACES, dice_in, die_on
from eureka.moves import END, ROLL
from eureka.screens.board import left_of, top_of
from eureka.screens.sprites import SPACE_PITCH, SPACES_X, SUPPLY_X, TRAY_Y
from eureka.screens.tray import LOST, TUMBLING
from eureka.setup import DICE_PER_ROLL, MAGPIE, MARKS
from eureka.twists import dice_returned
from handheld.colours import GOLD
from handheld.lights import GOLDEN

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from eureka.screens.play import Play

_TUMBLES = const(2)
_FLIGHT_STEPS = const(4)
_MAGPIE_FLIES_BY = const(38)  # To the count of lost dice, beside the supply.
_BIG_POINTS = const(40)


def show_move(play: Play, move: int, scored: int, supply: int, banked: int) -> Iterator[int]:
    """`scored`, `supply` and `banked` are as they were before the move."""
    mine = play.mine
    play.point(-1)
    play.board.update(scored)
    if move == ROLL:
        supply -= DICE_PER_ROLL
        play.gauges.show_supply(supply, supply)
        play.caption.show(b"")
        yield from _tumble(play)
    if not mine.waiting and move >= ROLL and move != END:
        for slot in range(DICE_PER_ROLL):
            play.tray.show_die(slot, mine.tray[slot] and mine.tray[slot] + LOST)
        if max(mine.tray):
            play.app.sound.play(b"GE-C-")
            yield 0
            play.show_caption()
            yield 700
    for layer in range(LAYERS):
        if (mine.scored ^ scored) >> layer & 1:
            scored |= 1 << layer
            play.show_caption()
            if move != END:
                yield from _send_home(play, layer, supply, banked)
            supply += dice_returned(mine.setup, layer, mine.piles[layer])
            banked += mine.points(layer, mine.piles[layer])
            play.board.update(scored)
            yield 90
    if play.game.over:
        if not mine.would_boom():
            play.caption.show(b"Bonus: %d" % mine.bonus(), GOLD)
            play.gauges.show_score(play.game.score)
        yield 900


def _tumble(play: Play) -> Iterator[int]:
    """The dice come to rest one after another."""
    play.app.sound.play(b"EAFBG")
    for step in range(_TUMBLES + DICE_PER_ROLL):
        for slot in range(DICE_PER_ROLL):
            is_rolling = step < _TUMBLES + slot
            die = TUMBLING + (step + slot) % 2 if is_rolling else play.mine.tray[slot]
            play.tray.show_die(slot, die)
        yield 45


def _send_home(play: Play, layer: int, supply: int, banked: int) -> Iterator[int]:
    mine = play.mine
    board = play.board
    pile = mine.piles[layer]
    count = dice_in(pile)
    points = mine.points(layer, pile)
    is_stolen = mine.setup[MARKS + layer] & MAGPIE
    play.app.sound.play(b"ceg-egb-" if points >= _BIG_POINTS else b"ceg-" if points else b"EC-")
    if points and count == SPACES[layer]:
        play.app.lights.sparkle(GOLDEN)
    home_x = SUPPLY_X + (_MAGPIE_FLIES_BY if is_stolen else 0)
    y = top_of(layer)
    yield 0
    for space in range(count):
        x = left_of(layer) + SPACES_X + space * SPACE_PITCH
        board.show_space(layer, space, board.sprite_for(layer, space, 1 << layer))
        kept = play.canvas.sprite_count()
        die = play.canvas.hover(board.spaces, die_on(pile, space), x, y)
        for step in range(1, _FLIGHT_STEPS + 1):
            yield 20
            die.x = x + (home_x - x) * step // _FLIGHT_STEPS
            die.y = y + (TRAY_Y + 2 - y) * step * step // (_FLIGHT_STEPS * _FLIGHT_STEPS)
        play.canvas.land(kept)
        play.gauges.show_score(banked + points * (space + 1) // count)
        if not is_stolen:
            play.gauges.show_supply(supply + space + 1, supply + space + 1)
