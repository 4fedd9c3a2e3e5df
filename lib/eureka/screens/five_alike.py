"""Five alike: the game's name drops onto the board in a shower of gems."""

from micropython import const

from eureka.screens.views.scores import shower
from handheld.art import Sheet
from handheld.layout import MIDDLE
from handheld.lights import GOLDEN
from handheld.scene import Scene
from tabletop.types import Animation

_WIDTH = const(108)
_DROP = (-16, 0, 18, 40, 32, 29, 32, 38, 36)


class FiveAlike(Scene):
    can_pause = False
    is_box = True

    def paint(self) -> None:
        self.sound.play("eureka/five-alike")
        self.app.lights.sparkle(GOLDEN, 20)
        self.stage.animate(self.cheer())

    def update(self) -> None:
        self.stage.close()

    def cheer(self) -> Animation:
        banner = self.canvas.add_sprite(Sheet("eureka/banner", _WIDTH), 0, MIDDLE - _WIDTH // 2, 0)
        for banner.y in _DROP:
            yield 40
        yield from shower(self.canvas, MIDDLE - 4, banner.y, 8)
