"""Who sits at the table, and under which house rules."""

from collections import namedtuple

from micropython import const

from disk_of_doom import deeds
from disk_of_doom.game import Game, View
from disk_of_doom.position import (
    EASY,
    FEWEST_PLAYERS,
    GRADES,
    MOST_HEAD_START,
    MOST_PLAYERS,
    Report,
)
from disk_of_doom.progress.fields import field_row
from handheld.layout import LINE_BREAK, PARAGRAPH_BREAK
from handheld.players import Players
from handheld.saves import Saves
from handheld.session import Session, fresh_seed
from handheld.text import words
from tabletop.types import Action, Any

# A pawn's choice is a guest, a computer player's grade, nobody, or one of the handheld's players.
GUEST = const(0)
VACANT = const(4)
FIRST_PLAYER = const(5)  # + the player's number
# Each record has four choices, four head starts, 1 for an open table, and 1 for a long game.
# Release 1.0.0 saved only the choices, and 2.0.0 had no long game.
DEALT = "disk_of_doom/seats"  # That of the last game begun.
CHOSEN = "disk_of_doom/line-up"  # That of the next, once anything has been changed.
_TABLE_AT = const(8)

# Wins are counted by `side`: a player's number, a computer player's face, or None for a guest.
Sitter = namedtuple("Sitter", ("side", "name", "face"))


class LineUp:
    """A choice and a head start for each of the four pawns."""

    def __init__(self, saves: Saves, record: str) -> None:
        self.saves = saves
        saved = saves.read(record) or saves.read(DEALT)
        players = Players(saves)
        self.choices = [GUEST, EASY, VACANT, VACANT]
        if len(saved) >= MOST_PLAYERS:
            self.choices = list(saved[:MOST_PLAYERS])
        if len(saved) <= _TABLE_AT:
            saved = bytes(_TABLE_AT + 1)
            if GUEST in self.choices:
                self.choices[self.choices.index(GUEST)] = FIRST_PLAYER + players.current.number
        for pawn, choice in enumerate(self.choices):
            is_gone = choice >= FIRST_PLAYER and not players.get(choice - FIRST_PLAYER)
            if is_gone or choice == VACANT and pawn < FEWEST_PLAYERS:
                self.choices[pawn] = GUEST
        self.head_starts = [min(count, MOST_HEAD_START) for count in saved[MOST_PLAYERS:_TABLE_AT]]
        self.open_table = saved[_TABLE_AT] > 0
        self.is_long = any(saved[_TABLE_AT + 1 :])

    def pawns(self) -> list[int]:
        """Those that are in play."""
        return [pawn for pawn in range(MOST_PLAYERS) if self.choices[pawn] != VACANT]

    def save(self, record: str = CHOSEN) -> None:
        rules = self.head_starts + [self.open_table, self.is_long]
        self.saves.write(record, bytes(self.choices + rules))


def next_game(saves: Saves, last: Game | None, field: int = 0, choice: int = GUEST) -> Game:
    """A game for the saved line-up, or else a field of the Rally for that choice of player.

    After the `last` game it is a rematch, in which the next player goes first.
    """
    from disk_of_doom.dealing import deal, lengthen, twist

    first = last.first + 1 if last else None
    if last and last.field:
        field, choice = last.field, last.players[-last.first].profile
    if field:
        row = field_row(field)
        game = deal(fresh_seed(), [choice] + list(map(GRADES.index, row["grades"].split())), first)
        twist(game, field, row)
    else:
        line_up = LineUp(saves, DEALT)
        game = deal(fresh_seed(), [line_up.choices[pawn] for pawn in line_up.pawns()], first)
        for seat, player in enumerate(game.players):
            player.head_start = line_up.head_starts[line_up.pawns()[game.pawn(seat)]]
        game.open_table = line_up.open_table
        if line_up.is_long:
            lengthen(game)
    game.begin()
    return game


def offer_saved_game(session: Session, record: str, start: Action) -> bool:
    """If `record` has an unfinished game, ask whether to go on with it or to `start` anew."""
    session.record = session.resumed = record  # If it cannot be read, a fresh start is offered.
    if not session.has_saved_game():
        return False
    game: Any = session.decode(session.app.saves.read(record))
    if not game.over:
        session.stage.ask(_describe_waiting(game), session.resume, start)
    return not game.over


def _describe_waiting(game: Game) -> dict[str, str]:
    """A dialog's page, which says where an unfinished game is, or which house rules it keeps."""
    page = words("disk_of_doom/game-waiting")
    has_any = any(player.head_start for player in game.players)
    rules = {"long-game": game.is_long(), "open-table": game.open_table, "head-start": has_any}
    lines = [page[key] for key in sorted(rules) if rules[key]] or [page["no-house-rules"]]
    if game.field:
        page["text"], lines = page["in-the-rally"], [field_row(game.field)["name"]]
    page["text"] += PARAGRAPH_BREAK + LINE_BREAK.join(lines)
    return page


def cast(choices: list[int], saves: Saves) -> list[Sitter]:
    """Who each choice stands for. Computer players of one grade take its names in order."""
    players = Players(saves)
    names = words("disk_of_doom/cast/names")
    found = []
    for pawn, choice in enumerate(choices):
        player = players.get(choice - FIRST_PLAYER)
        if player:
            found.append(Sitter(player.number, player.name, player.face))
        elif GUEST < choice < VACANT:
            found.append(_computer(names[GRADES[choice]].split()[choices[:pawn].count(choice)]))
        else:
            found.append(Sitter(None, names["person"].format(count=pawn + 1), f"guest{pawn + 1}"))
    return found


def _computer(name: str) -> Sitter:
    face = name.lower()
    return Sitter(face, name, face)


def opening_news(view: View) -> list[Report]:
    """What to act out as a game is taken up: its last move, if that began a turn."""
    news = view.log.news()
    return news if any(deed.kind == deeds.TURN_BEGAN for deed, _ in news) else []


def introduce(view: View, saves: Saves) -> list[Sitter]:
    """By seat."""
    players = view.players[-view.first :] + view.players[: -view.first]
    if view.field:
        names = field_row(view.field)["rivals"].split()
        found = cast([players[0].profile], saves) + [_computer(name) for name in names]
    else:
        # An erased player has left the line-up, and a newcomer with their number is not seated.
        seated = list(saves.read(DEALT)[:MOST_PLAYERS])
        choices = [
            player.profile if player.profile in seated and not player.grade else player.grade
            for player in players
        ]
        found = cast(choices, saves)
    return found[view.first :] + found[: view.first]
