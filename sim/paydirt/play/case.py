"""The picture of the handheld around its screen, and which part of it is where."""

import math
from collections.abc import Collection, Sequence

import pygame
from pygame import Color, FRect, Surface, Vector2

from handheld.colours import (
    BLUE,
    CAVE,
    CLAY,
    CREAM,
    GOLD,
    INK,
    LEAF,
    ORANGE,
    PEACH,
    PLUM,
    RED,
    SAND,
    SOIL,
    STONE,
)
from paydirt.play.brush import Brush, colour
from paydirt.standins.hardware import HEIGHT, WIDTH, Hardware

SIZE = (308, 198)
SCREEN = FRect(74, 28, WIDTH, HEIGHT)

_BODY = FRect(6, 14, 296, 178)
_ROUNDING = 28
_GLASS = FRect(67, 21, 174, 151)
_GLASS_COLOUR = Color(8, 5, 8)  # Darker than the game's black, so that the screen's edge shows.
_LIGHTS_Y = 164
_LIGHT_SPACING = 15
SWITCH = FRect(42, 8, 22, 8)
PLUG = FRect(243, 0, 22, 16)
STEERING = Vector2(37, 78)
_STEERING_RADIUS = 23
DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
#: Each button's outline, its colour, and the key that the window suggests for it.
_BUTTONS = {
    "a": (FRect(272, 56, 23, 23), RED, "X key"),
    "b": (FRect(247, 74, 23, 23), BLUE, "Z key"),
    "select": (FRect(20, 122, 34, 11), CAVE, "Tab key"),
    "start": (FRect(254, 122, 34, 11), CAVE, "Enter key"),
}
_TRAVEL = 1.7
#: The bands of earth across the bottom of the case: where each starts, and its colour.
_STRATA = ((148, ORANGE), (158, SAND), (168, CLAY), (186, SOIL))
_GEMS = (((24, 167), RED), ((52, 178), LEAF), ((258, 178), PLUM), ((283, 166), BLUE))


def button_at(point: Vector2) -> str | None:
    for name, (area, _, _) in _BUTTONS.items():
        if area.inflate(2, 2).collidepoint(point):
            return name
    push = point - STEERING
    return nearest_direction(push) if push.length() <= _STEERING_RADIUS else None


def on_glass(point: Vector2) -> bool:
    return _GLASS.collidepoint(point)


def nearest_direction(push: Vector2) -> str:
    return max(DIRECTIONS, key=lambda name: push.dot(DIRECTIONS[name]))


def draw_body(brush: Brush) -> None:
    """All that never moves, and the desk that it lies on."""
    paint = Brush(Surface(Vector2(SIZE) * brush.zoom), brush.zoom)
    paint.surface.fill(colour(GOLD))
    _draw_strata(paint)
    _draw_face(paint)
    shape = Brush(Surface(paint.surface.size, pygame.SRCALPHA), brush.zoom)
    shape.surface.fill((255, 255, 255, 0))
    shape.box(Color("white"), _BODY, _ROUNDING)
    shape.surface.blit(paint.surface, special_flags=pygame.BLEND_RGB_MULT)
    brush.surface.fill(colour(BLUE).lerp(colour(INK), 0.72))
    brush.box(colour(INK), _BODY.move(0, 4), _ROUNDING)
    brush.surface.blit(shape.surface)


def icon() -> Surface:
    brush = Brush(Surface((64, 64), pygame.SRCALPHA), zoom=7)
    _draw_gem(brush, 4.5, 4.3, colour(GOLD))
    return brush.surface


def draw_moving_parts(brush: Brush, hardware: Hardware) -> None:
    _draw_sockets(brush, hardware.powered, hardware.usb_connected)
    _draw_controls(brush, hardware.held, hardware.model.has_stick)
    _draw_lights(brush, hardware.lights)


def draw_ring(brush: Brush, button: str) -> None:
    """Draws the eye to a button, or for a direction to the stick."""
    stick = FRect(STEERING, (0, 0)).inflate(2 * _STEERING_RADIUS - 4, 2 * _STEERING_RADIUS - 4)
    area = stick if button in DIRECTIONS else _BUTTONS[button][0]
    ring = brush.pixels(area.inflate(8, 8).move(0, -0.5))
    pygame.draw.rect(brush.surface, "white", ring, 2 * brush.zoom, ring.h // 2)


def draw_screen(brush: Brush, rgb: bytes, backlight: float) -> Surface:
    """Returns the part of the brush's surface that the screen covers."""
    picture = Surface(SCREEN.size, 0, brush.surface)
    picture.blit(pygame.image.frombytes(rgb, picture.size, "RGB"))
    # The eye adapts: a backlight at half power looks nearly as bright as at full.
    level = round(255 - 190 * (1 - backlight) ** 3) if backlight else 0
    picture.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT)
    glass = brush.surface.subsurface(brush.pixels(SCREEN))
    return pygame.transform.scale(picture, glass.size, glass)


def _draw_sockets(brush: Brush, powered: bool, plugged_in: bool) -> None:
    """What sticks out of the top edge."""
    brush.surface.set_clip(brush.pixels(FRect(0, 0, SIZE[0], _BODY.top)))
    brush.box(colour(INK), SWITCH.move(0, 3), 2)
    knob = FRect(SWITCH.centerx if powered else SWITCH.x, SWITCH.y, SWITCH.w / 2, SWITCH.h)
    brush.box(colour(LEAF if powered else STONE), knob, 2)
    brush.box(colour(INK), FRect(PLUG.x + 4, 12, PLUG.w - 8, 4), 1.5)
    if plugged_in:
        brush.box(colour(STONE), FRect(PLUG.x + 6, 9, PLUG.w - 12, 7))
        brush.box(colour(CREAM), FRect(PLUG.centerx - 2, 0, 4, 4))
        brush.box(colour(CREAM), FRect(PLUG.x + 3, 2.5, PLUG.w - 6, 9), 2.5)
    brush.surface.set_clip(None)


def _draw_controls(brush: Brush, held: Collection[str], has_stick: bool) -> None:
    for name, (area, index, _) in _BUTTONS.items():
        face = area if name in held else area.move(0, -_TRAVEL)
        brush.box(_darker(colour(index), 0.45), area, area.h)
        brush.box(_darker(colour(index), 0.15) if name in held else colour(index), face, area.h)
        height = 12 if len(name) == 1 else 5.5
        brush.text(colour(CREAM), name.upper(), (face.centerx, face.centery + 0.5), height)
    pushed = [Vector2(DIRECTIONS[name]) for name in held if name in DIRECTIONS]
    (_draw_stick if has_stick else _draw_pad)(brush, pushed)


def _draw_lights(brush: Brush, lights: Sequence[tuple[int, int, int]]) -> None:
    for place, light in enumerate(lights):
        centre = (SCREEN.centerx + (place - (len(lights) - 1) / 2) * _LIGHT_SPACING, _LIGHTS_Y)
        brush.disc(colour(CAVE), centre, 2.6)
        if any(light):
            # Even a NeoPixel at a twentieth of its power looks bright.
            strength = (max(light) / 255) ** 0.15
            hue = Color([value * 255 // max(light) for value in light])
            for radius, share in ((6.5, 0.1), (5.3, 0.22), (4, 0.45), (2.8, 1)):
                brush.disc(_GLASS_COLOUR.lerp(hue, strength * share), centre, radius)
            brush.disc(hue.lerp("white", strength * 0.7), centre, 1.2)


def _draw_strata(brush: Brush) -> None:
    for top, index in _STRATA:
        for x in range(0, SIZE[0], 4):
            wave = round(1.6 * math.sin(x / 19 + top) + math.sin(x / 8.5 + 2 * top))
            brush.box(colour(index), FRect(x, top + wave, 4, SIZE[1]))
    for (x, y), index in _GEMS:
        _draw_gem(brush, x, y, colour(index))


def _draw_gem(brush: Brush, x: float, y: float, ink: Color) -> None:
    corners = [(x - 4, y - 1), (x - 2, y - 3.5), (x + 2, y - 3.5), (x + 4, y - 1), (x, y + 4)]
    brush.polygon(ink, corners)
    brush.polygon(ink.lerp(colour(CREAM), 0.45), corners[:4])


def _draw_face(brush: Brush) -> None:
    dent = colour(GOLD).lerp(colour(ORANGE), 0.55)
    brush.box(_GLASS_COLOUR, _GLASS, 6)
    brush.text(colour(CREAM), "P A Y D I R T", (_GLASS.centerx, 180.5), 9)
    brush.text(colour(SOIL), "ON", (SWITCH.centerx, 20), 4.5)
    brush.text(colour(SOIL), "USB", (PLUG.centerx, 20), 4.5)
    brush.disc(dent, (STEERING.x, STEERING.y), _STEERING_RADIUS)
    brush.text(colour(SOIL), "arrow keys", (STEERING.x, STEERING.y + _STEERING_RADIUS + 6), 5.5)
    for area, _, key in _BUTTONS.values():
        brush.box(dent, area.inflate(4, 4).move(0, -0.5), area.h)
        brush.text(colour(SOIL), key, (area.centerx, area.bottom + 6.5), 5.5)
    for row in range(3):
        for column in range(5 - row % 2):
            brush.disc(colour(CLAY), (260 + 5.5 * column + 2.75 * (row % 2), 33 + 4.8 * row), 1.2)


def _draw_stick(brush: Brush, pushed: list[Vector2]) -> None:
    lean = sum(pushed, Vector2())
    top = STEERING + (lean.normalize() * 7 if lean else (0, -_TRAVEL))
    brush.disc(colour(INK), (STEERING.x, STEERING.y), 19)
    for direction in DIRECTIONS.values():
        _draw_arrow(brush, colour(CLAY), Vector2(direction), 17.5, 2.2)
    for radius, drop, index in (
        (13, _TRAVEL, SAND),
        (13, 0, CREAM),
        (9, 0, PEACH),
        (8.3, 0.8, CREAM),
    ):
        brush.disc(colour(index), (top.x, top.y + drop), radius)


def _draw_pad(brush: Brush, pushed: list[Vector2]) -> None:
    for drop, index in ((0.8, INK), (-0.8, CAVE)):
        for size in ((39, 13), (13, 39)):
            arm = FRect((0, 0), size).move_to(center=(STEERING.x, STEERING.y + drop))
            brush.box(colour(index), arm, 2.5)
    for direction in map(Vector2, DIRECTIONS.values()):
        _draw_arrow(brush, colour(GOLD if direction in pushed else STONE), direction, 16, 4)


def _draw_arrow(brush: Brush, ink: Color, direction: Vector2, reach: float, size: float) -> None:
    tip = STEERING + direction * reach - (0, 0.4)
    corners = [
        tip,
        *(tip - (direction + direction.rotate(turn) * 0.9) * size for turn in (90, -90)),
    ]
    brush.polygon(ink, [(corner.x, corner.y) for corner in corners])


def _darker(ink: Color, amount: float) -> Color:
    return ink.lerp(colour(INK), amount)
