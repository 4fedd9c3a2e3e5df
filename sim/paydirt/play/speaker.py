"""Plays the notes that the handheld's synthesiser is asked for."""

import os
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache

import pygame

from paydirt.standins.hardware import Note

SAMPLE_RATE = 44_100
_LONGEST_NOTE_SECONDS = 3
_CYCLES = 24  # Enough that rounding their length to whole samples leaves the pitch true.
_LOUDNESS = 0.5
_SQUARE = (-32767, 32767)
_STANDARD_ERROR = 2


class Speaker:
    """Silent, and no trouble, on a computer with no sound."""

    def __init__(self) -> None:
        self._sounding: dict[int, pygame.Sound] = {}
        with _no_driver_chatter(), suppress(pygame.error):
            pygame.mixer.init(SAMPLE_RATE, size=-16, channels=1, buffer=256, allowedchanges=0)

    def play(self, notes: Sequence[Note]) -> None:
        for note in notes if pygame.mixer.get_init() else ():
            if sound := self._sounding.pop(note.number, None):
                sound.fadeout(max(1, round(note.envelope[2] * 1000)))
            if note.pressed:
                self._sounding[note.number] = _sound(note.number, note.envelope, note.waveform)
                self._sounding[note.number].play()

    def cut(self) -> None:
        while self._sounding:
            self._sounding.popitem()[1].stop()


def samples(number: int, envelope: Sequence[float], waveform: Sequence[int] | None) -> bytes:
    """MIDI note `number`, held: it rises from silence, decays, and then stays level."""
    attack, decay, _, peak, sustain = envelope
    shape = waveform or _SQUARE
    length = round(_CYCLES * SAMPLE_RATE / (440 * 2 ** ((number - 69) / 12)))
    wave = [
        shape[place * _CYCLES * len(shape) // length % len(shape)] * peak * _LOUDNESS
        for place in range(length)
    ]
    rising, falling = round(attack * SAMPLE_RATE), round(decay * SAMPLE_RATE)
    levels = [place / rising for place in range(rising)]
    levels += [1 - (1 - sustain) * place / falling for place in range(falling)]
    levels += [sustain] * (-len(levels) % length)
    start = array("h", [int(wave[place % length] * level) for place, level in enumerate(levels)])
    held = array("h", [int(value * sustain) for value in wave])
    return (start + held * (_LONGEST_NOTE_SECONDS * SAMPLE_RATE // length)).tobytes()


@lru_cache(maxsize=64)
def _sound(
    number: int, envelope: tuple[float, ...], waveform: tuple[int, ...] | None
) -> pygame.Sound:
    return pygame.Sound(buffer=samples(number, envelope, waveform))


@contextmanager
def _no_driver_chatter() -> Iterator[None]:
    """With no sound card, ALSA writes a dozen alarming lines straight to standard error."""
    kept = os.dup(_STANDARD_ERROR)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        yield
    finally:
        os.dup2(kept, _STANDARD_ERROR)
        os.close(kept)
