"""The score booklet: each player's best results on one set of levels."""

from __future__ import annotations

from micropython import const

from eureka.levels import MOST_LEVELS

PLAYERS = const(3)
UNPLAYED = const(-1)

# A page is the level set's identity and then, for each player, how many envelopes are open and an
# entry for each level. All are two bytes. An entry is 0, or the best score plus 1, with a hint bit.
_PLAYER_WORDS = const(1 + MOST_LEVELS)
_PAGE_BYTES = const(2 + 2 * PLAYERS * _PLAYER_WORDS)
_HINTED = const(0x8000)
_PAGES_KEPT = const(4)


class Booklet:
    """One page of a record. The record keeps the pages of the last few level sets played."""

    def __init__(self, record: bytes, level_set: int, player: int) -> None:
        self.player = player
        identity = level_set.to_bytes(2, "little")
        self._page = bytearray(identity + bytes(_PAGE_BYTES - 2))
        self._other_pages = b""
        for start in range(0, len(record) - _PAGE_BYTES + 1, _PAGE_BYTES):
            page = record[start : start + _PAGE_BYTES]
            if page.startswith(identity):
                self._page = bytearray(page)
            else:
                self._other_pages += page

    def to_bytes(self) -> bytes:
        return bytes(self._page) + self._other_pages[: (_PAGES_KEPT - 1) * _PAGE_BYTES]

    def open_chapters(self) -> int:
        return 1 + self._read(0)

    def open_next_chapter(self) -> None:
        self._write(0, self.open_chapters())

    def best(self, level: int) -> int:
        """The best score on a level, or UNPLAYED."""
        return (self._read(level) & ~_HINTED) - 1

    def was_hinted(self, level: int) -> bool:
        return self._read(level) >= _HINTED

    def enter(self, level: int, score: int, is_hinted: bool) -> bool:
        """Keep a result if it is the best so far, or as good and unaided; say if it was kept."""
        best = self.best(level)
        is_better = score > best or score == best and self.was_hinted(level) and not is_hinted
        if is_better:
            self._write(level, score + 1 + _HINTED * is_hinted)
        return is_better

    def erase(self) -> None:
        """Blank this player's results on every page."""
        pages = bytearray(self.to_bytes())
        for start in range(self._place(0), len(pages), _PAGE_BYTES):
            pages[start : start + 2 * _PLAYER_WORDS] = bytes(2 * _PLAYER_WORDS)
        self._page = pages[:_PAGE_BYTES]
        self._other_pages = bytes(pages[_PAGE_BYTES:])

    def _place(self, word: int) -> int:
        return 2 + 2 * (self.player * _PLAYER_WORDS + word)

    def _read(self, word: int) -> int:
        place = self._place(word)
        return self._page[place] | self._page[place + 1] << 8

    def _write(self, word: int, value: int) -> None:
        place = self._place(word)
        self._page[place : place + 2] = value.to_bytes(2, "little")
