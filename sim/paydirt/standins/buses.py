"""`busio`, `fourwire` and `busdisplay`, for a screen that the firmware does not know of."""

from __future__ import annotations

from typing import Any

from paydirt.standins.displayio import Display
from paydirt.standins.native import Module, Native, exactly, firmware
from paydirt.standins.pins import Pin, PinUser

# These concern only the screen's controller and the wire, neither of which is simulated.
_BUS_SETTINGS = ("baudrate", "polarity", "phase")
_SCREEN_SETTINGS = """
    SH1107_addressing backlight_on_high backlight_pwm_frequency brightness brightness_command
    bytes_per_cell color_depth colstart data_as_commands grayscale native_frames_per_second
    pixels_in_byte_share_row reverse_bytes_in_word reverse_pixels_in_byte rowstart
    set_column_command set_row_command single_byte_bounds write_ram_command
"""


def _accept(settings: dict[str, object], known: Any) -> None:
    for name in settings:
        if name not in known:
            raise TypeError(f"unexpected keyword argument '{name}'")


class SPI(PinUser):
    __slots__ = ()

    def __init__(self, clock: Pin, MOSI: Pin, MISO: Pin | None = None) -> None:  # noqa: N803
        with firmware:
            self._claim(*(pin for pin in (clock, MOSI, MISO) if pin))


class FourWire(Native):
    __slots__ = ("_pins",)

    def __init__(
        self,
        spi_bus: SPI,
        *,
        command: Pin,
        chip_select: Pin | None,
        reset: Pin | None = None,
        **settings: int,
    ) -> None:
        with firmware:
            exactly(spi_bus, SPI, "spi_bus")
            _accept(dict(settings), _BUS_SETTINGS)
            controls = PinUser()
            controls._claim(*(pin for pin in (command, chip_select, reset) if pin))
            self._pins = spi_bus._pins + controls._pins


class BusDisplay(Display):
    """Any `init_sequence` wakes it, and it is shown upright whatever its `rotation`."""

    __slots__ = ("auto_refresh",)

    def __init__(
        self,
        display_bus: FourWire,
        init_sequence: bytes,
        *,
        width: int,
        height: int,
        backlight_pin: Pin | None = None,
        rotation: int = 0,
        auto_refresh: bool = True,
        **settings: object,
    ) -> None:
        with firmware as hardware:
            _accept(settings, _SCREEN_SETTINGS.split())
            pins = display_bus._pins + ([backlight_pin._name] if backlight_pin else [])
            if not hardware.is_wired("screen", pins):
                raise ValueError("the screen is not wired that way")
            if not hardware.is_wired("screen size", [str(width), str(height)]):
                raise ValueError("the screen is not that size")
            super().__init__()
            self.rotation = rotation
            self.auto_refresh = auto_refresh


def modules() -> list[Module]:
    return [
        Module("busdisplay", BusDisplay=BusDisplay),
        Module("busio", SPI=SPI),
        Module("fourwire", FourWire=FourWire),
    ]
