"""The emulated chip, worked through its registers and by programs of a few instructions."""

import shutil
import struct

import pytest

from emulator.firmware import Firmware
from emulator.hardware import RAM_BASE, EmulatorError, Hardware
from paydirt.errors import UserError
from paydirt.standins.hardware import PowerCut

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="the emulator needs a C compiler")

VECTORS, START, HANDLER = 0x4000, 0x5000, 0x6000
AIRCR, NVIC_ENABLE, RESET_CAUSE = 0xE000ED0C, 0xE000E100, 0x40000C00
RTC_ENABLE, RTC_FLAGS, RTC_INTERRUPT, TICK = 0x4000240A, 0x4000240C, 11, 4
PORT_B_CLEAR, PORT_B_SET, PORT_B_IN = 0x41008094, 0x41008098, 0x410080A0
PANEL, PANEL_DATA_PIN = 0x43000028, 1 << 5
QSPI_ADDRESS, QSPI_COMMAND, QSPI_FRAME = 0x42003430, 0x42003434, 0x42003438
DMA_TABLE, DMA_PROGRESS, DMA_CHANNEL, TIMER_TOP = 0x4100A034, 0x4100A038, 0x4100A040, 0x4000381C

SPIN = struct.pack("<H", 0xE7FE)
SLEEP = struct.pack("<2H", 0xBF30, 0xE7FD)
RETURN = struct.pack("<H", 0x4770)


def load(register, value):
    """Thumb's MOVW and MOVT."""
    code = b""
    for opcode, half in ((0xF240, value & 0xFFFF), (0xF2C0, value >> 16)):
        first = opcode | half >> 12 | (half >> 11 & 1) << 10
        code += struct.pack("<2H", first, (half >> 8 & 7) << 12 | register << 8 | half & 255)
    return code


def store(address, value):
    return load(0, address) + load(1, value) + struct.pack("<H", 0x6001)


def increase(address):
    return load(0, address) + struct.pack("<3H", 0x6801, 0x3101, 0x6001)


def running(program, handler=RETURN):
    hardware = Hardware(prints_at=0x7000, frame_ends_at=0x7100)
    struct.pack_into("<2I", hardware.flash, VECTORS, RAM_BASE + 0x8000, START | 1)
    struct.pack_into("<I", hardware.flash, VECTORS + 4 * (16 + RTC_INTERRUPT), HANDLER | 1)
    hardware.flash[START : START + len(program)] = program
    hardware.flash[HANDLER : HANDLER + len(handler)] = handler
    hardware.power_on()
    return hardware


def write(hardware, address, value, size=4):
    hardware.chip.bus_write(address, size, value)


def first_word(hardware):
    return hardware.ram.cast("I")[0]


def test_time_is_counted_in_instructions():
    hardware = running(SPIN)
    hardware.run(7)
    assert hardware.count("instructions") == 7 * 120_000 / 1.4


def test_a_reset_starts_the_program_again_and_keeps_its_memory_but_a_power_cut_does_not():
    hardware = running(increase(RAM_BASE) + store(AIRCR, 0x05FA0004) + SPIN)
    assert hardware.chip.bus_read(RESET_CAUSE, 1) == 0x01
    hardware.run(0.01)
    assert hardware.count("resets") > 10
    assert first_word(hardware) - hardware.count("resets") in (0, 1)
    assert hardware.chip.bus_read(RESET_CAUSE, 1) == 0x40
    hardware.power_on()
    assert (first_word(hardware), hardware.chip.bus_read(RESET_CAUSE, 1)) == (0, 0x01)


def test_the_tick_wakes_a_sleeping_processor_1024_times_a_second():
    handler = increase(RAM_BASE) + store(RTC_FLAGS, TICK) + RETURN
    hardware = running(store(NVIC_ENABLE, 1 << RTC_INTERRUPT) + SLEEP, handler)
    write(hardware, RTC_ENABLE, TICK, 2)
    hardware.run(1000.5)
    assert first_word(hardware) == 1024
    assert hardware.count("slept_ns") > 990_000_000


def test_a_fault_is_reported():
    with pytest.raises(EmulatorError, match="fault"):
        running(store(0x30000000, 1)).run(1)


def test_a_key_held_before_power_on_is_shifted_out_in_its_place():
    hardware = running(SPIN)
    hardware.set_key("select", True)
    hardware.power_on()
    write(hardware, PORT_B_SET, 1)
    levels = []
    for _ in range(4):
        levels.append(hardware.chip.bus_read(PORT_B_IN, 4) >> 30 & 1)
        write(hardware, PORT_B_SET, 1 << 31)
        write(hardware, PORT_B_CLEAR, 1 << 31)
    assert levels == [0, 0, 0, 1]


def test_pixels_fill_the_window_that_the_panel_was_given():
    hardware = running(SPIN)
    for command, data in ((0x2A, [0, 5, 0, 6]), (0x2B, [0, 9, 0, 10]), (0x2C, [0xF8, 0] * 3)):
        write(hardware, PORT_B_CLEAR, PANEL_DATA_PIN)
        write(hardware, PANEL, command)
        write(hardware, PORT_B_SET, PANEL_DATA_PIN)
        for byte in data:
            write(hardware, PANEL, byte)
    picture = hardware.picture()
    assert picture.getbbox() == (5, 9, 7, 11)
    assert [picture.getpixel((x, 10)) for x in (5, 6)] == [(255, 0, 0), (0, 0, 0)]


def test_a_cut_leaves_the_sector_blank_and_stops_the_program():
    program = store(QSPI_COMMAND, 0x20)
    for sector in range(3):
        program += store(QSPI_ADDRESS, 4096 * sector) + store(QSPI_FRAME, 0) + b"\xff\xe7"  # On.
    hardware = running(program + SPIN)
    hardware.drive[: 3 * 4096] = bytes(3 * 4096)
    hardware.cut_at_erase(2)
    with pytest.raises(PowerCut):
        hardware.run(1)
    assert bytes(hardware.drive[: 3 * 4096]) == b"\xff" * 2 * 4096 + bytes(4096)


def test_sound_that_nothing_refills_is_heard_again_and_counted():
    hardware = running(SLEEP)
    for number in range(2):
        start, following = 0x100 + 0x100 * number, RAM_BASE + 16 * (1 - number)
        stereo = [ear for i in range(10) for ear in (0x8000 + 10 * number + i, 0)]
        struct.pack_into("<20H", hardware.ram, start, *stereo)
        struct.pack_into(
            "<2H3I", hardware.ram, 16 * number, 0x601, 10, RAM_BASE + start + 40, 0, following
        )
    write(hardware, DMA_TABLE, RAM_BASE)
    write(hardware, DMA_PROGRESS, RAM_BASE + 0x800)
    write(hardware, TIMER_TOP, 4799, 2)
    write(hardware, DMA_CHANNEL, 44 << 8 | 2)
    hardware.run(3.5)
    assert hardware.count("sample_rate") == 10_000
    assert hardware.sound() == [*range(20)] * 2
    assert hardware.count("repeated_blocks") == 2


def test_a_file_that_is_no_firmware_is_refused_by_name(tmp_path):
    (tmp_path / "firmware.uf2").write_bytes(b"UF2\n" * 200)
    with pytest.raises(UserError, match="firmware.uf2 is not an ELF file"):
        Firmware(tmp_path / "firmware.uf2")
    with pytest.raises(UserError, match="missing.elf: No such file"):
        Firmware(tmp_path / "missing.elf")
