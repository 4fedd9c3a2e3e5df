import pygame
import pytest

from paydirt.play.speaker import Speaker


def test_a_note_takes_over_its_voice_and_sounds_until_the_power_goes(simulator, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    simulator.wait(1000)
    notes = simulator.hardware.notes
    speaker = Speaker()
    speaker.play(notes)
    for voice, note in {note.voice: note for note in notes}.items():
        seconds = pygame.Channel(voice).get_sound().get_length()
        assert seconds == pytest.approx(note.seconds, abs=0.024)
    speaker.cut()
    assert not pygame.mixer.get_busy()
    pygame.mixer.quit()
