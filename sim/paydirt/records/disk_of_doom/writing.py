"""A game as a record, as JSON, and as a drawing."""

from typing import Any

from disk_of_doom import facts
from disk_of_doom.cards import (
    BEGINNERS_DETECTOR,
    DETECTOR,
    FIRST_EVENT,
    FIRST_INSTANT,
    SHOVEL,
    TIERS,
    TRASH,
    WORK_GLOVES,
)
from disk_of_doom.field import SIDE, STACK
from disk_of_doom.moves import END_TURN
from disk_of_doom.position import Position
from disk_of_doom.rules import LONGEST_LOG, Game
from disk_of_doom.view import View
from paydirt.errors import UserError
from paydirt.records.disk_of_doom.setup import ArrangedGame
from paydirt.records.disk_of_doom.words import NAMES, SQUARE_NAMES, spelled

#: By the value of ENDING.
ENDINGS = ("", "points", "disk", "soil")
_TILE_LETTERS = "csgrdxb.?"
_KEY = "c s g r: coins and ring, d: disk part, x: trash, b: bomb, .: empty, ?: unknown"


def record_text(game: Game) -> str:
    if game.facts[facts.LOG_LOST]:
        raise UserError(f"this game is over {LONGEST_LOG} moves long, so its moves were not kept")
    lines = ["game disk-of-doom", f"players {len(game.players)}", f"seed {game.seed}"]
    if isinstance(game, ArrangedGame):
        lines += game.arrangement
    lines.append("")
    lines += [spelled(move) + "\n" * (move == END_TURN) for move in game.moves]
    return "\n".join(lines).rstrip() + "\n"


def winners(game: Game) -> list[int]:
    return [seat for seat in range(len(game.players)) if game.facts[facts.WINNERS] >> seat & 1]


def summary(game: Game) -> dict[str, Any]:
    """The public facts. Seats count from 1."""
    return {
        "over": game.over,
        "winners": [seat + 1 for seat in winners(game)],
        "ending": ENDINGS[game.facts[facts.ENDING]] or None,
        "round": game.facts[facts.ROUND],
        "turn": game.facts[facts.TURN] + 1,
        "ap": game.facts[facts.AP],
        "soil": sum(game.heights),
        "players": [_player_summary(game, seat) for seat in range(len(game.players))],
    }


def _player_summary(game: Position, seat: int) -> dict[str, Any]:
    player = game.players[seat]
    equipment = [
        BEGINNERS_DETECTOR + tool * TIERS + player[facts.DEPTH + tool] - 1
        for tool in (DETECTOR, SHOVEL)
    ]
    equipment += [card for card in range(WORK_GLOVES, FIRST_EVENT) if game.owns(seat, card)]
    return {
        "vp": game.score(seat),
        "cash": player[facts.CASH],
        "square": SQUARE_NAMES[player[facts.SQUARE]],
        "shovel": player[facts.COUNTERS + SHOVEL],
        "detector": player[facts.COUNTERS + DETECTOR],
        "treasures": [
            NAMES[tile] for tile in range(TRASH) for _ in range(player[facts.HELD + tile])
        ],
        "trash": player[facts.HELD + TRASH],
        "equipment": [NAMES[card] for card in equipment],
        "cards": player[facts.HAND_SIZE],
    }


def drawing(game: Game) -> str:
    """The table as the player whose turn it is sees it."""
    view = View(len(game.players))
    view.refresh(game, game.facts[facts.TURN])
    state = summary(game)
    if game.over:
        seats = " and ".join(map(str, state["winners"]))
        heading = f"Game over in round {state['round']}, by {state['ending']}: won by seat {seats}"
    else:
        heading = "Round {round}: seat {turn} to play, {ap} AP".format(**state)
    lines = [f"{heading} ({game.goal} VP win)", "", *_field(view), ""]
    lines += [f"Stacks as seat {state['turn']} knows them, top tile first, then any pawns.", _KEY]
    for seat, player in enumerate(state["players"]):
        lines += [
            "",
            f"Seat {seat + 1}: " + "{vp} VP, ${cash}, on {square}, {trash} trash".format(**player),
            f"  treasures: {' '.join(player['treasures']) or 'none'}",
            f"  equipment: {' '.join(player['equipment'])}",
            "  counters: detector {detector}, shovel {shovel}".format(**player),
            f"  kept cards: {_hand(view) if seat == view.seat else player['cards']}",
        ]
    return "\n".join(lines)


def _field(view: View) -> list[str]:
    rows = [["", *"abcde"]]
    for row in range(SIDE):
        rows.append([str(row + 1)])
        for square in range(row * SIDE, (row + 1) * SIDE):
            depths = range(view.heights[square])
            stack = "".join(_TILE_LETTERS[view.tile(square, depth)] for depth in depths)
            pawns = [
                str(seat + 1)
                for seat, player in enumerate(view.players)
                if player[facts.SQUARE] == square
            ]
            rows[-1].append(f"{stack or '-':{STACK}} {''.join(pawns)}")
    return [f"{row[0]:3}{''.join(f'{cell:10}' for cell in row[1:])}".rstrip() for row in rows]


def _hand(view: View) -> str:
    player = view.players[view.seat]
    held = [
        NAMES[card]
        for card in range(FIRST_EVENT, FIRST_INSTANT)
        for _ in range(player[facts.HAND - FIRST_EVENT + card])
    ]
    return " ".join(held) or "0"
