"""The player: it keeps to the score, and music gives way to everything else."""

import math
from itertools import pairwise

import pytest

from paydirt.assets.tunes import read_tune
from paydirt.assets.voices import NOISE
from paydirt.contents import source_files
from pilots import eureka

TITLE = "assets/music/handheld/title.mid"
TICK_HERTZ = pytest.approx(25.96, abs=0.01)


@pytest.fixture
def home(make_simulator):
    """Just switched on, and sleeping for just as long as the game asks."""
    machine = make_simulator()
    machine.power_on()
    return machine


def pitch_of(note):
    return round(69 + 12 * math.log2(note.hertz / 440))


def heard(machine, ms):
    machine.hardware.notes = []
    machine.wait(ms)
    return machine.hardware.notes


def score(path):
    return read_tune(path, source_files()[path])


def is_on_time(notes, written):
    """Whether the notes are the first of those written, each within two milliseconds."""
    return len(notes) > 3 and all(
        (note.voice, pitch_of(note)) == (wanted.voice, wanted.pitch)
        and abs(note.ms - notes[0].ms - wanted.ms) <= 2
        for note, wanted in zip(notes, written, strict=False)
    )


def test_music_keeps_to_its_score_round_the_loop_and_across_the_wrap_of_the_clock(home):
    notes, ms = score(TITLE)
    home.execute("app.sound.choose_music('')")
    home.wait(30_000)
    home.execute("app.power.wake(); app.sound.choose_music('handheld/title')")
    played = heard(home, ms + 2000)
    assert len(played) > len(notes)
    assert is_on_time(played, notes + [note._replace(ms=note.ms + ms) for note in notes])


def test_an_effect_is_the_same_on_each_interpreter_and_can_be_raised(machine):
    machine.execute("app.sound.choose_music(''); app.sound.play('eureka/score', 5)")
    notes = [
        note._replace(pitch=note.pitch + 5) for note in score("assets/sounds/eureka/score.mid")[0]
    ]
    played = heard(machine, 1000)
    assert [pitch_of(note) for note in played] == [note.pitch for note in notes]
    assert [note.ms - played[0].ms for note in played] == pytest.approx([0, 46, 93], abs=2)


def test_music_carries_on_under_a_menu_and_its_ticks(home):
    home.wait(1000)
    home.keys("start down down b")
    home.wait(2000)
    music = [note for note in home.hardware.notes if note.hertz != TICK_HERTZ]
    assert len(music) == len(home.hardware.notes) - 2
    written = score(TITLE).notes[: len(music)]
    assert [pitch_of(note) for note in music] == [note.pitch for note in written]
    assert music[-1].ms - music[0].ms == pytest.approx(written[-1].ms, abs=2)


def test_a_fanfare_holds_the_music_until_it_ends_or_the_screen_changes(home):
    home.wait(1000)
    fanfare = score("assets/sounds/eureka/gold.mid").notes
    home.execute("app.sound.play('eureka/gold')")
    played = heard(home, 2200)
    assert len(played) == len(fanfare) and is_on_time(played, fanfare)
    assert heard(home, 500)
    home.execute("app.sound.play('eureka/gold')")
    home.wait(100)
    home.keys("start")
    assert home.app.sound.is_quiet()


def test_play_has_no_music(simulator):
    eureka.open_map(simulator)
    eureka.start_level(simulator, 1)
    simulator.wait(2000)
    assert not heard(simulator, 3000)


def test_music_stops_while_the_screen_is_dim(simulator):
    simulator.wait(61_000)
    assert simulator.app.power.is_dim and not heard(simulator, 3000)
    assert all(voice.frequency > 11025 / 2 for voice in simulator.app.sound._voices), "no work"
    simulator.keys("b")
    assert heard(simulator, 1000)


def test_music_has_its_own_setting_under_the_volume(make_simulator):
    loudest = {}
    for saved in (b"\2\4\1\1", b"\2\4\1\1\1", b"\2\4\1\1\0", b"\0\4\1\1\4"):
        machine = make_simulator()
        machine.power_on()
        machine.app.saves.write("settings", saved)
        machine.settle()
        machine.hardware.notes = []
        machine.power_cycle()
        machine.wait(300)
        music = max([note.scale for note in machine.hardware.notes], default=0)
        machine.hardware.notes = []
        machine.keys("right")
        loudest[saved] = music, any(note.hertz == TICK_HERTZ for note in machine.hardware.notes)
    usual, quiet, off, muted = loudest.values()
    assert usual[0] == pytest.approx(3 * quiet[0]) and quiet[0], "release 2.0.0's has no music byte"
    assert off == (0, True) and muted == (0, False)


def test_music_does_not_delay_a_save_but_rests_for_it(home):
    playing = []
    home.hardware.on_write = lambda: playing.append(home.hardware.speaker.playing)
    for way in ("pass", "app.saves.hurry()", "app.saves.flush()"):
        home.wait(700)
        assert not home.busy
        home.execute(f"app._is_idle = False; app.saves.write('note', b'{way}'); {way}")
        home.frame()
        assert not home.app.saves.is_pending
        home.frame()
        assert home.hardware.speaker.playing
    assert len(playing) >= 3 and not any(playing)


@pytest.mark.parametrize("version", [9, 10])
def test_only_version_9_rests_while_much_is_sent(home, version):
    home.execute(f"import sys; sys.implementation.version = ({version}, 0, 0)")
    hardware, sends = home.hardware, []
    block = hardware.block

    def note_and_block(microseconds):
        is_ringing = any(voice.frequency < 5000 for voice in home.app.sound._voices)
        sends.append((microseconds, hardware.speaker.playing and is_ringing))
        block(microseconds)

    hardware.block = note_and_block
    home.wait(100)
    home.keys("start down a right right b")
    slow = [is_sounding for microseconds, is_sounding in sends if microseconds > 23_000]
    assert len(slow) >= 5 and any(slow) == (version == 10)
    assert hardware.speaker.playing


def test_sound_comes_back_if_the_firmware_stops_it(home):
    home.hardware.speaker.stop()
    assert heard(home, 500)


@pytest.mark.parametrize(("best", "tune"), [(1, "eureka/crew/petey"), (999, "eureka/platinum")])
def test_a_letter_greets_its_reader_or_hails_a_platinum_chapter(simulator, best, tune):
    eureka.open_map(simulator)
    booklet = simulator.app.session.booklet()
    for level in range(1, 6):
        booklet.enter(level, 0, best, False)
    booklet.open_next_chapter()
    played = []
    simulator.app.sound.play = played.append
    simulator.app.session.go_to("eureka.screens.story.Letter", 1)
    simulator.settle()
    assert played == [tune]


def test_a_count_rises_in_pitch(simulator):
    eureka.open_map(simulator)
    eureka.start_level(simulator, 1)
    eureka.play(simulator)
    count = score("assets/sounds/handheld/count.mid").notes[0]
    blips = [
        pitch_of(note)
        for note in simulator.hardware.notes
        if note.voice != NOISE and note.seconds < 0.08 and pitch_of(note) >= count.pitch
    ]
    rises = "".join("+" if second > first else " " for first, second in pairwise(blips))
    assert "+" * 8 in rises
