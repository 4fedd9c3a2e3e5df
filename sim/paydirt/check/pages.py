"""Shows words without waiting for play to reach them, and names the keys of any that misfit."""

import ast
import re
from collections.abc import Iterator
from itertools import product

from handheld.layout import LINE_BREAK, PARAGRAPH_BREAK
from paydirt.check.lettering import Misfit, WatchedMachine
from paydirt.check.project import Module, Project, place_of
from paydirt.check.references import Lookups, called_name

_FIELD = re.compile("{.*?}")
_BETWEEN_PARTS = re.compile(f"[|{LINE_BREAK}{PARAGRAPH_BREAK}]")
_MOST_KEYS_NAMED = 3
_CARD_TEXT_WIDTH = 72  # Inside the frame of a card on the title screen.


def misfits_on_cards(project: Project, machine: WatchedMachine) -> Iterator[str]:
    """The title screen shows two cards at a time, so play alone would never paint the rest."""
    for game in project.games:
        section = f"{game}/title"
        for key in ("name", "blurb"):
            words = project.sections.get(section, {}).get(key, "")
            if machine.app.canvas.text_width(words) > _CARD_TEXT_WIDTH:
                yield f'{place_of(section, key)}: "{words}" is wider than the game\'s card'


def misfits_in_pages(project: Project, machine: WatchedMachine) -> Iterator[str]:
    """Every dialog and page of help. `machine` is switched on, and at rest."""
    for section, page in project.sections.items():
        book, _, topic = section.rpartition("/")
        if book.endswith("/help") and book in project.books:
            machine.app.stage.open("handheld.screens.help.Help", book.removesuffix("/help"), topic)
        elif {"title", "text"} <= page.keys():
            machine.app.stage.ask({key: _filled_in(key, words) for key, words in page.items()})
        else:
            continue
        machine.frame()
        machine.app.stage.close()
        machine.settle()
        yield from (describe(project, misfit, section) for misfit in _taken(machine))


def _filled_in(key: str, words: str) -> str:
    return _FIELD.sub("petey" if key == "face" else "999", words)


def _taken(machine: WatchedMachine) -> list[Misfit]:
    misfits = list(machine.misfits)
    machine.misfits.clear()
    return misfits


def misfits_in_hints(project: Project, machine: WatchedMachine) -> Iterator[str]:
    """The buttons' hints, as far as the code shows which of them stand together."""
    lookups, scene = Lookups(project), machine.app.scene
    for module in project.modules:
        for call in module.nodes:
            if isinstance(call, ast.Call) and called_name(call) == "show_hints":
                choices = [_hints_in(project, lookups, module, place) for place in call.args]
                for hints in product(*choices):
                    scene.paint_footer()
                    scene.show_hints(*hints)
                    for misfit in _taken(machine):
                        fault = describe(project, misfit, module.path.removeprefix("lib/"))
                        yield f"{fault}; seen at {module.path}:{call.lineno}"


def _hints_in(project: Project, lookups: Lookups, module: Module, node: ast.expr) -> list[str]:
    """Only a hint that is always there is sure to stand beside the others."""
    entries = lookups.entries(module, node)
    return [project.sections.get(section, {}).get(key, "") for section, key in entries] or [""]


def describe(project: Project, misfit: Misfit, near: str) -> str:
    """`near` is a section or a module, and is used to choose among keys with the same words."""
    one, other = misfit.words, misfit.neighbour
    if len(other) > len(one):  # The longer is the likelier to be at fault.
        one, other = other, one
    places = _places_of(project, one, near)
    shown = " ".join(one.split())
    subject = f'"{shown[:30]}..."' if len(shown) > 30 else f'"{shown}"'
    trouble = misfit.trouble
    if other:
        trouble += f' "{other}"' if other.isprintable() else " the next button's hint"
    return f"{' or '.join(places) or 'the screen'}: {subject} {trouble}"


def _places_of(project: Project, words: str, near: str) -> list[str]:
    found = [
        (section, key)
        for section, entries in project.sections.items()
        for key, written in entries.items()
        if _could_give(written, words)
    ]
    package = re.split("[./]", near)[0]
    for start in (near, package + "/", "handheld/", ""):
        if nearest := [entry for entry in found if entry[0].startswith(start)]:
            return [place_of(*entry) for entry in nearest[:_MOST_KEYS_NAMED]]
    return []


def _could_give(written: str, words: str) -> bool:
    """Whether `words` are that entry or one of its lines, with any fields filled in."""
    for part in (written, *_BETWEEN_PARTS.split(written)):
        fixed = _FIELD.split(part.strip())
        if all(piece in words for piece in fixed) and any(map(str.isalpha, "".join(fixed))):
            if re.fullmatch(".*".join(map(re.escape, fixed)), words.strip(), re.DOTALL):
                return True
    return False
