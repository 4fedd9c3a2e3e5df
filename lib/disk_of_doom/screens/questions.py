"""What the caption says or asks when a person's move cannot simply be made."""

from disk_of_doom import cards, refusals, verbs
from disk_of_doom.game import View
from disk_of_doom.rules import aimed
from disk_of_doom.screens.play_area import direction_of
from disk_of_doom.screens.wording import Message
from handheld.keys import LEFT, RIGHT, A
from handheld.layout import GLYPH_RIGHT
from handheld.scene import BUTTON_WORDS
from handheld.text import phrase


def _text(key: str) -> str:
    text = phrase("disk_of_doom/questions/questions", key)
    return text.format(price=cards.REPAIR_PRICE, amount=cards.PIECES[cards.WORK_GLOVES].amount)


class Question:
    """Each answer is the key of its label, and the moves that it makes. The first does no harm."""

    def __init__(self, key: str, answers: list[tuple[str, tuple[int, ...]]]) -> None:
        self.message = Message(_text(key))
        self.action = BUTTON_WORDS["choose"]  # What A is said to do.
        self.answers = answers
        self.point_at(0)

    def point_at(self, cursor: int) -> None:
        self.cursor = cursor % len(self.answers)
        labels = [
            (chr(GLYPH_RIGHT) if index == self.cursor else "  ") + _text(label)
            for index, (label, _) in enumerate(self.answers)
        ]
        self.message.detail = "  ".join(labels)

    def press(self, key: int) -> tuple[int, ...] | None:
        """The moves to make, which may be none, or None while the question stands."""
        if key in (LEFT, RIGHT):
            self.point_at(self.cursor + (1 if key == RIGHT else -1))
            return None
        return self.answers[self.cursor][1] if key == A else ()


class _Aiming(Question):
    """Which second stack a Wide Coil is to scan."""

    def __init__(self) -> None:
        self.message = Message(_text("wide-coil"))
        self.action = _text("only-here")

    def press(self, key: int) -> tuple[int, ...]:
        return (aimed(verbs.SCAN, direction_of(key)),) if key == A or direction_of(key) else ()


def question_about(view: View, move: int, is_doubtful: bool) -> Question | None:
    """`is_doubtful` means that the move may be a slip, or that a Wide Coil has to be aimed."""
    player = view.players[view.seat]
    if is_doubtful and view.refusal(move) in (0, refusals.WORN_OUT):
        if move != verbs.SCAN:
            tile = cards.PIECES[view.tile(player.square)]
            return Question(tile.key, [("no", ()), ("dig", (move,))])
        if player.owns(cards.WIDE_COIL):
            return _Aiming()
    reason = view.objection(move)
    if reason == refusals.WORN_OUT:
        return _about_worn_tool(view, move)
    return None if reason else Question("scan", [("yes", (move,)), ("no", ())])


def _about_worn_tool(view: View, move: int) -> Question:
    is_scan = move & verbs.VERB_MASK == verbs.SCAN
    key = "worn-detector" if is_scan else "worn-shovel"
    repair = aimed(verbs.REPAIR, verbs.DETECTOR if is_scan else verbs.SHOVEL)
    answers: list[tuple[str, tuple[int, ...]]] = []
    if view.refusal(repair):
        key += "-no-cash"
    else:
        answers.append(("repair", (repair, move)))
    if not is_scan and not view.refusal(verbs.DIG_BY_HAND):
        answers.append(("by-hand", (verbs.DIG_BY_HAND,)))
    return Question(key, answers + [("no", ())])


def excuse(view: View, reason: int) -> Message:
    if reason != refusals.NO_AP:
        return Message(_text("no-soil-there" if reason == refusals.NO_SOIL else "known-already"))
    step = "" if view.step_cost() else "-but-a-step"
    coffee = "-but-coffee" if cards.COFFEE in view.hand else ""
    return Message(_text("no-ap" + step + coffee))
