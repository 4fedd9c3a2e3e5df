"""The stand-ins offer no name that CircuitPython's published stubs lack."""

import re
from importlib.metadata import distribution

from paydirt.standins import audio, bitmaptools, buses, displayio, files, keypad, system
from paydirt.standins.models import MODELS

UNSTUBBED = ("gc", "os", "time")


def stub_text(module):
    return (
        distribution("circuitpython-stubs").locate_file(f"{module}-stubs/__init__.pyi").read_text()
    )


def public_names(module):
    for name, member in vars(module).items():
        yield name
        kind = member if isinstance(member, type) else type(member)
        if kind.__module__.startswith("paydirt") and name != "nvm":
            yield from dir(kind)


def unknown_names(module):
    known = set(re.findall(r"(?:def|class) (\w+)|(?m:^ *(\w+):)", stub_text(module.__name__)))
    known = {name for pair in known for name in pair}
    return {name for name in public_names(module) if name[0] != "_"} - known


def test_every_name_is_the_firmware_s():
    modules = system.modules(str) + buses.modules()
    modules += audio.modules(MODELS["pygamer"]) + audio.modules(MODELS["pico"])
    for standin in (bitmaptools, displayio, keypad, files):
        modules += standin.modules()
    modules = [module for module in modules if module.__name__ not in UNSTUBBED]
    assert {module.__name__: unknown_names(module) for module in modules} == {
        module.__name__: set() for module in modules
    }


def test_an_invented_name_is_noticed():
    assert unknown_names(type(keypad.modules()[0])("keypad", Event=1, Joystick=2)) == {"Joystick"}
