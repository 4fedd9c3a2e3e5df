"""The budgets, and how each figure is worked out from the frames of a scene."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from bench.probe import Frame, Probe
from bench.scenes import ARROWS_MAKE_MOVES, HOME_SCREEN, NO_CURSOR_SIDEWAYS, PLAY_SCREENS
from paydirt.check import limits
from paydirt.harness import WasmMachine

Figures = dict[str, float]


class Budget(NamedTuple):
    must: float
    goal: int


#: The same on every run, so the tests hold them to their budgets.
REPEATABLE = {
    "peak_heap": Budget(limits.HEAP_BYTES, 96_000),
    "names": Budget(limits.NAMES, 1_100),
    "idle_bytes": Budget(0, 0),
    "idle_pixels": Budget(0, 0),
    "cursor_bytes": Budget(0, 0),
}
BUDGETS = REPEATABLE | {
    "live_heap": Budget(math.inf, 75_000),
    "press_ms_median": Budget(15, 8),
    "press_ms_p99": Budget(50, 25),
    "scene_ms": Budget(350, 200),
    "frame_ms_p99": Budget(33, 20),
    "boot_ms": Budget(1_000, 500),
    "hint_ms_p95": Budget(600, 250),
    "review_ms": Budget(2_000, 500),
    "level_ms": Budget(1_000, 500),
    "bot_turn_ms_p95": Budget(500, 200),
}
#: Figures that a scene marks out with `timed`, and the percentile of its samples that each is.
SPANS = {
    "boot_ms": 100,
    "hint_ms_p95": 95,
    "review_ms": 100,
    "level_ms": 100,
    "bot_turn_ms_p95": 95,
}


def _agreed_steps(passes: Sequence[Frame]) -> float:
    """The median of one frame's undisturbed passes, or failing those the quickest."""
    undisturbed = [frame.steps for frame in passes if not frame.interrupted]
    return median_low(undisturbed or [min(frame.steps for frame in passes)])


def play(scene: Callable[[Probe], None], seed: int, passes: int = 1) -> Probe:
    """Only several passes give times worth reading."""
    probes = []
    for _ in range(passes):
        machine = WasmMachine(seed=seed, for_timing=passes > 1)
        try:
            probes.append(Probe(machine))
            scene(probes[-1])
            probes[-1].count_names()
        finally:
            machine.close()
    first = probes[0]
    first.frames = [
        replace(alike[0], steps=_agreed_steps(alike))
        for alike in zip(*(probe.frames for probe in probes), strict=True)
    ]
    return first


def percentile(samples: Sequence[float], rank: int) -> float:
    return sorted(samples)[math.ceil(len(samples) * rank / 100) - 1]


def _answers(frames: Sequence[Frame]) -> list[list[Frame]]:
    """For each press that stays on its screen, the frames from it until the game rests."""
    answers: list[list[Frame]] = []
    for frame in frames:
        if frame.key:
            answers.append([frame])
        elif answers and answers[-1][-1].busy:
            answers[-1].append(frame)
    return [answer for answer in answers if not any(frame.changed_screen for frame in answer)]


def _is_cursor_step(answer: list[Frame]) -> bool:
    key, screen = answer[0].key, answer[0].screen
    if key in ("left", "right"):
        return screen not in ARROWS_MAKE_MOVES + NO_CURSOR_SIDEWAYS
    return key in ("up", "down") and screen not in ARROWS_MAKE_MOVES


def _unprompted(frames: Sequence[Frame], was_busy: bool) -> list[Frame]:
    return [
        frame
        for last, frame in pairwise(frames)
        if last.busy == was_busy and not (frame.key or frame.is_boot or frame.changed_screen)
    ]


def idle(frames: Sequence[Frame]) -> list[Frame]:
    return _unprompted(frames, was_busy=False)


def summarise(frames: Sequence[Frame], spans: Iterable[tuple[str, list[Frame]]] = ()) -> Figures:
    """Every figure of which there is a sample."""
    resting = idle(frames)
    working = [frame for frame in _unprompted(frames, True) if frame.pixels or frame.thinking]
    changes = [pair for pair in pairwise(frames) if pair[1].changed_screen and not pair[1].is_boot]
    everywhere = _answers(frames)
    answers = [answer for answer in everywhere if answer[0].screen in PLAY_SCREENS]
    press_ms = [answer[0].ms for answer in answers]
    cursor_steps = filter(_is_cursor_step, everywhere)
    samples: dict[str, tuple[Sequence[float], int]] = {
        "live_heap": ([f.heap for f in frames if f.screen in PLAY_SCREENS and not f.busy], 100),
        "peak_heap": ([frame.heap for frame in frames], 100),
        "idle_bytes": ([frame.garbage for frame in resting], 100),
        "idle_pixels": ([frame.pixels for frame in resting], 100),
        "cursor_bytes": ([sum(frame.garbage for frame in step) for step in cursor_steps], 100),
        "press_pixels_median": ([answer[0].pixels for answer in answers], 50),
        "animated_pixels_median": ([sum(frame.pixels for frame in each) for each in answers], 50),
        "press_ms_median": (press_ms, 50),
        "press_ms_p99": (press_ms, 99),
        "scene_ms": ([frame.ms for last, frame in changes if last.screen != HOME_SCREEN], 100),
        "frame_ms_p99": ([frame.ms for frame in working], 99),
        "open_game_ms": ([frame.ms for last, frame in changes if last.screen == HOME_SCREEN], 100),
        "flash_wait_ms": ([frame.flash_us / 1000 for frame in frames if frame.flash_us], 100),
    }
    totals: dict[str, list[float]] = {name: [] for name in SPANS}
    for name, span in spans:
        # A computer player's turn is mostly acted out and saved. Only its planning is a task.
        counted = [f for f in span if name != "bot_turn_ms_p95" or f.in_task]
        totals[name].append(sum(frame.ms for frame in counted))
    samples |= {name: (totals[name], rank) for name, rank in SPANS.items()}
    return {
        name: round(percentile(values, rank), 1)
        for name, (values, rank) in samples.items()
        if values
    }


def of_scene(probe: Probe) -> Figures:
    spans = ((name, probe.frames[span]) for name, span in probe.spans)
    return summarise(probe.frames, spans) | {"names": probe.most_names}


def worst(rows: Iterable[Figures]) -> Figures:
    result: Figures = {}
    for row in rows:
        result |= {name: max(value, result.get(name, 0)) for name, value in row.items()}
    return result


def over_budget(figures: Figures) -> Figures:
    """The repeatable figures that miss their "must"."""
    return {
        name: value
        for name, value in figures.items()
        if name in REPEATABLE and value > REPEATABLE[name].must
    }
