#!/usr/bin/env -S .venv/bin/python
"""Shows what fills the board's heap after some presses, module by module."""

import argparse

from bench.report import table
from paydirt.check.limits import heap_verdict
from paydirt.contents import module_name
from paydirt.harness import WasmMachine, name_pool_bytes, shipped_files


def _in_import_order(modules: set[str]) -> list[str]:
    """A module brings in more modules than any that it imports."""
    machine = WasmMachine()

    def brought_in(module: str) -> int:
        machine.stand_by()
        machine.load(module)
        return len(machine.loaded_modules())

    ordered = sorted(modules, key=brought_in)
    machine.close()
    return ordered


def weigh_modules(loaded: set[str]) -> dict[str, tuple[int, int]]:
    """The bytes and new names that each adds, when loaded after all that it imports."""
    ordered = _in_import_order(loaded)
    machine = WasmMachine()
    machine.stand_by()
    weights, held, names = {}, 0, 0
    for module in ordered:
        machine.load(module)
        names_now = machine.names()
        held_now = machine.heap() - name_pool_bytes(names_now)
        weights[module] = (held_now - held, names_now - names)
        held, names = held_now, names_now
    machine.close()
    return weights


def breakdown(keys: str, seed: int) -> list[tuple[str, int, int | None, int | None]]:
    """Rows of what, bytes, names interned and size of .mpy. The last row is the total."""
    machine = WasmMachine(seed=seed)
    machine.power_on()
    machine.settle()
    machine.keys(keys)
    total, names = machine.heap(), machine.names()
    sizes = {
        module_name(path): len(data) for path, data in shipped_files().items() if ".mpy" in path
    }
    weights = weigh_modules(set(machine.loaded_modules()) & set(sizes))
    rows: list[tuple[str, int, int | None, int | None]] = [
        (module, *weight, sizes[module]) for module, weight in weights.items()
    ]
    rows.sort(key=lambda row: -row[1])
    rows.append(("tables of interned names", name_pool_bytes(names), names, None))
    rest = total - sum(row[1] for row in rows)
    rows.append(("bitmaps, sound, state, unloaded modules' names", rest, None, None))
    return [*rows, (f"total on {machine.evaluate('type(app.scene).__name__')}", total, None, None)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="*", help="such as: a down a")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rows = breakdown(" ".join(options.keys), options.seed)
    print(table(["", "bytes", "names", ".mpy"], rows))
    print(heap_verdict(rows[-1][1]))
