"""The clock, keys, stick, battery, lights and speaker, as the device's code meets them."""

import pytest

KEYS = """
import board, keypad
keys = keypad.ShiftRegisterKeys(
    clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT, latch=board.BUTTON_LATCH,
    key_count=8, value_when_pressed=True, max_events=4,
)
def events():
    event, seen = keypad.Event(), []
    while keys.events.get_into(event):
        seen.append((event.key_number, event.pressed))
    return seen
"""
SOUND = """
import audioio, board, digitalio, synthio
from array import array
amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
lfo = synthio.LFO(array("h", [32767, 0]), once=True)
synth = synthio.Synthesizer()
synth.press([synthio.Note(synthio.midi_to_hz(69), waveform=array("h", [1, -1]), amplitude=lfo)])
audioio.AudioOut(board.SPEAKER).play(synth)
"""


def test_ticks_first_wrap_after_65_and_a_half_seconds(make_bare):
    machine = make_bare("from supervisor import ticks_ms")
    machine.hardware.pass_time(65_535 - machine.hardware.ms)
    assert machine.evaluate("ticks_ms()") == 2**29 - 1
    machine.hardware.pass_time(1)
    assert machine.evaluate("ticks_ms()") == 0


@pytest.mark.parametrize(("board", "numbers"), [("pybadge", [1, 7]), ("pygamer", [1])])
def test_only_a_pybadge_has_arrows_on_its_shift_register(make_bare, board, numbers):
    machine = make_bare(KEYS, board=board)
    machine.keys("a left")
    assert machine.evaluate("events()") == [(n, down) for n in numbers for down in (True, False)]


def test_a_tap_during_a_redraw_is_queued_but_one_between_scans_is_missed(make_bare):
    machine = make_bare(KEYS + "import displayio; board.DISPLAY.root_group = displayio.Group()")
    hardware, start = machine.hardware, machine.hardware.ms
    for key, down, up in (("b", 2, 18), ("start", 15, 55)):
        hardware.set_key(key, True, after_ms=down)
        hardware.set_key(key, False, after_ms=up)
    machine.execute("board.DISPLAY.refresh()")
    assert hardware.ms - start in (69, 70)
    assert machine.evaluate("events()") == [(2, True), (2, False)]


def test_a_full_queue_drops_the_newest_presses(make_bare):
    machine = make_bare(KEYS)
    machine.keys("a b select")
    assert machine.evaluate("keys.events.overflowed")
    assert machine.evaluate("events()") == [(1, True), (1, False), (0, True), (0, False)]


def test_the_stick_and_the_battery(make_bare):
    machine = make_bare("""
import analogio, board
x, y, battery = [analogio.AnalogIn(p) for p in (board.JOYSTICK_X, board.JOYSTICK_Y, board.A6)]""")
    machine.hardware.battery_volts = 3.96
    assert machine.evaluate("battery.value") == pytest.approx(0.6 * 65535, abs=16)
    machine.hardware.battery_volts = 3.0  # The reference sags too, so it reads as 3.4 V would.
    assert machine.evaluate("battery.value") > 3.4 / 6.6 * 65535
    machine.hold("left")
    machine.hold("down")
    assert machine.evaluate("x.value, y.value") == (0, 65535)
    machine.release("left")
    machine.hardware.stick, machine.hardware.stick_noise = (0.1, 0), 500
    offsets = [value - 36044 for value in machine.evaluate("[x.value for _ in range(99)]")]
    assert -516 < min(offsets) < -300 < 300 < max(offsets) < 516


def test_an_lc_has_one_light_and_no_i2c(make_bare):
    setup = """
import board, digitalio, neopixel_write
pin = digitalio.DigitalInOut(board.NEOPIXEL)
pin.switch_to_output()
neopixel_write.neopixel_write(pin, bytes(range(15)))"""
    full, lc = make_bare(setup, board="edgebadge"), make_bare(setup, board="pybadge-lc")
    assert lc.hardware.lights == [(1, 0, 2)]
    assert full.hardware.lights[4] == (13, 12, 14)
    full.execute("board.I2C().deinit()")
    with pytest.raises(RuntimeError):
        lc.execute("board.I2C()")


def test_notes_are_heard_only_through_the_amplifier(make_bare):
    machine = make_bare(SOUND + "lfo.retrigger()")
    assert machine.hardware.notes == []
    machine.execute("amplifier.switch_to_output(True); lfo.rate = 4; lfo.retrigger()")
    heard = [(round(note.hertz), note.seconds) for note in machine.hardware.notes]
    assert heard == [(440, 0.25)]
    machine.power_cycle()
    machine.hardware.audio_fails = True
    with pytest.raises(RuntimeError):
        machine.execute(SOUND)


def test_a_seed_fixes_the_random_bytes_which_differ_at_each_power_on(make_bare):
    draw = "__import__('os').urandom(3)"
    machine = make_bare(seed=0)
    assert machine.evaluate(draw) == b"\xaf\xf4\x4f"  # The low bytes of SplitMix64's first three.
    machine.power_cycle()
    assert machine.evaluate(draw) not in (b"\xaf\xf4\x4f", make_bare(seed=1).evaluate(draw))
