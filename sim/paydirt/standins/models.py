"""The handhelds that can be simulated: what each one's firmware offers, and how it is wired."""

from __future__ import annotations

from collections import namedtuple

#: `audio` names the firmware's ways to make sound. If `reads_flush`, reading the drive writes out
#: its cache.
Chip = namedtuple("Chip", ("audio", "analog_pins", "nvm_bytes", "reads_flush"))
SAMD51 = Chip(("audioio", "audiobusio"), "A0 A1 A2 A3 A4 A5 A6 A7 A8 A9", 8192, False)
RP2 = Chip(("audiopwmio", "audiobusio"), "GP26 GP27 GP28 A3", 4096, True)

#: `pins` are the names in `board`, with `ALIAS=NAME` for a second name. `wiring` gives the pins of
#: each part, with `switches` in the order of `hardware.KEYS`. `first_cluster` is where files begin
#: within an erase sector. A built-in screen with no pins has no dimmer.
Model = namedtuple(
    "Model",
    "board_id chip pins wiring has_stick light_count has_i2c first_cluster screen_size",
)

_SCREEN_SIZE = (160, 128)
_ADAFRUIT_PINS = """
    A0 A1 A2 A3 A4 A5 A6 A7 A8 A9 D0 D1 D4 D5 D6 D7 D8 D9 D10 D11 D12 D13 SDA SCL SCK MISO MOSI
    ACCELEROMETER_INTERRUPT SPEAKER_ENABLE BUTTON_LATCH BUTTON_OUT BUTTON_CLOCK
    TFT_LITE TFT_MOSI TFT_SCK TFT_RST TFT_CS TFT_DC
    D2=A8 D3=A9 RX=D0 TX=D1 LED=D13 NEOPIXEL=D8 LIGHT=A7 SPEAKER=A0
"""
_ADAFRUIT_WIRING = {
    "built-in screen": "TFT_SCK TFT_MOSI TFT_DC TFT_CS TFT_RST TFT_LITE",
    "shift register": "BUTTON_CLOCK BUTTON_OUT BUTTON_LATCH",
    "shift sense": "high high",  # When pressed, and to latch.
    "speaker": "A0",
    "amplifier": "SPEAKER_ENABLE",
    "lights": "D8",
    "battery": "A6",
}
_PICO_PINS = " ".join(f"GP{number}" for number in range(29))
_PICO_PINS += " A3 A0=GP26 A1=GP27 A2=GP28 LED=GP25 VBUS_SENSE=GP24 VOLTAGE_MONITOR=A3"
_SPRIG_PINS = """
    BUTTON_W=GP5 BUTTON_A=GP6 BUTTON_S=GP7 BUTTON_D=GP8 BUTTON_I=GP12 BUTTON_J=GP13 BUTTON_K=GP14
    BUTTON_L=GP15 AUDIO_DIN=GP9 AUDIO_BCLK=GP10 AUDIO_LRCLK=GP11 BLUE_LED=GP4 WHITE_LED=GP28
"""
_SCREEN = "GP18 GP19 GP22 GP20 GP26 GP17"  # Clock, data, command, select, reset and backlight.
_SWITCHES = "GP14 GP15 GP12 GP13 GP8 GP7 GP5 GP6"
_SPRIG_WIRING = {"built-in screen": _SCREEN, "switches": _SWITCHES, "speaker": "GP10 GP11 GP9"}
_PICO_WIRING = {
    "screen": _SCREEN,
    "screen size": "160 128",
    "switches": _SWITCHES,
    "speaker": "GP9",
}
_PICOSYSTEM_SWITCHES = "SW_B SW_A SW_X SW_Y SW_RIGHT SW_DOWN SW_UP SW_LEFT"
_PICOSYSTEM_SCREEN = "LCD_SCLK LCD_MOSI LCD_DC LCD_CS LCD_RESET BACKLIGHT"
_PICOSYSTEM_PINS = f"{_PICOSYSTEM_SWITCHES} {_PICOSYSTEM_SCREEN} AUDIO"
_PICOSYSTEM_WIRING = {
    "built-in screen": _PICOSYSTEM_SCREEN,
    "switches": _PICOSYSTEM_SWITCHES,
    "speaker": "AUDIO",
}


def _adafruit(board_id: str, light_count: int = 5, has_i2c: bool = True) -> Model:
    is_pygamer = board_id == "pygamer"
    pins = _ADAFRUIT_PINS + "JOYSTICK_X JOYSTICK_Y SD_CS" * is_pygamer
    parts = (is_pygamer, light_count, has_i2c, 1536 if is_pygamer else 3584, _SCREEN_SIZE)
    order = "b a start select" if is_pygamer else "b a start select right down up left"
    return Model(board_id, SAMD51, pins, _ADAFRUIT_WIRING | {"shift order": order}, *parts)


def _raspberry_pi(
    board_id: str,
    pins: str,
    wiring: dict[str, str],
    first_cluster: int,
    size: tuple[int, int] = _SCREEN_SIZE,
) -> Model:
    return Model(board_id, RP2, pins, wiring, False, 0, False, first_cluster, size)


MODELS = {
    "pygamer": _adafruit("pygamer"),
    "pybadge": _adafruit("pybadge"),
    "pybadge-lc": _adafruit("pybadge", light_count=1, has_i2c=False),
    "edgebadge": _adafruit("pybadge"),
    "sprig": _raspberry_pi("hack_club_sprig", _PICO_PINS + _SPRIG_PINS, _SPRIG_WIRING, 0),
    "pico": _raspberry_pi("raspberry_pi_pico", _PICO_PINS, _PICO_WIRING, 0),
    "pico2": _raspberry_pi("raspberry_pi_pico2", _PICO_PINS, _PICO_WIRING, 1536),
    "picosystem": _raspberry_pi(
        "pimoroni_picosystem", _PICOSYSTEM_PINS, _PICOSYSTEM_WIRING, 0, (240, 240)
    ),
}


def model_of(board: str | Model) -> Model:
    return MODELS[board] if isinstance(board, str) else board
