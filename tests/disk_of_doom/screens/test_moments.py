"""Finds, cards and points are seen, for long enough, and a press moves on."""

import pytest

from disk_of_doom.position import EASY, HARD, PERSON
from pilots import plant
from pilots.disk_of_doom import game_on, position, resume

SPENT = "move right; move right"


def watch(machine, key, probe):
    """Each value that `probe` takes after a press, with how many milliseconds it lasts."""
    machine.shortest_sleep_ms = 10
    machine.tap(key)
    lasts = {}
    while machine.busy:
        value, start = probe(), machine.hardware.ms
        machine.frame()
        lasts[value] = lasts.get(value, 0) + machine.hardware.ms - start
    return lasts


def as_a_player(simulator, lines):
    game = position(lines, (PERSON, EASY))
    game.players[0].profile = 5
    plant(simulator, {"players": b"0\n0 player1 Ada", "disk_of_doom/seats": bytes([5, 1, 4, 4])})
    resume(simulator, game)


def test_a_find_is_shown_large_only_while_it_is_new_to_the_album(simulator, says):
    times = []
    for _ in range(2):
        as_a_player(simulator, "stack a1 gold; events coffee")
        times.append(watch(simulator, "a", lambda: "New find!" in says(simulator)).get(True, 0))
    assert times[0] > 2000 and times[1] == 0


@pytest.mark.parametrize("tile", ["gold", "bomb"])
def test_a_press_skips_a_moment_and_leaves_the_same_picture(make_simulator, tile):
    ends = []
    for is_skipped in (False, True):
        machine = make_simulator()
        machine.power_on()
        machine.settle()
        machine.shortest_sleep_ms = 50
        as_a_player(machine, f"pawn 1 a3; stack a3 {tile}; events coffee")
        machine.tap("a")
        machine.wait(700)
        assert machine.app.stage.animation
        if is_skipped:
            machine.tap("left")  # Off the field, so it only skips.
            assert not machine.app.stage.animation
        machine.settle()
        ends.append(bytes(machine.rgb()))
    assert ends[0] == ends[1]


def test_an_event_is_laid_on_the_field_as_its_card_but_not_a_rivals_secret_one(simulator):
    def on_the_field():
        return " ".join(
            box[4] for box in simulator.app.canvas.texts if box[0] < 100 and 20 < box[1] < 95
        )

    lines = f"cash 2 0; events coffee recycling sunny-day; {SPENT}"
    resume(simulator, position(lines, (PERSON, EASY)))
    lasts = watch(simulator, "a", on_the_field)
    assert lasts["Sunny Day"] > 700 and "Recycling" not in lasts


def test_a_rivals_find_stays_to_be_read_and_a_press_moves_on(simulator, says):
    lines = f"cash 2 0; stack e5 gold; seen 2 e5 1; events coffee stony-ground coffee; {SPENT}"
    game = position(lines, (PERSON, HARD))
    resume(simulator, game)
    assert watch(simulator, "a", lambda: "+1 VP" in says(simulator))[True] > 2000
    ending = game_on(simulator).to_bytes()
    resume(simulator, game)
    simulator.tap("a")
    while "+1 VP" not in says(simulator):
        simulator.frame()
    assert watch(simulator, "a", lambda: "+1 VP" in says(simulator))[True] < 1200
    assert game_on(simulator).to_bytes() == ending


@pytest.mark.parametrize(
    ("lines", "way"), [("stack a1 gold", 1), ("has 1 trash; stack a1 trash", -1)]
)
def test_a_point_travels_between_the_pawn_and_the_score_while_a_rival_looks_on(
    simulator, lines, way
):
    def sprites():
        extra = list(simulator.app.canvas.sprites)[3:]  # After the pointer and two pawns.
        return tuple((sprite.tile_width, sprite.x) for sprite in extra)

    resume(simulator, position(lines + "; events coffee", (PERSON, EASY)))
    seen = [sprite for frame in watch(simulator, "a", sprites) for sprite in frame]
    path = [x for width, x in seen if width == 11][::way]
    assert path == sorted(path) and len(path) > 5 and path[0] < 20 and path[-1] > 110
    assert (24, 134) in seen, "a face"


@pytest.mark.parametrize("count", [2, 4])
def test_a_crowd_of_pawns_hides_none_of_a_squares_marks(simulator, count):
    marks = []
    for others in ("", "".join(f"pawn {seat} c3; " for seat in range(2, count + 1))):
        lines = f"players {count}; pawn 1 c3; {others}stack c3 ring trash gold; seen 1 c3 1 2 3"
        resume(simulator, position(lines, (PERSON, EASY, EASY, EASY)))
        marks.append(simulator.picture().crop((57, 50, 68, 67)).tobytes())
    assert marks[0] == marks[1]


def test_a_repaint_does_not_fly_the_part_in_again(simulator):
    as_a_player(simulator, "stack a1 disk; events coffee")
    simulator.keys("a")
    assert type(simulator.app.scene).__name__ == "Alert"
    landed = simulator.picture()
    simulator.app.stage.repaint()
    simulator.frame()
    assert simulator.picture() == landed
