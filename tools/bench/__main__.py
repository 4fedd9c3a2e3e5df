"""Plays every scene, prints the tables and writes build/bench.json."""

import argparse
import json
import sys
from pathlib import Path

from tqdm import tqdm

import window_timing
from bench import figures, report
from bench.scenes import SCENES
from paydirt.harness import why_unavailable

_OUTPUT = Path(__file__).parents[2] / "build/bench.json"


def _options(names: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=names, help="these scenes, and no JSON")
    parser.add_argument("--seed", type=int, default=2, help="the tests use 1")
    parser.add_argument("--passes", type=int, default=3, help="1 is quick; ignore its times")
    return parser.parse_args()


def main() -> int:
    scenes = {scene.__name__: scene for scene in SCENES}
    options = _options(list(scenes))
    if reason := why_unavailable():
        print(reason, file=sys.stderr)
        return 2
    probes = {
        name: figures.play(scenes[name], options.seed, options.passes)
        for name in tqdm(options.only or scenes, unit="scene", leave=False, disable=None)
    }
    rows = {name: figures.of_scene(probe) for name, probe in probes.items()}
    worst = figures.worst(rows.values())
    print(report.by_screen([frame for probe in probes.values() for frame in probe.frames]))
    print(report.by_scene(rows))
    print(report.against_budgets(worst))
    if not options.only:
        desktop = window_timing.measure()
        print(report.table(["desktop", ""], desktop.items()))
        results = dict.fromkeys(figures.BUDGETS) | worst | {"scenes": rows, "desktop": desktop}
        _OUTPUT.parent.mkdir(exist_ok=True)
        _OUTPUT.write_text(json.dumps(results, indent=2) + "\n", encoding="utf-8")
    return 1 if figures.over_budget(worst) else 0


if __name__ == "__main__":
    sys.exit(main())
