import pytest

from disk_of_doom.cards import DISK_PART, TRASH, UNKNOWN
from disk_of_doom.deeds import DUG
from disk_of_doom.game import Game
from disk_of_doom.hints import hint
from disk_of_doom.position import EASY, HARD, NORMAL, PERSON, steps_between
from disk_of_doom.verbs import END_TURN, VERB_MASK
from paydirt.autoplay.disk_of_doom import PLAYERS, graded, play_game
from paydirt.contents import game_files
from paydirt.records.disk_of_doom.words import spelled

GRADES = [EASY, NORMAL, HARD]


@pytest.fixture
def turn_of(poor):
    """What a grade does with the rest of the turn on which a record stops."""

    def play(grade, lines):
        game = poor(lines)
        seat = game.turn
        game.players[seat].grade = grade
        moves = []
        while not game.over and END_TURN not in moves:
            moves.append(graded(game.view(seat)))
            game.apply(moves[-1])
        return [spelled(move) for move in moves]

    return play


@pytest.mark.parametrize("name", PLAYERS)
def test_neither_a_redeal_nor_a_resume_changes_a_move(redeal, name):
    grade, choose = PLAYERS[name]
    for count in (2, 3, 4):
        game = Game(count, [grade] * count)
        while not game.over:
            seat = game.turn
            move = choose(game.view(seat))
            assert choose(redeal(game, seat, len(game.moves)).view(seat)) == move
            game.apply(move)


@pytest.mark.parametrize("grade", GRADES)
def test_every_grade_digs_known_treasure_and_leaves_known_trash(turn_of, grade):
    for seed in range(10):
        setup = f"seed {seed}; events stony-ground"
        assert turn_of(grade, f"{setup}; stack a1 gold; scan")[0] == "dig"
        assert turn_of(grade, f"{setup}; stack a1 bomb trash; scan")[0].startswith("move")


@pytest.mark.parametrize("grade", GRADES)
def test_every_grade_waits_when_only_trash_is_left(turn_of, grade):
    assert turn_of(grade, "soil none; stack a1 trash; events lift; scan") == ["end"]


@pytest.mark.parametrize("grade", GRADES)
def test_every_grade_repairs_a_tool_that_it_needs(turn_of, grade):
    lines = f"stack a1 gold; events {'stony-ground ' * 7}; scan" + "; end" * 6
    assert turn_of(grade, lines)[:2] == ["repair shovel", "dig"]


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("counters", ["0 0", "0 3", "3 0"])
@pytest.mark.parametrize("trash", ["", "trash"])
def test_no_grade_sits_still_when_broke_with_worn_tools(turn_of, grade, counters, trash):
    lines = f"cash 1 0; counters 1 {counters}; has 1 gold gold {trash}; events park-warden"
    assert turn_of(grade, lines)[0] != "end"


ONE_SHORT = "has 1 gold gold gold gold gold gold"


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize(
    ("lines", "moves"),
    [
        (f"{ONE_SHORT} gold trash trash; cash 1 30", "buy rubbish-sack"),
        (f"{ONE_SHORT} gold trash trash recycling", "play recycling"),
        (f"{ONE_SHORT}; cash 1 30; stack a1 copper; seen 1 a1 1", "dig"),
        (f"{ONE_SHORT}; stack a1 copper; seen 1 a1 1; counters 1 8 0; cash 1 0", "dig-by-hand"),
        (f"{ONE_SHORT}; stack b1 copper; seen all b1 1; cash 1 30", "move right, dig"),
        (f"{ONE_SHORT} lift; stack e4 copper; seen all e4 1", "play lift e4, dig"),
        ("has 1 disk disk ring call-of-the-disk; has 2 disk", "play call-of-the-disk 2 ring"),
        ("has 1 disk disk; stack a1 disk; seen 1 a1 1; cash 1 30", "dig"),
        ("has 1 gold; soil none; stack a1 trash; seen 1 a1 1", "dig"),
    ],
)
def test_no_grade_misses_a_win(turn_of, grade, lines, moves):
    assert turn_of(grade, lines + "; events flat-battery") == moves.split(", ")


def test_hard_leaves_a_coin_to_keep_the_last_part_from_a_rival(turn_of):
    lines = "stack a1 gold; seen 1 a1 1; stack a3 trash disk; seen all a3 1 2; events flat-battery"
    assert turn_of(HARD, lines)[0] == "dig"
    assert turn_of(HARD, lines + "; has 2 disk disk")[:2] == ["move down"] * 2


def test_only_hard_reads_a_scan_that_a_rival_walked_away_from(turn_of):
    lines = (
        "soil none; stack e4 trash; stack c5 trash; events lift stony-ground;"
        "play lift e4; scan; move up; end"
    )
    assert turn_of(NORMAL, lines)[0] == "move up"
    assert turn_of(HARD, lines)[0] == "move left"


def test_hard_counts_tiles_and_digs_blind_once_the_trash_is_gone(table):
    game = table("stack a1 trash trash trash trash; events stony-ground; dig")
    game.players[0].grade = HARD
    assert spelled(graded(game.view(0))) == "scan"
    for place in range(4, 60):  # as if the rest of the trash had been dug in sight of all
        game.soil[place], game.heights[place // 4] = 0xF8 | 5, 0
    assert spelled(graded(Game.from_bytes(game.to_bytes()).view(0))) == "dig"


def test_hard_passes_a_nearer_coin_to_race_for_the_last_part(turn_of):
    lines = (
        "soil none; stack a1 disk disk; stack b1 gold; stack a4 disk;"
        "events farmers-tip coffee the-disk-hums; dig; dig; end; end"
    )
    assert turn_of(HARD, lines)[:2] == ["move down", "move down"]


def test_hard_sells_a_ring_to_buy_equipment(turn_of):
    moves = turn_of(HARD, "stack a1 ring; events collector lift lift; dig; end; end")
    assert moves[0] == "play collector ring"
    assert moves[1].startswith("buy")


def test_hard_finds_a_use_for_every_verb_and_kept_card():
    games = [play_game(["hard", "hard"], seed, 0) for seed in range(60)]
    verbs = {move & VERB_MASK for game in games for move in game.moves}
    assert verbs == {*range(10), *range(21, 28)}


def test_every_hint_is_legal_true_and_made_from_the_view_alone(redeal, poor):
    reasons = set()
    games = [Game(seed, [PERSON] * (2 + seed % 2)) for seed in range(25)]
    games.append(poor("soil none; stack a1 empty gold; seen 1 a1 1; events lift"))
    for seed, game in enumerate(games):
        while not game.over:
            view = game.view(game.turn)
            told = hint(view)
            if seed < 2:
                assert hint(redeal(game, view.seat, seed).view(view.seat)) == told
            stack = [view.tile(told.square, depth) for depth in range(view.heights[told.square])]
            player = game.players[view.seat]
            walk = steps_between(player.square, told.square)
            game.apply(told.move)
            reasons.add(told.reason)
            dug = [deed.card for deed, _ in game.log.news() if deed.kind == DUG]
            match told.reason:
                case "win":
                    assert view.seat in game.winners
                case "dig" | "clear":
                    assert dug == [told.card] and (told.card < TRASH) == (told.reason == "dig")
                case "gamble":
                    assert dug and stack[0] == UNKNOWN
                case "dig-down":
                    assert dug and told.card in stack[1:]
                case "fetch" | "explore":
                    assert told.card in stack and steps_between(player.square, told.square) < walk
                case "block":
                    assert DISK_PART in stack and 2 in [rival.parts() for rival in view.players]
                case "buy" | "sell":
                    assert player.owns(told.card) == (told.reason == "buy")
    assert len(reasons) == 15


PLAY_IT_OUT = """
from disk_of_doom.game import Game
from disk_of_doom.opponents import Opponent

game = Game(%d, [3, 2, 1, 3][:%d], 0)
while not game.over:
    move = Opponent(game.view(game.turn), game.players[game.turn].grade).choose()
    game.apply(move)
    if game.can_undo():
        game = Game.from_bytes(game.to_bytes())
        game.undo()
        game.apply(move)
save = game.to_bytes()
"""


def test_the_32_bit_interpreter_plays_the_same_games(make_wasm):
    pure = {
        path: source
        for path, source in game_files().items()
        if path.startswith(("lib/disk_of_doom/", "lib/tabletop/")) and "/screens/" not in path
    }
    machine = make_wasm(files=pure | {"code.py": b""})
    for seed, count in ((1, 2), (2**30 - 1, 3), (3, 4)):
        machine.execute(PLAY_IT_OUT % (seed, count))
        expected = play_game(["hard", "normal", "easy", "hard"][:count], seed, 0)
        assert machine.evaluate("save") == expected.to_bytes()
