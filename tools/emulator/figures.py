"""How each figure is worked out from what the board did, and the table that shows them."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import mean, median
from typing import NamedTuple

from bench.scenes import PLAY_SCREENS
from emulator.board import Frame, Heap
from emulator.script import Step
from paydirt.check import limits
from paydirt.standins.hardware import HEIGHT, WIDTH


class Reading(NamedTuple):
    step: Step
    began_ms: float
    frames: list[Frame]
    heap: Heap
    names: int

    @property
    def drawn(self) -> list[Frame]:
        return [frame for frame in self.frames if frame.pixels]

    @property
    def restarts(self) -> bool:
        return any(frame.resets for frame in self.frames)

    @property
    def is_start(self) -> bool:
        return not (self.step.key or self.step.wait_ms)

    @property
    def changes_screen(self) -> bool:
        """As in the benchmark, a scene that turns its own page changes the screen too."""
        is_whole = any(frame.pixels >= WIDTH * HEIGHT for frame in self.frames)
        return bool(self.step.key and self.drawn) and (self.step.changes_scene or is_whole)

    @property
    def answer_ms(self) -> float:
        """From the press to the last pixel of the first frame that draws."""
        return self.drawn[0].last_pixel_ms - self.began_ms

    @property
    def last_picture_ms(self) -> float:
        return self.drawn[-1].last_pixel_ms - self.began_ms

    @property
    def change_ms(self) -> float:
        """The work of the frame that changes the screen, taken to be the longest that draws."""
        return max(frame.busy_ms for frame in self.drawn)


class Figure(NamedTuple):
    meaning: str
    must: int | None = None
    goal: int | None = None


FIGURES = {
    "press_ms_median": Figure("press to picture on a play screen, median", 20, 12),
    "press_ms_worst": Figure("the same, worst"),
    "change_ms_mean": Figure("a change of screen, dialogs included, mean", 180, 110),
    "change_ms_worst": Figure("the same, worst"),
    "save_ms_median": Figure("a save holds the game up, median"),
    "save_ms_worst": Figure("the same, worst", 120, 60),
    "start_ms_worst": Figure("switching on to the title, making any save file"),
    "restart_ms_worst": Figure("a press that restarts the board to its picture, worst"),
    "repeated_blocks": Figure("blocks of sound heard twice", 5, 0),
    "heap_most": Figure("most bytes held at rest, with the ballast"),
    "free_least": Figure("fewest bytes free at rest"),
    "names": Figure("most names added to the firmware's", limits.NAMES, 1100),
}


def hold_ups(frames: Sequence[Frame]) -> Iterator[float]:
    """How long each save held the game up. Frames that erase one after another are one save.

    A frame that also draws is not the save's alone, so only its wait for the drive counts.
    """
    for erases, run in groupby(frames, key=lambda frame: frame.erases > 0):
        if erases:
            yield sum(frame.writing_ms if frame.pixels else frame.busy_ms for frame in run)


def summarise(readings: Sequence[Reading], repeated_blocks: int) -> dict[str, float]:
    """Every figure of which there is a sample."""
    playing = [each for each in readings if not (each.is_start or each.restarts)]
    presses = [each for each in playing if each.step.key and each.drawn]
    answers = [
        each.answer_ms
        for each in presses
        if each.step.screen in PLAY_SCREENS and not each.changes_screen
    ]
    changes = [each.change_ms for each in presses if each.changes_screen]
    saves = [ms for each in playing for ms in hold_ups(each.frames)]
    starts = [each.last_picture_ms for each in readings if each.is_start]
    restarts = [each.last_picture_ms for each in readings if each.restarts and not each.is_start]
    figures = {
        "press_ms_median": median(answers) if answers else None,
        "press_ms_worst": max(answers, default=None),
        "change_ms_mean": mean(changes) if changes else None,
        "change_ms_worst": max(changes, default=None),
        "save_ms_median": median(saves) if saves else None,
        "save_ms_worst": max(saves, default=None),
        "start_ms_worst": max(starts, default=None),
        "restart_ms_worst": max(restarts, default=None),
        "repeated_blocks": repeated_blocks,
        "heap_most": max(each.heap.held for each in readings),
        "free_least": min(each.heap.free for each in readings),
        "names": max(each.names for each in readings),
    }
    return {name: round(value, 1) for name, value in figures.items() if value is not None}


def table(figures: dict[str, float]) -> str:
    lines = [f"{'':18}{'':54}{'measured':>10}{'must':>7}{'goal':>7}"]
    for name, value in figures.items():
        meaning, must, goal = FIGURES[name]
        limits = "" if must is None else f"{must:7}{goal:7}{'  missed' if value > must else ''}"
        lines.append(f"{name:18}{meaning:54}{value:10,}{limits}")
    return "\n".join(lines)


def by_screen(readings: Sequence[Reading]) -> str:
    """Where to look first: each screen's slowest opening and fullest memory."""
    lines = [f"{'screen':48}{'steps':>6}{'opening, ms':>13}{'held':>9}{'names':>7}"]
    for screen in sorted({each.step.screen for each in readings}):
        its = [each for each in readings if each.step.screen == screen]
        openings = [r.change_ms for r in its if r.changes_screen and not r.restarts]
        opening = f"{max(openings):.0f}" if openings else ""
        held, names = max(r.heap.held for r in its), max(r.names for r in its)
        lines.append(f"{screen:48}{len(its):6}{opening:>13}{held:9,}{names:7}")
    return "\n".join(lines)
