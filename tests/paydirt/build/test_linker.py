import sys

import pytest

from paydirt.build.linker import Linker
from paydirt.build.names import shorten_names
from paydirt.build.public_names import public_names
from paydirt.errors import UserError

PROJECT = {
    "lib/handheld/base.py": """
_SCALE = [2]
class Counter:
    def __init__(self, opening):
        self._total = opening
    def doubled(self, *, extra=0):
        return self._total * _SCALE[0] + extra
""",
    "lib/handheld/app.py": """
from handheld.base import Counter
_SCALE = [10]
class Tenfold(Counter):
    def __init__(self, b):
        super().__init__(b)
        self._bonus = b * _SCALE[0]
        self.label = b"_bonus 'doubled'"  # doubled
def run():
    counter = Tenfold(3)
    return counter.doubled(extra=counter._bonus), counter.label, [3].count(3)
""",
    "lib/dice/sums.py": "def add_up(faces):\n    return sum(faces)\n",
    "lib/dice/scene.py": """
from dice.sums import add_up as total
from handheld.base import Counter
""",
    "lib/dice/opener.py": 'from dice.scene import total\nPATH = "dice.scene.Counter"\n',
    "lib/moles/burrow.py": "def tunnel():\n    return 1\n",
}


def built(project):
    sources = {path: text.encode() for path, text in project.items()}
    linker = Linker(sources)
    public = public_names(sources, [b"run()"])
    return linker.join(shorten_names(sources, linker.groups().values(), public)), public, linker


def test_the_joined_and_shortened_code_does_what_the_source_does():
    joined, _, _ = built(PROJECT)
    names = {}
    exec(joined["lib/handheld/app.py"], names)
    assert names["run"]() == (36, b"_bonus 'doubled'", 1)
    assert b"_total" not in joined["lib/handheld/app.py"] and "handheld.base" not in sys.modules


def test_modules_join_their_one_user_unless_they_are_opened_by_name():
    joined, public, _ = built(PROJECT)
    assert set(joined) == set(PROJECT) - {"lib/handheld/base.py", "lib/dice/sums.py"}
    assert b"from handheld.app import Counter" in joined["lib/dice/scene.py"]
    assert f"total = {public['add_up']}".encode() in joined["lib/dice/scene.py"]


def test_packages_that_never_meet_share_short_names_and_outside_names_stay():
    _, public, _ = built(PROJECT)
    assert public["tunnel"] in (public["add_up"], public["PATH"])
    assert public["doubled"] not in (public["label"], public["tunnel"], public["add_up"])
    assert public["Tenfold"] in (public["doubled"], public["label"]), "a variable and an attribute"
    assert not public.keys() & {"run", "count", "Counter"}


def test_the_index_says_where_each_part_starts():
    joined, _, linker = built(PROJECT)
    index = linker.index({path: text.encode() for path, text in PROJECT.items()}).decode()
    assert "handheld.app 8: lib/handheld/app.py" in index
    assert joined["lib/handheld/app.py"].splitlines()[8 - 1 + 3].startswith(b"class ")


@pytest.mark.parametrize(
    ("addition", "complaint"),
    [
        ("def Counter(): pass", "both define Counter"),
        ("from handheld import base", "import names from a module"),
        ("Tenfold(1)._total", "private to another module"),
        ("Tenfold(1)._total = 0", "a base class also has _total"),
        ("f'{run}'", "f-string"),
    ],
)
def test_what_joining_or_shortening_would_break_is_refused(addition, complaint):
    with pytest.raises(UserError, match=complaint):
        built(PROJECT | {"lib/handheld/app.py": PROJECT["lib/handheld/app.py"] + addition + "\n"})
