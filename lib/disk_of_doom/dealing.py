"""Deals a game with its house rules, or with the twist of a field of the Rally.

A field is a section of assets/text/disk_of_doom/fields.txt, which explains its lines.
"""

from disk_of_doom import cards, position
from disk_of_doom.effects import shuffle_pile
from disk_of_doom.game import Game


def deal(seed: int, choices: list[int], first: int | None) -> Game:
    """A game that has yet to begin. Each pawn's choice is a computer's grade, or else a person."""
    grades = [choice if choice <= position.HARD else position.PERSON for choice in choices]
    game = Game(seed, grades, first, begin=False)
    for seat, player in enumerate(game.players):
        player.profile = choices[game.pawn(seat)]
    return game


def lengthen(game: Game) -> None:
    game.goal = position.LONG_GOALS[len(game.players) - position.FEWEST_PLAYERS]
    shuffle_pile(game)


def twist(game: Game, field: int, row: dict[str, str]) -> None:
    """Make a game that has yet to begin into that field. The player has the first pawn."""
    game.field = field
    codes = {card.key: code for code, card in enumerate(cards.CARDS)}
    for change in row["soil"].split("|") if "soil" in row else ():
        count, old, _, new = change.split()  # such as "4 trash to copper"
        for _ in range(int(count)):
            game.soil[list(game.soil).index(codes[old])] = codes[new]
    game.chance.shuffle(game.soil)
    for depth, word in enumerate(row.get("events", "").split()):
        game.pile[-1 - depth] = codes[word]
    tools = row.get("tools", "||").split("|")
    for seat, player in enumerate(game.players):
        player.head_start = int(row["head-starts"].split()[game.pawn(seat)])
        for word in tools[game.pawn(seat)].split():
            player.equip(codes[word])
