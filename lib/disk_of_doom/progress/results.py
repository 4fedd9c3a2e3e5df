"""What a finished game says about each player, and what of that is kept."""

from disk_of_doom import cards, position
from disk_of_doom.position import Position
from disk_of_doom.progress.album import collect, find_of
from disk_of_doom.progress.fields import MARKS_RECORD, STARRED, WON, field_row, read_marks
from handheld.saves import Saves
from handheld.text import words
from handheld.wins import Wins


def figures(game: Position, seat: int) -> dict[str, int]:
    """All that an award or a star can count."""
    player = game.players[seat]
    found = player.found
    return {
        "bomb": found[cards.BOMB],
        "treasure": sum(found[tile] * cards.CARDS[tile].price for tile in range(cards.TRASH)),
        "trash": found[cards.TRASH] + found[cards.BOMB],
        "spent": player.spent,
        "scans": player.scans,
        "steps": player.steps,
        "round": game.round,
        "parts": player.parts(),
        "rivals": max(rival.score() for rival in game.players if rival is not player),
    }


def is_starred(game: Position, seat: int, feat: str) -> bool:
    """Whether a seat has won, and done a `feat` such as "trash <= 0"."""
    key, sign, bound = feat.split()
    count = figures(game, seat)[key]
    return seat in game.winners and (count <= int(bound) if sign == "<=" else count >= int(bound))


def star_so_far(game: Position, seat: int) -> dict[str, str]:
    """A dialog's page, which says what this field's star takes and how the seat stands."""
    row = field_row(game.field)
    count = figures(game, seat)[row["feat"].split()[0]]
    return words("disk_of_doom/rally/star-so-far", text=row["star"], count=count)


def junk_left(game: Position, seat: int) -> list[int]:
    """The finds that a seat knew to be worthless, and left in the ground."""
    finds = set()
    for square, height in enumerate(game.heights):
        for depth in range(height):
            place = game.place(square, depth)
            tile = game.soil[place] & position.TILE_MASK
            if tile >= cards.TRASH and game.soil[place] & position.SEEN_BY << seat:
                finds.add(find_of(tile, game.variety(place)))
    return sorted(finds)


def keep(saves: Saves, key: str, game: Position, sides: list[int | str | None]) -> None:
    """Telling it twice of one game, under one `key`, changes nothing."""
    for seat, side in enumerate(sides):
        if isinstance(side, int):
            for find in junk_left(game, seat):
                collect(saves, side, find)
            if game.field and seat in game.winners:
                marks = read_marks(saves, side)
                mark = STARRED if is_starred(game, seat, field_row(game.field)["feat"]) else WON
                marks[game.field - 1] = max(mark, marks[game.field - 1])
                saves.write(MARKS_RECORD.format(side), bytes(marks))
    winners = [side for seat, side in enumerate(sides) if seat in game.winners and side is not None]
    losers = [side for side in sides if side is not None and side not in winners]
    Wins(saves).count(key, winners, losers)
