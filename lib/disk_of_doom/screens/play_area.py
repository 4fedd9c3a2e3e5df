"""All that a play screen shows: the field as one seat knows it, the panel, and a caption."""

from micropython import const

from disk_of_doom.cards import DISK_PARTS, PIECES, TRASH, UNKNOWN
from disk_of_doom.position import NOWHERE, SIDE, SQUARES, STACK
from disk_of_doom.screens import sprites
from disk_of_doom.screens.sprites import CELL_WIDTH, FLOOR_AT, THING_SIZE
from disk_of_doom.screens.wording import Message
from disk_of_doom.session import GameSession
from handheld import colours
from handheld.art import Sheet
from handheld.canvas import Caption
from handheld.colours import CAVE, CREAM, GOLD, INK, PEACH, SAND
from handheld.keys import FIRST_DIRECTION
from handheld.layout import BADGE_X, GLYPH_BOLT, GLYPH_STAR, HEADER_HEIGHT, LINE, WIDTH
from handheld.text import phrase, words

_DIRECTIONS = (2, 3, 1, 4)  # The rules' right, down, up and left, in the order of the keys.
_PAWN_WIDTH = const(9)
# For a pawn alone, and then for each of a crowd. They keep to the left, clear of the marks.
_ALONE = (0, 1)
_CROWD = ((1, -5), (-3, 2), (1, 4), (-4, 5))
_MARK_SIZE = const(5)  # In marks.png a tile is at its code.
_FLAG = const(9)  # The mark for a top tile that only others have seen.
_UNDRAWN = const(255)  # No stack is this tall.

_AP_X = const(59)
_CASH_X = const(84)
_TRASH_X = const(102)
_SCORE_X = const(123)
_PANEL_X = const(112)
_PANEL_WIDTH = const(48)
_PARTS_X = const(139)
_PART_WIDTH = const(7)
_SCORES_HEIGHT = const(36)
_TOOL_WIDTH = const(24)
_TOOLS_Y = const(46)
_STACK_Y = const(64)
_FLOORS = (SAND, colours.CLAY, colours.SOIL)  # Of the pits, from the shallowest down.
_DUG_AWAY = const(-1)


def direction_of(key: int) -> int:
    return _DIRECTIONS[key - FIRST_DIRECTION] if key >= FIRST_DIRECTION else 0


def left_of(square: int) -> int:
    return sprites.FIELD_X + square % SIDE * CELL_WIDTH


def top_of(square: int) -> int:
    return sprites.FIELD_Y + square // SIDE * sprites.CELL_HEIGHT


class PlayArea:
    """Making one paints what never changes. Each method then draws only what differs.

    Sheets and words are read as they are needed. A scene that `has_cursor` keeps them instead,
    since a step of a cursor must allocate nothing.
    """

    def __init__(self, session: GameSession, has_cursor: bool = False) -> None:
        self.canvas = canvas = session.app.canvas
        self.view = view = session.view
        canvas.clear(INK)
        canvas.picture("disk_of_doom/columns", sprites.FIELD_X, sprites.FIELD_Y - _MARK_SIZE - 1)
        canvas.picture("disk_of_doom/rows", 1, sprites.FIELD_Y)
        self.heights = bytearray([_UNDRAWN] * SQUARES)
        self.soil = bytearray(view.soil)
        self.pointer = canvas.add_sprite(Sheet("disk_of_doom/pointer", CELL_WIDTH), 0, 0, 0)
        self.pawns = []
        for seat, player in enumerate(view.players):
            name = f"disk_of_doom/pawns/{player.grade}-{view.pawn(seat) + 1}"
            self.pawns.append(canvas.add_sprite(Sheet(name, _PAWN_WIDTH), 0, 0, 0))
        self.upper = Caption(canvas, 2, sprites.CAPTION_Y)
        self.lower = Caption(canvas, 2, sprites.CAPTION_Y + LINE)
        self.panel = Panel(session, has_cursor)

    def update(self, seat: int, message: Message) -> None:
        """`seat` is the player whose figures head the screen."""
        if self.view.soil != self.soil or self.view.heights != self.heights:
            self.draw_squares(range(SQUARES))
        self.place_pawns()
        self.point(self.view.players[seat].square if message.square == NOWHERE else message.square)
        self.panel.update(seat)
        self.say(message)

    def say(self, message: Message) -> None:
        self.upper.show(message.heading, GOLD, message.note, CREAM)
        self.lower.show(message.detail)

    def point(self, square: int) -> None:
        """Put the corners round a square, and its stack in the panel."""
        self.canvas.flush()
        self.pointer.x = left_of(square)
        self.pointer.y = top_of(square)
        self.panel.draw_stack(square)

    def place_pawns(self) -> None:
        players = self.view.players
        self.canvas.flush()
        for seat in range(len(players)):
            square = players[seat].square
            earlier = later = 0
            for other in range(len(players)):
                if players[other].square == square and other < seat:
                    earlier += 1
                elif players[other].square == square and other > seat:
                    later += 1
            x, y = _CROWD[earlier] if earlier or later else _ALONE
            self.pawns[seat].x = left_of(square) + x
            self.pawns[seat].y = top_of(square) + y

    def cover_middle(self) -> None:
        """Something is about to be painted over the three middle columns."""
        for square in range(SQUARES):
            if 0 < square % SIDE < SIDE - 1:
                self.heights[square] = _UNDRAWN
        for sprite in self.pawns + [self.pointer]:
            if left_of(0) + _PAWN_WIDTH < sprite.x < left_of(SIDE - 1) - _PAWN_WIDTH:
                sprite.x = WIDTH
        self.canvas.flush()

    def draw_squares(self, squares: range | list[int]) -> None:
        view = self.view
        ground = Sheet(f"disk_of_doom/grounds/{view.field}", CELL_WIDTH)
        self.panel.surface = ground.bitmap[STACK * CELL_WIDTH + FLOOR_AT, FLOOR_AT]
        marks = Sheet("disk_of_doom/marks", _MARK_SIZE)
        for square in squares:
            height, start, end = view.heights[square], square * STACK, (square + 1) * STACK
            if height != self.heights[square] or view.soil[start:end] != self.soil[start:end]:
                self.heights[square] = height
                self.soil[start:end] = view.soil[start:end]
                self._draw_square(square, ground, marks)

    def _draw_square(self, square: int, ground: Sheet, marks: Sheet) -> None:
        """A pit as deep as the tiles that have gone, and in it whatever this seat knows."""
        canvas, view = self.canvas, self.view
        height = view.heights[square]
        x, y = left_of(square), top_of(square)
        canvas.flush()
        kinds = ground.bitmap.width // CELL_WIDTH - STACK  # Of surface, after the pits.
        canvas.stamp(ground, STACK + square % kinds if height == STACK else height, x, y)
        if height and view.tile(square) != UNKNOWN:
            canvas.stamp(self.panel.sheet(), view.tile(square), x + 7, y + 5)
        elif height and view.is_scanned(square):
            canvas.stamp(marks, _FLAG, x + 12, y + 8)
        is_found = False  # Marks go down to the deepest known treasure, and show what covers it.
        for depth in range(height - 1, 0, -1):
            is_found = is_found or view.tile(square, depth) < TRASH
            if is_found:
                canvas.stamp(marks, view.tile(square, depth), x + 15, y - 4 + depth * _MARK_SIZE)


class Panel:
    """The figures around the field: the header, the scores, the tools and one stack up close."""

    def __init__(self, session: GameSession, has_cursor: bool) -> None:
        self.canvas = canvas = session.app.canvas
        self.view = view = session.view
        self.seats = session.seats
        self.things = Sheet("disk_of_doom/things", THING_SIZE) if has_cursor else None
        self.words = words("disk_of_doom/panel") if has_cursor else None
        self.surface = colours.LEAF  # The colour of this field's top layer.
        self.seat = self.entries = -1  # Whose figures are shown, and how far into the log.
        self.shown: dict[int, int] = {}  # The value of each figure, by where it is.
        canvas.text(self._text("stack"), _PANEL_X, _STACK_Y - LINE, SAND)
        things = self.sheet()
        for seat, sitter in enumerate(self.seats):
            y = self.score_y(seat)
            canvas.stamp(things, sprites.TOKEN + view.pawn(seat), _PANEL_X, y)
            if len(self.seats) == 2:
                canvas.text(sitter.name, _PANEL_X, y - LINE + 1, PEACH)

    def sheet(self) -> Sheet:
        return self.things or Sheet("disk_of_doom/things", THING_SIZE)

    def _text(self, key: str) -> str:
        return self.words[key] if self.words else phrase("disk_of_doom/panel", key)

    def score_y(self, seat: int) -> int:
        pitch = _SCORES_HEIGHT // len(self.seats)
        return HEADER_HEIGHT + seat * pitch + max(0, pitch - LINE - 1)

    def update(self, seat: int) -> None:
        if seat == self.seat and self.view.log.count == self.entries:
            return
        self.seat, self.entries = seat, self.view.log.count
        canvas, things = self.canvas, self.sheet()
        self._draw_header(seat, things)
        for other in range(len(self.seats)):
            self._draw_score(other, things)
        x = _PANEL_X
        for tool in self.view.players[seat].tools:
            if self._wipe(tool.card, x, _TOOLS_Y, THING_SIZE):
                canvas.stamp(things, tool.card, x, _TOOLS_Y)
            if self._wipe(tool.counters, x + THING_SIZE, _TOOLS_Y, _TOOL_WIDTH - THING_SIZE):
                ink = CREAM if tool.counters > 1 else colours.ORANGE
                canvas.number(tool.counters, x + 11, _TOOLS_Y, ink)
            x += _TOOL_WIDTH

    def draw_ap(self, ap: int) -> None:
        canvas = self.canvas
        if self._wipe(ap, _AP_X, 0, _CASH_X - _AP_X):
            x = canvas.glyph(GLYPH_BOLT, _AP_X, 0, GOLD if ap else SAND)
            canvas.text(self._text("ap") if ap < 10 else "", canvas.number(ap, x, 0) + 1, 0, SAND)

    def draw_stack(self, square: int) -> None:
        canvas = self.canvas
        y = _STACK_Y - LINE
        if self._wipe(square, WIDTH - 12, y, 12):
            x = canvas.glyph(ord("a") + square % SIDE, WIDTH - 12, y)
            canvas.number(square // SIDE + 1, x, y)
        gone = STACK - self.view.heights[square]
        for row in range(STACK):
            tile = _DUG_AWAY if row < gone else self.view.tile(square, row - gone)
            y += LINE
            if not self._wipe(tile, _PANEL_X, y, _PANEL_WIDTH):
                continue
            if tile == _DUG_AWAY:
                canvas.outline(_PANEL_X, y + 1, _PANEL_WIDTH - 1, LINE - 1, CAVE)
                continue
            canvas.fill(_PANEL_X, y, _PANEL_WIDTH - 1, LINE, CAVE)
            canvas.fill(
                _PANEL_X, y, THING_SIZE + 4, LINE, _FLOORS[row - 1] if row else self.surface
            )
            if tile != UNKNOWN:
                canvas.stamp(self.sheet(), tile, _PANEL_X + 2, y)
            canvas.text(self._text(PIECES[tile].key), _PANEL_X + THING_SIZE + 6, y)

    def _draw_header(self, seat: int, things: Sheet) -> None:
        canvas, view = self.canvas, self.view
        player = view.players[seat]
        if self._wipe(seat, 0, 0, _AP_X):
            canvas.stamp(things, sprites.TOKEN + view.pawn(seat), 1, 0)
            canvas.text(self.seats[seat].name, 10, 0)
        self.draw_ap(view.ap if seat == view.turn else 0)
        if self._wipe(player.cash, _CASH_X, 0, _TRASH_X - _CASH_X):
            canvas.number(player.cash, _CASH_X, 0, PEACH, 0, "$" if player.cash < 100 else "")
        if self._wipe(player.trash, _TRASH_X, 0, _SCORE_X - _TRASH_X):
            canvas.stamp(things, TRASH, _TRASH_X, 0)
            canvas.number(player.trash, _TRASH_X + THING_SIZE + 1, 0, PEACH)
        score = player.score()
        if self._wipe(score, _SCORE_X, 0, BADGE_X - _SCORE_X):
            x = canvas.glyph(GLYPH_STAR, _SCORE_X, 0, GOLD) if score > -10 else _SCORE_X
            canvas.number(view.goal, canvas.number(score, x, 0), 0, SAND, 0, "/")

    def _draw_score(self, seat: int, things: Sheet) -> None:
        canvas = self.canvas
        x, y = sprites.SCORES_X, self.score_y(seat)
        score = self.view.players[seat].score()
        if self._wipe(score, x, y, _PARTS_X - x):
            canvas.number(score, canvas.glyph(GLYPH_STAR, x, y, GOLD) if score > -10 else x, y)
        for part in range(DISK_PARTS):
            x = _PARTS_X + part * _PART_WIDTH
            thing = sprites.PART + part if self.view.holders[part] == seat else sprites.NO_PART
            if self._wipe(thing, x, y, _PART_WIDTH):
                canvas.stamp(things, thing, x, y)

    def _wipe(self, value: int, x: int, y: int, width: int) -> bool:
        """Clear a figure's place unless it shows `value` already, and say whether to draw it."""
        if self.shown.get(y * WIDTH + x) == value:
            return False
        self.shown[y * WIDTH + x] = value
        self.canvas.patch(x, y, width, LINE, INK)
        return True
