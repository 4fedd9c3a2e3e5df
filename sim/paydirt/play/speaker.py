"""Plays the notes that the handheld's synthesiser is asked for."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from io import BytesIO

import pygame

from paydirt.play.samples import samples_of, wav_file
from paydirt.standins.audio import Note

_SAMPLE_RATE = 44_100
_STANDARD_ERROR = 2


class Speaker:
    """Silent, and no trouble, on a computer with no sound."""

    def __init__(self) -> None:
        with _no_driver_chatter(), suppress(pygame.error):
            pygame.mixer.init(_SAMPLE_RATE, size=-16, channels=1, buffer=256, allowedchanges=0)

    def play(self, notes: Sequence[Note]) -> None:
        for note in notes if pygame.mixer.get_init() else ():
            file = BytesIO(wav_file(samples_of(note), note.sample_rate))
            pygame.Channel(note.voice).play(pygame.Sound(file))

    def cut(self) -> None:
        if pygame.mixer.get_init():
            pygame.mixer.stop()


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
