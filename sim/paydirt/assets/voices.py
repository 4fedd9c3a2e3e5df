"""What the three voices sound like: each one's waveform, and the shape of a note's loudness."""

import math
import struct
from collections.abc import Sequence
from typing import NamedTuple

from handheld.archive import WAVEFORM_BYTES

LEAD, BASS, NOISE = range(3)
VOICE_NAMES = ("lead", "bass", "drums")
#: The lowest and highest MIDI notes. Any higher, and their harmonics fold back out of tune.
RANGES = {LEAD: (48, 93), BASS: (33, 69)}

_FULL_SCALE = 32767
# The synthesiser halves each voice and squashes a sum past 28,000, which these never reach.
_PEAKS = (0.74, 0.52, 0.44)
_LEAD_HARMONICS = (1, 0.3, 0.36)  # Hollow, like a square wave, but too few to fold back.
# A tiny speaker gives none of a bass note itself, so the ear must work it out from these.
_BASS_HARMONICS = (1, 0.9, 0.8, 0.6, 0.5, 0.35, 0.25, 0.15, 0.1)
# The player multiplies these by a note's level and the volume, which takes 16 almost to full scale.
_SHAPES = (
    (16, 14, 13, 12, 11, 9, 6, 0),
    (16, 14, 12, 10, 8, 6, 3, 0),
    (16, 14, 10, 6, 4, 2, 1, 0),
)


class Drum(NamedTuple):
    name: str
    pitch: int  # At which the table of noise is played. The lower, the duller.
    ms: int


#: By General MIDI's numbers.
DRUMS = {
    35: Drum("thud", 0, 420),
    36: Drum("bass drum", 2, 110),
    37: Drum("side stick", 27, 50),
    38: Drum("snare", 22, 130),
    39: Drum("clap", 89, 100),
    41: Drum("rumble", 0, 1100),
    42: Drum("closed hi-hat", 101, 45),
    45: Drum("low tom", 7, 150),
    46: Drum("open hi-hat", 101, 200),
    48: Drum("high tom", 13, 120),
    49: Drum("crash", 95, 700),
    70: Drum("maracas", 96, 65),
    73: Drum("short scrape", 30, 110),
    74: Drum("long scrape", 25, 280),
    76: Drum("high wood block", 20, 50),
    77: Drum("low wood block", 14, 50),
}


def pack_voices() -> bytes:
    lengths = [size // 2 for size in WAVEFORM_BYTES]
    waveforms: tuple[Sequence[float], ...] = (
        _cycle(_LEAD_HARMONICS, lengths[LEAD]),
        _cycle(_BASS_HARMONICS, lengths[BASS]),
        _noise(lengths[NOISE]),
    )
    voices = zip(waveforms, _PEAKS, _SHAPES, strict=True)
    samples = [value for wave, peak, shape in voices for value in (*_scaled(wave, peak), *shape)]
    return struct.pack(f"<{len(samples)}h", *samples)


def _cycle(harmonics: Sequence[float], length: int) -> list[float]:
    angles = [math.tau * place / length for place in range(length)]
    return [
        sum(share * math.sin(number * angle) for number, share in enumerate(harmonics, 1))
        for angle in angles
    ]


def _noise(length: int) -> list[int]:
    """From a shift register of seven bits, whose sequence has every frequency alike."""
    bits = [1, 0, 1, 1, 0, 0, 0]
    while len(bits) < length - 1:
        bits.append(bits[-7] ^ bits[-6])
    return [1 if bit else -1 for bit in bits] + [-1]  # The last evens the count.


def _scaled(values: Sequence[float], peak: float) -> list[int]:
    scale = _FULL_SCALE * peak / max(map(abs, values))
    return [round(value * scale) for value in values]
