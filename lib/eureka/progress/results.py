"""Enters a finished game in the booklet, the wins and the diary, and says what follows.

Only a first try is entered. Its result is shown afresh after a switch-off, which changes nothing.
"""

from __future__ import annotations

from collections import namedtuple

from micropython import const

from eureka.game import FROM_CODE, HINTED, IN_DUEL, SECOND_TRY, Game, marked, medal
from eureka.progress.booklet import UNPLAYED, Booklet, Progress
from eureka.progress.diary import UNKNOWN, Diary, Dig
from handheld.text import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    # A key of eureka/campaign/standing, and the score that it speaks of, with any mark.
    Standing = tuple[str, str]

_WORDS = const("eureka/campaign/actions")

# `rank` is the medal won, or None outside the booklet. `petey` is his score, if that is settled,
# and it `counts` if beating him would. Next comes a chapter's `letter`, a `level`, or with neither
# the ending. `retry` is whether the level just played still wants a medal.
Verdict = namedtuple("Verdict", "code rank standing petey counts label letter level retry")


def enter(booklet: Booklet, diary: Diary, game: Game, targets: tuple[int, ...]) -> Verdict:
    dig = diary.note(game)
    if dig.score not in (UNKNOWN, game.score):  # New dice that happen to be old ones.
        game.flags |= SECOND_TRY
    is_own = not game.flags & (SECOND_TRY | FROM_CODE)
    counts = is_own and not game.flags & HINTED
    is_booked = is_own and booklet.is_open(game)
    if dig.score == UNKNOWN and not game.flags & SECOND_TRY:
        key = booklet.key_of(game.level, game.level_set, game.mine.setup)
        diary.unaided, diary.hinted = booklet.get(key)[:2]
        if is_booked:
            booklet.enter(key, game.seed, game.score, bool(game.flags & HINTED))
        diary.settle_duel(game)
        dig.score, dig.flags, dig.is_pending = game.score, game.flags & HINTED, counts
        diary.save()  # Last, since this is what says that the game has been entered.
    rank = medal(game.score, targets) if is_booked else None
    standing = _against_best(game, diary) if is_booked else _for_fun(game, dig)
    petey = UNKNOWN if dig.is_pending else dig.petey
    progress = Progress(booklet)
    level = progress.next_to_win(game.level) or game.level % progress.last_level + 1
    label = phrase(_WORDS, "next").format(progress.levels.level(level).name)
    if progress.ready or progress.has_won() and not diary.has_seen_ending:
        label, level = phrase(_WORDS, "letter" if progress.ready else "ending"), 0
    retry = level and progress.next_to_win(game.level - 1) == game.level
    return Verdict(dig.code(), rank, standing, petey, counts, label, progress.ready, level, retry)


def _against_best(game: Game, diary: Diary) -> Standing:
    best = max(diary.unaided, diary.hinted)
    shown = marked(best, HINTED if best > diary.unaided else 0)
    if game.score > best:
        first = "first" if best == UNPLAYED else "better-than-best"
        return "hinted" if game.flags & HINTED else first, shown
    is_best_unaided = game.score > diary.unaided and not game.flags & HINTED
    return "best-unaided" if is_best_unaided else "best", shown


def _for_fun(game: Game, dig: Dig) -> Standing:
    if game.flags & SECOND_TRY:
        return "seen-before" if dig.score == UNKNOWN else "second-try", marked(dig.score, dig.flags)
    if not game.flags & FROM_CODE:
        return "locked", ""
    if not dig.to_beat or game.flags & IN_DUEL:
        return "friends-dice", ""
    if game.score > dig.to_beat:
        return "beat-with-help" if game.flags & HINTED else "beat-friend", str(dig.to_beat)
    return "lost-to-friend" if game.score < dig.to_beat else "tied-friend", str(dig.to_beat)
