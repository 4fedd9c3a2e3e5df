"""Sums up what has happened, for a player who did not see it."""

from __future__ import annotations

from micropython import const

from disk_of_doom import deeds
from disk_of_doom.cards import TRASH
from disk_of_doom.position import Entry
from disk_of_doom.session import card_words, square_name
from handheld.text import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from disk_of_doom.screens.table import Table
    from disk_of_doom.session import GameSession

# Each kind of entry that is worth telling, with its key in [deeds]. The weightiest come first.
_DEEDS = (
    (deeds.ROBBED, "robbed"),
    (deeds.NEAR_DISK, "near-the-disk"),
    (deeds.NEAR_GOAL, "near-the-goal"),
    (deeds.TURN_MISSED, "missed-a-turn"),
    (deeds.DUG, "dig"),
    (deeds.WASHED, "washed-away"),
    (deeds.BURIED, "buried"),
    (deeds.SHOWN, "shown"),
    (deeds.BOUGHT, "buy"),
    (deeds.SOLD, "sell"),
    (deeds.PLAYED, "play"),
    (deeds.DREW, "draw"),
    (deeds.SCANNED, "scan"),
    (deeds.MOVED, "move"),
    (deeds.REPAIRED, "repair"),
    (deeds.KEPT, "keep"),
)


def recap(entries: list[Entry], count: int) -> list[tuple[int, str]]:
    """The weightiest `count` of the entries, oldest first: for each, whose it is and its words."""
    weightiest = [
        (index, key)
        for kind, key in _DEEDS
        for index in range(len(entries) - 1, -1, -1)
        if entries[index].kind == kind and (kind != deeds.WASHED or entries[index].card < TRASH)
    ]
    lines = []
    for index, key in sorted(weightiest[:count]):
        entry = entries[index]
        card = card_words(entry.card)[0]
        text = phrase("disk_of_doom/captions/deeds", key)
        lines.append((entry.seat, text.format(card=card, square=square_name(entry.square))))
    return lines


def summarise(session: GameSession, table: Table) -> None:
    """The most that the others have done since this seat's last turn, for one who hurried them."""
    view = session.view
    entries = [
        entry
        for entry in view.log.last(view.log.count - view.players[view.seat].caught_up)
        if view.players[entry.seat].grade or entry.kind == deeds.TURN_MISSED
    ]
    table.say("")
    for line, (seat, text) in enumerate(recap(entries, 2)):
        table.lines[2 * line] = session.names[seat] + " " + text
