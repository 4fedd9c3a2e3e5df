"""The cover between turns, and the recap of what a player has missed. They hold no secrets."""

from micropython import const

from disk_of_doom import deeds
from disk_of_doom.cards import TRASH
from disk_of_doom.game import View
from disk_of_doom.position import Entry, Report
from disk_of_doom.screens.sprites import NO_PART, PART, THING_SIZE, TOKEN
from disk_of_doom.screens.wording import card_name, square_name
from disk_of_doom.session import GameSession
from handheld.app import App
from handheld.art import Sheet
from handheld.colours import CREAM, GOLD, INK, PEACH, SAND, SOIL
from handheld.keys import SELECT, UP, A, B
from handheld.layout import FOOTER_Y, GLYPH_STAR, HEADER_HEIGHT, LINE, WIDTH
from handheld.scene import BUTTON_WORDS, Scene
from handheld.text import phrase, words

_WORDS = words("disk_of_doom/handover")
_TOP = const(31)  # Where the sky ends.
_TRACK_WIDTH = const(56)
_MOST_STARS = const(7)  # A longer track has room only for dots.

# Each kind of entry that is worth telling, with its key in [deeds]. The weightiest come first.
_KINDS = (
    (deeds.ROBBED, "robbed"),
    (deeds.NEAR_DISK, "near-the-disk"),
    (deeds.NEAR_GOAL, "near-the-goal"),
    (deeds.TURN_MISSED, "missed-a-turn"),
    (deeds.WASHED, "washed-away"),
    (deeds.BURIED, "buried"),
    (deeds.DUG, "dig"),
    (deeds.SHOWN, "shown"),
    (deeds.FINED, "paid-a-fine"),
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
_RANKS = {kind: rank for rank, (kind, _) in enumerate(_KINDS)}


def missed_by(view: View, seat: int) -> list[Report]:
    """Since that seat's last turn, newest first. The turn in hand is its player's to find."""
    reports = list(view.log.reports(view.log.count - view.players[seat].caught_up))
    for index, (deed, _) in enumerate(reports):
        if deed.kind == deeds.TURN_BEGAN:
            cut_ins = [report for report in reports[:index] if report.deed.seat != view.turn]
            return cut_ins + reports[index:]
    return reports


def line_for(entry: Entry) -> str:
    """The words that follow a player's name or token."""
    text = phrase("disk_of_doom/captions/deeds", _KINDS[_RANKS[entry.kind]][1])
    card, square = card_name(entry.card), square_name(entry.square)
    return text.format(card=card, square=square, amount=entry.amount)


def recap(reports: list[Report], count: int) -> list[tuple[Entry, str]]:
    """The weightiest `count` things in the reports, oldest first, each with its words."""
    said: list[tuple[int, str]] = []  # Whose each line is, and its words, with any repeats.
    ranked: list[tuple[bool, int, int, Entry]] = []
    is_old = False  # What has happened in the turn in hand outweighs all that went before.
    for report in reports:
        is_old = is_old or report.deed.kind == deeds.TURN_BEGAN
        for entry, text in reversed(_lines_of(report)):
            if (entry.seat, text) not in said:
                ranked.append((is_old, _RANKS[entry.kind], len(said), entry))
            said.append((entry.seat, text))
    lines = []
    for age, entry in sorted([(age, entry) for _, _, age, entry in sorted(ranked)[:count]]):
        times, (_, text) = said.count(said[age]), said[age]
        if times > 1:
            text = phrase("disk_of_doom/captions/deeds", "times").format(text=text, count=times)
        lines.append((entry, text))
    lines.reverse()
    return lines


def _lines_of(report: Report) -> list[tuple[Entry, str]]:
    """All the treasure that a Downpour took makes one line, in place of the card's."""
    entries = [report.deed] + [entry for entry in report.outcomes if entry.kind != deeds.WASHED]
    lines = [(entry, line_for(entry)) for entry in entries if entry.kind in _RANKS]
    lost = [entry for entry in report.outcomes if entry.kind == deeds.WASHED and entry.card < TRASH]
    if lost:
        text = phrase("disk_of_doom/captions/deeds", "washed-several").format(count=len(lost))
        lines[0] = (lost[0], text if len(lost) > 1 else line_for(lost[0]))
    return lines


def _paint_recap(session: GameSession, reports: list[Report], y: int) -> None:
    canvas = session.app.canvas
    things = Sheet("disk_of_doom/things", THING_SIZE)
    for entry, text in recap(reports, (FOOTER_Y - y) // LINE):
        canvas.stamp(things, TOKEN + session.view.pawn(entry.seat), 3, y)
        rank = _RANKS[entry.kind]
        is_big = rank < _RANKS[deeds.DUG] or entry.kind == deeds.DUG and entry.card < TRASH
        end = canvas.text(
            text, 13, y, GOLD if is_big else PEACH if rank < _RANKS[deeds.SCANNED] else SAND
        )
        if entry.kind in (deeds.DUG, deeds.BOUGHT) and end < WIDTH - THING_SIZE:
            canvas.stamp(things, entry.card, WIDTH - THING_SIZE - 1, y)
        y += LINE


class Cover(Scene):
    """Names the next player, with the scores and what has happened since their last turn.

    After a computer's turn, someone may still be tapping through it, so Up has to come first.
    """

    session: GameSession
    guard_ms = 600  # The A that ended the last turn must not lift the cover too.
    topic = "secrets"

    def __init__(self, app: App, seat: int) -> None:
        super().__init__(app)
        self.view = self.session.view
        self.seat = seat
        self.is_latched = self.session.follows_computer

    def paint(self) -> None:
        canvas = self.canvas
        view = self.view
        is_person = self.seat in self.session.people
        canvas.backdrop("disk_of_doom/camp")
        canvas.picture("faces/" + self.session.seats[self.seat].face, 3, 2)
        heading = _WORDS["person" if is_person else "other"]
        canvas.text(heading.format(name=self.session.seats[self.seat].name), 31, 3, INK)
        canvas.text(_WORDS["no-peeking" if is_person else "anyone-may-look"], 31, 3 + LINE, INK)
        _paint_recap(self.session, missed_by(view, self.seat), self._paint_scores() + 4)
        self.paint_footer()
        if self.is_latched:
            canvas.text(_WORDS["unlatch"], 1, FOOTER_Y, GOLD)

    def update(self) -> None:
        if not self.is_latched:
            is_own_turn = self.seat == self.view.turn
            back = "" if is_own_turn else BUTTON_WORDS["back"]
            self.show_hints(_WORDS["ready"], back, _WORDS["interrupt"] if is_own_turn else "")

    def press(self, key: int) -> None:
        if self.is_latched:
            if key == UP:
                self.is_latched = False
                self.sound.play("handheld/tick")
                self.canvas.wipe_text(1, FOOTER_Y, self.canvas.text_width(_WORDS["unlatch"]), INK)
        elif key == A:
            self.session.hand_to(self.seat)
        elif key == B and self.seat != self.view.turn:
            self.session.hand_back()
        elif key == SELECT and self.seat == self.view.turn:
            self.session.cut_in()

    def _paint_scores(self) -> int:
        """Returns the y below them."""
        canvas = self.canvas
        view = self.view
        things = Sheet("disk_of_doom/things", THING_SIZE)
        y = _TOP
        canvas.fill(0, y - 1, WIDTH, LINE * len(view.players) + 3, INK)
        for seat, player in enumerate(view.players):
            canvas.stamp(things, TOKEN + view.pawn(seat), 3, y)
            canvas.text(self.session.seats[seat].name, 13, y, CREAM if seat == self.seat else PEACH)
            pitch = _TRACK_WIDTH // max(view.goal, _MOST_STARS)
            for point in range(view.goal):
                x, is_won = 76 + point * pitch, point < player.score()
                if is_won and view.goal <= _MOST_STARS:
                    canvas.glyph(GLYPH_STAR, x, y, GOLD)
                else:
                    canvas.fill(x + 2, y + 3, 3, 3, GOLD if is_won else SOIL)
            canvas.number(player.score(), 63, y, SAND if player.score() < 0 else CREAM)
            for part, holder in enumerate(view.holders):
                canvas.stamp(things, PART + part if holder == seat else NO_PART, 136 + part * 7, y)
            y += LINE
        return y


class Recap(Scene):
    """Looked up in the pack, or shown to someone who has hurried the computers with no cover."""

    session: GameSession
    can_pause = False
    guard_ms = 500

    def paint(self) -> None:
        view, is_hurried = self.session.view, self.session.is_hurried
        reports = missed_by(view, view.turn) if is_hurried else list(view.log.reports())
        self.paint_page(_WORDS["recap"])
        _paint_recap(self.session, reports, HEADER_HEIGHT + 4)
        self.show_hints("", BUTTON_WORDS["back"])

    def press(self, key: int) -> None:
        if key in (A, B) and self.session.is_hurried:
            self.session.hand_to(self.session.view.turn)
        elif key in (A, B):
            self.stage.close()
