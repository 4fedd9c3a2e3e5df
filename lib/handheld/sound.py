"""Effects and music on three voices, read from the drive a note at a time.

A voice is a note that is pressed for good, with its loudness following a shape that ends in
silence. So every note ends by itself, however long a frame takes. docs/makers/tunes.md has more.
The sums are in whole numbers, since floats make garbage on the tests' and the page's interpreter.
"""

import sys
from array import array

from micropython import const
from supervisor import ticks_ms
from synthio import LFO, Note, Synthesizer, midi_to_hz

from handheld import archive
from handheld.board import Board
from handheld.clock import TICKS_MASK

LOUDEST = const(4)

_TICK = const("handheld/tick")
_INAUDIBLE_HZ = const(30000)  # The synthesiser spends no time on a note that is too high for it.
_SLOWEST_PACE_MS = const(4000)  # A cycle at a pace of 0. Each octave higher takes half as long.
_BUFFERED_MS = const(70)  # By this long after its end, a note has been heard.


class Track:
    """How far a tune has got. It is playing while it has a `place` in the file."""

    def __init__(self) -> None:
        self.level = 0
        self.begin(0)

    def begin(self, start: int, semitones: int = 0) -> None:
        self.start = self.place = start
        self.semitones = semitones
        self.wait = 0
        self.holds_music = False


class Sound:
    def __init__(self, board: Board) -> None:
        self.amplifier = board.amplifier
        self.speaker = board.speaker
        self.effect = Track()
        self.music = Track()
        self.clock = ticks_ms()
        self.wait = self._ringing_ms = 0
        self.row = bytearray(archive.ROW_BYTES)
        self.archive = archive.Archive("/assets/tunes.bin")
        self._tick = self.find(_TICK)  # Finding allocates, and a step of the cursor must not.
        file = self.archive.find(b"voices")
        self._voices = [
            Note(
                frequency=_INAUDIBLE_HZ,
                waveform=array("h", file.read(size)),
                amplitude=LFO(array("h", file.read(archive.SHAPE_BYTES)), once=True),
            )
            for size in archive.WAVEFORM_BYTES
        ]
        self._synthesizer = Synthesizer(sample_rate=board.sample_rate, channel_count=board.channels)
        self._synthesizer.press(self._voices)
        self.connect()

    def find(self, name: str) -> int:
        return self.archive.find(name.encode()).tell()

    def connect(self) -> None:
        try:
            if self.speaker and not self.speaker.playing:
                self.speaker.play(self._synthesizer)
        except (RuntimeError, ValueError, OSError):
            self.speaker = None  # The game plays on without sound.

    def set_volume(self, volume: int, music: int) -> None:
        """Squared, because the ear hears small steps at the quiet end best."""
        if self.amplifier:
            self.amplifier.value = bool(volume and self.speaker)
        self.effect.level = volume * volume * LOUDEST
        self.music.level = volume * volume * music

    def play(self, name: str, semitones: int = 0) -> None:
        """Start an effect once this frame is drawn, in place of any other."""
        if self.effect.level:
            self.effect.begin(self._tick if name == _TICK else self.find(name), semitones)
            self.wait = 0

    def choose_music(self, name: str) -> None:
        """The piece that is playing carries on, and "" is silence."""
        start = self.find(name) if name else 0
        if start != self.music.start:
            self.music.begin(start)
            self.wait = 0

    def hush(self) -> None:
        """Cut short a fanfare that has begun."""
        if self.effect.holds_music:
            self.effect.begin(0)

    def is_quiet(self) -> bool:
        """Whether the effect is over. Nothing waits for music."""
        return not self.effect.place

    def rest(self) -> None:
        """Stop the speaker until the next update. Left unfed, it would repeat its last moment."""
        if self._ringing_ms > 0 and self.speaker:
            self.speaker.stop()  # On a SAMD51, `pause` also writes to a channel that is not ours.
            self._silence()
            self.wait = 0

    def rest_on_version_9(self) -> None:
        """Before drawing or importing, which starve the speaker there and only seldom on 10."""
        if sys.implementation.version[0] < 10:
            self.rest()

    def ms_to_wait(self) -> int:
        """How soon `update` is needed."""
        return max(0, self.wait - ((ticks_ms() - self.clock) & TICKS_MASK))

    def update(self, is_dim: bool) -> None:
        # By a clock of its own, so that music keeps its beat through a change of screen.
        elapsed = (ticks_ms() - self.clock) & TICKS_MASK
        self.clock = (self.clock + elapsed) & TICKS_MASK
        self.wait = _SLOWEST_PACE_MS
        if 0 < self._ringing_ms <= elapsed:
            self._silence()
        self._ringing_ms = max(0, self._ringing_ms - elapsed)
        self.connect()  # After a rest, or because the firmware has stopped by itself.
        effect, music = self.effect, self.music
        self._advance(effect, elapsed)
        is_held = effect.holds_music or effect.place and music.place == music.start
        if music.level and not (is_dim or is_held):
            self._advance(music, elapsed)

    def _silence(self) -> None:
        self._ringing_ms = 0
        for voice in self._voices:
            voice.frequency = _INAUDIBLE_HZ

    def _advance(self, track: Track, elapsed: int) -> None:
        if track.place != track.start:
            track.wait -= elapsed
        file = self.archive.file
        while track.place and track.wait <= 0:
            file.seek(track.place)
            track.place += file.readinto(self.row)
            voice, pitch, level, pace, wait = self.row
            track.wait += wait
            if voice < archive.WAIT:
                self._strike(voice, pitch + track.semitones, level * track.level, pace)
            elif voice == archive.HOLD_MUSIC:
                track.holds_music = True
            elif voice == archive.REPEAT:
                track.place = track.start
            elif voice == archive.END:
                track.begin(0)
        if track.place:
            self.wait = min(self.wait, track.wait)

    def _strike(self, voice: int, pitch: int, level: int, pace: int) -> None:
        note = self._voices[voice]
        note.frequency = midi_to_hz(pitch)
        shape: LFO = note.amplitude  # type: ignore[assignment]
        shape.scale = level
        shape.rate = midi_to_hz(pace - archive.PACE_OF_NOTE_0)
        shape.retrigger()
        self._ringing_ms = max(self._ringing_ms, (_SLOWEST_PACE_MS >> pace // 12) + _BUFFERED_MS)
