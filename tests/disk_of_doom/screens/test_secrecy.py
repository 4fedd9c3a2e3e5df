"""Nothing on the screen, and nothing to be heard, gives away what a seat may not know."""

import pytest

from disk_of_doom.cards import GOLD, RING, UNKNOWN
from disk_of_doom.game import Game
from disk_of_doom.position import EASY, HARD, ONLOOKER, PERSON
from pilots import disk_of_doom, screen
from pilots.disk_of_doom import game_on, pick, position, resume


def trace(machine, keys):
    """Everything that someone beside the player could see of the lights, or hear."""
    hardware = machine.hardware
    machine.wait(3000)
    hardware.notes = []
    start = hardware.ms
    lights, tunes, play = set(), [], machine.app.sound.play
    machine.app.sound.play = lambda name, *pitch: (tunes.append(name), play(name, *pitch))
    for key in keys.split():
        machine.tap(key)
        while machine.busy:
            machine.frame()
            lights.add(tuple(hardware.lights))
    return [(note.ms - start, note.hertz) for note in hardware.notes], lights, tunes


def scan_traces(simulator, grades, open_table=False):
    traces = []
    for tile in ("ring", "disk", "trash", "bomb", "empty"):
        game = position(f"stack a1 {tile}; events pocket-change", grades)
        game.open_table = open_table
        resume(simulator, game)
        simulator.keys("a" if screen(simulator) == "Cover" else "")
        traces.append(trace(simulator, "b"))
    return traces


def test_a_scan_sounds_and_lights_up_the_same_whatever_it_finds_if_it_is_secret(simulator):
    traces = scan_traces(simulator, (PERSON, PERSON))
    assert traces[0][0] and traces.count(traces[0]) == len(traces)


@pytest.mark.parametrize("rival", [EASY, PERSON])
def test_the_detector_tells_treasure_from_trash_when_nobody_could_overhear(simulator, rival):
    traces = scan_traces(simulator, (PERSON, rival), rival == PERSON)
    heard = [tunes[-1].rpartition("/")[2] for _, _, tunes in traces]
    assert heard == ["beep-treasure"] * 2 + ["beep-trash"] * 2 + ["scan"]


def test_an_open_table_shows_every_persons_scans_but_no_computers():
    game = position("players 3; stack a1 ring; stack e1 gold; scan; end; scan", (PERSON, HARD))
    game.open_table = True
    known = [[game.view(seat).tile(square) for square in (0, 4)] for seat in (0, 1, 2, ONLOOKER)]
    assert known == [[RING, UNKNOWN], [UNKNOWN, GOLD], [RING, UNKNOWN], [RING, UNKNOWN]]


@pytest.mark.parametrize(
    ("keys", "gap"), [("a", 250), ("a", 1500), ("select a b", 250), ("up", 250)]
)
def test_no_tapping_through_a_computers_turn_lifts_the_next_cover(simulator, keys, gap):
    resume(simulator, position("players 3; events coffee; move down; move up", (PERSON, HARD)))
    simulator.keys("a")
    simulator.tap("a")
    for key in keys.split() * (12_000 // gap // len(keys.split())):
        simulator.wait(gap)
        simulator.tap(key)
        assert simulator.app.session.view.seat == ONLOOKER
    simulator.settle()
    simulator.keys("up a")
    assert screen(simulator) == "Play" and simulator.app.session.view.seat == 2


@pytest.mark.parametrize("seed", range(3))
def test_redealing_what_a_seat_cannot_see_changes_no_pixel(simulator, redeal, seed):
    game = Game(seed, (PERSON,) * 3)
    for _ in range(30 + 7 * seed):
        game.apply(disk_of_doom.clever_move(game))

    def pictures(position, keys):
        resume(simulator, position)
        shown = [bytes(simulator.rgb())]
        for key in keys.split():
            simulator.keys(key)
            shown.append(bytes(simulator.rgb()))
        return shown

    seat = game.turn
    looking = "a select a b right a select left left left a b left a right down left up"
    mine = pictures(game, looking)
    assert mine == pictures(redeal(game, seat, seed), looking)
    assert mine[0] == pictures(redeal(game, ONLOOKER, seed), "")[0], "the cover is for everyone"


def test_what_a_seat_has_scanned_does_show_but_not_on_the_cover(simulator):
    shown = []
    for tile in ("ring", "trash"):
        resume(
            simulator, position(f"players 2; stack a1 {tile}; events sunny-day; scan; move down")
        )
        cover = bytes(simulator.rgb())
        simulator.keys("a")
        shown.append((cover, bytes(simulator.rgb())))
    assert shown[0][0] == shown[1][0] and shown[0][1] != shown[1][1]


def test_a_computers_turn_shows_nobodys_secrets_at_a_table_of_several(simulator):
    resume(simulator, Game(6, (PERSON, HARD, PERSON), 0))
    simulator.keys("a b select left")
    simulator.tap("a")
    while screen(simulator) != "Cover" and simulator.hardware.ms < 120_000:
        assert simulator.app.session.view.seat == ONLOOKER
        simulator.frame() if screen(simulator) == "Play" else simulator.keys("b")
    assert game_on(simulator).turn == 2


def test_a_scan_leaves_the_screen_the_moment_its_owner_ends_the_turn(simulator):
    shown = []
    for tile in ("ring", "trash"):
        game = position(
            f"players 3; stack a1 {tile}; events pocket-change downpour; scan; move down"
        )
        game.players[1].grade = EASY
        resume(simulator, game)
        simulator.keys("a")
        simulator.tap("a")
        shown.append(bytes(simulator.rgb()))
    assert shown[0] == shown[1]


def test_the_cover_has_the_scores_and_nothing_of_the_next_players_turn(simulator, says):
    shown = []
    for card in ("finders-reward", "coffee", "stony-ground"):
        resume(simulator, position(f"stack a1 gold; events sunny-day {card}; dig; end"))
        shown.append(bytes(simulator.rgb()))
    assert shown.count(shown[0]) == len(shown)
    assert "Guest 1 \x1c 1" in says(simulator) and "dug up Gold Coin at a1" in says(simulator)


@pytest.mark.parametrize("way", ["a start down down a", "select"])
def test_a_card_can_be_played_out_of_turn_between_covers(simulator, says, way):
    resume(simulator, position("stack a1 trash; events recycling pocket-change; dig; end"))
    simulator.keys(way + " a")
    assert screen(simulator) == "Cover" and simulator.app.session.view.seat == ONLOOKER
    simulator.keys("a a")
    assert screen(simulator) == "Pack", "the shop is not for someone out of turn"
    pick(simulator, "recycling")
    assert "Recycling!" in says(simulator) and simulator.app.session.view.seat == 0
    simulator.keys("a")
    assert screen(simulator) == "Cover" and simulator.app.session.view.seat == ONLOOKER
    after = game_on(simulator)
    assert after.players[0].trash == 0 and after.turn == 1 and "played Recycling" in says(simulator)
    simulator.keys("a")
    assert "Pocket Change!" in says(simulator)


def test_a_double_tap_after_cutting_in_lifts_no_cover(simulator):
    resume(simulator, position("has 2 trash recycling; events pocket-change"))
    simulator.keys("select a a")
    pick(simulator, "recycling")
    for _ in range(4):
        simulator.tap("a")
        simulator.wait(250)
    assert screen(simulator) == "Cover"


@pytest.mark.parametrize("cell", ["look", "old-map"])
def test_the_field_is_headed_by_whoever_has_cut_in(simulator, says, cell):
    resume(simulator, position("cash 2 37; has 2 old-map; events pocket-change"))
    simulator.keys("select a a")
    pick(simulator, cell)
    for keys in ("", "a") if cell == "old-map" else ("",):
        simulator.keys(keys)
        header = [box[4] for box in simulator.app.canvas.texts if box[1] < 9]
        assert header[0] == "Guest 2" and "$37" in header


def test_one_person_needs_no_cover_and_several_resume_on_it(simulator):
    resume(simulator, Game(1, (PERSON, EASY), 0))
    assert screen(simulator) == "Play"
    resume(simulator, Game(1, (PERSON, PERSON), 0))
    assert screen(simulator) == "Cover"
