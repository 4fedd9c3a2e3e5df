from dataclasses import replace

import pytest

from bench import figures, report
from bench.probe import Frame
from bench.scenes import HOME_SCREEN, PLAY_SCREENS
from heap import breakdown
from paydirt.standins import costs

REST = Frame(PLAY_SCREENS[0], False, False, False, False, 0, 0, 0, 0, 0, heap=50_000)
STEP_MS, PIXEL_MS = costs.US_A_STEP / 1000, costs.US_A_PIXEL_SENT / 1000
INSTRUCTION_MS = costs.US_AN_INSTRUCTION / 1000


def frame(**fields):
    return replace(REST, **fields)


def test_modelled_time_is_steps_pixels_and_native_work_but_not_flash():
    costly = frame(steps=1000, pixels=1000, instructions=120_000, flash_us=55_000)
    assert costly.ms == pytest.approx(STEP_MS * 1000 + PIXEL_MS * 1000 + INSTRUCTION_MS * 120_000)


def test_a_collection_costs_by_what_is_held_whether_asked_for_or_forced():
    forcing = costs.GARBAGE_THAT_FORCES_A_COLLECTION
    assert frame(collections=1, heap=100_000).ms == pytest.approx(2 * frame(collections=1).ms)
    assert frame(garbage=forcing).ms == frame(collections=1).ms > 0
    assert frame(garbage=forcing - 1).ms == 0


def test_each_frame_counts_towards_the_right_figure():
    frames = [
        frame(screen=HOME_SCREEN, is_boot=True, changed_screen=True, steps=99_000),
        frame(key="a", changed_screen=True, steps=40_000),
        frame(key="left", pixels=100, garbage=16),
        frame(key="right", screen=PLAY_SCREENS[1], pixels=200, garbage=999, busy=True),  # A move.
        frame(pixels=1000, busy=True, heap=60_000),
        frame(flash_us=55_000),
        frame(key="a", pixels=2000),
        frame(key="start", screen="Pause", changed_screen=True, steps=10_000, heap=70_000),
        frame(screen="Pause", garbage=32, pixels=4),
    ]
    assert figures.summarise(frames, [("hint_ms_p95", frames[3:5])]) == {
        "live_heap": 50_000,
        "peak_heap": 70_000,
        "idle_bytes": 32,
        "idle_pixels": 4,
        "cursor_bytes": 16,
        "press_pixels_median": 200,
        "animated_pixels_median": 1200,
        "press_ms_median": round(200 * PIXEL_MS, 1),
        "press_ms_p99": round(2000 * PIXEL_MS, 1),
        "scene_ms": round(10_000 * STEP_MS, 1),
        "frame_ms_p99": round(1000 * PIXEL_MS, 1),
        "open_game_ms": round(40_000 * STEP_MS, 1),
        "flash_wait_ms": 55,
        "hint_ms_p95": round(1200 * PIXEL_MS, 1),
    }


def test_a_computer_players_turn_counts_its_loading_and_thinking_but_not_its_acting():
    """The budget is for thinking. Its moves are acted out at a reader's pace, on purpose."""
    turn = [frame(in_task=True, steps=2000), frame(thinking=True, steps=999), frame(pixels=999)]
    counted = figures.summarise(turn, [("bot_turn_ms_p95", turn)])["bot_turn_ms_p95"]
    assert counted == round(2000 * STEP_MS, 1)


@pytest.mark.parametrize("name", figures.REPEATABLE)
def test_a_repeatable_figure_fails_just_past_its_must(name):
    must = figures.REPEATABLE[name].must
    assert figures.over_budget({name: must, "scene_ms": 1e9}) == {}
    assert figures.over_budget(figures.worst([{name: must + 1}, {name: 0}])) == {name: must + 1}


def test_the_report_names_what_is_missed_or_not_measured():
    lines = report.against_budgets({"peak_heap": 113_001, "names": 1_100}).splitlines()
    assert [line.split("|")[-2].strip() for line in lines[2:5]] == [
        "MISSED",
        "meets goal",
        "not measured",
    ]


@pytest.mark.usefixtures("make_wasm")
def test_loaded_modules_weigh_about_what_their_bytecode_does():
    modules = [row for row in breakdown("", seed=1) if row[3]]
    assert 1 < sum(row[1] for row in modules) / sum(row[3] for row in modules) < 1.6
