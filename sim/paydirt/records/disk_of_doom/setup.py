"""The lines of a record that set the table."""

from collections.abc import Sequence

from disk_of_doom.cards import BOMB, DISK_PART, DISK_PARTS, FIRST_EVENT, UNKNOWN
from disk_of_doom.dealing import lengthen, twist
from disk_of_doom.game import Game
from disk_of_doom.position import (
    FEWEST_PLAYERS,
    MOST_HEAD_START,
    MOST_PLAYERS,
    NOBODY,
    ONLOOKER,
    PERSON,
    SEEN_BY,
    SEEN_BY_ALL,
    SQUARES,
    STACK,
)
from disk_of_doom.progress.fields import FIELDS
from disk_of_doom.rules import look_for_ending
from paydirt.records.disk_of_doom.fields import field_row
from paydirt.records.disk_of_doom.words import (
    EVENT_WORDS,
    HOLDINGS,
    NAMES,
    SQUARE_WORDS,
    TILE_WORDS,
    worth,
)
from paydirt.records.statements import Statement

#: Each set-up line, in the order in which they act: an example, and its fewest and most words.
SETUP_LINES = {
    "rules": ("rules 2", 2, 2),
    "players": ("players 2", 2, 2),
    "seed": ("seed 7", 2, 2),
    "field": ("field 3 seat 1", 4, 4),
    "long-game": ("long-game", 1, 1),
    "soil": ("soil none", 2, 2),
    "stack": ("stack a1 ring trash copper", 2, None),
    "events": ("events sunny-day coffee", 2, None),
    "seen": ("seen 1 a1 1 2", 4, 3 + STACK),
    "head-start": ("head-start 2 1", 3, 3),
    "pawn": ("pawn 1 c3", 3, 3),
    "cash": ("cash 1 20", 3, 3),
    "has": ("has 1 ring trash spade coffee", 3, None),
    "counters": ("counters 1 8 0", 4, 4),
    "turn": ("turn 2 round 5 ap 1 shop closed", 8, 8),
}
#: The version of the rules: it rises whenever a record's lines would lead to another position.
RULES = 2
_DEAL_LINES = ("rules", "players", "seed")
_ONCE = (*_DEAL_LINES, "field", "long-game", "soil", "turn")
SEEDS = 2**30
# These keep every count in a position within the 16 bits that it has.
MOST_EXTRA_EVENTS = 2000
_MOST = 9999


class ArrangedGame(Game):
    """A game that remembers how a record changed its deal, so that it can be written out again."""

    arrangement: Sequence[str] = ()
    #: Whether its record has the form that release 1.0.0 wrote, which names no rules.
    may_be_older = False


def set_up(statements: Sequence[Statement]) -> ArrangedGame:
    once = _lines_given_once(statements)
    game = _deal(once)
    lines = [line for line in statements if line.words[0] not in _DEAL_LINES]
    game.may_be_older = "seed" in once and "rules" not in once and not lines
    game.arrangement = [" ".join(line.words) for line in lines]
    extras: list[int] = []
    for line in sorted(lines, key=lambda line: list(SETUP_LINES).index(line.words[0])):
        match line.words:
            case "field", *_:
                twist(game, game.field, field_row(game.field))
            case "long-game", *_:
                lengthen(game)
            case "soil", word:
                line.choice(word, "kind of soil", ["none"])
                game.heights[:] = bytes(SQUARES)
            case "stack", *_:
                _replace_stack(game, line)
            case "events", *words:
                extras += [worth(line, word, EVENT_WORDS) for word in words]
                if len(extras) > MOST_EXTRA_EVENTS:
                    raise line.error(f"a record may add at most {MOST_EXTRA_EVENTS} events")
            case "seen", *_:
                _show_tiles(game, line)
            case "turn", *_:
                _join_turn(game, line)
            case _:
                _arrange_player(game, line)
    game.pile.extend(reversed(extras))
    if "turn" not in once:
        game.begin()
    return game


def _deal(once: dict[str, Statement]) -> ArrangedGame:
    if line := once.get("rules"):
        version = line.number(line.words[1], "the rules' version", 1, _MOST)
        if version != RULES:
            remedy = "release 1.0.0" if version < RULES else "a newer Paydirt"
            raise line.error(
                f"this game was dealt by rules {version}, and these are rules {RULES}; "
                f"replay it with {remedy}"
            )
    count, seed, field, first = FEWEST_PLAYERS, 0, 0, 0
    fewest, most = FEWEST_PLAYERS, MOST_PLAYERS
    if line := once.get("field"):
        if line.words[2] != "seat":
            raise line.error(f"field is written like this: {SETUP_LINES['field'][0]}")
        field = line.number(line.words[1], "the field", 1, FIELDS)
        count = fewest = most = 1 + len(field_row(field)["rivals"].split())
        first = 1 - line.number(line.words[3], "the seat", 1, count)
    if line := once.get("players"):
        count = line.number(line.words[1], "players", fewest, most)
    if line := once.get("seed"):
        seed = line.number(line.words[1], "the seed", 0, SEEDS - 1)
    game = ArrangedGame(seed, [PERSON] * count, first, begin=False)
    game.field = field
    return game


def _lines_given_once(statements: Sequence[Statement]) -> dict[str, Statement]:
    once: dict[str, Statement] = {}
    for line in statements:
        verb = line.words[0]
        example, fewest, most = SETUP_LINES[verb]
        if not fewest <= len(line.words) <= (most or len(line.words)):
            raise line.error(f"{verb} is written like this: {example}")
        if verb in _ONCE and once.setdefault(verb, line) is not line:
            raise line.error(f"{verb} is already given, on line {once[verb].line}")
    return once


def _seat(game: Game, line: Statement) -> int:
    return line.number(line.words[1], "the seat", 1, len(game.players)) - 1


def _replace_stack(game: Game, line: Statement) -> None:
    square = worth(line, line.words[1], SQUARE_WORDS)
    tiles = [worth(line, word, TILE_WORDS) for word in line.words[2:]]
    if len(tiles) > STACK:
        raise line.error(f"a stack holds at most {STACK} tiles, not {len(tiles)}")
    game.heights[square] = len(tiles)
    game.soil[square * STACK : square * STACK + len(tiles)] = reversed(tiles)


def _show_tiles(game: Game, line: Statement) -> None:
    viewer = ONLOOKER if line.words[1] == "all" else _seat(game, line)
    square = worth(line, line.words[2], SQUARE_WORDS)
    if not game.heights[square]:
        raise line.error("there is no soil on that square")
    for word in line.words[3:]:
        place = game.place(square, line.number(word, "a depth", 1, game.heights[square]) - 1)
        game.reveal(place, SEEN_BY_ALL if viewer == ONLOOKER else SEEN_BY << viewer)


def _arrange_player(game: Game, line: Statement) -> None:
    seat = _seat(game, line)
    verb, _, *words = line.words
    player = game.players[seat]
    if verb == "head-start":
        player.head_start = line.number(words[0], "a head start", 0, MOST_HEAD_START)
    elif verb == "pawn":
        player.square = worth(line, words[0], SQUARE_WORDS)
    elif verb == "cash":
        player.cash = line.number(words[0], "cash", 0, _MOST)
    elif verb == "counters":
        for tool, word in zip(player.tools, words, strict=True):
            tool.counters = line.number(word, "counters", 0, tool.counters + tool.wear())
    else:
        for word in words:
            line.choice(word, "thing to have", HOLDINGS)
            _give(game, seat, NAMES.index(word))
            if len(player.treasures) + player.trash + len(game.hands[seat]) > MOST_EXTRA_EVENTS:
                raise line.error(f"a seat may have at most {MOST_EXTRA_EVENTS} things")
        if player.score() >= game.goal or player.parts() >= DISK_PARTS:
            raise line.error(f"with all that, seat {seat + 1} has already won")


def _give(game: Game, seat: int, card: int) -> None:
    player = game.players[seat]
    if card < UNKNOWN:
        player.collect(card)
        player.misses_turn |= card == BOMB
        if card == DISK_PART:
            game.pass_part(NOBODY, seat)
    elif card >= FIRST_EVENT:
        game.hands[seat].append(card)
    elif card not in player.gear:
        player.equip(card)


def _join_turn(game: Game, line: Statement) -> None:
    if line.words[2::2] != ("round", "ap", "shop"):
        raise line.error(f"turn is written like this: {SETUP_LINES['turn'][0]}")
    game.turn = _seat(game, line)
    game.round = line.number(line.words[3], "the round", 1, _MOST)
    game.ap = line.number(line.words[5], "ap", 0, _MOST)
    game.shop_open = not line.choice(line.words[7], "state of the shop", ["open", "closed"])
    look_for_ending(game, game.turn)
