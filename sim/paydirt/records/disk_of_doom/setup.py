"""The lines of a record that set the table."""

from collections.abc import Sequence

from disk_of_doom.deal import lay_out, start
from disk_of_doom.facts import PERSON, PILE_SIZE
from disk_of_doom.field import SQUARES, STACK
from disk_of_doom.rules import FEWEST_PLAYERS, MOST_PLAYERS, Game
from paydirt.records.disk_of_doom.words import EVENT_WORDS, SQUARE_WORDS, TILE_WORDS, Vocabulary
from paydirt.records.statements import Statement

#: Each set-up line, by an example.
SETUP_LINES = {
    "players": "players 2",
    "seed": "seed 7",
    "soil": "soil none",
    "stack": "stack a1 ring trash copper",
    "events": "events sunny-day coffee",
}
SEEDS = 2**30
# Keeps every count in a position within the 16 bits that it has.
MOST_EXTRA_EVENTS = 2000


class ArrangedGame(Game):
    """A game that remembers how a record changed its deal, so that it can be written out again."""

    arrangement: Sequence[str] = ()


def set_up(statements: Sequence[Statement]) -> ArrangedGame:
    """The lines may come in any order: `soil none` always acts before any `stack`."""
    once = _lines_given_once(statements)
    count, seed = FEWEST_PLAYERS, 0
    if line := once.get("players"):
        count = line.number(line.words[1], "players", FEWEST_PLAYERS, MOST_PLAYERS)
    if line := once.get("seed"):
        seed = line.number(line.words[1], "the seed", 0, SEEDS - 1)
    game = ArrangedGame(count, seed)
    lay_out(game, [PERSON] * count, 0)
    if line := once.get("soil"):
        line.choice(line.words[1], "kind of soil", ["none"])
        game.heights[:] = bytes(SQUARES)
    extras: list[int] = []
    for line in statements:
        if line.words[0] == "stack":
            _replace_stack(game, line)
        elif line.words[0] == "events":
            extras += [worth(line, word, EVENT_WORDS) for word in line.words[1:]]
            if len(extras) > MOST_EXTRA_EVENTS:
                raise line.error(f"a record may add at most {MOST_EXTRA_EVENTS} events")
    game.pile.extend(reversed(extras))
    game.facts[PILE_SIZE] = len(game.pile)
    game.arrangement = [
        " ".join(line.words) for line in statements if line.words[0] not in ("players", "seed")
    ]
    start(game)
    return game


def worth(line: Statement, word: str, vocabulary: Vocabulary) -> int:
    index = line.choice(word, vocabulary.what, vocabulary.words)
    return (vocabulary.start + index) * vocabulary.scale


def _lines_given_once(statements: Sequence[Statement]) -> dict[str, Statement]:
    once: dict[str, Statement] = {}
    for line in statements:
        verb = line.words[0]
        is_list = verb in ("stack", "events")
        if len(line.words) < 2 or len(line.words) > 2 and not is_list:
            raise line.error(f"{verb} is written like this: {SETUP_LINES[verb]}")
        if not is_list and once.setdefault(verb, line) is not line:
            raise line.error(f"{verb} is already given, on line {once[verb].line}")
    return once


def _replace_stack(game: Game, line: Statement) -> None:
    square = worth(line, line.words[1], SQUARE_WORDS)
    tiles = [worth(line, word, TILE_WORDS) for word in line.words[2:]]
    if len(tiles) > STACK:
        raise line.error(f"a stack holds at most {STACK} tiles, not {len(tiles)}")
    game.heights[square] = len(tiles)
    game.soil[square * STACK : square * STACK + len(tiles)] = reversed(tiles)
