"""Enters a finished game in the booklet, the wins and the diary, and says what follows.

Only a first try counts. A power cut may have all this done twice for one game, and the second time
changes nothing.
"""

from __future__ import annotations

from collections import namedtuple

from micropython import const

from eureka.game import FROM_CODE, HINTED, IN_DUEL, SECOND_TRY
from eureka.levels import medal
from eureka.mine import position_after
from eureka.progress.booklet import UNPLAYED, Progress
from eureka.progress.diary import UNKNOWN, Diary
from handheld.text import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from eureka.game import Game
    from eureka.progress.booklet import Booklet, Entry
    from eureka.progress.diary import Dig

    # A key of eureka/campaign/standing, and the score that it speaks of.
    Standing = tuple[str, int]

# `rank` is the medal won, or None outside the booklet. `petey` is his score, if that is settled.
# It `counts` if beating him would.
Verdict = namedtuple("Verdict", ("code", "rank", "standing", "duel", "petey", "counts", "onward"))
# The rival's number and finished board, and why the duel is just for fun, or "".
Duel = namedtuple("Duel", ("rival", "mine", "reason"))
# What comes next is a chapter's `letter`, a `level` that may be new, or with neither the ending.
# `retry` is whether the level just played still wants a medal.
Onward = namedtuple("Onward", ("label", "letter", "level", "is_new", "retry"))


def enter(booklet: Booklet, diary: Diary, game: Game, targets: tuple[int, ...]) -> Verdict:
    dig = diary.note(game)
    if dig.score not in (UNKNOWN, game.score):  # New dice that happen to be old ones.
        game.flags |= SECOND_TRY
    counts = not game.flags & (SECOND_TRY | FROM_CODE)
    before = None
    if counts and booklet.is_open(game):
        key = booklet.key_of(game.level, game.level_set, game.mine.setup)
        before = booklet.enter(key, game.seed, game.score, bool(game.flags & HINTED))
    duel = _settle_duel(diary, game) if game.flags & IN_DUEL and diary.rival != UNKNOWN else None
    if not game.flags & SECOND_TRY:
        dig.score = game.score
        dig.is_hinted = bool(game.flags & HINTED)
        dig.is_pending = counts and not dig.is_hinted
    diary.save()
    rank = medal(game.score, targets) if before else None
    standing = _against_best(game, before) if before else _for_fun(game, dig)
    petey = UNKNOWN if dig.is_pending else dig.petey
    onward = _look_ahead(Progress(booklet), diary, game.level)
    return Verdict(dig.code(), rank, standing, duel, petey, counts and dig.is_pending, onward)


def _look_ahead(progress: Progress, diary: Diary, level: int) -> Onward:
    page = "eureka/campaign/actions"
    if progress.ready:
        return Onward(phrase(page, "letter"), progress.ready, 0, False, False)
    if progress.has_won() and not diary.has_seen_ending:
        return Onward(phrase(page, "ending"), 0, 0, False, False)
    number = progress.next_to_win(level) or level % progress.last_level + 1
    label = phrase(page, "next").format(progress.levels.level(number).name)
    is_new = progress.bests[number] == UNPLAYED
    return Onward(label, 0, number, is_new, progress.next_to_win(level - 1) == level)


def _settle_duel(diary: Diary, game: Game) -> Duel:
    mine = position_after(game.mine.setup, diary.snapshot)
    lead = game.score - mine.result()
    if (game.flags | diary.flags) & SECOND_TRY:
        return Duel(diary.rival, mine, "second-try")
    if lead and (game.flags if lead > 0 else diary.flags) & HINTED:
        return Duel(diary.rival, mine, "hinted")
    diary.count_win(game, diary.rival, lead)
    return Duel(diary.rival, mine, "")


def _against_best(game: Game, before: Entry) -> Standing:
    best = max(before.unaided, before.hinted)
    is_hinted = game.flags & HINTED
    if best == UNPLAYED:
        return "first-hinted" if is_hinted else "first", 0
    if is_hinted:
        return "hinted", best
    if before.unaided == UNPLAYED:
        return "first-unaided", 0
    return "better-than-best" if game.score > before.unaided else "best", before.unaided


def _for_fun(game: Game, dig: Dig) -> Standing:
    if game.flags & SECOND_TRY:
        return "seen-before" if dig.score == UNKNOWN else "second-try", dig.score
    if not game.flags & FROM_CODE:
        return "locked", 0
    if not dig.to_beat or game.flags & IN_DUEL:
        return "friends-dice", 0
    lead = game.score - dig.to_beat
    return "beat-friend" if lead > 0 else "lost-to-friend" if lead else "tied-friend", dig.to_beat
