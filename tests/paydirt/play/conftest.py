import pytest

from paydirt.contents import game_files
from paydirt.machine import Machine
from paydirt.play.driver import Driver
from paydirt.play.presses import Recording

# Reads the real controls, and shows how many presses it has seen as a lengthening red bar.
PROBE = b"""
import time
from bitmaptools import fill_region
from boards import connect
from displayio import Bitmap, Group, Palette, TileGrid
from handheld.controls import Controls
from supervisor import ticks_ms

class Probe:
    busy = False
    session = scene = None

    def __init__(self, hardware):
        self.seen = []
        self.controls = Controls(hardware)
        self.bitmap, palette, group = Bitmap(160, 128, 2), Palette(2), Group()
        palette[0], palette[1] = 0xFFFFFF, 0xFF0000
        group.append(TileGrid(self.bitmap, pixel_shader=palette))
        hardware.display.root_group = group

    def run(self):
        key = self.controls.poll(10, False)
        if key:
            self.seen.append(("b a start select right down up left".split()[key - 1], ticks_ms()))
            fill_region(self.bitmap, 0, 0, 4 * len(self.seen), 10, 1)
        time.sleep(0.01)

app = Probe(connect())
app.run()
"""


@pytest.fixture(scope="session")
def probe_files():
    return game_files() | {"code.py": PROBE}


@pytest.fixture
def drive_probe(probe_files):
    def make(board="pygamer", playback=None):
        return Driver(Machine(board, 1, probe_files), playback or Recording(board, 1, []))

    return make
