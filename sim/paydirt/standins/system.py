"""Time, resets, nvm, sleep memory, the collector and the serial console."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paydirt.standins.native import Module, Native, firmware, in_range

if TYPE_CHECKING:
    from collections.abc import Callable

_TICKS_MASK = (1 << 29) - 1
_TICKS_AT_POWER_ON = 0x1FFF0000  # So that the first wrap comes after 65.5 seconds.
_TYPICAL_HEAP_USED = 75_000
_SAFE_MODE_REASONS = "NONE BROWNOUT FLASH_WRITE_FAIL HARD_FAULT NO_HEAP PROGRAMMATIC USER WATCHDOG"


class Reset(BaseException):  # noqa: N818
    """The device's code asked for a restart."""


class Reload(BaseException):  # noqa: N818
    """The device's code asked for code.py to be run afresh."""


def ticks_at(ms: int) -> int:
    return (_TICKS_AT_POWER_ON + ms) & _TICKS_MASK


def ticks_ms() -> int:
    with firmware as hardware:
        return ticks_at(hardware.ms)


def monotonic() -> float:
    with firmware as hardware:
        return hardware.ms / 1000


def sleep(seconds: float) -> None:
    with firmware as hardware:
        if seconds < 0:
            raise ValueError("seconds must be >= 0")
        hardware.on_sleep(int(seconds * 1000 + 0.5))


def reset() -> None:
    with firmware as hardware:
        hardware.drive.sync()
        raise Reset


def reload() -> None:
    with firmware:
        raise Reload


def disable_usb_device() -> None:
    if firmware.hardware.running != "boot.py":
        raise RuntimeError("Cannot change USB devices now")


def collect() -> None:
    with firmware as hardware:
        hardware.tally.collections += 1


def mem_alloc() -> int:
    """A typical figure, which rises within a frame by what native objects take."""
    return _TYPICAL_HEAP_USED + firmware.hardware.tally.native_bytes


def print_line(*values: object, sep: str = " ", end: str = "\n") -> None:
    with firmware as hardware:
        hardware.serial += sep.join(str(value) for value in values) + end


class Processor(Native):
    __slots__ = ()

    @property
    def voltage(self) -> float:
        return firmware.hardware.supply_volts


class Runtime(Native):
    __slots__ = ()

    @property
    def autoreload(self) -> bool:
        return firmware.hardware.autoreload

    @autoreload.setter
    def autoreload(self, is_on: bool) -> None:
        firmware.hardware.autoreload = is_on

    @property
    def run_reason(self) -> object:
        return _RUN_REASONS[firmware.hardware.run_reason]

    @property
    def usb_connected(self) -> bool:
        with firmware as hardware:
            return hardware.usb_connected

    @property
    def safe_mode_reason(self) -> object:
        return _REASONS[firmware.hardware.safe_mode_reason]


_REASONS = {name: object() for name in _SAFE_MODE_REASONS.split()}
_RUN_REASONS = {name: object() for name in ("STARTUP", "AUTO_RELOAD", "SUPERVISOR_RELOAD")}


def _span(index: slice) -> range:
    span = range(len(firmware.hardware.nvm.data))[index]
    if span.step != 1:
        raise NotImplementedError("only slices with step=1 (aka None) are supported")
    return span


class ByteArray(Native):
    __slots__ = ()

    def __len__(self) -> int:
        return len(firmware.hardware.nvm.data)

    def __getitem__(self, index: int | slice) -> int | bytearray:
        with firmware as hardware:
            if isinstance(index, slice):
                hardware.tally.native_bytes += 16 + len(_span(index))
            return hardware.nvm.data[index]

    def __setitem__(self, index: int | slice, value: int | bytes) -> None:
        with firmware as hardware:
            if not isinstance(index, slice):
                byte = in_range(value, 0, 255, "bytes")
                hardware.nvm.write(range(len(self))[index], bytes((byte,)))
            elif not isinstance(value, (bytes, bytearray, memoryview)):
                raise NotImplementedError("array/bytes required on right side")
            elif len(value) != len(_span(index)):
                raise ValueError("Slice and value different lengths.")
            else:
                hardware.nvm.write(_span(index).start, bytes(value))


class SleepMemory(Native):
    __slots__ = ()

    def __getitem__(self, index: slice) -> bytearray:
        return firmware.hardware.sleep_memory[index]

    def __setitem__(self, index: slice, value: bytes) -> None:
        memory = firmware.hardware.sleep_memory
        if len(value) != len(memory[index]):
            raise ValueError("Slice and value different lengths.")
        memory[index] = value


def modules(describe: Callable[[BaseException], str]) -> list[Module]:
    """`describe` gives an exception's traceback, which each interpreter does its own way."""

    def print_exception(error: BaseException) -> None:
        with firmware as hardware:
            hardware.errors.append(describe(error))
            hardware.serial += hardware.errors[-1]

    reasons = Module("SafeModeReason", **_REASONS)
    return [
        Module("alarm", sleep_memory=SleepMemory()),
        Module(
            "gc",
            collect=collect,
            disable=lambda: None,
            enable=lambda: None,
            mem_alloc=mem_alloc,
            mem_free=lambda: firmware.hardware.heap_bytes - mem_alloc(),
        ),
        Module("microcontroller", cpu=Processor(), nvm=ByteArray(), reset=reset),
        Module(
            "supervisor",
            RunReason=Module("RunReason", **_RUN_REASONS),
            SafeModeReason=reasons,
            reload=reload,
            runtime=Runtime(),
            ticks_ms=ticks_ms,
        ),
        Module(
            "time",
            monotonic=monotonic,
            monotonic_ns=lambda: firmware.hardware.ms * 1_000_000,
            sleep=sleep,
        ),
        Module("traceback", print_exception=print_exception),
        Module("usb_hid", disable=disable_usb_device),
        Module("usb_midi", disable=disable_usb_device),
    ]
