"""The people who share the handheld. Every game uses the same ones.

A saved record whose name ends in a player's number is that player's own, and is erased with them.
"""

from collections import namedtuple

from micropython import const

from handheld.saves import Saves
from handheld.text import words

MOST_PLAYERS = const(6)
NAME_LETTERS = const(8)
FACES = tuple(f"player{count + 1}" for count in range(12))  # In assets/art/faces.

# A player keeps one `number` for life, from 0 to MOST_PLAYERS - 1.
Player = namedtuple("Player", ("number", "name", "face"))

# Lines of text: the number of whoever played last, then each player's number, face and name.
_RECORD = "players"
# Release 1.0.0 had three: whose turn it was, a spare byte, and three initials for each.
_OLD_RECORD = "eureka/players"
_OLD_INITIALS_AT = (2, 5, 8)


class Players:
    """`all` is in order of number, and is never empty. `current` is whoever was picked last."""

    def __init__(self, saves: Saves) -> None:
        self.saves = saves
        current, saved = read_roster(saves)
        self.is_new = not saved  # Nobody has been picked yet.
        self.all = saved
        if not saved:
            self.all = [self.newcomer()]
        self.current = self.get(current) or self.all[0]

    def get(self, number: int) -> Player | None:
        for player in self.all:
            if player.number == number:
                return player
        return None

    def owner_of(self, record: str) -> Player | None:
        return self.get(int(record[-1])) if record[-1:].isdigit() else None

    def newcomer(self) -> Player:
        """Someone to `keep`, with the first number and face that are free. There must be room."""
        number = [number for number in range(MOST_PLAYERS) if not self.get(number)][0]
        worn = [player.face for player in self.all]
        return Player(number, unnamed(number), [face for face in FACES if face not in worn][0])

    def choose(self, player: Player) -> None:
        if self.is_new or player != self.current:
            self.current = player
            self.save()

    def keep(self, player: Player) -> None:
        """Add a player, or change the name or face of the one with that number."""
        self.all = sorted([other for other in self.all if other.number != player.number] + [player])
        self.save()

    def erase(self, player: Player) -> None:
        """The name goes last, so that no power cut leaves records for a newcomer to inherit."""
        for record in self.saves.names():
            if self.owner_of(record) == player:
                self.saves.write(record, b"")
        self.all.remove(player)
        self.all = self.all or [self.newcomer()]
        self.save()

    def save(self) -> None:
        self.is_new = False
        self.current = self.get(self.current.number) or self.all[0]
        lines = [f"{player.number} {player.face} {player.name}" for player in self.all]
        self.saves.write(_RECORD, "\n".join([str(self.current.number)] + lines).encode())
        if self.saves.read(_OLD_RECORD):
            self.saves.write(_OLD_RECORD, b"")


def unnamed(number: int) -> str:
    return words("handheld/players/names")["unnamed"].format(count=number + 1)


def read_roster(saves: Saves) -> tuple[int, list[Player]]:
    """The number of whoever was picked last, and all who are saved. Nonsense counts as nobody."""
    try:
        record = saves.read(_RECORD)
        if record:
            lines = record.decode().split("\n")
            fields = [line.split(" ", 2) for line in lines[1:]]
            return int(lines[0]), [Player(int(number), name, face) for number, face, name in fields]
        record = saves.read(_OLD_RECORD)
        names = [record[start : start + 3].decode().strip() for start in _OLD_INITIALS_AT]
        return record[0], [Player(index, name, FACES[index]) for index, name in enumerate(names)]
    except (ValueError, IndexError):
        return 0, []
