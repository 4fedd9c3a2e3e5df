"""The benchmark's tables, in Markdown so that the docs can take them as they are."""

import math
from collections.abc import Iterable, Sequence
from itertools import groupby

from bench.figures import BUDGETS, Figures, idle
from bench.probe import Frame

_SCENE_COLUMNS = {
    "live_heap": "live",
    "peak_heap": "peak",
    "names": "names",
    "idle_bytes": "idle B",
    "cursor_bytes": "cursor B",
    "press_pixels_median": "press px",
    "press_ms_median": "press ms",
    "press_ms_p99": "p99",
    "scene_ms": "scene ms",
    "frame_ms_p99": "frame ms",
}


def _cell(value: object) -> str:
    if value is None or value == math.inf:
        return "-"
    if isinstance(value, (int, float)):
        return f"{value:,.1f}" if value % 1 and value < 100 else f"{value:,.0f}"
    return str(value)


def table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    cells = [list(heading), *([_cell(value) for value in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    aligns = "<" + ">" * len(widths)
    lines = (" | ".join(map("{:{}{}}".format, row, aligns, widths)) for row in cells)
    return "".join(f"| {line} |\n" for line in lines)


def by_scene(rows: dict[str, Figures]) -> str:
    lines = ([name, *map(row.get, _SCENE_COLUMNS)] for name, row in rows.items())
    return table(["scene", *_SCENE_COLUMNS.values()], lines)


def by_screen(frames: Sequence[Frame]) -> str:
    """Where to look first: the most that each screen holds, and its slowest opening and frame."""
    rows = []
    idle_bytes = {f.screen: f.garbage for f in sorted(idle(frames), key=lambda f: f.garbage)}
    for screen, group in groupby(sorted(frames, key=lambda f: f.screen), lambda f: f.screen):
        shown = [frame for frame in group if not frame.is_boot]
        row: list[object] = [screen, max((frame.heap for frame in shown), default=None)]
        for opening in (True, False):
            alike = (frame for frame in shown if frame.changed_screen == opening)
            slowest = max(alike, key=lambda frame: frame.ms, default=None)
            row += [slowest.ms, slowest.steps, slowest.pixels] if slowest else [None] * 3
        rows.append([*row, idle_bytes.get(screen)])
    times = ["open ms", "steps", "px", "frame ms", "steps", "px"]
    return table(["screen", "heap", *times, "idle B"], rows)


def _verdict(name: str, value: float | None) -> str:
    if value is None:
        return "not measured"
    if name not in BUDGETS:
        return ""
    must, goal = BUDGETS[name]
    return "meets goal" if value <= goal else "meets must" if value <= must else "MISSED"


def against_budgets(figures: Figures) -> str:
    rows = (
        [
            name,
            figures.get(name),
            *BUDGETS.get(name, (None, None)),
            _verdict(name, figures.get(name)),
        ]
        for name in dict.fromkeys([*BUDGETS, *figures])
    )
    return table(["figure", "worst", "must", "goal", ""], rows)
