"""`board` and the modules that read or drive a pin directly."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paydirt.standins import costs
from paydirt.standins.native import Module, Native, exactly, firmware

if TYPE_CHECKING:
    from paydirt.standins.displayio import Display
    from paydirt.standins.models import Model

_STICK = ("JOYSTICK_X", "JOYSTICK_Y")


class Pin(Native):
    __slots__ = ("_name",)

    def __init__(self, name: str) -> None:
        self._name = name


class PinUser(Native):
    """Holds its pins until `deinit`; nothing else can have them meanwhile."""

    __slots__ = ("_pins",)

    def _claim(self, *pins: Pin) -> None:
        levels = firmware.hardware.pins
        taken = firmware.hardware.model.wiring.get("built-in screen", "").split()
        for pin in pins:
            exactly(pin, Pin, "pin")
            if pin._name in levels or pin._name in taken:
                raise ValueError(f"{pin._name} in use")
        for pin in pins:
            levels[pin._name] = False
        self._pins = [pin._name for pin in pins]

    def _pin(self) -> str:
        if not self._pins:
            raise ValueError("Object has been deinitialized and can no longer be used.")
        return self._pins[0]

    def deinit(self) -> None:
        while self._pins:
            del firmware.hardware.pins[self._pins.pop()]


class AnalogIn(PinUser):
    __slots__ = ()

    def __init__(self, pin: Pin) -> None:
        with firmware as hardware:
            self._claim(pin)
            if pin._name not in _STICK and pin._name not in hardware.model.chip.analog_pins.split():
                self.deinit()
                raise ValueError("Invalid pin")

    @property
    def value(self) -> int:
        with firmware as hardware:
            return hardware.read_analog(self._pin())


class Direction:
    INPUT = object()
    OUTPUT = object()


class DigitalInOut(PinUser):
    __slots__ = ("direction",)

    def __init__(self, pin: Pin) -> None:
        with firmware:
            self._claim(pin)
            self.direction = Direction.INPUT

    def switch_to_output(self, value: bool = False) -> None:
        with firmware:
            self.direction = Direction.OUTPUT
            self.value = value

    @property
    def value(self) -> bool:
        with firmware as hardware:
            return hardware.pins[self._pin()]

    @value.setter
    def value(self, value: bool) -> None:
        with firmware as hardware:
            if self.direction is Direction.INPUT:
                raise AttributeError("Cannot set value when direction is input.")
            hardware.pins[self._pin()] = bool(value)


def neopixel_write(digitalinout: DigitalInOut, buf: bytes) -> None:
    with firmware as hardware:
        exactly(digitalinout, DigitalInOut, "digitalinout")
        data = memoryview(buf)
        is_wired = hardware.is_wired("lights", [digitalinout._pin()])
        if is_wired and digitalinout.direction is Direction.OUTPUT:
            for light in range(min(len(data) // 3, len(hardware.lights))):
                green, red, blue = data[3 * light : 3 * light + 3]
                hardware.lights[light] = (red, green, blue)
        hardware.tally.instructions += len(data) * costs.LIGHT_BYTE_SENT


class I2C(Native):
    __slots__ = ()

    def __init__(self) -> None:
        if not firmware.hardware.model.has_i2c:
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")

    def deinit(self) -> None:
        pass


def _board(model: Model, display: Display) -> Module:
    members: dict[str, object] = {"board_id": model.board_id}
    for entry in model.pins.split():
        alias, _, name = entry.partition("=")
        members[alias] = members[name] if name else Pin(alias)
    if "built-in screen" in model.wiring:
        members["DISPLAY"] = display
    if "SDA" in members:
        members["I2C"] = I2C
    if "board SPI" in model.wiring:
        from paydirt.standins.buses import SPI

        members["SPI"] = lambda: SPI(Pin("board clock"), Pin("board data"))
    return Module("board", **members)


def modules(model: Model, display: Display) -> list[Module]:
    return [
        _board(model, display),
        Module("analogio", AnalogIn=AnalogIn),
        Module("digitalio", DigitalInOut=DigitalInOut, Direction=Direction),
        Module("neopixel_write", neopixel_write=neopixel_write),
    ]
