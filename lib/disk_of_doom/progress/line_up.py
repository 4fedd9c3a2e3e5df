"""Who sits at the table, and under which house rules."""

from __future__ import annotations

from collections import namedtuple

from micropython import const

from disk_of_doom.position import EASY, FEWEST_PLAYERS, MOST_HEAD_START, MOST_PLAYERS
from handheld.players import Players
from handheld.text import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from disk_of_doom.game import View
    from handheld.saves import Saves

# A pawn's choice is a guest, a computer player's grade, nobody, or one of the handheld's players.
GUEST = const(0)
VACANT = const(4)
FIRST_PLAYER = const(5)  # + the player's number
GRADES = ("person", "easy", "normal", "hard")  # As the books call them.
# Four choices, four head starts, and 1 for an open table. Release 1.0.0 saved only the choices.
DEALT = "disk_of_doom/seats"
_TABLE_AT = const(8)

# Wins are counted by `side`: a player's number, a computer player's face, or None for a guest.
Sitter = namedtuple("Sitter", ("side", "name", "face"))


class LineUp:
    """A choice and a head start for each of the four pawns."""

    def __init__(self, saves: Saves) -> None:
        self.saves = saves
        saved = saves.read(DEALT)
        players = Players(saves)
        self.choices = [GUEST, EASY, VACANT, VACANT]
        if len(saved) >= MOST_PLAYERS:
            self.choices = list(saved[:MOST_PLAYERS])
        if len(saved) <= _TABLE_AT:
            saved = bytes(_TABLE_AT + 1)
            if GUEST in self.choices:
                self.choices[self.choices.index(GUEST)] = FIRST_PLAYER + players.current.number
        for pawn, choice in enumerate(self.choices):
            is_gone = choice >= FIRST_PLAYER and not players.get(choice - FIRST_PLAYER)
            if is_gone or choice == VACANT and pawn < FEWEST_PLAYERS:
                self.choices[pawn] = GUEST
        self.head_starts = [min(count, MOST_HEAD_START) for count in saved[MOST_PLAYERS:_TABLE_AT]]
        self.open_table = saved[_TABLE_AT] > 0

    def pawns(self) -> list[int]:
        """Those that are in play."""
        return [pawn for pawn in range(MOST_PLAYERS) if self.choices[pawn] != VACANT]

    def save(self) -> None:
        self.saves.write(DEALT, bytes(self.choices + self.head_starts + [self.open_table]))


def grade_of(choice: int) -> int:
    return choice if choice < VACANT else GUEST


def cast(choices: list[int], saves: Saves) -> list[Sitter]:
    """Who each choice stands for. Computer players of one grade take its names in order."""
    players = Players(saves)
    names = words("disk_of_doom/cast/names")
    found = []
    for pawn, choice in enumerate(choices):
        player = players.get(choice - FIRST_PLAYER)
        if player:
            found.append(Sitter(player.number, player.name, player.face))
        elif grade_of(choice):
            name = names[GRADES[choice]].split()[choices[:pawn].count(choice)]
            found.append(Sitter(name.lower(), name, name.lower()))
        else:
            found.append(Sitter(None, names["person"].format(count=pawn + 1), f"guest{pawn + 1}"))
    return found


def introduce(view: View, saves: Saves) -> list[Sitter]:
    """By seat."""
    # An erased player leaves the line-up, so a newcomer with their number does not get their seat.
    seated = list(saves.read(DEALT)[:MOST_PLAYERS])
    choices = [
        player.profile if player.profile in seated and not player.grade else player.grade
        for player in view.players[-view.first :] + view.players[: -view.first]
    ]
    found = cast(choices, saves)
    return found[view.first :] + found[: view.first]
