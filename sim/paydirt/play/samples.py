"""Makes the samples that the firmware's synthesiser makes, with its arithmetic."""

from __future__ import annotations

import wave
from array import array
from io import BytesIO

from paydirt.standins.audio import BLOCK, FRACTION, Note, levels_of, step_of
from paydirt.standins.hardware import Hardware

_USUAL_RATE = 11025


def samples_of(note: Note, phase: int = 0) -> array[int]:
    """The whole note, starting `phase` FRACTIONs along its waveform."""
    waveform, step = note.waveform, step_of(note)
    cycle = len(waveform) * FRACTION
    samples = array("h")
    for level in levels_of(note):
        scaled = [int(value * level / FRACTION) for value in waveform]
        places = (phase + step * count for count in range(1, BLOCK + 1))
        samples.extend([scaled[place % cycle // FRACTION] for place in places])
        phase += step * BLOCK
    return samples


def wav_file(samples: array[int], sample_rate: int) -> bytes:
    file = BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, samples.itemsize, sample_rate, 0, "NONE", ""))
        writer.writeframes(samples)
    return file.getvalue()


class Tape:
    """All that a handheld's speaker plays, by the handheld's clock and through any restart."""

    def __init__(self, hardware: Hardware) -> None:
        self._hardware = hardware
        self._sample_rate = _USUAL_RATE
        self._samples = array("h")
        self._ms_before = 0  # In earlier runs, since the handheld's clock starts again with each.
        self._is_playing = False
        self._buffered = array("h")  # Made, and not yet played.
        # By voice: what is left of its note, and where in its waveform it has got to.
        self._ringing: dict[int, array[int]] = {}
        self._steps: dict[int, int] = {}
        self._phases: dict[int, int] = {}

    def start(self, sample_rate: int) -> None:
        self._sample_rate = sample_rate
        self._catch_up()
        self._is_playing = True

    def strike(self, note: Note) -> None:
        self._catch_up()
        self._ringing[note.voice] = samples_of(note, self._phases.setdefault(note.voice, 0))
        self._steps[note.voice] = step_of(note)

    def silence(self, voice: int) -> None:
        self._catch_up()
        self._ringing.pop(voice, None)

    def stop(self) -> None:
        self._catch_up()
        self._is_playing = False
        self._buffered = array("h")

    def lose_power(self) -> None:
        self.stop()
        self._ringing.clear()
        self._ms_before += self._hardware.ms

    def wav_file(self) -> bytes:
        self._catch_up()
        return wav_file(self._samples, self._sample_rate)

    def _catch_up(self) -> None:
        due = (self._ms_before + self._hardware.ms) * self._sample_rate // 1000
        count = max(0, due - len(self._samples))
        if not self._is_playing:
            self._samples.extend([0] * count)
            return
        while len(self._buffered) <= count + BLOCK:  # One block is made while another is played.
            self._buffered.extend(self._mix_block())
        self._samples.extend(self._buffered[:count])
        del self._buffered[:count]

    def _mix_block(self) -> list[int]:
        blocks = [array("h", [0] * BLOCK)]
        for voice, samples in self._ringing.items():
            if samples:
                blocks.append(samples[:BLOCK])
                del samples[:BLOCK]
            self._phases[voice] += self._steps[voice] * BLOCK  # A voice that has faded runs on.
        return [sum(together) for together in zip(*blocks, strict=True)]
