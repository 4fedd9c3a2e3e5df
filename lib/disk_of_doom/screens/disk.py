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
# Each part's place in the Disk, its width, and the way it flies in from.
_PARTS = ((0, 0, 28, -2, 0), (26, 0, 28, 2, 0), (3, 26, 48, 0, 1))
_FLIGHT = (12, 11, 9, 6, 3, -1, 1)  # Never 0: it must not look landed while A would only skip.


def paint_part(scene: Scene, part: int) -> None:
    x, y = _PARTS[part][:2]
    scene.canvas.picture(f"disk_of_doom/disk/part{part + 1}", DISK_X + x, DISK_Y + y)


def fly_in(scene: Scene, part: int) -> Iterator[int]:
    canvas = scene.canvas
    x, y, width, across, down = _PARTS[part]
    sprite = canvas.add_sprite(Sheet(f"disk_of_doom/disk/part{part + 1}", width), 0, 0, 0)
    for distance in _FLIGHT:
        sprite.x = DISK_X + x + across * distance
        sprite.y = DISK_Y + y + down * distance
        yield 50
    scene.sound.play(("disk_of_doom/part1", "disk_of_doom/part2", "disk_of_doom/part3")[part])
    scene.app.lights.sparkle(ICY)
    paint_part(scene, part)
    canvas.remove_sprites(len(canvas.sprites) - 1)
    yield 50
