"""What the firmware refuses, the stand-ins refuse. Each wrong line has a twin that is right."""

import pytest

SETUP = """
import analogio, audioio, bitmaptools, board, digitalio, keypad, microcontroller, struct, synthio
from array import array
from bitmaptools import blit, fill_region, readinto
from displayio import Bitmap, Group, Palette, TileGrid

shallow, deep, palette = Bitmap(8, 4, 4), Bitmap(8, 4, 16), Palette(4)
grid = TileGrid(shallow, pixel_shader=palette, width=3, height=2, tile_width=4)
wide = TileGrid(Bitmap(300, 1, 2), pixel_shader=palette, tile_width=1)
group, file, nvm = Group(), open("/data.bin", "rb"), microcontroller.nvm
synth, pin = synthio.Synthesizer(), digitalio.DigitalInOut(board.D5)
shape = array("h", [1, 0])
lfo = synthio.LFO(shape, once=True)
wiring = dict(clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT, latch=board.BUTTON_LATCH)

class Sprite(TileGrid):
    pass

class Picture(Bitmap):
    pass
"""

# A line, what makes it right, what makes it wrong, and the error.
GUARDS = {
    "pixels": [
        ("shallow[{}] = 1", "7, 3", "8, 3", IndexError),
        ("shallow[{}] = 1", "0, 0", "0, -1", IndexError),
        ("shallow[{}] = 1", "31", "32", IndexError),
        ("shallow[{}]", "0", "-1", IndexError),
        ("shallow[{}]", "0", "0:2", NotImplementedError),
        ("shallow[0] = {}", "3", "4", ValueError),
        ("shallow.fill({})", "3", "4", ValueError),
        ("Bitmap(1, 1, {})", "2", "value_count=2", TypeError),
        ("Bitmap({}, 1, 2)", "1", "1.0", TypeError),
        ("Palette({})", "1", "0", ValueError),
        ("palette[{}] = 0", "3", "4", IndexError),
        ("palette[0] = {}", "0xFFFFFF", "0x1000000", TypeError),
        ("palette.make_transparent({})", "3", "4", ValueError),
    ],
    "tiles and groups": [
        ("grid[0] = {}", "1", "2", ValueError),
        ("wide[0] = {}", "255", "256", ValueError),
        ("grid[{}] = 0", "2, 0", "3, 0", IndexError),
        ("grid[{}] = 0", "5", "-1", IndexError),
        ("grid.x = {}", "1", "1.5", TypeError),
        ("TileGrid(deep, pixel_shader=palette, y={})", "1", "1.0", TypeError),
        ("TileGrid(deep, pixel_shader=palette, tile_width={})", "2", "3", ValueError),
        ("TileGrid({}(1, 1, 2), pixel_shader=palette)", "Bitmap", "Picture", TypeError),
        ("Group(x={})", "1", "1.0", TypeError),
        ("group.append({})", "grid", "grid", ValueError),
        ("group.append({})", "wide", "deep", ValueError),
        ("group[{}]", "0", "0:1", NotImplementedError),
        ("board.DISPLAY.brightness = {}", "1", "1.01", ValueError),
    ],
    "bitmaptools": [
        ("blit(deep, shallow, {}, 0)", "0", "-1", ValueError),
        ("blit(deep, shallow, 0, {})", "4", "5", ValueError),
        ("blit(deep, shallow, {}, 0)", "1", "1.0", TypeError),
        ("blit(deep, shallow, 0, 0, x2={})", "8", "9", ValueError),
        ("blit(deep, shallow, 0, 0, y1=2, y2={})", "2", "1", ValueError),
        ("blit({}, 0, 0)", "deep, shallow", "shallow, deep", ValueError),
        ("fill_region(deep, 0, 0, {}, 4, 1)", "8", "9", ValueError),
        ("fill_region(deep, {}, 0, 8, 4, 1)", "0", "-1", ValueError),
        ("fill_region(deep, 0, 0, 8, 4, {})", "15", "16", ValueError),
        ("readinto(deep, file, 4, {}=True)", "reverse_rows", "swap_bytes", TypeError),
        ("readinto(deep, file, 4, {})", "4", "3", ValueError),
        ("readinto(Bitmap(160, {}, 2), file, 8)", "10", "128", EOFError),
    ],
    "new attributes": [
        ("grid.{} = 1", "x", "speed", AttributeError),
        ("group.{} = 1", "y", "speed", AttributeError),
        ("board.DISPLAY.{} = False", "auto_refresh", "autorefresh", AttributeError),
        ("{}.speed = 1", "Sprite(deep, pixel_shader=palette)", "deep", AttributeError),
        ("{}.speed = 1", "app", "palette", AttributeError),
        ("{}.speed = 1", "app", "synth", AttributeError),
        ("{}.speed = 1", "app", "board", AttributeError),
        ("{}.width = 1", "app", "deep", AttributeError),
    ],
    "names that a version lacks": [
        ("from bitmaptools import {}", "blit", "replace_color", ImportError),
        ("from displayio import {}", "Group", "FourWire", ImportError),
        ("board.DISPLAY.{}", "root_group", "show", AttributeError),
        ("from gc import {}", "collect", "threshold", ImportError),
        ("from time import {}", "sleep", "ticks_ms", ImportError),
        ("from math import {}", "sqrt", "log2", ImportError),
        ("from struct import {}", "pack", "Struct", ImportError),
        ("from os import {}", "stat", "path", ImportError),
        ("import {}", "struct", "itertools", ImportError),
        ("import {}", "audioio", "audiopwmio", ImportError),
        ("import {}", "array", "typing", ImportError),
        ("{}", "OSError", "FileNotFoundError", NameError),
        ("{}", "repr", "format", NameError),
        ("{}", "dir", "vars", NameError),
    ],
    "pins, sound and storage": [
        ("board.{}", "A6", "BATTERY", AttributeError),
        ("analogio.AnalogIn(board.{})", "A7", "LIGHT", ValueError),
        ("analogio.AnalogIn(board.{})", "A6", "D6", ValueError),
        ("digitalio.DigitalInOut(board.{})", "D6", "TFT_LITE", ValueError),
        ("{}.value = True", "app", "pin", AttributeError),
        ("audioio.AudioOut(board.{})", "SPEAKER", "D9", ValueError),
        (
            "keypad.ShiftRegisterKeys(key_count=4, {}**wiring)",
            "value_when_pressed=1, ",
            "",
            TypeError,
        ),
        ("synthio.Note({}, waveform=shape, amplitude=lfo)", "32767", "32768", ValueError),
        ("synthio.Synthesizer(channel_count={})", "2", "3", ValueError),
        ("synthio.LFO(array('{}', [1, 0]), once=True)", "h", "H", ValueError),
        ("nvm[0:{}] = b'ab'", "2", "3", ValueError),
        ("nvm[{}]", "8191", "8192", IndexError),
        ("bytes(memoryview({}))", "nvm[:4]", "nvm", TypeError),
        ("open('/data.bin', '{}')", "rb", "r+b", OSError),
        ("struct.unpack('<H', bytes({}))", "2", "3", RuntimeError),
        ("struct.unpack_from('<H', bytes(3), {})", "1", "2", RuntimeError),
    ],
}


def check(machine, guards):
    for line, right, wrong, error in guards:
        machine.execute(line.format(right))
        with pytest.raises(error):
            machine.execute(line.format(wrong))
            pytest.fail(f"{line.format(wrong)} was allowed")


@pytest.mark.parametrize("subject", GUARDS)
def test_the_firmware_s_refusals(make_bare, subject):
    check(make_bare(SETUP), GUARDS[subject])


def test_a_pybadge_has_no_stick(make_bare):
    machine = make_bare("import board", board="pybadge")
    check(machine, [("board.{}", "BUTTON_OUT", "JOYSTICK_X", AttributeError)])


def test_the_simulator_refuses_what_micropython_has_and_the_board_lacks(make_simulator, bare_drive):
    machine = make_simulator(files=bare_drive)
    machine.power_on()
    guards = [
        ("next(iter([1]){})", "", ", 0", TypeError),
        ("import {}", "binascii", "heapq", ImportError),
        ("from sys import {}", "modules", "print_exception", ImportError),
        ("{}", "float", "complex", NameError),
    ]
    check(machine, guards)


def test_micropython_refuses_what_cpython_has_and_the_board_lacks(make_wasm, bare_drive):
    machine = make_wasm(files=bare_drive)
    machine.power_on()
    guards = [
        ("{}([1]).pop()", "list", "bytearray", AttributeError),
        ("1 in {}([1])", "list", "bytearray", NotImplementedError),
        ("bytearray(2).count({})", "b'a'", "97", TypeError),
        ("b'abc'[::{}]", "1", "-1", NotImplementedError),
        ("'7'.{}(3)", "center", "zfill", AttributeError),
        ("import array; array.array('h', [1]).{}(0)", "append", "pop", AttributeError),
        ("{}.calls = 0", "app", "App.run", AttributeError),
    ]
    check(machine, guards)


def test_struct_packs_a_str_as_its_utf_8_cut_or_padded_to_the_field(make_bare):
    machine = make_bare("import struct; buffer = bytearray(b'......')")
    machine.execute("struct.pack_into('4s', buffer, 1, 'n\\xe9')")
    assert machine.evaluate("buffer, struct.pack('2s', 'abc')") == (b".n\xc3\xa9\0.", b"ab")


def test_a_tinkerer_has_the_everyday_modules(make_bare):
    machine = make_bare("import collections, gc, json, math, random, re, time")
    machine.execute("random.seed(1); rolls = {random.randint(1, 6) for _ in range(99)}")
    assert machine.evaluate("json.dumps(sorted(rolls))") == "[1, 2, 3, 4, 5, 6]"
    assert machine.evaluate("re.sub('o+', 'a', 'gold'), math.ceil(0.5)") == ("gald", 1)
    assert machine.evaluate("gc.mem_free() > 0 and time.monotonic_ns() >= 0")
    check(machine, [("from random import {}", "choice", "shuffle", ImportError)])
