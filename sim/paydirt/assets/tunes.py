"""Tunes: from the MIDI files that a musician's editor saves to the rows that the handheld plays."""

import math
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from itertools import pairwise
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from handheld.archive import END, FULL_LEVEL, HOLD_MUSIC, PACE_OF_NOTE_0, REPEAT, WAIT
from paydirt.assets.voices import BASS, DRUMS, LEAD, NOISE, RANGES, VOICE_NAMES
from paydirt.errors import UserError

MUSIC_FOLDER = "assets/music/"
EFFECTS_FOLDER = "assets/sounds/"
FOLDERS = (MUSIC_FOLDER, EFFECTS_FOLDER)

# General MIDI's numbers, counted from 0.
_DRUM_CHANNEL = 9
_BASS_PROGRAMS = range(32, 40)
_HARDEST = 127
_NOTE_0_HERTZ = 8.1758

_BYTE = 255
_BLOCK_MS = 23  # The synthesiser starts a note, or changes its loudness, only this often.
_CLOSEST_MS = 30
_LONGEST_NOTE_MS = 2500
_FANFARE_MS = 500  # An effect this long would clash with the music.
_TAIL_MS = 50  # An effect's end has then left the speaker's buffers.
_OVERHANG = 0.1  # A last note held for no more of the next bar than this does not add that bar.
_NOTE_NAMES = "C C# D Eb E F F# G Ab A Bb B".split()


class Note(NamedTuple):
    ms: float
    voice: int
    pitch: int
    velocity: int
    length_ms: float
    bar: int


class Tune(NamedTuple):
    notes: list[Note]  # In order of time.
    ms: float  # To the end of its last bar.


def convert_tunes(files: dict[str, bytes]) -> list[tuple[str, bytes]]:
    """Each with the name that the game knows it by."""
    return [(name_of(path), convert_tune(path, files[path])) for path in files if is_tune(path)]


def is_tune(path: str) -> bool:
    """Editors' own files may lie beside the tunes, but a recording there must be a mistake."""
    suffix = PurePosixPath(path).suffix.lower()
    if path.startswith(FOLDERS) and suffix in (".wav", ".mp3", ".ogg", ".flac"):
        raise UserError(f"{path}: the handheld plays notes, not recordings; use a MIDI file")
    return path.startswith(FOLDERS) and suffix in (".mid", ".midi")


def name_of(path: str) -> str:
    return "/".join(PurePosixPath(path).with_suffix("").parts[2:])


def folder_of(path: str) -> str:
    return MUSIC_FOLDER if path.startswith(MUSIC_FOLDER) else EFFECTS_FOLDER


@cache
def convert_tune(path: str, data: bytes) -> bytes:
    notes, ms = read_tune(path, data)
    if path.startswith(MUSIC_FOLDER):
        return _rows(notes, ms) + _row(REPEAT)
    ms = max(note.ms + note.length_ms for note in notes)
    first = _row(HOLD_MUSIC) if ms >= _FANFARE_MS else b""
    return first + _rows(notes, ms + _TAIL_MS) + _row(END)


def _rows(notes: list[Note], ms: float) -> bytes:
    """Times are rounded from the tune's start, so that the errors do not add up."""
    starts = [round(note.ms) for note in notes] + [round(ms)]
    rows = _waits(starts[0])
    for note, (start, following) in zip(notes, pairwise(starts), strict=True):
        level = max(1, round(FULL_LEVEL * note.velocity / _HARDEST))
        wait = min(following - start, _BYTE)
        rows += bytes([note.voice, note.pitch, level, pace_of(note.length_ms), wait])
        rows += _waits(following - start - wait)
    return rows


def pace_of(ms: float) -> int:
    hertz = 1000 / (ms + _BLOCK_MS)  # The shape has moved on by a block before the first is made.
    return PACE_OF_NOTE_0 + round(12 * math.log2(hertz / _NOTE_0_HERTZ))


def _waits(ms: int) -> bytes:
    return b"".join(_row(WAIT, min(_BYTE, ms - done)) for done in range(0, ms, _BYTE))


def _row(kind: int, wait: int = 0) -> bytes:
    return bytes([kind, 0, 0, 0, wait])


def read_tune(path: str, data: bytes) -> Tune:
    try:
        tune = _gather(list(_timed(_open(data))))
        _refuse_chords(tune.notes)
    except ValueError as error:
        raise UserError(f"{path}: {error}") from None
    return tune


def _open(data: bytes) -> Any:  # noqa: ANN401
    from mido import MidiFile

    try:
        midi = MidiFile(file=BytesIO(data), clip=True)
    except Exception:  # The library has no error of its own for a damaged file.
        raise ValueError("this is not a whole MIDI file; export it again") from None
    if midi.type == 2 or midi.ticks_per_beat <= 0:
        raise ValueError("export this as a MIDI file of type 0 or 1, timed in beats")
    return midi


class _Moment(NamedTuple):
    ms: float
    bars: float  # How many have gone by.
    ms_a_bar: float


def _timed(midi: Any) -> Iterator[tuple[_Moment, Any]]:  # noqa: ANN401
    """Every track's messages in order, each with its time."""
    ms = bars = 0.0
    ms_a_beat, beats_a_bar = 500.0, 4.0  # Unless the file says otherwise.
    for message in midi.merged_track:
        beats = message.time / midi.ticks_per_beat
        ms += beats * ms_a_beat
        bars += beats / beats_a_bar
        if message.type == "set_tempo":
            ms_a_beat = message.tempo / 1000
        elif message.type == "time_signature" and message.numerator:
            beats_a_bar = 4 * message.numerator / message.denominator
        yield _Moment(ms, round(bars, 6), ms_a_beat * beats_a_bar), message


def _gather(messages: list[tuple[_Moment, Any]]) -> Tune:
    notes: list[Note] = []
    voices = {_DRUM_CHANNEL: NOISE}
    held: dict[tuple[int, int], list[int]] = {}  # By channel and pitch, places in `notes`.
    bars = 0
    for moment, message in messages:
        bar = int(moment.bars) + 1
        if message.type == "program_change" and message.channel != _DRUM_CHANNEL:
            voices[message.channel] = BASS if message.program in _BASS_PROGRAMS else LEAD
        elif message.type == "pitchwheel" and message.pitch:
            raise ValueError(f"bar {bar}: the handheld cannot bend a note; write a run of notes")
        elif message.type == "note_on" and message.velocity:
            held.setdefault((message.channel, message.note), []).append(len(notes))
            voice = voices.get(message.channel, LEAD)
            notes.append(Note(moment.ms, voice, message.note, message.velocity, math.inf, bar))
            bars = max(bars, bar)
        elif message.type in ("note_on", "note_off") and held.get((message.channel, message.note)):
            place = held[message.channel, message.note].pop(0)
            notes[place] = notes[place]._replace(length_ms=moment.ms - notes[place].ms)
            bars = max(bars, math.ceil(moment.bars - _OVERHANG))
    if not notes:
        raise ValueError("there are no notes in it")
    last = [moment for moment, _ in messages if moment.bars <= bars][-1]
    return Tune([_playable(note) for note in notes], last.ms + (bars - last.bars) * last.ms_a_bar)


def _playable(note: Note) -> Note:
    """A drum has its own pitch and length. The rest must suit their voice."""
    if note.voice == NOISE:
        if note.pitch not in DRUMS:
            drums = ", ".join(f"{number} {drum.name}" for number, drum in DRUMS.items())
            raise ValueError(f"bar {note.bar}: there is no drum {note.pitch}; use {drums}")
        return note._replace(pitch=DRUMS[note.pitch].pitch, length_ms=DRUMS[note.pitch].ms)
    lowest, highest = RANGES[note.voice]
    what = f"bar {note.bar}: the {VOICE_NAMES[note.voice]}'s {_spell(note.pitch)}"
    if not lowest <= note.pitch <= highest:
        raise ValueError(f"{what} is outside its range, {_spell(lowest)} to {_spell(highest)}")
    if note.length_ms > _LONGEST_NOTE_MS:
        raise ValueError(f"{what} lasts over {_LONGEST_NOTE_MS / 1000} s; shorten or repeat it")
    return note._replace(length_ms=max(note.length_ms, _CLOSEST_MS))


def _refuse_chords(notes: list[Note]) -> None:
    for voice, name in enumerate(VOICE_NAMES):
        for first, second in pairwise(note for note in notes if note.voice == voice):
            if second.ms - first.ms < _CLOSEST_MS:
                raise ValueError(
                    f"bar {second.bar}: two notes for the {name} start within {_CLOSEST_MS} ms,"
                    " and a voice plays one at a time"
                )


def _spell(pitch: int) -> str:
    """Middle C is C4."""
    return f"{_NOTE_NAMES[pitch % 12]}{pitch // 12 - 1}"
