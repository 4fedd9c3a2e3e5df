"""After the celebration: the scores, a few awards, and what was still under the field."""

from __future__ import annotations

from micropython import const

from disk_of_doom.cards import BOMB, DISK_PART, PIECES, TRASH
from disk_of_doom.position import SIDE, SQUARES
from disk_of_doom.screens.sprites import FACE_SIZE, THING_SIZE
from handheld.art import Sheet
from handheld.colours import BLUE, CLAY, CREAM, GOLD, INK, LEAF, PEACH, SAND, SOIL
from handheld.keys import LEFT, RIGHT, SELECT, A, B
from handheld.layout import BADGE_X, CENTRED, FLUSH_RIGHT, FOOTER_Y, HEADER_HEIGHT, MIDDLE, WIDTH
from handheld.scene import BUTTON_WORDS, Scene
from handheld.text import words

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from disk_of_doom.position import Detectorist

_WORDS = words("disk_of_doom/ending/result")
_TEXT_X = const(28)
_FLOORS = (BLUE, SOIL, CLAY, SAND, LEAF)  # By a stack's height, as on the field.
_SQUARE_WIDTH = const(32)
_SQUARE_HEIGHT = const(19)


def _feats(player: Detectorist) -> list[tuple[str, int]]:
    """What each award counts, the rarest first."""
    worth = sum(player.found[tile] * PIECES[tile].price for tile in range(TRASH))
    return [
        ("bomb", player.found[BOMB]),
        ("treasure", worth),
        ("trash", player.found[TRASH]),
        ("spent", player.spent),
        ("scans", player.scans),
        ("steps", player.steps),
    ]


def awards(players: list[Detectorist]) -> list[tuple[int, str, int]]:
    """The seat, key and figure of up to four, spread over the players. None is shared."""
    earned = []
    for feats in zip(*[_feats(player) for player in players]):  # noqa: B905
        counts = [count for _, count in feats]
        if counts.count(max(counts)) == 1:
            earned.append((counts.index(max(counts)), feats[0][0], max(counts)))
    seats = [award[0] for award in earned]
    order = sorted((seats[:index].count(seat), index) for index, seat in enumerate(seats))
    return [earned[index] for _, index in order[:4]]


class Result(Scene):
    guard_ms = 300
    repeats = False
    page = 0

    def paint(self) -> None:
        self.view = self.session.view
        self.pages = [("scores", self._paint_scores), ("awards", self._paint_awards)]
        if any(self.view.heights):
            self.pages.append(("soil", self._paint_field))
        key, paint = self.pages[self.page]
        self.paint_page(_WORDS[key])
        place = words("handheld/help", page=self.page + 1, pages=len(self.pages))["place"]
        self.canvas.text(place, BADGE_X, 0, PEACH, FLUSH_RIGHT)
        paint()
        if self.page + 1 < len(self.pages):
            self.show_hints(BUTTON_WORDS["next"], _WORDS["seats"], _WORDS["again"])
        else:
            self.show_hints(_WORDS["rematch"], _WORDS["seats"])

    def press(self, key: int) -> None:
        if key == SELECT or key == A and self.page + 1 == len(self.pages):
            self.session.restart()
        elif key == B:
            self.session.leave()
        elif key in (A, LEFT, RIGHT):
            self.page = (self.page + (-1 if key == LEFT else 1)) % len(self.pages)
            self.stage.guard()
            self.stage.repaint()

    def _paint_row(self, row: int, count: int, seat: int, heading: str, text: str) -> int:
        """Returns the y of its heading."""
        canvas = self.canvas
        pitch = min(36, (FOOTER_Y - HEADER_HEIGHT) // count)
        y = (HEADER_HEIGHT + FOOTER_Y + (2 * row + 1 - count) * pitch - FACE_SIZE) // 2
        canvas.fill(
            2,
            y + 1,
            WIDTH - 4,
            FACE_SIZE - 2,
            INK if self.page or seat not in self.view.winners else SOIL,
        )
        canvas.picture("faces/" + self.session.faces[seat], 1, y)
        canvas.text(heading, _TEXT_X, y + 2, GOLD if self.page else CREAM)
        canvas.text(text, _TEXT_X, y + 12, PEACH)
        return y + 2

    def _paint_scores(self) -> None:
        view = self.view
        ranks = sorted(
            (seat not in view.winners, -player.score(), seat)
            for seat, player in enumerate(view.players)
        )
        for row, (_, _, seat) in enumerate(ranks):
            player = view.players[seat]
            name = self.session.names[seat]
            heading = (
                _WORDS["head-start"].format(name=name, count=player.head_start)
                if player.head_start
                else name
            )
            text = _WORDS["penalty" if player.penalty() else "treasure"].format(
                count=len(player.treasures), amount=player.penalty()
            )
            y = self._paint_row(row, len(ranks), seat, heading, text)
            self.canvas.text(
                _WORDS["score"].format(score=player.score()), WIDTH - 4, y, GOLD, FLUSH_RIGHT
            )

    def _paint_awards(self) -> None:
        text = words("disk_of_doom/ending/awards")
        earned = awards(self.view.players)
        for row, (seat, key, count) in enumerate(earned):
            heading, feat = text[key].split(" | ")
            name = self.session.names[seat]
            self._paint_row(
                row, len(earned), seat, heading.format(name=name), feat.format(count=count)
            )
        if not earned:
            self.canvas.text(text["nobody"], MIDDLE, 56, PEACH, CENTRED)

    def _paint_field(self) -> None:
        """Only the treasure and the bomb, in the order that they would have come up."""
        canvas = self.canvas
        view = self.view
        things = Sheet("disk_of_doom/things", THING_SIZE)
        count = 0
        for square in range(SQUARES):
            x = square % SIDE * _SQUARE_WIDTH
            y = HEADER_HEIGHT + 1 + square // SIDE * _SQUARE_HEIGHT
            height = view.heights[square]
            canvas.fill(x + 1, y, _SQUARE_WIDTH - 2, _SQUARE_HEIGHT - 1, _FLOORS[height])
            for depth in range(height - 1, -1, -1):
                tile = view.tile(square, depth)
                count += tile <= DISK_PART
                if tile <= DISK_PART or tile == BOMB:
                    canvas.stamp(things, tile, x + 1 + depth * 7, y + depth * 3)
        canvas.text(_WORDS["left"].format(count=count), MIDDLE, FOOTER_Y - 12, PEACH, CENTRED)
