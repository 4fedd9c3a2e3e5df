import random
from pathlib import Path

import pytest

from disk_of_doom.game import Game
from disk_of_doom.position import PERSON
from paydirt.errors import UserError
from paydirt.games import disk_of_doom as command
from paydirt.records.disk_of_doom import drawing, record_text, replay, summary
from paydirt.records.statements import parse_statements

OPENING = """game disk-of-doom
rules 2
players 2
seed 7
stack a1 ring trash copper
events sunny-day coffee pocket-change

scan
dig
move right
end

dig-by-hand
end

sell ring
buy spade
"""


def play(text):
    return replay(parse_statements(text, "game.txt"))


def test_the_summary():
    result = summary(play(OPENING))
    assert {key: result[key] for key in ("over", "winners", "ending", "turn", "ap", "soil")} == {
        "over": False,
        "winners": [],
        "ending": None,
        "turn": 1,
        "ap": 2,
        "soil": 97,
    }
    assert result["players"][0] == {
        "vp": 0,
        "cash": 24,
        "square": "b1",
        "shovel": 10,
        "detector": 7,
        "treasures": [],
        "trash": 0,
        "equipment": ["beginners-detector", "spade"],
        "cards": 0,
    }


def test_the_drawing_shows_what_the_seat_on_turn_knows():
    text = "game disk-of-doom\nsoil none\nstack a1 ring gold\nevents lift coffee\nscan\n"
    lines = drawing(play(text)).splitlines()
    assert lines[0] == "Round 1: seat 1 to play, 1 AP (7 VP win)"
    assert lines[3].split() == ["1", "r?", "1", "-", "-", "-", "-"]
    assert "  kept cards: lift" in lines
    next_turn = drawing(play(text + "end"))
    assert "r?" not in next_turn and "lift" not in next_turn


def test_case_spacing_commas_and_comments_make_no_difference():
    untidy = "".join(
        f"\t{line.upper().replace(' ', ' , ')}  # x\r\n" for line in OPENING.splitlines()
    )
    assert play(untidy).to_bytes() == play(OPENING).to_bytes()


def test_set_up_lines_may_come_in_any_order():
    lines = ["players 3", "seed 2", "soil none", "stack a1 ring", "events lift"]
    games = [play("\n".join(["game disk-of-doom", *order])) for order in (lines, lines[::-1])]
    assert games[0].to_bytes() == games[1].to_bytes()


def test_a_record_is_written_back_with_its_set_up():
    assert record_text(play(OPENING)) == OPENING


@pytest.mark.parametrize("seed", range(6))
def test_random_games_survive_being_written_and_read(seed):
    game, chance = Game(seed, [PERSON] * (2 + seed % 3), 0), random.Random(seed)
    while not game.over:
        game.apply(chance.choice(game.legal_moves()))
    assert play(record_text(game)).to_bytes() == game.to_bytes()


def test_a_record_from_release_2_ends_as_it_did_there():
    game = play(Path(__file__).with_name("disk-of-doom-release-2.txt").read_text())
    players = summary(game)["players"]
    assert [(player["vp"], player["cash"], player["square"]) for player in players] == [
        (5, 0, "c3"),
        (5, 0, "d2"),
        (6, 2, "a3"),
    ]
    assert summary(game)["winners"] == [3]


def test_a_record_that_may_be_from_release_1_is_said_to_be():
    unnamed = "game disk-of-doom\nplayers 2\nseed 7\nscan\n"
    assert "names no rules" in command.drawing(play(unnamed))
    assert command.summary(play(unnamed))["rules"] is None
    with pytest.raises(UserError, match="no such treasure. This record names no rules"):
        play(unnamed.replace("scan", "sell gold"))
    named = play(record_text(play(unnamed)))
    assert "names no rules" not in command.drawing(named) and command.summary(named)["rules"] == 2


def test_a_very_long_record_is_written_again_as_its_position():
    game = play("game disk-of-doom\nevents" + " coffee" * 2000 + "\nend" * 1999)
    assert summary(game)["players"][1]["cards"] == 1000
    assert drawing(play(record_text(game))) == drawing(game)


@pytest.mark.parametrize("seed", range(6))
def test_a_position_written_without_its_moves_looks_the_same_from_every_seat(seed):
    game, chance = Game(seed, [PERSON] * (2 + seed % 3), 0), random.Random(seed)
    for _ in range(120):
        game.apply(chance.choice(game.legal_moves()))
    game.moves_lost = True
    twin = play(record_text(game))
    assert summary(twin) == summary(game) and twin.pile[-len(game.pile) :] == game.pile
    for seat in range(len(game.players)):
        game.turn = twin.turn = seat
        assert drawing(twin) == drawing(game)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("players 5", "2: players must be a number from 2 to 4"),
        ("players", "2: players is written like this"),
        ("players 2;players 3", "3: players is already given, on line 2"),
        ("rules 1", "2: this game was dealt by rules 1, and these are rules 2; replay it with rel"),
        (
            "rules 3",
            "2: this game was dealt by rules 3, and these are rules 2; replay it with a new",
        ),
        ("field 11 seat 1", "2: the field must be a number from 1 to 10"),
        ("field 1 seat 3", "2: the seat must be a number from 1 to 2"),
        ("field 1 chair 1", "2: field is written like this"),
        ("field 3 seat 1;players 2", "3: players must be a number from 3 to 3"),
        ("seed -1", "2: the seed must be a number"),
        ("seed 1073741824", "2: the seed must be a number"),
        ("soil all", "2: 'all' is not a kind of soil"),
        ("stack f1 gold", "2: 'f1' is not a square"),
        ("stack a1 diamond", "2: 'diamond' is not a tile"),
        ("stack a1 gold gold gold gold gold", "2: a stack holds at most 4 tiles"),
        ("events spade", "2: 'spade' is not a card in the event pile"),
        ("events" + " lift" * 2001, "2: a record may add at most 2000 events"),
        ("cash 3 5", "2: the seat must be a number from 1 to 2"),
        ("pawn 1", "2: pawn is written like this: pawn 1 c3"),
        ("has 1 downpour", "2: 'downpour' is not a thing to have"),
        ("has 2 disk disk disk", "2: with all that, seat 2 has already won"),
        ("counters 1 9 0", "2: counters must be a number from 0 to 8"),
        ("stack a1 gold;seen 1 a1 2", "3: a depth must be a number from 1 to 1"),
        ("turn 1 round 2 ap 1 shop shut", "2: 'shut' is not a state of the shop"),
        ("end;seed 3", "3: set-up lines must come before"),
        ("jump", "2: unknown word 'jump'"),
        ("game disk-of-doom", "2: unknown word 'game'"),
        ("move", "2: move is written like this: move right"),
        ("move north", "2: 'north' is not a direction"),
        ("dig 2", "2: dig is written like this: dig"),
        ("sell trash", "2: 'trash' is not a treasure"),
        ("buy coffee", "2: 'coffee' is not a card in the shop"),
        ("repair shovel 0", "2: the number of counters must be"),
        ("play", "2: play is written like this"),
        ("play downpour", "2: 'downpour' is not a kept card"),
        ("play call-of-the-disk 2 disk", "2: 'disk' is not a coin or ring"),
        ("seat 2", "2: seat is written like this"),
        ("seat 3 play recycling", "2: the seat must be a number from 1 to 2"),
        (
            "events lift;;# note;buy thermos",
            "5: buy thermos: seat 1 has too little cash ($11 left)",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_is_refused_with_its_number_and_the_reason(lines, message):
    with pytest.raises(UserError) as refused:
        play("game disk-of-doom\n" + lines.replace(";", "\n"))
    assert str(refused.value).startswith("game.txt:" + message)
