"""Computer players play Disk of Doom, each from its own seat's view, as on the handheld."""

import pickle
import statistics
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from disk_of_doom.cards import AT_SQUARE, CARDS, DISK_PARTS, POCKET_CHANGE, TRASH, UNKNOWN
from disk_of_doom.dealing import lengthen, twist
from disk_of_doom.game import Game, View
from disk_of_doom.opponents import Opponent
from disk_of_doom.position import (
    EASY,
    FEWEST_PLAYERS,
    HARD,
    MOST_PLAYERS,
    NORMAL,
    PERSON,
    SEEN_BY,
    Table,
)
from disk_of_doom.progress.results import is_starred
from disk_of_doom.rules import perform
from disk_of_doom.verbs import (
    BUY,
    DIG,
    DIG_BY_HAND,
    DRAW,
    END_TURN,
    SCAN,
    STEP,
    TARGET_SHIFT,
    VERB_MASK,
)
from paydirt.autoplay.baselines import blind, scanner
from paydirt.autoplay.folder import write_record
from paydirt.errors import UserError
from paydirt.records.disk_of_doom.fields import field_row
from paydirt.records.disk_of_doom.setup import SEEDS
from paydirt.records.disk_of_doom.words import spelled
from paydirt.records.disk_of_doom.writing import ENDINGS, record_text
from paydirt.records.statements import quoted


def graded(view: View) -> int:
    """The move of whichever grade sits in the view's seat."""
    return Opponent(view, view.players[view.seat].grade).choose()


#: What each player is seated as, and how it chooses a move.
PLAYERS = {
    "easy": (EASY, graded),
    "normal": (NORMAL, graded),
    "hard": (HARD, graded),
    "blind": (PERSON, blind),
    "scanner": (PERSON, scanner),
}


def play_game(
    players: Sequence[str],
    seed: int,
    first: int,
    tally: Counter[str] | None = None,
    arrange: Callable[[Game], None] | None = None,
) -> Game:
    """A whole game, with `players[first]` in the first seat. What happens is added to `tally`."""
    game = Game(seed, [PLAYERS[name][0] for name in players], first, begin=False)
    if arrange:
        arrange(game)
    game.begin()
    choosers = [PLAYERS[name][1] for name in _by_seat(game, players)]
    verbs: set[int] = set()  # of this turn
    while not game.over:
        view = game.view(game.turn)
        move = choosers[view.seat](view)
        verbs.add(move & VERB_MASK)
        if tally is None:
            game.apply(move)
        else:
            tally.update(_make_move(game, view, move, verbs))
        if move == END_TURN:
            verbs.clear()
    return game


def _make_move(game: Game, view: View, move: int, turn: set[int]) -> Iterator[str]:
    """Yields what there is to count in the move. `turn` has the verbs of the turn so far."""
    player = game.players[view.seat]
    parts, could_win = player.parts(), _could_win(view)
    is_threatened = any(p.parts() == DISK_PARTS - 1 for p in game.players if p is not player)
    if move == DRAW and _can_afford_equipment(view):
        yield "draws_over_equipment"
    is_idle = move == END_TURN and not turn & {STEP, SCAN} and _has_prospects(view)
    game.apply(move)
    if not game.over and could_win:
        yield "missed_wins"
    if not game.over and is_threatened and player.parts() > parts:
        yield "blocks"
    if move == END_TURN or game.over:
        yield "turns"
        if turn & {DIG, DIG_BY_HAND}:
            yield "digging_turns"
        elif is_idle and not game.over:
            yield "passed_turns"


def _can_afford_equipment(view: View) -> bool:
    return any(CARDS[move >> TARGET_SHIFT].price for move in view.ways_to(BUY))


def _could_win(view: View) -> bool:
    """Whether some move wins for sure. It asks the rules, in a game built from the view."""
    player = view.players[view.seat]
    if player.score() < view.goal - 1 and player.parts() < DISK_PARTS - 1:
        return False
    for verb in range(DIG, len(CARDS)):
        for move in view.ways_to(verb) if CARDS[verb].aim != AT_SQUARE else []:
            table = Table(len(view.players), 0)
            vars(table).update(pickle.loads(pickle.dumps(vars(view))))
            table.pile = [POCKET_CHANGE]
            for place, seen in enumerate(table.soil):
                if not seen & SEEN_BY << view.seat:
                    table.soil[place] |= TRASH
            perform(table, move)
            if view.seat in table.winners:
                return True
    return False


def _has_prospects(view: View) -> bool:
    tiles = [
        view.tile(n, depth) for n, height in enumerate(view.heights) for depth in range(height)
    ]
    return any(tile < TRASH or tile == UNKNOWN for tile in tiles)


def run_field(field: int, games: int, seed: int, records: Path | None = None) -> dict[str, Any]:
    """The normal opponent has the player's seat, and comes first among the players."""
    players = ["normal", *field_row(field)["grades"].split()]
    return run(players, games, seed, records, field=field)


def run(
    players: list[str],
    games: int,
    seed: int,
    records: Path | None = None,
    is_long: bool = False,
    field: int = 0,
) -> dict[str, Any]:
    """The games have the seeds `seed`, `seed` + 1 and so on. A shared win counts for each."""
    _check(players)
    row = field_row(field) if field else {}
    arrange = partial(twist, field=field, row=row) if field else lengthen if is_long else None
    count = len(players)
    wins, seat_wins, rounds = [0] * count, [0] * count, []
    endings = dict.fromkeys(ENDINGS[1:], 0)
    tally = Counter(turns=0, digging_turns=0, passed_turns=0, missed_wins=0, blocks=0)
    tally.update(draws_over_equipment=0, stars=0)
    purchases: Counter[str] = Counter()
    bought_in: Counter[str] = Counter()
    for number in tqdm(range(games), unit="game", disable=None, leave=False):
        game = play_game(players, (seed + number) % SEEDS, number, tally, arrange)
        tally["stars"] += bool(row) and is_starred(game, -game.first % count, row["feat"])
        for seat in game.winners:
            wins[(game.first + seat) % count] += 1
            seat_wins[seat] += 1
        rounds.append(game.round)
        endings[ENDINGS[game.ending]] += 1
        cards = [
            spelled(move).split()[-1] for move in game.moves if move & VERB_MASK in (BUY, DRAW)
        ]
        purchases.update(cards)
        bought_in.update(dict.fromkeys(cards, 1))
        if records is not None:
            seating = f"# By seat: {', '.join(_by_seat(game, players))}\n"
            write_record(records, "disk-of-doom", number, games, seating + record_text(game))
    rounds.sort()
    return {
        "players": players,
        "games": games,
        "seed": seed,
        "field": field or None,
        "long": is_long,
        "wins": wins,
        "seat_wins": seat_wins,
        "rounds": statistics.fmean(rounds),
        "rounds_p10": rounds[games // 10],
        "rounds_p90": rounds[games * 9 // 10],
        "endings": endings,
        "purchases": dict(purchases.most_common()),
        "bought_in": dict(bought_in.most_common()),
        **tally,
    }


def report(result: dict[str, Any]) -> str:
    games = result["games"]
    lines = [f"{games} games from seed {result['seed']}, seats rotating"]
    if field := result["field"]:
        stars = share(result["stars"], games)
        lines.append(f"Field {field}, {field_row(field)['name']}: the star is earned in {stars}")
    for name, wins in zip(result["players"], result["wins"], strict=True):
        lines.append(f"{name:8}{wins:7} wins, {share(wins, games)}")
    seats = ", ".join(f"{wins / games:.1%}" for wins in result["seat_wins"])
    endings = ", ".join(f"{how} {times / games:.1%}" for how, times in result["endings"].items())
    length = "{rounds:.1f} ({rounds_p10} to {rounds_p90} in four games of five)".format(**result)
    return "\n".join(
        [*lines, f"Wins by seat: {seats}", f"Rounds: {length}", f"Ended by: {endings}"]
    )


def share(wins: int, games: int) -> str:
    """A percentage with the margin of its 95% interval."""
    rate = wins / games
    return f"{rate:.1%} +/- {196 * (rate * (1 - rate) / games) ** 0.5:.1f}"


def _by_seat(game: Game, players: Sequence[str]) -> list[str]:
    return [*players[game.first :], *players[: game.first]]


def _check(players: list[str]) -> None:
    for name in players:
        if name not in PLAYERS:
            raise UserError(f"{quoted(name)} is not a player; use any of: {', '.join(PLAYERS)}")
    if not FEWEST_PLAYERS <= len(players) <= MOST_PLAYERS:
        raise UserError(f"--players takes 2 to 4 names, such as hard,scanner, not {len(players)}")
