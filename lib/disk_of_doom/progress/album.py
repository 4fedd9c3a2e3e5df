"""Each tile is one of a few finds, with its own name and picture. Which one changes no rule.

A find is one byte, and a player's album holds the treasure that they have dug up, and the junk
that they have scanned and left buried.
"""

from micropython import const

from handheld.saves import Saves

ALBUM = "disk_of_doom/album{}"
# By tile. The cards know these keys too, but a player's page does not load them.
_KEYS = ("copper", "silver", "gold", "ring", "disk", "trash", "bomb", "empty")
VARIETIES = (3, 3, 3, 3, 3, 12, 1, 4)
_MOST_VARIETIES = const(16)


def find_of(tile: int, variety: int) -> int:
    return tile * _MOST_VARIETIES + variety % VARIETIES[tile]


def key_of(find: int) -> str:
    """Such as "gold2", which finds its words and picture."""
    return _KEYS[find // _MOST_VARIETIES] + str(find % _MOST_VARIETIES + 1)


def collect(saves: Saves, number: int, find: int) -> bool:
    """Put a find into a player's album, and say whether it is new there."""
    album = saves.read(ALBUM.format(number))
    is_new = find not in list(album)
    if is_new:
        saves.write(ALBUM.format(number), album + bytes([find]))
    return is_new
