"""The list of the assets that the games need, which finds what the code names only as it runs.

It holds a picture's size, too, and a section's keys. Adding an asset needs no change to it.
"""

from collections.abc import Iterator

from paydirt.check.project import Project
from paydirt.check.references import misshapen, missing_picture, missing_tune, missing_words
from paydirt.contents import NEEDS_FILE

_HEADING = """\
# The pictures, words and tunes that the games need, so that a lost or misshapen one is noticed.
# After removing or resizing one on purpose, run `paydirt check --accept` to write this afresh.
"""
_REMEDY = "; if that is meant, run 'paydirt check --accept'"


def list_of_needs(project: Project) -> str:
    lines = [f"picture {name} {art.width}x{art.height}" for name, art in project.pictures.items()]
    lines += [f"words {section} = {' '.join(keys)}" for section, keys in project.sections.items()]
    lines += [f"tune {folder} {name}" for name, folder in project.tunes.items()]
    return _HEADING + "".join(f"{line.rstrip()}\n" for line in sorted(lines))


def unmet_needs(project: Project) -> Iterator[str]:
    for line in project.files.get(NEEDS_FILE, b"").decode(errors="replace").splitlines():
        kind, _, need = line.partition(" ")
        if kind == "picture":
            faults = [_fault_in_picture(project, *need.strip().rsplit(" ", 1))]
        elif kind == "words":
            section, _, keys = need.partition(" =")
            faults = [missing_words(project, section, key) for key in ["", *keys.split()]]
        elif kind == "tune":
            folder, _, name = need.strip().partition(" ")
            faults = [missing_tune(project, folder, name)]
        else:
            continue
        yield from (fault + _REMEDY for fault in faults if fault)


def _fault_in_picture(project: Project, name: str, size: str = "") -> str:
    """A sheet may gain sprites at its end."""
    width, _, height = size.partition("x")
    picture = project.pictures.get(name)
    if picture is None or not (width.isdecimal() and height.isdecimal()):
        return missing_picture(project, name)
    if picture.height != int(height) or picture.width < int(width):
        return misshapen(project, name, size)
    return ""
