"""Who has beaten whom, and how often, over every game."""

from __future__ import annotations

from micropython import const

from handheld.saves import Saves
from tabletop.types import Sequence

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    Side = int | str  # A player's number, or the face of a game's own opponent.

# Lines of text: the keys of the last few games counted, then each winner, loser and count.
_RECORD = "wins"
_KEYS_KEPT = const(12)


class Wins:
    def __init__(self, saves: Saves) -> None:
        self.saves = saves
        self.keys: list[str] = []
        self.totals: dict[str, int] = {}
        try:
            lines = saves.read(_RECORD).decode().split("\n")
            self.keys = lines[0].split()
            for line in lines[1:]:
                pair, _, count = line.rpartition(" ")
                self.totals[pair] = int(count)
        except ValueError:
            pass  # Nonsense counts as no wins.

    def between(self, winner: Side, loser: Side) -> int:
        return self.totals.get(f"{winner} {loser}", 0)

    def opponents(self) -> list[str]:
        """The faces of the games' own players that anyone has met."""
        sides = {side for pair in self.totals for side in pair.split()}
        return sorted([side for side in sides if not side.isdigit()])

    def count(self, key: str, winners: Sequence[Side], losers: Sequence[Side]) -> None:
        """Count one game, once: after a power cut it may be told again, under the same key."""
        if key in self.keys:
            return
        self.keys = [key] + self.keys[: _KEYS_KEPT - 1]
        for winner in winners:
            for loser in losers:
                if isinstance(winner, int) or isinstance(loser, int):
                    self.totals[f"{winner} {loser}"] = self.between(winner, loser) + 1
        self.save()

    def compare(self, key: str, player: Side, rival: Side, lead: int) -> None:
        """Count a game between two, in which `player` ended `lead` ahead. A tie is nobody's."""
        if lead:
            winner, loser = (player, rival) if lead > 0 else (rival, player)
            self.count(f"{player}-{rival}-{key}", [winner], [loser])

    def forget(self, number: int) -> None:
        for pair in [pair for pair in self.totals if str(number) in pair.split()]:
            del self.totals[pair]
        self.save()

    def save(self) -> None:
        lines = [f"{pair} {self.totals[pair]}" for pair in sorted(self.totals)]
        self.saves.write(_RECORD, "\n".join([" ".join(self.keys)] + lines).encode())
