"""Each file in lib/boards on its own simulated hardware."""

import re
from importlib.metadata import distribution

import pytest
from PIL import Image

from handheld.savefile import FILE_BYTES
from paydirt import GAME_ROOT
from paydirt.build import compile_game, for_small_drive
from paydirt.contents import board_path, game_files
from paydirt.harness import shipped_files
from paydirt.standins.hardware import KEYS
from paydirt.standins.models import MODELS

PRESSES = "right left start down up b a a"


def started(machine):
    machine.shortest_sleep_ms = 100
    machine.power_on()
    machine.settle()
    return machine


@pytest.fixture
def make_picosystem(make_simulator):
    return lambda size: make_simulator(MODELS["picosystem"]._replace(screen_size=size))


def test_every_board_s_file_is_simulated():
    paths = {path for path in game_files() if re.fullmatch(r"lib/boards/[^_].*", path)}
    assert paths == {board_path(model.board_id) for model in MODELS.values()}


@pytest.mark.parametrize("model", MODELS.values(), ids=lambda model: model.board_id)
def test_every_simulated_pin_is_in_the_firmware_s_published_list(model):
    published = distribution("circuitpython-stubs")
    text = published.locate_file(f"board_definitions/{model.board_id}/__init__.pyi").read_text()
    names = {entry.partition("=")[0] for entry in model.pins.split()}
    chip_pins = dict(re.findall(r"(?m)^(\w+): microcontroller.Pin +# (\w+)", text))
    assert names <= chip_pins.keys()
    assert all(chip_pins[a] == chip_pins[b] for a, b in re.findall(r"(\w+)=(\w+)", model.pins))


def test_every_key_and_note_is_the_same_on_every_board(make_machine):
    heard = {}
    for name in ("pybadge", "sprig", "pico", "pico2"):
        files = for_small_drive(game_files()) if name == "sprig" else None
        machine = started(make_machine(name, files=files))
        machine.keys(PRESSES)
        notes = [note.hertz for note in machine.hardware.notes]
        machine.execute("app.frame = lambda: None; keys = []")
        for key in KEYS:
            machine.hold(key)
            machine.wait(100)
            machine.execute("keys.append(app.controls.poll(100, False))")
            machine.release(key)
            machine.wait(100)
            machine.execute("app.controls.poll(100, False)")
        heard[name] = (bytes(machine.rgb()), notes, machine.evaluate("keys"))
    assert [name for name in heard if heard[name] != heard["pybadge"]] == []
    assert notes and len(set(machine.evaluate("keys")) - {0}) == len(KEYS)


@pytest.mark.parametrize(
    ("board", "line", "error"),
    [
        ("sprig", "import audioio", ImportError),
        ("sprig", "board.NEOPIXEL", AttributeError),
        ("sprig", "import busio; busio.SPI(board.GP18, board.GP19)", ValueError),
        ("pico", "board.DISPLAY", AttributeError),
        ("pico", "board.BUTTON_W", AttributeError),
        ("pico", "import analogio; analogio.AnalogIn(board.GP0)", ValueError),
        ("pico", "import microcontroller; microcontroller.nvm[4096]", IndexError),
    ],
)
def test_a_board_has_only_what_its_firmware_has(make_bare, board, line, error):
    machine = make_bare("import board, audiopwmio", board=board)
    with pytest.raises(error):
        machine.execute(line)


def test_a_pygamer_plays_in_both_ears(make_simulator):
    speaker = started(make_simulator()).hardware.speaker
    assert (speaker._pins, speaker._source._channels) == (["A0", "A1"], 2)


@pytest.mark.parametrize(("size", "zoom"), [((240, 240), 1), ((321, 260), 2), ((480, 135), 1)])
def test_a_larger_screen_shows_the_game_centred_and_nothing_beside_it(
    make_simulator, make_picosystem, size, zoom
):
    small, large = started(make_simulator()), started(make_picosystem(size))
    for machine in (small, large):
        machine.keys("right a")
        machine.execute(
            "app.canvas.badge[0] = 2; app.canvas.badge.x = 156; app.canvas.badge.y = -4"
        )
        machine.frame()
    expected = Image.new("RGB", size)
    game = small.picture().resize((160 * zoom, 128 * zoom), Image.Resampling.NEAREST)
    expected.paste(game, ((size[0] - game.width) // 2, (size[1] - game.height) // 2))
    assert large.whole_screen().tobytes() == expected.tobytes()
    assert large.rgb() == small.rgb()


def test_a_smaller_screen_is_refused(make_picosystem):
    with pytest.raises(Exception, match="the screen is 128x160; Paydirt needs 160x128"):
        make_picosystem((128, 160)).power_on()


def test_the_game_and_its_saves_fit_a_pico_s_drive_with_room_to_upgrade():
    """A new drive has 1,025,024 bytes free, in clusters of 512. The tutorial's Pig must fit too."""
    files = for_small_drive(compile_game(game_files(overlay=GAME_ROOT / "examples/pig")))
    assert set(files) >= {*shipped_files(), "lib/pig/rules.mpy"}
    clusters = [-(-len(data) // 512) for data in files.values()]
    names = len(files) * (3 * 32 + 64)  # In a folder, and in the installer's list.
    # Files are replaced in place, but a new save file is made beside the old one.
    assert 512 * sum(clusters) + names + 2 * FILE_BYTES < 1_025_024


def test_the_manual_s_wiring_and_example_are_the_real_ones():
    manual = (GAME_ROOT / "docs/makers/boards.md").read_text("utf-8")
    rows = dict(re.findall(r"(?m)^\| (.+?) \| (GP\d+) \|", manual))
    wiring = MODELS["pico"].wiring
    parts = [f"Screen {wire}" for wire in ("SCK", "SDA", "DC", "CS", "RESET", "LED")]
    parts += [f"{key.title()} button" for key in KEYS] + ["Buzzer"]
    assert " ".join(rows[part] for part in parts) == " ".join(
        wiring[part] for part in ("screen", "switches", "speaker")
    )
    assert (GAME_ROOT / board_path("pimoroni_picosystem")).read_text("utf-8") in manual
