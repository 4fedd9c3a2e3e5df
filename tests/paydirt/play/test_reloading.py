"""Saving a file reloads the window, in a copy of the project."""

import shutil
import time

import pygame
import pytest

from handheld.colours import RED
from paydirt import GAME_ROOT, contents
from paydirt.cli import main
from paydirt.machine import Machine
from paydirt.play import launch, reloading, view
from paydirt.play.brush import colour
from pilots import eureka, screen

PLAY = "lib/eureka/screens/play.py"


@pytest.fixture
def project(tmp_path, monkeypatch):
    for folder in ("lib", "assets"):
        shutil.copytree(GAME_ROOT / folder, tmp_path / folder)
    for name in contents.START_FILES:
        shutil.copy(GAME_ROOT / name, tmp_path)
    for module in (contents, reloading):
        monkeypatch.setattr(module, "GAME_ROOT", tmp_path)
    monkeypatch.setattr(reloading, "_LOOK_SECONDS", 0.2)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such sound card")
    yield tmp_path
    pygame.display.quit()


def test_each_edit_comes_back_to_the_game_or_shows_its_file_and_line(project, monkeypatch):
    machine, shown = Machine("pygamer", 1), []
    monkeypatch.setattr(launch, "Machine", lambda *arguments: machine)
    source = (project / PLAY).read_text()
    last_line = source.count("\n") + 1

    def edit(path, text):
        shown.clear()
        (project / path).write_text(text)
        yield from range(40)

    def has_red_panel():
        window = pygame.display.get_surface()
        return any(window.get_at((x, 184)) == colour(RED) for x in range(134))

    def story():
        machine.settle()
        eureka.open_map(machine)
        eureka.start_level(machine, 1)
        machine.keys("a a")
        game = eureka.game_on(machine).to_bytes()
        yield from edit(PLAY, source + "Play.edited = True\n")
        assert machine.app.scene.edited and eureka.game_on(machine).to_bytes() == game
        first = machine.app
        yield from edit(PLAY, source + "def (\n")
        assert shown[-1].startswith(f"{PLAY}:{last_line}: ") and machine.app is first
        yield from edit(PLAY, source + "missing\n")
        assert shown[-1].startswith(f"{PLAY}:{last_line}: NameError") and has_red_panel()
        yield from edit("assets/text/new.txt", "[page]\nno equals sign\n")
        assert shown[-1].startswith("assets/text/new.txt:2: ")
        (project / "assets/text/new.txt").unlink()
        yield from edit(PLAY, source)
        assert screen(machine) == "Play" and eureka.game_on(machine).to_bytes() == game
        assert not has_red_panel()
        pygame.event.post(pygame.Event(pygame.QUIT))
        yield

    steps, clock, paragraph = story(), [0.0], view.paragraph

    def sleep(seconds):
        clock[0] += 0.01
        next(steps)

    def note_paragraph(words, *style):
        shown.append(words)
        return paragraph(words, *style)

    monkeypatch.setattr(time, "sleep", sleep)
    monkeypatch.setattr(time, "monotonic", lambda: clock[0])
    monkeypatch.setattr(view, "paragraph", note_paragraph)
    with pytest.raises(SystemExit):  # As after any traceback.
        main(["play", "--seed", "1", "--scale", "2"])


def test_an_error_in_the_shared_code_also_names_the_game_s_own_line():
    traceback = """Traceback (most recent call last):
  File "CIRCUITPY/lib/pig/screens.py", line 12, in paint
  File "CIRCUITPY/lib/handheld/canvas.py", line 80, in fill
  File "/somewhere/standins/bitmaptools.py", line 9, in fill_region
ValueError: no box
"""
    expected = "lib/handheld/canvas.py:80: ValueError: no box\nCalled from lib/pig/screens.py:12"
    assert reloading.summary_of(traceback) == expected
