"""Shows what fills the board's heap after some presses, module by module."""

import argparse
import ast
from graphlib import TopologicalSorter

from bench.report import table
from harness import WasmMachine, name_pool_bytes, shipped_files
from paydirt.contents import game_files, imported_from, library_sources, module_name


def _imports(path: str, source: bytes) -> set[str]:
    """What the module may load as it is itself loaded, its package included."""
    names = {module_name(path).rpartition(".")[0]}
    for statement in ast.parse(source).body:
        if isinstance(statement, ast.Import):
            names |= {alias.name for alias in statement.names}
        elif isinstance(statement, ast.ImportFrom):
            module = imported_from(statement, path)
            names |= {module, *(f"{module}.{alias.name}" for alias in statement.names)}
    return names


def weigh_modules(loaded: set[str]) -> dict[str, tuple[int, int]]:
    """The bytes and new names that each adds, when loaded after all that it imports."""
    needs = {
        module_name(path): _imports(path, source) & loaded
        for path, source in library_sources(game_files()).items()
        if module_name(path) in loaded
    }
    machine = WasmMachine()
    machine.stand_by()
    weights, held, names = {}, 0, 0
    for module in TopologicalSorter(needs).static_order():
        machine.load(module)
        names_now = machine.names()
        held_now = machine.heap() - name_pool_bytes(names_now)
        weights[module] = (held_now - held, names_now - names)
        held, names = held_now, names_now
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
    print(table(["", "bytes", "names", ".mpy"], breakdown(" ".join(options.keys), options.seed)))
