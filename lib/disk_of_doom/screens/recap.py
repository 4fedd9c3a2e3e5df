"""Sums up what has happened, for a player who did not see it."""

from __future__ import annotations

from micropython import const

from disk_of_doom import deeds
from disk_of_doom.cards import TRASH
from disk_of_doom.screens.sprites import THING_SIZE, TOKEN
from disk_of_doom.screens.wording import card_name, square_name
from handheld.art import Sheet
from handheld.colours import PEACH
from handheld.keys import A, B
from handheld.layout import FOOTER_Y, HEADER_HEIGHT, LINE
from handheld.scene import BUTTON_WORDS, Scene
from handheld.text import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from disk_of_doom.game import View
    from disk_of_doom.position import Report
    from disk_of_doom.session import GameSession

# Each kind of entry that is worth telling, with its key in [deeds]. The weightiest come first.
_KEYS = (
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
    (deeds.COLLECTED, "sell"),
    (deeds.PLAYED, "play"),
    (deeds.DREW, "draw"),
    (deeds.SCANNED, "scan"),
    (deeds.MOVED, "move"),
    (deeds.REPAIRED, "repair"),
    (deeds.KEPT, "keep"),
)


def missed_by(view: View, seat: int) -> list[Report]:
    """Since that seat's last turn, newest first. The turn in hand is its player's to find."""
    reports = list(view.log.reports(view.log.count - view.players[seat].caught_up))
    for index, (deed, _) in enumerate(reports):
        if deed.kind == deeds.TURN_BEGAN:
            cut_ins = [report for report in reports[:index] if report.deed.seat != view.turn]
            return cut_ins + reports[index:]
    return reports


def recap(reports: list[Report], count: int) -> list[tuple[int, str]]:
    """The weightiest `count` things in the reports, oldest first: whose each is, and its words."""
    entries = [entry for deed, outcomes in reversed(reports) for entry in [deed] + outcomes]
    weightiest = [
        (index, key)
        for kind, key in _KEYS
        for index in range(len(entries) - 1, -1, -1)
        if entries[index].kind == kind and (kind != deeds.WASHED or entries[index].card < TRASH)
    ]
    lines = []
    for index, key in sorted(weightiest[:count]):
        entry = entries[index]
        text = phrase("disk_of_doom/captions/deeds", key)
        text = text.format(card=card_name(entry.card), square=square_name(entry.square))
        lines.append((entry.seat, text))
    return lines


def paint_recap(session: GameSession, reports: list[Report], y: int) -> None:
    canvas = session.app.canvas
    things = Sheet("disk_of_doom/things", THING_SIZE)
    for seat, text in recap(reports, (FOOTER_Y - y) // LINE):
        canvas.stamp(things, TOKEN + session.view.pawn(seat), 3, y)
        canvas.text(text, 13, y, PEACH)
        y += LINE


class Recap(Scene):
    """The last things that everyone saw, looked up in the pack."""

    session: GameSession
    can_pause = False

    def paint(self) -> None:
        self.paint_page(phrase("disk_of_doom/handover", "recap"))
        paint_recap(self.session, list(self.session.view.log.reports()), HEADER_HEIGHT + 4)
        self.show_hints("", BUTTON_WORDS["back"])

    def press(self, key: int) -> None:
        if key in (A, B):
            self.stage.close()


class CatchUp(Scene):
    """What the computers did, for someone who hurried them and has no cover to tell it."""

    session: GameSession
    guard_ms = 500

    def paint(self) -> None:
        view = self.session.view
        self.paint_page(phrase("disk_of_doom/handover", "recap"))
        paint_recap(self.session, missed_by(view, view.turn), HEADER_HEIGHT + 4)
        self.show_hints(BUTTON_WORDS["ok"])

    def press(self, key: int) -> None:
        if key in (A, B):
            self.session.hand_to(self.session.view.turn)
