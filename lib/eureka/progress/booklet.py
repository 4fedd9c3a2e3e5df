"""The score booklet: one player's results, and how far through the levels those have taken them."""

from __future__ import annotations

from binascii import crc32
from collections import namedtuple
from struct import pack, unpack_from

from micropython import const

from eureka.game import HINTED, Game, marked, medal
from eureka.levels import BUILT_IN, MOST_LEVELS, Campaign
from eureka.setup import Setup

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Protocol

    class Store(Protocol):
        def read(self, name: str) -> bytes: ...
        def write(self, name: str, payload: bytes) -> None: ...


RECORD = "eureka/booklet%d"
UNPLAYED = const(-1)

# The best score without hints and the best with them; how many games there were without, and their
# sum; and the seed of the last game entered. "Level 0" counts the envelopes opened, as its games.
Entry = namedtuple("Entry", ("unaided", "hinted", "games", "total", "seed"))
_BLANK = Entry(UNPLAYED, UNPLAYED, 0, 0, -1)

# A record is keys with their entries, newest first. A level of the campaign goes by its number, and
# any other by its set-up, so that its result outlives changes to the rest of its file.
_LAYOUT = "<IhhHii"
_LAYOUT_BYTES = const(18)
_OWN_KEYS = const(1 << 24)  # Own levels' keys start here.
MOST_OWN_ENTRIES = const(130)
_MOST_GAMES = const(0xFFFF)
_OLD_RECORDS = ("eureka/results", "eureka/own-results")


class Booklet:
    def __init__(self, saves: Store, player: int, levels: Campaign) -> None:
        self.saves = saves
        self.name = RECORD % player
        self.levels = levels
        share_out_old_results(saves)
        self.data = record = saves.read(self.name)
        starts = range(0, len(record) - _LAYOUT_BYTES + 1, _LAYOUT_BYTES)
        self.kept = [unpack_from("<I", record, start)[0] for start in starts]  # Their keys.
        self.keys = list(range(levels.level_count + 1))  # By level number.
        if levels.level_set != BUILT_IN:
            self._find_own_keys()

    def open_chapters(self) -> int:
        opened: int = 1 + self.entry(0).games
        if self.levels.level_set != BUILT_IN:  # An edit may have moved results further on.
            for chapter in range(opened + 1, self.levels.chapter_count + 1):
                if any(self.best(n) != UNPLAYED for n in self.levels.chapter(chapter).levels):
                    opened = chapter
        return min(opened, self.levels.chapter_count)

    def is_open(self, game: Game) -> bool:
        """Whether its level is, or has been replaced by others."""
        last_level = self.levels.chapter(self.open_chapters()).levels[-1]
        return game.level <= last_level or game.level_set != self.levels.level_set

    def open_next_chapter(self) -> None:
        self.insert(self.keys[0], Entry(UNPLAYED, UNPLAYED, self.open_chapters(), 0, 0))
        self.save()

    def entry(self, level: int) -> Entry:
        return self.get(self.keys[level])

    def best(self, level: int) -> int:
        """The best score of either kind, which is the one that wins medals, or UNPLAYED."""
        return int(max(self.entry(level)[:2]))

    def key_of(self, level: int, level_set: int, setup: Setup) -> int:
        """For a game, which may be on a level that has since been replaced."""
        if level_set == self.levels.level_set:
            return self.keys[level]
        return level if level_set == BUILT_IN else _own_key(setup)

    def enter(self, key: int, seed: int, score: int, is_hinted: bool) -> None:
        """Count a game. The last one may be told again, which changes nothing."""
        unaided, hinted, games, total, last_seed = self.get(key)
        if is_hinted:
            hinted = max(hinted, score)
        else:
            unaided = max(unaided, score)
            if games < _MOST_GAMES:
                games, total = games + 1, total + score
        if seed != last_seed:
            self.insert(key, Entry(unaided, hinted, games, total, seed))
            self.save()

    def get(self, key: int) -> Entry:
        if key not in self.kept:
            return _BLANK
        start = self.kept.index(key) * _LAYOUT_BYTES
        return Entry(*unpack_from(_LAYOUT, self.data, start)[1:])

    def insert(self, key: int, entry: Entry) -> None:
        self.remove(key)
        self.kept.insert(0, key)
        self.data = pack(_LAYOUT, key, *entry) + self.data

    def remove(self, key: int) -> None:
        if key in self.kept:
            start = self.kept.index(key) * _LAYOUT_BYTES
            self.kept.remove(key)
            self.data = self.data[:start] + self.data[start + _LAYOUT_BYTES :]

    def is_full_for(self, level: int) -> bool:
        """Whether a first result on this level will push out one on a level that is gone."""
        own = [key for key in self.kept if key > MOST_LEVELS]
        return len(own) >= MOST_OWN_ENTRIES and self.keys[level] not in self.kept

    def save(self) -> None:
        """Results on the campaign and on the levels installed are kept, and the latest others."""
        own = [key for key in self.kept if key > MOST_LEVELS]
        gone = [key for key in reversed(own) if key not in self.keys]
        for key in gone[: max(0, len(own) - MOST_OWN_ENTRIES)]:
            self.remove(key)
        self.saves.write(self.name, self.data)

    def _find_own_keys(self) -> None:
        self.keys = keys = [0]
        for number in range(1, self.levels.level_count + 1):
            key = _own_key(self.levels.level(number).setup)
            while key in keys:  # Levels may differ only in name or targets.
                key += 1
            keys.append(key)
        keys[0] = keys[1] - 1
        if any(MOST_LEVELS < key < _OWN_KEYS for key in self.kept):
            from eureka.progress.old_booklets import old_keys

            found = [pair for pair in old_keys(self.levels) if pair[0] in self.kept]
            for old_key, number in found:
                old, new = self.get(old_key), self.entry(number)
                self.remove(old_key)
                self.insert(keys[number], Entry(*[max(old[at], new[at]) for at in range(len(old))]))
            if found:
                self.save()


def average(games: int, total: int) -> int:
    """To the nearest point. There must be a game."""
    return (total + games // 2) // games


def share_out_old_results(saves: Store) -> None:
    pages = b"".join([saves.read(name) for name in _OLD_RECORDS])
    if pages:
        from eureka.progress.old_booklets import entries_by_player

        for player, entries in entries_by_player(pages):
            if not saves.read(RECORD % player):  # A power cut may have stopped this halfway.
                saves.write(RECORD % player, b"".join([pack(_LAYOUT, *each) for each in entries]))
        for name in _OLD_RECORDS:
            saves.write(name, b"")


def _own_key(setup: Setup) -> int:
    return _OWN_KEYS + 1 + (crc32(setup.to_bytes()) >> 3)


class Progress:
    """`medals` has each level's, by number, as they stood when this was made."""

    def __init__(self, booklet: Booklet) -> None:
        self.booklet = booklet
        self.levels = levels = booklet.levels
        self.numbers = range(1, levels.level_count + 1)
        self.unaided, self.bests = {}, {}
        for number in self.numbers:
            entry = booklet.entry(number)
            self.unaided[number] = entry.unaided
            self.bests[number] = max(entry.unaided, entry.hinted)
        self.medals = {
            number: 0 if best == UNPLAYED else medal(best, levels.level(number).targets)
            for number, best in self.bests.items()
        }
        self.open_chapters = count = booklet.open_chapters()
        numbers = levels.chapter(count).levels
        self.last_level = numbers[-1]  # That is open.
        is_won = all(self.medals[number] for number in numbers)
        # The next sealed chapter, if the one before is all bronze or better; or else 0.
        self.ready = count + 1 if is_won and count < levels.chapter_count else 0

    def count(self, rank: int) -> int:
        """How many levels have this medal. Rank 0 is none."""
        return list(self.medals.values()).count(rank)

    def has_level_of(self, game: Game) -> bool:
        """It may not, if other levels were flashed since the game began."""
        return game.level in self.numbers and game.mine.setup == self.levels.level(game.level).setup

    def has_won(self) -> bool:
        """Whether the campaign has a medal on every level. One's own levels have no ending."""
        return not self.levels.level_set and not self.count(0)

    def total(self, numbers: range) -> int:
        return sum(max(0, self.bests[number]) for number in numbers)

    def describe_total(self, numbers: range) -> str:
        """It is marked if any of the bests in it is."""
        is_hinted = any([self.bests[number] > self.unaided[number] for number in numbers])
        return marked(self.total(numbers), HINTED if is_hinted else 0)

    def next_to_win(self, level: int) -> int:
        """The next open level that has no medal, going round to the first; 0 if there is none."""
        numbers = [number for number in range(1, self.last_level + 1) if not self.medals[number]]
        return ([number for number in numbers if number > level] + numbers + [0])[0]

    def describe(self, number: int) -> str:
        """Such as "251", "251, 280*" or "280*". A star marks a better score made with hints."""
        unaided, best = self.unaided[number], self.bests[number]
        bests = [str(unaided)] if unaided != UNPLAYED else []
        return ", ".join(bests + [marked(best, HINTED)] if best > unaided else bests)
