"""The whole handheld as a picture, drawn with no window."""

from functools import cache

import pygame
from PIL import Image

from paydirt.machine import Machine
from paydirt.play import case
from paydirt.play.brush import Brush


def portrait(machine: Machine, zoom: int) -> Image.Image:
    brush = Brush(_body(zoom).copy(), zoom)
    case.draw_moving_parts(brush, machine.hardware)
    case.draw_screen(brush, bytes(machine.rgb()), machine.hardware.brightness)
    return Image.frombytes("RGB", brush.surface.size, pygame.image.tobytes(brush.surface, "RGB"))


@cache
def _body(zoom: int) -> pygame.Surface:
    brush = Brush(pygame.Surface(pygame.Vector2(case.SIZE) * zoom), zoom)
    case.draw_body(brush)
    return brush.surface
