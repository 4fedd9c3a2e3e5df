from functools import cache
from pathlib import Path

import pytest

from paydirt.check.boards import faults_in_boards
from paydirt.cli import main
from paydirt.contents import game_files
from paydirt.errors import UserError
from paydirt.machine import Machine
from paydirt.machine.own_board import OwnBoard

FILES = cache(game_files)
HOME_MADE = """
import board
from busdisplay import BusDisplay
from fourwire import FourWire
from keypad import Keys

from handheld.board import Board
from handheld.keys import SELECT, START, A, B

class Driver(BusDisplay):
    def __init__(self, bus, **settings):
        super().__init__(bus, b"", **settings)

def connect():
    bus = FourWire(board.SPI(), command=board.D1, chip_select=board.D2, baudrate=8000000)
    display = Driver(bus, width=320, height=256, rotation=90, colstart=2)
    buttons = Keys((board.D3, board.D4, board.D5, board.D6), value_when_pressed=True)
    return Board(display, buttons, (START, A, SELECT, B), stick=(board.A1, board.A2))
"""
SHIFTED = """
import board
from handheld.board import Board, shift_register
from handheld.keys import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B

def connect():
    buttons = shift_register(board.P1, board.P2, board.P3, 8)
    return Board(board.DISPLAY, buttons, (UP, DOWN, LEFT, RIGHT, A, B, SELECT, START))
"""


def pictures(machine):
    machine.shortest_sleep_ms = 100
    machine.power_on()
    for key in "right left start down down up a b select b".split():
        machine.keys(key)
        yield machine.evaluate("type(app.scene).__name__"), machine.rgb()


@pytest.mark.parametrize("source", [HOME_MADE, SHIFTED], ids=["home-made", "shift register"])
def test_one_s_own_board_plays_as_ours_do(source):
    own = OwnBoard(Path("mine.py"), source.encode(), FILES())
    mine, ours = Machine(own.model, 1, own.files), Machine("sprig", 1, FILES())
    assert list(pictures(mine)) == list(pictures(ours))


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("board.D6", "board.D1", "mine.py:17: ValueError: D1 in use"),
        ("rotation=90", "rotate=90", "unexpected keyword argument 'rotate'"),
        ("rotation=90", "rotation=45", "90 degree"),
        ("height=256", "height=80", "mine.py: the screen is 320x80"),
        ("SELECT, B)", "SELECT, A)", "mine.py: no button is B"),
        ("SELECT, B)", "SELECT)", "mine.py: it has 4 buttons"),
        (", stick=(board.A1, board.A2)", "", "no button is RIGHT or DOWN or UP or LEFT"),
        ("return Board", "Board", "must return a Board"),
    ],
)
def test_a_file_that_cannot_work_is_refused(old, new, fault):
    with pytest.raises(UserError) as refusal:
        OwnBoard(Path("mine.py"), HOME_MADE.replace(old, new).encode(), FILES())
    assert fault in str(refusal.value)


def test_our_boards_pass_and_one_s_own_is_held_to_the_pins_of_its_namesake(tmp_path):
    file = tmp_path / "ugame22.py"
    file.write_text(SHIFTED.replace("board.P2, board.P3", "board.BUTTON_O, board.BUTTON_X"))
    assert list(faults_in_boards(FILES(), file)) == [f"{file}:7: the ugame22 has no board.P1"]


def test_play_takes_a_board_s_file(tmp_path):
    (tmp_path / "my deck.py").write_text(HOME_MADE)
    for name, board in (("mine.png", tmp_path / "my deck.py"), ("ours.png", "picosystem")):
        options = ["--board", board, "--keys", "right", "--screenshot", tmp_path / name]
        assert main(["play", "--headless", *map(str, options)]) == 0
    assert (tmp_path / "mine.png").read_bytes() == (tmp_path / "ours.png").read_bytes()
