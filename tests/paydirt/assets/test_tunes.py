"""MIDI files as editors save them become the same rows, or are refused by file and reason."""

import random
from io import BytesIO

import mido
import pytest

from handheld.archive import END, HOLD_MUSIC, REPEAT, ROW_BYTES, WAIT
from paydirt.assets.tunes import convert_tune, convert_tunes, pace_of
from paydirt.assets.voices import BASS, DRUMS, LEAD, NOISE
from paydirt.errors import UserError

MUSIC, EFFECT = "assets/music/pig/song.mid", "assets/sounds/pig/oink.mid"
# Channel, General MIDI program, and each note's beat, pitch and length in beats.
PARTS = [
    (0, 73, [(0, 72, 1), (1, 72, 1), (2, 76, 1)]),
    (1, 33, [(0, 48, 2)]),
    (9, 0, [(1, 38, 1)]),
]


def midi(parts=PARTS, ticks=480, kind=1, off="note_off", extra=(), ons_first=False):
    file = mido.MidiFile(type=kind, ticks_per_beat=ticks)
    file.tracks.append(mido.MidiTrack(extra))
    for channel, program, notes in parts:
        events = [(beat, not ons_first, "note_on", pitch, 127) for beat, pitch, _ in notes]
        events += [(beat + length, ons_first, off, pitch, 0) for beat, pitch, length in notes]
        track = mido.MidiTrack([mido.Message("program_change", channel=channel, program=program)])
        now = 0
        for beat, _, name, pitch, velocity in sorted(events):
            time = round(beat * ticks) - now
            track.append(
                mido.Message(name, channel=channel, note=pitch, velocity=velocity, time=time)
            )
            now += time
        file.tracks.append(track)
    if kind == 0:
        file.tracks[:] = [mido.merge_tracks(file.tracks)]
    saved = BytesIO()
    file.save(file=saved)
    return saved.getvalue()


def timed(path, data):
    """Each row but the waits, with its time in place of its wait."""
    rows, ms, converted = [], 0, convert_tune(path, data)
    for at in range(0, len(converted), ROW_BYTES):
        *row, wait = converted[at : at + ROW_BYTES]
        rows += [(ms, *row)] if row[0] != WAIT else []
        ms += wait
    return rows


def lead(*notes):
    return midi([(0, 0, notes)])


def test_music_has_its_parts_on_their_voices_and_repeats_at_the_bar_line():
    assert timed(MUSIC, midi()) == [
        (0, LEAD, 72, 31, pace_of(500)),
        (0, BASS, 48, 31, pace_of(1000)),
        (500, LEAD, 72, 31, pace_of(500)),
        (500, NOISE, DRUMS[38].pitch, 31, pace_of(130)),
        (1000, LEAD, 76, 31, pace_of(500)),
        (2000, REPEAT, 0, 0, 0),
    ]


def test_an_effect_ends_with_its_last_note_and_holds_the_music_only_if_long():
    assert timed(EFFECT, lead((0, 72, 0.5))) == [
        (0, LEAD, 72, 31, pace_of(250)),
        (300, END, 0, 0, 0),
    ]
    assert timed(EFFECT, lead((0, 72, 1)))[0] == (0, HOLD_MUSIC, 0, 0, 0)


@pytest.mark.parametrize(("beats", "ms"), [(4, 2000), (4.1, 2000), (4.5, 4000)])
def test_only_a_note_that_is_tied_over_adds_a_bar(beats, ms):
    assert timed(MUSIC, lead((0, 72, beats)))[-1][0] == ms


def test_changes_of_tempo_and_metre_are_followed():
    extra = [
        mido.MetaMessage("time_signature", numerator=6, denominator=8),
        mido.MetaMessage("set_tempo", tempo=250_000, time=480),
    ]
    rows = timed(MUSIC, midi(extra=extra))
    assert [row[0] for row in rows if row[1] in (LEAD, REPEAT)] == [0, 500, 750, 1000]


@pytest.mark.parametrize(
    "habits",
    [
        {"kind": 0},
        {"ticks": 96},
        {"off": "note_on"},
        {"ons_first": True},
        {"parts": [(5, 40, PARTS[0][2]), (2, 38, PARTS[1][2]), (9, 32, PARTS[2][2])]},
        {
            "extra": [
                mido.MetaMessage("track_name", name="Mélodie"),
                mido.Message("sysex", data=(126, 127, 9, 1)),
                mido.Message("control_change", control=7, value=100),
                mido.Message("pitchwheel", pitch=0),
                mido.MetaMessage("end_of_track", time=9999),
            ]
        },
    ],
)
def test_editors_habits_make_no_difference(habits):
    assert sorted(timed(MUSIC, midi(**habits))) == sorted(timed(MUSIC, midi()))


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "not a whole MIDI file"),
        (midi()[:-9], "not a whole MIDI file"),
        (midi(kind=2), "type 0 or 1"),
        (midi([]), "no notes"),
        (lead((4, 72, 1), (4, 76, 1)), "bar 2: two notes for the lead start within"),
        (lead((8, 96, 1)), "bar 3: the lead's C7 is outside its range, C3 to A6"),
        (midi([(0, 33, [(0, 28, 1)])]), "the bass's E1 is outside"),
        (lead((0, 72, 6)), "C5 lasts over 2.5 s"),
        (midi([(9, 0, [(0, 81, 1)])]), "no drum 81; use 35 thud, 36 bass drum"),
        (midi(extra=[mido.Message("pitchwheel", pitch=900)]), "cannot bend"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_play_is_refused_by_file_and_reason(data, reason):
    with pytest.raises(UserError, match=f"^{MUSIC}: .*{reason}"):
        convert_tune(MUSIC, data)


def test_a_damaged_file_converts_or_is_refused():
    chance, refused = random.Random(1), 0
    for _ in range(400):
        data = bytearray(
            midi(extra=[mido.MetaMessage("set_tempo"), mido.MetaMessage("time_signature")])
        )
        data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            assert timed(MUSIC, bytes(data))[-1][1] == REPEAT
        except UserError:
            refused += 1
    assert 100 < refused < 400


def test_an_editors_own_files_are_left_out_and_a_recording_is_refused():
    files = {"assets/music/pig/Song.MID": midi(), "assets/music/pig/song.mscz": b"PK"}
    assert [name for name, _ in convert_tunes(files)] == ["pig/Song"]
    with pytest.raises(UserError, match="oink.wav: .*use a MIDI file"):
        convert_tunes({"assets/sounds/pig/oink.wav": b"RIFF"})
