"""The end of a game: the winner and the scores, a few awards, and what was left under the field."""

from __future__ import annotations

from micropython import const

from disk_of_doom import cards, position
from disk_of_doom.rules import standing
from disk_of_doom.screens import sprites
from disk_of_doom.screens.disk import DISK_X, DISK_Y, fly_in
from disk_of_doom.screens.wording import remark
from handheld import colours, keys, layout
from handheld.art import Sheet
from handheld.colours import CREAM, GOLD, INK, PEACH
from handheld.layout import CENTRED, FLUSH_RIGHT, FOOTER_Y, HEADER_HEIGHT, LINE, MIDDLE, WIDTH
from handheld.lights import GOLDEN
from handheld.scene import BUTTON_WORDS, Scene
from handheld.text import words
from handheld.wins import Wins

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from disk_of_doom.session import GameSession
    from handheld.app import App

_WORDS = words("disk_of_doom/ending/result")
_SCORES_Y = const(64)  # Where the picture ends.
_WINNER_Y = const(28)
_CONFETTI = const(12)
_CONFETTI_SIZE = const(3)
_FALL = const(50)
_MOST_AWARDS = const(4)
_FLOORS = (colours.BLUE, colours.SOIL, colours.CLAY, colours.SAND, colours.LEAF)  # By height.
_SQUARE_WIDTH = const(32)
_SQUARE_HEIGHT = const(19)
_OMEN_TEXT_Y = const(86)


def awards(players: list[position.Detectorist]) -> list[tuple[int, str, int]]:
    """The seat, key and figure of each, spread over the players, rarest first. None is shared."""
    worths = [
        sum(player.found[tile] * cards.CARDS[tile].price for tile in range(cards.TRASH))
        for player in players
    ]
    earned = [
        (counts.index(max(counts)), key, max(counts))
        for key, counts in (
            ("bomb", [player.found[cards.BOMB] for player in players]),
            ("treasure", worths),
            ("trash", [player.found[cards.TRASH] for player in players]),
            ("spent", [player.spent for player in players]),
            ("scans", [player.scans for player in players]),
            ("steps", [player.steps for player in players]),
        )
        if counts.count(max(counts)) == 1
    ]
    seats = [seat for seat, _, _ in earned]
    order = sorted((seats[:index].count(seat), index) for index, seat in enumerate(seats))
    return [earned[index] for _, index in order[:_MOST_AWARDS]]


class Result(Scene):
    session: GameSession
    guard_ms = 900
    repeats = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.view = self.session.view
        self.seats = self.session.seats
        self.page = 0
        self.pages = [self.paint_scores, self.paint_awards]
        if any(self.view.heights):
            self.pages.append(self.paint_soil)
        if self.view.ending == position.BY_DISK:
            self.stage.open("disk_of_doom.screens.result.WholeDisk")

    def think(self) -> Iterator[None]:
        self.stage.animate(self.cheer(), guards=True)
        yield

    def paint(self) -> None:
        self.pages[self.page]()
        place = words("handheld/help", page=self.page + 1, pages=len(self.pages))["place"]
        self.canvas.text(place, layout.BADGE_X, 0, PEACH, FLUSH_RIGHT)
        if self.page + 1 < len(self.pages):
            self.show_hints(BUTTON_WORDS["next"], _WORDS["seats"], _WORDS["again"])
        else:
            self.show_hints(_WORDS["rematch"], _WORDS["seats"])

    def press(self, key: int) -> None:
        if key == keys.SELECT or key == keys.A and self.page + 1 == len(self.pages):
            self.session.restart()
        elif key == keys.B:
            self.session.leave()
        elif key in (keys.A, keys.LEFT, keys.RIGHT):
            self.page = (self.page + (-1 if key == keys.LEFT else 1)) % len(self.pages)
            self.stage.guard()
            self.stage.repaint()

    def cheer(self) -> Iterator[int]:
        self.sound.play("disk_of_doom/victory")
        self.app.lights.sparkle(GOLDEN, 30)
        sheet = Sheet("disk_of_doom/confetti", _CONFETTI_SIZE)
        confetti = [self.canvas.add_sprite(sheet, 0, 0, 0) for _ in range(_CONFETTI)]
        for step in range(_FALL * 2 // 3):
            for index, sprite in enumerate(confetti):
                sway = (step // 3 + index) % 2
                sprite[0] = index % 4 * 2 + sway
                sprite.x = 6 + index * 13 + sway
                sprite.y = HEADER_HEIGHT + 1 + (index * 29 + step * 3) % _FALL
            yield 55

    def paint_scores(self) -> None:
        canvas, view, winners = self.canvas, self.view, self.view.winners
        title = _WORDS["shared-win" if len(winners) > 1 else "win"]
        self.paint_page(title.format(name=self.seats[winners[0]].name))
        canvas.fill(0, HEADER_HEIGHT, WIDTH, _SCORES_Y - HEADER_HEIGHT, colours.SKY)
        canvas.picture("disk_of_doom/views/0", 0, HEADER_HEIGHT)
        for index, seat in enumerate(winners):
            x = MIDDLE + (2 * index - len(winners)) * (sprites.FACE_SIZE + 2) // 2 + 1
            canvas.picture("faces/" + self.seats[seat].face, x, _WINNER_Y)
            canvas.picture("disk_of_doom/crown", x + 1, _WINNER_Y - 12)
        losers = [seat for seat in range(len(self.seats)) if seat not in winners]
        losers.sort(key=lambda seat: standing(view.players[seat]), reverse=True)
        ranks = winners + losers
        things = Sheet("disk_of_doom/things", sprites.THING_SIZE)
        canvas.text(self.reason(ranks), MIDDLE, _SCORES_Y, CREAM, CENTRED)
        y = _SCORES_Y + LINE
        canvas.fill(0, y, WIDTH, len(ranks) * LINE + 1, INK)
        for seat in ranks:
            self.paint_score(seat, things, y)
            y += LINE
        for line in (self.tally(), self.last_word(ranks)):
            if line:
                canvas.text(line, MIDDLE, min(y + 3, FOOTER_Y - LINE), PEACH, CENTRED)
                y += LINE + 2

    def paint_score(self, seat: int, things: Sheet, y: int) -> None:
        """A name and any head start, what treasure added and trash took away, and the total."""
        canvas, player = self.canvas, self.view.players[seat]
        canvas.stamp(things, sprites.TOKEN + (self.view.first + seat) % len(self.seats), 3, y)
        x = canvas.text(self.seats[seat].name, 13, y, GOLD if seat in self.view.winners else CREAM)
        if player.head_start:
            canvas.number(player.head_start, x + 3, y, PEACH, sign="+")
        canvas.stamp(things, cards.GOLD, 80, y)
        canvas.number(len(player.treasures), 90, y, PEACH, sign="+")
        if player.penalty():
            canvas.stamp(things, cards.TRASH, 109, y)
            canvas.number(-player.penalty(), 119, y, PEACH)
        canvas.text(_WORDS["score"].format(score=player.score()), WIDTH - 2, y, GOLD, FLUSH_RIGHT)

    def reason(self, ranks: list[int]) -> str:
        view = self.view
        if view.ending == position.BY_DISK:
            return _WORDS["by-the-disk"]
        if view.ending == position.BY_POINTS:
            return _WORDS["by-the-points"].format(goal=view.goal)
        scores = [player.score() for player in view.players]
        is_tied = scores.count(max(scores)) > len(view.winners)
        return _WORDS["by-a-tie-break" if is_tied else "by-the-soil"]

    def tally(self) -> str:
        """After a duel, how often each has beaten the other."""
        if len(self.seats) > 2 or not self.session.people:
            return ""
        winner, loser = self.seats[self.view.winners[0]], self.seats[1 - self.view.winners[0]]
        if winner.side is None or loser.side is None:
            return ""
        wins = Wins(self.app.saves)
        won, lost = wins.between(winner.side, loser.side), wins.between(loser.side, winner.side)
        return _WORDS["tally-of-wins"].format(other=loser.name, count=won, amount=lost)

    def last_word(self, ranks: list[int]) -> str:
        """It goes to the best placed computer player."""
        for seat in ranks:
            text = remark(self.view, seat, "win" if seat in self.view.winners else "lose")
            if text:
                return _WORDS["remark"].format(name=self.seats[seat].name, text=text)
        return ""

    def paint_awards(self) -> None:
        canvas, text = self.canvas, words("disk_of_doom/ending/awards")
        self.paint_page(text["title"])
        earned = awards(self.view.players)
        if not earned:
            canvas.text(text["nobody"], MIDDLE, 56, PEACH, CENTRED)
        for row, (seat, key, count) in enumerate(earned):
            pitch = min(36, (FOOTER_Y - HEADER_HEIGHT) // len(earned))
            y = HEADER_HEIGHT + FOOTER_Y + (2 * row + 1 - len(earned)) * pitch
            y = (y - sprites.FACE_SIZE) // 2
            heading, feat = text[key].format(name=self.seats[seat].name, count=count).split(" | ")
            canvas.fill(2, y + 1, WIDTH - 4, sprites.FACE_SIZE - 2, INK)
            canvas.picture("faces/" + self.seats[seat].face, 1, y)
            canvas.text(heading, 28, y + 2, GOLD)
            canvas.text(feat, 28, y + 12, PEACH)

    def paint_soil(self) -> None:
        """Only the treasure and the bomb, in the order that they would have come up."""
        canvas, view = self.canvas, self.view
        self.paint_page(_WORDS["under-the-field"])
        things = Sheet("disk_of_doom/things", sprites.THING_SIZE)
        count = 0
        for square, height in enumerate(view.heights):
            x = square % position.SIDE * _SQUARE_WIDTH + 1
            y = HEADER_HEIGHT + 1 + square // position.SIDE * _SQUARE_HEIGHT
            canvas.fill(x, y, _SQUARE_WIDTH - 2, _SQUARE_HEIGHT - 1, _FLOORS[height])
            for depth in range(height - 1, -1, -1):
                tile = view.tile(square, depth)
                if tile < cards.TRASH:
                    count += 1
                if tile < cards.TRASH or tile == cards.BOMB:
                    canvas.stamp(things, tile, x + depth * 7, y + depth * 3)
        canvas.text(_WORDS["left"].format(count=count), MIDDLE, FOOTER_Y - 12, PEACH, CENTRED)


class WholeDisk(Scene):
    """The three parts come together, over the result."""

    session: GameSession

    def paint(self) -> None:
        canvas, winner = self.canvas, self.session.seats[self.session.view.winners[0]]
        canvas.backdrop("disk_of_doom/omen")
        canvas.picture("disk_of_doom/disk/socket", DISK_X, DISK_Y)
        canvas.picture("faces/" + winner.face, 6, 34)
        title, omen, verdict = _WORDS["disk"].format(name=winner.name).split(" | ")
        canvas.text(title, MIDDLE, 1, GOLD, CENTRED)
        canvas.text(omen, MIDDLE, _OMEN_TEXT_Y, CREAM, CENTRED)
        canvas.text(verdict, MIDDLE, _OMEN_TEXT_Y + LINE + 1, PEACH, CENTRED)
        self.paint_footer()
        self.show_hints(BUTTON_WORDS["next"])
        self.stage.animate(self.assemble(), guards=True)

    def assemble(self) -> Iterator[int]:
        for part in range(cards.DISK_PARTS):
            yield from fly_in(self, part)
        self.sound.play("disk_of_doom/disk")

    def update(self) -> None:
        self.canvas.picture("disk_of_doom/disk/whole", DISK_X, DISK_Y)

    def press(self, key: int) -> None:
        if key in (keys.A, keys.B):
            self.stage.guard()
            self.stage.close()
