"""Reads and checks a levels file. Every mistake is reported with its level and key."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from eureka.layers import FACES, LAYERS, SPACES
from eureka.levels import MOST_CHAPTERS, MOST_LEVELS
from eureka.mine import Mine
from eureka.setup import Setup
from paydirt.assets.text import drawable
from paydirt.errors import UserError
from paydirt.levels.document import read_document
from paydirt.levels.setups import (
    LAYER_NAMES,
    MARKS,
    POINT_ROWS,
    SetupBuilder,
    SetupError,
    sidekicks,
    whole_number,
)
from paydirt.records.statements import quoted

_LEVELS_PER_CHAPTER = MOST_LEVELS // MOST_CHAPTERS
_LONGEST_NAME = 20
_LONGEST_CHAPTER_NOTE = 160
_LONGEST_LEVEL_NOTE = 120
_MOST_MARKS = 2  # all that fits beside a layer on the screen
_HIGHEST_RESULT = 999
_MEDALS = ("bronze", "silver", "gold", "platinum")
_SIDEKICK_KEYS = ("larry", "diana", *MARKS, "flood")
#: The game's own names for sidekicks and layers, and other spellings, as `_known` folds them.
_ALIASES = {
    "larry-lantwin": "larry",
    "diana-mite": "diana",
    **dict.fromkeys(("dottie", "dottie-double"), "double"),
    **dict.fromkeys(("rocky", "rocky-rubble"), "rock"),
    **dict.fromkeys(("maggie", "maggie-pie"), "magpie"),
    **dict.fromkeys(("flo", "flo-waters"), "flood"),
    **dict.fromkeys(("3-of-a-kind", "three-of-a-kind", "3-kind"), "three-kind"),
    **dict.fromkeys(("4-of-a-kind", "four-of-a-kind", "4-kind"), "four-kind"),
    **{f"{face}s": name for face, name in enumerate(LAYER_NAMES[:FACES], start=1)},
}

Table = dict[str, object]


@dataclass(frozen=True)
class LevelEntry:
    name: str
    note: str
    targets: tuple[int, ...]
    setup: Setup


@dataclass(frozen=True)
class ChapterEntry:
    name: str
    note: str
    targets: tuple[int, ...]
    levels: tuple[LevelEntry, ...]


def read_chapters(path: Path, defaults: Setup) -> list[ChapterEntry]:
    """`defaults` is the set-up that supplies any points and dice that the file leaves out."""
    document = read_document(path)
    try:
        return _chapters(_table(document, ("points", "chapter")), defaults)
    except SetupError as error:
        raise UserError(f"{path}: {error}") from None


@contextmanager
def _within(place: str) -> Iterator[None]:
    try:
        yield
    except SetupError as error:
        raise SetupError(f"{place}: {error}") from None


def _chapters(document: Table, defaults: Setup) -> list[ChapterEntry]:
    builder = SetupBuilder(defaults)
    with _within("points"):
        for row, values in _table(document.get("points", {}), POINT_ROWS).items():
            with _within(row):
                builder.points(row, _listed(values))
    chapters: list[ChapterEntry] = []
    for entry in _sections(document.get("chapter"), "[[chapter]]", MOST_CHAPTERS):
        first_level = 1 + sum(len(chapter.levels) for chapter in chapters)
        chapters.append(_chapter(entry, len(chapters) + 1, first_level, builder.build()))
    return chapters


def _chapter(entry: object, number: int, first_level: int, plain: Setup) -> ChapterEntry:
    with _within(f"chapter {number}"):
        table = _table(entry, ("name", "note", "targets", "level"))
        entries = _sections(table.get("level"), "[[chapter.level]]", _LEVELS_PER_CHAPTER)
        name = _text(table, "name", _LONGEST_NAME) or f"Chapter {number}"
        note = _text(table, "note", _LONGEST_CHAPTER_NOTE)
        targets = _targets(table, _MEDALS, _HIGHEST_RESULT * len(entries))
    levels = tuple(_level(level, n, plain) for n, level in enumerate(entries, start=first_level))
    with _within(f"chapter {number}"):
        _check_reach(targets, sum(top_score(level.setup) for level in levels), "these levels")
    return ChapterEntry(name, note, targets, levels)


def _level(entry: object, number: int, plain: Setup) -> LevelEntry:
    with _within(f"level {number}"):
        table = _table(entry, ("name", "note", "targets", "dice", *_SIDEKICK_KEYS))
        builder = SetupBuilder(plain)
        if "dice" in table:
            with _within("dice"):
                builder.dice(table["dice"])
        for key in _SIDEKICK_KEYS:
            if key in table:
                with _within(key):
                    _add_sidekick(builder, key, table[key])
                    _check_layers(builder.build())
        if top_score(builder.build()) > _HIGHEST_RESULT:
            raise SetupError(f"points: a result could be over {_HIGHEST_RESULT}; use smaller ones")
        name = _text(table, "name", _LONGEST_NAME) or f"Level {number}"
        note = _text(table, "note", _LONGEST_LEVEL_NOTE)
        targets = _targets(table, _MEDALS[:-1], _HIGHEST_RESULT)
        _check_reach(targets, top_score(builder.build()), "this level")
        return LevelEntry(name, note, targets, builder.build())


def _check_reach(targets: Sequence[int], ceiling: int, what: str) -> None:
    for medal, target in zip(_MEDALS, targets, strict=False):
        if target > ceiling:
            raise SetupError(
                f"targets: {medal} at {target} is out of reach; {what} can pay at most {ceiling}"
            )


def _add_sidekick(builder: SetupBuilder, key: str, value: object) -> None:
    if key in MARKS:
        for name in _listed(value):
            builder.mark(LAYER_NAMES.index(_known(name, "layer", LAYER_NAMES)), key)
        return
    for name, number in _table(value, LAYER_NAMES, "layer").items():
        layer = LAYER_NAMES.index(name)
        with _within(name):
            if key == "larry":
                builder.larry(layer, number)
            elif key == "flood":
                builder.flood(layer, number)
            else:
                for space in _listed(number):
                    builder.diana(layer, space)


def _check_layers(setup: Setup) -> None:
    for layer, name in enumerate(LAYER_NAMES):
        if setup.is_hopeless(layer, 0):
            raise SetupError(f"the dice on {name} can never add up to {setup.larry[layer]}")
        if sum(piece != "diana" for piece, _ in sidekicks(setup, layer)) > _MOST_MARKS:
            raise SetupError(f"{name} has room for only {_MOST_MARKS} sidekicks besides Diana")


def top_score(setup: Setup) -> int:
    """No result can be higher: the most that each layer pays, and the highest bonus."""
    mine = Mine(setup)
    layers = 0
    for layer in range(LAYERS):
        unfilled = (mine.printed_points(layer, count) for count in range(SPACES[layer]))
        layers += max(mine.full_points(layer, 0), *unfilled)
    return layers + max(setup.bonus)


def _known(word: object, what: str, names: Sequence[str]) -> str:
    name = re.sub(r"[\s_\u2010-\u2015-]+", "-", str(word).strip().lower().rstrip("!"))
    name = _ALIASES.get(name, name)
    if name not in names:
        raise SetupError(f"unknown {what} {quoted(str(word))}; use one of: {', '.join(names)}")
    return name


def _table(value: object, keys: Sequence[str], what: str = "key") -> Table:
    if not isinstance(value, dict):
        raise SetupError(f"expected a table such as {{ {keys[-1]} = ... }}, not {value!r:.30}")
    table: Table = {}
    for key, item in value.items():
        name = _known(key, what, keys)
        if name in table:
            raise SetupError(f"{name} is given twice")
        table[name] = item
    return table


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _sections(value: object, heading: str, most: int) -> list[object]:
    if not isinstance(value, list) or not 1 <= len(value) <= most:
        raise SetupError(f"there must be from 1 to {most} sections headed {heading}")
    return value


def _text(table: Table, key: str, longest: int) -> str:
    value = table.get(key, "")
    if not isinstance(value, str):
        raise SetupError(f"{key}: put the text in quotes")
    try:
        text = " ".join(drawable(" ".join(value.split())).split())
    except ValueError as error:
        raise SetupError(f"{key}: {error}") from None
    if len(text) > longest:
        raise SetupError(f"{key}: {len(text)} characters, and only {longest} fit")
    return text


def _targets(table: Table, medals: Sequence[str], highest: int) -> tuple[int, ...]:
    with _within("targets"):
        values = _listed(table.get("targets", []))
        if len(values) != len(medals):
            raise SetupError(f"give a list of {len(medals)} numbers: [{', '.join(medals)}]")
        targets = tuple(whole_number(value, "a target", 1, highest) for value in values)
        if any(lower >= higher for lower, higher in pairwise(targets)):
            raise SetupError("each must be higher than the one before")
        return targets
