from bench.scenes import PLAY_SCREENS
from emulator.board import Frame, Heap
from emulator.figures import Reading, hold_ups, summarise, table
from emulator.script import Recorder, Step
from paydirt.contents import game_files
from pilots import plant


def frame(busy_ms, pixels=0, last_pixel_ms=0, erases=0, resets=0):
    return Frame(busy_ms, pixels, last_pixel_ms, erases, 50 * erases, resets)


def reading(*frames, key="a", screen=PLAY_SCREENS[0], changes_scene=False):
    step = Step(key, 0, 3.9, screen, changes_scene, b"")
    return Reading(step, 1000, list(frames), Heap(90_000, 50_000), 800)


def test_erases_in_frames_that_follow_one_another_are_one_hold_up():
    frames = [frame(55, erases=1), frame(60, erases=1), frame(1), frame(200, 9000, erases=1)]
    assert list(hold_ups(frames)) == [115, 50]


def test_presses_changes_restarts_and_starts_are_kept_apart():
    readings = [
        reading(frame(900, 20480, 4800, erases=9), key=""),
        reading(frame(1), frame(6, 300, 1014), frame(20, 900, 1100)),
        reading(frame(6, 300, 1090), screen="handheld.screens.home.Home"),
        reading(frame(9, 300, 1020), frame(120, 8000, 1500), changes_scene=True),
        reading(frame(300, 20480, 1310)),
        reading(frame(99, 20480, 1100), frame(2500, 20480, 4000, resets=1), changes_scene=True),
    ]
    figures = summarise(readings, repeated_blocks=0)
    assert figures["press_ms_worst"] == 14
    assert figures["change_ms_mean"] == 210
    assert (figures["start_ms_worst"], figures["restart_ms_worst"]) == (3800, 3000)
    assert "save_ms_worst" not in figures
    missed = [line.split()[0] for line in table(figures).splitlines() if "missed" in line]
    assert missed == ["change_ms_mean"]


def test_a_recording_has_each_press_its_picture_and_the_save_that_was_planted():
    recorder = Recorder(game_files(), seed=5)
    recorder.keys("right start")
    paused = recorder.rgb()
    plant(recorder, {"note": b"planted"})
    first, second = recorder.sittings
    steps = [(step.key, step.changes_scene) for step in first.steps]
    assert steps == [("", False), ("right", False), ("start", True)]
    assert first.steps[-1].rgb == paused != first.steps[0].rgb
    assert (first.is_planted, second.is_planted) == (False, True)
    assert b"planted" in second.save
