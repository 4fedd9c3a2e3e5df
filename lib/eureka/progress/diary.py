"""What one player has been doing lately: the dice they have met, and whom they are duelling."""

from __future__ import annotations

from struct import calcsize, pack, unpack_from

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from eureka.game import Game
    from eureka.levels import Campaign
    from handheld.saves import Saves

UNKNOWN = const(-1)  # In place of a score, or of a rival's number.

_RECORD = "eureka/diary%d"
# Whether the lesson was offered and the ending seen; the rival's number, flags and finished board.
_HEADING = "<BBbB65s"
_DIG = "<HBIhhhBB"
RECENT = const(8)
_MOST_DIGS = const(100)  # While Petey has still to play them.


class Dig:
    """One set of dice on one level."""

    def __init__(self, fields: tuple[int, ...]) -> None:
        self.level_set, self.level, self.seed = fields[:3]
        self.score, self.to_beat, self.petey = fields[3:6]  # `score` is the first try's.
        self.is_hinted = bool(fields[6])
        self.is_pending = bool(fields[7])  # Petey's score is still to be counted against it.

    def code(self) -> str:
        """It carries the player's own score if that was unaided, or else the one they were set."""
        from eureka.codes import code_for

        score = self.to_beat if self.score == UNKNOWN or self.is_hinted else self.score
        return code_for(self.level, self.seed, self.level_set, score)

    def to_bytes(self) -> bytes:
        dice = (self.level_set, self.level, self.seed)
        scores = (self.score, self.to_beat, self.petey)
        return pack(_DIG, *(dice + scores + (self.is_hinted, self.is_pending)))


class Diary:
    """`digs` has the newest first. In a duel, `flags` and `snapshot` are of the `rival`'s game."""

    def __init__(self, saves: Saves, player: int) -> None:
        self.saves = saves
        self.player = player
        record = saves.read(_RECORD % player)
        if len(record) < calcsize(_HEADING):
            record = pack(_HEADING, False, False, UNKNOWN, 0, b"")
        heading = unpack_from(_HEADING, record)
        self.was_offered_lesson, self.has_seen_ending = heading[:2]
        self.rival, self.flags, self.snapshot = heading[2:]
        starts = range(calcsize(_HEADING), len(record) - calcsize(_DIG) + 1, calcsize(_DIG))
        self.digs = [Dig(unpack_from(_DIG, record, start)) for start in starts]

    def find(self, game: Game) -> Dig | None:
        for dig in self.digs:
            if (dig.level_set, dig.level, dig.seed) == (game.level_set, game.level, game.seed):
                return dig
        return None

    def note(self, game: Game) -> Dig:
        """The entry for this game's dice, made if need be, and now the newest."""
        dice = (game.level_set, game.level, game.seed)
        dig = self.find(game) or Dig(dice + (UNKNOWN, 0, UNKNOWN, False, False))
        self.digs = [dig] + [other for other in self.digs if other is not dig]
        return dig

    def owed_by_petey(self, levels: Campaign) -> list[Dig]:
        return [dig for dig in self.digs if dig.is_pending and dig.level_set == levels.level_set]

    def note_petey(self, game: Game, score: int) -> None:
        dig = self.find(game)
        if dig:
            if dig.is_pending:
                self.count_win(game, "petey", dig.score - score)
            dig.petey, dig.is_pending = score, False
            self.save()

    def count_win(self, game: Game, rival: int | str, lead: int) -> None:
        """The player's, or if their `lead` is below 0, the rival's."""
        from handheld.wins import Wins

        Wins(self.saves).compare(f"{game.level}-{game.seed}", self.player, rival, lead)

    def save(self) -> None:
        waiting = [dig for dig in self.digs[RECENT:_MOST_DIGS] if dig.is_pending]
        seen = (self.was_offered_lesson, self.has_seen_ending)
        heading = pack(_HEADING, *(seen + (self.rival, self.flags, self.snapshot)))
        digs = b"".join([dig.to_bytes() for dig in self.digs[:RECENT] + waiting])
        self.saves.write(_RECORD % self.player, heading + digs)
