import pytest

from pilots.saves import scatter

# The real store and preparation, with no screen to draw, so that thousands of power-ons are quick.
_STORE_ALONE = b"""
import time
from supervisor import reload
from handheld import drive, new_file

class App:
    def __init__(self):
        self.saves = drive.open_saves(self)

    busy = property(lambda self: self.saves.is_pending)

    def is_safe_to_write(self):
        return True

    def run(self):
        self.saves.update(10, True)
        time.sleep(0.01)

app = App()
if app.saves.trouble == drive.UNPREPARED:
    new_file.replace_file(app.saves, "")
    reload()
app.run()
"""


@pytest.fixture
def installed(make_simulator):
    """Makes switched-off handhelds whose drive has `holes`, and a `save` copied on into them."""

    def make(holes=(), save=None, make_machine=make_simulator, **options):
        machine = make_machine(**options)
        machine.shortest_sleep_ms = 100
        scatter(machine, holes, save)
        return machine

    return make


@pytest.fixture
def store_alone(installed):
    def make(*arguments, **options):
        machine = installed(*arguments, **options)
        machine.hardware.drive.put("code.py", _STORE_ALONE)
        return machine

    return make
