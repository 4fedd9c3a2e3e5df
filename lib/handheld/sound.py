"""Short tunes, a note at a time, without ever holding up a frame.

A tune is written one letter to a beat: `C` to `B` is the low octave, `c` to `b` the high one, `-`
holds the note and `.` is a rest. A note repeated after exactly one rest is often lost, because the
synthesiser restarts it just as it dies away: use two.
"""

from __future__ import annotations

from array import array

from micropython import const
from synthio import Envelope, Synthesizer

from handheld.settings import LOUDEST

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.board import Board

_BEAT_MS = const(50)
# The envelope's release, rounded up to whole buffers of 23 ms, and the two that wait to be played.
# A save any sooner would have those two played again.
_FADE_MS = const(120)
_LOW_C = const(67)  # A fifth above middle C, because the speaker is too small for bass.
_SEMITONES_FROM_A = (9, 11, 0, 2, 4, 5, 7)
_LOWER_CASE = const(0x20)
_HOLD = const(0x2D)
_REST = const(0x2E)
_TUNES = {
    "disk_of_doom/alert": b"egeg-b--",
    "disk_of_doom/bomb": b"GEDC",
    "disk_of_doom/card": b"Gc",
    "disk_of_doom/dig": b"C.D",
    "disk_of_doom/disk": b"CEGcegb---",
    "disk_of_doom/flash": b"b",
    "disk_of_doom/nothing": b"D",
    "disk_of_doom/part1": b"Cc-",
    "disk_of_doom/part2": b"Ee-",
    "disk_of_doom/part3": b"Gg-",
    "disk_of_doom/rain": b"bg",
    "disk_of_doom/scan": b"C-D-E-b",
    "disk_of_doom/smoke": b"DC---",
    "disk_of_doom/step": b"G",
    "disk_of_doom/trade": b"egb",
    "disk_of_doom/trash": b"EC-",
    "disk_of_doom/treasure": b"ceg-b-",
    "disk_of_doom/victory": b"CEGc-Gc-eg----",
    "eureka/beat-petey": b"Gc.eg-eg---",
    "eureka/big-score": b"ceg-egb-",
    "eureka/boom": b"cBCAC-D-C-C-C---",
    "eureka/bronze": b"CEG-c--",
    "eureka/cover-diana": b"cg-",
    "eureka/deepest": b"CEGc-Gc-eg----",
    "eureka/dig-lost": b"cBCAC-D-C---",
    "eureka/dig-won": b"CEGc-Gc--",
    "eureka/duel": b"G-G-c---e-g---",
    "eureka/ending": b"C-E-G-c-.G-c-e-.c-e-g---e-g-----",
    "eureka/five-alike": b"CEGc-Gc-eg----",
    "eureka/gold": b"CEGc-Gc-eg----",
    "eureka/hint": b"eb",
    "eureka/letter": b"C-E-G-c-.Gc---",
    "eureka/lift": b"gfedcBAG.C",
    "eureka/lost-dice": b"GE-C-",
    "eureka/no-medal": b"E-C-",
    "eureka/no-score": b"EC-",
    "eureka/open-letter": b"CEGc-",
    "eureka/place": b"c",
    "eureka/roll": b"EAFBG",
    "eureka/score": b"ceg-",
    "eureka/silver": b"CEGc-Gc--",
    "handheld/choose": b"ce",
    "handheld/count": b"CDEFGABcdefgab",
    "handheld/refuse": b"C",
    "handheld/start": b"ceg",
    "handheld/tick": b"g",
    "handheld/undo": b"eC",
    "handheld/win": b"CEGc--",
}


class Sound:
    def __init__(self, board: Board) -> None:
        self.amplifier = board.amplifier
        self.tune = b""
        self._beat = 0
        self.wait = 0
        self.volume = 0
        triangle = array("h", [(abs((step + 12) % 16 - 8) - 4) * 8000 for step in range(16)])
        self._synthesizer = Synthesizer(
            sample_rate=board.sample_rate, channel_count=board.channels, waveform=triangle
        )
        self.speaker = board.speaker
        self.connect()

    def connect(self) -> None:
        """The firmware can stop playing by itself after a long redraw, so every tune checks."""
        try:
            if self.speaker and not self.speaker.playing:
                self.speaker.play(self._synthesizer)
        except (RuntimeError, ValueError, OSError):
            self.speaker = None

    def set_volume(self, volume: int) -> None:
        self.volume = volume if self.speaker else 0
        if self.amplifier:
            self.amplifier.value = self.volume > 0
        level = volume * volume / (LOUDEST * LOUDEST)
        self._synthesizer.envelope = Envelope(
            attack_time=0.005,
            decay_time=0.12,
            release_time=0.03,
            attack_level=level,
            sustain_level=0.6,
        )

    def play(self, name: str, semitones: int = 0) -> None:
        """Start a tune once this frame is drawn, in place of any other."""
        if self.volume:
            self.connect()
            self.tune = _TUNES.get(name, b"")
            self._beat = self.wait = 0

    def hush(self) -> None:
        """Let a sounding note die away. Nothing feeds the speaker while a whole screen is sent."""
        if self._beat and self.tune:
            self.tune = b""
            self.wait = _FADE_MS
            self._synthesizer.release_all()

    def is_quiet(self) -> bool:
        return not self.tune and self.wait <= 0

    def update(self, elapsed: int) -> None:
        if self.wait > 0:
            self.wait -= elapsed
        if self.wait > 0 or not self.tune:
            return
        if self._beat == len(self.tune):
            self.hush()
            return
        letter = self.tune[self._beat]
        self._beat += 1
        self.wait = _BEAT_MS
        if letter != _HOLD:
            self._synthesizer.release_all()
            if letter != _REST:
                octave = 12 if letter & _LOWER_CASE else 0
                self._synthesizer.press(_LOW_C + octave + _SEMITONES_FROM_A[(letter & 7) - 1])
