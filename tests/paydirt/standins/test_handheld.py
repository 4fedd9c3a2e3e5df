import pytest

from paydirt.machine import DeviceError

CAUGHT = """
import traceback
def frame():
    try:
        1 // 0
    except Exception as error:
        traceback.print_exception(error)
app.frame = frame
"""
SAFE_MODE = b"""
import microcontroller, supervisor
if supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT:
    microcontroller.reset()
"""


def test_a_crash_stops_the_code_and_reaches_the_test(make_bare):
    machine = make_bare("app.frame = lambda: [][0]")
    with pytest.raises(DeviceError, match="IndexError"):
        machine.frame()
    assert machine.app is None


def test_an_error_that_the_code_catches_still_fails_unless_expected(make_bare):
    machine = make_bare(CAUGHT)
    with pytest.raises(DeviceError, match="ZeroDivisionError"):
        machine.frame()
    machine.expect_errors = True
    machine.frame()
    assert machine.hardware.serial.count("ZeroDivisionError") == 2


def test_never_coming_to_rest_is_an_error(make_bare):
    machine = make_bare("app.busy = True")
    machine.shortest_sleep_ms = 1000
    with pytest.raises(DeviceError, match="still busy"):
        machine.settle()


def test_boot_py_runs_first_and_alone_may_change_usb(make_bare):
    machine = make_bare(files={"boot.py": b"import usb_hid; usb_hid.disable(); print('boot', 1)"})
    assert machine.hardware.serial == "boot 1\n"
    with pytest.raises(RuntimeError):
        machine.execute("import usb_hid; usb_hid.disable()")


@pytest.mark.parametrize("files", [{}, {"safemode.py": SAFE_MODE}], ids=["bare", "safemode.py"])
def test_only_safemode_py_recovers_from_a_brown_out(make_bare, files):
    machine = make_bare(files=files)
    machine.brown_out()
    assert (machine.app is not None) == bool(files)


def test_a_module_is_loaded_afresh_once_unloaded_or_after_a_cut(make_bare):
    files = {"lib/kit/__init__.py": b"", "lib/kit/part.py": b"print('loaded')"}
    machine = make_bare("import sys, kit.part\nfrom kit import part", files=files)
    assert machine.hardware.serial.count("loaded") == 1
    machine.execute("del sys.modules['kit.part']; __import__('kit.part')")
    machine.power_cycle()
    machine.execute("from kit import part")
    assert machine.hardware.serial.count("loaded") == 3
