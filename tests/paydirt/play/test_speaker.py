from array import array
from itertools import pairwise

import pygame
import pytest

from paydirt.play.speaker import SAMPLE_RATE, Speaker, samples
from paydirt.standins.hardware import Note

ENVELOPE = (0.005, 0.1, 0.03, 1.0, 0.5)


@pytest.mark.parametrize(("number", "hertz"), [(69, 440), (93, 1760)])
def test_a_note_is_in_tune_and_follows_its_envelope(number, hertz):
    second = array("h", samples(number, ENVELOPE, None))[:SAMPLE_RATE]
    assert sum(a < 0 < b for a, b in pairwise(second)) == pytest.approx(hertz, abs=2)
    assert second[0] == 0 and max(second[-999:]) == pytest.approx(max(second) / 2, rel=0.02)


def test_a_note_sounds_until_the_power_goes(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speaker = Speaker()
    speaker.play([Note(0, True, 69, ENVELOPE, None)])
    assert pygame.mixer.get_busy()
    speaker.cut()
    assert not pygame.mixer.get_busy()
    pygame.mixer.quit()
