import pytest

from bench import figures
from bench.scenes import SCENES


@pytest.mark.usefixtures("make_wasm")
@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.__name__)
def test_memory_garbage_and_pixels_are_within_budget(scene):
    assert figures.over_budget(figures.of_scene(figures.play(scene, seed=1))) == {}
