"""`synthio` and the audio outputs. They make no samples: they log the notes that can be heard.

Only the game's way with the synthesiser is here: notes that stay pressed, each sounded by
retriggering the one-shot LFO that is its amplitude.
"""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

from paydirt.standins import costs
from paydirt.standins.native import Module, Native, ballast, exactly, firmware, in_range
from paydirt.standins.pins import Pin, PinUser

if TYPE_CHECKING:
    from array import array
    from collections.abc import Iterable

    from paydirt.standins.models import Model

#: A note that takes over a voice. Its loudness is `scale` times `shape`, spread over `seconds`.
Note = namedtuple(
    "Note", ("ms", "voice", "hertz", "seconds", "scale", "shape", "waveform", "sample_rate")
)
#: The samples that the synthesiser makes at a time, all at one loudness.
BLOCK = 256
#: The synthesiser's arithmetic is in whole numbers of these parts.
FRACTION = 1 << 16

_VOICES = 12
_BUFFER_BYTES = 2 * BLOCK
_FULL_SCALE = 32768
_NOTE_BYTES, _LFO_BYTES = 192, 64


def describe(note: Note) -> dict[str, object]:
    """What web/page/speaker.js makes the samples from."""
    return {
        "voice": note.voice,
        "waveform": note.waveform,
        "step": step_of(note),
        "levels": levels_of(note),
        "sampleRate": note.sample_rate,
    }


def step_of(note: Note) -> int:
    """How far each sample moves along the waveform, in FRACTIONs of a place."""
    return int(note.hertz * FRACTION * len(note.waveform) / note.sample_rate + 0.5)


def levels_of(note: Note) -> list[int]:
    """The loudness of each of its blocks, in FRACTIONs of the waveform's own."""
    levels = []
    step = BLOCK / note.sample_rate / note.seconds * (len(note.shape) - 1)
    place = step
    while place < len(note.shape) - 1:
        before, after = note.shape[int(place)], note.shape[int(place) + 1]
        amplitude = round((before + (after - before) * (place % 1)) * note.scale)
        levels.append((_FULL_SCALE - 1) * min(amplitude, _FULL_SCALE - 1) // _FULL_SCALE)
        place += step
    return levels


def midi_to_hz(midi_note: float) -> float:
    with firmware:
        return float(8372 * 2 ** (midi_note / 12 - 10))


def _checked(waveform: array[int]) -> array[int]:
    if not repr(waveform).startswith("array('h'"):
        raise ValueError("waveform must be array of type 'h'")
    in_range(len(waveform), 2, 16384, "waveform length")
    return waveform


class LFO(Native):
    __slots__ = ("rate", "scale", "_shape", "_voice")

    def __init__(self, waveform: array[int], *, once: bool = False) -> None:
        with firmware as hardware:
            self._shape = _checked(waveform)
            if not once or waveform[-1]:
                raise NotImplementedError("the simulator's LFOs run once, and end at 0")
            self.rate = self.scale = 1.0
            self._voice: Voice | None = None
            hardware.tally.native_bytes += _LFO_BYTES

    def retrigger(self) -> None:
        with firmware as hardware:
            hardware.tally.instructions += costs.NATIVE_CALL
            if self._voice and self._voice._synthesizer:
                self._voice._synthesizer._strike(self._voice)


class Voice(Native):
    """`synthio.Note`."""

    __slots__ = ("_frequency", "_waveform", "_amplitude", "_synthesizer", "_ballast")

    amplitude = property(lambda self: self._amplitude)

    def __init__(self, frequency: float, *, waveform: array[int], amplitude: LFO) -> None:
        with firmware:
            exactly(amplitude, LFO, "amplitude")
            self._synthesizer: Synthesizer | None = None
            self.frequency = frequency
            self._waveform = _checked(waveform)
            self._amplitude = amplitude
            amplitude._voice = self
            self._ballast = ballast(_NOTE_BYTES)

    @property
    def frequency(self) -> float:
        return self._frequency

    @frequency.setter
    def frequency(self, hertz: float) -> None:
        with firmware as hardware:
            if not 0 <= hertz <= _FULL_SCALE - 1:
                raise ValueError("frequency must be 0-32767")
            self._frequency = hertz
            synthesizer = self._synthesizer
            if hardware.tape and synthesizer and hertz > synthesizer._sample_rate / 2:
                hardware.tape.silence(synthesizer._pressed.index(self))


class Synthesizer(Native):
    __slots__ = ("_sample_rate", "_channels", "_pressed", "_connected", "_ballast")

    def __init__(self, *, sample_rate: int = 11025, channel_count: int = 1) -> None:
        with firmware:
            self._sample_rate = in_range(sample_rate, 1, 350_000, "sample_rate")
            self._channels = in_range(channel_count, 1, 2, "channel_count")
            self._pressed: list[Voice] = []
            self._connected = False
            self._ballast = ballast(320 + 2 * _BUFFER_BYTES * channel_count)

    def press(self, press: Iterable[Voice] = ()) -> None:
        with firmware:
            for voice in press:
                exactly(voice, Voice, "note")
                if voice not in self._pressed and len(self._pressed) < _VOICES:
                    self._pressed.append(voice)
                    voice._synthesizer = self

    def _strike(self, voice: Voice) -> None:
        hardware, lfo = firmware.hardware, voice._amplitude
        amplifier = hardware.model.wiring.get("amplifier")
        is_heard = self._connected and (not amplifier or hardware.pins.get(amplifier))
        if is_heard and voice._frequency <= self._sample_rate / 2:
            note = Note(
                hardware.ms,
                self._pressed.index(voice),
                voice._frequency,
                1 / lfo.rate,
                lfo.scale,
                tuple(lfo._shape),
                tuple(voice._waveform),
                self._sample_rate,
            )
            hardware.notes.append(note)
            if hardware.tape:
                hardware.tape.strike(note)


class _Output(PinUser):
    __slots__ = ("_source", "_ballast")

    playing = property(lambda self: self._source is not None)

    def _open(self, *pins: Pin) -> None:
        hardware = firmware.hardware
        if hardware.audio_fails:
            raise RuntimeError("All timers in use")
        self._claim(*pins)
        self._source: Synthesizer | None = None

    def play(self, sample: Synthesizer, *, loop: bool = False) -> None:
        with firmware as hardware:
            exactly(sample, Synthesizer, "sample")
            self.stop()
            if hardware.audio_fails:
                raise RuntimeError("No DMA channel found")
            pins = self._pins[:1] if isinstance(self, AudioOut) else self._pins
            sample._connected = hardware.is_wired("speaker", pins)
            if not hasattr(self, "_ballast"):  # Its buffers are kept from one play to the next.
                self._ballast = ballast(160 + 2 * _BUFFER_BYTES * sample._channels)
            self._source = sample
            hardware.speaker = self
            if hardware.tape:
                hardware.tape.start(sample._sample_rate)

    def stop(self) -> None:
        with firmware as hardware:
            if self._source is not None:
                self._source._connected = False
                self._source = None
            if hardware.tape:
                hardware.tape.stop()


class AudioOut(_Output):
    __slots__ = ()

    def __init__(self, left_channel: Pin, *, right_channel: Pin | None = None) -> None:
        with firmware:
            pins = (left_channel, right_channel) if right_channel else (left_channel,)
            if any(pin._name not in ("A0", "A1") for pin in pins):
                raise ValueError("Invalid pin")
            self._open(*pins)


class PWMAudioOut(_Output):
    __slots__ = ()

    def __init__(self, left_channel: Pin) -> None:
        with firmware:
            self._open(left_channel)


class I2SOut(_Output):
    __slots__ = ()

    def __init__(self, bit_clock: Pin, word_select: Pin, data: Pin) -> None:
        with firmware:
            self._open(bit_clock, word_select, data)


def modules(model: Model) -> list[Module]:
    outputs = {"audioio": AudioOut, "audiopwmio": PWMAudioOut, "audiobusio": I2SOut}
    found = [Module(name, **{outputs[name].__name__: outputs[name]}) for name in model.chip.audio]
    synthio = Module("synthio", LFO=LFO, Note=Voice, Synthesizer=Synthesizer, midi_to_hz=midi_to_hz)
    return found + [synthio]
