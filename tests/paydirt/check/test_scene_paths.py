import pytest

from paydirt import GAME_ROOT
from paydirt.check.project import Project
from paydirt.check.scene_paths import wrong_scene_paths

KIT = b"""
from handheld.scene import Scene
class Plain(Scene): pass
class Score(Scene):
    def __init__(self, app, points, is_best=False): pass
"""


@pytest.mark.parametrize(
    ("template", "right", "wrong", "cause"),
    [
        ("play_scene = 'kit.screens.{}'", "Plain", "Plane", "no scene kit.screens.Plane"),
        ("stage.open('kit.{}.Plain')", "screens", "screen", "no scene kit.screen.Plain"),
        ("stage.open('kit.screens.Plain'{})", "", ", 1", "number of arguments"),
        ("stage.switch('kit.screens.Score'{})", ", 1", "", "number of arguments"),
        ("_S = const('kit.screens.Score'); s.go_to(_S, {})", "1, 2", "1, 2, 3", "number of"),
    ],
)
def test_a_wrong_one_is_named_by_file_and_line(template, right, wrong, cause):
    def faults(choice):
        files = {
            "lib/handheld/scene.py": (GAME_ROOT / "lib/handheld/scene.py").read_bytes(),
            "lib/kit/screens.py": KIT,
            "lib/kit/user.py": b"\n" + template.format(choice).encode(),
        }
        return list(wrong_scene_paths(Project(files)))

    assert faults(right) == []
    [fault] = faults(wrong)
    assert fault.startswith("lib/kit/user.py:2: ") and cause in fault
