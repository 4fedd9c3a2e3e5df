"""The 32-bit harness measures the game, and only the game."""

import random

import pytest

from bench.probe import Probe
from paydirt.harness import name_pool_bytes, why_unavailable
from paydirt.machine import DeviceError

# With its arguments and working stack this has 20 slots, so a call takes 104 bytes.
DIVE = """
def dive(depth):
    a = b = c = d = e = f = g = h = i = j = k = l = m = n = o = p = 0
    if depth > 1:
        dive(depth - 1)
"""


@pytest.fixture
def wasm(make_wasm, bare_drive):
    machine = make_wasm(files=bare_drive)
    machine.power_on()
    return machine


def test_it_has_32_bits_and_runs_bytecode(make_wasm):
    machine = make_wasm()
    machine.power_on()
    assert machine.evaluate("__import__('sys').maxsize") == 2**31 - 1
    assert machine.evaluate("__import__('handheld.app').app.__file__").endswith("app.mpy")


def test_without_node_it_says_so(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "Node.js" in why_unavailable()


def test_the_game_has_1536_bytes_of_stack(wasm):
    wasm.execute(DIVE + "app.frame = lambda: dive(13)")
    wasm.frame()
    wasm.execute("app.frame = lambda: dive(14)")
    with pytest.raises(DeviceError, match="pystack exhausted"):
        wasm.frame()


@pytest.mark.parametrize(
    ("made", "size"),
    [
        ("bytearray(5000)", 5000),
        ("Bitmap(160, 128, 16)", 10_288),
        ("Bitmap(160, 128, 256)", 20_528),
        ("Palette(16)", 272),
        ("TileGrid(sheet, pixel_shader=palette, width=20, height=10)", 296),
    ],
)
def test_the_heap_counts_what_a_native_object_would_hold(wasm, made, size):
    wasm.execute("""
from displayio import Bitmap, Palette, TileGrid
sheet, palette, kept = Bitmap(1, 1, 2), Palette(2), None""")
    before = wasm.heap()
    wasm.execute(f"kept = {made}")
    assert size <= wasm.heap() - before <= size + 64
    wasm.execute("kept = None")
    assert wasm.heap() == before


def test_the_heap_does_not_count_the_stand_ins_or_grow_with_use(wasm):
    assert 0 < wasm.heap() < 1500
    wasm.execute("""
import board, displayio
def frame():
    board.DISPLAY.root_group = displayio.Group()
    open("/data.bin", "rb").read()
app.frame = frame""")
    wasm.frame()
    before = wasm.heap()
    for _ in range(300):
        wasm.frame()
    assert wasm.heap() == before


def test_interned_names_are_counted_in_the_firmware_s_doubling_tables(wasm):
    before = wasm.names()
    wasm.execute("for n in range(700): setattr(app, 'name%d' % n, 0)")
    assert wasm.names() - before >= 700
    assert name_pool_bytes(621) - name_pool_bytes(620) == 32 + 640 * 6


@pytest.mark.parametrize(
    ("line", "garbage"),
    [
        ("blit(bitmap, bitmap, 0, 0, x2=2); DISPLAY.refresh(); stick.value; ticks_ms()", 0),
        ("bitmap[zero] = 1", 0),
        ("bitmap[zero, zero] = 1", 16),
        ("Bitmap(32, 10, 2)", 88),
    ],
)
def test_garbage_is_the_game_s_own(make_wasm, bare_drive, line, garbage):
    probe = Probe(make_wasm(files=bare_drive))
    probe.execute(f"""
from analogio import AnalogIn
from bitmaptools import blit
from board import DISPLAY, JOYSTICK_X
from displayio import Bitmap
from supervisor import ticks_ms
bitmap, stick, zero = Bitmap(4, 4, 2), AnalogIn(JOYSTICK_X), 0
def frame(): {line}
app.frame = frame""")
    probe.frame()
    assert garbage <= probe.frames[-1].garbage <= garbage * 2.5


def test_the_same_seed_and_presses_give_the_same_game_on_both(make_simulator, make_wasm):
    machines = [make("pybadge", seed=5) for make in (make_simulator, make_wasm)]
    chance = random.Random(5)
    for machine in machines:
        machine.shortest_sleep_ms = 50
        machine.power_on()
    for _ in range(10):
        keys = " ".join(chance.choices("a a a b left right up down".split(), k=20))
        for machine in machines:
            machine.keys(keys)
        assert machines[0].rgb() == machines[1].rgb()
    assert machines[0].hardware.pixels_sent == machines[1].hardware.pixels_sent
    # Not the files: records that are tidied together lie in a dict's order, which differs.
    saves = [
        machine.evaluate("{n: app.saves.read(n) for n in app.saves.names()}")
        for machine in machines
    ]
    assert saves[0] == saves[1] != {}
