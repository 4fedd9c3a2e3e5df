"""The tunes and the code agree, and the music is whole."""

import ast
from functools import cache

import pytest

from paydirt import GAME_ROOT
from paydirt.assets.tunes import MUSIC_FOLDER, convert_tune, is_tune, name_of, read_tune
from paydirt.check.project import Project
from paydirt.check.references import tunes_asked_for
from paydirt.contents import source_files

FILES = source_files(GAME_ROOT / "examples/pig")
PATHS = {name_of(path): path for path in FILES if is_tune(path)}
CREW = "petey diana larry dottie flo maggie rocky".split()


@cache
def project():
    return Project(FILES)


def motifs():
    """Of every sidekick, and of every computer player that can sit down."""
    books = project().books
    kinds = books["disk_of_doom/cast"]["names"]
    rivals = [kinds[kind] for kind in ("easy", "normal", "hard")]
    rivals += [row["rivals"] for row in books["disk_of_doom/fields"].values() if "rivals" in row]
    names = {"disk_of_doom/rivals/" + name for name in " ".join(rivals).lower().split()}
    return names | {"eureka/crew/" + name for name in CREW}


def tabled(module):
    """The names in its constants called FANFARES, which are played by number."""
    for node in module.tree.body:
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]).endswith("FANFARES"):
            yield from ast.literal_eval(node.value)


def test_every_name_played_is_a_tune_and_every_tune_is_played():
    played = set()
    for module in project().modules:
        played.update(tabled(module))
        for node in module.nodes:
            played.update(name for _, name in tunes_asked_for(module, node))
            if isinstance(node, ast.Constant) and str(node.value).endswith(("/crew/", "/rivals/")):
                played.update(name for name in motifs() if name.startswith(node.value))
    assert played == set(PATHS)


def test_no_two_tunes_are_alike():
    assert len({convert_tune(path, FILES[path]) for path in PATHS.values()}) == len(PATHS)


@pytest.mark.parametrize("path", [path for path in PATHS.values() if path.startswith(MUSIC_FOLDER)])
def test_music_has_three_voices_and_goes_half_a_minute_without_repeating(path):
    notes, ms = read_tune(path, FILES[path])
    pitches = [note.pitch for note in notes]
    assert ms >= 30_000 and {note.voice for note in notes} == {0, 1, 2}
    assert all(pitches != pitches[at:] + pitches[:at] for at in range(1, len(pitches)))
