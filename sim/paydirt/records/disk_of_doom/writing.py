"""A game as a record, as JSON, and as a drawing."""

from collections.abc import Iterator
from typing import Any

from disk_of_doom.cards import BOMB, TRASH
from disk_of_doom.game import MOST_MOVES_KEPT, Game, View
from disk_of_doom.position import ONLOOKER, SEEN_BY, SIDE, STACK, TILE_MASK, Detectorist
from disk_of_doom.verbs import END_TURN
from paydirt.errors import UserError
from paydirt.records.disk_of_doom.setup import RULES, ArrangedGame
from paydirt.records.disk_of_doom.words import NAMES, SQUARE_NAMES, spelled

#: By `game.ending`.
ENDINGS = ("", "points", "disk", "soil")
_TILE_LETTERS = "csgrdxb.?"
_KEY = "c s g r: coins and ring, d: disk part, x: trash, b: bomb, .: empty, ?: unknown"


def record_text(game: Game) -> str:
    """The deal and every move. A game whose moves were not kept is written as its position."""
    lines = [
        "game disk-of-doom",
        f"rules {RULES}",
        f"players {len(game.players)}",
        f"seed {game.seed}",
    ]
    if isinstance(game, ArrangedGame) and not game.moves_lost:
        lines += game.arrangement
    elif game.field:
        lines.append(f"field {game.field} seat {-game.first % len(game.players) + 1}")
    else:
        lines += ["long-game"] if game.is_long() else []
        starts = [player.head_start for player in game.players]
        lines += [f"head-start {seat} {vp}" for seat, vp in enumerate(starts, 1) if vp]
    if game.moves_lost:
        lines += _position(game)
    else:
        lines += ["", *(spelled(move) + "\n" * (move == END_TURN) for move in game.moves)]
    return "\n".join(lines).rstrip() + "\n"


def _position(game: Game) -> Iterator[str]:
    if game.over:
        raise UserError(f"this game was over {MOST_MOVES_KEPT} moves long, so they were not kept")
    yield "# The moves were not kept, so this is the position that they led to."
    viewers = {"all": ONLOOKER} | {str(seat + 1): seat for seat in range(len(game.players))}
    for square, name in enumerate(SQUARE_NAMES):
        stack = [game.soil[game.place(square, depth)] for depth in range(game.heights[square])]
        yield " ".join(["stack", name, *(NAMES[place & TILE_MASK] for place in stack)])
        for who, viewer in viewers.items():
            if depths := [str(n) for n, place in enumerate(stack, 1) if place & SEEN_BY << viewer]:
                yield " ".join(["seen", who, name, *depths])
    if game.pile:
        yield " ".join(["events", *(NAMES[card] for card in reversed(game.pile))])
    for seat, player in enumerate(game.players, 1):
        bombs = min(player.trash, player.misses_turn)
        things = player.treasures + [BOMB] * bombs + [TRASH] * (player.trash - bombs)
        things += [player.detector.card, player.shovel.card, *player.gear, *game.hands[seat - 1]]
        yield f"pawn {seat} {SQUARE_NAMES[player.square]}"
        yield f"cash {seat} {player.cash}"
        yield " ".join([f"has {seat}", *_names(things)])
        yield f"counters {seat} {player.detector.counters} {player.shovel.counters}"
    shop = "open" if game.shop_open else "closed"
    yield f"turn {game.turn + 1} round {game.round} ap {game.ap} shop {shop}"


def summary(game: Game) -> dict[str, Any]:
    """The public facts. Seats count from 1."""
    return {
        "over": game.over,
        "winners": [seat + 1 for seat in game.winners],
        "ending": ENDINGS[game.ending] or None,
        "round": game.round,
        "turn": game.turn + 1,
        "ap": game.ap,
        "soil": sum(game.heights),
        "players": list(map(_player_summary, game.players, game.hands)),
    }


def _player_summary(player: Detectorist, hand: list[int]) -> dict[str, Any]:
    return {
        "vp": player.score(),
        "cash": player.cash,
        "square": SQUARE_NAMES[player.square],
        "shovel": player.shovel.counters,
        "detector": player.detector.counters,
        "treasures": _names(player.treasures),
        "trash": player.trash,
        "equipment": _names([player.detector.card, player.shovel.card, *player.gear]),
        "cards": len(hand),
    }


def _names(cards: list[int]) -> list[str]:
    return [NAMES[card] for card in sorted(cards)]


def drawing(game: Game) -> str:
    """The table as the player whose turn it is sees it."""
    view = game.view(game.turn)
    hand = " ".join(_names(view.hand)) or "0"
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
            f"  kept cards: {hand if seat == view.seat else player['cards']}",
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
                str(seat + 1) for seat, player in enumerate(view.players) if player.square == square
            ]
            rows[-1].append(f"{stack or '-':{STACK}} {''.join(pawns)}")
    return [f"{row[0]:3}{''.join(f'{cell:10}' for cell in row[1:])}".rstrip() for row in rows]
