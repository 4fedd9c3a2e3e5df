"""What can be measured of a sound that nobody has heard."""

import wave
from array import array
from io import BytesIO
from itertools import pairwise

import numpy
import pytest

from paydirt.assets.tunes import pace_of
from paydirt.assets.voices import BASS, LEAD, RANGES
from paydirt.cli import main
from paydirt.play.samples import Tape, samples_of
from paydirt.standins.audio import BLOCK

RATE = 11025


@pytest.fixture
def strike(simulator):
    """Gives the note that the player asks the synthesiser for, at its loudest."""

    def strike(voice, pitch, ms):
        simulator.execute(f"app.sound._strike({voice}, {pitch}, 31 * 64, {pace_of(ms)})")
        return numpy.array(samples_of(simulator.hardware.notes[-1]), float)

    return strike


def read(data):
    with wave.open(BytesIO(data)) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        return numpy.array(array("h", file.readframes(file.getnframes()))), file.getframerate()


@pytest.mark.parametrize("voice", [LEAD, BASS])
def test_a_voice_is_in_tune_and_clean_all_through_its_range(strike, voice):
    for pitch in range(RANGES[voice][0], RANGES[voice][1] + 1, 3):
        samples, hertz = strike(voice, pitch, 1000), 440 * 2 ** ((pitch - 69) / 12)
        power = abs(numpy.fft.rfft(samples * numpy.hanning(len(samples)), 1 << 17)) ** 2
        harmonic = numpy.fft.rfftfreq(1 << 17, 1 / RATE) / hertz
        assert harmonic[power.argmax()] == pytest.approx(1, abs=0.001)
        assert power[abs(harmonic - harmonic.round()) > 0.1].sum() < 0.02 * power.sum()


def test_a_note_lasts_as_long_as_asked_and_fades_to_rest(strike):
    for voice in range(3):
        samples = strike(voice, 57, 500)
        assert len(samples) / RATE == pytest.approx(0.5, abs=BLOCK / RATE)
        peaks = abs(samples).reshape(-1, BLOCK).max(axis=1)
        assert all(0 <= before - after < 0.2 * peaks[0] for before, after in pairwise([*peaks, 0]))


def test_the_three_voices_at_their_loudest_stay_below_where_the_firmware_squashes(strike):
    assert 25_000 < sum(abs(strike(voice, 57, 2500)).max() for voice in range(3)) < 28_000


def test_a_tape_keeps_time_through_a_restart(make_simulator):
    machine = make_simulator("sprig")
    tape = machine.hardware.tape = Tape(machine.hardware)
    ms = 0
    for _ in range(2):
        machine.power_cycle()
        machine.wait(1000)
        ms += machine.hardware.ms
    samples, rate = read(tape.wav_file())
    assert (rate, len(samples)) == (16000, ms * 16)
    first, second = samples.reshape(2, -1)
    assert first.std() == pytest.approx(second.std(), rel=0.1) and first.std() > 300


def test_a_rest_ends_the_notes_for_good(simulator, strike):
    simulator.execute("app.sound.choose_music('')")
    simulator.app.sound.speaker.stop()
    tape = simulator.hardware.tape = Tape(simulator.hardware)
    simulator.app.sound.connect()
    strike(LEAD, 72, 2000)
    simulator.wait(300)
    simulator.app.sound.rest()
    simulator.wait(1000)
    samples, _ = read(tape.wav_file())
    assert samples[-RATE - 2000 : -RATE].any() and not samples[-RATE:].any()


def test_the_command_writes_what_was_played_in_each_second_waited(tmp_path):
    seconds = []
    for keys in ("", "wait wait"):
        file = tmp_path / "heard.wav"
        main(["play", "--headless", "--keys", keys, "--sound", str(file)])
        samples, rate = read(file.read_bytes())
        seconds.append(len(samples) / rate)
    assert seconds[1] - seconds[0] == pytest.approx(2, abs=0.05)
    assert samples[-rate:].std() > 300
