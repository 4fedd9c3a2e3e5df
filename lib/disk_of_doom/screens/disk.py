"""The Disk of Doom in its socket, as the alerts and the victory show it."""

from __future__ import annotations

from micropython import const

from handheld.art import Sheet
from handheld.lights import ICY
from handheld.scene import Scene

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator


DISK_X = const(53)
DISK_Y = const(19)
# By part: its place in the Disk, its width, and the way it flies in from.
_PLACES = ((DISK_X, DISK_Y), (DISK_X + 26, DISK_Y), (DISK_X + 3, DISK_Y + 26))
_WIDTHS = (28, 28, 48)
_WAYS = ((-2, 0), (2, 0), (0, 1))
_SEMITONES = (0, 4, 7)
_FLIGHT = (12, 11, 9, 6, 3, -1, 1)  # Never 0: it must not look landed while A would only skip.


def paint_part(scene: Scene, part: int) -> None:
    scene.canvas.picture(f"disk_of_doom/disk/part{part + 1}", *_PLACES[part])


def fly_in(scene: Scene, part: int) -> Iterator[int]:
    canvas = scene.canvas
    x, y = _PLACES[part]
    across, down = _WAYS[part]
    sprite = canvas.add_sprite(Sheet(f"disk_of_doom/disk/part{part + 1}", _WIDTHS[part]), 0, 0, 0)
    for distance in _FLIGHT:
        sprite.x = x + across * distance
        sprite.y = y + down * distance
        yield 50
    scene.sound.play("disk_of_doom/part", _SEMITONES[part])
    scene.app.lights.sparkle(ICY)
    paint_part(scene, part)
    canvas.remove_sprites(len(canvas.sprites) - 1)
    yield 50
