"""The pages of a result: the scores, awards, the junk left alone, and what was under the field."""

from micropython import const

from disk_of_doom import cards, position
from disk_of_doom.progress.album import key_of
from disk_of_doom.progress.fields import field_row
from disk_of_doom.progress.results import figures, is_starred, junk_left
from disk_of_doom.rules import standing
from disk_of_doom.screens import sprites
from disk_of_doom.screens.sprites import FACE_SIZE, VIEW_BOTTOM
from disk_of_doom.screens.wording import remark
from disk_of_doom.session import GameSession
from handheld.art import Sheet, strips
from handheld.colours import CREAM, GOLD, INK, PEACH, SKY
from handheld.layout import CENTRED, FLUSH_RIGHT, FOOTER_Y, HEADER_HEIGHT, LINE, MIDDLE, WIDTH
from handheld.text import phrase, words
from handheld.wins import Wins
from tabletop.types import Callable

_WORDS = words("disk_of_doom/ending/pages")
_WINNER_Y = const(28)
_HOST = const(1)  # The pawn of a field's first rival.
_AWARDS = ("bomb", "treasure", "trash", "spent", "scans", "steps")  # The rarest first.
_MOST_AWARDS = const(4)
_MOST_JUNK = const(10)  # That there is room to show.
_ROW_HEIGHT = const(19)
_NOTE_Y = const(107)


def awards(game: position.Position) -> list[tuple[int, str, int]]:
    """The seat, key and figure of each.

    Every person gets the one in which they did best beside the others. The rest go to whoever
    leads in them, and to people before computers.
    """
    table = [figures(game, seat) for seat in range(len(game.players))]
    claims = []
    for rarity, key in enumerate(_AWARDS):
        most = max(row[key] for row in table)
        for seat, row in enumerate(table):
            if row[key]:
                behind = 100 - 100 * row[key] // most
                claims.append((game.players[seat].grade > 0, behind, rarity, seat))
    claims.sort()
    given: list[tuple[int, str, int]] = []
    for is_first_round in (True, False):
        for is_computer, behind, rarity, seat in claims:
            key = _AWARDS[rarity]
            is_owed = not is_computer and all(seat != other for other, _, _ in given)
            is_free = all(key != other for _, other, _ in given)
            if is_free and (is_owed if is_first_round else behind == 0):
                given.append((seat, key, table[seat][key]))
    return given[:_MOST_AWARDS]


def _floor_colours(field: int) -> list[int]:
    """The main colour of a square, by how many tiles are left in it."""
    rows = strips(f"disk_of_doom/grounds/{field}", 1)
    row = next(row for row, y in rows if y == sprites.FLOOR_AT)
    return [row[x] for x in range(sprites.FLOOR_AT, row.width, sprites.CELL_WIDTH)]


class ResultPages:
    """Each of `pages` paints one, and returns its title."""

    def __init__(self, session: GameSession) -> None:
        self.session, self.canvas = session, session.app.canvas
        self.view, self.seats = view, seats = session.view, session.seats
        self.row = field_row(view.field) if view.field else {}
        self.things = Sheet("disk_of_doom/things", sprites.THING_SIZE)
        self.pages: list[Callable[..., str]] = [self.paint_scores, self.paint_awards]
        for seat, sitter in enumerate(seats):
            if isinstance(sitter.side, int) and junk_left(view, seat):  # They have an album.
                self.pages.append(lambda seat=seat: self.paint_junk(seat))
        if any(view.heights):
            self.pages.append(self.paint_soil)

    def paint_scores(self) -> str:
        canvas, view, winners = self.canvas, self.view, self.view.winners
        canvas.fill(0, HEADER_HEIGHT, WIDTH, VIEW_BOTTOM - HEADER_HEIGHT, SKY)
        canvas.picture(f"disk_of_doom/views/{view.field}", 0, HEADER_HEIGHT)
        for index, seat in enumerate(winners):
            x = MIDDLE + (2 * index - len(winners)) * (FACE_SIZE + 2) // 2 + 1
            canvas.picture("faces/" + self.seats[seat].face, x, _WINNER_Y)
            canvas.picture("disk_of_doom/crown", x + 1, _WINNER_Y - 12)
        losers = [seat for seat in range(len(self.seats)) if seat not in winners]
        losers.sort(key=lambda seat: standing(view.players[seat]), reverse=True)
        canvas.text(self.reason(losers), MIDDLE, VIEW_BOTTOM, CREAM, CENTRED)
        y = VIEW_BOTTOM + LINE
        canvas.fill(0, y, WIDTH, len(self.seats) * LINE + 1, INK)
        for seat in winners + losers:
            self.paint_score(seat, y)
            y += LINE
        for line in filter(None, (self.tally(losers), self.last_word(losers))):
            canvas.text(line, MIDDLE, min(y + 3, FOOTER_Y - LINE), PEACH, CENTRED)
            y += LINE + 2
        title = _WORDS["shared-win" if len(winners) > 1 else "win"]
        return title.format(name=self.seats[winners[0]].name)

    def paint_score(self, seat: int, y: int) -> None:
        """A name and any head start, what treasure added and trash took away, and the total."""
        canvas, player = self.canvas, self.view.players[seat]
        canvas.stamp(self.things, sprites.TOKEN + self.view.pawn(seat), 3, y)
        x = canvas.text(self.seats[seat].name, 13, y, GOLD if seat in self.view.winners else CREAM)
        if player.head_start:
            canvas.number(player.head_start, x + 3, y, PEACH, sign="+")
        canvas.stamp(self.things, cards.GOLD, 80, y)
        canvas.number(len(player.treasures), 90, y, PEACH, sign="+")
        if player.penalty():
            canvas.stamp(self.things, cards.TRASH, 109, y)
            canvas.number(-player.penalty(), 119, y, PEACH)
        canvas.text(_WORDS["score"].format(score=player.score()), WIDTH - 2, y, GOLD, FLUSH_RIGHT)

    def reason(self, losers: list[int]) -> str:
        view, winner = self.view, self.view.players[self.view.winners[0]]
        if view.ending != position.BY_SOIL:
            key = "by-the-disk" if view.ending == position.BY_DISK else "by-the-points"
            return _WORDS[key].format(goal=view.goal)
        other = view.players[losers[0]] if losers else None
        if not other or other.score() < winner.score():
            return _WORDS["by-the-soil"]
        (_, ours, _), (_, theirs, _) = standing(winner), standing(other)
        if ours > theirs:
            return _WORDS["by-cash-in-all"].format(count=ours, amount=theirs)
        return _WORDS["by-less-trash"].format(count=winner.trash, amount=other.trash)

    def tally(self, losers: list[int]) -> str:
        """After a win in the Rally, how the star went. After a duel, the wins on each side."""
        people = self.session.people
        if self.row and people[0] not in losers:
            has_star = is_starred(self.view, people[0], self.row["feat"])
            return _WORDS["starred" if has_star else "not-starred"]
        if len(self.seats) > 2 or not (people and losers):
            return ""
        winner, loser = self.seats[1 - losers[0]], self.seats[losers[0]]
        if winner.side is None or loser.side is None:
            return ""
        wins = Wins(self.session.app.saves)
        won, lost = wins.between(winner.side, loser.side), wins.between(loser.side, winner.side)
        return _WORDS["tally-of-wins"].format(other=loser.name, count=won, amount=lost)

    def last_word(self, losers: list[int]) -> str:
        """It goes to the best placed computer player."""
        for seat in self.view.winners + losers:
            mood = "lose" if seat in losers else "win"
            is_host = self.row and self.view.pawn(seat) == _HOST
            if text := self.row[mood] if is_host else remark(self.view, seat, mood):
                return _WORDS["remark"].format(name=self.seats[seat].name, text=text)
        return ""

    def paint_awards(self) -> str:
        canvas, earned = self.canvas, awards(self.view)
        if not earned:
            canvas.text(_WORDS["nobody"], MIDDLE, 56, PEACH, CENTRED)
        for row, (seat, key, count) in enumerate(earned):
            pitch = min(36, (FOOTER_Y - HEADER_HEIGHT) // len(earned))
            y = (HEADER_HEIGHT + FOOTER_Y + (2 * row + 1 - len(earned)) * pitch - FACE_SIZE) // 2
            heading, feat = _WORDS[key].format(name=self.seats[seat].name, count=count).split(" | ")
            canvas.fill(2, y + 1, WIDTH - 4, FACE_SIZE - 2, INK)
            canvas.picture("faces/" + self.seats[seat].face, 1, y)
            canvas.text(heading, FACE_SIZE + 4, y + 2, GOLD)
            canvas.text(feat, FACE_SIZE + 4, y + 12, PEACH)
        return _WORDS["awards"]

    def paint_junk(self, seat: int) -> str:
        canvas = self.canvas
        for index, find in enumerate(junk_left(self.view, seat)[:_MOST_JUNK]):
            x, y = 1 + index % 2 * MIDDLE, HEADER_HEIGHT + 2 + index // 2 * _ROW_HEIGHT
            canvas.fill(x, y, MIDDLE - 2, _ROW_HEIGHT - 1, INK)
            canvas.picture("disk_of_doom/finds/" + key_of(find), x + 1, y + 1)
            label, _ = phrase("disk_of_doom/finds/finds", key_of(find)).split(" | ")
            canvas.text(label, x + sprites.CARD_SIZE + 4, y + 4)
        note = _WORDS["for-the-album"].format(name=self.seats[seat].name)
        canvas.text(note, MIDDLE, _NOTE_Y, PEACH, CENTRED)
        return _WORDS["left-buried"]

    def paint_soil(self) -> str:
        """Only the treasure and bombs, in the order that they would have come up."""
        canvas, view, width = self.canvas, self.view, WIDTH // position.SIDE
        floors = _floor_colours(view.field)
        count = 0
        for square, height in enumerate(view.heights):
            x = square % position.SIDE * width + 1
            y = HEADER_HEIGHT + 1 + square // position.SIDE * _ROW_HEIGHT
            canvas.fill(x, y, width - 2, _ROW_HEIGHT - 1, floors[height])
            for depth in range(height - 1, -1, -1):
                tile = view.tile(square, depth)
                if tile < cards.TRASH:
                    count += 1
                if tile < cards.TRASH or tile == cards.BOMB:
                    canvas.stamp(self.things, tile, x + depth * 7, y + depth * 3)
        canvas.text(_WORDS["never-found"].format(count=count), MIDDLE, _NOTE_Y, PEACH, CENTRED)
        return _WORDS["under-the-field"]
