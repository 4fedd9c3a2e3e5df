"""How it looks down the Deep Dig: the rock, the shaft, the lift, gems and the kit."""

from micropython import const

from eureka.deep_dig import HELP, carried
from handheld.art import Sheet
from handheld.canvas import Canvas
from handheld.colours import CLAY, CREAM, INK, SAND, SOIL, STONE
from handheld.layout import BADGE_X, FLUSH_RIGHT, HEADER_HEIGHT, WIDTH
from handheld.text import phrase
from tabletop.types import Animation

ROCK_WIDTH = const(40)
ROCK_HEIGHT = const(22)
GROUND_Y = const(44)  # Under the picture of the pithead.
FLOOR_Y = const(98)  # Where the rock ends, and two lines of words begin.
SHAFT_WIDTH = const(30)
FACE_SIZE = const(24)
GEM_WIDTH = const(9)
KIT_SIZE = const(20)

_STRATA = const(8)
_REPEATED = const(5)  # Of the deepest, once all have been seen.
_LIFT_Y = const(40)
_CAGE_WIDTH = const(28)
_CAGE_ROOF = const(7)
_DROP = (0, 1, 3, 6, 10, 14, 18, 22, 25, 28, 30, 31, 30)  # From the top, with a bounce.


def stratum_at(depth: int) -> int:
    return depth if depth < _STRATA else _STRATA - _REPEATED + (depth - _STRATA) % _REPEATED


def stratum_name(depth: int) -> str:
    return phrase("eureka/deep/strata", str(stratum_at(depth)))


def paint_rock(canvas: Canvas, depth: int, top: int, bottom: int, width: int = WIDTH) -> None:
    sheet = Sheet(f"eureka/deep/rock{stratum_at(depth)}", ROCK_WIDTH)
    for y in range(top, bottom, ROCK_HEIGHT):
        for x in range(0, width, ROCK_WIDTH):
            canvas.stamp(sheet, (x // ROCK_WIDTH + y // ROCK_HEIGHT) % 2, x, y)


def paint_shaft(canvas: Canvas, x: int, rope: int) -> None:
    """With its rope let down by `rope` pixels."""
    canvas.fill(x, HEADER_HEIGHT, SHAFT_WIDTH, FLOOR_Y - HEADER_HEIGHT, INK)
    for y in range(HEADER_HEIGHT + 3, FLOOR_Y - 1, 11):
        canvas.fill(x, y, 3, 2, SOIL)
        canvas.fill(x + SHAFT_WIDTH - 3, y, 3, 2, SOIL)
    canvas.fill(x + SHAFT_WIDTH // 2 - 1, HEADER_HEIGHT, 2, rope, STONE)


def paint_gallery(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    """A dark room, propped with timber."""
    canvas.fill(x, y, width, height, CLAY)
    canvas.fill(x, y, width, 1, SAND)
    canvas.fill(x + 2, y + 2, width - 4, height - 3, INK)


def paint_lift(canvas: Canvas, face: str, x: int) -> None:
    """At rest in the shaft at `x`."""
    paint_shaft(canvas, x, _LIFT_Y - HEADER_HEIGHT)
    canvas.picture("faces/" + face, x + 3, _LIFT_Y + _CAGE_ROOF)
    canvas.picture("eureka/deep/cage", x + 1, _LIFT_Y)


def lower_lift(canvas: Canvas, face: str, x: int) -> Animation:
    rider = canvas.add_sprite(Sheet("faces/" + face, FACE_SIZE), 0, x + 3, HEADER_HEIGHT)
    cage = canvas.add_sprite(Sheet("eureka/deep/cage", _CAGE_WIDTH), 0, x + 1, HEADER_HEIGHT)
    for drop in _DROP:
        cage.y = HEADER_HEIGHT + drop
        rider.y = cage.y + _CAGE_ROOF
        canvas.fill(x + SHAFT_WIDTH // 2 - 1, HEADER_HEIGHT, 2, drop, STONE)
        yield 60
    yield 250


def show_gems(canvas: Canvas, gems: int) -> None:
    """In the header."""
    x = BADGE_X - GEM_WIDTH - 2
    canvas.wipe_text(x - 20, 0, 20, INK)
    canvas.number(gems, x - 1, 0, CREAM, FLUSH_RIGHT)
    canvas.picture("eureka/deep/gem", x, 1)


def paint_kit(canvas: Canvas, kit: int, x: int, y: int, width: int) -> None:
    """In a row, overlapping if need be."""
    things = carried(kit)
    pitch = min(KIT_SIZE, (width - KIT_SIZE) // max(1, len(things) - 1))
    x += (width - KIT_SIZE - pitch * (len(things) - 1)) // 2
    for index, number in enumerate(things):
        canvas.picture("eureka/kit/" + HELP[number].name, x + index * pitch, y)
