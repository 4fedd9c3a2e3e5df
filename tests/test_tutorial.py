import re
import shutil

from paydirt import GAME_ROOT
from paydirt.check.project import Project
from paydirt.check.quick import quick_faults
from paydirt.contents import game_files, source_files
from pilots import choose, screen

TUTORIAL = (GAME_ROOT / "docs/makers/tinkering.md").read_text()


def follow_tutorial(clone):
    """Makes its edits in `clone`, which holds only what differs from the project."""
    steps = re.findall(r"```(diff|sh)\n(.*?)```", TUTORIAL, re.DOTALL)
    for kind, step in steps:
        if kind == "sh":
            folder = re.fullmatch(r"cp -R (\S+)/\. \.\n", step)[1]
            shutil.copytree(GAME_ROOT / folder, clone, dirs_exist_ok=True)
        else:
            name, old, new = re.fullmatch(r"--- (.*)\n-(.*)\n\+(.*)\n", step).groups()
            path = clone / name
            text = (path if path.exists() else GAME_ROOT / name).read_text()
            assert text.count(old) + text.count(new) == 1  # The reader may have made it already.
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text.replace(old, new))
    assert len(steps) == 4
    return game_files(overlay=clone)


def test_the_tutorial_s_game_passes_the_quick_checks(tmp_path):
    follow_tutorial(tmp_path)
    assert quick_faults(Project(source_files(tmp_path))) == []


def position(machine):
    return machine.evaluate("app.session.game.to_bytes()")


def test_the_tutorial_ends_in_a_third_game_that_is_saved_and_resumed(make_machine, tmp_path):
    machine = make_machine(files=follow_tutorial(tmp_path))
    machine.power_on()
    machine.keys("right right a a a a")
    before, picture = position(machine), machine.rgb()
    machine.power_cycle()
    machine.keys("a")
    assert (position(machine), machine.rgb()) == (before, picture)

    machine.keys("start")
    choose(machine, "Help")
    machine.keys("b start")
    choose(machine, "Restart")
    choose(machine, "Yes")
    assert position(machine) != before and screen(machine) == "Play"
    while not machine.evaluate("app.session.game.over"):
        machine.keys("b" if machine.evaluate("app.session.game.pot") else "a")
    scores = machine.evaluate("app.session.game.scores")
    assert 20 <= max(scores) < 26 and screen(machine) == "Result"
    machine.power_cycle()
    machine.keys("a")
    assert screen(machine) == "Result" and machine.evaluate("app.session.game.scores") == scores
    machine.keys("b")
    assert screen(machine) == "Home" and not machine.evaluate("app.saves.read('pig/game')")


def test_the_title_screen_shows_the_new_word_and_scrolls_to_the_new_game(simulator, says, tmp_path):
    for path, data in follow_tutorial(tmp_path).items():
        simulator.hardware.drive.put(path, data)
    simulator.power_cycle()
    simulator.keys("right left")
    simulator.app.stage.repaint()
    simulator.frame()
    assert "Pig" not in says(simulator)
    simulator.keys("right right right")
    assert "Pig Oink!" in says(simulator) and "Eureka!" not in says(simulator)
    simulator.keys("left left")
    assert "Eureka!" in says(simulator)


def test_the_page_on_writing_a_game_quotes_pig_as_it_is():
    page = (GAME_ROOT / "docs/makers/writing-a-game.md").read_text()
    pig = "".join(file.read_text() for file in GAME_ROOT.glob("examples/pig/lib/pig/*.py"))
    quotations = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert quotations and [code for code in quotations if code not in pig] == []
