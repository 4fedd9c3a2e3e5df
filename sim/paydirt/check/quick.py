"""The checks that only read the project, and so take no time. `build` and `flash` make them too."""

import re
from collections.abc import Iterable

from paydirt.check.cards import incomplete_cards
from paydirt.check.language import undefined_names, unportable
from paydirt.check.needs import unmet_needs
from paydirt.check.project import Project
from paydirt.check.references import broken_references
from paydirt.check.scene_paths import wrong_scene_paths
from paydirt.errors import UserError


def quick_faults(project: Project) -> list[str]:
    if project.unreadable:  # All that is in those files would seem to be missing.
        return project.unreadable
    code = [*unportable(project), *undefined_names(project), *wrong_scene_paths(project)]
    assets = [*incomplete_cards(project), *broken_references(project), *unmet_needs(project)]
    return sorted(set(code), key=_in_natural_order) + each_once(assets)


def refuse_faults(files: dict[str, bytes]) -> None:
    if faults := quick_faults(Project(files)):
        raise UserError("\n".join(faults))


def each_once(faults: Iterable[str]) -> list[str]:
    """What follows a semicolon only says how the fault came to light."""
    first: dict[str, str] = {}
    for fault in faults:
        first.setdefault(fault.partition("; ")[0], fault)
    return list(first.values())


def _in_natural_order(fault: str) -> list[int | str]:
    return [int(part) if part.isdecimal() else part for part in re.split("([0-9]+)", fault)]
