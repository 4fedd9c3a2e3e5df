"""A card of Disk of Doom is a row of a table, whose key and effect name things elsewhere."""

import ast
from collections.abc import Iterator

from paydirt.check.project import Project
from paydirt.check.references import missing_picture, missing_words

_TABLE = "lib/disk_of_doom/cards.py"
_EFFECTS = "lib/disk_of_doom/effects.py"


def incomplete_cards(project: Project) -> Iterator[str]:
    modules = {module.path: module for module in project.modules}
    if not {_TABLE, _EFFECTS} <= modules.keys():
        return
    table = modules[_TABLE]
    effects = {node.name for node in modules[_EFFECTS].nodes if isinstance(node, ast.FunctionDef)}
    for row in table.nodes:
        match row:
            case ast.Call(ast.Name("Card"), [ast.Constant(str(key))], keywords):
                faults = [missing_words(project, "disk_of_doom/cards/cards", key)]
                for keyword in keywords:
                    if keyword.arg == "effect":
                        faults.append(missing_picture(project, f"disk_of_doom/cards/{key}"))
                        if (effect := table.value_of(keyword.value)) not in effects:
                            faults.append(f"{_EFFECTS} has no effect {effect}")
                for fault in filter(None, faults):
                    yield f"{fault}; the card {key} at {_TABLE}:{row.lineno} needs it"
