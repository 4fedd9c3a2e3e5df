"""What one player has been doing lately: the dice and sidekicks they have met, and any duel."""

from array import array
from collections import namedtuple
from struct import calcsize, pack, unpack_from

from micropython import const

from eureka.game import HELPED, IN_DUEL, KNOWN_DICE, SECOND_TRY, Game
from eureka.mine import position_after
from eureka.setup import SIDEKICKS, Setup
from handheld.saves import Saves
from tabletop.types import Callable

UNKNOWN = const(-1)  # In place of a score, or of a rival's number.
RECENT = const(8)

_RECORD = "eureka/diary%d"
# The form; a bit for each sidekick met; the two bests that the last result was up against; what the
# rival had after each round. Release 2.0.0's began after those, with 0 or 1: whether the lesson was
# offered and the ending seen; and the rival's number, flags and finished board.
_HEADING = "<BBhh40sBBbB65s"
_FORM = const(2)
_NEW_BYTES = const(46)
_DIG = "<HBIhhhBB"
_MOST_DIGS = const(100)  # While Petey has still to play them.

# A duel's other player, their game's `flags` and finished `mine`, and their score round by round.
Rival = namedtuple("Rival", ("player", "flags", "mine", "totals"))


class Dig:
    """One set of dice on one level."""

    def __init__(self, fields: tuple[int, ...]) -> None:
        self.level_set, self.level, self.seed = fields[:3]
        self.score, self.to_beat, self.petey = fields[3:6]  # `score` is the first try's,
        self.flags = fields[6]  # and this is HINTED if that was.
        self.is_pending = bool(fields[7])  # Petey's score is still to be counted against it.

    def code(self) -> str:
        """It carries the player's own score if that was unaided, or else the one they were set."""
        from eureka.codes import code_for

        score = self.to_beat if self.score == UNKNOWN or self.flags else self.score
        return code_for(self.level, self.seed, self.level_set, score)

    def to_bytes(self) -> bytes:
        dice = (self.level_set, self.level, self.seed)
        scores = (self.score, self.to_beat, self.petey)
        return pack(_DIG, *(dice + scores + (self.flags, self.is_pending)))


class Diary:
    """`digs` has the newest first. `flags`, `snapshot` and `totals` are of the `rival`'s game."""

    def __init__(self, saves: Saves, player: int) -> None:
        self.saves = saves
        self.player = player
        record = saves.read(_RECORD % player)
        if record and record[0] < _FORM:
            record = bytes(_NEW_BYTES) + record
        if len(record) < calcsize(_HEADING):
            record = pack(_HEADING, _FORM, 0, 0, 0, b"", False, False, UNKNOWN, 0, b"")
        heading = unpack_from(_HEADING, record)
        self.met, self.unaided, self.hinted, self.totals = heading[1:5]
        self.was_offered_lesson, self.has_seen_ending = heading[5:7]
        self.rival, self.flags, self.snapshot = heading[7:]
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
        dig = self.find(game) or Dig(dice + (UNKNOWN, 0, UNKNOWN, 0, False))
        self.digs = [dig] + [other for other in self.digs if other is not dig]
        return dig

    def unfinished(self, record: str, decode: Callable[[bytes], Game]) -> Game | None:
        """The game that starting another would give up: it is being played, or to be entered."""
        saved = self.saves.read(record)
        if not saved:
            return None
        try:
            game = decode(saved)
        except ValueError:
            self.saves.set_aside(record)
            return None
        dig = self.find(game) if game.over else None
        if dig and (dig.score != UNKNOWN or game.flags & SECOND_TRY):
            return None
        return game if game.moves or game.flags & KNOWN_DICE else None

    def strangers(self, setup: Setup) -> list[str]:
        """The sidekicks in a set-up who have still to introduce themselves."""
        unmet = [name for bit, name in enumerate(SIDEKICKS) if not self.met >> bit & 1]
        return [name for name in unmet if any(getattr(setup, name))]

    def meet(self, name: str) -> None:
        self.met |= 1 << SIDEKICKS.index(name)
        self.save()

    def rival_in(self, game: Game) -> Rival | None:
        if not game.flags & IN_DUEL:
            return None
        from handheld.players import Players

        player = Players(self.saves).get(self.rival)
        if not player:
            return None
        mine = position_after(game.mine.setup, self.snapshot)
        # A duel begun in release 2.0.0 has no totals.
        totals = array("H", self.totals)[: mine.round - 1] if any(self.totals) else ()
        return Rival(player, self.flags, mine, totals)

    def give_up(self, game: Game) -> None:
        """Dice that were never rolled are still new, and a duel that is left is lost."""
        dig = self.find(game)
        if not dig or game.over or game.flags & SECOND_TRY:
            return
        if not game.moves:
            self.digs.remove(dig)
            self.save()
        else:
            self.settle_duel(game)

    def settle_duel(self, game: Game) -> None:
        """Whoever had help can lose a duel, but not win it."""
        rival = self.rival_in(game)
        if rival:
            lead = game.score - rival.mine.result() if game.over else -1
            if not (game.flags if lead > 0 else rival.flags) & HELPED:
                self.count_win(game, self.rival, lead)

    def count_win(self, game: Game, rival: int | str, lead: int) -> None:
        """The player's, or if their `lead` is below 0, the rival's."""
        from handheld.wins import Wins

        Wins(self.saves).compare(f"{game.level}-{game.seed}", self.player, rival, lead)

    def save(self) -> None:
        waiting = [dig for dig in self.digs[RECENT:_MOST_DIGS] if dig.is_pending]
        news = (_FORM, self.met, self.unaided, self.hinted, self.totals)
        seen = (self.was_offered_lesson, self.has_seen_ending)
        heading = pack(_HEADING, *(news + seen + (self.rival, self.flags, self.snapshot)))
        digs = b"".join([dig.to_bytes() for dig in self.digs[:RECENT] + waiting])
        self.saves.write(_RECORD % self.player, heading + digs)
