"""Finds the pictures, words and tunes that the code asks for by name, and that are not there."""

import ast
from collections.abc import Iterator
from itertools import product
from string import Formatter

from handheld.layout import HEIGHT, WIDTH
from paydirt.assets.pictures import FOLDER as ART
from paydirt.assets.tunes import EFFECTS_FOLDER, MUSIC_FOLDER
from paydirt.check.project import Module, Node, Project, place_of

_CARD_SIZE = (70, 25)  # A game's picture on the title screen.
_TITLE_KEYS = {"title": ("name", "blurb"), "restart": ("title", "text")}


def called_name(call: ast.Call) -> str:
    return str(getattr(call.func, "attr", None) or getattr(call.func, "id", ""))


class Lookups:
    """Which section of words an expression stands for, where that can be read off the code."""

    def __init__(self, project: Project) -> None:
        self._shared: dict[str, str] = {}
        self._own = {module: self._variables_in(module) for module in project.modules}
        for variables in self._own.values():
            self._shared |= {name: at for name, at in variables.items() if name[0].isupper()}

    def _variables_in(self, module: Module) -> dict[str, str]:
        """Those that are given a section once, and nothing else anywhere in the file."""
        given: dict[ast.expr, str] = {}
        for node in module.nodes:
            match node:
                case ast.Assign(targets=[target], value=ast.Call() as call):
                    given[target] = _section_called_for(module, call)
        candidates = {ast.unparse(target) for target, section in given.items() if section}
        sections: dict[str, set[str]] = {name: set() for name in candidates}
        for node in module.nodes if candidates else ():
            match node:
                case ast.Name(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                    sections.get(ast.unparse(node), set()).add(given.get(node, ""))
                case ast.Subscript(value=changed, ctx=ast.Store()):
                    sections.get(ast.unparse(changed), set()).add("")
                case ast.FunctionDef(args=ast.arguments(args=parameters)):
                    for parameter in parameters:
                        sections.get(parameter.arg, set()).add("")
        return {name: found.pop() for name, found in sections.items() if len(found) == 1}

    def entries(self, module: Module, node: Node) -> list[tuple[str, str]]:
        """The section and key that `node` looks up: several, if it chooses among them."""
        match node:
            case ast.Subscript(value=ast.Call() as call, slice=key):
                section = _section_called_for(module, call)
            case ast.Subscript(value=ast.Name() | ast.Attribute() as variable, slice=key):
                name = ast.unparse(variable)
                section = self._own[module].get(name) or self._shared.get(name, "")
            case ast.Call(func=ast.Name(id="phrase"), args=[first, key]):
                return list(product(module.texts_of(first), module.texts_of(key)))
            case _:
                return []
        return [(section, each) for each in module.texts_of(key) if section]


def _section_called_for(module: Module, call: ast.Call) -> str:
    match call:
        case ast.Call(func=ast.Name(id="words"), args=[name]):
            section = module.value_of(name)
            return section if isinstance(section, str) else ""
    return ""


def missing_words(project: Project, section: str, key: str = "") -> str:
    """A fault, or "" if they are there."""
    if section not in project.sections:
        return f"{place_of(section)} is missing"
    if key and key not in project.sections[section]:
        return f"{place_of(section, key)} is missing"
    return ""


def missing_picture(project: Project, name: str) -> str:
    return "" if name in project.pictures else f"{ART}{name}.png is missing"


def missing_tune(project: Project, folder: str, name: str) -> str:
    return "" if project.tunes.get(name) == folder else f"{folder}{name}.mid is missing"


def tunes_asked_for(module: Module, node: Node) -> list[tuple[str, str]]:
    """The folder and name of each tune that `node` plays, or chooses as a scene's music."""
    match node:
        case ast.Call(func=called, args=[name, *_]) if called_name(node) == "play":
            is_sound = ast.unparse(called).endswith("sound.play")
            return [(EFFECTS_FOLDER, each) for each in module.texts_of(name) if is_sound]
        case ast.Assign(targets=[ast.Name(id="music") | ast.Attribute(attr="music")], value=name):
            return [(MUSIC_FOLDER, each) for each in module.texts_of(name) if each]
    return []


def misshapen(project: Project, name: str, needed: str) -> str:
    width, height = project.pictures[name].size
    file = next(path for path in project.files if path.rpartition(".")[0] == ART + name)
    return f"{file}: it is {width}x{height}, and needs to be {needed}"


def broken_references(project: Project) -> Iterator[str]:
    lookups = Lookups(project)
    for module in project.modules:
        for node in module.nodes:
            faults = [missing_words(project, *entry) for entry in lookups.entries(module, node)]
            faults += [missing_tune(project, *tune) for tune in tunes_asked_for(module, node)]
            if isinstance(node, ast.Call) and node.args:
                for name in module.texts_of(node.args[0]):
                    faults.append(_fault_in_call(project, module, node, name))
            for fault in filter(None, faults):
                yield f"{fault}; {module.path}:{node.lineno} needs it"
    yield from _faults_in_books(project)
    for game in project.games:
        yield from (f"{fault}; every game needs it" for fault in _faults_in_game(project, game))


def _fault_in_call(project: Project, module: Module, call: ast.Call, name: str) -> str:
    function = called_name(call)
    if function == "words" or (function == "ask" and "/" in name):
        return missing_words(project, name)
    is_painted = ast.unparse(call.func).endswith(("canvas.backdrop", "canvas.picture"))
    if not (is_painted or function in ("Sheet", "load_picture", "strips")):
        return ""
    if name not in project.pictures:
        return missing_picture(project, name)
    picture = project.pictures[name]
    if function == "backdrop" and picture.size != (WIDTH, HEIGHT):
        return misshapen(project, name, f"{WIDTH}x{HEIGHT}")
    cell = module.value_of(call.args[-1])
    if function == "Sheet" and isinstance(cell, int) and cell > 0 and picture.width % cell:
        return misshapen(project, name, f"one row of sprites, each {cell} wide")
    return ""


def _faults_in_game(project: Project, game: str) -> Iterator[str]:
    faults = [
        missing_words(project, f"{game}/{section}", key)
        for section, keys in _TITLE_KEYS.items()
        for key in keys
    ]
    if f"{game}/help" not in project.books:
        faults.append(f"assets/text/{game}/help.txt is missing")
    if f"lib/{game}/session.py" not in project.files:
        faults.append(f"lib/{game}/session.py is missing")
    card = f"cards/{game}"
    faults.append(missing_picture(project, card))
    if card in project.pictures and any(map(int.__gt__, project.pictures[card].size, _CARD_SIZE)):
        faults.append(misshapen(project, card, "{}x{}".format(*_CARD_SIZE)))
    return filter(None, faults)


def _faults_in_books(project: Project) -> Iterator[str]:
    """Words name pictures, and fields that the code is to fill in."""
    spoken = {
        node.value
        for module in project.modules
        for node in module.nodes
        if isinstance(node, ast.Constant)
    }
    for section, entries in project.sections.items():
        for key, words in entries.items():
            fields = {field for _, field, _, _ in Formatter().parse(words) if field is not None}
            for field in sorted(fields):
                name = field.partition(".")[0].partition("[")[0]
                if name.isidentifier() and name not in project.defined_names and name not in spoken:
                    yield f"{place_of(section, key)}: no code fills in {{{name}}}"
            if key in ("face", "picture") and "text" in entries and not fields:
                if fault := missing_picture(project, f"faces/{words}" if key == "face" else words):
                    yield f"{fault}; {place_of(section, key)} needs it"
